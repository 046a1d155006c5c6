"""One switch, be it Enter or a clap."""

from math import inf

COOL_DOWN = 0.5


class CoolDown:
    """A hand that trembles or bounces presses twice."""

    def __init__(self) -> None:
        self._last = -inf

    def allows(self, time: float) -> bool:
        if time - self._last < COOL_DOWN:
            return False
        self._last = time
        return True
