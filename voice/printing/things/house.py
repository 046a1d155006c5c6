"""Pictures of the things in a house and its garden."""

from voice.printing.drawing import INK, PAPER
from voice.printing.pictures import CRUST, GOLD, GREEN, GREY, PINK, RED, Picture, disc
from voice.printing.things.parts import (
    BLUE,
    CREAM,
    ICE,
    LIME,
    PURPLE,
    SKIN,
    SLATE,
    WOOD,
    block,
    lines,
    oval,
    placed,
    puff,
    stick,
    wheels,
)

HOUSEHOLD: dict[str, Picture] = {
    "pot": [
        lines("M-3-6.5q-1.5-1.5 0-3M3-6.5q-1.5-1.5 0-3"),
        (stick(-9, 1, 9, 1, 1.6), INK),
        ("M-7-1H7V7q0 2-2 2H-5q-2 0-2-2z", RED),
        (disc(0, -4.7, 1.1), INK),
        ("M-7.5-1Q0-7 7.5-1z", GREY),
    ],
    "fridge": [
        (block(-9, -10, 11, 20, 1), ICE),
        ("M2-9.5L9-8V9L2 9.5z", PAPER),
        lines("M-9-3H2M-9 3H2M7.3-2v4"),
        ("M-7.5-3v-3l.8-1v-1.5h1.2V-7l.8 1v3z", PAPER),
        (disc(-1.5, -4.8, 1.7), RED),
        ("M-7 3V.5l7-2V3z", GOLD),
        (block(-7.5, 5, 8, 3.5), LIME),
    ],
    "pan": [
        (stick(2, -2, 8.5, -8.5, 2.2), WOOD),
        (disc(-2.3, 2.3, 7.5), SLATE),
        (disc(-2.3, 2.3, 6.2), GREY),
        (puff(-2.3, 2.3, 3.3, 3, 6), PAPER),
        (disc(-2.3, 2.3, 1.5), GOLD),
    ],
    "toaster": [
        ("M-5-1v-5c-3-4.5 12-4.5 9 0v5z", "#efc27c"),
        (block(7.5, 0.5, 2.5, 1.2) + block(-7, 8, 2, 1) + block(4, 8, 2, 1), INK),
        (block(-9, -2.5, 17, 10.5, 2.5), GREY),
        (disc(3.5, 4, 1.5), RED),
        lines("M-6.5 1v4"),
    ],
    "toothbrush": placed([
        (block(5, -3.5, 6.5, 3.5), PAPER),
        lines("M6.6-3.5V0M8.2-3.5V0M9.8-3.5V0"),
        ("M4.5-3.5q0-2.5 3-2t4.5-1q1 3-2 3z", ICE),
        ("M-11-.3H-3L2 0h9.5q1 1.5-1 1.6H2L-3 2.5h-8q-1.7-1.4 0-2.8z", BLUE),
    ], 0.5, 1.5, 0.9, -35),
    "shampoo": [
        (block(-7, -8, 4, 3, 0.6), GOLD),
        (block(-9.5, -5, 9, 15, 2.5), PURPLE),
        ("M-5-1q5 7 0 7t0-7z", PAPER),
        (disc(5.3, 4.5, 3.9), SKIN),
        (puff(5.3, 0, 3.8, 2.2, 8), PAPER),
        lines("M3.5 4.3h.8M6.3 4.3h.8M4.2 6.2q1.1 1 2.2 0"),
        (disc(3.5, -6, 1.5) + disc(7.5, -7.5, 1.1), ICE),
    ],
    "toilet_paper": [
        ("M-5-8H4q5 0 5 6V9H-1V4h-4z", PAPER),
        (oval(-5, -2, 4, 6), PAPER),
        (oval(-5, -2, 1.4, 2.3), CRUST),
        lines("M-1-2V4M.5 3h1M3.5 3h1M6.5 3h1"),
    ],
    "washcloth": [
        (disc(-3, -2, 7), SKIN),
        ("M-10-2.5C-10-11 4-11 4-2.5Q0-4-2-6.5Q-5-3-10-2.5z", WOOD),
        lines("M-7-1.3q1 1 2 0M-2.7-1.3q1 1 2 0M-6 2q1.5 1.5 3 .5"),
        *placed([
            lines("M4 4.5c0 3.5 4-.5.5-.5"),
            ("M-4.5-4.5q2 1 4.5 0t4.5 0q-1 2 0 4.5t0 4.5q-2-1-4.5 0t-4.5 0q1-2 0-4.5t0-4.5z", BLUE),
            lines("M-3.8 1.3q2 1 4 0t4.3 0M-2-2h.1M0-1h.1M2-2.5h.1"),
        ], 3.3, 3.7, 1, -15),
        (disc(7.5, -6.5, 2) + disc(8.7, -2, 1.1), ICE),
    ],
    "lawn_mower": [
        (stick(-2, 3, -7.5, -7.5, 0.9) + stick(-9.7, -8, -7.5, -8, 0.9), INK),
        (block(0.5, -1.5, 5, 3.5, 1), GREY),
        ("M-4 6V3q0-1.5 2-1.5H6Q9.5 2 9.5 6z", RED),
        ("M-9.5 1h5L-4 5.5h-4.5z", SLATE),
        *wheels(1.9, (-1.8, 6.7), (6.5, 6.7)),
    ],
    "wheelbarrow": [
        lines("M-3 2l-1.5 6L0 3M2 3l4.5 2.5"),
        (stick(-9.5, -4, -3, 0, 1.2), WOOD),
        ("M-4-2.5Q2-10 8-2.5z", WOOD),
        ("M-5.5-2.5H9.5L4.5 3.5H-3z", GREEN),
        *wheels(2.6, (6.3, 5.7)),
    ],
    "sandpit": [
        ("M-7 0H7l3 6H-10z", CREAM),
        (block(-10, 6, 20, 2.8), WOOD),
        ("M-6 3.5V-6h1.7v1.5h1.6V-6h1.7v1.5H.5V-6H2v9.5zM-3.2 3.5V1q1.2-2 2.4 0v2.5", GOLD),
        lines("M3.8-.5c0-4 4.4-4 4.4 0"),
        ("M3.5-.5h5L7.7 4.3H4.3z", RED),
    ],
    "spade": placed([
        (block(-0.8, -8, 1.6, 12), WOOD),
        ("M-3-11.5h6Q3-7 0-7t-3-4.5zM-1.5-10.2Q0-6.7 1.5-10.2z", RED),
        ("M-3.7 2.5h7.4V8Q3 11 0 11.5Q-3 11-3.7 8z", GREY),
    ], 0, 0.3, 0.88, 25),
    "bed": [
        (block(-8, 1.5, 16, 3), PAPER),
        (oval(-5.2, -0.3, 2.8, 1.7), PAPER),
        ("M-2.5 4.5V-2H6q2 0 2 2v4.5z", BLUE),
        (block(-10, -6, 2, 14, 0.9) + block(8, -2.5, 2, 10.5, 0.9) + block(-8, 4.5, 16, 1.5), WOOD),
    ],
    "book": [
        (block(-10, -5, 20, 12.5), RED),
        ("M0-5Q-4-8-8.7-6.5V5.5Q-4 4 0 6.5Q4 4 8.7 5.5V-6.5Q4-8 0-5z", PAPER),
        lines("M0-5V6.5M-7-3.5q2.5-.7 5 .5M-7-.7q2.5-.7 5 .5M-7 2q2.5-.7 5 .5M2 2.5q2.5-1.2 5-.5"),
        (disc(4.5, -2.3, 1.8), GOLD),
    ],
    "pillow": [
        ("M-10-8Q-8-8-7-6.5Q0-9.5 7-6.5Q8-8 10-8Q10-6 8.5-5Q10.5 0 8.5 5Q10 6 10 8Q8 8 7 6.5Q0 9.5-7 6.5"
         "Q-8 8-10 8Q-10 6-8.5 5Q-10.5 0-8.5-5Q-10-6-10-8z", BLUE),
        (disc(0, 0.5, 4.3), SKIN),
        ("M-4.3 0C-5-6 5-6 4.3 0Q2-1 1-2.5Q-1-.5-4.3 0z", WOOD),
        lines("M-2.6 1q.8.8 1.6 0M1 1q.8.8 1.6 0M-.5 3.2h1"),
    ],
    "cotton_wool": [
        (puff(-3, -5.5, 3.6, 3.6, 9), PAPER),
        (puff(-6, -2, 3.3, 3.3, 9), PAPER),
        (puff(0, -2, 3.3, 3.3, 9), PAPER),
        ("M-9.5-1L-6 0-3-1 0 0 3.5-1Q2 4 3 9.5H-9Q-8 4-9.5-1z", PINK),
        (puff(-3, 4.7, 2.3, 2.3, 8), PAPER),
        (puff(6, 6, 3.3, 3.3, 9), PAPER),
    ],
    "spoon": placed([
        ("M-.6-2h1.2L1.4 10.5q-1.4 2-2.8 0z", GREY),
        (oval(0, -6.5, 3.7, 5.2), GREY),
        lines("M-2-6.5q0-2 1.3-3"),
    ], 0, 0, 1, 40),
}  # fmt: skip
