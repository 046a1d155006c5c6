"""What Vosk is offered at a question: its phrases, the words around an answer, and everyday words.

Vosk keeps only how often a word follows another, so it joins these pieces into sentences of its own.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from grammars import folder_data
from grammars.phonetics import sounds
from grammars.phrases import intents, spelled_out
from grammars.spelling import spelling
from grammars.understanding.sentence import word_classes
from voice.hearing.engines.vosk.words import ModelWords, Parts
from voice.hearing.phrase_index import PhraseIndex

UNKNOWN = "[unk]"
_MOST_REPEATS = 8
_DOTS, _NUMBERS = 6, 12
_WILDCARD = re.compile(r"\{\w+\}|@\S+|[~^$]")


class Grammar(NamedTuple):
    lines: list[str]
    words: frozenset[str]
    compounds: dict[Parts, str]


def grammar(index: PhraseIndex, words: ModelWords) -> Grammar:
    language = index.language
    phrases, answers = ([one.text for one in some] for some in (index.phrases, index.answers))
    # Vosk counts how often a phrase is listed. Else the many standing requests drown the answers.
    repeats = min(_MOST_REPEATS, len(phrases) // max(1, len(answers)) - 1)
    meanings = {answer.meaning for answer in index.answers}
    asked = meanings | {meaning.partition(" ")[0] for meaning in meanings}
    cues = (
        piece
        for name, pieces in _cues(language).items()
        if name in asked or name.partition(" ")[0] not in intents(language)  # pointing is no intent
        for piece in pieces
    )
    dots = [spelling(language).number(n + 1) for n in range(_DOTS)]
    counting = [" ".join(dots[:n]) for n in range(2, _DOTS + 1) if dots[n - 1] in answers]
    texts = [*phrases, *(answers + counting) * repeats, *counting, *dict.fromkeys(cues), *_around(language)]
    spelled = {text: words.spelled(text) for text in dict.fromkeys(texts)}
    used = dict.fromkeys(word for text in spelled if spelled[text] for word in text.split())
    return Grammar(
        [*filter(None, map(spelled.get, texts)), UNKNOWN],
        frozenset(used),
        {words.parts(word): word for word in reversed(used) if len(words.parts(word)) > 1},
    )


def all_pieces(language: str) -> Iterator[str]:
    """Whatever a grammar may hold beside a question's phrases."""
    yield from _around(language)
    for pieces in _cues(language).values():
        yield from pieces


@cache
def _around(language: str) -> tuple[str, ...]:
    rules, language_sounds = spelling(language), sounds(language)
    numbers = map(rules.number, range(_NUMBERS + 1))
    negations = word_classes(language).negations
    frames = map(rules.spoken, spelled_out(language, language_sounds.frames))
    return tuple(dict.fromkeys([*language_sounds.decoys, *negations, *rules.fillers, *numbers, *frames]))


@cache
def _cues(language: str) -> dict[str, tuple[str, ...]]:
    """The stretches of plain words in each request's loose patterns."""

    def pieces(patterns: list[str]) -> Iterator[str]:
        for pattern in spelled_out(language, patterns):
            yield from filter(None, map(spelling(language).spoken, _WILDCARD.split(pattern)))

    return {name: tuple(pieces(cues)) for name, cues in folder_data(language, "cues")["cues"].items()}
