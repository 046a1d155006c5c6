"""What every quiz shares: the questions go round the table, with two tries each and no winner."""

from dataclasses import dataclass
from typing import Self

from rules.copying import replace
from rules.core import DEAL, Event, Events, Move, PlainState, Value, require, seats_after


@dataclass(frozen=True)
class Judged(Event):
    """An answer was given."""

    thing: Value
    round: int


class Right(Judged):
    pass


class TryAgain(Judged):
    pass


class Solved(Judged):
    """The second try failed too, so the host gives the solution."""


class AlsoTrue(Judged):
    """The answer is true of every thing, and so neither right nor wrong."""


@dataclass(frozen=True)
class SecondRound(Event):
    pass


@dataclass(frozen=True)
class Ended(Event):
    right: int
    asked: int


@dataclass(frozen=True, kw_only=True)
class Quiz(PlainState):
    """The base of a quiz's state. A subclass supplies the answers, the solutions and the order."""

    players: tuple[str, ...]
    turn: str
    order: tuple[Value, ...] = ()  # the thing of each question
    asked: int = 0  # questions that are settled
    right: int = 0
    tried: Value | None = None  # the first answer to the open question, which did not fit

    die: tuple[Value, ...] = ()
    finished: tuple[str, ...] = ()
    asks_table = False

    @property
    def answers(self) -> tuple[Move, ...]:
        raise NotImplementedError

    @property
    def solutions(self) -> tuple[Value, ...]:
        """The answers that fit the open question, the one that was asked for first."""
        raise NotImplementedError

    def dealt(self, move: Move) -> tuple[Value, ...]:
        """The order that a deal gives. Raises IllegalMove."""
        raise NotImplementedError

    @property
    def thing(self) -> Value:
        return self.order[self.asked]

    @property
    def round(self) -> int:
        return 1

    def choices(self) -> tuple[Move, ...]:
        if not self.order:
            return (DEAL,)
        return self.answers if self.asked < len(self.order) else ()

    def apply(self, move: Move) -> tuple[Self, Events]:
        if not self.order:
            require(move.kind == "deal", move)
            return replace(self, order=self.dealt(move)), ()
        require(move in self.choices(), move)
        about, first_try = (self.turn, self.thing, self.round), self.tried is None
        if move.values[0] in self.solutions:
            return replace(self, right=self.right + first_try)._next(Right(*about))
        if first_try:
            return replace(self, tried=move.values[0]), (TryAgain(*about),)
        return self._next(Solved(*about))

    def sensible(self) -> Move:
        return Move("answer", self.solutions[0]) if self.order else DEAL

    def _next(self, event: Event) -> tuple[Self, Events]:
        turn = seats_after(self.players, self.turn)[0]
        state = replace(self, asked=self.asked + 1, tried=None, turn=turn)
        if state.asked == len(state.order):
            return state, (event, Ended(self.turn, state.right, state.asked))
        return state, (event, SecondRound(turn)) if state.round != self.round else (event,)
