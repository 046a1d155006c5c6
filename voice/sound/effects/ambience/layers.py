"""What an ambience is made of. Each layer is a loop without a seam, and the same at every start."""

from collections.abc import Callable

import numpy as np

from voice.sound.effects.instruments import Timbre, melody
from voice.sound.samples import RATE, Mono, loudness

SECONDS = 12
_SIZE = SECONDS * RATE


def wash(low: float, high: float, swells: int = 0) -> Mono:
    """Noise between two pitches, as of wind or water, which swells so many times a loop."""
    hertz = np.arange(1, _SIZE // 2 + 2) / SECONDS
    phases = np.random.default_rng(round(low + high)).random(len(hertz))
    shape = hertz**-0.5 / np.sqrt((1 + (low / hertz) ** 12) * (1 + (hertz / high) ** 6))
    noise = np.fft.irfft(shape * np.exp(2j * np.pi * phases))
    return _unit(noise * (1 + 0.6 * np.sin(2 * np.pi * swells * np.arange(_SIZE) / _SIZE)))


def scatter(count: int, sound: Callable[[float], Mono]) -> Mono:
    """That many sounds, at uneven times. Each is made from a number between 0 and 1, so no two are alike."""
    loop = np.zeros(_SIZE, np.float32)
    for index, (late, kind, strength) in enumerate(np.random.default_rng(count).random((count, 3))):
        _lay(loop, round((index + 0.8 * late) * _SIZE / count), sound(kind) * (0.5 + strength / 2))
    return _unit(loop)


def music(score: str, beats: int, timbre: Timbre, ring: float = 0.0) -> Mono:
    """A melody whose score has that many beats, played twice a loop."""
    loop = np.zeros(_SIZE, np.float32)
    notes = melody(score, SECONDS / 2 / beats, timbre, ring)
    for start in (0, _SIZE // 2):
        _lay(loop, start, notes)
    return _unit(loop)


def echoing(loop: Mono) -> Mono:
    return _unit(loop + 0.4 * np.roll(loop, RATE // 4) + 0.15 * np.roll(loop, RATE // 2))


def _lay(loop: Mono, start: int, sound: Mono) -> None:
    loop[(start + np.arange(len(sound))) % _SIZE] += sound


def _unit(loop: np.ndarray) -> Mono:
    return np.asarray(loop / loudness(loop), np.float32)
