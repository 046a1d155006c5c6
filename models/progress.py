"""Progress as a few whole lines on standard error, which a screen reader can keep up with."""

import sys
import time
from collections.abc import Callable

Report = Callable[[str], None]

_STEP_PERCENT = 10
_QUIET_SECONDS = 5.0


def to_stderr(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def megabytes(size: int) -> str:
    return f"{max(1, round(size / 1e6))} MB"


class Progress:
    def __init__(self, total: int, report: Report, clock: Callable[[], float] = time.monotonic) -> None:
        self._total, self._report, self._clock = total, report, clock
        self._done = self._told_percent = 0
        self._told_at = clock()

    def advance(self, size: int) -> None:
        self._done += size
        percent = 100 * self._done // self._total // _STEP_PERCENT * _STEP_PERCENT
        if self._told_percent < percent < 100 and self._clock() - self._told_at >= _QUIET_SECONDS:
            self._told_percent, self._told_at = percent, self._clock()
            self._report(f"{percent} percent")
