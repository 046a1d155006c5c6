"""Vosk with a run-time grammar.

A grammar is only a hint to Vosk: it returns the nearest words, in any order, and is sure of them. So its
confidence is never read. A phrase counts if it is the whole result although everyday words and "unknown" were
on offer too, if its words fill the speech, and if it was said at a pace at which people talk. Any other
sentence counts as far as it sounds like what Vosk hears with no grammar. A word that only this second
hearing has plays nothing, so a name is always asked back.
"""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from math import exp
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import vosk
from numpy.typing import NDArray

from grammars.phonetics import sounds
from grammars.understanding.sentence import word_classes
from models import vosk_folder
from models.errors import damaged
from voice.hearing.engines.interface import Evidence, Text
from voice.hearing.engines.vosk.grammar import UNKNOWN, Grammar, grammar
from voice.hearing.engines.vosk.sentence import (
    Word,
    Words,
    mismatch,
    text,
    with_strangers,
    with_unknowns,
    written,
)
from voice.hearing.engines.vosk.words import ModelWords
from voice.hearing.phrase_index import PhraseIndex
from voice.messages.listening import Phrase, Role
from voice.sound.samples import HEARING_RATE, Pcm
from voice.system.libraries import library_errors_silenced

_ALTERNATIVES = 6
_PROBABILITY = (0.97, 0.55, 0.1, 0.02)  # of the best result, by the number of signs against it
_FASTEST, _SLOWEST = 0.035, 0.45  # seconds a sound
_LEAST_COVERED = 0.7  # of the loud part of the utterance
_HARMLESS_STRAY, _DOUBTED_STRAY = 0.15, 0.35  # likewise
_FREE_DISTANCE = 0.5  # for each sound of a costly phrase
_BY_MISMATCH = (0, 0.22, 0.3, 0.5), (0.97, 0.7, 0.4, 0.1)  # a sentence's probability, from its two hearings
_HARMLESS_MISMATCH = 0.04  # that words from outside the grammar may bring in
_LEAST_VOICE = 0.4  # Vosk writes a word for any bark
_FRAME = HEARING_RATE // 100

Frames = NDArray[np.bool_]


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path, language: str) -> None:
        self.language = language
        self.model = model = _load(vosk_folder.loadable(folder))
        self._words = ModelWords(language, lambda word: model.vosk_model_find_word(word) >= 0)

    def can_hear(self, phrase: str) -> bool:
        return bool(self._words.spelled(phrase))

    def prepare(self, index: PhraseIndex) -> "_Decoder":
        return _Decoder(self.model, index, grammar(index, self._words))


@lru_cache(maxsize=1)
def _load(folder: str) -> vosk.Model:
    vosk.SetLogLevel(-2)
    try:
        with library_errors_silenced():
            return vosk.Model(folder)
    except Exception:  # Vosk raises nothing more specific
        raise damaged(Path(folder)) from None


class _Result(NamedTuple):
    words: Words
    behind: float  # the best result


