"""The system's voices, as the host's process sees them."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from grammars.spelling import spelling
from voice.sound.samples import Mono, silence, trimmed
from voice.speech.pronouncing import plain, respelled, sound_swaps
from voice.speech.serve import Message
from voice.speech.worker import Worker
from voice.system import folders


class Voice(NamedTuple):
    id: str
    name: str
    locale: str


def choose(voices: Sequence[Voice], language: str) -> Voice | None:
    """Picks a voice: of the language's own region first, then of the plain language, then of any region."""
    region = spelling(language).region

    def locale(voice: Voice) -> str:
        # macOS may give no locale, but has one in the id.
        in_id = re.search(r"\b[a-z]{2}[-_][A-Z]{2}\b", voice.id)
        return (voice.locale or (in_id[0] if in_id else "")).lower().replace("_", "-")

    def rank(voice: Voice) -> tuple[bool, bool, bool]:
        # macOS lists its joke voices and its oldest ones under the same locales as the good ones.
        odd = "speech.synthesis.voice" in voice.id or "eloquence" in voice.id
        return odd, locale(voice) != region, locale(voice) != language

    return min((v for v in voices if locale(v).split("-")[0] == language), key=rank, default=None)


class SystemVoice:
    """The client of the pyttsx3 worker. Raises SpeechFault where the system cannot speak."""

    def __init__(self) -> None:
        self._worker = Worker("voice.speech.system_worker")
        self._chosen: dict[str, Voice | None] = {}

    @cached_property
    def _offer(self) -> tuple[list[Voice], bool]:
        """The system's voices, and whether they are eSpeak's."""
        answer = self._worker.ask({})
        return [Voice(*voice) for voice in answer["voices"]], answer["espeak"]

    @property
    def is_espeak(self) -> bool:
        return self._offer[1]

    def voice(self, language: str) -> Voice | None:
        if language not in self._chosen:
            self._chosen[language] = choose(self._offer[0], language)
        return self._chosen[language]

    def render(self, text: str, language: str, rate: int, variant: str = "", respell: bool = True) -> Mono:
        """Speaks at the engine's own figure for `rate`. A language without a voice gets the default one."""
        text = plain(text)
        if not text:
            return silence(0)
        voice = self.voice(language)
        name = voice.id if voice else ""
        request: Message = {
            "text": text,
            "voice": name,
            "rate": rate,
            "scratch": str(folders.speech_cache().absolute()),
        }
        if self.is_espeak and voice and variant:
            request["voice"] = f"{name}+{variant}"
        if self.is_espeak and voice and respell:
            request |= {"text": respelled(text, language, "espeak"), "swaps": sound_swaps(language)}
        return trimmed(self._worker.render(request))

    def close(self) -> None:
        self._worker.close()
