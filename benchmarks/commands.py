"""Whole commands among 30 that sound alike, in synthetic voices."""

import tomllib
from collections.abc import Iterator
from itertools import chain, product
from pathlib import Path

from benchmarks import rooms, untrained_voices
from benchmarks.figures import share, table
from benchmarks.run import Run
from benchmarks.words import SCORES, through_hear
from voice.sound.samples import Mono


def sentences(language: str) -> tuple[list[str], list[str]]:
    """Those that are listed, and those that are not."""
    texts = tomllib.loads(Path(__file__).with_name("commands.toml").read_text("utf-8"))[language]
    return texts["listed"], texts["unlisted"]


def spoken(language: str, held_out: bool) -> list[tuple[str, Mono]]:
    """Each half has its own voices. The sentences are the same."""
    texts = [text for text in chain(*sentences(language)) for _ in range(2)]
    sounds = map(rooms.padded, untrained_voices.spoken(texts, language, held_out))
    return list(zip(texts, sounds, strict=True))


def report(run: Run) -> Iterator[str]:
    rows = []
    for language, engine in product(run.languages, run.engines):
        listed, said = sentences(language)[0], spoken(language, run.held_out)[:: run.every]
        heard = through_hear(engine, language, listed, [sound for _, sound in said])
        pairs = [(text, phrase) for (text, _), (phrase, _) in zip(said, heard, strict=True)]
        right = share(phrase == text for text, phrase in pairs if text in listed)
        wrong = share(phrase not in (text, "") for text, phrase in pairs if text in listed)
        rows.append([language, engine, right, wrong, share(bool(b) for a, b in pairs if a not in listed)])
    yield table(f"Whole commands, synthetic speech, {run.half}", ("language", "engine", *SCORES), rows)
