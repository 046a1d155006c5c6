"""Whisper's tokens as letters. Without case, spaces and punctuation, every way to write a phrase counts."""

import json
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

OPENING = ("startoftranscript", "{}", "transcribe", "notimestamps")  # special tokens, with the language

_MARKS = (".", ",", "!", "?", "...", "-", "'")
_WRITING = re.compile(r" ?'?([^\W_]+)")
_NO_LETTER = re.compile(r"[\W_]")
_LONGEST_TOKEN = 14  # letters; longer ones are spelled in pieces
_LAST = "\U0010ffff"
# A token is bytes. Each that is no visible Latin-1 letter is written as one of the letters from 256 on.
_BYTES = dict(enumerate([*range(33), *range(127, 161), 173], start=256))

Steps = tuple[NDArray[np.intp], list[str]]  # tokens, and the letters so far after each


def letters(text: str) -> str:
    return _NO_LETTER.sub("", text.lower())


def text_of(token: str) -> str:
    if (plain := token.replace("\u0120", " ")).isascii():  # most are, and the start waits for 50,000
        return plain
    return token.translate(_BYTES).encode("latin-1").decode(errors="replace")


class Tokens:
    def __init__(self, tokenizer_file: Path) -> None:
        data = json.loads(tokenizer_file.read_bytes())
        self.special: dict[str, int] = {
            token["content"].strip("<|>"): token["id"] for token in data["added_tokens"]
        }
        self.end = self.special["endoftext"]
        self.texts: dict[int, str] = {}
        self.spelling: dict[str, list[int]] = defaultdict(list)
        self.marks: list[int] = []
        for token, number in data["model"]["vocab"].items():
            text = text_of(token)
            if written := _WRITING.fullmatch(text):
                self.texts[number] = text
                self.spelling[written[1].lower()].append(number)
            elif text in _MARKS:
                self.texts[number] = text
                self.marks.append(number)
        self.sayable = np.array(sorted(self.texts))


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
