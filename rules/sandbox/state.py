"""The sandbox game: cover five marbles with toys of their colours."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Self

from rules.copying import replace
from rules.core import (
    ANIMALS,
    COLOUR_DIE,
    COLOURS,
    ROLL,
    Event,
    Events,
    Move,
    PlainState,
    Rolled,
    Value,
    Won,
    face_of,
    moves,
    require,
    seats_after,
)

TOYS = ("bucket", "spade", "mould", "digger", "boat", "ball", "can")  # the kind never counts


@dataclass(frozen=True)
class Took(Event):
    colour: str


@dataclass(frozen=True)
class Gave(Event):
    colour: str
    receiver: str


@dataclass(frozen=True)
class Passed(Event):
    """Every patch has this colour already, so no toy was placed."""

    colour: str


@cache
def all_but(colours: frozenset[str]) -> tuple[str, ...]:
    return tuple(colour for colour in COLOURS if colour not in colours)


@dataclass(frozen=True)
class Sandbox(PlainState):
    players: tuple[str, ...]
    turn: str
    toys: Mapping[str, frozenset[str]]  # all four patches, those in play first
    rolled: str | None = None  # the face that still awaits a pick or a gift
    finished: tuple[str, ...] = ()
    wishes: Mapping[str, str] = field(default_factory=dict)  # the kind of toy that a player asked for

    die = COLOUR_DIE
    asks_table = False

    @classmethod
    def start(cls, players: tuple[str, ...]) -> "Sandbox":
        patches = [*players, *(animal for animal in ANIMALS if animal not in players)][: len(ANIMALS)]
        return cls(players, players[0], dict.fromkeys(patches, frozenset()))

    def lacking(self, animal: str) -> tuple[str, ...]:
        return all_but(self.toys[animal])

    def choices(self) -> tuple[Move, ...]:
        """The legal moves. Whoever is up may also `wish(kind)`."""
        if self.finished:
            return ()
        if self.rolled is None:
            return (ROLL,)
        if self.rolled == "white":
            return moves("pick", self.lacking(self.turn))
        others = seats_after(self.players, self.turn)
        return moves("give", tuple([other for other in others if self.rolled not in self.toys[other]]))

    def apply(self, move: Move) -> tuple[Self, Events]:
        if move.kind == "wish":
            require(bool(self.choices()) and len(move.values) == 1 and move.values[0] in TOYS, move)
            return replace(self, wishes={**self.wishes, self.turn: str(move.values[0])}), ()
        if self.choices() == (ROLL,):
            face = face_of(move, COLOUR_DIE)
            state, events = self._after_roll(face)
            return state, (Rolled(self.turn, face), *events)
        require(move in self.choices(), move)
        return self._choose(move)

    def sensible(self) -> Move:
        choices = self.choices()
        if choices[0].kind != "give":
            return choices[0]
        # The choices come in turn order, so a tie goes to whoever is up soonest.
        return min(choices, key=lambda gift: len(self.toys[str(gift.values[0])]))

    def _choose(self, move: Move) -> tuple[Self, Events]:
        chosen = str(move.values[0])
        if move.kind == "pick":
            return self._place(chosen, self.turn)
        return self._place(str(self.rolled), chosen)

    def _after_roll(self, face: Value) -> tuple[Self, Events]:
        colour = str(face)
        if colour in self.lacking(self.turn):
            return self._place(colour, self.turn)
        deciding = replace(self, rolled=colour)
        choices = deciding.choices()
        if len(choices) > 1:
            return deciding, ()
        if choices:
            return deciding.apply(choices[0])
        for patch, toys in self.toys.items():
            if colour not in toys:
                return self._place(colour, patch)
        return self._next_turn(), (Passed(self.turn, colour),)

    def _place(self, colour: str, patch: str) -> tuple[Self, Events]:
        state = replace(self, toys={**self.toys, patch: self.toys[patch] | {colour}}, rolled=None)
        event = Took(self.turn, colour) if patch == self.turn else Gave(self.turn, colour, patch)
        if winners := state._winners(patch):
            return replace(state, finished=winners), (event, Won(patch))
        return state._next_turn(), (event,)

    def _winners(self, patch: str) -> tuple[str, ...]:
        return (patch,) if patch in self.players and not self.lacking(patch) else ()

    def _next_turn(self) -> Self:
        return replace(self, turn=seats_after(self.players, self.turn)[0])
