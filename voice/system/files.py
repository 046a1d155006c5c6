"""Reads files within a limit, and writes them whole or not at all.

Every fault is a `Failure` that names the file, the cause and the cure.
"""

import os
import re
import secrets
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from rules.board_data import shown
from voice.system.failure import Failure


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def file_failure(path: Path, problem: str, line: int | None = None) -> Failure:
    """Returns a Failure that names the file and, if given, the line."""
    return Failure(printable(f"{path}, line {line}: {problem}" if line else f"{path}: {problem}"))


def write_atomically(path: Path, content: str | bytes) -> None:
    """Writes so that a kill or a power cut leaves the old content or the new. Makes missing folders."""
    data = content if isinstance(content, bytes) else content.encode("utf-8", errors="replace")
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


def copies_of(path: Path) -> list[Path]:
    """Lists a file's temporary copies and backups, beside it and beside what it links to."""
    real, found = Path(os.path.realpath(path)), set[Path]()
    for place in (Path(os.path.realpath(path.parent), path.name), real):
        with suppress(FileNotFoundError, NotADirectoryError):
            alike = f"*{place.stem}*{place.suffix}*", f"{place.stem}.bak", ".*.tmp"
            found |= {one for one in place.parent.iterdir() if any(map(one.match, alike))} - {place}
    return sorted(found - {real})


def delete_drafts(path: Path) -> None:
    """Deletes the temporary files that a kill or a power cut has left of `write_atomically`."""
    for copy in copies_of(path):
        if re.fullmatch(r"\.[0-9a-f]+\.tmp", copy.name):
            copy.unlink(missing_ok=True)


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
    """Opens so that a pipe that nobody writes to reads as empty, instead of blocking for ever."""
    no_wait = getattr(os, "O_NONBLOCK", 0)
    descriptor = os.open(path, flags | no_wait)
    if no_wait:
        os.set_blocking(descriptor, True)
    return descriptor


def check_format(path: Path, version: object, known: int) -> None:
    """Refuses a stored file whose format version is missing, or later than the `known` one."""
    if type(version) is not int or version < 1:
        raise file_failure(path, f"its format version is missing or no number. This program writes {known}.")
    if version > known:
        raise file_failure(path, f"format {shown(version)} is newer than this program. Update spielkiste.")
