"""Double-talk detection: follows the pitch of whoever talks besides the host, even through its echo.

Two voices seldom have an overtone in the same place, so what stands far above the echo is someone else's.
"""

from collections import deque
from typing import NamedTuple

import numpy as np

from voice.sound.echo.delay import LONGEST_LAG
from voice.sound.echo.spectra import BINS, WINDOW, Spectra
from voice.sound.samples import FRAME, HEARING_RATE, Pcm

# Lengths are in frames of 10 ms.
_SPREAD = 4  # to either side of the lag, within which the echo may arrive
_EVERY, _FOR_GAIN = 10, 300
_STEADY = 4  # of one pitch make a voice

_BANDS = 8
_DECAY = 0.93  # a frame: a room that rings for a second
_ABOVE_ECHO = 3.5
_LEAST_SHARE = 0.2  # of the frame's power
_PERIODS = np.arange(HEARING_RATE // 600, HEARING_RATE // 65)  # in samples
_PERIODIC = 0.55
_WINDOWS_OWN = np.fft.irfft(np.abs(np.fft.rfft(np.hanning(WINDOW), 2 * WINDOW)) ** 2)
_FADING = np.maximum(_WINDOWS_OWN[_PERIODS] / _WINDOWS_OWN[0], 0.55)  # what the window takes from each period

_BEFORE, _AFTER = 15 * FRAME, 25 * FRAME  # samples that the gate passes around a tone, for the consonants


class Tone(NamedTuple):
    """One frame of a voice."""

    pitch: float
    level: float


class OtherVoice:
    def __init__(self) -> None:
        self._played = np.zeros((LONGEST_LAG + _SPREAD, BINS), np.float32)
        self._ringing = np.zeros(BINS, np.float32)
        self._gains: list[deque[float]] = [deque(maxlen=_FOR_GAIN) for _ in range(_BANDS)]
        self._gain = np.full(BINS, np.inf, np.float32)
        self._lag: int | None = None
        self._pitch, self._steady, self._frames = 0.0, 0, 0

    def feed(self, near: Spectra, far: Spectra, lag: int | None, audible: list[bool]) -> list[Tone | None]:
        """Returns the other voice's tone in each frame, if any. `lag` is None where no echo was found."""
        played = np.concatenate([self._played, far])
        self._played = played[len(far) :]
        if lag is not None and (self._lag is None or abs(lag - self._lag) > _SPREAD):
            self._lag, self._gain[:] = lag, np.inf
            for gains in self._gains:
                gains.clear()
        if not (any(audible) or self._rings or played.any()):
            return [None] * len(near)
        tones = []
        for now, (heard, loud) in enumerate(zip(near, audible, strict=True), len(self._played)):
            if lag is not None:
                self._expect(
                    heard, played[now - lag - _SPREAD : min(now, now - lag + _SPREAD) + 1].max(axis=0)
                )
            tones.append(self._tone(heard) if loud else None)
        return tones

    def _expect(self, heard: Spectra, arriving: Spectra) -> None:
        self._ringing *= _DECAY
        if not arriving.any():
            return
        for shifted in (arriving, np.roll(arriving, 1), np.roll(arriving, -1)):
            np.maximum(self._ringing, shifted, out=self._ringing)
        # The echo's gain shows at the host's strongest overtones, where another voice matters least.
        peaks = arriving.reshape(_BANDS, -1).argmax(axis=1) + np.arange(0, BINS, BINS // _BANDS)
        least = max(1.0, float(self._ringing.max()) / 30)
        for gains, played, back in zip(
            self._gains, arriving[peaks].tolist(), heard[peaks].tolist(), strict=True
        ):
            if played > least:
                gains.append(back / played)
        self._frames += 1
        if self._frames % _EVERY == 0:
            usual = [
                sorted(gains)[len(gains) * 2 // 3] if len(gains) >= _EVERY else 0 for gains in self._gains
            ]
            if any(usual):
                self._gain[:] = np.repeat([gain or max(usual) for gain in usual], BINS // _BANDS)

    def _tone(self, heard: Spectra) -> Tone | None:
        other = heard * (heard / (_ABOVE_ECHO * self._gain + 1e-6) >= self._ringing) if self._rings else heard
        power = float(other @ other)
        pitch = _pitch(other) if power > _LEAST_SHARE * float(heard @ heard) else 0.0
        self._steady = self._steady + 1 if 0.85 * self._pitch < pitch < 1.15 * self._pitch else 1
        self._pitch = pitch
        return Tone(pitch, power**0.5) if self._steady >= _STEADY else None

    @property
    def _rings(self) -> bool:
        return bool(self._ringing.max() > 1)


class VoiceGate:
    """Silences an echo that cannot be cancelled, except while someone else speaks through it."""

    def __init__(self) -> None:
        self._held: Pcm = np.zeros(0, np.int16)
        self._since_tone = _AFTER

    def let_through(self, samples: Pcm, tones: list[Tone | None]) -> Pcm:
        """Returns the samples or silence. As the gate opens, the sound just before comes too."""
        self._since_tone = 0 if any(tones) else self._since_tone + len(samples)
        recent = np.concatenate([self._held, samples])
        if self._since_tone < _AFTER:
            self._held = samples[:0]
            return recent
        self._held = recent[-_BEFORE:]
        return np.zeros_like(samples)


def _pitch(spectrum: Spectra) -> float:
    """Returns the pitch in hertz, by autocorrelation, or 0 for a sound that has none."""
    repeats = np.fft.irfft(spectrum**1.5, WINDOW)
    likeness = repeats[_PERIODS] / _FADING / repeats[0]
    peaks = np.flatnonzero((likeness[1:-1] > likeness[:-2]) & (likeness[1:-1] >= likeness[2:])) + 1
    best = likeness[peaks].max(initial=0)
    if best < _PERIODIC:
        return 0.0
    return HEARING_RATE / int(_PERIODS[peaks[likeness[peaks] > 0.85 * best][0]])
