"""Pictures of vehicles, with no road, water or sky around them."""

from voice.printing.drawing import INK, PAPER
from voice.printing.pictures import CRUST, GOLD, GREEN, GREY, RED, Picture, disc, discs
from voice.printing.things.parts import (
    BLUE,
    CREAM,
    ICE,
    ORANGE,
    SKIN,
    SLATE,
    WOOD,
    block,
    lines,
    oval,
    placed,
    spots,
    stick,
    wheels,
)

VEHICLES: dict[str, Picture] = {
    "bus": [
        (block(-10, -6, 20, 11, 1.5), GOLD),
        ("".join(block(x, -4.3, 3.3, 3.8) for x in (-8.5, -4.2, 0.1)) + block(5, -4.3, 3.5, 6), ICE),
        *wheels(2, (-5.5, 5), (4, 5)),
    ],
    "bicycle": [
        (discs(4.2, (-5.8, 3.5), (5.8, 3.5)), PAPER),
        lines("M-5.8 3.5L-2.5-2.5H4L0 3.5zM0 3.5L-3.2-4.5M5.8 3.5L3.2-6h2.6M0 3.5l.7 2h1"),
        (oval(-3.4, -4.8, 2, 0.7), RED),
        (disc(0, 3.5, 0.9), RED),
    ],
    "bin_lorry": [
        ("M-5.5 4V-3l2-3h8V4z", ORANGE),
        ("M4.5-3.5H8L10 0v4H4.5z", PAPER),
        ("M5.8-2.2h1.5L8.5 0H5.8z", ICE),
        lines("M-2-4v6M.3-4v6M2.5-4v6"),
        ("M-10 1h3.6l-.4 5.5h-2.8zM-10.3 1l.6-1.2h3l.6 1.2z", GREEN),
        *wheels(1.8, (-2, 4.8), (6.5, 4.8)),
    ],
    "motorbike": [
        *wheels(3.2, (-6.5, 4), (6.5, 4)),
        lines("M6.5 4L3.5-6H1"),
        (block(-2.5, 0, 5, 4, 1), GREY),
        ("M-9-1.5l7-.5Q0-5.5 4-3L3 .5H-5z", RED),
        (stick(-7.5, -2.4, -2.5, -2, 1), INK),
        (stick(-7, 4.3, 0, 4.3, 1.3), GREY),
        (disc(5.7, -3.5, 1.3), GOLD),
    ],
    "sailing_boat": [
        lines("M0-10V4"),
        ("M0-9.5Q7-4 8 2H0z", PAPER),
        ("M-1.5-7L-8.5 2h7z", RED),
        ("M-10 4H10L6 9H-6z", WOOD),
    ],
    "ferry": [
        (block(1, -8.5, 3, 4), RED),
        (block(-1, -5, 7, 3) + block(-2, -2, 10, 4), PAPER),
        lines("M.5-3.5h4M0 0h1M2.5 0h1M5 0h1"),
        ("M-9.5 1v-1.7l1.3-.3.9-1.7h2.5l.9 1.7 1 .3V1z", GOLD),
        spots((-7.8, 1.2), (-4.6, 1.2), radius=0.5),
        ("M-10 2H10L7 8H-8z", BLUE),
        (discs(0.9, (-4.5, 4.8), (-0.5, 4.8), (3.5, 4.8)), PAPER),
    ],
    "canoe": [
        (block(-3, -3, 4.4, 6, 1.5), GOLD),
        (disc(-0.8, -5.2, 2.1), SKIN),
        ("M-10-1Q-8 2 0 2T10-1Q10 6 4 6H-4Q-10 6-10-1z", RED),
        (stick(4.5, -5.5, 0.5, 4, 0.9), WOOD),
        (stick(0.5, 4, -1.1, 8, 2.4), CRUST),
        lines("M-.5-1.3l3.3-.4"),
    ],
    "raft": [
        *((stick(x + 3.5, 2, x, 7.5, 3), WOOD) for x in (-8, -4.8, -1.6, 1.6, 4.8)),
        (discs(1.5, *((x, 7.5) for x in (-8, -4.8, -1.6, 1.6, 4.8))), CREAM),
        lines("M0-10V4"),
        ("M-4.5-9h9q2 4 0 8h-9q2-4 0-8z", PAPER),
    ],
    "plane": [
        ("M-2-1L-4-6h2l5 5zM-9.5-1L-10-6.5h2L-5-1z", RED),
        ("M-9.5-2H5q4 0 5 3q0 2-4 2H-4Q-8 2.5-9.5-2z", PAPER),
        ("M-2 1.5L-5 8h2.3L3 1.5z", RED),
        lines("M-4.5-.2h.2M-2-.2h.2M.5-.2h.2M3-.2h.2M6.5-.4h2"),
    ],
    "helicopter": [
        lines("M2.5-4v-2.5M0 4.5V7.5M5 4.5V7.5M-2.5 7.5H8l1-1"),
        (oval(2, -6.7, 8, 0.6), GREY),
        ("M-8-1.5H0V2.5L-8 0z", RED),
        (oval(3, 0.5, 6, 4.4), RED),
        ("M4-3.8Q9-3 9 1H4z", ICE),
        (disc(-8, -1, 2.2), PAPER),
        lines("M-9.3-2.3l2.6 2.6M-9.3.3l2.6-2.6"),
    ],
    "balloon": [
        lines("M-2.5 4l.7 3M2.5 4l-.7 3"),
        ("M-2.5 4C-16-6-2-10 0-10S16-6 2.5 4z", RED),
        ("M-1 4C-6-5-2-10 0-10S6-5 1 4z", GOLD),
        (block(-2.2, 6.8, 4.4, 3.2), WOOD),
    ],
    "jet": placed([
        ("M-1.3 8L0 12.5 1.3 8z", ORANGE),
        ("M0-5L8.5 3.5V5L0 3-8.5 5V3.5zM0 4.5L4.3 8.5H-4.3z", SLATE),
        ("M0-12.5Q3-6 1.5 8.5h-3Q-3-6 0-12.5z", GREY),
        (oval(0, -4.5, 0.9, 2.2), BLUE),
    ], 0, 0, 1, 45),
    "fire_engine": [
        (block(5.5, -4.8, 2, 1.8), BLUE),
        ("M-10-2H4v-1h4l2 4v4.5h-20z", RED),
        ("M5.3-1.7h2L8.6 1H5.3z", ICE),
        *placed([
            (block(-7, -1.2, 14, 2.4), PAPER),
            lines("".join(f"M{x}-1.2v2.4" for x in (-5, -3, -1, 1, 3, 5))),
        ], -2.5, -5.5, 1, -20),
        (discs(1.9, (-0.5, 1.3)) + discs(0.7, (-0.5, 1.3)), PAPER),
        *wheels(1.9, (-6, 6), (6, 6)),
    ],
}  # fmt: skip
