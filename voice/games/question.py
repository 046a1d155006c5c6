"""An open question, and what the host has to tell, both in no language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Request
from rules.core import Move
from voice.messages.reply import Earcon

YES, NO, OTHER = Request("yes"), Request("no"), Request("other")
RESUME = Request("resume")


class Lesson(Line):
    """A rule in one breath. It is told once in a game, and only until the family knows that game."""


class Quote(Line):
    """A character speaks for itself: the animal or the place that is the noun `speaker`.

    Print names it by that noun, or by the value `called`.
    """


class Flourish(Line):
    """It carries no fact, so it is left out where a reply would grow long."""


class Remark(Quote, Flourish):
    """A flourish from a character, for which a reply may grow a little longer."""


class SmallTalk(Quote, Flourish):
    """One for which it may not."""


@dataclass(frozen=True)
class Cue:
    earcon: Earcon
    player: str = ""  # sounds from this player's seat
    height: float = 0.0  # of the sound of progress, from 0 to 1


Told = Line | Cue
Lines = Sequence[Told]


@dataclass(frozen=True)
class Option:
    request: Request
    moves: tuple[Move, ...] = ()
    also: tuple[Request, ...] = ()  # other requests that mean the same here
    label: Line | None = None  # its name in a list, if not the plainest phrase
    offer: Line | None = None  # a yes-or-no question that offers it alone
    offered: bool = True  # the host reads it out; it counts even if not
    listed: bool = True  # it is an answer of its own, and no short cut
    costly: bool = False
    reports: bool = False  # it tells what is so on the table, and is no choice
    price: int | None = None  # for "the cheap one"
    early: tuple[Move, ...] = ()  # in a breath with other requests these are played instead, and first
    midway: tuple[Move, ...] = ()  # these are played instead where more of its run follows in the breath
    joins: bool = False  # it may share a breath with an answer to the next question
    reply: Lines = ()  # told first. Without moves, it gets only these lines
    read_back: Line | None = None  # it counts only after a yes to this, so no overheard word is saved
    sets: Mapping[str, Any] = field(default_factory=dict, hash=False)  # settings, which change with `reply`
    # It leaves the question open, so it goes first in a breath, and a yes may follow.
    in_passing: bool = False

    @property
    def shares_a_breath(self) -> bool:
        return self.joins or self.in_passing or bool(self.early) or self.price is not None


def short_cut(request: Request, *moves: Move, also: tuple[Request, ...] = (), costly: bool = False) -> Option:
    return Option(request, moves, also, offered=False, listed=False, costly=costly)


def not_offered(options: Iterable[Option]) -> list[Option]:
    """The same options, which still count as answers but are not read out."""
    return [replace(option, offered=False) for option in options]


class Beside(NamedTuple):
    """A request that is no answer to the open question."""

    option: Callable[[], Option]
    listed: bool = True  # a recogniser listens for it. The others are understood in free text alone
    changes: bool = True  # else it only gets an answer, and so may be a question or a complaint


@dataclass(frozen=True)
class Runs:
    """Several answers may come in one breath, as long as the questions keep this name."""

    name: str
    likely: tuple[tuple[Request, ...], ...] = ()  # those that a recogniser listens for


@dataclass(frozen=True)
class Question:
    """The options come the most sensible first."""

    options: tuple[Option, ...]
    ask: Line | None = None  # may use $options and $who. None: the first option's offer, for a yes or no
    short: Line | None = None  # asks again; by default as before
    context: Lines = ()
    who: str = ""
    other: Line | None = field(default_factory=lambda: Line("option-other"))  # None: a third option instead
    hint: Line | None = None  # what to say, where a few options would not show it
    suggestion: Request | None = None  # by default the first option
    secret: bool = False  # the suggestion is a solution, so nothing that the host says may favour it
    refusals: Mapping[Request, Lines] = field(default_factory=dict)  # why not; with no lines, no reply at all
    runs: Runs | None = None
    # By intent with `{words}`, or by request where it has other nouns too.
    words: Mapping[Any, Callable[[str], Option]] = field(default_factory=dict)
    beside: Mapping[Request, Beside] = field(default_factory=dict)
    objection: Request | None = None  # what a sentence about the board means, if it means nothing else
    nudges: bool = True
    busy: bool = False  # the table is at work and talks to itself, so unclear speech is no miss

    @cached_property
    def offered(self) -> tuple[Option, ...]:
        return tuple(option for option in self.options if option.offered)

    @cached_property
    def meanings(self) -> Mapping[Request, Option]:
        """Each request that answers this question."""
        meanings = {request: option for option in self.options for request in option.also}
        if self.yes_or_no:
            meanings |= {YES: self.offered[0], NO: self.offered[1]}
        return {option.request: option for option in self.options} | meanings

    @property
    def yes_or_no(self) -> bool:
        return self.ask is None and len(self.offered) == 2

    @property
    def default(self) -> Option:
        return self.meanings[self.suggestion] if self.suggestion else self.offered[0]


def animal(player: str) -> Noun:
    return Noun("animal", player)


def animals(players: Sequence[str]) -> tuple[Noun, ...]:
    return tuple(map(animal, players))


def yes_or_no(
    ask: Line, decline: str, default: Request = YES, context: Lines = (), costly: bool = False
) -> Question:
    """`decline` offers the no to a switch player."""
    options = Option(YES, offer=ask, costly=costly), Option(NO, offer=Line(decline))
    return Question(options, context=context, suggestion=default)
