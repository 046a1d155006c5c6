"""A tune of under a second for each animal. They differ in instrument, rhythm and line."""

from zlib import crc32

from voice.sound.effects.instruments import FLUTE, HARP, HORN, MARIMBA, METAL, REED, WOOD, Timbre, melody
from voice.sound.samples import Mono

# The score, the seconds of a beat, the instrument, and how long it rings on.
_TUNES: dict[str, tuple[str, float, Timbre, float]] = {
    "dog": ("g4 g4 . c5 c5 e5-", 0.11, MARIMBA, 0.1),
    "cat": ("e5- a5 g5-- e5-", 0.1, FLUTE, 0),
    "lion": ("c4- g4 c5---", 0.12, HORN, 0),
    "elephant": ("g3- g3- d4 g4-", 0.125, HORN, 0),
    "bear": ("e4- c4- g3-", 0.13, MARIMBA, 0.15),
    "rabbit": ("c5 a5 . d5 b5 . e5 c6", 0.09, MARIMBA, 0.08),
    "mouse": ("c6 d6 e6 d6 c6 d6 . e6", 0.065, HARP, 0.06),
    "fox": ("a4 . c5 . e5 d5 a4", 0.11, HARP, 0.08),
    "owl": ("a4-- . f4 f4--", 0.11, FLUTE, 0),
    "frog": ("d4 a4 . . d4 a4", 0.1, WOOD, 0.04),
    "horse": ("f4 f4 c5- f4 f4 c5- f5", 0.085, WOOD, 0.05),
    "pig": ("e4 . e4 . f4 e4 b4", 0.09, REED, 0),
    "sheep": ("b4 a4 b4 a4 b4 a4 g4--", 0.08, REED, 0),
    "cow": ("f4- a4- d4-", 0.12, METAL, 0.2),
    "duck": ("d5 . b4 . g4 g4", 0.1, HORN, 0),
    "tiger": ("a3 c4 d4 e4-- . a4", 0.1, REED, 0),
    "monkey": ("g5 d5 g5 d5 b5 g5 d6", 0.08, MARIMBA, 0.1),
    "penguin": ("f5- c5 f5- c5 a5", 0.11, METAL, 0.15),
    "hedgehog": ("b5 . a5 g5 . d5 d5", 0.095, WOOD, 0.05),
    "giraffe": ("d4 a4 d5 a5 d6--", 0.1, HARP, 0.2),
    "zebra": ("e5 e4 e5 e4 d5 d4 g4", 0.1, HARP, 0.1),
    "bird": ("a6 c7 a6 c7 . e6 a6-", 0.07, FLUTE, 0),
}


def tune(animal: str) -> Mono:
    """Returns the animal's tune. One that has none borrows another's, always the same."""
    tunes = list(_TUNES.values())
    return melody(*_TUNES.get(animal, tunes[crc32(animal.encode()) % len(tunes)]))
