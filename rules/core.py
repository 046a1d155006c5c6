"""What all games share: moves, events, the interface of a state, and the record that describes a game."""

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
    """The move cannot be played now. The state is unchanged."""


@dataclass(frozen=True, init=False)
class Move:
    """One step of a game, written like a call: `roll(red)`, `give(cat)`."""

    kind: str
    values: tuple[Value, ...]

    def __init__(self, kind: str, *values: Value) -> None:
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "values", values)

    def __str__(self) -> str:
        return f"{self.kind}({', '.join(map(_written, self.values))})" if self.values else self.kind

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Reads a move as `str` writes it. Raises ValueError."""
        match = _WRITTEN_MOVE.fullmatch(text.strip())
        listed = f"{match[2]}," if match and match[2] else ""
        if not match or not _WRITTEN_VALUES.fullmatch(listed):
            raise ValueError(f"{text!r} is not a move")
        return cls(match[1].lower(), *map(_value, _WRITTEN_VALUE.finditer(listed)))


def _written(value: Value) -> str:
    """A move's value as text. Free words stand in quotes, which keep their capitals and commas."""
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
    """Something that a move caused, for the host to tell."""

    player: str


@dataclass(frozen=True)
class Rolled(Event):
    face: Value


@dataclass(frozen=True)
class Won(Event):
    pass


Events = tuple[Event, ...]


class State(Protocol):
    """A game at one moment. It is immutable.

    A choice with only one option is made by `apply` itself, but a roll is always awaited.
    """

    @property
    def players(self) -> tuple[str, ...]: ...

    @property
    def turn(self) -> str: ...

    @property
    def finished(self) -> tuple[str, ...]:
        """The players who have finished, the winner first."""

    @property
    def die(self) -> tuple[Value, ...]:
        """The six faces of the program's die."""

    @property
    def asks_table(self) -> bool:
        """Whether the people decide now, even on a computer's turn."""

    def choices(self) -> tuple[Move, ...]:
        """The legal moves, with a bare ROLL or DEAL for those by chance. Empty once the game has ended."""

    def apply(self, move: Move) -> tuple[Self, Events]:
        """The state after the move, and the events that it caused. Raises IllegalMove."""

    def deal(self, seed: int) -> Move:
        """The full move that a bare DEAL becomes with this seed."""

    def sensible(self) -> Move:
        """What a computer seat plays, and what the host gives as a tip."""


class PlainState:
    """Defaults for a `State` that deals nothing, and whose first legal move is a sensible one."""

    def choices(self) -> tuple[Move, ...]:
        raise NotImplementedError

    def deal(self, seed: int) -> Move:
        raise IllegalMove("nothing is dealt in this game")

    def sensible(self) -> Move:
        return self.choices()[0]


class Dictated(PlainState):
    """The base of a board that is being dictated: a `State` with no seats and no die."""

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
    """What a game is played on: a path, a market or a quiz list."""

    @property
    def names(self) -> Names:
        """The words that this board brings along."""

    def to_data(self) -> dict[str, Any]:
        """The board as plain data, as its file and a save hold it."""


@dataclass(frozen=True)
class Boards:
    """How a game's boards are read and written."""

    read: Callable[[object], Board]  # from plain data. Raises InvalidBoard
    write: Callable[[Any], str] | None = None  # a dictated one, as the text of its file
    default: str = ""  # the name of a file in `grammars/boards`
    borrows: tuple[str, ...] = ()  # other games, whose board files serve too


@dataclass(frozen=True)
class Table:
    """The players, the board and the options with which a game starts."""

    players: tuple[str, ...]
    board: Any = None  # of the game's own kind
    variant: str | None = None
    real_cards: bool = False
    box: bool = False  # the family's bought one, whose board is not known


def handed_to(state: Any, player: str) -> State:
    """The state in which that player rolls next. Raises CannotCorrect."""
    if state.choices() != (ROLL,):
        raise CannotCorrect("mid-turn")
    if player in state.finished:
        raise CannotCorrect("finished")
    handed: State = replace(state, turn=player)
    return handed


@dataclass(frozen=True)
class Game:
    """A game's record in the registry: all that shared code may know of it."""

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
    reseat: Callable[[Any, Table], State] | None = None  # to that table's players. Raises CannotCorrect
    hand_to: Callable[[Any, str], State] = handed_to  # at a box, out of the order of the seats
    mates_on_a_box: bool = True  # the computer can take a seat at a bought box
    # For `simulate`.
    usual_games: int = 400
    count_turns: Callable[[Sequence[Event]], int] | None = None  # by default, how often the mover changes
    counted: Mapping[str, Callable[[Event], bool]] = field(default_factory=dict)  # reported for each player

    @property
    def has_box(self) -> bool:
        return "pieces" in self.real_things

    @property
    def suits_a_circle(self) -> bool:
        """Whether any number can play it, since nobody needs a seat of their own."""
        return bool(self.team_variants) or not self.competitive


@lru_cache(maxsize=1 << 12)
def moves(kind: str, values: tuple[Value, ...]) -> tuple[Move, ...]:
    """One move of that kind for each value."""
    return tuple(Move(kind, value) for value in values)


def require(legal: bool, move: Move) -> None:
    """Raises IllegalMove unless `legal`."""
    if not legal:
        raise IllegalMove(f"{move} is not legal now")


def face_of(move: Move, faces: Sequence[Value]) -> Value:
    """The face that a roll shows. Raises IllegalMove if the move is no roll of one of these faces."""
    require(move.kind == "roll" and len(move.values) == 1 and move.values[0] in faces, move)
    return move.values[0]


@lru_cache(maxsize=1 << 10)
def seats_after(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    """Everyone in the order in which they are up next, the player last."""
    seat = players.index(player) + 1
    return (*players[seat:], *players[:seat])


class CannotCorrect(IllegalMove):
    """A correction is refused. `reason` selects the host's message, and `other` is the player in the way."""

    def __init__(self, reason: str, other: str = "") -> None:
        super().__init__(reason)
        self.reason, self.other = reason, other


@lru_cache(maxsize=1 << 12)
def correction(player: str, what: str, value: Value) -> Move:
    """The move that makes the state agree with the family's real table, such as `correct(dog, field, 5)`."""
    return Move("correct", player, what, value)


def correction_parts(move: Move, players: Collection[str], *kinds: str) -> tuple[str, str, Value]:
    """The player, the kind and the value of a correction. Raises IllegalMove if they do not fit the game."""
    require(len(move.values) == 3 and move.values[0] in players and move.values[1] in kinds, move)
    return str(move.values[0]), str(move.values[1]), move.values[2]


@dataclass(frozen=True)
class Sky:
    """The countdown of a team game, shown as a setting sun or as clouds. The team loses at its limit."""

    limit: int
    steps: int = 0

    @property
    def left(self) -> int:
        return self.limit - self.steps

    def moved(self, by: int) -> "Sky":
        return Sky(self.limit, self.steps + by)


@dataclass(frozen=True)
class SkyMoved(Event):
    by: int
