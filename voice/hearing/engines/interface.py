"""What every engine offers: the texts that an utterance may be. `decide` finds what follows from them."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from voice.hearing.phrase_index import PhraseIndex
from voice.sound.samples import Pcm


class Text(NamedTuple):
    written: str  # with punctuation, where the engine has it
    probability: float  # calibrated, at this question


@dataclass(frozen=True)
class Evidence:
    """The probabilities leave a rest, for words that the engine could not make out."""

    texts: tuple[Text, ...] = ()  # the likeliest first
    no_speech: float = 0.0  # the probability of a sound without words
    trace: bytes = b""  # how it sounded, from an engine that can learn a voice


class Decoder(Protocol):
    """Hears the utterances of one question, one at a time."""

    def follow(self, utterance: int, samples: Pcm) -> None:
        """The beginning of an utterance that goes on, for an engine that can start on it."""

    def hear(self, utterance: int, samples: Pcm, voice: float) -> Evidence:
        """The same utterance comes again, longer, if the speaker had only paused.

        `voice` is how like a voice the detector found it, from 0 to 1.
        """


class Recogniser(Protocol):
    name: str
    language: str

    def can_hear(self, phrase: str) -> bool: ...

    def prepare(self, index: PhraseIndex) -> Decoder: ...
