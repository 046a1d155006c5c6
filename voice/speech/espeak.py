"""Makes pyttsx3's eSpeak NG driver use the bundled library, render synchronously, and take phonemes.

pyttsx3 has no setting for any of these, so this module patches its private `_espeak`, and no other does.
That happens only in the worker process, and pyproject.toml holds pyttsx3 to the release that was tested.
"""

import ctypes
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

_WORD_OR_SOUNDS = re.compile(r"\[\[.*?\]\]|([^\W\d_]+)")


def load_bundled() -> None:
    """Loads espeakng-loader's copy, which pyttsx3 then finds by its name. Else it takes the system's."""
    with suppress(ImportError, RuntimeError, OSError):
        import espeakng_loader

        data = Path(espeakng_loader.get_data_path())
        if (data / "phontab").is_file() and espeakng_loader.load_library():
            # eSpeak ends the process over a data path of 160 bytes. A relative one is always short.
            os.chdir(data)
            os.environ["ESPEAK_DATA_PATH"] = "."


def make_synchronous() -> None:
    """Makes eSpeak render within the call, and sends the last event itself. Call it before `pyttsx3.init`.

    pyttsx3 writes its file on an event that only eSpeak's own thread sends, and the copy for ARM has none.
    """
    from pyttsx3.drivers import _espeak

    synthesise = _espeak.Synth

    def synthesise_and_end(*arguments: Any, **options: Any) -> None:
        synthesise(*arguments, **options)
        events = (_espeak.EVENT * 2)(_espeak.EVENT(type=_espeak.EVENT_MSG_TERMINATED))
        _espeak.SynthCallback(None, 0, events)

    _espeak.AUDIO_OUTPUT_RETRIEVAL = _espeak.AUDIO_OUTPUT_SYNCHRONOUS
    _espeak.Synth = synthesise_and_end


class Library:
    """Direct calls into the eSpeak that pyttsx3 has started.

    From then on a text may give a word as `[[phonemes]]`. The host strips all other brackets beforehand.
    """

    def __init__(self) -> None:
        from pyttsx3.drivers import _espeak

        _espeak.ENDPAUSE |= _espeak.PHONEMES  # the driver takes no flags, but always passes this one
        self._library = _espeak.dll
        self._library.espeak_TextToPhonemes.restype = ctypes.c_char_p
        if seed := getattr(self._library, "espeak_ng_SetRandSeed", None):  # since 1.52
            seed(ctypes.c_long(1))  # else the clock sets a voice's breath, and no run can be repeated

    def swapped(self, text: str, swaps: Mapping[str, str]) -> str:
        """Returns the text with each word that one of `swaps` changes given as `[[phonemes]]`.

        `swaps` maps patterns over a word's phonemes to their replacements.
        """

        def swap(word: re.Match[str]) -> str:
            usual = better = self._phonemes(word[1]) if word[1] else ""
            for pattern, sound in swaps.items():
                better = re.sub(pattern, sound, better)
            foreign = "(" in usual  # eSpeak names another language in the midst of such a word
            space = " " * bool(text[: word.start()][-1:].strip())  # it drops phonemes straight after a quote
            return word[0] if better == usual or foreign else f"{space}[[{better}]]"

        return _WORD_OR_SOUNDS.sub(swap, text) if swaps else text

    def _phonemes(self, word: str) -> str:
        position = ctypes.c_char_p(word.encode())
        sounds: bytes | None = self._library.espeak_TextToPhonemes(ctypes.byref(position), 1, 0)
        return (sounds or b"").decode(errors="ignore")
