"""The pictures of the ladder game, and the picture and the tint of each stretch of its worlds."""

from voice.printing.drawing import INK, PAPER
from voice.printing.pictures import CRUST, GOLD, GREEN, GREY, PINK, RED, Picture, disc, discs

_WATER, _ICE, _WOOD = "#5db4ee", "#cdeefc", "#9c6530"

TINTS = {
    **{"meadow": "#e9f8c8", "brook": "#d2ebfd", "forest": "#bfe3c4", "steps": "#ebe5e0"},
    **{"beach": "#fff3c4", "ship": "#d2ebfd", "cave": "#f3d9c0"},
    **{"snow": "#f0f7fc", "ice": "#c8eef2", "stars": "#e2d8f8"},
}

PICTURES: dict[str, Picture] = {
    "ladder": [("M-5-10v20M5-10v20M-5-6.5H5M-5 0H5M-5 6.5H5", "none")],
    "slide": [("M-8 10V-9h3C2-9 0 9 10 9", "none")],
    "tower": [
        ("M-6 10L-5-3l-2-2v-5h3v2.5h2.5V-10h3v2.5H4V-10h3v5L5-3 6 10z", GREY),
        ("M-2.2 10V5a2.2 2.2 0 0 1 4.4 0v5zM-.8-3.5h1.6v2.5h-1.6z", INK),
    ],
    "flag": [("M-6 10V-10", "none"), ("M-6-9L9-4-6 1z", INK)],
    # The stretches.
    "meadow": [
        ("M0 0v10M0 9q1-5 7-5q-1 5-7 5z", GREEN),
        (discs(2.6, (0, -7.4), (3.8, -4.6), (2.4, -0.2), (-2.4, -0.2), (-3.8, -4.6)), PINK),
        (disc(0, -3.4, 2.2), GOLD),
    ],
    "brook": [
        ("M-8-4q6-8 12-1l4-3v8L4-3q-6 7-12-1z", _WATER),
        (disc(-4, -4.3, 0.4), INK),
        ("M-10 4.5q2.5-3 5 0t5 0t5 0t5 0M-10 8.5q2.5-3 5 0t5 0t5 0t5 0", "none"),
    ],
    "forest": [("M-1.8 6h3.6v4h-3.6z", _WOOD), ("M0-10L5-3H2.5L7 1.5H4L9 6H-9l5-4.5h-3L-2.5-3H-5z", GREEN)],
    "beach": [
        ("M-10 10q10-7 20 0z", GOLD),
        ("M0-3V6.5", "none"),
        ("M-10-2a10 8 0 0 1 20 0z", RED),
        ("M-3.5-2Q-3.5-8 0-10Q3.5-8 3.5-2z", PAPER),
    ],
    "ship": [("M0 3V-10Q9-4 8 0H0M-3 0V-7L-9 0z", PAPER), ("M-10 3H10L6 9H-6z", _WOOD)],
    "cave": [("M-9-1q0-7 5-7h8q5 0 5 7v9H-9zM-9-1H9", CRUST), ("M-2-3h4v6h-4z", GOLD)],
    "snow": [
        (disc(0, 4.3, 5.7), PAPER),
        (disc(0, -3.5, 3.8), PAPER),
        ("M-4.5-6.5h9H2.5V-10h-5v3.5z", INK),
        (discs(0.4, (-1.3, -4), (1.3, -4), (0, 3), (0, 6)), INK),
    ],
    "ice": [("M-10-8H10L7 4 4-4 0 10-4-4-7 6z", _ICE)],
    "stars": [
        ("M-10 10V4q10-7 20 0v6H6q-6-9-12 0z", "#b98be8"),
        ("M0-10l1.3 3 3.2.3-2.4 2.1.7 3.1L0-3.1l-2.8 1.6.7-3.1-2.4-2.1 3.2-.3z", GOLD),
        (discs(1, (-7.5, -4), (7.5, -4)), GOLD),
    ],
    "steps": [("M-10 9V3.5h6.7V-2h6.6v-5.5H10V9z", GREY)],
}  # fmt: skip
