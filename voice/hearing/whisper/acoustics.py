"""What can be told of speaker and room before any word is known."""

import numpy as np
from numpy.typing import NDArray

from voice.sound.samples import HEARING_RATE, Mono

_FRAME = 640
_LEAD = HEARING_RATE * 3 // 10
_SHORTEST_PERIOD, _LONGEST_PERIOD = HEARING_RATE // 570, HEARING_RATE // 60
_VOICE_BINS = 200  # up to 3.1 kHz
_VOICED = 0.2  # how well a frame must match itself one period later


def formant_shift(samples: Mono) -> float:
    """By how much a child's formants lie above an adult's, guessed from the pitch. 1 for most adults."""
    return round(float(np.interp(pitch(samples), [225, 320], [1, 1.3])) * 20) / 20


def pitch(samples: Mono) -> float:
    """In hertz, or 0 if there is too little voice."""
    frames = _frames(samples)
    power = np.square(frames).sum(axis=1)
    loud = frames[power > power.max() / 10]
    # Unflattened, and with the bass cut off by a headset, a man's formant passes for a child's pitch.
    flattened = np.sqrt(np.abs(np.fft.rfft(loud * np.hanning(_FRAME), 1024))[:, :_VOICE_BINS])
    matches = np.fft.irfft(flattened, 1024)[:, :_LONGEST_PERIOD]
    periods = matches[:, _SHORTEST_PERIOD:].argmax(axis=1) + _SHORTEST_PERIOD
    voiced = (periods > _SHORTEST_PERIOD) & (matches[np.arange(len(loud)), periods] > _VOICED * matches[:, 0])
    return float(HEARING_RATE / np.median(periods[voiced])) if voiced.sum() >= 3 else 0.0


def noisiness(samples: Mono) -> float:
    """From 0 in a quiet room to 1 where the gaps are only 22 dB below the loudest moment."""
    power = np.square(_frames(samples)).mean(axis=1) + 1e-10
    return float(np.interp(10 * np.log10(power.max() / np.percentile(power, 25)), [22, 31], [1, 0]))


def without_lead(samples: Mono) -> Mono:
    """A rustle may open an utterance long before the word, and every row costs time."""
    power = np.square(_frames(samples)).mean(axis=1)
    first = int(np.argmax(power > power.max() / 1000)) * _FRAME // 2
    return samples[max(0, first - _LEAD) :]


def loud_rows(mel: NDArray[np.float32]) -> tuple[int, int]:
    """The first and last 20 ms of a spectrogram that are within 8 dB of the loudest. A click is not."""
    power = (10 ** (4 * mel[3:60])).sum(axis=0).reshape(-1, 2).mean(axis=1)
    steady = np.median(np.lib.stride_tricks.sliding_window_view(np.pad(power, 2), 5), axis=1)
    loud = np.flatnonzero(steady >= steady.max() / 10**0.8)
    return int(loud[0]), int(loud[-1])


def _frames(samples: Mono) -> Mono:
    padded = np.pad(samples, (0, max(0, _FRAME - len(samples))))
    return np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[:: _FRAME // 2]
