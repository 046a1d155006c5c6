"""What all games share: moves, events and the shape of a state."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, Self

ANIMALS = ("dog", "cat", "lion", "elephant")
COLOURS = ("red", "orange", "yellow", "green", "blue")
COLOUR_DIE = (*COLOURS, "white")

Value = str | int

_WRITTEN_MOVE = re.compile(r"([a-z_]+)(?:\((.*)\))?")


class IllegalMove(Exception):
    """The state is unchanged."""


@dataclass(frozen=True, init=False)
class Move:
    kind: str
    values: tuple[Value, ...]

    def __init__(self, kind: str, *values: Value) -> None:
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "values", values)

    def __str__(self) -> str:
        return f"{self.kind}({', '.join(map(str, self.values))})" if self.values else self.kind

    @classmethod
    def parse(cls, text: str) -> "Move":
        """The inverse of `str`."""
        match = _WRITTEN_MOVE.fullmatch(text.strip().lower())
        if not match:
            raise ValueError(f"{text!r} is not a move")
        values = [value.strip() for value in match[2].split(",")] if match[2] else []
        return cls(match[1], *(int(value) if value.isdecimal() else value for value in values))


# Choices that chance has yet to complete: see `rules.chance`.
ROLL = Move("roll")
DEAL = Move("deal")


@dataclass(frozen=True)
class Event:
    player: str


@dataclass(frozen=True)
class Rolled(Event):
    face: Value


@dataclass(frozen=True)
class Won(Event):
    pass


Events = tuple[Event, ...]


class State(Protocol):
    """A choice with one option is made by `apply` itself; a roll is always awaited."""

    @property
    def players(self) -> tuple[str, ...]: ...

    @property
    def turn(self) -> str: ...

    @property
    def finished(self) -> tuple[str, ...]:
        """The winner first."""

    @property
    def die(self) -> tuple[Value, ...]:
        """The six faces of the program's die."""

    @property
    def asks_table(self) -> bool:
        """Whether the people decide now, even on a computer's turn."""

    def choices(self) -> tuple[Move, ...]:
        """The legal moves, with a bare ROLL or DEAL for those by chance. None once the game has ended."""

    def apply(self, move: Move) -> tuple[Self, Events]:
        """Raises IllegalMove."""


def require(legal: bool, move: Move) -> None:
    if not legal:
        raise IllegalMove(f"{move} is not legal now")


def face_of(move: Move, faces: Sequence[Value]) -> Value:
    require(move.kind == "roll" and len(move.values) == 1 and move.values[0] in faces, move)
    return move.values[0]


def seats_after(players: Sequence[str], player: str) -> tuple[str, ...]:
    """Everyone in the order in which they are up next, the player last."""
    seat = players.index(player) + 1
    return (*players[seat:], *players[:seat])
