"""Gives a shout back the peaks that the microphone cut off."""

import numpy as np

from voice.sound.samples import Mono

_CLIPPED = 0.9  # of full scale; resampling leaves no flat top
_LEAST_CUT = 500  # samples. A recording that is merely loud has fewer
_HOP = 256
_WINDOW = np.sqrt(np.hanning(2 * _HOP + 1)[:-1]).astype(np.float32)
_FLOORS = np.geomspace(30, 1, 40)  # of the spectrum, one for each round
_MOMENTUM = 0.9


def unclipped(samples: Mono) -> Mono:
    """Looks for the sparsest spectrum that agrees with every whole sample, and exceeds every cut one."""
    cut = np.abs(samples) >= _CLIPPED
    if cut.sum() < _LEAST_CUT:
        return samples
    signs, least = np.sign(samples[cut]), np.abs(samples[cut])
    mended, ahead = samples, samples
    for floor in _FLOORS.tolist():
        before, mended = mended, samples.copy()
        mended[cut] = signs * np.maximum(signs * _thinned(ahead, floor)[cut], least)
        ahead = (mended + _MOMENTUM * (mended - before)).astype(np.float32)
    return mended


def _thinned(samples: Mono, floor: float) -> Mono:
    padded = np.pad(samples, (_HOP, _HOP + -len(samples) % _HOP))
    spectra = np.fft.rfft(np.lib.stride_tricks.sliding_window_view(padded, 2 * _HOP)[::_HOP] * _WINDOW)
    spectra *= 1 - floor**2 / np.maximum(np.abs(spectra) ** 2, floor**2)
    frames = np.fft.irfft(spectra) * _WINDOW
    return np.asarray((frames[:-1, _HOP:] + frames[1:, :_HOP]).ravel()[: len(samples)], np.float32)
