"""Reads text files as people save them, and writes them whole or not at all.

Every fault is a `Failure` that names the file, the cause and the cure.
"""

import codecs
import os
import re
import secrets
import shutil
import stat
import tomllib
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice.failure import Failure

LONGEST_LINE = 20_000  # characters
DEEPEST_NESTING = 16  # brackets within brackets, and parts of a dotted key

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_UTF8_UMLAUT_OR_QUOTE = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
# What copying from a web page or joining two files leaves behind, unseen.
_INVISIBLE = str.maketrans({"\ufeff": None, "\u200b": None, "\u00ad": None, "\u00a0": " ", "\u202f": " "})
_SAVE_AS_TEXT = "Save it as plain text in UTF-8."

# An open string runs to the end of its line or file, which keeps the scan linear.
_TOML_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*+"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*|(?P<word>[A-Za-z]+)|(?P<mark>[][{}.,=\n])""",
    re.DOTALL,
)
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_CURLY_QUOTES = set("\u201c\u201d\u201e\u2018\u2019\u201a")


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def file_failure(path: Path, problem: str, line: int | None = None) -> Failure:
    return Failure(printable(f"{path}, line {line}: {problem}" if line else f"{path}: {problem}"))


def read_text(path: Path, limit_bytes: int) -> str:
    """The file's text, composed (NFC), with "\\n" as the line end. An empty file is refused."""
    text = _decode(path, read_bytes(path, limit_bytes))
    text = _LINE_END.sub("\n", text.translate(_INVISIBLE)).removesuffix("\x1a")  # the end mark of DOS
    if _CONTROL.search(text):
        raise file_failure(path, f"this is not a text file. {_SAVE_AS_TEXT}")
    if not text.strip():
        raise file_failure(path, "the file is empty. Check that it is the right one, and was saved.")
    if text.startswith("{\\rtf"):
        raise file_failure(path, f"this is a rich text (RTF) document. {_SAVE_AS_TEXT}")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise file_failure(path, f"longer than {LONGEST_LINE:,} characters. Split the line.", number)
    return unicodedata.normalize("NFC", text)


def read_lines(path: Path, limit_bytes: int) -> list[str]:
    """The lines that are not blank, without the space around them."""
    return [line.strip() for line in read_text(path, limit_bytes).split("\n") if line.strip()]


def read_toml(path: Path, limit_bytes: int) -> dict[str, Any]:
    """Keys come in lower case, and `True` or `FALSE` count. Strings keep their case."""
    text = _screened_toml(path, read_text(path, limit_bytes))
    try:
        data: dict[str, Any] = _lower_keys(path, tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise _toml_failure(path, text, str(error)) from None
    except ValueError:
        raise file_failure(path, "a number has thousands of digits. Correct it.") from None
    return data


def write_atomically(path: Path, text: str) -> None:
    """After a kill or a power cut, the file holds the old text or the new. Missing folders are made."""
    data = text.encode("utf-8", errors="replace")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or a pipe must be written to, never replaced
        else:
            _replace(Path(os.path.realpath(path)), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        cure = "Free some space, or choose a file in a folder that you may write to."
        raise file_failure(path, f"cannot be written ({error.strerror}). {cure}") from None


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file, and a FAT stick knows no modes
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    try:
        mode = os.stat(path).st_mode
        if stat.S_ISDIR(mode):
            raise file_failure(path, "this is a folder. Name a file in it.")
        if not (stat.S_ISREG(mode) or stat.S_ISFIFO(mode)):
            raise file_failure(path, "this is a device. Name a text file.")
        with open(path, "rb", opener=_open_without_waiting) as file:
            data = file.read(limit_bytes + 1)
    except FileNotFoundError:
        raise file_failure(path, "there is no such file. Check its name and folder.") from None
    except OSError as error:
        raise file_failure(path, f"cannot be read ({error.strerror}). Check its name and rights.") from None
    if len(data) > limit_bytes:
        raise file_failure(path, f"larger than {limit_bytes:,} bytes. Check that it is the right file.")
    return data


def _open_without_waiting(path: str, flags: int) -> int:
    """A pipe that nobody writes to then reads as empty, where a plain open would wait for ever."""
    no_wait = getattr(os, "O_NONBLOCK", 0)
    descriptor = os.open(path, flags | no_wait)
    if no_wait:
        os.set_blocking(descriptor, True)
    return descriptor


def _decode(path: Path, data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data:
        # Latin letters in UTF-16 have a zero as their high byte.
        even, odd = data[0::2].count(0), data[1::2].count(0)
        if max(even, odd) * 4 < len(data):
            raise file_failure(path, f"this is not a text file. {_SAVE_AS_TEXT}")
        encoding = "utf-16-le" if odd > even else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding not in (None, "utf-8") or _CONTROL.search(data.decode("ascii", "ignore").rstrip("\x1a")):
            raise file_failure(path, f"this is not a text file, or is cut off. {_SAVE_AS_TEXT}") from None
        line = len(data[: error.start + 1].splitlines())
    if encoding is None and not _UTF8_UMLAUT_OR_QUOTE.search(data):
        with suppress(UnicodeDecodeError):
            return data.decode("cp1252")
    problem = "its letters are in a mixed or unknown encoding. Retype the line, and save the file in UTF-8."
    raise file_failure(path, problem, line)


def _screened_toml(path: Path, text: str) -> str:
    """Refuses deep nesting before the parser chokes on it, and lowers the case outside strings."""
    brackets = dots = 0

    def screen(token: re.Match[str]) -> str:
        nonlocal brackets, dots
        if mark := token["mark"]:
            brackets = max(0, brackets + (mark in "[{") - (mark in "]}"))
            dots = dots + 1 if mark == "." else 0
            if max(brackets, dots + 1) > DEEPEST_NESTING:
                problem = f"nested more than {DEEPEST_NESTING} levels deep. Check the brackets and dots."
                raise file_failure(path, problem, text.count("\n", 0, token.start()) + 1)
        return token[0].lower() if token["word"] else token[0]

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
    elif "overwrite" in cause or "twice" in cause or "Duplicate" in cause:
        cure = "A key stands twice: remove one."
    else:
        cure = 'Write key = value, with words in "quotes", commas in lists and every bracket closed.'
    return file_failure(path, f"not valid TOML ({cause[:1].lower()}{cause[1:]}). {cure}", number)
