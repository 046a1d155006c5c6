"""Recordings of people, as the manifest of their folder describes them."""

import csv
import os
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import soundfile

from grammars import languages
from grammars.spelling import spelling
from voice.sound.samples import Mono

_ARTICLES = ("der ", "die ", "das ")
_TRAINED = ("commons-jeuwre", "gcompris-art4apps", "hd-04", "hd-06", "hd-07")


@dataclass(frozen=True)
class Clip:
    path: Path
    language: str
    role: str  # command, other, noise or mention
    text: str
    speaker: str
    source: str
    child: bool

    @property
    def held_out(self) -> bool:
        """Half of the speakers, by a checksum of their name. No weight or threshold is set on them."""
        return zlib.crc32(self.speaker.encode()) % 2 == 1

    @property
    def may_train(self) -> bool:
        """Of the other half: children, those who gave many words, and most of a crowd. The rest calibrate."""
        of_the_crowd = self.source == "speech_commands" and zlib.crc32(self.speaker.encode()) % 5 >= 2
        return not self.held_out and (self.child or self.speaker in _TRAINED or of_the_crowd)

    @property
    def seed(self) -> int:
        return zlib.crc32(f"{self.source}/{self.path.name}".encode())

    def samples(self) -> Mono:
        samples: Mono = soundfile.read(self.path, dtype="float32")[0]
        return samples


def folder() -> Path:
    return Path(os.environ.get("SPIELKISTE_SPEECH", Path(__file__).parents[2] / "shared" / "speech"))


def rooms_folder() -> Path:
    return Path(os.environ.get("SPIELKISTE_ROOMS", folder().parent / "rooms"))


def word_list(language: str) -> Path:
    return folder() / f"words-{language}.txt"


@cache
def clips(language: str) -> list[Clip]:
    """Noises belong to every language."""
    with (folder() / "manifest.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [
        Clip(
            folder() / r["path"],
            language,
            r["role"],
            r["text"],
            r["speaker"],
            r["source"],
            r["child"] == "yes",
        )
        for r in rows
        if r["lang"] == language or r["role"] == "noise"
    ]


@cache
def training_clips() -> list[Clip]:
    """Many are by speakers of `clips`, and only those that `may_train` are trained on."""
    with (folder() / "training" / "manifest.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    listed = {language: word_list(language).read_text("utf-8").splitlines() for language in languages()}
    return [
        Clip(
            folder() / "training" / r["path"],
            r["lang"],
            "command" if r["text"] in listed[r["lang"]] else "other",
            r["text"],
            r["speaker"],
            r["path"].partition("/")[0],
            r["child"] == "yes",
        )
        for r in rows
    ]


def repeats(speaker: str, take: int, digit: int) -> Clip:
    """One of five takes of a German digit."""
    path = folder() / "repeats" / f"speaker{speaker[-2:]}-take{take}-digit{digit}.flac"
    return Clip(
        path,
        "de",
        "command" if 1 <= digit <= 6 else "other",
        spelling("de").number(digit),
        speaker,
        "repeats",
        False,
    )


def repeaters() -> list[str]:
    return sorted({clip.speaker for clip in clips("de") if clip.source == "heidelberg"})


def bare(text: str) -> str:
    """An article before a German noun makes no difference."""
    return text.partition(" ")[2] if text.startswith(_ARTICLES) else text
