"""The file of learnt voices. It exists only after a parent's yes, and stands for that yes."""

import base64
import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import reduce
from pathlib import Path

from voice.dialogue.effects import Effect, VoicesForgotten, VoicesKept
from voice.messages.listening import MOST_EXAMPLES, STOCK_ENCODER, Example, with_example
from voice.storage.game_data import json_object
from voice.system import folders
from voice.system.failure import Failure
from voice.system.files import check_format, copies_of, delete_drafts, file_failure, write_atomically
from voice.system.locks import exclusively
from voice.system.text_files import read_text

FORMAT = 2
LARGEST_FILE = 16_000_000  # bytes; the most and longest examples take 5,500,000


def read_voices() -> tuple[Example, ...] | None:
    """The kept examples, or None without a file. A damaged example is skipped; a damaged file raises."""
    path = folders.voices_file()
    if not os.path.exists(path):
        return None
    damaged = file_failure(path, 'the learnt voices are damaged. Delete the file, or say "forget my voice".')
    try:
        data = json_object(read_text(path, LARGEST_FILE, longest_line=LARGEST_FILE))
    except ValueError:
        raise damaged from None
    check_format(path, data.get("format"), FORMAT)
    if not isinstance(items := data.get("examples"), list):
        raise damaged
    return reduce(with_example, filter(None, map(_example, items[-MOST_EXAMPLES:])), tuple[Example, ...]())


def _example(item: object) -> Example | None:
    match item:
        case {"language": str(language), "phrase": str(phrase), "trace": str(trace), **more}:
            with suppress(ValueError):
                encoder = str(more.get("encoder", STOCK_ENCODER))  # format 1 names none
                return Example(language, phrase, base64.b64decode(trace, validate=True), encoder)
    return None


class VoiceKeeper:
    """Writes and deletes the learnt voices. What the disk refuses is tried again with every call."""

    def __init__(self, kept: Sequence[Example] = ()) -> None:
        self._must_delete = False
        self._unwritten: VoicesKept | None = None
        self._written = kept  # as this copy had them when it last read or wrote the file

    @property
    def must_write(self) -> bool:
        return self._unwritten is not None

    def keep(self, effects: Iterable[Effect]) -> list[str]:
        """Carries out the effects on voices, and returns messages for what could not be forgotten."""
        forgets = False
        for effect in effects:
            if isinstance(effect, VoicesForgotten):
                self._must_delete = forgets = True
                self._unwritten, self._written = None, ()
            elif isinstance(effect, VoicesKept):
                allowed = effect.just_allowed or bool(self._unwritten and self._unwritten.just_allowed)
                self._unwritten = VoicesKept(effect.examples, allowed)
        stays = []
        if self._must_delete or self._unwritten:
            with exclusively(folders.lock_file()), suppress(OSError, Failure):
                if self._must_delete:
                    stays = ["voice-stays-in-copy"] if _delete() else []
                    self._must_delete = False
                # Whoever deletes the file, be it by hand or in another running copy, has taken the yes back.
                if self._unwritten and (self._unwritten.just_allowed or folders.voices_file().exists()):
                    self._write_changes(self._unwritten.examples)
                self._unwritten = None
        return (["cannot-forget"] if self._must_delete else stays) if forgets else []

    def _write_changes(self, examples: Sequence[Example]) -> None:
        """Writes only this copy's changes, so that what another has forgotten does not come back."""
        stored: Sequence[Example] = ()
        with suppress(Failure):
            stored = read_voices() or ()
        kept = tuple(one for one in stored if one in examples or one not in self._written)
        _write(reduce(with_example, (one for one in examples if one not in self._written), kept))
        self._written = examples


def _write(examples: Sequence[Example]) -> None:
    path = folders.voices_file()
    items = [{**vars(one), "trace": base64.b64encode(one.trace).decode()} for one in examples]
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(path, json.dumps({"format": FORMAT, "examples": items}, ensure_ascii=False, indent=1))


def _delete() -> list[Path]:
    """Deletes the file and what it links to. Returns the copies that somebody else has made."""
    path = folders.voices_file()
    delete_drafts(path)
    copies = copies_of(path)
    if path.is_file():
        path.resolve().unlink()
    if os.path.lexists(path):
        path.unlink()
    return copies
