"""How much a sound resembles some stretch of a longer one. Both measures are correlations, at most 1."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice.sound.capture import FRAME
from voice.sound.samples import Pcm

_WINDOW = 512  # 32 ms part the overtones of a deep voice
_BANDS = slice(4, 128)  # 125 to 4,000 Hz
_SHORTEST = 15 * FRAME  # any less resembles something by chance


def by_waveform(part: Pcm, whole: Pcm) -> float:
    """With every pitch weighed more alike. It tells even a faint echo, but only a steady one."""
    size = 2 ** len(whole).bit_length()
    spectra = [np.fft.rfft(samples, size) for samples in (part, whole)]
    one, other = (spectrum / (np.abs(spectrum) + 1) ** 0.7 for spectrum in spectra)
    scale = float(np.linalg.norm(one) * np.linalg.norm(other)) * 2 / size
    likeness = np.fft.irfft(one.conj() * other)[: len(whole) - len(part) + 1]
    return float(np.abs(likeness).max()) / scale if scale else 0.0


def by_overtones(part: Pcm, whole: Pcm) -> float:
    """By how the overtones rise and fall. That outlasts an echo whose delay wanders."""
    if len(part) < _SHORTEST:
        return 0.0
    one, other = _unit(_overtones(part)), _overtones(whole)
    stretches = (other[start : start + len(one)] for start in range(len(other) - len(one) + 1))
    return max((float(np.vdot(one, _unit(stretch))) for stretch in stretches), default=0.0)


def _overtones(samples: Pcm) -> NDArray[np.float64]:
    windows = sliding_window_view(samples, _WINDOW)[::FRAME] * np.hanning(_WINDOW)
    bands = np.sqrt(np.abs(np.fft.rfft(windows)[:, _BANDS]))
    return np.asarray(bands[:, 2:] - bands[:, :-2])  # drops the vowel's shape, which speakers share


def _unit(pattern: NDArray[np.float64]) -> NDArray[np.float64]:
    changing = pattern - pattern.mean(axis=0)
    return np.asarray(changing / (np.linalg.norm(changing) or 1))
