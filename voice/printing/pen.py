"""How labels, pictures and colours get onto a drawing. The games draw through a pen, for eyes or fingers."""

from abc import ABC, abstractmethod
from typing import TypeVar

from voice.printing.drawing import INK, PAPER, Drawing, Point
from voice.printing.pictures import PAINTS, SHAPES, Picture
from voice.printing.text import FAMILIES, family_for, text_width, tidy, unprintable, wrap

_T = TypeVar("_T")
_LEADING = 1.35
_SHRINK = 0.7  # how far print shrinks before a word is divided
_SHORT = 12  # letters of a label that is never divided


class Pen(ABC):
    """Draws labels, pictures and colours in one style, plain or tactile."""

    tactile: bool
    line: float  # the width of an outline
    padding: float  # from an outline's middle to what lies inside it

    def __init__(self, language: str) -> None:
        self.language = language
        self.lacking: set[str] = set()  # characters that could not be shown

    def either(self, plain: _T, tactile: _T) -> _T:
        """The one of the two values that is for this pen's style."""
        return tactile if self.tactile else plain

    def box(self, drawing: Drawing, corner: Point, size: Point, tint: str = PAPER, radius: float = 0) -> None:
        """Draws the outline of something to cut out."""
        fill, stroke = self.either((tint, "#555"), ("none", INK))
        drawing.box(corner, size, rx=radius, fill=fill, stroke=stroke, stroke_width=self.line, class_="piece")

    @abstractmethod
    def label(
        self, drawing: Drawing, centre: Point, text: str, size: float, room: Point, *, left: bool = False
    ) -> None:
        """Draws text within `room`, a width and a height around `centre`. `size` is the largest font size."""

    @abstractmethod
    def label_size(self, text: str, size: float, width: float) -> Point:
        """The room that a label takes if it may be `width` wide."""

    @abstractmethod
    def picture(
        self, drawing: Drawing, picture: Picture, centre: Point, size: float, paint: str = PAPER
    ) -> None:
        """Draws a picture, `size` across. `paint` takes the place of white."""

    @abstractmethod
    def colour(self, drawing: Drawing, colour: str, centre: Point, size: float) -> None:
        """Draws a colour's sign, `size` across."""


class PlainPen(Pen):
    """The pen for colour print, with text that shrinks until it fits."""

    tactile, line, padding = False, 0.35, 1.5

    def label(
        self,
        drawing: Drawing,
        centre: Point,
        text: str,
        size: float,
        room: Point,
        *,
        left: bool = False,
        ink: str = INK,
        kind: str = "label",
    ) -> None:
        text = tidy(text)
        self.lacking |= unprintable(text)
        longest = max(map(text_width, text.split()), default=1)
        smallest = _SHRINK * size if len(text) > _SHORT else 0
        size = min(size, max(room.real / longest, smallest))
        while len(lines := self._lines(text, size, room.real)) * _LEADING * size > room.imag:
            size *= 0.95
        family = family_for(text)
        style = {} if family == next(iter(FAMILIES)) else {"font_family": f"{family}, sans-serif"}
        style |= {"fill": ink, "stroke": "none", "text_anchor": "start" if left else "middle"}
        x = centre.real - left * room.real / 2
        for row, line in enumerate(lines):
            y = centre.imag + ((row - (len(lines) - 1) / 2) * _LEADING + 0.35) * size
            drawing.add("text", line, x=x, y=y, font_size=size, class_=kind, **style)

    def label_size(self, text: str, size: float, width: float) -> Point:
        lines = self._lines(tidy(text), size, width)
        return complex(max(map(text_width, lines), default=0), len(lines) * _LEADING) * size + 0.01j

    def picture(
        self, drawing: Drawing, picture: Picture, centre: Point, size: float, paint: str = PAPER
    ) -> None:
        group = drawing.placed(centre, size / 21, stroke_width=0.7, fill_rule="evenodd", class_="picture")
        for outline, fill in picture:
            group.add("path", d=outline, fill=paint if fill == PAPER else fill)

    def colour(self, drawing: Drawing, colour: str, centre: Point, size: float) -> None:
        marble = drawing.placed(centre, size / 32, stroke_width=1.1, class_="picture")
        marble.circle(0, 15.4, fill=PAINTS[colour].fill)
        marble.add("path", d=SHAPES[PAINTS[colour].shape])

    def shape(self, drawing: Drawing, colour: str, centre: Point, size: float) -> None:
        """Draws a colour's shape without its marble, for a ground that has the colour already."""
        group = drawing.placed(centre, size / 21, stroke_width=1.2, class_="picture")
        group.add("path", d=SHAPES[PAINTS[colour].shape])

    def _lines(self, text: str, size: float, width: float) -> list[str]:
        return wrap(text, lambda line: text_width(line) * size <= width + 1e-6, self.language)
