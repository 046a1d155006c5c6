"""A sentence as a row of plain words in clauses, and the classes of a language's words."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from grammars import folder_data
from grammars.spelling import spelling

_STOPS = ",;:.!?\u2026\u2013\u2014"
_PIECE = re.compile(rf"(?P<stop>[{_STOPS}]+|(?<!\S)-+(?!\S))|(?:\d[.,]\d+%|[^\s{_STOPS}])+")
_NONE = frozenset[str]()
_BEFORE_A_WISH = ("would", "self", "we", "people")
_CLITIC = re.compile(r"n't$|'\w+$")


class Word(NamedTuple):
    text: str  # folded, with short forms written out
    clause: int
    start: int  # in the sentence as it was given
    end: int
    spoken: str  # as a recogniser would write it
    digits: bool
    asked: bool = False  # its clause ends in a question mark


Words = Sequence[Word]


class WordClasses:
    """The tables about single words in a language's `cues` folder: classes, mood, short forms, endings."""

    def __init__(self, language: str) -> None:
        data, self._spelling = folder_data(language, "cues"), spelling(language)
        self.language = language
        self.endings: dict[str, list[str]] = data["endings"]
        self.strange_names: list[str] = data["free_words"]["strange_names"]
        self.new_things: list[str] = data["free_words"]["new_things"]
        self.speaker: str = data["classes"]["self"].split()[0]
        self.negations: list[str] = data["classes"]["negation"].split()  # the plainest first
        self._short_forms: dict[str, str] = data["short_forms"]
        self._two_words: dict[str, str] = data["two_words"]
        self._of, self._in_mood = (self._by_word(data[table]) for table in ("classes", "mood"))
        for word in self._spelling.fillers:
            self._of.setdefault(self._spelling.fold(word), set()).add("filler")

    def of(self, word: str) -> set[str]:
        return self._of.get(word) or set()

    def has(self, word: Word, *names: str) -> bool:
        return any(not table.get(word.text, _NONE).isdisjoint(names) for table in (self._of, self._in_mood))

    def opens_a_reason(self, words: Words, index: int) -> bool:
        """ "Blue, like the sky" has one, and "we would like blue" has none."""
        word, before = words[index], words[max(0, index - 1) : index]
        is_a_verb = any(one.clause == word.clause and self.has(one, *_BEFORE_A_WISH) for one in before)
        return self.has(word, "reason") and not (is_a_verb and self.has(word, "wish"))

    def is_function_word(self, word: str) -> bool:
        return not self.of(word).isdisjoint(
            ("article", "particle", "filler", "opener", "negation", "wish", "and")
        )

    def plain(self, text: str) -> list[str]:
        return [self._spelling.fold(word) for word in self._written_out(text)]

    def split(self, sentence: str) -> list[Word]:
        words: list[Word] = []
        clause = 0
        for piece in _PIECE.finditer(sentence):
            if "?" in piece[0]:
                words = [word._replace(asked=True) if word.clause == clause else word for word in words]
            clause += bool(piece["stop"])
            for spoken in () if piece["stop"] else self._written_out(piece[0]):
                text = self._spelling.fold(spoken)
                if words and (joined := self._two_words.get(f"{words[-1].text} {text}")):
                    words[-1] = words[-1]._replace(text=joined, spoken=joined, end=piece.end())
                    continue
                if words and "subordinate" in self._in_mood.get(text, ()):
                    clause = words[-1].clause  # "ich glaube nicht, dass es schwimmt"
                if "new_clause" in self.of(text):
                    if words and words[-1].clause == clause and self.has(words[-1], "before_but"):
                        continue  # "der Hund steht aber auf fünf"
                    clause += 1
                words.append(Word(text, clause, *piece.span(), spoken, piece[0].isdecimal()))
        return words

    def _by_word(self, classes: dict[str, str]) -> dict[str, set[str]]:
        table: dict[str, set[str]] = {}
        for name, members in classes.items():
            for word in self._spelling.fold(members).split():
                table.setdefault(word, set()).add(name.partition("-")[0])
        return table

    def _written_out(self, text: str) -> list[str]:
        spoken = self._spelling.spoken(text).split()
        return " ".join(map(self._long_form, spoken)).split()

    def _long_form(self, word: str) -> str:
        for ending in (word, *_CLITIC.findall(word)) if "'" in word else (word,):
            if ending in self._short_forms:
                return f"{word.removesuffix(ending)} {self._short_forms[ending]}"
        return word


@cache
def word_classes(language: str) -> WordClasses:
    return WordClasses(language)
