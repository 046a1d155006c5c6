"""Scanning, for one switch: options are read in a short loop, and a press takes the one read last."""

from math import ceil

from grammars.narration import Line
from grammars.phrases import Request
from voice.dialogue.asking.prompts import addressed, offer
from voice.games.question import Lines, Option, Question

MOST_OPTIONS = 5  # in one loop, beside its way into the next
ROUNDS = 3  # with no press in so many, nobody is there
_ROUNDS_OF_A_LATER_LOOP = 2  # it may have been opened by mistake
_GENERAL = tuple(
    Option(Request(name), offer=Line(f"scan-{name}")) for name in ("status", "undo", "menu", "quit")
)


class Scan:
    """The answers fill one loop or more, and the general requests another. Each ends in a way to the next."""

    def __init__(self, question: Question, with_general: bool) -> None:
        self._question = question
        offered = (*question.offered, *(one for one in question.options if one.scanned))
        size = ceil(len(offered) / ceil(len(offered) / MOST_OPTIONS))
        self._loops = [offered[start : start + size] for start in range(0, len(offered), size)]
        self._loops += [_GENERAL] if with_general else []
        self._loop = self._read = 0

    @property
    def exhausted(self) -> bool:
        return self._read >= ROUNDS * self._length

    def advance(self) -> None:
        self._read += 1
        if self._loop and self._read >= _ROUNDS_OF_A_LATER_LOOP * self._length:
            self._loop = self._read = 0

    def press(self, late: bool) -> Option | None:
        """None if the press has opened the next loop."""
        option = self._option(self._read - 1 if late and self._read else self._read)
        if not option:
            self._loop, self._read = self._next_loop, 0
        return option

    def prompt(self) -> Lines:
        if not (option := self._option(self._read)):
            leads_to = "general" if self._loops[self._next_loop] is _GENERAL else "more"
            return [Line(f"scan-to-{leads_to if self._next_loop else 'first'}")]
        if self._read or self._loop:
            return [offer(option)]
        return addressed(self._question.who, [*self._question.context, offer(option)])

    @property
    def _next_loop(self) -> int:
        return (self._loop + 1) % len(self._loops)

    @property
    def _length(self) -> int:
        return len(self._loops[self._loop]) + (len(self._loops) > 1)

    def _option(self, read: int) -> Option | None:
        options, place = self._loops[self._loop], read % self._length
        return options[place] if place < len(options) else None
