"""Sound as Whisper takes it: 80 mel bands, a hundred times a second."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice.sound.samples import HEARING_RATE, Mono

BANDS = 80
_WINDOW, _HOP = 400, 160
_LOUDEST = 1.1  # every utterance is brought to this level, so that silence is always the same
SILENCE = _LOUDEST - 2  # 80 dB lower


def spectrogram(samples: Mono) -> NDArray[np.float32]:
    level = log_mel(samples) / 4
    return np.asarray(np.maximum(level - level.max() + _LOUDEST, SILENCE), np.float32)


def log_mel(samples: Mono) -> NDArray[np.float32]:
    """Shaped (band, frame), with an even number of frames."""
    padded = np.pad(samples, (_WINDOW // 2, _WINDOW // 2 + -len(samples) % (2 * _HOP)))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1].astype(np.float32))) ** 2
    # Not `@`: that would wake BLAS's threads, which then spin for longer than this takes.
    return np.asarray(np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(), power), 1e-20)), np.float32)


@cache
def _filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / HEARING_RATE)
    triangles = [
        np.interp(hertz, edges[n : n + 3], [0, 2 / (edges[n + 2] - edges[n]), 0]) for n in range(BANDS)
    ]
    return np.array(triangles, np.float32)
