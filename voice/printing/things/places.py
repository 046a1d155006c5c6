"""Pictures of places: where animals live, where vehicles go, and the rooms of a house."""

from voice.printing.drawing import PAPER
from voice.printing.pictures import GOLD, GREY, RED, Picture
from voice.printing.things.nature import CLOUD, FIR, NATURE, SUN, TULIP
from voice.printing.things.parts import (
    BLUE,
    ICE,
    LIME,
    ORANGE,
    SLATE,
    block,
    lines,
    placed,
    puff,
    spots,
    stick,
)


def _waves(top: float) -> str:
    return f"M-10 {top}" + "q3.33 0 3.33-3q0 3 3.33 3" * 3 + "V9H-10z"


PLACES: dict[str, Picture] = {
    "barn": [
        ("M-8 9V-2L0-8 8-2V9z", RED),
        ("M-10-1L-6-7 0-10 6-7 10-1 8.5-.3 5-5.5 0-8-5-5.5-8.5-.3z", SLATE),
        (block(-4, 1.5, 8, 7.5), PAPER),
        lines("M-4 1.5L4 9M4 1.5L-4 9"),
        (block(-1.6, -4.5, 3.2, 3.2), GOLD),
    ],
    "forest": [*placed(FIR, -5, -2.5, 0.65), *placed(FIR, 5, -2.5, 0.65), *placed(FIR, 0, 2, 0.8)],
    "water": [(_waves(-4), ICE), (_waves(0.5), BLUE), (_waves(5), "#2f86d6")],
    "road": [
        ("M-3-9H3L10 9H-10z", SLATE),
        ("M-.4-8h.8l.2 3H-.6zM-.7-3H.7L.9 1H-.9zM-1 3H1l.3 5h-2.6z", PAPER),
    ],
    "sky": [
        (block(-10, -9, 20, 18, 3), ICE),
        *placed(SUN, 4.3, -3.5, 0.48),
        *placed(CLOUD, -1.5, 3, 0.75),
        lines("M-8-5.5q1.5-1.5 2.5.5q1-2 2.5-.5"),
    ],
    "kitchen": [
        (block(-8, -3, 16, 13, 0.8), PAPER),
        (block(-5.5, 2.3, 11, 5.7, 0.8), ORANGE),
        spots((-5, -0.8), (-1.7, -0.8), (1.7, -0.8), (5, -0.8), radius=0.45),
        lines("M-8 1H8M-3.5-7.5c0-3.5 5-3.5 5 0"),
        ("M-5-3q0-5 4-5q2.5 0 3.5 2L5-8 3-3z", BLUE),
    ],
    "bathroom": [
        lines("M-8 1V-7.5q2-3.5 5-.5M-6 7l-1 2.5M6 7l1 2.5M-3.5-4.5v1.5M-1.5-4.8l.7 1.5M0-5.7l1.3 1.2"),
        ("M-5-6q0-3.5 4.5-1.7z", GREY),
        (puff(3.5, 0, 4, 2, 8), ICE),
        ("M-9 1H9Q9 7.5 4 7.5H-4Q-9 7.5-9 1z", PAPER),
        (stick(-9.3, 1, 9.3, 1, 1.4), BLUE),
    ],
    "garden": [
        *placed(NATURE["tree"], 3.8, -2, 0.75),
        ("".join(f"M{x} 8V1l1.2-1.7L{x + 2.4:g} 1v7z" for x in (-9.5, -5.4, -1.3, 2.8, 6.9)), PAPER),
        (block(-10, 7.5, 20, 2.3), LIME),
        *placed(TULIP, -6, 2.5, 0.55),
        *placed(SUN, -6.5, -6.8, 0.33),
    ],
}  # fmt: skip
