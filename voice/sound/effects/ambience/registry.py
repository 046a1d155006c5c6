"""Each place's layers and their strengths. Steady noise keeps clear of the pitches that carry words."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from voice.sound.effects.ambience.layers import echoing, music, scatter, wash
from voice.sound.effects.instruments import (
    FLUTE,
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
from voice.sound.samples import Mono, loudness, silence


def _bird(kind: float) -> Mono:
    pitch = 3200 + 1200 * kind
    return mix(
        (0.11 * call, glide(pitch, pitch * 1.25, 0.07, timbre=PURE)) for call in range(2 + int(3 * kind))
    )


def _bubble(kind: float) -> Mono:
    return glide(500 + 900 * kind, 900 + 1500 * kind, 0.045, timbre=PURE)


def _cuckoo(_: float) -> Mono:
    return mix([(0, glide(740, 730, 0.18)), (0.3, glide(590, 580, 0.3))])


def _gull(kind: float) -> Mono:
    return mix((0.35 * cry, glide(2100 + 300 * kind, 1500, 0.28, wobble=0.02)) for cry in range(2))


def _drop(kind: float) -> Mono:
    return struck(1800 + 2400 * kind, 0.04, PURE)


def _cricket(_: float) -> Mono:
    return arpeggio([4400] * 4, 0.035, 0.03, PURE)


_PLACES: dict[str, Callable[[], list[tuple[float, Mono]]]] = {
    "sandbox": lambda: [
        (1, music("c5 e5 g5 e5 a5 g5 e5- d5 e5 g5 e5 d5 d5 c5-", 16, MARIMBA, 0.2)),
        (0.25, wash(8500, 10_500, swells=5)),
    ],
    "market": lambda: [
        (1, music("f4 a4 c5 f5- c5 d5 c5 a4 c5-- g4 a4 c5 d5- c5 a4 g4 a4 f4--", 24, HARP, 0.2)),
        (0.4, wash(90, 260, swells=7)),
        (0.5, scatter(3, lambda kind: struck(2400 + 600 * kind, 0.5, METAL))),
    ],
    "quiz": lambda: [
        (1, music("g4 . d5 . b4 . d5 . a4 . e5 . c5 . d5 .", 16, HARP, 0.1)),
        (0.4, scatter(16, lambda kind: struck(900 + 300 * kind, 0.05, WOOD))),
    ],
    "meadow": lambda: [
        (0.8, scatter(8, _bird)),
        (0.6, music("g5-- e5 d5- c5- d5 e5 g5- e5-- .", 16, FLUTE)),
        (0.3, wash(100, 300, swells=2)),
    ],
    "brook": lambda: [
        (0.9, scatter(70, _bubble)),
        (0.25, wash(8500, 10_500)),
        (0.3, wash(120, 300, swells=9)),
    ],
    "forest": lambda: [
        (0.9, echoing(scatter(3, _cuckoo))),
        (0.5, scatter(4, _bird)),
        (0.25, wash(8500, 10_500, swells=3)),
    ],
    "tower": lambda: [(1, music("e5 c5 d5 g4- g4 d5 c5", 8, METAL, 1.2)), (0.5, wash(130, 320, swells=3))],
    "beach": lambda: [
        (0.8, wash(80, 320, swells=2)),
        (0.25, wash(8500, 10_500, swells=2)),
        (0.7, scatter(3, _gull)),
    ],
    "sea": lambda: [
        (0.8, wash(60, 240, swells=3)),
        (0.6, scatter(16, lambda kind: _bubble(kind / 3))),
        (0.7, music("d4 a4 d5 f5- e5 a4-", 8, HARP, 0.8)),
    ],
    "cave": lambda: [(1, echoing(scatter(9, _bubble))), (0.6, wash(70, 160, swells=1))],
    "snow": lambda: [
        (0.7, wash(180, 380, swells=3)),
        (0.7, scatter(24, lambda kind: arpeggio((3300, 3700 + 300 * kind, 3500), 0.04, 0.12, METAL))),
    ],
    "stars": lambda: [
        (1, echoing(music("g5 d6 c6 . e6 d6 . a5 e6 c6 c7 .", 12, METAL, 0.6))),
        (0.4, music("c4--- g3---", 8, FLUTE)),
    ],
    "rain": lambda: [(0.4, wash(8500, 10_500)), (0.7, scatter(110, _drop)), (0.4, wash(80, 250, swells=1))],
    "evening": lambda: [(1, music("a4- c5 a4- f4 g4- e4 f4--", 12, HARP, 0.7)), (0.5, scatter(18, _cricket))],
}
PLACES = tuple(_PLACES)
_HIGHEST = 4.0  # of a peak, so that no drip or bell stands out


@lru_cache(maxsize=6)
def ambience(place: str) -> Mono:
    """Returns the place's loop, with a loudness of at most 1. It is empty for a place that has none."""
    if place not in _PLACES:
        return silence(0)
    loop = np.sum([strength * layer for strength, layer in _PLACES[place]()], axis=0)
    return np.asarray(loop / max(loudness(loop), np.abs(loop).max() / _HIGHEST), np.float32)
