"""For one switch: the options are read in a loop, and a press takes the one that was read last."""

from grammars.narration import Line
from grammars.phrases import Request
from voice.dialogue.asking import addressed, offer
from voice.games.question import Lines, Option, Question

ROUNDS = 3  # with no press in so many, nobody is there
_ALWAYS = tuple(
    Option(Request(name), offer=Line(f"scan-{name}")) for name in ("status", "undo", "menu", "quit")
)


class Scan:
    def __init__(self, question: Question, with_general: bool) -> None:
        self._question = question
        self._options = question.offered + (_ALWAYS if with_general else ())
        self._read = 0

    @property
    def on_offer(self) -> Option:
        return self._options[self._read % len(self._options)]

    @property
    def exhausted(self) -> bool:
        return self._read >= ROUNDS * len(self._options)

    def advance(self) -> None:
        self._read += 1

    def prompt(self) -> Lines:
        if self._read:
            return [offer(self.on_offer)]
        return addressed(self._question.who, [*self._question.context, offer(self.on_offer)])
