"""The speech to train on: people's recordings, and synthetic voices."""

import csv
import pickle
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import soundfile

from benchmarks import people
from grammars import languages
from models import store
from training import texts
from voice.sound.samples import HEARING_RATE, RATE, Mono, resample
from voice.speech.pico import PicoVoice
from voice.speech.players import SyntheticPlayers

Chance = np.random.Generator

_FRAME = HEARING_RATE // 100
_LONGEST = 5.0  # seconds
_TAKES_OF_AN_ANSWER = 8


class Take(NamedTuple):
    source: str  # a collection of recordings, or a kind of synthetic text
    language: str
    text: str
    samples: Mono  # cut close to the speech
    speaker: str


def takes(folder: Path) -> list[Take]:
    """Made once, and kept in the folder."""
    if not (kept := folder / "speech.pickle").exists():
        made = [*_recorded(), *(take for language in languages() for take in _synthetic(language))]
        (part := kept.with_suffix(".part")).write_bytes(pickle.dumps(made))
        part.rename(kept)
    every: list[Take] = pickle.loads(kept.read_bytes())
    return [take for take in every if len(take.samples) <= _LONGEST * HEARING_RATE]


def _recorded() -> Iterator[Take]:
    measured = {clip.speaker for lang in languages() for clip in people.clips(lang) if not clip.may_train}
    folder = people.folder() / "training"
    with (folder / "manifest.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if row["speaker"] not in measured:
                samples, rate = soundfile.read(folder / row["path"], dtype="float32")
                said = texts.written(row["text"], row["lang"])
                cut = _cut_close(resample(samples, rate, HEARING_RATE))
                yield Take(row["path"].partition("/")[0], row["lang"], said, cut, row["speaker"])
    for speaker, take, digit in product(sorted({*people.repeaters()} - measured), range(5), range(10)):
        clip = people.repeats(speaker, take, digit)
        yield Take("heidelberg", "de", texts.written(clip.text, "de"), _cut_close(clip.samples()), speaker)


def _cut_close(samples: Mono) -> Mono:
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    power = frames.var(axis=1) + 1e-12
    least = min(max(power.max() / 3000, 5 * np.percentile(power, 10)), power.max() / 100)
    loud = np.flatnonzero(np.convolve(power > least, np.ones(3), "same") >= 2)
    return samples[max(0, loud[0] - 5) * _FRAME : (loud[-1] + 6) * _FRAME] if len(loud) else samples


def _synthetic(language: str) -> Iterator[Take]:
    chance, pico = np.random.default_rng(1), PicoVoice()
    with SyntheticPlayers() as players:

        def by_pico(text: str) -> Mono:
            rate, pitch = chance.uniform(115, 215), np.exp(chance.uniform(-0.6, 0.5))
            return pico.render(text, language, rate, int(chance.integers(2)), float(pitch))

        def by_espeak(text: str) -> Mono:
            return players.voice(
                text, language, int(chance.integers(8)), int(chance.integers(120, 200)), True
            )

        voices: dict[str, tuple[Callable[[str], Mono], float]] = {  # with the share of the texts it says
            "pico": (by_pico, 1.0),
            "espeak": (by_espeak, 0.25),
            "piper": (lambda text: _by_piper(text, language, chance), 0.16),
        }
        kinds = {
            "answers": texts.answers(language) * _TAKES_OF_AN_ANSWER,
            "words": texts.words(language),
            "sentences": texts.sentences(language),
        }
        for kind, listed in kinds.items():
            for speaker, (voice, share) in voices.items():
                for text in (text for text in listed if chance.random() < share):
                    said = (
                        text[:-1] + chance.choice(list("..!?")) if " " not in text else text
                    )  # another tune
                    cut = _cut_close(resample(voice(said), RATE, HEARING_RATE))
                    yield Take(kind, language, text, cut, speaker)
    pico.close()


@cache
def _piper() -> Any:
    from piper import PiperVoice

    return PiperVoice.load(next(store.fetch("piper-en").glob("*.onnx")))


def _by_piper(text: str, language: str, chance: Chance) -> Mono:
    """Given German phonemes, the English voice speaks German with an accent."""
    from piper import SynthesisConfig

    voice = _piper()
    voice.config = replace(voice.config, espeak_voice={"en": "en-us"}.get(language, language))
    parts = voice.synthesize(text, SynthesisConfig(length_scale=chance.uniform(0.85, 1.25)))
    return resample(np.concatenate([part.audio_float_array for part in parts]), voice.config.sample_rate)
