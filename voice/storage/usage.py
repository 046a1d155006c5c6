"""Small notes between runs: the order in which files were written, and what the host has told already.

A clock cannot give that order: a Raspberry Pi has none.
"""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice.system import folders


def note_use(path: Path) -> None:
    """Makes a file the latest. Call it before writing, so that a kill leaves no file without its place."""
    with suppress(OSError):  # the file itself matters more, and is still found
        folders.home().mkdir(parents=True, exist_ok=True)
        with folders.recent_file().open("ab") as file:
            file.write(b"\n" + _entry(path))
            file.flush()
            os.fsync(file.fileno())


def latest_first(folder: Path, suffixes: Iterable[str], otherwise: Callable[[Path], Any]) -> list[Path]:
    """A folder's files with these suffixes, the latest first. Unnoted ones come last, by `otherwise`."""
    places: dict[bytes, int] = {}
    paths: list[Path] = []
    with suppress(OSError):
        places = {line: n for n, line in enumerate(folders.recent_file().read_bytes().splitlines(), 1)}
    with suppress(OSError):
        # Editors and office programs keep their own files beside an open one.
        paths = [p for p in folder.iterdir() if p.suffix.lower() in suffixes and p.name[0] not in ".~"]
    return sorted(paths, key=lambda path: (-places.get(_entry(path), 0), otherwise(path)))


def _entry(path: Path) -> bytes:
    return os.fsencode(f"{path.parent.name}/{path.name}")


def is_news(name: str) -> bool:
    """Whether this is the first time ever for `name`, or that cannot be noted.

    The note is an empty file, which fits even on a full disk.
    """
    with suppress(OSError):
        folders.home().mkdir(parents=True, exist_ok=True)
        try:
            (folders.home() / f".told-{name}").touch(exist_ok=False)
        except FileExistsError:
            return False
    return True
