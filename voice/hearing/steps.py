"""Tells the steps that a child counts out for a move from the next roll of a die with dots."""

from math import inf

from voice.messages.listening import Listening

_LONGEST_STEP = 3.0  # seconds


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
        if numbers[0] == 1 and self._to_count and numbers[-1] <= self._to_count[0]:
            self._steps, self._to_count = self._to_count[0], self._to_count[1:]
        elif (
            numbers[0] != self._reached + 1 or numbers[-1] > self._steps or start > self._time + _LONGEST_STEP
        ):
            return False
        self._reached, self._time = numbers[-1], end
        return True
