"""One game on disk: a header, then a JSON line for each move or undo. Lines are only ever added."""

import json
import os
import secrets
import time
from pathlib import Path
from typing import Any, BinaryIO

from voice.games.history import History
from voice.games.setup import Setup
from voice.storage.game_data import UNDO, json_object, play_entry, setup_from_data, setup_to_data
from voice.storage.usage import note_use
from voice.system import folders
from voice.system.failure import Failure
from voice.system.files import check_format, file_failure, read_bytes, write_atomically
from voice.system.locks import lock
from voice.system.text_files import read_text

FORMAT = 3
LARGEST_FILE = 5_000_000  # bytes; a long game has about 10,000
_CURE = "Move the file out of the saves folder."


class SaveFile:
    """The entries of one save, and the file that they are appended to.

    Whoever adds a line holds the file's lock. A second copy of the program goes on in a new file.
    """

    def __init__(self, entries: list[dict[str, Any]], outline: Setup) -> None:
        self.outline = outline  # the set-up without its board
        self._entries = entries
        self._line_numbers: list[int] = []  # of the entries that were read
        self._path: Path | None = None
        self._read = b""  # the file as it was read, with any torn line
        self._size = 0  # of its whole lines
        self._written = 0  # entries
        self._must_rewrite = False  # it has an earlier format, or an editor has saved it again
        self._is_latest = False
        self._file: BinaryIO | None = None

    @classmethod
    def of(cls, setup: Setup) -> "SaveFile":
        return cls([{"format": FORMAT, **setup_to_data(setup)}], setup)

    @classmethod
    def read(cls, path: Path) -> "SaveFile":
        data = read_bytes(path, LARGEST_FILE)
        ours = data.startswith(b'{"') and b"\n" in data and data.rpartition(b"\n")[0].isascii()
        text = data.decode("ascii", "replace") if ours else read_text(path, LARGEST_FILE, LARGEST_FILE)
        lines = text.split("\n")
        entries = _entries(path, lines)
        header, *rest = entries.values()
        check_format(path, header.get("format"), FORMAT)
        save = cls([{**header, "format": FORMAT}, *rest], _setup(path, header, with_board=False))
        save._line_numbers, save._path, save._read, save._written = list(entries), path, data, len(entries)
        save._size = len("\n".join(lines[: max(entries)]))
        save._must_rewrite = not ours or header["format"] < FORMAT
        return save

    @property
    def finished(self) -> bool:
        return self._entries[-1].get("end") is True

    @property
    def answered(self) -> bool:
        """Whether anybody has played in it. An undo takes back one answer."""
        return sum((entry.get("answer") is True) - (entry == UNDO) for entry in self._entries) > 0

    def setup(self) -> Setup:
        """The set-up with its board, of a save that was read. Raises Failure."""
        assert self._path
        return _setup(self._path, self._entries[0], with_board=True)

    def history(self) -> History:
        """The game of a save that was read, with every move played again. Raises Failure."""
        assert self._path
        history = History(self.setup())
        for number, entry in zip(self._line_numbers[1:], self._entries[1:], strict=False):
            try:
                play_entry(history, entry)
            except ValueError as fault:
                raise file_failure(self._path, f"{fault}. {_CURE}", number) from None
        return history

    def add(self, entry: dict[str, Any]) -> None:
        self._entries.append(entry)

    def come_first(self) -> None:
        """Makes this the latest save, from its next line on."""
        self._is_latest = False

    def flush(self) -> bool:
        """Writes the new entries. False if the disk refused; the next flush then tries again."""
        if self._written == len(self._entries):
            return True
        try:
            if not self._is_ours():
                self._path, self._must_rewrite, self._is_latest = self._new_path(), True, False
            assert self._path
            if not self._is_latest:
                note_use(self._path)
                self._is_latest = True
            if self._must_rewrite:
                self._write_whole(self._path)
            else:
                self._append()
        except (OSError, Failure):
            return False
        self._written = len(self._entries)
        return True

    def close(self) -> None:
        if self._file:
            self._file.seek(0)
            self._read = self._file.read()
            self._file.close()
            self._file = None

    def _is_ours(self) -> bool:
        """Whether this copy holds the file's lock, or can take it and finds the file unchanged."""
        if self._file and not os.fstat(self._file.fileno()).st_nlink:  # it was deleted under us
            self.close()
        if self._file or not self._path or not self._read:
            return bool(self._file)
        try:
            file = self._path.open("r+b", buffering=0)
        except OSError:
            return False
        if lock(file) and file.read() == self._read:
            self._file = file
        else:
            file.close()
        return bool(self._file)

    def _append(self) -> None:
        assert self._file
        data = ("\n" + _lines(self._entries[self._written :])).encode()
        self._file.truncate(self._size)
        self._file.seek(self._size)
        if self._file.write(data) != len(data):
            raise OSError("the disk is full")
        os.fsync(self._file.fileno())
        self._size += len(data) - 1

    def _new_path(self) -> Path:
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{self.outline.game}-{secrets.token_hex(3)}.jsonl"
        return folders.saves() / name

    def _write_whole(self, path: Path) -> None:
        self.close()  # Windows replaces no open file
        text = _lines(self._entries)
        write_atomically(path, text)
        self._read, self._size, self._must_rewrite = text.encode(), len(text) - 1, False


def has_ended(path: Path) -> bool:
    """Whether a save's last line ends its game, without parsing the file. False where in doubt."""
    try:
        return read_bytes(path, LARGEST_FILE).endswith(b'"end": true}\n')
    except Failure:
        return False


def _setup(path: Path, header: dict[str, Any], with_board: bool) -> Setup:
    try:
        return setup_from_data(header, with_board)
    except ValueError as fault:
        raise file_failure(path, f"this is no saved game: {fault}. {_CURE}", 1) from None


def _lines(entries: list[dict[str, Any]]) -> str:
    return "".join(f"{json.dumps(entry)}\n" for entry in entries)


def _entries(path: Path, lines: list[str]) -> dict[int, dict[str, Any]]:
    """A save's entries by line number. A last line that a kill has torn is dropped."""
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    entries: dict[int, dict[str, Any]] = {}
    for number, line in numbered:
        try:
            entries[number] = json_object(line)
        except ValueError as fault:
            if entries:  # a later format may have lines of another kind
                check_format(path, next(iter(entries.values())).get("format"), FORMAT)
            torn = number == numbered[-1][0] and not (line.rstrip().endswith("}") and number < len(lines))
            if not entries or not torn:
                raise file_failure(
                    path, f"this is no line of a saved game: {fault}. {_CURE}", number
                ) from None
    return entries
