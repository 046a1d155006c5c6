"""Keeps a family's games and dictated boards, and finds them again."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from voice.dialogue.effects import BoardMade, Effect, GameOpened, Played, Undone, Waits
from voice.dialogue.opening import OldGame, Past, Unopened, at_hand, opened
from voice.games.history import History
from voice.storage.game_data import UNDO, move_to_data, waiting_to_data
from voice.storage.save_file import SaveFile, has_ended
from voice.storage.shelf import Shelf, shelve
from voice.storage.usage import latest_first
from voice.system import folders
from voice.system.failure import Failure

Read = TypeVar("Read")


class Keeper:
    """Writes the dialogue's effects to saves and boards, and reads earlier ones.

    A file that cannot be read keeps nobody from playing: `complain` is told its fault.
    """

    def __init__(self, complain: Callable[[Failure], None] = lambda failure: None) -> None:
        self.unreadable_saves: list[Failure] = []
        self.unreadable_boards: list[str] = []  # by name: those that are not even on the shelf
        self._complain = complain
        self._saves: dict[History, SaveFile] = {}
        self._current: SaveFile | None = None
        self._unshelved: dict[SaveFile | None, BoardMade] = {}  # by their dictation
        self._shelved: dict[SaveFile | None, Path] = {}

    def past(self) -> Past:
        """The unfinished games, the last set-up and the shelf, as the disk has them."""
        played: list[OldGame] = []
        untouched: list[OldGame] = []
        last, interrupted, ended_since = None, False, False
        for index, path in enumerate(latest_first(folders.saves(), (".jsonl",), _by_date)):
            if last and has_ended(path):
                ended_since = True
                continue
            if not (save := self._readable(partial(SaveFile.read, path))):
                continue
            if not last and not save.outline.record.dictates:
                last = self._readable(save.setup)
            if save.finished:
                ended_since = True
            elif save.answered or not index:
                game = Unopened(save.outline, partial(self._open, path))
                # The first is offered unasked, so it must be known to open.
                if played or opened(game):
                    interrupted |= save.answered and not ended_since
                    (played if save.answered else untouched).append(game)
        return Past((*played, *untouched), interrupted or bool(untouched and not played), last, self.shelf())

    def shelf(self) -> Shelf:
        def complain(failure: Failure, name: str) -> None:
            self._complain(failure)
            self.unreadable_boards += [name] if name else []

        shelf = Shelf(complain)
        at_hand(shelf)  # so that their faults are told at the start
        return shelf

    def keep(self, effects: Iterable[Effect]) -> bool:
        """Writes what these effects change. False if something is not on disk; the next call retries."""
        for effect in effects:
            match effect:
                case GameOpened(history):
                    self._current = self._saves.setdefault(history, SaveFile.of(history.first_setup))
                    self._current.come_first()
                case Played(_, move, answer, end) if self._current:
                    self._current.add({**move_to_data(move, answer), **({"end": True} if end else {})})
                case Undone() if self._current:
                    self._current.add(UNDO)
                case Waits(waiting) if self._current:
                    self._current.add(waiting_to_data(waiting))
                case BoardMade():
                    self._unshelved[self._current] = effect
        # The board goes first: once its dictation has ended on disk, nothing would make it again.
        return self._flush_boards() & self._flush_saves()

    def close(self) -> None:
        for save in self._saves.values():
            with suppress(OSError):
                save.close()

    def _open(self, path: Path) -> History | None:
        save = self._readable(partial(SaveFile.read, path))
        history = self._readable(save.history) if save else None
        if not save or not history or not history.state.choices():
            return None
        self._saves[history] = save
        return history

    def _readable(self, read: Callable[[], Read]) -> Read | None:
        try:
            return read()
        except Failure as failure:
            self._complain(failure)
            self.unreadable_saves.append(failure)
            return None

    def _flush_saves(self) -> bool:
        kept = True
        for history, save in list(self._saves.items()):
            if not save.flush():
                kept = False
            elif save is not self._current:
                save.close()
                if not history.state.choices():
                    del self._saves[history]
        return kept

    def _flush_boards(self) -> bool:
        try:
            for save, made in list(self._unshelved.items()):
                self._shelved[save] = shelve(made, self._shelved.get(save))
                del self._unshelved[save]
        except (Failure, OSError):
            return False
        return True


def _by_date(file: os.DirEntry[str]) -> int:
    try:
        return -file.stat().st_mtime_ns
    except OSError:
        return 0
