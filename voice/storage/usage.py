"""Small notes between runs: the order in which files were written, and what the host has told already.

A clock cannot give that order: a Raspberry Pi has none.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice.system import folders


def note_use(path: Path) -> None:
    """Makes a file the latest. Call it before writing, so that a kill leaves no file without its place."""
    with suppress(OSError):  # the file itself matters more, and is still found
        folders.home().mkdir(parents=True, exist_ok=True)
        with folders.recent_file().open("ab") as file:
            file.write(b"\n" + os.fsencode(_entry(path.parent.name, path.name)))
            file.flush()
            os.fsync(file.fileno())


def latest_first(
    folder: Path, suffixes: tuple[str, ...], otherwise: Callable[[os.DirEntry[str]], Any]
) -> Iterator[Path]:
    """A folder's files with these suffixes, the latest first. Unnoted ones come last, by `otherwise`."""
    places: dict[str, int] = {}
    files: list[os.DirEntry[str]] = []
    with suppress(OSError):
        places = {
            os.fsdecode(line): n for n, line in enumerate(folders.recent_file().read_bytes().splitlines(), 1)
        }
    with suppress(OSError):
        # Editors and office programs keep their own files beside an open one.
        files = [f for f in os.scandir(folder) if f.name.lower().endswith(suffixes) and f.name[0] not in ".~"]
    kind = folder.name
    files.sort(key=lambda file: (-places.get(_entry(kind, file.name), 0), otherwise(file)))
    return (folder / file.name for file in files)


def _entry(folder: str, name: str) -> str:
    return f"{folder}/{name}"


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
