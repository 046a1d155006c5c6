"""The pictures of the market's places and goods, and the colours of its stands."""

from voice.printing.drawing import INK, PAPER
from voice.printing.pictures import CRUST, GOLD, GREEN, PINK, RED, Picture, disc, discs

STAND_COLOURS = {"bakery": "orange", "butcher": "blue", "supermarket": "yellow", "fruit_stand": "green"}
COIN = "#ffd23f"


_GOODS: dict[str, Picture] = {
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
_PLACES: dict[str, Picture] = {
    "home": [("M-7-1h14v10H-7z", PAPER), ("M-10-1L0-9.5 10-1z", RED), ("M-2 9V3h4v6z", INK)],
    "bank": [
        ("M-10-3.5L0-9.5 10-3.5zM-9.5 6.5h19V9h-19z", GOLD),
        ("M-7.5-3.5h3v10h-3zM-1.5-3.5h3v10h-3zM4.5-3.5h3v10h-3z", PAPER),
    ],
    "supermarket": [
        ("M-10-7h3l3 11.5H7", "none"),
        ("M-6.3-4.5H9.5L7 2H-4.6zM-2-4.5V2M1.5-4.5V2M5-4.5V2", PAPER),
        (discs(1.5, (-2.5, 7.3), (5.5, 7.3)), INK),
    ],
    "bakery": _GOODS["pretzel"],
    "butcher": _GOODS["sausage"],
    "fruit_stand": _GOODS["apple"],
}  # fmt: skip


def place_picture(place: str) -> Picture:
    return _PLACES[place]


def good_picture(good: str) -> Picture | None:
    """A good's picture. Most goods of a family's own have none."""
    return _GOODS.get(good)
