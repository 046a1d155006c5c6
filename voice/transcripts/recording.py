"""Writes a transcript as the game goes, so that a kill leaves one that ends in mid-game."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from voice.dialogue.opening import Opening
from voice.system.failure import Failure
from voice.system.files import write_atomically
from voice.system.outputs import TRANSCRIPT, check_output
from voice.transcripts.disclosure import Disclosure
from voice.transcripts.entries import OUTCOMES, Entry
from voice.transcripts.header import header_lines


class Recording:
    def __init__(self, path: Path, opening: Opening) -> None:
        check_output(path, TRANSCRIPT)
        self._path = path
        self._unwritten = "\n".join(header_lines(opening)) + "\n\n"
        self._begun = False
        self.disclosure = Disclosure(opening.past, opening.settings)
        self.opening = replace(opening, past=self.disclosure.past)  # for the host to start from

    def add(self, lines: Sequence[Entry | str]) -> bool:
        """Appends lines. False if the disk refused; they are then tried again with the next ones."""
        entries = [line for line in lines if isinstance(line, Entry)]
        self._unwritten += "".join(
            f"\n{line}\n" if isinstance(line, Entry) and line.label not in OUTCOMES else f"{line}\n"
            for line in lines
        )
        try:
            if not self._begun:
                return self._begin(entries)
            with self._path.open("ab", buffering=0) as file:
                data = self._unwritten.encode(errors="surrogateescape")
                self._unwritten = data[file.write(data) :].decode(errors="surrogateescape")
        except (OSError, Failure):
            return False
        return not self._unwritten

    def _begin(self, entries: Sequence[Entry]) -> bool:
        """Creates the file once the host has spoken. Until then, an old transcript of that name stays."""
        if any(entry.label in OUTCOMES for entry in entries):
            write_atomically(self._path, self._unwritten)
            self._begun, self._unwritten = True, ""
        return True
