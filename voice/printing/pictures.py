"""The colours with their shapes, and the animals' pictures. Each game has its other pictures itself.

A picture is a list of SVG paths, each with its fill, in a square from -10 to 10.
"""

from typing import NamedTuple

from voice.printing.drawing import INK, PAPER

Picture = list[tuple[str, str]]


class Paint(NamedTuple):
    fill: str
    ink: str  # for text on that fill
    shape: str


def disc(x: float, y: float, radius: float) -> str:
    return (
        f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"
    )


def discs(radius: float, *centres: tuple[float, float]) -> str:
    return "".join(disc(x, y, radius) for x, y in centres)


PAINTS = {
    "red": Paint("#c8101e", PAPER, "heart"),
    "orange": Paint("#ff9015", INK, "triangle"),
    "yellow": Paint("#ffe81f", INK, "star"),
    "green": Paint("#00782e", PAPER, "square"),
    "blue": Paint("#1245c4", PAPER, "circle"),
}
SHAPES = {
    "heart": "M0 9C-17-3-6-14 0-5C6-14 17-3 0 9z",
    "triangle": "M0-9.5L10 8H-10z",
    "star": "M0-10L3-3.1 10-2.4 4.8 2.4 6.2 9.4 0 5.8-6.2 9.4-4.8 2.4-10-2.4-3-3.1z",
    "square": "M-7.5-7.5h15v15h-15z",
    "circle": disc(0, 0, 8.5),
}

RED, GREEN, GOLD, CRUST, PINK, GREY = "#e5332a", "#3fa535", "#ffd23f", "#dc9a4a", "#f5a3a0", "#c4c9cf"
_EYES = (discs(0.5, (-2.6, -1.5), (2.6, -1.5)), INK)
_MUZZLE = ("M-1.2 1.5h2.4L0 3zM0 3q-1 2.4-3 1M0 3q1 2.4 3 1", "none")


ANIMAL_PICTURES: dict[str, Picture] = {
    "dog": [
        ("M-6-4q0-4 6-4t6 4v7q0 6-6 6t-6-6z", PAPER),
        ("M-4.5-7.3Q-10-8-10 1q0 4 3 2q2-3 2.5-10.3zM4.5-7.3Q10-8 10 1q0 4-3 2q-2-3-2.5-10.3z", CRUST),
        ("M-1.3 4.6v2q1.3 2 2.6 0v-2L0 3.5z", PINK),
        (disc(0, 2, 1.1), INK),
        _EYES,
        _MUZZLE,
    ],
    "cat": [
        ("M-7-2L-7.5-9.5-2.5-5.5h5L7.5-9.5 7-2Q9 8 0 8T-7-2z", GREY),
        ("M-5 2l-5-1M-5 3.5l-5 1.5M5 2l5-1M5 3.5l5 1.5", "none"),
        _EYES,
        _MUZZLE,
    ],
    "lion": [
        ("M0-10l3 2 3.5 0 1 3.3 2.5 2.7-1.2 3.3.2 3.7-3.3 1.7-2 3L0 9l-3.7.7-2-3"
         "L-9 5l.2-3.7L-10-2l2.5-2.7 1-3.3h3.5z", CRUST),
        (discs(1.7, (-4.3, -4.6), (4.3, -4.6)), GOLD),
        (disc(0, 0.4, 6), GOLD),
        _EYES,
        _MUZZLE,
    ],
    "elephant": [
        ("M-3-6Q-10-10-10-2t6 6zM3-6Q10-10 10-2t-6 6z", GREY),
        ("M-5-3q0-5 5-5t5 5q0 4.5-3.2 5.5v3q0 2 3 1v2.8Q-1.8 11-1.8 5.5v-3Q-5 1.5-5-3z", GREY),
        (discs(0.5, (-2.3, -3), (2.3, -3)), INK),
    ],
}  # fmt: skip
