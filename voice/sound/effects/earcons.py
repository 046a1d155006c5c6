"""Earcons: the host's short cues. They differ in timbre, rhythm and direction, not in pitch alone."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from voice.messages.reply import Earcon
from voice.sound.effects.instruments import (
    A5,
    C5,
    C6,
    D5,
    E5,
    G5,
    HARP,
    MARIMBA,
    METAL,
    PURE,
    WOOD,
    arpeggio,
    glide,
    mix,
    struck,
)
from voice.sound.effects.tunes import tune
from voice.sound.samples import Mono, levelled, loudness

DECIBELS = -22.0  # below speech, since a pure tone seems louder
_SOFTER = {Earcon.LISTEN: -26.0, Earcon.NOD: -29.0}
_PEAK = 0.63  # stays under the ceiling at the outermost seat


def _die() -> Mono:
    """A wooden cube that bounces ever faster and lower."""
    bounces = ((0, 1250), (0.13, 1500), (0.235, 1150), (0.315, 1400), (0.375, 1200), (0.42, 1350))
    return mix((start, struck(pitch, 0.05, WOOD) * (1 - start)) for start, pitch in bounces)


def _finish() -> Mono:
    chord = mix((0, struck(pitch, 0.58, HARP) * 0.6) for pitch in (E5, G5, C6))
    return mix([(0, arpeggio((G5 / 2, C5, E5), 0.12, 0.2, HARP)), (0.36, chord)])


def _progress(height: float) -> Mono:
    """A swoop up to a chime, which climbs two octaves from start to finish."""
    pitch = E5 * 4 ** (min(max(height, 0.0), 1.0) - 0.55)
    return mix([(0, glide(pitch * 0.75, pitch, 0.16) * 0.5), (0.14, struck(pitch, 0.3, HARP))])


_RECIPES: dict[Earcon, Callable[[], Mono]] = {
    Earcon.LISTEN: lambda: struck(1568, 0.09, PURE),  # too short and too pure to pass for a word
    Earcon.NOD: lambda: struck(2794, 0.055, PURE),  # a tick above the vowels, in case the speaker goes on
    Earcon.TURN: lambda: arpeggio((C5, G5), 0.11, 0.22, MARIMBA),
    Earcon.DIE: _die,
    Earcon.STEP: lambda: arpeggio((330, 280, 330), 0.14, 0.08, WOOD),
    Earcon.COIN: lambda: mix([(0, struck(1976, 0.12, METAL)), (0.07, struck(2637, 0.3, METAL))]),
    Earcon.TOY: lambda: mix([(0, glide(500, 1100, 0.09)), (0.12, glide(650, 1450, 0.12))]),
    Earcon.CLIMB: lambda: arpeggio((C5, D5, E5, G5, A5, C6), 0.1, 0.18, MARIMBA),
    Earcon.SLIDE: lambda: glide(1400, 380, 0.7, wobble=0.02),
    Earcon.UNDO: lambda: arpeggio((D5 / 2, A5 / 2), 0.16, 0.18, HARP)[::-1],  # played backwards
    Earcon.FINISH: _finish,
}


@lru_cache(maxsize=32)
def earcon(name: Earcon, of: str = "", height: float = 0.0) -> Mono:
    """Synthesises an earcon at full volume. `of` and `height` are those of a `Sound`."""
    if name is Earcon.TUNE:
        samples = tune(of)
    elif name is Earcon.PROGRESS:
        samples = _progress(height)
    else:
        samples = _RECIPES[name]()
    highest = 20 * np.log10(_PEAK * loudness(samples) / np.abs(samples).max())
    return levelled(samples, min(_SOFTER.get(name, DECIBELS), highest))
