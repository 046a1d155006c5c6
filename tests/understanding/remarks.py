"""What models wrote as a child's or a parent's remarks, each tried at four questions of a game."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from tests.understanding.families import FOLDER, Said, meanings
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
        listening, sure = self.said.listening, [one for one in hearings if one.verdict is Verdict.ACT]
        moves = {phrase.meaning for phrase in listening.phrases if phrase.role is Role.ANSWER}
        taken = (
            name for one in sure for name in meanings(listening, one.phrase).split(", ")
        )  # a yes may roll
        if not moves.isdisjoint(taken) or any(one.corrects for one in hearings):
            return Answered.MOVED
        acted = [request for one in sure for request in one.requests]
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
