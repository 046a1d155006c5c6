"""The outlines, parts and fills that the pictures are put together from."""

import cmath

from fontTools.misc.transform import Transform
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

from voice.printing.drawing import INK, PAPER, points
from voice.printing.pictures import GREY, Picture, discs

BLUE, ICE, WOOD, LIME, ORANGE = "#5db4ee", "#cdeefc", "#9c6530", "#9ad13c", "#ff9015"
SLATE, PURPLE, SKIN, CREAM = "#7d8791", "#b98be8", "#f2c29b", "#fbe9c6"

Part = tuple[str, str]


def lines(outline: str) -> Part:
    return outline, "none"


def spots(*centres: tuple[float, float], radius: float = 0.35) -> Part:
    """Black dots, of an eye's size unless told otherwise."""
    return discs(radius, *centres), INK


def wheels(radius: float, *centres: tuple[float, float]) -> Picture:
    return [(discs(radius, *centres), INK), (discs(radius / 2, *centres), GREY)]


def oval(x: float, y: float, across: float, down: float) -> str:
    """An ellipse, by its centre and its two radii."""
    arc = f"a{across} {down} 0 1 0"
    return f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0z"


def block(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """A rectangle, by its top left corner. `radius` rounds its corners."""
    if not radius:
        return f"M{x} {y}h{width}v{height}h{-width}z"
    right, bottom, r = x + width, y + height, radius
    return (
        f"M{x + r} {y}H{right - r}q{r} 0 {r} {r}V{bottom - r}q0 {r} {-r} {r}"
        f"H{x + r}q{-r} 0 {-r} {-r}V{y + r}q0 {-r} {r} {-r}z"
    )


def stick(x: float, y: float, to_x: float, to_y: float, width: float) -> str:
    """A thick line with round ends."""
    start, end = complex(x, y), complex(to_x, to_y)
    side = (end - start) / abs(end - start) * width / 2 * 1j
    a, b, c, d = (points([corner]) for corner in (start + side, end + side, end - side, start - side))
    arc = f"A{width / 2} {width / 2} 0 0 0"
    return f"M{a}L{b}{arc} {c}L{d}{arc} {a}z"


def puff(x: float, y: float, across: float, down: float, bumps: int) -> str:
    """An oval with a bumpy edge, like a cloud."""
    dips, tops = _ring(x, y, across, down, bumps), _ring(x, y, across, down, bumps, 0.5, 1 + 3.6 / bumps)
    curves = (f"Q{top} {dip}" for top, dip in zip(tops, [*dips[1:], dips[0]], strict=True))
    return f"M{dips[0]}{''.join(curves)}z"


def spiky(x: float, y: float, across: float, down: float, spikes: int, core: float = 0.72) -> str:
    """An oval of spikes. `core` is the share of its radii at which they begin."""
    tips, dips = _ring(x, y, across, down, spikes), _ring(x, y, across, down, spikes, 0.5, core)
    return "M" + "L".join(f"{tip}L{dip}" for tip, dip in zip(tips, dips, strict=True)) + "z"


def placed(picture: Picture, x: float, y: float, scale: float = 1, turn: float = 0) -> Picture:
    """A picture as a part of another: scaled, turned clockwise by degrees, and moved."""
    transform = Transform().translate(x, y).rotate(turn * cmath.tau / 360).scale(scale)
    parts = []
    for outline, fill in picture:
        pen = SVGPathPen(None, lambda number: f"{number:.2f}")
        parse_path(outline, TransformPen(pen, transform))
        parts.append((pen.getCommands(), fill))
    return parts


def uncoloured(picture: Picture) -> Picture:
    return [(outline, fill if fill in (INK, "none") else PAPER) for outline, fill in picture]


def _ring(
    x: float, y: float, across: float, down: float, count: int, offset: float = 0, scale: float = 1
) -> list[str]:
    turns = (cmath.rect(scale, cmath.tau * (n + offset) / count) for n in range(count))
    return [points([complex(x + across * turn.imag, y - down * turn.real)]) for turn in turns]
