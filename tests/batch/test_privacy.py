"""A whole game under strace, which sees every process and every C library, as no hook in Python could."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.batch.tapes import write_tape
from tests.support import SPIELKISTE, unavailable

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="strace is for Linux")

CHANGES = "creat|mkdir|mknod|rename|link|symlink|truncate|unlink|rmdir"
WRITING = re.compile(rf"^(?:{CHANGES})(?:at|at2)?\(|^open(?:at|at2)?\(.*O_(?:WRONLY|RDWR|CREAT|TMPFILE)")
TRAFFIC = re.compile(
    r"listen\(|(?:connect|sendto|sendm?msg)\(.*AF_INET"
)  # urllib3 binds an idle socket on import
NOT_ON_DISK = re.compile(r"/dev/null$|/proc/self/fd/\d+$")  # pyttsx3 renders into memory
KEPT = re.compile(r"\.?dropped\.txt|$|saves(/|$)|settings\.|recent\.txt$|\.\w+\.tmp$|cache(/|$)")


@pytest.fixture
def watch(tmp_path):
    """Runs a command. Returns its output, its calls to the network, and the paths that it wrote to."""
    if not shutil.which("strace") or subprocess.run(["strace", "true"], capture_output=True).returncode:
        unavailable("strace is missing, or may not trace here")

    def run(*command):
        (log := tmp_path / "calls").mkdir()
        trace = [
            "strace",
            "-ff",
            "--seccomp-bpf",
            "-s",
            "4096",
            "-e",
            "trace=%file,%network",
            "-o",
            log / "of",
        ]
        # A user's shell has no switch against telemetry set: the program must see to that.
        environment = {
            name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "HF_"))
        }
        environment["PYTHONDONTWRITEBYTECODE"] = "1"
        ended = subprocess.run([*trace, *command], env=environment, capture_output=True, text=True)
        assert ended.returncode == 0, ended.stderr
        calls = [line for file in log.iterdir() for line in file.read_text().splitlines()]
        traffic = [call for call in calls if TRAFFIC.match(call)]
        paths = {path for call in calls if WRITING.search(call) for path in re.findall(r'"(.*?)"', call)}
        return ended.stdout, traffic, {path for path in paths if not NOT_ON_DISK.match(path)}

    return run


def test_the_watch_sees_what_a_child_process_does(watch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        child = f"import socket; socket.socket().connect({server.getsockname()})"
        child += f"; open({str(tmp_path / 'note')!r}, 'w')"
        _, traffic, paths = watch("sh", "-c", '"$0" -c "$1"; true', sys.executable, child)
    assert (len(traffic), paths) == (1, {str(tmp_path / "note")})


@pytest.mark.parametrize(("engine", "voice"), [("vosk", "system"), ("whisper", "natural")])
@pytest.mark.slow
def test_a_whole_game_opens_no_connection_and_keeps_no_sound(
    request, vosk_models, players, watch, home, tmp_path, engine, voice
):
    if engine == "whisper":
        (vosk_models / "whisper").symlink_to(request.getfixturevalue("whisper_folder") / "whisper")
        piper = request.getfixturevalue("piper_model").parent
        (vosk_models / piper.name).symlink_to(piper)
    board = tmp_path / "short.toml"
    board.write_text(
        f'format = 1\ngame = "ladder"\nfields = {["red", "blue", "green", "yellow", "orange"] * 2}'
    )
    tape, out = tmp_path / "tape.wav", tmp_path / "host.wav"
    write_tape(
        tape, [players.say(text, "en") / 32768 for text in ["the soup is ready", *["roll"] * 10]], gap=0
    )
    options = (
        f"--variant points --players dog,cat --seed 1 --lang en --engine {engine} --voice {voice} --json"
    )
    files = ["--board", board, "--audio-in", tape, "--audio-out", out]

    output, traffic, paths = watch(SPIELKISTE, "play", "ladder", *options.split(), *files)

    assert any(json.loads(line)["over"] for line in output.splitlines())
    assert traffic == []
    paths.remove(str(out))
    assert [path for path in paths if not Path(path).is_relative_to(home)] == []
    assert [path for path in paths if not KEPT.match(path.removeprefix(str(home)).lstrip("/"))] == []
    assert any(home.glob("cache/*.flac")) == (voice == "natural")
    assert not [*home.rglob("*.tmp"), *home.rglob("*.wav")]
    texts = [file.read_text() for file in home.rglob("*") if file.is_file() and file.suffix != ".flac"]
    assert any("roll" in text for text in texts)
    assert not any("soup" in text for text in texts)
