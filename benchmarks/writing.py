"""Free writing, with no list: word errors of our Whisper and of stock Whisper base."""

from collections.abc import Iterator, Sequence

import numpy as np

from benchmarks import people, rooms
from benchmarks.figures import table
from benchmarks.peers import transcribe
from benchmarks.run import Run
from grammars.spelling import spelling
from voice.hearing.engines import open_recogniser
from voice.hearing.phrase_index import PhraseIndex
from voice.sound.samples import Mono, pcm

# Whole collections that training never saw, and children of one that it did.
_SOURCES = {"de": ("gcompris", "emodb", "thorsten"), "en": ("fsdd", "pocketsphinx", "speechocean762")}


def word_errors(said: Sequence[str], written: Sequence[str]) -> int:
    costs = np.arange(len(written) + 1)
    for word in said:
        before, costs = costs, costs + 1
        for n, other in enumerate(written):
            costs[n + 1] = min(before[n] + (word != other), before[n + 1] + 1, costs[n] + 1)
    return int(costs[-1])


def error_rates(language: str, spoken: Sequence[tuple[str, Mono]]) -> list[str]:
    """Ours, and stock Whisper's."""
    decoder = open_recogniser("whisper", language).prepare(PhraseIndex(language, ()))

    def ours(sound: Mono, language: str) -> str:
        return next((text.written for text in decoder.hear(0, pcm(sound), 1).texts), "")

    def words(text: str) -> list[str]:
        return spelling(language).spoken(text).split()

    count = sum(len(words(text)) for text, _ in spoken)
    errors = (
        sum(word_errors(words(text), words(write(sound, language))) for text, sound in spoken)
        for write in (ours, transcribe)
    )
    return [f"{wrong / count:.1%} ({wrong}/{count})" for wrong in errors]


def report(run: Run) -> Iterator[str]:
    rows = []
    for language in run.languages:
        for source in _SOURCES[language]:
            clips = [clip for clip in people.clips(language) if clip.source == source and not clip.may_train]
            spoken = [(clip.text, rooms.padded(clip.samples(), 0.2, 0.15)) for clip in clips[:: run.every]]
            rows.append([language, source, len(spoken), *error_rates(language, spoken)])
    yield table("Word errors in free writing", ("language", "collection", "clips", "ours", "stock"), rows)
