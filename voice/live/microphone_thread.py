"""The thread between the microphone and the main thread. It alone touches the listeners."""

import time
from collections.abc import Callable

from voice.live.events import Inbox
from voice.live.listeners import ClapListener, WordListener
from voice.live.playback import Playback
from voice.messages.listening import Listening
from voice.sound.device.device import Device
from voice.sound.echo.guard import EchoGuard
from voice.sound.samples import HEARING_RATE

_MUTED_AFTER = 30  # seconds of a flat line, which is also how macOS denies the permission
_FLAT = 2  # from the lowest sample to the highest: a muted input may still dither
_DOZE = 0.08  # while nobody speaks, larger pieces cost less; only the end of speech is urgent


class MicrophoneThread:
    """The main thread sets the public attributes; they take effect with the next capture."""

    def __init__(self, device: Device, playback: Callable[[], Playback], inbox: Inbox) -> None:
        self.listener: WordListener | ClapListener | None = None
        self.listening: Listening | None = None
        self.interrupt = True
        self.guard = EchoGuard(device.latency)
        self.speaking = False
        self._flat = 0  # samples since the microphone last showed life
        self._device, self._playback, self._inbox = device, playback, inbox
        self._running = True
        device.forget()
        self._thread = inbox.start_thread("listener", self._work)

    @property
    def muted(self) -> bool:
        return self._flat >= _MUTED_AFTER * HEARING_RATE

    def close(self) -> None:
        self._running = False
        self._thread.join(1)

    def _work(self) -> None:
        used = None
        while self._running:
            capture = self._device.read(0.1)
            listener = self.listener
            if used and used is not listener:
                used.close()
            used = listener
            if capture:
                alive = int(capture.near.max()) - int(capture.near.min()) > _FLAT
                self._flat = 0 if alive else self._flat + len(capture.near)
            if capture and listener:
                listener.listen(self.listening)
                for event in listener.take(capture, self.guard, self._playback(), self.interrupt):
                    self._inbox.put(event)
            # Only now, so that no wait runs out between an utterance's end and its result.
            self.speaking = bool(listener and listener.speaking and self._device.microphone)
            if not self.speaking:
                time.sleep(_DOZE)
        if used:
            used.close()
