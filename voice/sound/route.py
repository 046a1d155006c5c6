"""Where PulseAudio or PipeWire has really put our streams.

When a device goes, they move its stream to whatever is left and tell nobody: a recording to the
loudspeaker's monitor, a playback to a dummy. PortAudio sees a healthy stream.
"""

import os
import sys
import threading
from dataclasses import dataclass

_DUMMY = "auto_null"


@dataclass(frozen=True)
class Route:
    sink: str = ""
    source: str = ""
    monitored: str = ""  # the sink whose sound the source repeats, if it is a monitor

    @property
    def silent(self) -> bool:
        return self.sink == _DUMMY

    @property
    def deaf(self) -> bool:
        return bool(self.monitored) and self.monitored in (self.sink, _DUMMY)


def current_route() -> Route:
    """An empty route where there is no such server."""
    answers: list[Route] = []
    if sys.platform == "linux":
        # In a thread, since a server that hangs must not take the game with it.
        asking = threading.Thread(target=lambda: answers.append(_ask()), name="route", daemon=True)
        asking.start()
        asking.join(1)
    return answers[0] if answers else Route()


def _ask() -> Route:
    try:
        import pulsectl
    except (ImportError, OSError):
        return Route()
    us = str(os.getpid())
    try:
        with pulsectl.Pulse("spielkiste", connect=False) as server:
            server.connect(autospawn=False)
            sink = source = monitored = ""
            for playback in server.sink_input_list():
                if playback.proplist.get("application.process.id") == us:
                    sink = server.sink_info(playback.sink).name
            for recording in server.source_output_list():
                if recording.proplist.get("application.process.id") == us:
                    found = server.source_info(recording.source)
                    source, monitored = found.name, found.monitor_of_sink_name or ""
            return Route(sink, source, monitored)
    except (pulsectl.PulseError, pulsectl.PulseDisconnected, pulsectl._pulsectl.pa.CallError):
        return Route()
