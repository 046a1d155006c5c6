"""SVOX Pico: a woman's voice that is clearer than eSpeak, nearly as quick, and needs no download."""

from importlib.util import find_spec

from voice.sound.samples import Mono, silence, trimmed
from voice.speech.pronouncing import plain, respelled, stretch
from voice.speech.worker import Worker

VOICES = {"de": ("de-DE",), "en": ("en-US", "en-GB"), "es": ("es-ES",), "fr": ("fr-FR",), "it": ("it-IT",)}


def speaks(language: str) -> bool:
    """Whether Pico has the language, and is installed: there is no build for macOS."""
    return language in VOICES and find_spec("py_nanotts") is not None


class PicoVoice:
    """Pico, as the host's process sees it. Raises SpeechFault where it cannot speak."""

    def __init__(self) -> None:
        self._worker = Worker("voice.speech.pico_worker")

    def render(self, text: str, language: str, rate: float, accent: int = 0, pitch: float = 1.0) -> Mono:
        """Speaks at `rate` words a minute. `accent` picks one of the language's voices, in rotation."""
        text = respelled(plain(text), language, "pico")
        if not text:
            return silence(0)
        voice = VOICES[language][accent % len(VOICES[language])]
        speed = 1 / stretch(language, "pico", rate)
        return trimmed(self._worker.render({"text": text, "voice": voice, "speed": speed, "pitch": pitch}))

    def close(self) -> None:
        self._worker.close()
