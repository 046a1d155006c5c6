"""Brings typed and decoded text to one spelling, so that phrases can be compared."""

import re
import unicodedata
from functools import cache

from unicode_rbnf import RbnfEngine

from grammars import file_data

# A comma parts two numbers, unless they are one share, as in "3,5% Milch". A minus counts before a number.
_WORD = re.compile(r"\d+[.,]\d+(?=\s*%)|[^\W_]+(?:'[^\W_]+)*|[&%+\u2212]")
_MINUS = re.compile(r"(?<!\S)-(?=\d)")
_PIECE = re.compile(r"\d+|[.,]|[^\d.,]+")
_PLAIN = re.compile("[A-Za-zÀ-ÖØ-öø-ÿ ]*")
_APOSTROPHES = str.maketrans("\u2019\u2018`\u00b4", "''''")


def words(text: str) -> list[str]:
    """The lower-case words and spoken symbols of a text. No casefold: Vosk knows only "dreißig"."""
    return _WORD.findall(
        _MINUS.sub("\u2212", unicodedata.normalize("NFKC", text.translate(_APOSTROPHES)).lower())
    )


class Spelling:
    """One language's normal spelling of words, numbers and symbols, from its `language.toml`."""

    def __init__(self, language: str) -> None:
        data = file_data(language, "language")
        self._folds = str.maketrans({"'": "", **data["folds"]})
        self._language = language
        self.symbols: dict[str, str] = data["symbols"]
        self.region: str = data["region"]
        self.last_option: str = data["last_option"]
        self.fillers: tuple[str, ...] = tuple(data["fillers"])
        self._fillers = {self.fold(word) for word in self.fillers}

    def number(self, value: int) -> str:
        """A number in words, as a recogniser has it."""
        return " ".join(words(self.cardinal(value)))

    def cardinal(self, value: int) -> str:
        return self.by_rules(value, "numbering")

    def ordinal(self, value: int) -> str:
        return self.by_rules(value, "ordinal")

    def by_rules(self, value: int, rules: str) -> str:
        """A number in words, by a rule set of Unicode's CLDR such as "ordinal-n"."""
        return _spelled(self._language, value, rules)

    def spoken(self, text: str) -> str:
        """The text as a recogniser's phrase: lower-case words, with digits and symbols spelled out."""
        if _PLAIN.fullmatch(text):  # most texts are, and a start reads thousands
            return " ".join(text.lower().split())
        pieces = (piece for word in words(text) for piece in _PIECE.findall(word))
        return " ".join(
            self.number(int(p)) if p.isdecimal() and len(p) < 4 else self.symbols.get(p, p) for p in pieces
        )

    def key(self, text: str) -> str:
        """A key that is equal for texts that differ only in case, punctuation, digits, umlauts or fillers."""
        folded = self.fold(self.spoken(text)).split()
        return " ".join([word for word in folded if word not in self._fillers] or folded)

    def fold(self, text: str) -> str:
        return text.translate(self._folds)


@cache
def _spelled(language: str, value: int, rules: str) -> str:
    return (
        _numbers(language)
        .format_number(value, ruleset_names=[f"spellout-{rules}"])
        .text.replace("\u00ad", "")
    )


@cache
def _numbers(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)


@cache
def spelling(language: str) -> Spelling:
    return Spelling(language)
