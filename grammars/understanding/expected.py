"""What a question can take, and what came of a sentence."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from grammars.lexicon import Noun
from grammars.phrases import Request


@dataclass(frozen=True)
class Expected:
    """All that the reader needs to know of the open question."""

    answers: Mapping[Request, Request] = field(default_factory=dict)  # to the option that each one takes
    general: tuple[Request, ...] = ()
    illegal: tuple[Request, ...] = ()  # understood so that the host can say why not
    shown: tuple[Request, ...] = ()  # the options as they were read out, to be pointed at
    prices: Mapping[Request, int] = field(default_factory=dict)
    joining: frozenset[Request] = frozenset()  # answers that may share a breath
    topics: frozenset[Noun] = frozenset()  # what the question speaks of, and an answer may repeat
    runs: bool = False  # any number of answers may follow each other
    repeating: frozenset[Request] = frozenset()  # those of `joining` whose intent may come several times
    following: frozenset[Request] = frozenset()  # answers that tell more of the answer before
    leading: frozenset[Request] = frozenset()  # answers that count at the start, whatever follows
    together: bool = False  # several answers are one wish, which moves nothing
    in_passing: frozenset[Request] = frozenset()  # answers that leave the question open
    changing: frozenset[Request] = frozenset()  # requests beside the question that change the table
    reports: frozenset[Request] = frozenset()  # answers that tell what is so, and cannot be wished for
    guesses: frozenset[Request] = frozenset()  # answers that may be put as a question
    yielding: frozenset[Request] = frozenset()  # boards, whose names go to any other request first
    objection: Request | None = None  # what any other sentence about the board comes to
    free_words: tuple[str | Request, ...] = ()  # intents that take words of no list, with any other nouns


class Sureness(Enum):
    SURE = auto()
    DOUBTFUL = auto()  # the requests are candidates, the likeliest first
    UNCLEAR = auto()  # meant for the host, but not understood
    TALK = auto()  # meant for someone else


@dataclass(frozen=True)
class Understood:
    sureness: Sureness
    requests: tuple[Request, ...] = ()
    listed: bool = False  # the whole sentence is a listed phrase
    corrects: bool = False  # the request goes in place of the last answer


TALK, UNCLEAR = Understood(Sureness.TALK), Understood(Sureness.UNCLEAR)
