"""Pictures of the seasons, and of what each brings."""

from voice.printing.drawing import INK, PAPER
from voice.printing.pictures import CRUST, GOLD, GREEN, PINK, RED, Picture, disc, discs
from voice.printing.things.nature import SUN
from voice.printing.things.parts import (
    BLUE,
    CREAM,
    ICE,
    LIME,
    ORANGE,
    SKIN,
    WOOD,
    block,
    lines,
    oval,
    placed,
    puff,
    spiky,
    spots,
    stick,
)

_LEAF = "M0-9L2.5-4.5 5-5.5 4.5-1 9-2 6.5 2.5 7.5 4 .5 5.5V9h-1V5.5L-7.5 4l1-1.5L-9-2l4.5 1L-5-5.5l2.5 1z"
_EGG = "M0-9C5-9 7-1 7 2A7 7 0 0 1-7 2C-7-1-5-9 0-9z"
_EGG_BAND = "M-6.7-.7L-3.5-3 0-.7 3.5-3 6.7-.7 6.9 3 3.5.7 0 3-3.5.7-6.9 3z"
_EGG_DOTS = discs(1.5, (0, -4.5), (-3.3, 0), (3.3, 0), (0, 4.5))
_BUD: Picture = [
    ("M0 0C-4-2-2-6 0-8C2-6 4-2 0 0z", PINK),
    ("M0 .5Q-3.5-1-2.7-4.5L0-2 2.7-4.5Q3.5-1 0 .5z", LIME),
]
_CONKER: Picture = [(oval(0, 0, 5, 4.5), "#8a4a22"), (oval(-0.7, -1.6, 2.7, 1.8), CREAM)]
_TRUNK = ("M-1.7 10L-1.2 2-5-2l1-1 3.2 2.5V-5H.8V-.5L4-3l1 1-3.8 4 .5 8z", WOOD)

