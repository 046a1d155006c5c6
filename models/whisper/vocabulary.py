"""The tokens that Whisper may write here: Latin letters, digits and a few marks. More would cost time."""

import json
import re
from pathlib import Path
from typing import TypedDict

FILE = "vocabulary.json"
MARKS = (".", ",", "!", "?", "...", "-", "'")  # the full stop first

_WRITING = re.compile(r" ?'?(?:(?![\W_])[0-\u024f])+")
# A token is bytes. Each that is no visible Latin-1 letter is written as one of the letters from 256 on.
_BYTES = dict(enumerate([*range(33), *range(127, 161), 173], start=256))


class Vocabulary(TypedDict):
    """The decoder gives one logit for each of `ids`. The last is that of the end, which has no text."""

    ids: list[int]
    texts: list[str]
    special: dict[str, int]  # ids by name


def text_of(token: str) -> str:
    return token.translate(_BYTES).encode("latin-1").decode(errors="replace")


def of_tokenizer(file: Path) -> Vocabulary:
    data = json.loads(file.read_bytes())
    special = {token["content"].strip("<|>"): token["id"] for token in data["added_tokens"]}
    every = {number: text_of(token) for token, number in data["model"]["vocab"].items()}
    kept = {number: text for number, text in every.items() if text in MARKS or _WRITING.fullmatch(text)}
    return Vocabulary(ids=[*kept, special["endoftext"]], texts=[*kept.values()], special=special)
