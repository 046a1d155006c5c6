"""Which signals of one switch, be it Enter or a clap, are presses. Times are in seconds."""

from math import inf
from typing import NamedTuple

COOL_DOWN = 0.5
_REPEAT = 0.2  # a key that is held down repeats faster than this
_FIRST_REPEAT = 1.2  # and begins to do so within this time


class CoolDown:
    """Drops a second press that comes too soon, as from a hand that trembles."""

    def __init__(self) -> None:
        self._last = -inf

    def allows(self, time: float) -> bool:
        if time - self._last < COOL_DOWN:
            return False
        self._last = time
        return True


class Press(NamedTuple):
    time: float
    at: float  # by the sound device's clock


class KeyRepeat:
    """Drops the repeats of a key that is held down. A terminal does not tell when a key is let go.

    The first repeat looks like a second press, so such a signal counts only once no other has followed it.
    """

    def __init__(self) -> None:
        self._last = Press(-inf, -inf)
        self.undecided = False  # about the last signal

    def take(self, signal: Press) -> list[Press]:
        """The presses that are certain now."""
        presses, gap = self.due(signal.time), signal.time - self._last.time
        self._last, self.undecided = signal, _REPEAT <= gap < _FIRST_REPEAT
        return [*presses, signal] if gap >= _FIRST_REPEAT else presses

    def due(self, now: float) -> list[Press]:
        if not self.undecided or now - self._last.time < _REPEAT:
            return []
        self.undecided = False
        return [self._last]
