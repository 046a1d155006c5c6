"""Pictures of plants, stones, fire and the sky."""

from voice.printing.drawing import PAPER
from voice.printing.pictures import GOLD, GREEN, RED, Picture, disc
from voice.printing.things.parts import (
    ICE,
    LIME,
    ORANGE,
    PURPLE,
    WOOD,
    block,
    lines,
    placed,
    puff,
    spiky,
    stick,
)

FIR: Picture = [(block(-1.5, 6, 3, 4), WOOD), ("M0-10L5-3H2.5L7 1.5H4L8 6H-8l4-4.5h-3L-2.5-3H-5z", GREEN)]
SUN: Picture = [(spiky(0, 0, 10, 10, 12, 0.68), ORANGE), (disc(0, 0, 5.8), GOLD)]
CLOUD: Picture = [("M-6 5a3.7 3.7 0 0 1-.3-7.4C-6-8 3-8 4-3C11-4 12 5 6 5z", PAPER)]
TULIP: Picture = [
    lines("M0-2V10"),
    ("M0 10Q-5 8-5 1Q0 4 0 10zM0 10Q5 8 5 1Q0 4 0 10z", GREEN),
    ("M-4-9l2.2 2.5L0-10l1.8 3.5L4-9C6 1-6 1-4-9z", RED),
]  # fmt: skip

NATURE: dict[str, Picture] = {
    "tree": [(block(-1.5, 2, 3, 8), WOOD), (puff(0, -3, 7.3, 5.8, 9), GREEN)],
    "sun": SUN,
    "cloud": CLOUD,
    "tulips": [*placed(TULIP, -5, 0.5, 0.9, -6), *placed(TULIP, 5, 0.5, 0.9, 6)],
    "moon": [
        ("M2-9.5A9.6 9.6 0 1 0 8.5 5.5A8.5 8.5 0 0 1 2-9.5z", GOLD),
        (spiky(6, -3, 3, 3, 5, 0.45), GOLD),
    ],
    "fire": [
        (stick(-7.5, 8.7, 7.5, 5.5, 2.4), WOOD),
        (stick(-7.5, 5.5, 7.5, 8.7, 2.4), WOOD),
        ("M0 6C-8 6-8-1-5-5l1.5 3Q-3.5-7 1-10Q.5-6 3.5-3L5-5.5C8 0 8 6 0 6z", RED),
        ("M0 6C-6 5-2 0 0-3C1 0 6 5 0 6z", GOLD),
    ],
    "feather": placed([
        ("M2.5-12Q6-7 4.3-2L1.7 0l2.2-.5Q3 3.5 0 6l2-.3L-.3 8-3 6l1.3.2"
         "Q-4.5 3-4.3-.5L-2.5 1-4.2-3Q-3-9 2.5-12z", ICE),
        lines("M1.7-9Q-1-1 0 12M1-6.5L3.7-8M.3-3.5L4-5.7M0 3l2-1.3M.6-5l-2-3M0-2l-2.8-3.5M-.3 4L-2 2.5"),
    ], 0, 0, 0.95, 30),
    "grass": [
        ("M-8 8Q-8 2-10-2Q-6 0-5 5Q-5-2-6.5-7Q-2-3-1.8 4Q-2-4 .5-9Q2-3 1.6 4Q2.5-3 6.5-7Q4.5-1 5 5"
         "Q6 0 10-2Q8 2 8 8z", GREEN),
        lines("M-10 8H10"),
    ],
    "stone": [
        ("M-9.5 4L-7-3-1-6.5 6-4.5 9.5 2 8 7H-6z", "#a4adb6"),
        lines("M-7-3l4 2.5L3-1.5l3-3M-3-.5L-4 4M3-1.5L5.5 3M0 3h.1M2 4.5h.1"),
    ],
    "cactus": [
        ("M-2.3 5V1.5Q-7.5 1.5-7.5-3v-2a1.6 1.6 0 0 1 3.2 0v2q0 1.3 2 1.3V-7a2.3 2.3 0 0 1 4.6 0"
         "v4q2 0 2-1.3v-2a1.6 1.6 0 0 1 3.2 0v2Q7.5 .3 2.3 .3V5z", GREEN),
        lines("M-7.5-4l-1.5-.6M-7-1l-1.5.8M7.5-5.5L9-6M7-2.2l1.5.7M-1.7-8.5l-1-1M1.7-8.5l1-1"
              "M0-6v1M0-2.5v1M0 1v1"),
        ("M-4.5 5h9l-1 5h-7z", "#c9683a"),
    ],
    "thistle": [
        lines("M0 0V10"),
        ("M0 9L-3 9.3-3.5 8-6.5 7.5-6 6-9 3-5.5 3.8-5 2.5-3 5-2 4.5z"
         "M0 9L3 9.3 3.5 8 6.5 7.5 6 6 9 3 5.5 3.8 5 2.5 3 5 2 4.5z", GREEN),
        ("M-2-4L-5.5-8.5-2.8-7.5-2.5-10-1-8 0-10.3 1-8 2.5-10 2.8-7.5 5.5-8.5 2-4z", PURPLE),
        (spiky(0, -1.3, 4.5, 4.3, 12), GREEN),
    ],
    "thorn_bush": [
        (puff(0, 1.5, 8, 6.7, 10), LIME),
        *(part for turn in (-38, 38, 0) for part in placed([
            ("M-.6 0V-4L-2.8-6-.6-6V-10L-2.8-12-.6-12V-15L0-18.5.6-15.5 2.8-15.5.6-13.5V-9.5H2.8"
             "L.6-7.5V0z", WOOD),
        ], 0, 9.5, 0.82 if turn else 1.02, turn)),
    ],
}  # fmt: skip
