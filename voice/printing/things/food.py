"""Pictures of food."""

from voice.printing.drawing import PAPER
from voice.printing.pictures import CRUST, GOLD, GREEN, PINK, RED, Picture, disc, discs
from voice.printing.things.parts import BLUE, CREAM, ICE, LIME, ORANGE, block, lines, placed, spots, stick

GOODS: dict[str, Picture] = {
    "bread": [("M-10 3q0-9 10-9t10 9q0 3-4 3H-6q-4 0-4-3zM-5.5 0l2-3M-1 0l2-3M3.5 0l2-3", CRUST)],
    "pretzel": [
        ("M0-5C-4-11-10-7-10 0q0 8 10 8T10 0C10-7 4-11 0-5z"
         "M-2-2.5C-4-7-7.3-4.5-7.3 0q0 1.8.9 2.8zM2-2.5L6.4 2.8q.9-1 .9-2.8C7.3-4.5 4-7 2-2.5z"
         "M0-.4L-4 4.6q4 1.6 8 0z", CRUST),
    ],
    "cake": [
        ("M-9-1H9v9H-9zM-9 4.5H9", GOLD),
        ("M-9-1q0-3 3-3H6q3 0 3 3q-2.25 4-4.5 0q-2.25 4-4.5 0q-2.25 4-4.5 0q-2.25 4-4.5 0z", PAPER),
        (disc(0, -6, 2), RED),
    ],
    "sausage": [
        ("M-7.5-3L-10-6l4-1zM7.5-3L10-6 6-7z", CRUST),
        ("M-9-1.5a2.8 2.8 0 0 1 5.2-1.8Q0 3 3.8-3.3A2.8 2.8 0 0 1 9-1.5Q7 6 0 6T-9-1.5z", "#c9683a"),
    ],
    "ham": [
        ("M3-5l3-2.5a1.8 1.8 0 1 1 2.5 1a1.8 1.8 0 1 1-1 2L5-2.5z", PAPER),
        ("M-7-3Q-2-7 3.5-5.5L5.5-3Q7 3 3 7z", CRUST),
        ("M-7.5-2.5C-3-6 6 3 2.5 7.5S-12 2-7.5-2.5z", PINK),
        (disc(-3, 3, 1.3), PAPER),
    ],
    "salami": [
        (disc(0, 0, 9), "#8f2420"),
        (disc(0, 0, 7.3), "#dd5a54"),
        (discs(1.2, (0, 0), (-4, -2), (0.5, -4.4), (4.3, -1), (2.5, 3.8), (-2.8, 3.5)), PAPER),
    ],
    "apple": [
        ("M0-4C-12-10-10 10-2 9.5q2-1 4 0C10 10 12-10 0-4z", "#9ad13c"),
        ("M0-4q0-3-1.5-5.5", "none"),
        ("M0-6q1-4.5 6-3.5q-1 4-6 3.5z", GREEN),
    ],
    "tomato": [
        ("M0-6C-13-8-13 8.5 0 8.5S13-8 0-6z", RED),
        ("M0-9l1 3 5-.5-3.5 2.5 1.5 3-4-2-4 2 1.5-3L-6-6.5l5 .5z", GREEN),
    ],
    "strawberry": [
        ("M0-6C-15-8-5 9.5 0 10C5 9.5 15-8 0-6z", RED),
        ("M0-10l1.2 2.8L7-8 3.5-4.5 0-5.5l-3.5 1L-7-8l5.8.8z", GREEN),
        ("M-4-1.5v.8M0-2v.8M4-1.5v.8M-2 2v.8M2 2v.8M0 5.5v.8", "none"),
    ],
}  # fmt: skip

_CARROT: Picture = [
    ("M0-4L-4-9-1.3-8 0-10.5 1.3-8 4-9z", GREEN),
    ("M-3-3.5q3-2.5 6 0Q2.5 4 0 10Q-2.5 4-3-3.5zM-2.6-.5h2.4M2 2.5H.2", ORANGE),
]  # fmt: skip
_PEAR: Picture = [
    lines("M0-6q0-2 1.5-3.5"),
    ("M0-6.5c4 0 2.5 4.5 5 8C10 12-10 12-5 1.5c2.5-3.5 1-8 5-8z", LIME),
]

