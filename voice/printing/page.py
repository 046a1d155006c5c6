"""An A4 page, measured in millimetres. It is built as an XML tree, so that a name always stays text."""

import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from xml.etree import ElementTree

WIDTH, HEIGHT, MARGIN = 210, 297, 10
INK, PAPER, ROAD = "#000", "#fff", "#ccc"

Point = complex  # x + y * 1j: sums, distances and right angles come for free


def _attribute(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 3):g}"


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{corner.real:.2f},{corner.imag:.2f}" for corner in corners)


def text_width(text: str) -> float:
    """In units of the font size. On the wide side, since the printer's font is not known."""

    def width(letter: str) -> float:
        if letter in "MWmw@%&" or unicodedata.east_asian_width(letter) in "WF":
            return 1.1
        return 0.42 if letter in " iljtfI.,:'" else 0.82 if letter.isupper() else 0.7

    return sum(map(width, text))


class Drawing:
    """A group of shapes. Unless told otherwise they are white with a black outline."""

    def __init__(self, element: ElementTree.Element) -> None:
        self._element = element

    def add(self, tag: str, content: str | None = None, **attributes: str | float) -> "Drawing":
        named = {name.rstrip("_").replace("_", "-"): _attribute(value) for name, value in attributes.items()}
        child = ElementTree.SubElement(self._element, tag, named)
        child.text = content
        return Drawing(child)

    def placed(self, centre: Point, scale: float, **attributes: str | float) -> "Drawing":
        transform = f"translate({points([centre])}) scale({scale:.4f})"
        return self.add("g", None, transform=transform, **attributes)

    def circle(self, centre: Point, radius: float, **attributes: str | float) -> None:
        self.add("circle", None, cx=centre.real, cy=centre.imag, r=radius, **attributes)

    def box(self, corner: Point, size: Point, **attributes: str | float) -> None:
        self.add("rect", None, x=corner.real, y=corner.imag, width=size.real, height=size.imag, **attributes)

    def card(self, corner: Point, size: Point) -> None:
        """A box to cut out."""
        self.box(corner, size, fill="none", stroke_width=0.3, stroke_dasharray="1.5 1.5")

    def line(self, corners: Iterable[Point], width: float, colour: str = INK) -> None:
        self.add("polyline", points=points(corners), fill="none", stroke=colour, stroke_width=width)

    def arrowhead(self, tip: Point, heading: Point, length: float) -> None:
        back = -heading / abs(heading) * length
        corners = [tip, tip + back * (1 + 0.75j), tip + back * (1 - 0.75j)]
        self.add("polygon", points=points(corners), fill=INK, stroke="none")

    def chevron(self, centre: Point, heading: Point, size: float) -> None:
        ahead = heading / abs(heading) * size / 4
        self.line([centre - ahead * (1 + 2j), centre + ahead, centre - ahead * (1 - 2j)], size / 4)

    def text(
        self, centre: Point, text: str, size: float, room: float, *, colour: str = INK, anchor: str = "middle"
    ) -> None:
        """One line, which shrinks until it fits into `room`."""
        size = min(size, room / max(text_width(text), 1e-9))
        x, y = centre.real, centre.imag + 0.35 * size
        self.add("text", text, x=x, y=y, font_size=size, fill=colour, stroke="none", text_anchor=anchor)

    def paragraph(self, centre: Point, text: str, size: float, room: Point, anchor: str = "middle") -> None:
        """Wraps and shrinks until it fits into `room`, which is a width and a height."""
        while True:
            letters = max(1, int(room.real / size * len(text) / text_width(text)))
            lines = textwrap.wrap(text, letters, break_long_words=False)
            if len(lines) * 1.2 * size <= room.imag and max(map(text_width, lines)) * size <= room.real:
                break
            size *= 0.96
        for row, line in enumerate(lines):
            offset = (row - (len(lines) - 1) / 2) * 1.2 * size
            self.text(centre + offset * 1j, line, size, room.real, anchor=anchor)


class Page(Drawing):
    """`description` tells in sentences all that the picture shows."""

    def __init__(self, language: str, title: str, description: Sequence[str]) -> None:
        root = {
            "xmlns": "http://www.w3.org/2000/svg",
            "width": f"{WIDTH}mm",
            "height": f"{HEIGHT}mm",
            "viewBox": f"0 0 {WIDTH} {HEIGHT}",
            "xml:lang": language,
            "role": "img",
            "aria-labelledby": "title",
            "aria-describedby": "description",
            "font-family": "Verdana, DejaVu Sans, sans-serif",
            "font-weight": "bold",
            "fill": PAPER,
            "stroke": INK,
            "stroke-width": "0.7",
            "stroke-linejoin": "round",
            "stroke-linecap": "round",
        }
        super().__init__(ElementTree.Element("svg", root))
        self.description = "\n".join(description)
        self.add("title", title, id="title")
        self.add("desc", self.description, id="description")
        self.box(0, complex(WIDTH, HEIGHT), stroke="none")
        self.text(complex(WIDTH / 2, MARGIN + 5), title, 10, WIDTH - 2 * MARGIN)

    def svg(self) -> str:
        ElementTree.indent(self._element, " ")
        return ElementTree.tostring(self._element, encoding="unicode") + "\n"
