"""Made rooms, noises, microphones and ways of speaking. No recorded room is used: those are for measuring."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from benchmarks import rooms
from voice.sound.samples import HEARING_RATE, Mono, faded, resample, silence

Chance = np.random.Generator
Mel = NDArray[np.float32]

_BANDS = np.geomspace(60, HEARING_RATE / 2, 10)  # hertz


def stammered(samples: Mono, chance: Chance) -> Mono:
    """Its first sounds come one to four times before it."""
    onset = max(0, int(np.argmax(np.abs(samples) > np.abs(samples).max() / 25)) - 240)
    word, tries = samples[onset:], []
    length = min(chance.uniform(0.06, 0.24), 0.6 * len(word) / HEARING_RATE)
    for _ in range(chance.integers(1, 5)):
        start = word[: round(length * chance.uniform(0.85, 1.15) * HEARING_RATE)]
        tries += [faded(start) * chance.uniform(0.7, 1.1), silence(chance.uniform(0.02, 0.2), HEARING_RATE)]
    return np.concatenate([*tries, word], dtype=np.float32)


def raised(samples: Mono, factor: float) -> Mono:
    """Pitch, formants and pace, all by that factor."""
    return resample(samples, round(HEARING_RATE * factor, -2), HEARING_RATE)


def warped(mel: Mel, length: float, chance: Chance) -> Mel:
    """As by another speaker: some sounds are drawn out, the formants shift apart, and a band may be lost."""
    bands, frames = mel.shape
    count = 2 * max(4, round(frames * length / 2))
    pace = np.exp(_wavering(count, 3 + frames // 20, chance.uniform(0, 0.35), chance)).cumsum()
    mel = mel[:, np.interp(pace, pace[[0, -1]], [0, frames - 1]).round().astype(int)]
    places = (np.arange(bands) + _wavering(bands, 5, chance.uniform(0, 1.6), chance)).clip(0, bands - 1.001)
    below, part = places.astype(int), (places % 1)[:, None]
    mel = np.asarray(mel[below] * (1 - part) + mel[below + 1] * part, np.float32)
    if chance.random() < 0.3:
        lost = mel[chance.integers(bands) :][: chance.integers(2, 11)]
        lost[:] = lost.mean()
    return mel


def _wavering(length: int, turns: int, spread: float, chance: Chance) -> np.ndarray:
    return np.asarray(
        np.interp(np.linspace(0, turns - 1, length), range(turns), chance.normal(0, spread, turns))
    )


def coloured(samples: Mono, chance: Chance, decibels: float, tilt: float = 0.0) -> Mono:
    """Through a random equaliser. `tilt` is the gain from the lowest band to the highest."""
    gains = chance.normal(0, decibels, len(_BANDS)) + np.linspace(0, tilt, len(_BANDS))
    return _filtered(samples, _BANDS, gains)


def narrowed(samples: Mono, chance: Chance) -> Mono:
    """As by a headset or a telephone."""
    low, high = chance.uniform(120, 400), chance.uniform(3200, 7000) if chance.random() < 0.5 else 3500
    return _filtered(samples, np.array([0.75 * low, low, high, high + 150]), np.array([-60, 0, 0, -80]))


def _filtered(samples: Mono, hertz: np.ndarray, decibels: np.ndarray) -> Mono:
    size = -(-len(samples) // 2048) * 2048
    gains = np.interp(np.fft.rfftfreq(size, 1 / HEARING_RATE), hertz, decibels)
    spectrum = np.fft.rfft(samples, size) * (10 ** (gains / 20)).astype(np.float32)
    return np.asarray(np.fft.irfft(spectrum, size)[: len(samples)], np.float32)


@cache
def room(number: int) -> Mono:
    """An impulse response: the direct sound, a few early reflections, and a tail whose highs die first."""
    chance = np.random.default_rng(number)
    ringing = chance.uniform(0.2, 0.7) if chance.random() < 0.7 else chance.uniform(0.7, 1.2)
    time = np.arange(round(ringing * HEARING_RATE)) / HEARING_RATE
    noise = chance.normal(size=len(time)).astype(np.float32)
    low = _filtered(noise, np.array([500, chance.uniform(1500, 4000)]), np.array([0, -30]))
    fade = np.exp(-6.9 * time / ringing)
    tail = low * fade + (noise - low) * fade ** chance.uniform(0.9, 2.0)
    tail *= np.minimum(1, time / chance.uniform(0.002, 0.03))
    early = chance.integers(30, 900, chance.integers(12))
    tail[early] += chance.normal(0, 5, len(early))
    response = coloured(tail.astype(np.float32), chance, 3)
    response /= np.linalg.norm(response)
    response[0] += 10 ** (chance.uniform(-16, 6) / 20)
    return response


@cache
def _household(kinds: tuple[str, ...] = ("",)) -> list[Mono]:
    """Of the half that is not reported on, without their silences."""
    sounds = [one for name, one in rooms.household_sounds(held_out=False).items() if name.startswith(kinds)]
    return [sound[np.convolve(np.abs(sound) > 1e-4, np.ones(400), "same") > 0] for sound in sounds]


def noise(length: int, chance: Chance, talk: Sequence[Mono] = ()) -> Mono:
    """A household sound at another pitch, a hiss, a clatter, a tune, or with `talk` a babble."""
    kind = chance.choice(["household", "hiss", "clatter", "tune", "babble"], p=[0.36, 0.26, 0.14, 0.14, 0.1])
    if kind == "household":
        factor = chance.uniform(0.6, 1.5)
        sound = raised(rooms.looped(_household(), round(length * factor) + 800, chance), factor)
    elif kind == "babble" and talk:
        sound = np.sum([rooms.looped(list(talk), length, chance) for _ in range(5)], axis=0)
    elif kind in ("clatter", "tune"):
        sound = _events(length, chance, tonal=kind == "tune")
    else:
        swell = _wavering(length, 9, chance.uniform(0, 0.6), chance)
        sound = (chance.standard_normal(length, np.float32) * np.exp(swell)).astype(np.float32)
    return coloured(np.resize(sound, length), chance, 5, chance.uniform(-35 if kind == "hiss" else -12, 5))


def outburst(chance: Chance) -> Mono:
    """What is easily taken for a word: a recorded bark, cry or sneeze at another pitch, or a made one."""
    length = round(chance.uniform(0.15, 1.2) * HEARING_RATE)
    if chance.random() < 0.35:
        parts = int(chance.integers(1, 4))
        return np.concatenate([_made_cry(length // parts, chance) for _ in range(parts)])
    sounds = _household(("baby", "dog", "rooster", "sneeze"))
    sound = sounds[chance.integers(len(sounds))]
    power = np.square(sound, dtype=np.float64)
    start = max(
        0, chance.choice(len(sound), p=power / power.sum()) - round(length * chance.uniform(0.1, 0.6))
    )
    part = faded(sound[start : start + length])
    return raised(part[::-1].copy() if chance.random() < 0.2 else part, np.exp(chance.uniform(-0.55, 0.45)))


def _made_cry(length: int, chance: Chance) -> Mono:
    """A rough tone that glides, a burst of breath, or both. No mouth moves in it."""
    time = np.linspace(0, 1, length)
    pitch = chance.uniform(280, 900) * np.exp(
        np.interp(time, [0, chance.random(), 1], chance.normal(0, 0.3, 3))
    )
    phase = np.cumsum(pitch * (1 + chance.normal(0, chance.uniform(0, 0.4), length))) / HEARING_RATE
    breath = chance.normal(0, 10 ** chance.uniform(-2, 0.5), length)
    envelope = np.minimum(1, time / chance.uniform(0.01, 0.3)) * (1 - time) ** chance.uniform(0.2, 4)
    sound = coloured(((phase % 1 - 0.5 + breath) * envelope).astype(np.float32), chance, 9)
    return np.asarray(sound / np.abs(sound).max() * chance.uniform(0.3, 1), np.float32)


def _events(length: int, chance: Chance, tonal: bool) -> Mono:
    """Knocks and clinks, or notes and chirps."""
    sound = chance.standard_normal(length, np.float32) * np.float32(10 ** chance.uniform(-3, -1))
    pitch = np.exp(chance.uniform(np.log(80), np.log(3000)))
    for start in chance.integers(0, length, 1 + chance.poisson(chance.uniform(1, 9) * length / HEARING_RATE)):
        lasts = chance.uniform(0.05, 0.5) if tonal else chance.uniform(0.003, 0.08)
        time = np.arange(min(length - start, round(4 * lasts * HEARING_RATE))) / HEARING_RATE
        if tonal:
            glide = chance.normal(0, 0.5) * (chance.random() < 0.3)
            phase = 2 * np.pi * pitch * 2 ** (chance.integers(-7, 8) / 12) * time * (1 + glide * time)
            event = np.sin(phase + chance.uniform(0, 3) * np.sin(phase))
        else:
            event = chance.standard_normal(len(time))
        sound[start : start + len(time)] += event * np.exp(-time / lasts) * chance.uniform(0.2, 1)
    return sound