FOOD: dict[str, Picture] = {
    **GOODS,
    "banana": [
        ("M5.5-9.5h2.3L8-6.5C12 5 0 12-9.5 6.5L-10 4.5C-2 4.5 5 2 5.7-6.5z", GOLD),
        lines("M6.8-5C7.5 4-1 8.5-9 5.7"),
    ],
    "cherries": [
        lines("M-5 2Q-4-5 1-9Q4-4 5 2"),
        ("M1-9q6-2.5 8.5 2.5Q4-4.5 1-9z", GREEN),
        (discs(4.2, (-5, 5), (5, 5.5)), RED),
        lines("M-7.3 4.5q.2-1.3 1.3-1.7M2.7 5q.2-1.3 1.3-1.7"),
    ],
    "corn": [
        ("M-3.8 5C-5-4-3-10 0-10S5-4 3.8 5z", GOLD),
        lines("M-1-9.7Q-1.8-3-1.3 5M1-9.7Q1.8-3 1.3 5M-3-7h6M-3.8-4.5h7.6M-4-2h8M-4 .5h8M-4 3h8"),
        ("M0 10Q-7 9-9-2Q-2 1 0 10zM0 10Q7 9 9-2Q2 1 0 10z", GREEN),
    ],
    "cucumber": [
        *placed([
            (stick(-9, 0, 9, 0, 5.4), GREEN),
            lines("M11.7 0h1.2M-8-.8h2M-3-1h2M2-.8h2M7-1h1.5M-5.5 1h2M-.5 1h2M4.5 1h2"),
        ], -2, -2, 0.92, -45),
        (disc(5, 5, 4.8), GREEN),
        (disc(5, 5, 3.8), LIME),
        lines("M5 2.8v1M5 6.2v1M3.1 3.9l.8.5M6.1 5.6l.8.5M3.1 6.1l.8-.5M6.1 4.4l.8-.5"),
    ],
    "ketchup": [
        ("M-1.8-7.5h3.6Q2-4 4.5-1v9.5Q4.5 10 3 10h-6q-1.5 0-1.5-1.5V-1Q-2-4-1.8-7.5z", RED),
        (block(-2.2, -10, 4.4, 2.5), PAPER),
        *placed(GOODS["tomato"], 0, 3.5, 0.36),
        ("M7.5 3q5 6.5 0 6.5t0-6.5z", RED),
    ],
    "lemon": [
        ("M-10 1q0-1.3 1.6-1.8C-5-8 5-8 8.4-.8Q10-.3 10 1T8.4 2.8C5 10-5 10-8.4 2.8Q-10 2.3-10 1z", GOLD),
        ("M1-6.2q2-5 8-3q-3 4.5-8 3z", GREEN),
        lines("M3 4h.1M5 2.5h.1M1 5.3h.1M2.5 2h.1M-5.5 0q1-2.5 4-3.3"),
    ],
    "milk": [
        ("M-9-4l2-4h6l2 4v14H-9z", PAPER),
        (block(-7, -10, 6, 2) + block(-9, 0, 10, 7), BLUE),
        lines("M-9-4H1"),
        ("M-4 1q4 5 0 5t0-5z", PAPER),
        ("M3-1h7L9 10H4z", ICE),
        ("M3.2 1.5h6.6L9 10H4z", PAPER),
    ],
    "melon": [
        ("M-10-4a10 11 0 0 0 20 0z", GREEN),
        ("M-8-4a8 8.8 0 0 0 16 0z", "#f2606a"),
        spots((-5, -1.5), (-2.5, 1.5), (0, -1.5), (2.5, 1.5), (5, -1.5)),
    ],
    "peas": [
        *placed([
            ("M-11-1Q0-8 11-1Q8 5 0 5T-11-1z", GREEN),
            (discs(2.1, (-6.3, -0.8), (-2.1, -0.5), (2.1, -0.5), (6.3, -0.8)), LIME),
            lines("M11-1q1.5-1 .5-3"),
        ], -0.5, -2, 0.95, -25),
        (disc(5.5, 7, 2.2), LIME),
    ],
    "spinach": [
        part for turn in (-38, 38, 0) for part in placed([
            ("M0-7C-7-8-4-16 0-18.5C4-16 7-8 0-7z", GREEN),
            lines("M0 2V-16M0-9l-2.2-2M0-9l2.2-2M0-12l-1.6-1.8M0-12l1.6-1.8"),
        ], 0, 7.5, 0.85 if turn else 0.95, turn)
    ],
    # The groups of food. None shows one of the goods, which would give that card away.
    "baked": [
        ("M-5-1Q-11 1-9.5 7Q-6 6-3 3zM5-1Q11 1 9.5 7Q6 6 3 3z", CRUST),
        ("M-2-5Q-7-5-8.5 1L-3.5 4.5 0 1zM2-5Q7-5 8.5 1L3.5 4.5 0 1z", CRUST),
        ("M-4-5q4-2.5 8 0L2 3h-4z", CRUST),
    ],
    "meat": [
        ("M-9.5-1v3.5c0 6 7 4 10 5S9.5 8 9.5 2.5V-1z", "#8f2420"),
        ("M-9.5-1C-9.5-9 9.5-10 9.5-1C9.5 4.5 3.5 5 .5 4S-9.5 5-9.5-1z", CREAM),
        ("M-8-1C-8-7 8-8 8-1C8 3 3.5 3.5 1 2.5S-8 3.5-8-1z", "#dd5a54"),
        lines("M2-1.5L-5.5-1M2-1.5L0-5.5"),
        (disc(3, -1.5, 1.9), PAPER),
    ],
    "produce": [*placed(_PEAR, -4, 1, 0.9), *placed(_CARROT, 5.3, 0.3, 0.92, 8)],
    "carrot": placed(_CARROT, 0, 0, 1.1, 35),
    "pear": _PEAR,
}  # fmt: skip
