"""The board formats other than TOML: each game's reader, and the suffixes that the shelf looks for."""

from collections.abc import Callable
from pathlib import Path

from rules.core import Board


def _read_list(path: Path) -> Board:
    from voice.storage.quiz.list_file import read_list  # most starts read none

    return read_list(path)


PLAIN_BOARDS: dict[str, Callable[[Path], Board]] = {"quiz": _read_list}
PLAIN_SUFFIXES = dict.fromkeys((".csv", ".tsv", ".txt", ".xlsx"), "quiz")  # on the shelf
