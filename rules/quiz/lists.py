"""A list of things and their groups, and the quiz about it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.board_data import NEWEST_FORMAT
from rules.chance import draw, shuffled
from rules.core import Move, Names, Value, require
from rules.quiz.state import Quiz

ANY_LANGUAGE = ""
BLANK = "..."  # stands for the thing in a list's question


@dataclass(frozen=True)
class Text:
    """A name or a sentence of a list, in one language or several."""

    by_language: Mapping[str, str]

    @classmethod
    def of(cls, text: str) -> "Text":
        """A text that is said as written in every language."""
        return cls({ANY_LANGUAGE: text})

    def said_in(self, language: str) -> str:
        return self.by_language.get(language) or next(iter(self.by_language.values()))

    def to_data(self) -> str | dict[str, str]:
        return self.by_language.get(ANY_LANGUAGE) or dict(self.by_language)


@dataclass(frozen=True)
class Group:
    name: Text
    also: tuple[Text, ...] = ()  # other words that count as this answer


@dataclass(frozen=True)
class Thing:
    name: Text
    group: int  # its place among the list's groups
    sentence: Text | None = None  # said after the answer


@dataclass(frozen=True)
class QuizList:
    groups: tuple[Group, ...]
    things: tuple[Thing, ...]  # group by group
    question: Text | None = None  # with a blank

    @property
    def names(self) -> Names:
        """Empty: a list's texts are said as they were written."""
        return {}

    @cached_property
    def answers(self) -> tuple[Move, ...]:
        return tuple(Move("answer", index + 1) for index in range(len(self.groups)))

    def to_data(self) -> dict[str, Any]:
        groups: list[dict[str, Any]] = []
        for group in self.groups:
            also = {"also": [text.to_data() for text in group.also]} if group.also else {}
            groups.append({"name": group.name.to_data(), **also, "things": []})
        for thing in self.things:
            name = thing.name.to_data()
            groups[thing.group]["things"].append([name, thing.sentence.to_data()] if thing.sentence else name)
        question = {"question": self.question.to_data()} if self.question else {}
        return {"format": NEWEST_FORMAT, "game": "quiz", **question, "groups": groups}


@dataclass(frozen=True, kw_only=True)
class ListQuiz(Quiz):
    """The quiz about a list. An answer is a group's number, from 1."""

    board: QuizList

    @property
    def answers(self) -> tuple[Move, ...]:
        return self.board.answers

    @property
    def item(self) -> Thing:
        return self.board.things[int(self.thing)]

    @property
    def solutions(self) -> tuple[Value, ...]:
        return (self.item.group + 1,)

    def deal(self, seed: int) -> Move:
        """A deal of one number, which seeds the order: the list may have thousands of things."""
        return Move("deal", draw(seed, "things", 0) % 10**9)

    def dealt(self, move: Move) -> tuple[Value, ...]:
        require(len(move.values) == 1 and isinstance(move.values[0], int), move)
        return tuple(shuffled(range(len(self.board.things)), int(move.values[0]), "things"))
