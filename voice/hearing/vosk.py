"""Vosk with a run-time grammar.

A grammar is only a hint to Vosk: it returns the nearest words, in any order, and is sure of them. So its
confidence is never read. A phrase counts if it is the whole result although everyday words and "unknown" were
on offer too, if its words fill the speech, and if it was said at a pace at which people talk.
"""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from grammars.spelling import spelling
from models import vosk_folder
from models.errors import damaged
from voice.hearing.menu import Menu
from voice.hearing.recogniser import Evidence, Guess
from voice.hearing.sounds import sounds
from voice.quiet import library_errors_silenced
from voice.sound.samples import HEARING_RATE, Pcm

_UNKNOWN = "[unk]"
_ALTERNATIVES = 6
_SURE = 3.0  # the score of a best result against which nothing speaks
_DOUBT = 4.0  # what each sign against it costs
_FASTEST, _SLOWEST = 0.035, 0.45  # seconds a sound
_LEAST_COVERED = 0.7  # of the loud part of the utterance
_FREE_DISTANCE = 0.5  # for each sound of a costly phrase
_FRAME = HEARING_RATE // 100

Result = dict[str, Any]


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path, language: str) -> None:
        self.language = language
        self.model = _load(vosk_folder.loadable(folder))
        self._known: dict[str, bool] = {}
        rules = spelling(language)
        numbers = map(rules.number, range(13))
        decoys = dict.fromkeys([*sounds(language).decoys, *rules.negations, *rules.fillers, *numbers])
        self._decoys = [*filter(self.can_hear, decoys), _UNKNOWN]

    def can_hear(self, phrase: str) -> bool:
        words = phrase.split()
        for word in words:
            if word not in self._known:
                self._known[word] = self.model.vosk_model_find_word(word) >= 0
        return bool(words) and all(self._known[word] for word in words)

    def prepare(self, menu: Menu) -> "_Decoder":
        phrases = [phrase.text for phrase in menu.phrases if self.can_hear(phrase.text)]
        # Vosk counts how often a phrase is listed. Else the many standing requests drown the answers.
        answers = [phrase.text for phrase in menu.answers if self.can_hear(phrase.text)]
        repeats = min(8, len(phrases) // max(1, len(answers)) - 1)
        return _Decoder(self.model, menu, [*phrases, *answers * repeats, *self._decoys])


@lru_cache(maxsize=1)
def _load(folder: str) -> vosk.Model:
    vosk.SetLogLevel(-2)
    try:
        with library_errors_silenced():
            return vosk.Model(folder)
    except Exception:  # Vosk raises nothing more specific
        raise damaged(Path(folder)) from None


class _Decoder:
    def __init__(self, model: vosk.Model, menu: Menu, grammar: list[str]) -> None:
        self._model, self._menu = model, menu
        self._sounds = sounds(menu.language)
        self._kaldi = vosk.KaldiRecognizer(model, HEARING_RATE, json.dumps(grammar, ensure_ascii=False))
        self._kaldi.SetWords(True)
        self._kaldi.SetMaxAlternatives(_ALTERNATIVES)
        self._utterance, self._fed = 0, 0
        self._earlier: list[Result] = []  # words of this utterance before a pause at which Vosk drew a line
        self._clock = 0  # Vosk's times count all samples that it was ever fed

    def follow(self, utterance: int, samples: Pcm) -> None:
        if self._fed and utterance != self._utterance:
            self._finish()
        self._utterance = utterance
        if self._kaldi.AcceptWaveform(samples[self._fed :].tobytes()):
            self._earlier += _alternatives(self._kaldi.Result())[0].get("result", [])
        self._fed = len(samples)

    def hear(self, utterance: int, samples: Pcm) -> Evidence:
        self.follow(utterance, samples)
        origin = self._clock / HEARING_RATE
        results = self._finish()
        best = results[0]
        doubts = self._doubts(best["result"], samples, origin)
        guesses = [
            Guess(phrase, _SURE - _DOUBT * doubts - (best["confidence"] - result["confidence"]))
            for result in results
            if _UNKNOWN not in _text(result) and (phrase := self._menu.find(_text(result)))
        ]
        whole = _UNKNOWN not in _text(best) and self._menu.find(_text(best))
        if not whole or (whole.costly and not self._is_confirmed(_text(best), samples)):
            guesses = [Guess(guess.phrase, guess.score - _DOUBT) for guess in guesses]
        return Evidence(_text(best).replace(_UNKNOWN, "unknown"), tuple(guesses))

    def _finish(self) -> list[Result]:
        results = _alternatives(self._kaldi.FinalResult())
        earlier, self._earlier = self._earlier, []
        self._clock, self._fed = self._clock + self._fed, 0
        return [
            {"confidence": 0.0, **result, "result": earlier + result.get("result", [])} for result in results
        ]

    def _doubts(self, words: list[Result], samples: Pcm, origin: float) -> int:
        power = np.square(samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME) / 32768).mean(axis=1)
        loud = power > max(power.max() / 30, 4 * np.percentile(power, 10))
        covered, doubts = np.zeros(len(loud), bool), 0
        for word in words:
            covered[
                max(0, round((word["start"] - origin) * 100) - 5) : round((word["end"] - origin) * 100) + 5
            ] = True
        length = len(self._sounds.of(" ".join(word["word"] for word in words)))
        pace = sum(word["end"] - word["start"] for word in words) / max(1, length)
        doubts += not _FASTEST <= pace <= _SLOWEST
        return doubts + bool((loud & covered).sum() < _LEAST_COVERED * loud.sum())

    def _is_confirmed(self, text: str, samples: Pcm) -> bool:
        """Heard again with no grammar, it must sound much the same."""
        free = vosk.KaldiRecognizer(self._model, HEARING_RATE)
        ended = free.AcceptWaveform(samples.tobytes())
        words = json.loads(free.Result() if ended else free.FinalResult())["text"]
        return self._sounds.distance(words, text) <= _FREE_DISTANCE * len(self._sounds.of(text))


def _alternatives(result: str) -> list[Result]:
    alternatives: list[Result] = json.loads(result).get("alternatives") or [{}]
    return alternatives


def _text(result: Result) -> str:
    return " ".join(word["word"] for word in result["result"])
