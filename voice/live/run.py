"""Sets up live play as the `Wiring` says, and ends it cleanly on a signal or a closed output."""

import contextlib
import errno
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator

from voice.live.audio import Audio
from voice.live.events import Inbox
from voice.live.keyboard import read_keyboard
from voice.live.loop import Loop
from voice.messages.conversation import Conversation
from voice.messages.settings import Wiring

_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]
_LAST_SECONDS = 10


def exit_by(number: int) -> None:
    raise SystemExit(128 + number)


@contextlib.contextmanager
def deadline() -> Iterator[Callable[[], object]]:
    """Yields a function that sets an alarm, so that a full pipe or a hung driver cannot block the exit."""
    alarm = getattr(signal, "alarm", lambda seconds: 0)
    try:
        yield lambda: alarm(_LAST_SECONDS)
    finally:
        alarm(0)


@contextlib.contextmanager
def on_stop(act: Callable[[int], None]) -> Iterator[None]:
    """Calls `act` with the number of any signal that asks the program to end."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    # A signal that the caller ignores, as under nohup, stays ignored.
    numbers = [number for number in _STOPS if signal.getsignal(number) is not signal.SIG_IGN]
    before = {number: signal.signal(number, lambda number, _frame: act(number)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def converse(conversation: Conversation, wiring: Wiring) -> None:
    """Plays to the end. A signal ends in SystemExit, with 128 and its number as a shell reports it."""
    inbox = Inbox()
    with deadline() as hurry, on_stop(exit_by), contextlib.closing(_audio(wiring, inbox)) as audio:
        audio.prepare(conversation.settings)
        loop = Loop(conversation, wiring.input, audio, inbox, at_a_terminal=os.isatty(0))

        def note(number: int) -> None:
            inbox.signal = number
            hurry()

        # From here a signal only leaves a note, so that it never lands between a move and its save.
        with on_stop(note):
            inbox.start_thread("keyboard", lambda: read_keyboard(inbox))
            unread = not _is_read(loop.run)
            stopped_by = inbox.signal

            def leave() -> None:
                loop.say_farewell(conversation.leave())

            if (unread or stopped_by) and not _is_read(leave):
                leave()
        audio.finish()
        if stopped_by:
            exit_by(stopped_by)


def _is_read(printing: Callable[[], None]) -> bool:
    """Runs `printing`. Returns False if the terminal or pipe was closed; all output then goes nowhere."""
    try:
        printing()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EIO, errno.EINVAL):  # EINVAL is Windows' EPIPE
            raise
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
        return False
    return True


def _audio(wiring: Wiring, inbox: Inbox) -> Audio:
    if wiring.mute and not wiring.audio_out and wiring.input in ("text", "keys"):
        return Audio()
    from voice.live.device_audio import DeviceAudio

    return DeviceAudio(wiring, inbox)
