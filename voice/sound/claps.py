"""Detects a clap, a knock or a hum that stands out from the room's level, for use as a switch.

A sound counts as it ends. One that goes on, such as a fan that was switched on, becomes the room's level.
"""

from collections import deque

import numpy as np

from voice.sound.samples import HEARING_RATE, Pcm

# Lengths are in frames of 20 ms.
_FRAME = HEARING_RATE // 50
_SETTLE = 10  # of the room, before anything counts
_MEMORY = 150
_REST = 8  # of quiet end a sound, so that a wavering hum is one press
_LONGEST = 200

_ABOVE_ROOM = 4.0  # 12 dB
_OVER_HOST = 4.0  # so much louder again, since a cancelled echo still crackles
_FAINTEST = 250.0  # about -42 dBFS: in a silent room, a rustle is still no press


class ClapDetector:
    def __init__(self) -> None:
        self._room: deque[float] = deque(maxlen=_MEMORY)
        self._rest: Pcm = np.zeros(0, np.int16)
        self._frames = 0
        self._sound: list[float] = []  # the levels of the one that is going on
        self._threshold = _FAINTEST

    @property
    def sounding(self) -> bool:
        return bool(self._sound)

    def feed(self, samples: Pcm, *, host_sounds: bool = False, deaf: bool = False) -> list[float]:
        """Takes mono 16 kHz; returns the start of each sound that has ended, in seconds fed.

        While the host sounds, the room's level is not learned. While deaf, nothing is a sound.
        """
        samples = np.concatenate([self._rest, samples])
        whole = len(samples) - len(samples) % _FRAME
        self._rest = samples[whole:]
        starts = []
        for level in samples[:whole].reshape(-1, _FRAME).std(axis=1).tolist():
            self._frames += 1
            settled = len(self._room) >= _SETTLE
            if deaf:
                self._sound.clear()
            elif settled and (length := self._follow(level, host_sounds)):
                starts.append((self._frames - length) * _FRAME / HEARING_RATE)
            if not self._sound and not (host_sounds and settled):
                self._room.append(level)
        return starts

    def _follow(self, level: float, host_sounds: bool) -> int:
        """Takes one frame's level. Returns the length of the sound that ends with it, or 0."""
        sound = self._sound
        if not sound:
            self._threshold = max(_FAINTEST, _ABOVE_ROOM * sorted(self._room)[len(self._room) // 2])
            if level <= self._threshold * (_OVER_HOST if host_sounds else 1):
                return 0
        sound.append(level)
        if len(sound) > _LONGEST:
            self._room.extend(sound)
            self._sound = []
        elif max(sound[-_REST:]) < 0.7 * self._threshold:
            self._sound = []
            return len(sound)
        return 0
