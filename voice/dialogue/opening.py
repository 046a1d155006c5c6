"""All that a dialogue starts from. The same opening and the same inputs give the same dialogue."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from grammars.phrases import Request
from rules.core import Board
from voice.games.history import History
from voice.games.setup import Setup
from voice.messages.listening import Example
from voice.messages.settings import Settings


@dataclass(frozen=True)
class Wishes:
    """What is settled about the next game. None is still open; with game and people, nothing is asked."""

    game: str | None = None
    variant: str | None = None  # empty for the basic game
    people: tuple[str, ...] | None = None
    computers: tuple[str, ...] | None = None
    board: Board | None = None
    real_dice: bool | None = None
    real_pieces: bool | None = None
    real_cards: bool | None = None
    box: bool | None = None
    circle: bool | None = None  # then nobody is asked who plays
    said: tuple[Request, ...] = ()  # wishes that came after the last game, and answer the first question
    varied: bool = False  # no seed was given, so tales and worlds take turns and the mate remembers


@dataclass(eq=False)
class Unopened:
    """An unfinished game that is read only if the family wants it."""

    setup: Setup  # without its board
    read: Callable[[], History | None]  # None if it is broken
    history: History | None = None


OldGame = History | Unopened


def opened(game: OldGame) -> History | None:
    """The game's history, which is read if need be. None if it is broken."""
    if isinstance(game, History):
        return game
    game.history = game.history or game.read()
    return game.history


@dataclass(frozen=True)
class Shelved:
    """A board of the family's own. One without a name has a number."""

    game: str
    name: str
    number: int
    read: Callable[[], Board | None]  # None if it is broken

    @property
    def id(self) -> str:
        return f"own-{'-'.join(self.name.casefold().split())}" if self.name else f"{self.game}-{self.number}"


def at_hand(shelf: Sequence[Shelved]) -> Sequence[Shelved]:
    """The boards that can be named before a game is chosen. More would slow every start."""
    return shelf[:50]


@dataclass(frozen=True)
class Past:
    """The family's earlier games and own boards."""

    unfinished: tuple[OldGame, ...] = ()  # the latest first
    interrupted: bool = False  # the very last game is among them, so the host offers it unasked
    last: Setup | None = None
    shelf: Sequence[Shelved] = ()  # the latest first


@dataclass(frozen=True)
class Opening:
    """The settings, seed, wishes and past with which a host starts."""

    settings: Settings
    seed: int
    default_boards: Mapping[str, Board | None]
    wishes: Wishes = field(default_factory=Wishes)
    past: Past = field(default_factory=Past)
    resume: bool = False  # go on with the latest unfinished game, unasked
    kept_voices: tuple[Example, ...] | None = None  # None without a parent's yes. No word depends on them
