"""Lays a place's ambience under the host's words. It ends before they do, since listening begins then."""

from collections.abc import Sequence

import numpy as np

from voice.messages.reply import Part, Say
from voice.sound.effects.ambience.registry import ambience
from voice.sound.samples import RATE, Mono

# Decibels below speech. At 22 under the words, Whisper lost half as many again.
UNDER_WORDS, UNDER_SOUNDS = 30.0, 18.0
_FADE = round(0.3 * RATE)
_CLEAR = round(0.15 * RATE)  # so that a room has stopped ringing with it too


def places_under(parts: Sequence[Part]) -> list[str]:
    """Returns the place of each part. A sound has that of the sentence after it."""
    places, place = [], ""
    for part in reversed(parts):
        place = part.place if isinstance(part, Say) else place
        places.append(place)
    return places[::-1]


class Backdrop:
    """Plays the ambience on from reply to reply, so that a child hears more than its first bars."""

    def __init__(self, speech_decibels: float) -> None:
        self._speech_decibels = speech_decibels
        self._position = 0
        self._level = 0.0  # at which the last part left it

    def begin(self) -> None:
        """Starts a new reply from silence, since the last one may have been cut short."""
        self._level = 0.0

    def under(self, place: str, gap: int, size: int, words: bool, goes_on: bool) -> Mono:
        """Returns the ambience for a gap and `size` samples. It fades out unless the place `goes_on`."""
        loop, steps = ambience(place), np.arange(gap + size)
        if not (len(loop) and size):
            self._level = 0.0
            return np.zeros(len(steps), np.float32)
        wanted = 10 ** ((self._speech_decibels - (UNDER_WORDS if words else UNDER_SOUNDS)) / 20)
        ramp = gap if wanted < self._level else _FADE  # down before the first word
        level = np.interp(steps, (0, ramp), (self._level, wanted))
        if not goes_on:
            level *= np.clip((len(steps) - _CLEAR - steps) / _FADE, 0, 1)
        behind = loop[(self._position + steps) % len(loop)] * level
        self._position, self._level = self._position + len(steps), level[-1]
        return np.asarray(behind, np.float32)
