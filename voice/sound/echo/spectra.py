"""A running short-time Fourier transform: one magnitude spectrum for each frame."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice.sound.samples import FRAME, Pcm

Spectra = NDArray[np.float32]  # a row of magnitudes for each frame

WINDOW = 640  # 40 ms part the overtones of a deep voice
BINS = 160  # up to 4,000 Hz

_TAPER = np.hanning(WINDOW).astype(np.float32) * 4 / WINDOW  # a tone's bin holds its amplitude
_RUMBLE = 3  # bins


class Spectrograph:
    def __init__(self) -> None:
        self._before: Pcm = np.zeros(WINDOW - FRAME, np.int16)

    def feed(self, frames: Pcm) -> Spectra:
        sound = np.concatenate([self._before, frames])
        self._before = sound[len(frames) :]
        if not sound.any():  # as the loudspeaker's mostly is
            return np.zeros((len(frames) // FRAME, BINS), np.float32)
        spectra = np.abs(np.fft.rfft(sliding_window_view(sound, WINDOW)[::FRAME] * _TAPER)[:, :BINS])
        spectra[:, :_RUMBLE] = 0
        return np.asarray(spectra, np.float32)