class _Decoder:
    def __init__(self, model: vosk.Model, index: PhraseIndex, offered: Grammar) -> None:
        self._model, self._index, self._grammar = model, index, offered
        self._sounds = sounds(index.language)
        self._by_sound = {self._sounds.of(phrase.text): phrase for phrase in reversed(index.phrases)}
        self._kaldi = vosk.KaldiRecognizer(model, HEARING_RATE, json.dumps(offered.lines, ensure_ascii=False))
        self._kaldi.SetWords(True)
        self._kaldi.SetMaxAlternatives(_ALTERNATIVES)
        self._utterance, self._fed = 0, 0
        self._earlier: list[Word] = []  # words of this utterance before a pause at which Vosk drew a line
        self._clock = 0  # Vosk's times count all samples that it was ever fed

    def follow(self, utterance: int, samples: Pcm) -> None:
        if self._fed and utterance != self._utterance:
            self._finish()
        self._utterance = utterance
        if self._kaldi.AcceptWaveform(samples[self._fed :].tobytes()):
            self._earlier += self._results(self._kaldi.Result())[0].words
        self._fed = len(samples)

    def hear(self, utterance: int, samples: Pcm, voice: float) -> Evidence:
        self.follow(utterance, samples)
        results = self._finish()
        loud, words = _loud_frames(samples), results[0].words
        free = cache(lambda: self._heard_freely(samples))
        doubts = 0
        if not self._find(words):
            words, doubts = self._without_stray(words, loud)
        doubts += not self._fits(words, loud)
        best = self._find(words)
        if not words or voice < _LEAST_VOICE:
            return Evidence(no_speech=1.0)
        if best:
            doubts += best.costly and not self._is_confirmed(best.text, free())
        if best and (not doubts or self._find(results[0].words)):
            return Evidence(self._with_rivals(best.text, _PROBABILITY[doubts], results))
        return Evidence(self._with_rivals(*self._sentence(results[0].words, free(), loud), results))

    def _with_rivals(self, best: str, probability: float, results: list[_Result]) -> tuple[Text, ...]:
        """Shares the probability with the runners-up that hold other answers."""
        odds = {self._answers(results[0].words): (best, 1.0)}
        for words, behind in results[1:]:
            if answers := self._answers(words):
                phrase = self._find(words)
                odds.setdefault(answers, (phrase.text if phrase else _plain(written(words)), exp(-behind)))
        total = sum(weight for _, weight in odds.values())
        return tuple(Text(said, probability * weight / total) for said, weight in odds.values())

    def _sentence(self, words: Words, free: Words, loud: Frames) -> Text:
        bound = with_unknowns(words, free)
        said = with_strangers(bound, free, self._grammar.words, self._sounds)
        if UNKNOWN in text(said):  # or it would be taken for a name
            return Text(_plain(written(said)), 0.0)
        doubted = not self._fits(bound, loud) or mismatch(bound, said, self._sounds) > _HARMLESS_MISMATCH
        probability = float(np.interp(mismatch(bound, free, self._sounds), *_BY_MISMATCH))
        return Text(written(said), min(probability, _PROBABILITY[doubted]))

    def _answers(self, words: Words) -> frozenset[str]:
        phrases = filter(None, (self._find(words), *(self._index.find(word.text) for word in words)))
        return frozenset(phrase.meaning for phrase in phrases if phrase.role is Role.ANSWER)

    def _find(self, words: Words) -> Phrase | None:
        """Of two words that sound the same, Vosk may write either: "for" is "four"."""
        said = text(words)
        if not said or UNKNOWN in said:
            return None
        return self._index.find(said) or self._by_sound.get(self._sounds.of(said))

    def _without_stray(self, words: Words, loud: Frames) -> tuple[Words, int]:
        """A breath or a drawl becomes a word at either end. The more it holds, the more it is doubted."""
        for stray, rest in ((words[-1:], words[:-1]), (words[:1], words[1:])):
            share = _share(stray, loud, slack=0)
            if share <= _DOUBTED_STRAY and self._find(rest) and not self._denies(stray):
                return rest, int(share > _HARMLESS_STRAY or bool(self._find(stray)))
        return words, 0

    def _denies(self, words: Words) -> bool:
        classes = word_classes(self._index.language)
        return any(classes.has(word, "negation") for word in classes.split(text(words)))

    def _finish(self) -> list[_Result]:
        results = self._results(self._kaldi.FinalResult())
        earlier, self._earlier = self._earlier, []
        self._clock, self._fed = self._clock + self._fed, 0
        return [one._replace(words=list(self._joined([*earlier, *one.words]))) for one in results]

    def _results(self, given: str) -> list[_Result]:
        ways = json.loads(given).get("alternatives") or [{"confidence": 0.0}]
        origin = self._clock / HEARING_RATE
        return [_Result(_timed(way, origin), ways[0]["confidence"] - way["confidence"]) for way in ways]

    def _joined(self, words: Words) -> Iterator[Word]:
        """The parts of a compound become that word again."""
        compounds = self._grammar.compounds
        while words:
            texts = tuple(word.text for word in words)
            length = next((n for n in range(len(words), 1, -1) if texts[:n] in compounds), 1)
            yield Word(compounds.get(texts[:length], texts[0]), words[0].start, words[length - 1].end)
            words = words[length:]

    def _fits(self, words: Words, loud: Frames) -> bool:
        """Whether they fill the speech, at a pace at which people talk."""
        pace = sum(word.end - word.start for word in words) / max(1, len(self._sounds.of(text(words))))
        return _FASTEST <= pace <= _SLOWEST and _share(words, loud) >= _LEAST_COVERED

    def _heard_freely(self, samples: Pcm) -> Words:
        free = vosk.KaldiRecognizer(self._model, HEARING_RATE)
        free.SetWords(True)
        ended = free.AcceptWaveform(samples.tobytes())
        return list(self._joined(_timed(json.loads(free.Result() if ended else free.FinalResult()))))

    def _is_confirmed(self, phrase: str, free: Words) -> bool:
        return self._sounds.distance(text(free), phrase) <= _FREE_DISTANCE * len(self._sounds.of(phrase))


def _timed(result: dict[str, Any], origin: float = 0.0) -> list[Word]:
    return [Word(one["word"], one["start"] - origin, one["end"] - origin) for one in result.get("result", ())]


def _plain(words: str) -> str:
    return words.replace(UNKNOWN, "unknown")


def _loud_frames(samples: Pcm) -> Frames:
    power = np.square(samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME) / 32768).mean(axis=1)
    return np.asarray(power > max(power.max() / 30, 4 * np.percentile(power, 10)))


def _share(words: Words, loud: Frames, slack: int = 5) -> float:
    """Of the loud frames, those that lie within `slack` frames of these words."""
    covered = np.zeros(len(loud), bool)
    for word in words:
        covered[max(0, round(word.start * 100) - slack) : round(word.end * 100) + slack] = True
    return float(covered[loud].mean()) if loud.any() else 1.0
