"""A game that waits for the point die, and people who call it out. The live benchmarks use this too."""

import csv
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

import numpy as np
import soundfile

from grammars.spelling import spelling
from voice.messages.settings import FASTEST, Settings
from voice.sound.samples import HEARING_RATE, Pcm

POINT_DIE = ("play", "ladder", "--variant", "points", "--dice", "real", "--players", "dog,cat")
SHORT_PATH = Path(__file__).parents[1] / "boards" / "frozen" / "ladder-1.toml"
BRISK = Settings(rate=FASTEST, short=True, nudges=False, taught=("ladder",))  # more answers fit into a run

_FRAME = HEARING_RATE // 100


@dataclass(frozen=True)
class Call:
    text: str
    samples: Pcm

    @property
    def span(self) -> tuple[float, float]:
        """Its first and last sound: within 30 dB of the loudest, or 20 dB where the recording is noisy."""
        whole = self.samples[: len(self.samples) // _FRAME * _FRAME]
        power = np.square(whole.reshape(-1, _FRAME) / 32768).mean(axis=1)
        least = np.clip(10 * np.quantile(power, 0.05), power.max() / 1000, power.max() / 100)
        sounding = np.flatnonzero(power > least)
        return sounding[0] / 100, (sounding[-1] + 1) / 100


def numbers(language: str) -> list[str]:
    return [spelling(language).number(value) for value in range(1, 7)]


def by_people(folder: Path, language: str, role: str = "command") -> list[Call]:
    """Calls of the point die, or other talk. Each speaker has a turn before any has a second."""
    speakers: dict[str, list[Call]] = {}
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        for row in csv.DictReader(manifest, delimiter="\t"):
            suits = role != "command" or row["text"] in numbers(language)
            if suits and (row["lang"], row["role"]) == (language, role):
                samples = soundfile.read(folder / row["path"], dtype="int16")[0]
                speakers.setdefault(row["speaker"], []).append(Call(row["text"], samples))
    # So that the speakers do not all begin with the same word.
    turns = [own[index % len(own) :] + own[: index % len(own)] for index, own in enumerate(speakers.values())]
    return [call for row in zip_longest(*turns) for call in row if call]
