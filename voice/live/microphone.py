"""The thread between the microphone and the main thread."""

import threading
import time
from collections.abc import Callable

from voice.live.events import Inbox
from voice.live.listeners import ClapListener, WordListener
from voice.messages.listening import Listening
from voice.messages.playback import Playback
from voice.sound.device.device import Device
from voice.sound.echo.guard import EchoGuard
from voice.sound.samples import HEARING_RATE

_MUTED_AFTER = 30  # seconds of a flat line, which is also how macOS denies the permission
_FLAT = 2  # from the lowest sample to the highest: a muted input may still dither
_IDLE_SLEEP = 0.16  # while nobody speaks, larger pieces cost less; only the end of speech is urgent


class Microphone:
    """Passes each capture to a listener, and the listener's events to the inbox. Idle until `start`.

    The public methods are for the main thread, and take effect with the next capture. Only the
    microphone's thread calls the listener.
    """

    def __init__(self, device: Device, playback: Callable[[], Playback], inbox: Inbox) -> None:
        self.speaking = False  # someone talks, or what they said is being made out
        self._device, self._playback, self._inbox = device, playback, inbox
        self._listener: WordListener | ClapListener | None = None
        self._listening: Listening | None = None
        self._barge_in = True
        self._guard: EchoGuard | None = None
        self._flat = 0  # samples since the microphone last showed life
        self._was_muted = False
        self._thread: threading.Thread | None = None
        self._running = True

    def start(self) -> None:
        self._guard = EchoGuard(self._device.latency)
        self._device.forget()
        self._thread = self._inbox.start_thread("listener", self._work)

    def use(self, listener: WordListener | ClapListener | None) -> None:
        """Replaces the listener, and closes the old one."""
        self._listener = listener

    def listen(self, listening: Listening | None) -> None:
        self._listening = listening

    def allow_barge_in(self, allowed: bool) -> None:
        self._barge_in = allowed

    def forget_the_echo(self) -> None:
        """Starts echo cancellation afresh, as other devices need."""
        if self._guard:
            self._guard = EchoGuard(self._device.latency)

    @property
    def echo_delay(self) -> float:
        """Seconds until the host's sound comes back, or 0 if no echo was found."""
        guard = self._guard
        return guard.delay if guard and guard.found else 0.0

    def take_notices(self) -> list[str]:
        """Tells once of each time that the microphone has been muted."""
        was_muted, self._was_muted = self._was_muted, self._flat >= _MUTED_AFTER * HEARING_RATE
        return ["microphone-silent"] if self._was_muted and not was_muted else []

    def close(self) -> None:
        self._running = False
        if self._thread:
            self._thread.join(1)

    def _work(self) -> None:
        used = None
        while self._running:
            capture = self._device.read(0.1)
            listener, guard = self._listener, self._guard
            if used and used is not listener:
                used.close()
            used = listener
            if capture:
                alive = int(capture.near.max()) - int(capture.near.min()) > _FLAT
                self._flat = 0 if alive else self._flat + len(capture.near)
            if capture and listener and guard:
                listener.listen(self._listening)
                for event in listener.take(capture, guard, self._playback(), self._barge_in):
                    self._inbox.put(event)
            # Only now, so that no wait runs out between an utterance's end and its result.
            self.speaking = bool(listener and listener.speaking and self._device.microphone)
            if not self.speaking:
                time.sleep(_IDLE_SLEEP)
            elif self._device.clock > self._playback().end:
                self._device.wake()  # for the reply
        if used:
            used.close()
