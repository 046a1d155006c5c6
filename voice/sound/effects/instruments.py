"""A small additive synthesiser for earcons, tunes and ambience."""

import re
from collections.abc import Iterable

import numpy as np

from voice.sound.samples import RATE, Mono, faded, silence

Timbre = tuple[tuple[float, float], ...]  # each partial's multiple of the pitch, and its strength
PURE: Timbre = ((1, 1),)
MARIMBA: Timbre = ((1, 1), (4, 0.25))
WOOD: Timbre = ((1, 1), (1.6, 0.6), (2.7, 0.35))
METAL: Timbre = ((1, 1), (2.4, 0.3), (3.1, 0.1))
HARP: Timbre = ((1, 1), (2, 0.45), (3, 0.2), (4, 0.1))
FLUTE: Timbre = ((1, 1), (2, 0.15))

REED: Timbre = ((1, 1), (3, 0.5), (5, 0.25))
HORN: Timbre = ((1, 1), (2, 0.8), (3, 0.6), (4, 0.35), (5, 0.15))

C5, D5, E5, G5, A5, C6 = 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5

_NOTE = re.compile(r"([a-g])(\d)(-*)|\.")
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}


def struck(pitch: float, seconds: float, timbre: Timbre) -> Mono:
    """A struck note, which dies away, its higher partials sooner."""
    time = np.arange(round(seconds * RATE)) / RATE
    note = np.zeros_like(time)
    for multiple, strength in timbre:
        decay = np.exp(-4 * np.sqrt(multiple) * time / seconds)
        note += strength * decay * np.sin(2 * np.pi * pitch * multiple * time)
    return faded(note.astype(np.float32))


def glide(start: float, end: float, seconds: float, wobble: float = 0.0, timbre: Timbre = FLUTE) -> Mono:
    """A blown note that slides from one pitch to another. `wobble` is the depth of its vibrato."""
    progress = np.linspace(0, 1, round(seconds * RATE))
    pitch = start * (end / start) ** progress * (1 + wobble * np.sin(2 * np.pi * 9 * seconds * progress))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    note = sum(strength * np.sin(multiple * phase) for multiple, strength in timbre)
    swell = np.minimum(1, progress * seconds / 0.015) * np.minimum(1, 3 * (1 - progress))
    return np.asarray(note * swell, np.float32)


def mix(notes: Iterable[tuple[float, Mono]]) -> Mono:
    """Adds up sounds, each from its start in seconds."""
    placed = [np.concatenate([silence(start), note]) for start, note in notes]
    mixed = np.zeros(max(map(len, placed)), np.float32)
    for note in placed:
        mixed[: len(note)] += note
    return mixed


def arpeggio(pitches: Iterable[float], every: float, seconds: float, timbre: Timbre) -> Mono:
    """Struck notes, one `every` so many seconds."""
    return mix((index * every, struck(pitch, seconds, timbre)) for index, pitch in enumerate(pitches))


def melody(score: str, beat: float, timbre: Timbre, ring: float = 0.0) -> Mono:
    """Plays a score: in "c5 . e5--", a dot rests for a beat and each dash holds for one.

    The notes are struck and ring on for `ring` seconds, or blown if that is 0.
    """
    notes, start = [], 0.0
    for note in _NOTE.finditer(score):
        seconds = beat * (1 + len(note[3] or ""))
        if note[1]:
            pitch = C5 * 2 ** (int(note[2]) - 5 + _SEMITONES[note[1]] / 12)
            sound = (
                struck(pitch, seconds + ring, timbre) if ring else glide(pitch, pitch, seconds, 0.006, timbre)
            )
            notes.append((start, sound))
        start += seconds
    return mix(notes)
