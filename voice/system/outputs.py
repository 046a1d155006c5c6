"""Keeps a command's output from overwriting a file of another kind."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from voice.system.files import file_failure

_BEGINNING = 4096  # bytes


class Kind(NamedTuple):
    """A file type, known by how such a file begins."""

    name: str
    beginning: bytes  # a pattern


WAV = Kind("WAV file", rb"\ARIFF....WAVE")
PDF = Kind("PDF file", rb"\A%PDF-")
SVG = Kind("SVG file", rb"\A\W*(?:<[?!][^>]*>\s*)*<svg\b")
TRANSCRIPT = Kind("transcript", rb"(?im)^\W*format *: *\d+\s+^language *:")


def check_output(path: Path, kind: Kind) -> None:
    """Raises Failure unless the path is writable, and new, empty or of this kind. Touches nothing."""
    try:
        if path.is_dir():
            raise file_failure(path, "this is a folder. Name a file in it.")
        if path.is_file() and path.stat().st_size and not _is_of_kind(path, kind):
            raise file_failure(path, f"it exists and is no {kind.name}, so it stays. Choose another name.")
        nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
    except OSError as error:
        raise file_failure(path, f"cannot be written ({error.strerror}). Choose another name.") from None
    if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
        raise file_failure(path, "cannot be written. Choose a file in a folder that you may write to.")


def _is_of_kind(path: Path, kind: Kind) -> bool:
    with path.open("rb") as file:
        beginning = file.read(_BEGINNING)
    # Without its zeros, UTF-16 from an editor looks like any other text.
    return any(
        re.search(kind.beginning, data, re.DOTALL) for data in (beginning, beginning.replace(b"\0", b""))
    )
