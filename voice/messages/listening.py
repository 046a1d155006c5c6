"""What the dialogue asks of the hearing, and what that answers. Importing this loads no engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto

from grammars.phrases import Request
from grammars.understanding.gist import REMARKS

THEN = "; "  # between the phrases of one breath
MUTTERED = ("yes", "no", "other", "hello")  # what people also say to each other while they move pieces
_HARMLESS = (*REMARKS, "rules", "status", "stop", "objection")
MOST_TAKES = 4  # of one phrase
MOST_EXAMPLES = 80  # each costs a little time at every utterance
# What a trace comes from. A new adapter needs a new name, and a way from the traces of the old one.
STOCK_ENCODER, ENCODER = "whisper-base", "whisper-base+adapter-2"
LIKE_ENCODERS = (ENCODER, "whisper-base+adapter-1")  # their traces were measured to serve unchanged


@dataclass(frozen=True)
class Example:
    """How one player said one phrase."""

    language: str
    phrase: str  # the text of the listened-for phrase that was meant
    trace: bytes = field(repr=False)  # of the `Hearing` in which it was said
    encoder: str = ENCODER


def with_example(examples: Sequence[Example], new: Example) -> tuple[Example, ...]:
    """Adds an example. The oldest give way, and so does the same sound under another phrase."""
    if not new.trace:
        return tuple(examples)
    kept = [old for old in examples if old.trace != new.trace]
    takes = [old for old in kept if (old.language, old.phrase) == (new.language, new.phrase)]
    if len(takes) >= MOST_TAKES:
        kept.remove(takes[0])
    return (*kept, new)[-MOST_EXAMPLES:]


class Role(Enum):
    """What a phrase is to the open question."""

    ANSWER = auto()  # a legal answer to the open question
    GENERAL = auto()  # a standing request or a query
    ILLEGAL = auto()  # a likely move that is not legal now, so that the host can say why


@dataclass(frozen=True)
class Phrase:
    """One wording that a recogniser listens for."""

    text: str  # lower-case words, no digits and no punctuation but the apostrophe
    meaning: str  # equal for all wordings of one request
    role: Role = Role.ANSWER
    costly: bool = False  # a purchase, or a yes that gives something up: ask back sooner


@dataclass(frozen=True)
class Listening:
    """The open question as the ears see it. The wordings of one meaning come commonest first."""

    id: int
    language: str
    phrases: tuple[Phrase, ...]
    examples: tuple[Example, ...] = field(default=(), kw_only=True)
    counts: tuple[int, ...] = field(default=(), kw_only=True)  # steps that the table may count out first
    takes_wishes: bool = field(default=False, kw_only=True)  # a long sentence may set the whole table
    read: "Read" = field(default=lambda text: IGNORED, compare=False, repr=False)  # any sentence


class Verdict(Enum):
    """What the host is to do with an utterance."""

    ACT = auto()
    ASK = auto()  # probably `phrase`, but doubtful: it is asked back, never played
    MISS = auto()  # short speech that may have been an answer, with no good guess
    IGNORE = auto()  # table talk or noise: no reply


class Drop(StrEnum):
    """Why an utterance got no reply. Each has a message, by which `doctor` tells it."""

    NO_SPEECH = "no-speech"
    TALK = "talk"
    TOO_SHORT = "too-short"
    TOO_LONG = "too-long"
    BEHIND = "behind"  # the machine has not kept up
    ECHO = "echo"
    SCREEN_READER = "screen-reader"
    SAME_BREATH = "same-breath"
    LATE = "late"  # an answer to an earlier question
    OVER_HOST = "over-host"
    COUNTING = "counting"  # or repeating the roll, while moving a piece
    NOT_NOW = "not-now"  # the host itself lets it pass: in a pause, or while pieces are moved


@dataclass(frozen=True)
class Hearing:
    """What was made of one utterance or typed line."""

    verdict: Verdict
    phrase: str = ""  # with ACT and ASK: listened-for phrases, never the sentence itself
    rival: str = ""  # with ASK: a second answer, where two clashed or sound alike
    corrects: bool = False  # the words take back the last answer, so they count even while the host speaks
    requests: tuple[Request, ...] = ()  # what `phrase` and `rival` mean: all that the dialogue looks at
    typed: bool = False  # so a quit needs no yes
    trace: bytes = field(default=b"", compare=False, repr=False, kw_only=True)  # for an `Example`
    clear: bool = field(default=False, compare=False, kw_only=True)  # with MISS: the ears were not at fault
    costly: bool = field(default=False, compare=False, kw_only=True)  # as a `Phrase` may be
    wishes: bool = field(default=False, compare=False, kw_only=True)  # for a set-up, so they move nothing
    numbers: tuple[int, ...] = field(default=(), compare=False, kw_only=True)  # if nothing else was said
    reason: Drop | None = field(default=None, compare=False, kw_only=True)  # with IGNORE, of spoken words


def unasked(hearing: Hearing) -> Hearing:
    """A doubtful remark is answered, since that costs less than asking it back."""
    is_remark = len(hearing.requests) == 1 and hearing.requests[0].intent in _HARMLESS
    return replace(hearing, verdict=Verdict.ACT) if is_remark and hearing.verdict is Verdict.ASK else hearing


def ignored(reason: Drop) -> Hearing:
    return Hearing(Verdict.IGNORE, reason=reason)


Read = Callable[[str], Hearing]
IGNORED: Hearing = Hearing(Verdict.IGNORE)
DOUBT = Hearing(Verdict.MISS, corrects=True)  # may have been a correction, so the last move is asked back