SEASONS: dict[str, Picture] = {
    # One tree through the year.
    "spring": [
        _TRUNK,
        (puff(0, -3.5, 7.8, 5.5, 10), LIME),
        *((puff(x, y, 1.4, 1.4, 5), PINK) for x, y in ((-5, -3), (-1.5, -6.3), (0, -1), (4.5, -4.3))),
        (puff(-6, 7, 1.4, 1.4, 5) + puff(6, 7, 1.4, 1.4, 5), GOLD),
        lines("M-6 8.7V10M6 8.7V10"),
    ],
    "summer": [
        *placed(SUN, 4.3, -4.5, 0.58),
        *placed([_TRUNK, (puff(0, -3.5, 7.8, 5.5, 10), GREEN)], -3, 2, 0.8),
    ],
    "autumn": [
        _TRUNK,
        (puff(0, -4.3, 7.3, 4.8, 10), ORANGE),
        *placed([(_LEAF, RED)], -6.5, 6, 0.33, -40),
        *placed([(_LEAF, GOLD)], 6.5, 5.5, 0.33, 130),
    ],
    "winter": [
        _TRUNK,
        ("M-10 10Q0 4 10 10z", PAPER),
        *(part for x, y in ((-7, -7), (0, -8), (7, -6.5), (-7, 3), (7, 3))
          for part in placed([lines("M0-2V2M-1.7-1L1.7 1M-1.7 1L1.7-1")], x, y)),
    ],
    "easter_eggs": [
        *placed([(_EGG, BLUE), (_EGG_BAND, GOLD)], -4.5, -1.5, 0.75, -12),
        *placed([(_EGG, RED), (_EGG_DOTS, PAPER)], 4.5, 2.5, 0.75, 12),
    ],
    "buds": [
        (stick(0, 4, -4.5, 1, 0.9) + stick(1.5, 2, 5, 1, 0.9), WOOD),
        (stick(-2, 9.5, 1.5, -2, 1.3), WOOD),
        *placed(_BUD, 1.5, -2, 1, 12), *placed(_BUD, -4, 1.3, 0.85, -45), *placed(_BUD, 4.5, 1.3, 0.75, 60),
    ],
    "hot_day": [
        *placed(SUN, -3.8, -3.8, 0.63),
        ("M2 1.5h7L5.5 10z", CRUST),
        ("M1.8 1.5C0-6 11-6 9.2 1.5z", PINK),
        lines("M3.5 3.5l3.3 2M7.5 3.5l-3.3 2"),
    ],
    "paddling_pool": [
        ("M-10 2v4c0 4.5 20 4.5 20 0V2z", GOLD),
        (oval(0, 2, 10, 3.8), RED),
        (oval(0, 1.9, 8, 2.5), BLUE),
        lines("M-2-1l-3-3M2-1l3-3"),
        ("M-2.3 2.5V0q2.3-3 4.6 0v2.5z", SKIN),
        (disc(0, -4, 2.6), SKIN),
        lines("M-1-4.5h.1M1-4.5h.1M-.8-3.2q.8.7 1.6 0"),
        ("M-7-8.5q2.5 3 .3 3t-.3-3zM7-8.5q1.7 3-.3 3t.3-3z", BLUE),
    ],
    "leaves": [
        ("M-10 9Q-7-1 0-1T10 9z", CRUST),
        *placed([(_LEAF, RED)], -5, 5, 0.5, -40), *placed([(_LEAF, GOLD)], 5, 5, 0.5, 40),
        *placed([(_LEAF, ORANGE)], 0, 0.5, 0.55), *placed([(_LEAF, RED)], 6, -6.5, 0.38, 130),
    ],
    "chestnuts": [
        (spiky(-2.5, -2.5, 7.7, 7.7, 16, 0.78), LIME),
        (disc(-2.5, -2.5, 4.6), CREAM),
        (disc(-2.5, -2.5, 3.5), "#8a4a22"),
        *placed(_CONKER, 5.3, 5.7, 0.9, 20),
    ],
    "pumpkin": [
        ("M-1.2-5L-.5-9.5l2.7.5L1.2-5z", GREEN),
        ("M0-5.5C-13-10-13 11 0 8.5C13 11 13-10 0-5.5z", ORANGE),
        ("M-5.5 0l2-3 2 3zM1.5 0l2-3 2 3zM-5.5 2.7h3l1 1.3 1.5-1.3 1.5 1.3 1-1.3h3Q0 10-5.5 2.7z", INK),
    ],
    "snowman": [
        lines("M-4 2l-5-3.5M4 2l5-3.5M-7.5-.5v-2M7.5-.5v-2"),
        (disc(0, 4.5, 5.5), PAPER),
        (disc(0, -3.3, 3.8), PAPER),
        ("M-4.5-6.5h9H2.5V-10h-5v3.5z", INK),
        ("M0-3.2l5.5 1L0-1.6z", ORANGE),
        spots((-1.4, -4.4), (1.4, -4.4), (0, 2.5), (0, 5), (0, 7.5), radius=0.25),
    ],
    "sled": placed([
        lines("M-5 3v3.5M3 3v3.5"),
        ("M-9 6.5H6q3 0 2.5-4.5l1.2-.3Q11 7.8 6 7.8H-9z", RED),
        (block(-8, 2, 14, 1.6), WOOD),
        (stick(-3, 0.7, 4, 0.7, 2.3), GREEN),
        (block(-5.5, -4, 4.6, 6, 1.6), BLUE),
        (disc(-3, -5.7, 2.2), SKIN),
        ("M-5.3-6.3q1-5.5 4.6 0z", RED),
        lines("M-2.5-2L1.5-1 8.7 2"),
    ], 0, 0, 0.95, 12),
    "icicles": [
        ("M-9.5-7L-7.5 4-5.5-6-3 10-.7-6 1 1.5 3-6 5 7 7-6 8.3 0 9.5-7z", ICE),
        ("M-10-6q-1-4 3-3.5H7Q11-10 10-6Q7-4.5 5-6Q2-4.5 0-6Q-3-4.5-5-6Q-8-4.5-10-6z", PAPER),
        ("M1 4q2.2 3.3 0 3.3T1 4z", BLUE),
    ],
}  # fmt: skip
