"""How far a sentence from Vosk's grammar can be believed: it is held against the same sound, heard freely."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from grammars.phonetics import Sounds
from voice.hearing.engines.vosk.grammar import UNKNOWN

_COMMA = 0.12  # seconds between two words
_ALIKE = 0.3  # the distance, for each sound, up to which two hearings are of the same words
_MOST_SOUNDS = 14  # as in three or four words
_OVERLAP = 0.5  # of the shorter of two words, from which they are the same stretch of speech


class Word(NamedTuple):
    text: str
    start: float  # seconds into the utterance
    end: float


Words = Sequence[Word]


def text(words: Words) -> str:
    return " ".join(word.text for word in words)


def written(words: Words) -> str:
    """With a comma for each pause, since clauses tell "no, red" from "no red"."""
    ends = ["," if after.start - word.end >= _COMMA else "" for word, after in pairwise(words)]
    return " ".join(word.text + end for word, end in zip(words, [*ends, ""], strict=False))


def mismatch(words: Words, free: Words, sounds: Sounds) -> float:
    """For each sound, but a long sentence does not make up for one word that was hard to hear."""
    length = max(1, *(len(sounds.of(text(some))) for some in (words, free)))
    return sounds.distance(text(words), text(free)) / min(length, _MOST_SOUNDS)


def with_unknowns(words: Words, free: Words) -> list[Word]:
    """The free hearing says what an "unknown" was."""
    stretches = _stretches(words, free)
    return [word for bound, unbound in stretches for word in (unbound if UNKNOWN in text(bound) else bound)]


def with_strangers(words: Words, free: Words, offered: Container[str], sounds: Sounds) -> list[Word]:
    """Puts back the words that the grammar lacked and bent into its own, for they tell table talk."""
    merged: list[Word] = []
    for bound, unbound in _stretches(words, free):
        lacked = any(word.text not in offered for word in unbound)
        bent = len(bound) > len(unbound) or mismatch(bound, unbound, sounds) > _ALIKE
        merged += unbound if lacked and bent else bound
    return merged


def _stretches(words: Words, free: Words) -> Iterator[tuple[list[Word], list[Word]]]:
    """Both hearings, cut wherever both have the end of a word."""
    stretch: tuple[list[Word], list[Word]] = [], []
    for word, side in sorted(
        ((word, side) for side, some in enumerate((words, free)) for word in some),
        key=lambda one: one[0].start,
    ):
        if any(stretch) and not any(_overlap(word, other) for other in stretch[1 - side]):
            yield stretch
            stretch = [], []
        stretch[side].append(word)
    yield stretch


def _overlap(one: Word, other: Word) -> bool:
    shared = min(one.end, other.end) - max(one.start, other.start)
    return shared >= _OVERLAP * min(one.end - one.start, other.end - other.start)
