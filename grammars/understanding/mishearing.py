"""Takes an unknown word for the expected one that it sounds like: "Bäcka", "bwue", "wüffeln"."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from grammars.phonetics import sounds
from grammars.phrases import templates
from grammars.understanding.findings import Finder
from grammars.understanding.sentence import WordClasses, Words

_ALIKE = 0.6  # what `Sounds.distance` gives for one sound taken for a similar one
_CHILDISH = 0.2
_SURE = (
    0,
    0,
    _CHILDISH,
    _ALIKE,
    _ALIKE,
    _ALIKE,
    1.0,
    2 * _ALIKE,
    1.6,
)  # the distance to act on, by number of sounds


class Alike(NamedTuple):
    word: str
    sure: bool
    same: bool  # it sounds no different


def sounds_like(language: str, word: str, expected: Mapping[str, object]) -> Alike | None:
    """The expected word that is nearest, if it is near and none of another meaning is as near."""
    near = sorted((_distance(language, word, other), other) for other in expected)
    if not near:
        return None
    (distance, best), rules = near[0], sounds(language)
    sure = _SURE[min(len(rules.of(best)), len(_SURE) - 1)]
    rival = next((far for far, other in near if expected[other] != expected[best]), distance + 1)
    if distance > sure + _ALIKE or rival - distance < _ALIKE / 2:
        return None
    return Alike(best, distance <= sure, not distance)


def with_garbled_negations(words: Words, classes: WordClasses, finder: Finder) -> Words:
    """ "Licht rot" was more likely said with "nicht", and "neun, vier" with "nein"."""
    language, mended = classes.language, list(words)
    requested = {index for finding in finder.find(words).found for index in finding.covers}
    within = {classes.negations[0]: 1.0, templates(language, "no")[0]: _ALIKE}
    for index, word in enumerate(words[:-1]):
        is_unknown = not classes.of(word.text) and index not in requested
        for meant, most in within.items() if is_unknown and finder.names_a_thing(words, index + 1) else ():
            if _distance(language, word.spoken, meant) <= most:
                mended[index] = word._replace(text=meant)
    return mended


@lru_cache(maxsize=1 << 14)
def _distance(language: str, word: str, other: str) -> float:
    rules = sounds(language)
    if rules.of(word) in rules.as_children_say(other):
        return _CHILDISH if rules.of(word) != rules.of(other) else 0
    gap = abs(len(rules.of(word)) - len(rules.of(other)))
    return rules.distance(word, other) if gap <= 2 else gap
