"""The thread between the microphone and the main thread. It alone touches the senses."""

import time
from collections.abc import Callable

from voice.edges.events import Inbox
from voice.edges.senses import Claps, Words
from voice.edges.telling import Telling
from voice.hearing.question import Listening
from voice.sound.device import Device
from voice.sound.echo import EchoGuard
from voice.sound.samples import HEARING_RATE

SILENT_MICROPHONE = 30  # seconds of nothing but zeros, which is how macOS denies the permission
_DOZE = 0.08  # while nobody speaks, larger pieces cost less; only the end of speech is urgent


class Listener:
    """The main thread sets the public attributes; they take effect with the next capture."""

    def __init__(self, device: Device, telling: Callable[[], Telling], inbox: Inbox) -> None:
        self.sense: Words | Claps | None = None
        self.listening: Listening | None = None
        self.interrupt = True
        self.guard = EchoGuard(device.latency)
        self.speaking = False
        self._zeros: int | None = 0  # None once the microphone has shown life
        self._device, self._telling, self._inbox = device, telling, inbox
        self._running = True
        device.forget()
        self._thread = inbox.start_thread("listener", self._work)

    @property
    def only_zeros(self) -> bool:
        return (self._zeros or 0) >= SILENT_MICROPHONE * HEARING_RATE

    def close(self) -> None:
        self._running = False
        self._thread.join(1)

    def _work(self) -> None:
        used = None
        while self._running:
            capture = self._device.read(0.1)
            sense = self.sense
            if used and used is not sense:
                used.close()
            used = sense
            if capture and self._zeros is not None:
                self._zeros = None if capture.near.any() else self._zeros + len(capture.near)
            if capture and sense:
                sense.listen(self.listening)
                for event in sense.take(capture, self.guard, self._telling(), self.interrupt):
                    self._inbox.put(event)
            # Only now, so that no wait runs out between an utterance's end and its result.
            self.speaking = bool(sense and sense.speaking and self._device.microphone)
            if not self.speaking:
                time.sleep(_DOZE)
        if used:
            used.close()
