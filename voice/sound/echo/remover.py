"""Takes the host's own sound out of the microphone, frame by frame.

WebRTC's canceller removes nearly all echo, and with it much of a voice that talks at the same time. Our
filter spares the voice and leaves a trace of the echo. So the filter's sound is the better one while it
holds far more than that trace, and the canceller's otherwise.
"""

from collections import deque
from itertools import islice
from typing import NamedTuple

import numpy as np
from pywebrtc_audio import EchoCanceller

from voice.sound.echo.filter import EchoFilter
from voice.sound.samples import FRAME, HEARING_RATE, Pcm

PLAYING = 30.0  # the level from which the host counts as sounding
ABOVE_ROOM = 2.0  # what is audible

_HOLD = 25  # frames for which a voice keeps the filter's sound the better one
_ABOVE_TRACE = 8.0
_DECAY = 0.89  # a frame: an echo that dies away within 0.6 s


class Removed(NamedTuple):
    """One frame after echo removal, and its levels."""

    filtered: Pcm
    best: Pcm  # where the canceller is known to work
    far_level: float
    cancelled_level: float
    left: float  # the share of the echo that the filter left


class EchoRemover:
    def __init__(self, lag: int) -> None:
        self._trace = 1.0  # the share of the echo that the filter usually leaves
        self._canceller, self._filter = EchoCanceller(HEARING_RATE), EchoFilter(lag)
        self._played: deque[float] = deque(maxlen=100)
        self._expected = 0.0  # the echo's loudness curve, in the loudspeaker's levels
        self._since_voice = _HOLD

    def expect(self, lag: int) -> None:
        self._filter.expect(lag)

    def calibrate(self, left: np.ndarray) -> None:
        """Takes the shares of the echo that the filter left in recent frames."""
        self._trace = max(0.005, float(np.quantile(left, 0.6)))

    def remove(self, near: Pcm, far: Pcm, lag: int, audible: float) -> Removed:
        cancelled, filtered = self._canceller.process(near, far), self._filter.subtract(near, far)
        far_level, cancelled_level, filtered_level = levels(np.concatenate([far, cancelled, filtered]))
        self._expected = max([self._expected * _DECAY, *islice(self._played, max(0, lag - 4), lag + 2)])
        self._played.appendleft(far_level)
        left = max(0.0, filtered_level - audible / ABOVE_ROOM) / max(self._expected, PLAYING)
        voice = filtered_level > audible + _ABOVE_TRACE * self._trace * self._expected
        self._since_voice = 0 if voice else self._since_voice + 1
        best = cancelled if self._since_voice >= _HOLD else filtered
        return Removed(filtered, best, far_level, cancelled_level, left)


def levels(samples: Pcm) -> list[float]:
    """Returns each frame's RMS level. The signal is differenced first, which keeps rumble out."""
    steps = np.diff(samples.reshape(-1, FRAME).astype(np.float32))
    each: list[float] = np.sqrt((steps * steps).mean(axis=1)).tolist()
    return each
