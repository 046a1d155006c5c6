"""Voices for synthetic players, in the demo, tests and benchmarks."""

from typing import Self

import numpy as np

from voice.sound.samples import HEARING_RATE, RATE, Mono, Pcm, levelled, pcm, resample, silence
from voice.speech import pico
from voice.speech.system import SystemVoice

VARIANTS = ("f2", "m3", "f4", "m7", "f1", "m1", "f3", "robert")  # of eSpeak; the tests' Vosk models hear them
# Pico has one speaker for German. A player's own pitch, and how much smaller the body that it comes from.
_BUILDS = (
    (1.0, 1.08),
    (0.75, 0.95),
    (1.15, 1.0),
    (0.65, 0.9),
    (1.1, 1.15),
    (0.85, 1.0),
    (1.3, 1.1),
    (0.9, 0.92),
)
_DECIBELS = -22  # as loud as the host at its usual volume


class SyntheticPlayers:
    def __init__(self) -> None:
        self._system = SystemVoice()
        self._pico = pico.PicoVoice()

    def voice(
        self, text: str, language: str, player: int = 0, rate: int = 150, respell: bool = False
    ) -> Mono:
        """Speaks with a system voice, at the host's sample rate. Each number is another player.

        `respell` gives the host's own pronunciation. The tests' Vosk models know only eSpeak's.
        """
        place = player % len(VARIANTS)
        samples = self._system.render(text, language, rate, VARIANTS[place], respell)
        if not self._system.is_espeak:
            samples = resample(samples, RATE * (1.08 + 0.02 * place))  # no variants: a higher voice instead
        return levelled(samples, _DECIBELS)

    def clear_voice(self, text: str, language: str, player: int = 0, rate: int = 150) -> Mono:
        """Like `voice`, but Pico's. Whisper hears it far better; the tests' Vosk models do not know it."""
        if not pico.speaks(language):
            return self.voice(text, language, player, rate, respell=True)
        pitch, smaller = _BUILDS[player % len(_BUILDS)]
        samples = self._pico.render(text, language, rate / smaller, player // 2, pitch)
        return levelled(resample(samples, RATE * smaller), _DECIBELS)

    def say(
        self,
        text: str,
        language: str,
        player: int = 0,
        rate: int = 150,
        before: float = 0.3,
        after: float = 1.0,
        clear: bool = False,
    ) -> Pcm:
        """Speaks as the microphone would give it: 16 kHz mono, with seconds of silence around it."""
        voice = self.clear_voice if clear else self.voice
        samples = resample(voice(text, language, player, rate), RATE, HEARING_RATE)
        return pcm(np.concatenate([silence(before, HEARING_RATE), samples, silence(after, HEARING_RATE)]))

    def close(self) -> None:
        self._system.close()
        self._pico.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
