"""The board formats other than TOML: each game's reader, and the suffixes that the shelf looks for."""

from collections.abc import Callable
from pathlib import Path

from rules.core import Board
from voice.storage.quiz.list_file import read_list

PLAIN_BOARDS: dict[str, Callable[[Path], Board]] = {"quiz": read_list}
PLAIN_SUFFIXES = dict.fromkeys((".csv", ".tsv", ".txt", ".xlsx"), "quiz")  # on the shelf
