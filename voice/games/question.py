"""What a guide returns: questions with their options, and things to tell, all in no language."""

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
RESUME, READY = Request("resume"), Request("ready")


class Lesson(Line):
    """A line that explains a rule. It is told once a game, and only until the family knows that game."""


class Quote(Line):
    """A line that a character speaks: the animal or the place that is the noun `speaker`.

    On the screen it is labelled with that noun, or with the value `called`.
    """


class Flourish(Line):
    """A line that carries no fact, and is left out where a reply would grow long."""


class Passing(Line):
    """A line that is left out where just that brings a reply down to the usual length, or it is too long."""


class Spare(Line):
    """A line that is left out only of a reply that would else be too long for any child."""


class Expendable(Line):
    """A line that is left out only where even the short wordings leave a reply too long."""


class PassingWord(Quote, Passing):
    """A character's word on its way."""


class SpareWord(Quote, Spare):
    """A character's word that a reply can do without."""


class Remark(Quote, Flourish):
    """A flourish from a character, for which a reply may grow a little longer."""


class SmallTalk(Quote, Flourish):
    """A flourish from a character, for which a reply may not grow longer."""


@dataclass(frozen=True)
class Cue:
    """A short sound among the lines."""

    earcon: Earcon
    player: str = ""  # sounds from this player's seat
    height: float = 0.0  # of the sound of progress, from 0 to 1


Told = Line | Cue
Lines = Sequence[Told]


@dataclass(frozen=True)
class Option:
    """One answer to a question: the requests that choose it, how it is offered, and what it does.

    A "breath" is one utterance or typed line, which may hold several requests.
    """

    request: Request
    moves: tuple[Move, ...] = ()
    also: tuple[Request, ...] = ()  # other requests that mean the same here
    label: Line | None = None  # its name in a list, if not the plainest phrase
    offer: Line | None = None  # a yes-or-no question that offers it alone
    offered: bool = True  # the host reads it out; it counts even if not
    scanned: bool = False  # a switch offers it, though it is not read out
    listed: bool = True  # it is an answer of its own, and no short cut
    costly: bool = False  # hard to take back, so a doubtful hearing of it is not enough
    reports: bool = False  # it tells what is so on the table, and is no choice
    price: int | None = None  # for "the cheap one"
    early: tuple[Move, ...] = ()  # in a breath with other requests these are played instead, and first
    midway: tuple[Move, ...] = ()  # these are played instead where more of its run follows in the breath
    joins: bool = False  # it may share a breath with an answer to the next question
    reply: Lines = ()  # told first. Without moves, it gets only these lines
    read_back: Line | None = None  # it counts only after a yes to this, so no overheard word is saved
    otherwise: "Option | None" = None  # what a no to `read_back` leads to
    rivals: Mapping[Request, "Option"] = field(default_factory=dict, hash=False)  # other answers to that
    sets: Mapping[str, Any] = field(default_factory=dict, hash=False)  # settings, which change with `reply`
    # It leaves the question open, so it goes first in a breath, and a yes may follow.
    in_passing: bool = False
    repeats: bool = False  # a breath may hold several of its intent, as in "dog, cat and lion"
    leads: bool = False  # at the start of a breath it counts, whatever follows
    afterwards: bool = False  # it may follow, in one breath, an answer that has passed the turn
    hands_on: bool = False  # it is the next player's answer, and so is the rest of its breath
    parts: tuple["Option", ...] = ()  # all the answers of a breath, where a question takes them `together`

    @property
    def is_the_next_turn(self) -> bool:
        """In a breath with other requests, what it plays `early` goes before that."""
        return self.hands_on and not self.early

    @property
    def shares_a_breath(self) -> bool:
        """Whether one utterance may hold this and other requests."""
        return self.joins or self.in_passing or bool(self.early) or self.price is not None


def short_cut(request: Request, *moves: Move, also: tuple[Request, ...] = (), costly: bool = False) -> Option:
    """An option that is understood, but neither read out nor listed."""
    return Option(request, moves, also, offered=False, listed=False, costly=costly)


def asked_in_turn(options: Sequence[Option]) -> Option:
    """The first of some options that are read back. Each no leads to the next."""
    first, *rest = options
    return replace(first, otherwise=asked_in_turn(rest)) if rest else first


def not_offered(options: Iterable[Option]) -> list[Option]:
    """The same options, which still count as answers but are not read out."""
    return [replace(option, offered=False) for option in options]


class Beside(NamedTuple):
    """A request that is understood while a question is open, but is no answer to it."""

    option: Callable[[], Option]
    listed: bool = True  # a recogniser listens for it. The others are understood in free text alone
    changes: bool = True  # else it only gets an answer, and so may be a question or a complaint


@dataclass(frozen=True)
class Runs:
    """Lets several answers come in one utterance, as long as the questions keep this name."""

    name: str
    likely: tuple[tuple[Request, ...], ...] = ()  # those that a recogniser listens for


@dataclass(frozen=True)
class Question:
    """What the host asks, and all that may be said to it. The most sensible option comes first."""

    options: tuple[Option, ...]
    ask: Line | None = None  # may use $options and $who. None: the first option's offer, for a yes or no
    short: Line | None = None  # asks again; by default as before
    context: Lines = ()  # told before the question
    who: str = ""  # the player who is asked
    other: Line | None = field(default_factory=lambda: Line("option-other"))  # None: a third option instead
    hint: Line | None = None  # what to say, where a few options would not show it
    suggestion: Request | None = None  # by default the first option
    secret: bool = False  # the suggestion is a solution, so nothing that the host says may favour it
    refusals: Mapping[Request, Lines] = field(default_factory=dict)  # why not; with no lines, no reply at all
    runs: Runs | None = None
    # Makes the option for free words, such as a name: by intent, or by request that has other nouns too.
    words: Mapping[Any, Callable[[str], Option]] = field(default_factory=dict)
    beside: Mapping[Request, Beside] = field(default_factory=dict)
    objection: Request | None = None  # what a sentence about the board means, if it means nothing else
    nudges: bool = True  # the host asks again after a silence
    busy: bool = False  # the table is at work and talks to itself, so unclear speech is no miss
    together: bool = False  # the answers of one breath are one answer
    counts: tuple[int, ...] = ()  # the steps or coins that the table may be counting out aloud

    @cached_property
    def offered(self) -> tuple[Option, ...]:
        return tuple(option for option in self.options if option.offered)

    @cached_property
    def meanings(self) -> Mapping[Request, Option]:
        """The option that each answering request chooses."""
        meanings = {request: option for option in self.options for request in option.also}
        if self.yes_or_no:
            meanings |= {YES: self.offered[0], NO: self.offered[1]}
        return {option.request: option for option in self.options} | meanings

    @property
    def yes_or_no(self) -> bool:
        return self.ask is None and len(self.offered) == 2

    @property
    def default(self) -> Option:
        """The option that Enter takes."""
        return self.meanings[self.suggestion] if self.suggestion else self.offered[0]


def animal(player: str) -> Noun:
    return Noun("animal", player)


def animals(players: Sequence[str]) -> tuple[Noun, ...]:
    return tuple(map(animal, players))


def yes_or_no(
    ask: Line, decline: str, default: Request = YES, context: Lines = (), costly: bool = False
) -> Question:
    """A plain yes-or-no question. `decline` is the message that offers the no to a switch player."""
    options = Option(YES, offer=ask, costly=costly), Option(NO, offer=Line(decline))
    return Question(options, context=context, suggestion=default)
