"""What every engine offers. An engine weighs the phrases; `judge` decides what follows from that."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from voice.hearing.phrase_index import PhraseIndex
from voice.messages.listening import Phrase
from voice.sound.samples import Pcm


@dataclass(frozen=True)
class Guess:
    phrase: Phrase
    score: float  # roughly a log-odds, shifted so that 0 is just good enough to act on


@dataclass(frozen=True)
class Text:
    """One way to write what was said, whatever the question."""

    words: str  # as `Spelling.spoken` writes them
    log_prob: float  # the log-probability of the whole text. With Vosk, a stand-in on the same scale
    tokens: int  # how many it took, with punctuation. With Vosk, its words
    written: str = ""  # with capitals and punctuation, where the engine has them


@dataclass(frozen=True)
class Evidence:
    words: str = ""  # what was said if it need not be a phrase, as `Spelling.spoken` writes it
    guesses: tuple[Guess, ...] = ()
    clear: bool = False  # whether `words` can be relied on
    texts: tuple[Text, ...] = ()  # the likeliest first, each with other words
    speaking: float = -1.5  # log-odds that these are words at all, before the detector has its say
    trace: bytes = b""  # how it sounded, from an engine that can learn a voice
    second_opinion: "Callable[[], Evidence] | None" = None  # slower and better


class Decoder(Protocol):
    """Hears the utterances of one question, one at a time."""

    def follow(self, utterance: int, samples: Pcm) -> None:
        """The beginning of an utterance that goes on, for an engine that can start on it."""

    def hear(self, utterance: int, samples: Pcm) -> Evidence:
        """The same utterance comes again, longer, if the speaker had only paused."""


class Recogniser(Protocol):
    name: str
    language: str

    def can_hear(self, phrase: str) -> bool: ...

    def prepare(self, index: PhraseIndex) -> Decoder: ...
