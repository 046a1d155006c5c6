"""A quiz while it is dictated. It is a `State`, so it can be saved and undone like a game."""

from dataclasses import dataclass, replace

from rules.board_data import InvalidBoard
from rules.core import Dictated, Events, IllegalMove, Move, require
from rules.quiz.board_data import MOST_GROUPS, MOST_THINGS, spoken_text
from rules.quiz.lists import Group, QuizList, Text, Thing

GROUP, THING = Move("group"), Move("thing")  # each is played with its words
NEXT = Move("next")  # closes the group, or else the quiz


@dataclass(frozen=True)
class QuizDraft(Dictated):
    groups: tuple[str, ...] = ()
    things: tuple[tuple[str, str], ...] = ()  # each with its group
    open: str | None = None  # the group that is being filled
    done: bool = False

    @property
    def board(self) -> QuizList:
        things = (Thing(Text.of(name), self.groups.index(group)) for name, group in self.things)
        groups = tuple(Group(Text.of(name)) for name in self.groups)
        return QuizList(groups, tuple(sorted(things, key=lambda thing: thing.group)))

    def things_of(self, group: str) -> tuple[str, ...]:
        return tuple(name for name, own in self.things if own == group)

    def group_of(self, thing: str) -> str | None:
        return next((group for name, group in self.things if name.casefold() == thing.casefold()), None)

    def choices(self) -> tuple[Move, ...]:
        if self.done:
            return ()
        room = len(self.things) < MOST_THINGS
        if self.open is not None:
            return (*((THING,) if room else ()), NEXT)
        return (GROUP, *((NEXT,) if len(self.groups) > 1 else ()))

    def apply(self, move: Move) -> tuple["QuizDraft", Events]:
        require(Move(move.kind) in self.choices() and len(move.values) == (move.kind != "next"), move)
        if move == NEXT:
            filled = tuple(group for group in self.groups if self.things_of(group))
            return replace(self, groups=filled, open=None, done=self.open is None), ()
        try:
            name = spoken_text(move.values[0], move.kind)
        except InvalidBoard as fault:
            raise IllegalMove(str(fault)) from None
        if self.open is not None:
            require(self.group_of(name) is None, move)
            return replace(self, things=(*self.things, (name, self.open))), ()
        groups = tuple(dict.fromkeys((*self.groups, name)))  # a known one is opened again
        require(len(groups) <= MOST_GROUPS, move)
        return replace(self, groups=groups, open=name), ()
