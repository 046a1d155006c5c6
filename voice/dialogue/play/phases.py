"""What a game's scene is waiting for. It is always exactly one of these."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.core import Move
from voice.games.question import Lines


@dataclass(frozen=True)
class Playing:
    """The game's own question is open, or the offer of another game."""


@dataclass(frozen=True)
class DieInHand:
    """A player is rolling the real die."""

    then: tuple[Move, ...] = ()  # chosen already, and played after the roll


@dataclass(frozen=True)
class MovingPieces:
    """The family is moving its real pieces. "Done" or the next answer ends that."""


@dataclass(frozen=True)
class LayingTable:
    """The family is setting up the whole table, one part at a time."""

    parts: Sequence[Lines]
    done: int
    interrupted: "Phase"


@dataclass(frozen=True)
class EncoreDeclined:
    """The game is over, and the others do not want to play on to the goal."""


@dataclass(frozen=True)
class Dictated:
    """A dictation has ended, and its board is on the shelf."""

    named: bool = False


Phase = Playing | DieInHand | MovingPieces | LayingTable | EncoreDeclined | Dictated
