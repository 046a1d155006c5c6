"""The disk cache of rendered sentences, and which sentences may go into it."""

import hashlib
import io
import json
import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

import soundfile

from grammars.spelling import spelling
from voice.sound.samples import RATE, Mono

LARGEST_BYTES = 100_000_000
SPARE_BYTES = 200_000_000  # the last room on a disk belongs to the saves

_WORD = re.compile(r"[^\W\d_]+")


class SpeechCache:
    """FLAC files by key. It only saves time, so no fault in it is ever told or raised."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._size: int | None = None

    def get(self, key: str) -> Mono | None:
        path = self._path(key)
        try:
            with soundfile.SoundFile(io.BytesIO(path.read_bytes())) as sound:
                samples: Mono = sound.read(60 * RATE, dtype="float32")
                whole = len(samples) == sound.frames and (sound.samplerate, sound.channels) == (RATE, 1)
        except (OSError, soundfile.SoundFileError):
            return None
        with suppress(OSError):
            os.utime(path)  # the longest unused go first
        return samples if whole else None

    def has(self, key: str) -> bool:
        return os.path.exists(self._path(key))

    def put(self, key: str, samples: Mono) -> bool:
        """Stores the samples, and returns whether that worked."""
        sound = io.BytesIO()
        soundfile.write(sound, samples, RATE, "PCM_16", format="FLAC")
        path = self._path(key)
        unfinished = path.with_suffix(f".{os.getpid()}.flac")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if shutil.disk_usage(self._folder).free < SPARE_BYTES:
                return False
            written = unfinished.write_bytes(sound.getvalue())
            unfinished.replace(path)
        except OSError:
            with suppress(OSError):
                unfinished.unlink()
            return False
        if self._size is None or self._size + written > LARGEST_BYTES:
            self._size = self._prune()
        else:
            self._size += written
        return True

    def openings(self, language: str, find: Callable[[], list[str]]) -> list[str]:
        """What `find` gave at an earlier start, if the host has the same words as then."""
        path = self._folder / f"openings-{_digest(_shipped_text(language))}.json"
        with suppress(OSError, ValueError):
            return list(map(str, json.loads(path.read_bytes())))
        if found := find():
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                path.write_text(json.dumps(found))
        return found

    def _prune(self) -> int:
        """Deletes the longest unused files, and returns the bytes left.

        It leaves some room, so that the folder is not listed again for every sentence.
        """
        entries = []
        for path in self._folder.glob("speech-*.flac"):
            with suppress(OSError):  # another copy of the program may be pruning too
                status = path.stat()
                entries.append((status.st_mtime, status.st_size, path))
        total = sum(size for _, size, _ in entries)
        for _, size, path in sorted(entries):
            if total <= 0.9 * LARGEST_BYTES:
                break
            with suppress(OSError):
                path.unlink()
                total -= size
        return total

    def _path(self, key: str) -> Path:
        return self._folder / f"speech-{_digest(key)}.flac"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def is_shipped_text(text: str, language: str) -> bool:
    """Whether every word is one of the program's own, and none a family's, such as a child's name."""
    return set(_WORD.findall(text.lower())) <= _shipped_words(language)


@cache
def _shipped_words(language: str) -> frozenset[str]:
    numbers = (spelling(language).spoken(str(number)) for number in range(101))
    return frozenset(_WORD.findall(" ".join([_shipped_text(language), *numbers]).lower()))


def _shipped_text(language: str) -> str:
    folders = (
        files("grammars") / language / "say",
        files("grammars") / language / "nouns",
        files("grammars") / "boards",
    )
    shipped = (
        file for folder in folders for file in folder.iterdir() if file.name.endswith((".ftl", ".toml"))
    )
    return " ".join(sorted(re.sub("#.*", "", file.read_text("utf-8")) for file in shipped))
