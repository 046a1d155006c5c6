"""Whisper base hears every utterance. In doubt Whisper small, where it is installed, hears it again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from voice.hearing import traces
from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.recogniser import Evidence, Guess, Text
from voice.hearing.tuning import USUAL, Weights
from voice.hearing.whisper.acoustics import formant_shift, loud_rows, noisiness, without_lead
from voice.hearing.whisper.clipping import unclipped
from voice.hearing.whisper.network import Floats, Memory, rows_of_speech
from voice.hearing.whisper.opinion import Model, Opinion, Spelled
from voice.hearing.whisper.scores import scores, speaking_features
from voice.hearing.whisper.spectrogram import spectrogram
from voice.hearing.whisper.tokens import letters
from voice.sound.samples import HEARING_RATE, Pcm

_CLEAR = -3.0  # the log-probability from which the free text can be relied on
_BEFORE_LOUD, _AFTER_LOUD = 5, 3  # rows of a trace, for the consonants


class Whisper:
    name = "whisper"

    def __init__(
        self, folder: Path, language: str, second: Path | None = None, weights: Weights = USUAL.weights
    ) -> None:
        self.language, self.weights = language, weights
        self.first, self.second = _load(folder, second)

    def can_hear(self, phrase: str) -> bool:
        text = letters(phrase)
        return bool(text) and all(letter in self.first.tokens.spelling for letter in text)

    def prepare(self, index: PhraseIndex) -> "_Decoder":
        for model in filter(None, (self.first, self.second)):
            model.habits(self.language)  # made now, while the host greets, and not as the program starts
        return _Decoder(self, index)


@lru_cache(maxsize=1)  # all languages share them
def _load(folder: Path, second: Path | None) -> tuple[Model, Model | None]:
    first = Model(folder)
    return first, Model(second, first.tokens) if second else None


def prepared(samples: Pcm) -> tuple[Floats, float]:
    """The spectrogram, and how noisy it is."""
    mono = without_lead(unclipped((samples / 32768).astype(np.float32)))
    return spectrogram(mono, formant_shift(mono)), noisiness(mono)


class _Decoder:
    def __init__(self, whisper: Whisper, index: PhraseIndex) -> None:
        self._whisper, self._index = whisper, index
        self._spelled = Spelled(whisper.first.tokens, index)

    def follow(self, utterance: int, samples: Pcm) -> None:
        """Whisper needs the whole utterance."""

    def hear(self, utterance: int, samples: Pcm) -> Evidence:
        first, second = self._whisper.first, self._whisper.second
        (mel, noise), seconds = prepared(samples), len(samples) / HEARING_RATE
        sound = first.network.encode(mel)
        opinion, trace = first.opinion(sound, self._spelled, seconds), _trace(sound, mel)
        evidence = self._evidence([opinion], noise, trace)

        def again() -> Evidence:
            assert second
            other = second.opinion(second.network.encode(mel), self._spelled, seconds)
            return self._evidence([opinion, other], noise, trace)

        return replace(evidence, second_opinion=again) if second and evidence.words else evidence

    def _evidence(self, opinions: Sequence[Opinion], noise: float, trace: bytes) -> Evidence:
        if not all(opinion.free for opinion in opinions):
            return Evidence()
        weighed = scores(opinions, self._index, noise, self._whisper.weights)
        best = max((opinion.free[0] for opinion in opinions), key=lambda reading: reading.log_prob)
        guesses = tuple(Guess(*pair) for pair in weighed.items())
        speaking = float(np.dot(self._whisper.weights.speaking, speaking_features(opinions[0])))
        return Evidence(best.words, guesses, best.log_prob > _CLEAR, _texts(opinions), speaking, trace)


def _texts(opinions: Sequence[Opinion]) -> tuple[Text, ...]:
    """Texts that differ only in case or punctuation count as one. Opinions are averaged."""
    texts: dict[str, Text] = {}
    for reading in (reading for opinion in opinions for reading in opinion.free):
        same = texts.get(reading.words, Text(reading.words, -np.inf, reading.tokens, reading.written))
        log_prob = np.logaddexp(same.log_prob, reading.log_prob - np.log(len(opinions)))
        texts[reading.words] = replace(same, log_prob=float(log_prob))
    return tuple(sorted(texts.values(), key=lambda text: -text.log_prob))


def _trace(sound: Memory, mel: Floats) -> bytes:
    """Nothing for speech that is too long to be one answer."""
    first, last = loud_rows(mel)
    rows = rows_of_speech(sound, first - _BEFORE_LOUD - traces.MARGIN, last + 1 + _AFTER_LOUD + traces.MARGIN)
    return traces.packed(rows) if len(rows) <= traces.LONGEST_ROWS else b""
