"""The host's voice. Whatever goes wrong, it gives what sound it can and one notice."""

import sys
import threading
import time
from contextlib import suppress

from voice.settings import Settings
from voice.sound.samples import Mono, silence
from voice.speech.system import SystemVoice
from voice.speech.worker import SpeechFault

REST_SECONDS = 60.0  # after a fault, so that a broken engine does not hold up every sentence
SYSTEM = {"win32": "windows", "darwin": "mac"}.get(sys.platform, "linux")


class Narrator:
    def __init__(self) -> None:
        self._system = SystemVoice()
        self._rests_until = 0.0
        self._told: set[str] = set()
        self._notices: list[str] = []
        threading.Thread(target=self._warm_up, daemon=True).start()

    def render(self, text: str, settings: Settings) -> Mono:
        """Empty where nothing can speak."""
        if time.monotonic() >= self._rests_until:
            try:
                if self._system.voice(settings.language) is None:
                    self._notice(f"speech-no-language-{SYSTEM}")
                return self._system.render(text, settings.language, settings.rate)
            except SpeechFault:
                self._rests_until = time.monotonic() + REST_SECONDS
                self._notice(f"speech-no-voice-{SYSTEM}")
        return silence(0)

    def take_notices(self) -> list[str]:
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def close(self) -> None:
        self._system.close()

    def _warm_up(self) -> None:
        with suppress(SpeechFault):  # the first sentence will meet the fault again, and tell of it
            self._system.render("a", "en", 200)

    def _notice(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._notices.append(message)
