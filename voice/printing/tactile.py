"""The pen for swell paper, on which all that is black rises. docs/printing.md cites the measures."""

from voice.printing.braille import braille, dots, lacks
from voice.printing.drawing import INK, PAPER, Drawing, Point, points, towards
from voice.printing.pen import Pen, PlainPen
from voice.printing.pictures import PAINTS, SHAPES, Picture
from voice.printing.text import tidy, wrap

LINE, THICK_LINE = 1.0, 3.0
GAP = 3.3  # between any two things: an eighth of an inch, and a little more
DOT, DOT_PITCH, CELL_PITCH, LINE_PITCH = 1.44, 2.34, 6.2, 10.0
PITCH = 61.0  # from field to field: three by four fill a sheet, so that no joint cuts one
CELL = complex(DOT + DOT_PITCH, DOT + 2 * DOT_PITCH)

# What is only for eyes is light and bright, so that it stays flat, and keeps clear of what rises.
PRINT_INK, PRINT_SIZE, CLEARANCE = "#0090ff", 4.0, 1.0
_TINTS = {"red": "#ff4545", "orange": "#ffa51f", "yellow": "#ffee2e", "green": "#52e052", "blue": "#4aa8ff"}
_BELOW = 1.2  # from braille to its print
_OVERHANG = 2.4  # print is not felt, so it may reach into the gap below a label
_PATCH = 1.5  # how far a colour reaches past its sign

# Lines inside each shape, in the shape's own square. The heart is solid, and the star is empty.
_TEXTURES = {
    "triangle": "M-3.7-3H3.7M-6.8 2.5H6.8",
    "square": "M-2.5-7.5v15M2.5-7.5v15M-7.5-2.5h15M-7.5 2.5h15",
    "circle": "".join(
        f"M{x} {y}h.3" for x, y in [(0, 0), (4.6, 0), (-4.6, 0), (2.3, 4), (-2.3, 4), (2.3, -4), (-2.3, -4)]
    ),
}


class TactilePen(Pen):
    """The pen for black lines, and braille with print. Braille has one size, so games make room for it."""

    tactile, line, padding = True, LINE, LINE / 2 + GAP

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self._plain = PlainPen(language)

    def label(
        self, drawing: Drawing, centre: Point, text: str, size: float, room: Point, *, left: bool = False
    ) -> None:
        """Draws braille, and the same text in print below it."""
        width = room.real
        top = centre - self.label_size(text, size, width).imag / 2 * 1j
        raised, flat = self.braille_size(text, width).imag, self._print_height(text, width)
        self.braille(drawing, top + raised / 2 * 1j, text, width, left=left)
        below = top + (raised + _BELOW + flat / 2) * 1j
        self.print(drawing, below, text, complex(width, flat), left=left)

    def label_size(self, text: str, size: float, width: float) -> Point:
        return self.braille_size(text, width) + (_BELOW + self._print_height(text, width) - _OVERHANG) * 1j

    def print(self, drawing: Drawing, centre: Point, text: str, room: Point, *, left: bool = False) -> None:
        """Draws the print of a label alone. It shrinks until it fits."""
        self._plain.label(drawing, centre, text, PRINT_SIZE, room, left=left, ink=PRINT_INK, kind="print")
        self.lacking |= self._plain.lacking

    def braille(
        self, drawing: Drawing, centre: Point, text: str, width: float, *, left: bool = False
    ) -> None:
        """Draws the braille of a label alone, for a place that has no room for print below it."""
        self.lacking |= {character for character in tidy(text) if lacks(character, self.language)}
        lines, taken = self._lines(text, width), self.braille_size(text, width)
        first = centre - complex(width if left else taken.real, taken.imag) / 2 + DOT / 2 * (1 + 1j)
        for row, line in enumerate(lines):
            raised = (
                first + complex(column * CELL_PITCH, row * LINE_PITCH) + dot * DOT_PITCH
                for column, cell in enumerate(braille(line, self.language))
                for dot in dots(cell)
            )
            outline = "".join(f"M{points([dot])}h.001" for dot in raised)  # a round pen that hardly moves
            drawing.add("path", d=outline, fill="none", stroke_width=DOT, class_="label", aria_label=line)

    def braille_size(self, text: str, width: float) -> Point:
        lengths = [len(braille(line, self.language)) for line in self._lines(text, width)] or [1]
        return CELL + complex((max(lengths) - 1) * CELL_PITCH, (len(lengths) - 1) * LINE_PITCH)

    def picture(
        self, drawing: Drawing, picture: Picture, centre: Point, size: float, paint: str = PAPER
    ) -> None:
        group = self._group(drawing, centre, 0.96 * size)  # some reach a little past their square
        for outline, fill in picture:
            group.add("path", d=outline, fill=fill if fill in (INK, "none") else PAPER)

    def colour(self, drawing: Drawing, colour: str, centre: Point, size: float) -> None:
        """Draws the colour's shape on a patch of the colour, with a white rim between the two."""
        shape, patch = PAINTS[colour].shape, (size + 2 * _PATCH) * (1 + 1j)
        ground, scale = drawing.add("g", class_="ground"), (size - LINE) / 20
        ground.box(centre - patch / 2, patch, rx=patch.real / 4, fill=_TINTS[colour], stroke="none")
        rim = ground.placed(centre, scale, stroke=PAPER, stroke_width=(LINE + 2 * CLEARANCE) / scale)
        rim.add("path", d=SHAPES[shape])
        group = self._group(drawing, centre, size)
        group.add("path", d=SHAPES[shape], fill=INK if shape == "heart" else PAPER)
        if shape in _TEXTURES:
            width = {"stroke_width": 1.6} if shape == "circle" else {}
            group.add("path", None, d=_TEXTURES[shape], fill="none", **width)

    @staticmethod
    def _group(drawing: Drawing, centre: Point, size: float) -> Drawing:
        scale = (size - LINE) / 20
        return drawing.placed(centre, scale, stroke_width=LINE / scale, fill_rule="evenodd", class_="picture")

    def _print_height(self, text: str, width: float) -> float:
        return self._plain.label_size(text, PRINT_SIZE, width).imag

    def _lines(self, text: str, width: float) -> list[str]:
        cells = int((width - CELL.real) / CELL_PITCH + 1.001)
        return wrap(tidy(text), lambda line: len(braille(line, self.language)) <= cells, self.language)


def link(board: Drawing, centres: tuple[Point, Point], reaches: tuple[float, float]) -> None:
    """Draws the path from one field's outline to the next."""
    here, there = centres
    ends = [towards(here, there, reaches[0]), towards(there, here, reaches[1])]
    part = board.spot(sum(ends) / 2, abs(ends[1] - ends[0]) / 2)
    part.line(ends, THICK_LINE, stroke_linecap="butt", class_="path")
