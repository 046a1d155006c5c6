"""Reads TOML as people write it, and names the cause where it cannot."""

import re
import tomllib
from pathlib import Path
from typing import Any

from voice.system.failure import Failure
from voice.system.files import file_failure
from voice.system.text_files import read_text

DEEPEST_NESTING = 16  # brackets within brackets, and parts of a dotted key
# An open string runs to the end of its line or file, which keeps the scan linear.
_TOML_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*+"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*"""
    r"""|(?P<word>[\w-]+)|(?P<last_comma>,(?=[ \t]*\}))|(?P<mark>[][{}.,=\n])""",
    re.DOTALL,
)
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_CURLY_QUOTES = set("\u201c\u201d\u201e\u2018\u2019\u201a")


def read_toml(path: Path, limit_bytes: int) -> dict[str, Any]:
    """Reads a TOML file. Keys come in lower case, and `True` or `FALSE` count; strings keep their case."""
    return parse_toml(path, read_text(path, limit_bytes))


def parse_toml(path: Path, written: str) -> dict[str, Any]:
    text = screened_toml(path, written)
    try:
        data: dict[str, Any] = _lower_keys(path, tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise _toml_failure(path, text, str(error)) from None
    except ValueError:
        raise file_failure(path, "a number has thousands of digits. Correct it.") from None
    return data


def screened_toml(path: Path, text: str) -> str:
    """Refuses deep nesting before the parser chokes on it, and forgives what TOML alone minds.

    Those are capitals outside strings, a key such as brötchen without quotes, and a comma before a `}`.
    """
    brackets = dots = 0

    def screen(token: re.Match[str]) -> str:
        nonlocal brackets, dots
        if mark := token["mark"]:
            brackets = max(0, brackets + (mark in "[{") - (mark in "]}"))
            dots = dots + 1 if mark == "." else 0
            if max(brackets, dots + 1) > DEEPEST_NESTING:
                problem = f"nested more than {DEEPEST_NESTING} levels deep. Check the brackets and dots."
                raise file_failure(path, problem, text.count("\n", 0, token.start()) + 1)
        if word := token["word"]:
            return word.lower() if word.isascii() else f'"{word}"'
        return "" if token["last_comma"] else token[0]

    return _TOML_TOKEN.sub(screen, text)


def _lower_keys(path: Path, value: Any) -> Any:
    if isinstance(value, list):
        return [_lower_keys(path, item) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for key, item in value.items():
        if key.lower() in table:
            raise file_failure(path, f'the key "{key.lower()[:40]}" stands twice. Remove one.')
        table[key.lower()] = _lower_keys(path, item)
    return table


def _toml_failure(path: Path, text: str, error: str) -> Failure:
    lines = text.rstrip().split("\n")
    place = _TOML_PLACE.search(error)
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    cause = _TOML_PLACE.sub("", error)[:100]
    if _CURLY_QUOTES & set(lines[number - 1]):
        cure = 'Use straight quotes (") in place of the curly ones.'
    elif lines[number - 1].startswith("```"):
        cure = "Remove the lines that begin with ```."
    elif lines[number - 1].count("{") > lines[number - 1].count("}"):
        cure = "Write all from { to } on one line."
    elif "overwrite" in cause or "twice" in cause or "Duplicate" in cause:
        cure = "A key stands twice: remove one."
    else:
        cure = 'Write key = value, with words in "quotes", commas in lists and every bracket closed.'
    return file_failure(path, f"not valid TOML ({cause[:1].lower()}{cause[1:]}). {cure}", number)
