"""What all games share: moves, events, the shape of a state, and the record of a game."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Protocol, Self

ANIMALS = ("dog", "cat", "lion", "elephant")
COLOURS = ("red", "orange", "yellow", "green", "blue")
COLOUR_DIE = (*COLOURS, "white")

Value = str | int

_WRITTEN_MOVE = re.compile(r"([a-z_]+)(?:\((.*)\))?", re.IGNORECASE)
_WRITTEN_VALUE = re.compile(r'\s*+(?:"((?:[^"]|"")*+)"\s*|([^",]*+)),')
_WRITTEN_VALUES = re.compile(f"(?:{_WRITTEN_VALUE.pattern})*")
BARE_ID = re.compile(r"[^\W\d][\w-]*")  # needs no quotes in a written move, and looks like no number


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
        return f"{self.kind}({', '.join(map(_written, self.values))})" if self.values else self.kind

    @classmethod
    def parse(cls, text: str) -> "Move":
        """The inverse of `str`."""
        match = _WRITTEN_MOVE.fullmatch(text.strip())
        listed = f"{match[2]}," if match and match[2] else ""
        if not match or not _WRITTEN_VALUES.fullmatch(listed):
            raise ValueError(f"{text!r} is not a move")
        return cls(match[1].lower(), *map(_value, _WRITTEN_VALUE.finditer(listed)))


def _written(value: Value) -> str:
    """Free words stand in quotes, which keep their capitals and commas."""
    if isinstance(value, int) or (BARE_ID.fullmatch(value) and value == value.lower()):
        return str(value)
    return '"' + value.replace('"', '""') + '"'


def _value(written: re.Match[str]) -> Value:
    if written[1] is not None:
        return written[1].replace('""', '"')
    bare = written[2].strip().lower()
    return int(bare) if bare.isdecimal() else bare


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

    def deal(self, seed: int) -> Move:
        """What a bare DEAL becomes."""

    def sensible(self) -> Move:
        """What a computer seat plays, and what the host gives as a tip."""


class PlainState:
    """The parts of a `State` that a simple game need not write."""

    def choices(self) -> tuple[Move, ...]:
        raise NotImplementedError

    def deal(self, seed: int) -> Move:
        raise IllegalMove("nothing is dealt in this game")

    def sensible(self) -> Move:
        return self.choices()[0]


class Dictated(PlainState):
    """A board in dictation has no seats and no die."""

    players: tuple[str, ...] = ()
    turn: str = ""
    finished: tuple[str, ...] = ()
    die: tuple[Value, ...] = ()
    asks_table = True


@dataclass(frozen=True)
class Name:
    """What a thing is called in one language. The rules only carry it along."""

    name: str
    plural: bool = False
    also: tuple[str, ...] = ()


Names = Mapping[str, Mapping[str, Mapping[str, Name]]]  # by kind of thing, id and language


class Board(Protocol):
    @property
    def names(self) -> Names:
        """The words that this board brings along."""

    def to_data(self) -> dict[str, Any]:
        """As in its file, and in a save."""


@dataclass(frozen=True)
class Boards:
    """How a game's boards are read and written."""

    read: Callable[[object], Board]  # from plain data. Raises InvalidBoard
    write: Callable[[Any], str] | None = None  # a dictated one, as the text of its file
    default: str = ""  # the name of a file in `grammars/boards`
    borrows: tuple[str, ...] = ()  # other games, whose board files serve too


@dataclass(frozen=True)
class Table:
    """What a first state is made from."""

    players: tuple[str, ...]
    board: Any = None  # of the game's own kind
    variant: str | None = None
    real_cards: bool = False


@dataclass(frozen=True)
class Game:
    """All that shared code may know of a game."""

    name: str
    start: Callable[[Table], State]
    variants: tuple[str, ...] = ()
    # Those of them in which the table wins as one, each under the variant that it is the team game of.
    team_variants: Mapping[str | None, str] = field(default_factory=dict)
    competitive: bool = True  # somebody wins, so a lone player gets a computer mate
    real_things: tuple[str, ...] = ()  # those of "dice", "pieces" and "cards" that a family can use
    boards: Boards | None = None
    dictates: str | None = None  # no game to play: it makes a board for the game of this name
    correct: Callable[[Any, Move], State] | None = None  # applies a `correction`. Raises IllegalMove
    # For `simulate`.
    usual_games: int = 400
    count_turns: Callable[[Sequence[Event]], int] | None = None  # by default, how often the mover changes
    counted: Mapping[str, Callable[[Event], bool]] = field(default_factory=dict)  # reported for each player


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


class CannotCorrect(IllegalMove):
    """With a reason that the host can tell, and the player who is in the way."""

    def __init__(self, reason: str, other: str = "") -> None:
        super().__init__(reason)
        self.reason, self.other = reason, other


@lru_cache(maxsize=1 << 12)
def correction(player: str, what: str, value: Value) -> Move:
    return Move("correct", player, what, value)


def correction_parts(move: Move, players: Collection[str], *kinds: str) -> tuple[str, str, Value]:
    require(len(move.values) == 3 and move.values[0] in players and move.values[1] in kinds, move)
    return str(move.values[0]), str(move.values[1]), move.values[2]


@dataclass(frozen=True)
class Sky:
    """The evening of the ladder game, or the rain of the sandbox."""

    limit: int
    steps: int = 0

    @property
    def left(self) -> int:
        return self.limit - self.steps

    def moved(self, by: int) -> "Sky":
        return replace(self, steps=self.steps + by)


@dataclass(frozen=True)
class SkyMoved(Event):
    by: int
