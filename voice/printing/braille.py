"""Print to uncontracted braille, by the table `braille.toml` of a language."""

import re
import string
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from grammars import file_data

UNKNOWN = "⠿"

_ALPHABET = "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵"
_EVERYWHERE = {
    **dict(zip(string.ascii_lowercase, _ALPHABET, strict=True)),
    **dict(zip("1234567890", _ALPHABET, strict=False)),
    " ": " ",
}
_PASSAGE = 3  # words in capitals, from which they share one sign


@lru_cache(maxsize=4096)
def braille(text: str, language: str) -> str:
    """The text in Unicode's braille cells and plain spaces. What the table lacks becomes a full cell."""
    table = _table(language)
    for pattern, replacement in table["rewrites"]:
        text = re.sub(pattern, replacement, text)
    if "capitals" in table:
        text = _mark_capitals(text, table["capitals"])
    return "".join(_sign(character, language) for character in text.lower())


def lacks(character: str, language: str) -> bool:
    return UNKNOWN in braille(character, language)


def dots(cell: str) -> list[complex]:
    """The column and the row of each raised dot."""
    return [complex(*divmod(dot, 3)) for dot in range(6) if cell != " " and ord(cell) >> dot & 1]


def _sign(character: str, language: str) -> str:
    table = _table(language)
    if "⠁" <= character <= "⠿":
        return character
    if character in table["signs"]:
        return str(table["signs"][character])
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if not marks or letter not in string.ascii_lowercase:
        return UNKNOWN
    names = (unicodedata.name(mark).removeprefix("COMBINING ") for mark in marks)
    accents = dict.fromkeys(table["accents"].get(name, table["accents"]["other"]) for name in names)
    return "".join(accents) + _EVERYWHERE[letter]


def _mark_capitals(text: str, signs: dict[str, str]) -> str:
    marked = []
    for _, run in groupby(text.split(" "), key=lambda word: word == word.upper()):
        words = list(run)
        capitals = [n for n, word in enumerate(words) if word.isupper()]
        if len(capitals) >= _PASSAGE:
            words[capitals[0]] = signs["passage"] + words[capitals[0]]
            words[capitals[-1]] += signs["end"]
            marked += words
        else:
            marked += [_mark_word(word, signs) for word in words]
    return " ".join(marked)


def _mark_word(word: str, signs: dict[str, str]) -> str:
    marked, open_run = "", False
    for upper, run in groupby(word, key=str.isupper):
        letters = "".join(run)
        if upper:
            open_run = len(letters) > 1
            marked += signs["word" if open_run else "letter"]
        elif open_run and letters[0].islower():
            marked += signs["end"]
        marked += letters
    return marked


@cache
def _table(language: str) -> dict[str, Any]:
    table = file_data(language, "braille")
    return {**table, "signs": {**_EVERYWHERE, **table["signs"]}}
