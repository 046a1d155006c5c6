"""How much a sound resembles some stretch of a longer one. The measures are correlations."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike, NDArray

from voice.sound.echo.spectra import Spectra, Spectrograph
from voice.sound.samples import FRAME, Pcm

_WINDOW = 512  # 32 ms part the overtones of a deep voice
_BANDS = slice(4, 128)  # 125 to 4,000 Hz
_SHORTEST = 15 * FRAME  # any less resembles something by chance


def by_waveform(part: Pcm, whole: Pcm) -> float:
    """Correlates the whitened waveforms. That finds even a faint echo, but only a steady one."""
    size = 2 ** len(whole).bit_length()
    spectra = [np.fft.rfft(samples, size) for samples in (part, whole)]
    one, other = (spectrum / (np.abs(spectrum) + 1) ** 0.7 for spectrum in spectra)
    scale = float(np.linalg.norm(one) * np.linalg.norm(other)) * 2 / size
    likeness = np.fft.irfft(one.conj() * other)[: len(whole) - len(part) + 1]
    return float(np.abs(likeness).max()) / scale if scale else 0.0


def by_overtones(part: Pcm, whole: Pcm) -> float:
    """Correlates how the overtones rise and fall. That outlasts an echo whose delay wanders."""
    if len(part) < _SHORTEST:
        return 0.0
    return _best_match(_overtones(part), _overtones(whole))


def by_onsets(part: Pcm, whole: Pcm) -> float:
    """Correlates when which bands set in. That outlasts reverberation, but fits anybody's like word."""
    if len(part) < _SHORTEST:
        return 0.0
    one, other = (
        band_onsets(Spectrograph().feed(side[: len(side) // FRAME * FRAME])) for side in (part, whole)
    )
    one = one[_WINDOW // FRAME :]
    one /= np.linalg.norm(one, axis=1, keepdims=True) + 1e-6  # so that silence counts against
    sizes = np.linalg.norm(other, axis=1)
    reaches = (slice(start, start + len(one)) for start in range(len(other) - len(one) + 1))
    return max(
        float(proof(np.vdot(one, other[reach]), sizes[reach].sum(), np.count_nonzero(sizes[reach])))
        for reach in reaches
    )


def proof(agreement: ArrayLike, played: ArrayLike, frames: ArrayLike) -> NDArray[np.float64]:
    """A correlation of onsets, weighed by its number of frames."""
    return np.asarray(np.divide(agreement, np.add(played, 1e-6)) * np.power(frames, 0.4))


def band_onsets(spectra: Spectra) -> Spectra:
    """Returns the growth in each band, in which reverberation hardly shows. A few rows are lost."""
    return _centred(_growth(spectra**0.3, 4))


def overtone_onsets(spectra: Spectra) -> Spectra:
    """Like `band_onsets`, but without the vowel's spectral envelope, which speakers share."""
    growth = _growth(np.sqrt(spectra), 6)
    return _centred(growth[:, 2:] - growth[:, :-2])


def _growth(rows: Spectra, step: int) -> Spectra:
    return np.asarray(np.maximum(rows[step:] - rows[:-step], 0))


def _centred(rows: Spectra) -> Spectra:
    return np.asarray(rows - rows.mean(axis=1, keepdims=True))


def _best_match(part: np.ndarray, whole: np.ndarray) -> float:
    one = _unit(part)
    stretches = (whole[start : start + len(one)] for start in range(len(whole) - len(one) + 1))
    return max((float(np.vdot(one, _unit(stretch))) for stretch in stretches), default=0.0)


def _overtones(samples: Pcm) -> NDArray[np.float64]:
    windows = sliding_window_view(samples, _WINDOW)[::FRAME] * np.hanning(_WINDOW)
    bands = np.sqrt(np.abs(np.fft.rfft(windows)[:, _BANDS]))
    return np.asarray(bands[:, 2:] - bands[:, :-2])  # drops the vowel's shape, which speakers share


def _unit(pattern: NDArray[np.float64]) -> NDArray[np.float64]:
    changing = pattern - pattern.mean(axis=0)
    return np.asarray(changing / (np.linalg.norm(changing) or 1))
