"""Sample types, sample rates, and small operations on samples. Sound is float and mono until `stereo`."""

import numpy as np
import soxr
from numpy.typing import NDArray

Mono = NDArray[np.float32]
Pcm = NDArray[np.int16]

RATE = 24_000  # of all that the host plays
HEARING_RATE = 16_000
FRAME = 160  # 10 ms of the microphone's sound; the echo canceller leaks with any other size
CEILING = 0.89  # 1 dB of room, for the overshoot of a later resampling

_RAMP = RATE // 200  # 5 ms, over which a fade or a change of gain does not click


def resample(samples: Mono, rate: float, to: float = RATE) -> Mono:
    return samples if rate == to else np.asarray(soxr.resample(samples, rate, to), np.float32)


def silence(seconds: float, rate: int = RATE) -> Mono:
    return np.zeros(round(seconds * rate), np.float32)


def pcm(samples: Mono) -> Pcm:
    """Converts samples between -1 and 1 to 16 bits."""
    return rounded(samples * 32768)


def rounded(samples: np.ndarray) -> Pcm:
    """Rounds and clips floats that are on the 16-bit scale already."""
    return np.asarray(samples.round().clip(-32768, 32767), np.int16)


def trimmed(samples: Mono) -> Mono:
    """Cuts the silence off both ends, and fades there so that the cut cannot click."""
    size = np.abs(samples)
    audible = np.flatnonzero(size > max(size.max(initial=0) / 100, 1e-4))
    if not len(audible):
        return samples[:0]
    return faded(samples[max(0, audible[0] - _RAMP) : audible[-1] + _RAMP])


def faded(samples: Mono) -> Mono:
    """Fades both ends over 5 ms."""
    ramp = np.sin(np.linspace(0, np.pi / 2, min(_RAMP, len(samples) // 2), dtype=np.float32)) ** 2
    result = samples.copy()
    result[: len(ramp)] *= ramp
    result[len(result) - len(ramp) :] *= ramp[::-1]
    return result


def loudness(samples: Mono) -> float:
    """The RMS of the 20 ms frames within 20 dB of the loudest, so that pauses do not count."""
    power = np.square(_frames(samples, 4 * _RAMP)).mean(axis=1)
    return float(np.sqrt(power[power >= power.max() / 100].mean()))


def levelled(samples: Mono, decibels: float) -> Mono:
    """Scales the samples to that loudness, in dBFS. Peaks that would clip are turned down smoothly."""
    if not samples.any():
        return samples
    scaled: Mono = samples * (10 ** (decibels / 20) / loudness(samples))
    peaks = np.pad(np.abs(_frames(scaled, _RAMP)).max(axis=1), 1)
    gains = CEILING / np.maximum(np.maximum(peaks[:-1], peaks[1:]), CEILING)
    gain = np.interp(np.arange(len(scaled)), np.arange(len(gains)) * _RAMP, gains)
    return np.asarray(scaled * gain, np.float32)


def stereo(samples: Mono, pan: float = 0.0) -> Pcm:
    """Pans mono to 16-bit stereo, at constant power.

    Neither side is ever quite silent, since a loudspeaker may play only that one.
    """
    angle = (1 + 0.8 * min(max(pan, -1.0), 1.0)) * np.pi / 4
    return pcm(np.outer(samples, np.sqrt(2) * np.array([np.cos(angle), np.sin(angle)])).astype(np.float32))


def _frames(samples: Mono, size: int) -> Mono:
    return np.pad(samples, (0, -len(samples) % size)).reshape(-1, size)
