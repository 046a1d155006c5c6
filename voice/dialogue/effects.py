"""What the dialogue wants kept. It writes nothing itself."""

from dataclasses import dataclass

from rules.core import Board, Move
from voice.games.history import History, Waiting
from voice.messages.examples import Example


@dataclass(frozen=True)
class GameOpened:
    """The moves that follow belong to this game, be it new or resumed."""

    history: History
    moves: int  # that it had then


@dataclass(frozen=True)
class Played:
    player: str
    move: Move
    answer: bool
    end: bool  # nothing is left to resume


@dataclass(frozen=True)
class Undone:
    kept: int  # moves


@dataclass(frozen=True)
class Waits:
    waiting: Waiting | None


@dataclass(frozen=True)
class BoardMade:
    """If it comes again in the same dictation, it replaces the earlier one."""

    game: str
    board: Board
    name: str
    number: int  # stands in for an empty name


@dataclass(frozen=True)
class Missed:
    """The input was not understood, so its words may be kept nowhere."""


@dataclass(frozen=True)
class Overheard:
    """Table talk that got no reply, but bears on what the next yes means."""


@dataclass(frozen=True)
class VoicesKept:
    examples: tuple[Example, ...]  # all of them
    just_allowed: bool = False


@dataclass(frozen=True)
class VoicesForgotten:
    """Nothing of a voice may stay on disk. Only whoever deletes it can say that it is gone."""

    still_used: bool = False  # until the program ends


@dataclass(frozen=True)
class NamesForgotten:
    """Those that have left the settings. Only whoever deletes them can say that they are gone."""

    everyones: bool  # also those on disk that this host does not know


Effect = (
    GameOpened
    | Played
    | Undone
    | Waits
    | BoardMade
    | Missed
    | Overheard
    | VoicesKept
    | VoicesForgotten
    | NamesForgotten
)
