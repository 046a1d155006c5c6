"""The worker that renders with pyttsx3. It never calls `say`: the host plays the samples itself."""

import ctypes
import locale
import os
import queue
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voice.speech import espeak
from voice.speech.serve import Answer, Message, serve

USES_ESPEAK = sys.platform not in ("win32", "darwin")
_USUAL_REGION = 0x400  # added to a Windows language code, it gives the locale of its main region


def _memory_file() -> int:
    """Opens a file in memory, or returns -1. Portable builds of Python lack `os.memfd_create`."""
    if sys.platform != "linux" or not os.path.isdir("/proc/self/fd"):
        return -1
    create = getattr(ctypes.CDLL(None), "memfd_create", None)
    return int(create(b"speech", 0)) if create else -1


@contextmanager
def scratch_file(folder: str) -> Iterator[str]:
    """Yields a path for pyttsx3 to render to. On Linux it is in memory, so a full disk silences nobody."""
    if (descriptor := _memory_file()) >= 0:
        with open(descriptor, "rb") as memory:
            yield f"/proc/self/fd/{memory.fileno()}"
        return
    try:
        os.makedirs(folder, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(dir=folder, ignore_cleanup_errors=True)
    except OSError:
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with scratch as path:
        yield os.path.join(path, "speech.wav")


def _windows_voices() -> list[tuple[str, str, str]]:
    """The id, name and locale of each. pyttsx3's own list fails over one voice that it cannot read."""
    import comtypes.client

    found = []
    for token in comtypes.client.CreateObject("SAPI.SpVoice").GetVoices():
        with suppress(comtypes.COMError, OSError, ValueError):  # an uninstalled voice may leave half an entry
            found.append((token.Id, token.GetDescription(), _locale(token.GetAttribute("Language"))))
    return found


def _locale(languages: str) -> str:
    """Converts hexadecimal codes, the voice's own first: `409;9` is American English, then any English."""
    code = int(languages.split(";")[0], 16)
    return locale.windows_locale.get(code) or locale.windows_locale.get(code | _USUAL_REGION, "")


class SystemEngine:
    def __init__(self) -> None:
        if USES_ESPEAK:
            espeak.load_bundled()
            espeak.make_synchronous()
        import pyttsx3

        self._engine = pyttsx3.init()
        self._espeak = espeak.Library() if USES_ESPEAK else None
        self._ends: queue.SimpleQueue[str] = queue.SimpleQueue()  # empty for a good end, else the fault
        self._engine.connect("finished-utterance", self._finished)
        self._engine.connect("error", self._failed)
        self._properties: Message = {}

    def __call__(self, request: Message) -> Answer:
        if "text" not in request:
            return {"voices": self._voices(), "espeak": USES_ESPEAK}, b""
        self._engine.proxy.setBusy(False)  # an idle engine acts at once, and the swaps depend on the voice
        for name in ("voice", "rate"):
            if request[name] and request[name] != self._properties.get(name):
                self._engine.setProperty(name, request[name])
                self._properties[name] = request[name]
        text = request["text"]
        if self._espeak:
            text = self._espeak.swapped(text, request.get("swaps", {}))
        # A busy one waits for its loop. Else macOS would begin before the loop, which then stops it.
        self._engine.proxy.setBusy(True)
        with scratch_file(request["scratch"]) as path:
            self._engine.save_to_file(text, path)
            self._engine.runAndWait()
            # Windows saves at once, and sends no event.
            if (sys.platform != "win32" or not self._ends.empty()) and (fault := self._ends.get()):
                raise RuntimeError(fault)
            return {}, Path(path).read_bytes()

    def _voices(self) -> list[tuple[str, str, str]]:
        try:
            if sys.platform == "win32":
                return _windows_voices()
            voices = self._engine.getProperty("voices")
        except Exception:
            return []  # the default voice may still speak
        return [(str(v.id), str(v.name), str(next(iter(v.languages), None) or "")) for v in voices]

    def _finished(self, name: str, completed: bool) -> None:
        self._ends.put("" if completed else "the sentence was cut off")

    def _failed(self, name: str, exception: Exception) -> None:
        self._ends.put(repr(exception))


if __name__ == "__main__":
    serve(SystemEngine)
