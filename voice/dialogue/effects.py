"""Effects: what the dialogue asks the session to store or record. It writes nothing itself."""

from dataclasses import dataclass

from rules.core import Board, Move
from voice.games.history import History, Waiting
from voice.messages.listening import Example


@dataclass(frozen=True)
class GameOpened:
    """A game was begun or resumed. The moves that follow belong to it."""

    history: History
    moves: int  # that it had then


@dataclass(frozen=True)
class Played:
    """A move was played."""

    player: str
    move: Move
    answer: bool
    end: bool  # nothing is left to resume


@dataclass(frozen=True)
class Undone:
    """The last answer was taken back."""

    kept: int  # moves


@dataclass(frozen=True)
class Waits:
    """The host has begun or ceased to wait for real pieces or a real die."""

    waiting: Waiting | None


@dataclass(frozen=True)
class BoardMade:
    """A dictation has made a board. A later one of the same dictation replaces it."""

    game: str
    board: Board
    name: str
    number: int  # stands in for an empty name


@dataclass(frozen=True)
class Missed:
    """The input was not understood, so its words must not be recorded."""

    clear: bool = False  # it was heard well


@dataclass(frozen=True)
class CollectionTold:
    """A player's treasures were asked for, so a replay needs them."""

    player: str


@dataclass(frozen=True)
class Overheard:
    """Table talk that got no reply, but bears on what the next yes means."""


@dataclass(frozen=True)
class VoicesKept:
    """The learnt voices are to be stored."""

    examples: tuple[Example, ...]  # all of them
    just_allowed: bool = False


@dataclass(frozen=True)
class VoicesForgotten:
    """The learnt voices are to be deleted. The session says whether that worked."""

    still_used: bool = False  # until the program ends


@dataclass(frozen=True)
class NamesForgotten:
    """The names that have left the settings are to be deleted. The session says whether that worked."""

    everyones: bool  # also those on disk that this host does not know


Effect = (
    GameOpened
    | Played
    | Undone
    | Waits
    | BoardMade
    | Missed
    | CollectionTold
    | Overheard
    | VoicesKept
    | VoicesForgotten
    | NamesForgotten
)
