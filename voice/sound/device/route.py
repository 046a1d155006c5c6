"""Where PulseAudio or PipeWire has really put our streams.

When a device goes, they move its stream to whatever is left and tell nobody: a recording to the
loudspeaker's monitor, a playback to a dummy. PortAudio sees a healthy stream.
"""

import os
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

_DUMMY = "auto_null"
_EVERY = 1.0  # seconds


@dataclass(frozen=True)
class Route:
    """The sound server's names for where we play to (the sink) and record from (the source)."""

    sink: str = ""
    source: str = ""
    monitored: str = ""  # the sink whose sound the source repeats, if it is a monitor

    @property
    def silent(self) -> bool:
        return self.sink == _DUMMY

    @property
    def deaf(self) -> bool:
        return bool(self.monitored) and self.monitored in (self.sink, _DUMMY)


class RouteWatch:
    """Keeps `route` up to date, or empty where there is no sound server.

    It asks in a thread, since a server that hangs must not take the game with it.
    """

    def __init__(self) -> None:
        self.route = Route()
        self._answered, self._closed = threading.Event(), threading.Event()
        if sys.platform == "linux":
            threading.Thread(target=self._watch, name="route", daemon=True).start()
            self._answered.wait(2)

    def close(self) -> None:
        self._closed.set()

    def _watch(self) -> None:
        try:
            with suppress(ImportError, OSError):
                self._keep_asking()
        finally:
            self._answered.set()

    def _keep_asking(self) -> None:
        import pulsectl

        gone = (pulsectl.PulseError, pulsectl.PulseDisconnected, pulsectl._pulsectl.pa.CallError)
        with suppress(*gone), pulsectl.Pulse("spielkiste", connect=False) as server:
            server.connect(autospawn=False)
            while not self._closed.is_set():
                with suppress(pulsectl.PulseIndexError):  # a device went between two questions
                    self.route = route_of(server, os.getpid())
                self._answered.set()
                self._closed.wait(_EVERY)


def route_of(server: Any, process: int) -> Route:
    """Finds a process's route. PulseAudio notes the process on each stream, PipeWire on its client."""

    def is_of_process(thing: Any) -> bool:
        return bool(thing.proplist.get("application.process.id") == str(process))

    clients = {client.index for client in server.client_list() if is_of_process(client)}
    sink = source = monitored = ""
    for playback in server.sink_input_list():
        if is_of_process(playback) or playback.client in clients:
            sink = server.sink_info(playback.sink).name
    for recording in server.source_output_list():
        if is_of_process(recording) or recording.client in clients:
            found = server.source_info(recording.source)
            source, monitored = found.name, found.monitor_of_sink_name or ""
    return Route(sink, source, monitored)
