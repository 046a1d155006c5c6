"""The speech to train on: people's recordings, and synthetic voices."""

import pickle
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks import people
from grammars import languages
from training import texts
from training.voices import voices
from voice.sound.samples import HEARING_RATE, RATE, Mono, resample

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
        made = [*_recorded(), *(take for language in languages() for take in _synthetic(language, folder))]
        (part := kept.with_suffix(".part")).write_bytes(pickle.dumps(made))
        part.rename(kept)
    every: list[Take] = pickle.loads(kept.read_bytes())
    return [take for take in every if len(take.samples) <= _LONGEST * HEARING_RATE]


def _recorded() -> Iterator[Take]:
    measured = {clip.speaker for lang in languages() for clip in people.clips(lang) if not clip.may_train}
    for clip in people.training_clips():
        if clip.speaker not in measured:
            said = texts.written(clip.text, clip.language)
            yield Take(clip.source, clip.language, said, _cut_close(clip.samples()), clip.speaker)
    for speaker, take, digit in product(sorted({*people.repeaters()} - measured), range(5), range(10)):
        clip = people.repeats(speaker, take, digit)
        yield Take("heidelberg", "de", texts.written(clip.text, "de"), _cut_close(clip.samples()), speaker)


def _cut_close(samples: Mono) -> Mono:
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    power = frames.var(axis=1) + 1e-12
    least = min(max(power.max() / 3000, 5 * np.percentile(power, 10)), power.max() / 100)
    loud = np.flatnonzero(np.convolve(power > least, np.ones(3), "same") >= 2)
    return samples[max(0, loud[0] - 5) * _FRAME : (loud[-1] + 6) * _FRAME] if len(loud) else samples


def _synthetic(language: str, folder: Path) -> Iterator[Take]:
    chance = np.random.default_rng(1)
    kinds = {
        "answers": texts.answers(language) * _TAKES_OF_AN_ANSWER,
        "words": texts.words(language),
        "sentences": texts.sentences(language),
    }
    with voices(language, folder, chance) as speakers:
        for (kind, listed), (speaker, voice) in product(kinds.items(), speakers.items()):
            for text in listed:
                if len(text.split()) >= voice.fewest_words and chance.random() < voice.share:
                    tuned = text if " " in text else text[:-1] + chance.choice(list("..!?"))
                    cut = _cut_close(resample(voice.say(tuned), RATE, HEARING_RATE))
                    yield Take(kind, language, text, cut, speaker)
