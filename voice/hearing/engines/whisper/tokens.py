"""Whisper's tokens as letters. Without case, spaces and punctuation, every way to write a phrase counts."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.whisper import vocabulary

OPENING = ("startoftranscript", "{}", "transcribe", "notimestamps")  # special tokens, with the language

_NO_LETTER = re.compile(r"[\W_]")
_LONGEST_TOKEN = 14  # letters; longer ones are spelled in pieces
_LAST = "\U0010ffff"

Steps = tuple[NDArray[np.intp], list[str]]  # tokens, and the letters so far after each


def letters(text: str) -> str:
    return _NO_LETTER.sub("", text.lower())


class Tokens:
    """A token is its place among the decoder's logits. `ids` has the number by which the decoder takes it."""

    def __init__(self, folder: Path) -> None:
        data: vocabulary.Vocabulary = json.loads((folder / vocabulary.FILE).read_bytes())
        self.ids, self.texts, self.special = np.array(data["ids"]), data["texts"], data["special"]
        self.end = len(self.texts)
        self.marks = [self.texts.index(mark) for mark in vocabulary.MARKS]
        self.spelling: dict[str, tuple[int, ...]] = {}
        for token, text in enumerate(self.texts):
            key = text.lstrip(" '").lower()
            self.spelling[key] = (*self.spelling.get(key, ()), token)


class Lexicon:
    """Texts as letters, and the tokens that lead from a beginning towards any of them."""

    def __init__(self, tokens: Tokens, texts: Iterable[str]) -> None:
        self._tokens = tokens
        self._whole = set(texts)
        self._sorted = sorted(self._whole)
        self._steps: dict[str, Steps] = {}

    def __contains__(self, text: str) -> bool:
        return text in self._whole

    def steps(self, beginning: str) -> Steps:
        if beginning not in self._steps:
            spelling, skip = self._tokens.spelling, len(beginning)
            pairs = [
                (token, text)
                for text in self._longer(beginning, skip)
                for token in spelling.get(text[skip:], ())
            ]
            self._steps[beginning] = (
                np.array([token for token, _ in pairs], np.intp),
                [text for _, text in pairs],
            )
        return self._steps[beginning]

    def _longer(self, beginning: str, skip: int) -> Iterator[str]:
        at = bisect_left(self._sorted, beginning + "\0")
        while at < len(self._sorted) and self._sorted[at].startswith(beginning):
            text = self._sorted[at][: len(beginning) + 1]
            yield text
            if len(text) - skip < _LONGEST_TOKEN:
                yield from self._longer(text, skip)
            at = bisect_left(self._sorted, text + _LAST, at)
