"""A private PipeWire, which has no session manager and so leaves the machine's devices alone."""

import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.live.room import until
from tests.support import unavailable
from voice.sound.device.route import route_of

pytestmark = pytest.mark.slow

PULSE_SIDE = """
context.spa-libs = { audio.convert.* = audioconvert/libspa-audioconvert support.* = support/libspa-support }
context.modules = [
    { name = libpipewire-module-protocol-native } { name = libpipewire-module-client-node }
    { name = libpipewire-module-adapter } { name = libpipewire-module-metadata }
    { name = libpipewire-module-protocol-pulse args = { server.address = [ "unix:native" ] } }
]
"""
PORTS = "adapter.auto-port-config={mode=dsp monitor=true position=preserve}"
SPEAKER = (
    "factory.name=support.null-audio-sink node.name=speaker media.class=Audio/Sink audio.position=[MONO]"
)


def test_a_recording_of_the_own_loudspeaker_is_noticed():
    if not shutil.which("pipewire"):
        unavailable("PipeWire is missing: install pipewire-bin")
    import pulsectl

    with ExitStack() as stack:
        room = Path(stack.enter_context(tempfile.TemporaryDirectory()))  # a socket's path must be short
        (room / "pulse.conf").write_text(PULSE_SIDE)
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(room))
        no_bus = dict.fromkeys(("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"), "disabled:")
        environment = {"PATH": os.environ["PATH"], **private, **no_bus}

        def start(*command):
            process = stack.enter_context(subprocess.Popen(command, env=environment, cwd=room))
            stack.callback(process.kill)
            return process

        start("pipewire")
        until((room / "pipewire-0").exists, "PipeWire")
        start("pipewire", "-c", str(room / "pulse.conf"))
        start("pw-cli", "create-node", "adapter", f"{{{SPEAKER} object.linger=true {PORTS}}}").wait()
        recorder = start("pw-record", "--channels=1", "-P", f"{{node.name=game {PORTS}}}", "heard.wav")
        until(lambda: not start("pw-link", "speaker:monitor_MONO", "game:input_MONO").wait(), "the link")
        until((room / "pulse" / "native").exists, "its PulseAudio side")
        server = stack.enter_context(pulsectl.Pulse(server=f"unix:{room}/pulse/native"))
        until(lambda: any(one.source < 2**32 - 1 for one in server.source_output_list()), "the stream")
        assert route_of(server, recorder.pid).monitored == "speaker"
        assert route_of(server, os.getpid()).monitored == ""
