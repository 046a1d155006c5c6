"""Finds the things that a sentence names: inflected, written apart or together, or as a compound."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

from grammars import folder_data
from grammars.lexicon import Noun
from grammars.phrases import Phrasebook
from grammars.understanding.sentence import Words, word_classes

_MOST_WORDS = 6  # of a name
_SHORTEST_STEM = 3


class Mention(NamedTuple):
    noun: Noun
    end: int


class Names:
    """An index of the given nouns by their names and inflected forms."""

    def __init__(self, book: Phrasebook, nouns: Iterable[Noun]) -> None:
        self._classes = word_classes(book.language)
        self._exact: dict[str, list[Noun]] = {}
        self._inflected: dict[str, list[Noun]] = {}
        for noun in nouns:
            for table, names in zip((self._exact, self._inflected), _names(book, noun), strict=True):
                for name in names:
                    table.setdefault(name, []).append(noun)

    def at(self, words: Words, start: int) -> list[Mention]:
        found: list[Mention] = []
        name = ""
        for end, word in enumerate(words[start : start + _MOST_WORDS], start + 1):
            two_numbers = name and word.digits and words[start].digits and word.start != words[start].start
            if word.clause != words[start].clause or two_numbers:
                break
            name += word.text
            nouns = self._exact.get(name) or [
                n for n in self._inflected.get(name, []) if self._may_bend(n, name)
            ]
            found += [Mention(noun, end) for noun in nouns]
        return found or [Mention(noun, start + 1) for noun in self._heads(words[start].text)]

    def _may_bend(self, noun: Noun, word: str) -> bool:
        """An everyday word is no form of a thing's name, but may be one of a quiz's group: "schwimmen"."""
        classes = self._classes
        return not classes.of(word) or (noun.kind == "group" and not classes.is_function_word(word))

    def _heads(self, word: str) -> Iterator[Noun]:
        """ "Hellblau" is blue, and a "Miezekatze" is a cat."""
        for length in () if self._classes.of(word) else range(_SHORTEST_STEM, len(word)):
            if "modifier" in self._classes.of(word[:length]):
                yield from self._exact.get(word[length:]) or self._inflected.get(word[length:], [])


@lru_cache(maxsize=1 << 12)
def _names(book: Phrasebook, noun: Noun) -> tuple[set[str], set[str]]:
    """A noun's names without spaces: as they are listed, and with endings."""
    classes = word_classes(book.language)
    more = folder_data(book.language, "cues")["names"].get(f"{noun.kind} {noun.id}", ())
    exact = {"".join(classes.plain(name)) for name in more}
    for forms in book.nouns.synonyms(noun):
        exact.add("".join(classes.plain(forms[""])))
        for form in ("stem", "acc", "dat"):
            words = classes.plain(forms.get(form, forms[""]))
            exact.add("".join(dropwhile(lambda word: "article" in classes.of(word), words)))
    exact.discard("")
    endings = classes.endings.get(noun.kind, classes.endings["any"])
    dropped = ("", *classes.endings["dropped"], *classes.endings.get(f"{noun.kind}-dropped", ()))
    stems = {name.removesuffix(ending) for name in exact for ending in dropped}
    return exact, {
        stem + ending for stem in stems if len(stem) >= _SHORTEST_STEM for ending in ("", *endings)
    }
