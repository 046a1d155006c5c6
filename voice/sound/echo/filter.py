"""An adaptive filter that learns the echo path from loudspeaker to microphone, and subtracts the echo.

It is a Kalman filter in the frequency domain, in partitions of one frame. Unlike WebRTC's canceller, whose
library hides this first stage, it leaves a person's voice untouched; but it leaves some echo too.
"""

from collections import deque

import numpy as np

from voice.sound.samples import FRAME, Pcm, rounded

# Lengths are in frames.
_PARTS = 32
_LEAD = 4  # between the filter's start and the echo's first sound
_LONGEST_WAIT = 64

_STEADINESS = 0.9999  # of the room, from one frame to the next
_SILENCE = np.zeros(FRAME, np.float32)


class EchoFilter:
    def __init__(self, lag: int) -> None:
        self._far: deque[Pcm] = deque([np.zeros(FRAME, np.int16)] * (_LONGEST_WAIT + 2), _LONGEST_WAIT + 2)
        self._begin(lag)

    def expect(self, lag: int) -> None:
        """Starts afresh if an echo that comes `lag` frames late lies outside the filter."""
        if not min(lag, 2) <= lag - self._wait <= 3 * _LEAD:
            self._begin(lag)

    def _begin(self, lag: int) -> None:
        self._wait = min(max(0, lag - _LEAD), _LONGEST_WAIT)
        self._played = np.zeros((_PARTS, FRAME + 1), np.complex64)
        self._forget()

    def _forget(self) -> None:
        self._path = np.zeros_like(self._played)
        fading = np.minimum(1, 0.8 ** (np.arange(_PARTS) - 2 * _LEAD), dtype=np.float32)
        self._doubt = np.repeat(fading[:, None], FRAME + 1, axis=1)  # the error covariance
        self._noise = np.ones(FRAME + 1, np.float32)
        self._before = self._after = 0.0

    def subtract(self, near: Pcm, far: Pcm) -> Pcm:
        """Returns one frame of `near` without its estimated echo, and learns from what is left."""
        self._far.appendleft(far)
        played = self._played
        played[1:] = played[:-1]
        played[0] = np.fft.rfft(np.concatenate([self._far[self._wait + 1], self._far[self._wait]]))
        heard = near.astype(np.float32)
        rest = heard - np.fft.irfft((self._path * played).sum(axis=0))[FRAME:]
        self._learn(np.fft.rfft(np.concatenate([_SILENCE, rest])))
        self._before += 0.05 * (float(heard @ heard) - self._before)
        self._after += 0.05 * (float(rest @ rest) - self._after)
        if self._after > 1.3 * self._before + FRAME:
            self._forget()  # it adds sound: a device was moved, or a dropout has shifted the echo
        return rounded(rest)

    def _learn(self, error: np.ndarray) -> None:
        power = _power(self._played)
        self._noise += 0.5 * (_power(error) + 1 - self._noise)
        gain = self._doubt / ((self._doubt * power).sum(axis=0) + self._noise)
        step = np.fft.irfft(gain * self._played.conj() * error)
        self._path += np.fft.rfft(step[:, :FRAME], 2 * FRAME)
        self._doubt *= _STEADINESS * (1 - 0.25 * gain * power)
        self._doubt += (1 - _STEADINESS) * _power(self._path)


def _power(spectrum: np.ndarray) -> np.ndarray:
    return np.asarray(np.square(np.abs(spectrum)))
