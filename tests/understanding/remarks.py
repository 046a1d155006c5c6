"""What models wrote as a child's or a parent's remarks, each tried at four questions of a game."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from tests.understanding.families import FOLDER, Said
from voice.messages.listening import Hearing, Role, Verdict

QUESTIONS = ("roll", "colour-die", "buy", "colour")


class Answered(Enum):
    IN_KIND = "answered in kind"
    MOVED = "moved a piece"
    OTHERWISE = "another reply"
    SILENCE = "no reply"


class Remark(NamedTuple):
    said: Said
    kind: str

    def outcome(self, hearings: list[Hearing]) -> Answered:
        moves = {phrase.meaning for phrase in self.said.listening.phrases if phrase.role is Role.ANSWER}
        acted = [request for one in hearings if one.verdict is Verdict.ACT for request in one.requests]
        if any(str(request) in moves for request in acted) or any(one.corrects for one in hearings):
            return Answered.MOVED
        if [request.intent for request in acted] == [self.kind]:
            return Answered.IN_KIND
        return (
            Answered.OTHERWISE
            if any(one.verdict is not Verdict.IGNORE for one in hearings)
            else Answered.SILENCE
        )

    def typed(self) -> Answered:
        return self.outcome([self.said.read()])


@cache
def remarks(language: str) -> list[Remark]:
    """The questions take turns."""
    rows = [row.split("\t") for row in (FOLDER / f"{language}-remarks.tsv").read_text("utf-8").splitlines()]
    return [
        Remark(Said(language, QUESTIONS[number % len(QUESTIONS)], text, kind), kind)
        for number, (kind, text) in enumerate(rows)
    ]
