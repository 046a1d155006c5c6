"""What the other threads tell the main thread, which alone owns the dialogue."""

import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass

from voice.hearing.turns import Heard
from voice.messages.listening import Hearing


@dataclass(frozen=True)
class Typed:
    text: str
    time: float


@dataclass(frozen=True)
class LongLine:
    """A typed line past the limit."""


@dataclass(frozen=True)
class EndOfTyping:
    pass


@dataclass(frozen=True)
class Understood:
    """A player has paused after an answer to that question. They may yet go on."""

    question: int
    hearing: Hearing


@dataclass(frozen=True)
class Clap:
    start: float  # by the device's clock, less the echo's delay: comparable with a Playback's times


@dataclass(frozen=True)
class Trouble:
    message: str  # the message id of why the host cannot hear well


@dataclass(frozen=True)
class Crash:
    error: Exception


Event = Typed | LongLine | EndOfTyping | Heard | Understood | Clap | Trouble | Crash


class Inbox:
    """The main thread's queue of events. It is bounded, so a long pipe is read no faster than played."""

    def __init__(self) -> None:
        self._events: queue.Queue[Event] = queue.Queue(64)
        self.signal = 0  # set by a signal handler, which may take no lock; it goes before every event

    def put(self, event: Event) -> None:
        self._events.put(event)

    def get(self, timeout: float) -> Event | None:
        try:
            return self._events.get(timeout=timeout)
        except queue.Empty:
            return None

    def start_thread(self, name: str, work: Callable[[], None]) -> threading.Thread:
        """Starts a thread whose exception is raised in the main thread, so that none dies unnoticed."""

        def guarded() -> None:
            try:
                work()
            except Exception as error:
                self.put(Crash(error))

        thread = threading.Thread(target=guarded, name=name, daemon=True)
        thread.start()
        return thread
