"""Finds listed phrases and cues anywhere in a sentence.

A cue is a template like a phrase's. No recogniser is given it, so it may be loose.
Beside `{colour}` it knows `word*` for any ending, `@class` for any word of a class, `~` for a few other
words, and `^` and `$` for the ends of a clause. Fillers and articles may stand between any two words.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from grammars import folder_data
from grammars.phrases import intents, spelled_out, templates
from grammars.understanding.mentions import Mention
from grammars.understanding.sentence import WordClasses, Words, word_classes

_SLOT = re.compile(r"\{([a-z]+)")
_SYNTAX = re.compile(r"[()\[\]|]|<\w+>")
_LONGEST_GAP = 4
_SHORTEST_PREFIX = 3
_SKIPPED = ("filler", "particle", "article", "my")


class Match(NamedTuple):
    key: tuple[str, ...]  # the intent, and the ids of its nouns in alphabetical order
    covers: tuple[int, ...]
    cue: bool  # not a listed phrase


class _Node(NamedTuple):
    following: dict[str, "_Node"]
    ends: dict[tuple[str, ...], bool]  # whether only a cue ends here


def matches(language: str, words: Words, mentions: Sequence[Sequence[Mention]]) -> set[Match]:
    search = _Search(word_classes(language), words, mentions)
    return {match for start in range(len(words)) for match in search.walk(_tree(language), start, (), ())}


def is_known(language: str, word: str) -> bool:
    return word in _vocabulary(language)


def is_strange(classes: WordClasses, word: str) -> bool:
    """Whether it is of no class, and in no phrase or cue."""
    return not classes.of(word) and not is_known(classes.language, word)


def may_match(classes: WordClasses, word: str) -> bool:
    """Whether any phrase or cue can hold this word."""
    return bool(classes.of(word)) or not _vocabulary(classes.language).isdisjoint(_fitting(classes, word))


def _fitting(classes: WordClasses, word: str) -> Iterator[str]:
    """The symbols that the word matches."""
    yield word
    yield from (f"@{name}" for name in classes.of(word))
    yield from (f"{word[:length]}*" for length in range(_SHORTEST_PREFIX, len(word) + 1))


class _Search(NamedTuple):
    classes: WordClasses
    words: Words
    mentions: Sequence[Sequence[Mention]]

    def walk(self, node: _Node, at: int, covers: tuple[int, ...], ids: tuple[str, ...]) -> Iterator[Match]:
        for (intent, *fixed), cue in node.ends.items():
            yield Match((intent, *sorted([*fixed, *ids])), covers, cue)
        following, inside = node.following, self._inside(at, covers)
        if "$" in following and not inside:
            yield from self.walk(following["$"], at, covers, ids)
        if "~" in following:
            for skipped in range(_LONGEST_GAP + 1):
                yield from self.walk(following["~"], at + skipped, covers, ids)
        if not inside:
            return
        if "^" in following and self._opens_clause(at):
            yield from self.walk(following["^"], at, covers, ids)
        for symbol in _fitting(self.classes, self.words[at].text):
            if symbol in following:
                yield from self.walk(following[symbol], at + 1, (*covers, at), ids)
        for noun, end in self.mentions[at]:
            if slot := following.get(f"{{{noun.kind}}}"):
                yield from self.walk(slot, end, (*covers, *range(at, end)), (*ids, noun.id))
        if covers and self.classes.has(self.words[at], *_SKIPPED):
            yield from self.walk(_Node(following, {}), at + 1, covers, ids)

    def _inside(self, at: int, covers: tuple[int, ...]) -> bool:
        return at < len(self.words) and (not covers or self.words[at].clause == self.words[covers[0]].clause)

    def _opens_clause(self, at: int) -> bool:
        before = (word for word in self.words[:at] if word.clause == self.words[at].clause)
        return all(self.classes.has(word, "filler", "opener", "new_clause", "person") for word in before)


@cache
def _tree(language: str) -> _Node:
    root, classes, symbols = _Node({}, {}), word_classes(language), _symbols_of_pieces(language)
    for name, cues in folder_data(language, "cues")["cues"].items():
        key = tuple(name.split())
        for pattern in spelled_out(language, cues):
            _add(root, [symbol for piece in pattern.split() for symbol in symbols[piece]], key, cue=True)
    for intent in intents(language):
        for template in templates(language, intent):
            whole = [symbol for piece in template.split() for symbol in symbols[piece]]
            bare = [symbol for symbol in whole if "article" not in classes.of(symbol)]
            _add(root, bare or whole, (intent,), cue=False)
    return root


@cache
def _symbols_of_pieces(language: str) -> dict[str, list[str]]:
    """Of every word in a phrase or a cue. That is quick, since no template is spelled out."""
    tables = (
        folder_data(language, "cues")["cues"],
        intents(language),
        folder_data(language, "phrases")["rules"],
    )
    text = " ".join(template for table in tables for some in table.values() for template in some)
    return {piece: _symbols(word_classes(language), piece) for piece in set(_SYNTAX.sub(" ", text).split())}


@cache
def _vocabulary(language: str) -> frozenset[str]:
    return frozenset(symbol for symbols in _symbols_of_pieces(language).values() for symbol in symbols)


def _symbols(classes: WordClasses, piece: str) -> list[str]:
    """What a piece of a template must match."""
    if slot := _SLOT.match(piece):
        return [f"{{{slot[1]}}}"]
    if piece[0] in "@~^$":
        return [piece]
    plain = classes.plain(piece)
    return [f"{plain[0]}*"] if piece.endswith("*") else plain


def _add(node: _Node, symbols: list[str], key: tuple[str, ...], cue: bool) -> None:
    for symbol in symbols:
        node = node.following.get(symbol) or node.following.setdefault(symbol, _Node({}, {}))
    node.ends[key] = cue
