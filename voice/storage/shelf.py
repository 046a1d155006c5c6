"""The shelf: the folder of a family's own boards, each of which is called as its file is."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import count, islice
from pathlib import Path
from typing import Any

from rules.core import Board
from voice.dialogue.effects import BoardMade
from voice.dialogue.opening import Shelved
from voice.storage.board_files import GAMES_WITH_BOARD_FILES, LARGEST_FILE, load_board, save_board
from voice.storage.registry import PLAIN_SUFFIXES
from voice.storage.usage import latest_first, note_use
from voice.system import folders
from voice.system.failure import Failure
from voice.system.files import file_failure
from voice.system.text_files import read_text

_NUMBERED = re.compile(r"([a-z]+)(?:-([1-9][0-9]{0,3}))?")
_GAME_LINE = re.compile(r"^\W*game\W*=\W*([a-z]+)", re.IGNORECASE | re.MULTILINE)
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # no file on Windows may be called so


class Shelf(Sequence[Shelved]):
    """The shelf's boards, the latest first. A file is looked at when the list is read that far.

    `complain` gets each fault, and the board's name if it is left off the list.
    """

    def __init__(self, complain: Callable[[Failure, str], None]) -> None:
        self._listed: list[Shelved] = []
        self._unseen = _boards(latest_first(folders.boards(), (".toml", *PLAIN_SUFFIXES), _by_name), complain)

    def __len__(self) -> int:
        self._listed += self._unseen
        return len(self._listed)

    def __getitem__(self, place: Any) -> Any:
        end = place.stop if isinstance(place, slice) else place + 1
        self._listed += islice(self._unseen, max(0, end - len(self._listed)) if end and end > 0 else None)
        return self._listed[place]


def _boards(paths: Iterable[Path], complain: Callable[[Failure, str], None]) -> Iterator[Shelved]:
    """A board is read only when it is chosen."""

    def load(path: Path, game: str) -> Board | None:
        try:
            return load_board(path, game)
        except Failure as failure:
            complain(failure, "")
            return None

    taken: set[str] = set()
    for path in paths:
        try:
            game = PLAIN_SUFFIXES.get(path.suffix.lower()) or _game_of(path)
        except Failure as failure:
            complain(failure, _spoken(path.stem) or path.name)
            continue
        numbered = _NUMBERED.fullmatch(path.stem.lower())
        name, number = (
            ("", int(numbered[2] or 1)) if numbered and numbered[1] == game else (_spoken(path.stem), 0)
        )
        shelved = _told_apart(Shelved(game, name, number, cache(partial(load, path, game))), taken)
        taken.add(shelved.id)
        yield shelved


def shelve(made: BoardMade, earlier: Path | None) -> Path:
    """Writes a dictated board, replacing only its own earlier file. Raises Failure or OSError."""
    stem = _spoken(made.name) or f"{made.game}-{made.number}"
    stem += "_" if _DEVICES.fullmatch(stem) else ""
    others = (f"{stem} {n}" if made.name else f"{made.game}-{made.number + n - 1}" for n in count(2))
    path = folders.boards() / f"{stem}.toml"
    while path.exists() and not (earlier and earlier.exists() and path.samefile(earlier)):
        path = path.with_name(f"{next(others)}.toml")
    note_use(path)
    if earlier and earlier.exists():
        earlier.replace(path)
    save_board(path, made.game, made.board)
    return path


def _game_of(path: Path) -> str:
    """The game that a TOML file is for, by its text or its name, even if the file is broken."""
    by_name = path.stem.lower().partition("-")[0]
    try:
        line = _GAME_LINE.search(read_text(path, LARGEST_FILE))
    except Failure:
        if by_name in GAMES_WITH_BOARD_FILES:
            return by_name
        raise
    for game in (line[1].lower() if line else "", by_name):
        if game in GAMES_WITH_BOARD_FILES:
            return game
    games = " or ".join(f'"{game}"' for game in GAMES_WITH_BOARD_FILES)
    raise file_failure(path, f"it names no game. Add the line game = {games}.")


def _by_name(file: os.DirEntry[str]) -> tuple[int, str]:
    """A sort key for boards of unknown age. Of those that the host numbered, the highest is the latest."""
    numbered = _NUMBERED.fullmatch(file.name.rpartition(".")[0].lower())
    return -int(numbered[2] or 0) if numbered else 0, file.name.casefold()


def _spoken(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)*", unicodedata.normalize("NFC", name)))


def _told_apart(new: Shelved, taken: set[str]) -> Shelved:
    """The board with a name or a number that no other on the shelf has."""
    others = (
        replace(new, name=f"{new.name} {n + 1}") if new.name else replace(new, number=n) for n in count(1)
    )
    if (new.name or new.number) and new.id not in taken:
        return new
    return next(other for other in others if other.id not in taken)
