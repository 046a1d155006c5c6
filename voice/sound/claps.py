"""Any sound as a switch: a clap, a knock or a hum that stands out from the room's own level."""

from collections import deque

import numpy as np

from voice.sound.samples import Pcm

_RATE = 16000
_FRAME = 320
_ABOVE_ROOM = 4.0  # 12 dB
_FAINTEST = 250.0  # about -42 dBFS: in a silent room, a rustle is still no press
_SETTLE = 10  # frames of the room that are needed before anything counts
_MEMORY = 150  # frames, three seconds
_REST = 8  # quiet frames that end a sound, so that a long hum is one press


class ClapDetector:
    def __init__(self) -> None:
        self._room: deque[float] = deque(maxlen=_MEMORY)
        self._rest: Pcm = np.zeros(0, np.int16)
        self._frames = 0
        self._quiet = _REST

    def feed(self, samples: Pcm) -> list[float]:
        """Takes mono 16 kHz; returns the start of each new sound, in seconds fed."""
        samples = np.concatenate([self._rest, samples])
        whole = len(samples) - len(samples) % _FRAME
        self._rest = samples[whole:]
        starts = []
        for level in samples[:whole].reshape(-1, _FRAME).std(axis=1).tolist():
            if self._is_onset(level):
                starts.append(self._frames * _FRAME / _RATE)
            self._room.append(level)
            self._frames += 1
        return starts

    def _is_onset(self, level: float) -> bool:
        if len(self._room) < _SETTLE:
            return False
        threshold = max(_FAINTEST, _ABOVE_ROOM * sorted(self._room)[len(self._room) // 2])
        if level < threshold / 2:
            self._quiet += 1
        elif level > threshold:
            rested, self._quiet = self._quiet >= _REST, 0
            return rested
        return False
