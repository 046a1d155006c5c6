"""Pictures of toys."""

from voice.printing.drawing import INK, PAPER
from voice.printing.pictures import CRUST, GOLD, GREEN, RED, Picture, disc, discs
from voice.printing.things.parts import BLUE, CREAM, ICE, ORANGE, block, lines, oval, placed, spots, stick

_MARBLE: Picture = [
    (disc(0, 0, 9), ICE),
    ("M-7 5.5C-7-5 3 1 7-5.5C7 5-3 0-7 5.5z", GREEN),
    lines("M-6-3q1-3 4-3.5"),
]

TOYS: dict[str, Picture] = {
    "ball": [
        (disc(0, 0, 9), PAPER),
        ("M0-3.3L3.1-1 1.9 2.7h-3.8L-3.1-1z", INK),
        lines("M0-3.3V-7M3.1-1l3.6-1.2M1.9 2.7l2.2 3M-1.9 2.7l-2.2 3M-3.1-1l-3.6-1.2"),
        *(part for turn in range(0, 360, 72) for part in placed([("M0-6.5L2.8-8.5Q0-9.4-2.8-8.5z", INK)],
                                                              0, 0, 1, turn)),
    ],
    "teddy": [
        (discs(2, (-4, -7.8), (4, -7.8)) + stick(-3, 1, -7, 2.5, 3) + stick(3, 1, 7, 2.5, 3), CRUST),
        (oval(0, 4, 4.5, 5), CRUST),
        (disc(0, -4.3, 4.7), CRUST),
        (discs(2.4, (-4.3, 7.5), (4.3, 7.5)), CRUST),
        (oval(0, -2.6, 2.1, 1.7) + oval(0, 4, 2, 2.4), CREAM),
        spots((-1.8, -5.5), (1.8, -5.5), (0, -3)),
    ],
    "rubber_duck": [
        ("M-7-5.5L-10.3-4Q-9-2-6-2.7z", ORANGE),
        ("M-5-.5C-10 2-8 8.5-2 8.5H3Q10 8 9.5-2Q5 2 0-.5z", GOLD),
        (disc(-3, -4.5, 4.3), GOLD),
        lines("M-2 3q3 5 7.5 0"),
        spots((-4.3, -5.5), radius=0.5),
    ],
    "blocks": [
        (block(-9, 2, 7.5, 7.5), BLUE),
        (block(-1.5, 2, 10.5, 7.5), GOLD),
        (block(-4.5, -4.5, 7.5, 6.5), GREEN),
        ("M-5.5-4.5L-.7-10 4-4.5z", RED),
    ],
    "marbles": [
        *placed(_MARBLE, -3, -2.5, 0.75),
        *placed([(outline, RED if fill == GREEN else fill) for outline, fill in _MARBLE], 6, 5.5, 0.45, 70),
    ],
    "music": [
        ("M-3.5 6V-6.5L8-9.5V3.5H7.5V-6L-3-3.2V6z", INK),
        (oval(-6, 6.3, 3, 2.4) + oval(5, 3.8, 3, 2.4), INK),
    ],
}  # fmt: skip
