"""Erases dropped names wherever they may lie on disk, and finds out where one stays."""

import os
import re
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path

from voice.games.setup import FIGURES
from voice.messages.settings import PERSONAL, Settings
from voice.storage import settings_file
from voice.system import folders
from voice.system.failure import Failure
from voice.system.files import copies_of, delete_drafts, write_atomically
from voice.system.locks import exclusively
from voice.system.text_files import read_text

_FIGURE = rf"""["']?\b(?:{"|".join(FIGURES)})["']?[ \t]*="""
_NAMES = rf"""["']?(?:{"|".join(PERSONAL)})["']?"""
# Also one that is commented out, and each line of a table.
_LINE_OF_NAMES = rf"(?im)^[ \t#]*(?:{_NAMES}[ \t]*(?:=|\.\S)|\[[ \t]*{_NAMES}[ \t]*\]|{_FIGURE}|\}} *$).*\n?"
_OTHER_KEYS = "|".join({"format", *(field.name for field in fields(Settings))} - {*PERSONAL})
# A comment, another setting, or a line with no word in its value.
_NAMELESS_LINE = (
    rf"(?i)\s*(?:#.*|(?:{_OTHER_KEYS})\s*=[^{{]*|tales\s*=.*|(?:[\w-]+\s*=)?(?:true|false|[\W\d])*)"
)


class NameKeeper:
    """Follows the players' names through a run, and erases from disk each one that is dropped."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self.ever_known = set(names.values())
        self._last = set(names.values())

    def follow(self, names: Mapping[str, str], forget_all: bool = False) -> list[str]:
        """Erases the names dropped since the last call, and returns a message for each place where one stays.

        `forget_all` also erases names that this running copy does not know.
        """
        last, self._last = self._last, set(names.values())
        self.ever_known |= self._last
        if not (forget_all or last - self._last):
            return []
        stored, faults = settings_file.read_settings()
        gone = self.ever_known.union(stored.names.values() if forget_all else ()) - self._last
        kept = {figure: name for figure, name in stored.names.items() if name not in gone}
        erasure, path = _Erasure(gone, kept.values(), forget_all), folders.settings_file()
        with suppress(Failure):  # whatever fails here is found below
            if kept != stored.names:
                settings_file.remember({"names": kept}, stored.names)
        with exclusively(folders.lock_file()):
            with suppress(Failure):
                erasure.erase_lines(path)
            with suppress(OSError):
                delete_drafts(path)
            stays = {
                "name-stays-in-settings": erasure.stays_in(path, is_faulty=bool(faults)),
                "name-stays-in-copy": erasure.stays_beside(path),
                "name-stays-in-speech": not _delete_speech(),
            }
        return [message for message, holds in stays.items() if holds]


@dataclass(frozen=True)
class _Erasure:
    """Removes names from the settings as text, since the file may be no TOML, or have one in a comment."""

    gone: Collection[str]
    kept: Collection[str]
    of_all: bool

    def erase_lines(self, path: Path) -> None:
        text = read_text(path, settings_file.LARGEST_FILE)
        if (erased := self._erased(text)) != text and not settings_file.has_later_format(path, text):
            write_atomically(path, erased if erased.strip() else f"format = {settings_file.FORMAT}\n")

    def stays_in(self, path: Path, is_faulty: bool) -> bool:
        """Whether a name may still be in this file. What cannot be read or understood may hold one."""
        try:
            if not path.stat().st_size:
                return False
            text = read_text(path, settings_file.LARGEST_FILE)
        except (OSError, Failure) as error:
            return not isinstance(error, FileNotFoundError | NotADirectoryError)
        for name in self.kept:  # "Mia Sophie" is not Mia
            text = text.replace(f'"{name}"', '""')
        is_named = any(re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", text) for name in self.gone)
        is_unclear = is_faulty and not all(re.fullmatch(_NAMELESS_LINE, line) for line in text.split("\n"))
        return is_named or (self.of_all and (is_unclear or self._erased(text) != text))

    def stays_beside(self, path: Path) -> bool:
        """Whether a name may still be in a backup beside this file."""
        try:
            return any(self.stays_in(copy, is_faulty=True) for copy in copies_of(path))
        except OSError:
            return True

    def _erased(self, text: str) -> str:
        if self.of_all:
            return re.sub(_LINE_OF_NAMES, "", text)
        for name in self.gone:
            text = re.sub(rf"""(?i)(?:names\.)?{_FIGURE}[ \t]*(["']){re.escape(name)}\1[ \t]*,?""", "", text)
        return text


def _delete_speech() -> bool:
    """Deletes the cached sentences and a killed voice's scratch folder. Returns whether all is gone."""
    folder = folders.speech_cache()

    def speech() -> set[Path]:
        return {folder / name for name in os.listdir(folder) if name.startswith(("speech-", "tmp"))}

    try:
        for path in (found := speech()):
            with suppress(OSError):
                (shutil.rmtree if path.is_dir() else os.unlink)(path)
        return not found & speech()  # what has come since holds no name
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
