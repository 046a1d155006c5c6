"""The pictures of the market's places, and the colours of its stands."""

from voice.printing.drawing import INK, PAPER
from voice.printing.pictures import GOLD, RED, Picture, discs
from voice.printing.things.food import GOODS

STAND_COLOURS = {"bakery": "orange", "butcher": "blue", "supermarket": "yellow", "fruit_stand": "green"}
COIN = "#ffd23f"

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
    "bakery": GOODS["pretzel"],
    "butcher": GOODS["sausage"],
    "fruit_stand": GOODS["apple"],
}  # fmt: skip


def place_picture(place: str) -> Picture:
    return _PLACES[place]


def good_picture(good: str) -> Picture | None:
    """A good's picture. Most goods of a family's own have none."""
    return GOODS.get(good)
