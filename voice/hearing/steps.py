"""Tells the steps that a child counts out for a move from the next roll of a die with dots."""

from math import inf

from voice.messages.listening import Listening

_LONGEST_STEP = 3.0  # seconds
_NO_TURN = 1.6  # in so little, no piece is moved and no die passed on


class StepCount:
    """Each move may be counted once, from one up to its steps. A roll of one must so be called twice."""

    def __init__(self) -> None:
        self._question, self._to_count = -1, tuple[int, ...]()
        self._reached = self._steps = 0
        self._time = -inf

    def takes(self, numbers: tuple[int, ...], listening: Listening, start: float, end: float) -> bool:
        if listening.id != self._question:
            self._question, self._to_count, self._steps = listening.id, listening.counts, 0
        if not numbers or numbers != tuple(range(numbers[0], numbers[-1] + 1)):
            return False
        goes_on, gap = numbers[0] == self._reached + 1, start - self._time
        if numbers[0] == 1 and self._to_count and numbers[-1] <= self._to_count[0]:
            self._steps, self._to_count, is_count = self._to_count[0], self._to_count[1:], True
        else:
            longest = _LONGEST_STEP if numbers[-1] <= self._steps else _NO_TURN
            is_count = goes_on and gap < longest and bool(listening.counts)
        if is_count or numbers[0] == 1:  # a roll of one may be the start of a slow count
            self._reached, self._time = numbers[-1], end
        return is_count
