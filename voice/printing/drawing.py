"""A drawing, measured in millimetres. It is built as an XML tree, so that a name always stays text.

A `class` tells what a part is: a `label`, a `picture`, the outline of a `field` or a `piece`, an `arrow`,
the `path` between fields, a `fold`, a `joint` of two sheets, the `print` beside braille, or `ground`, a tint
that the others may lie on.
"""

from collections.abc import Iterable
from xml.etree import ElementTree

from voice.printing.text import FAMILIES

INK, PAPER, ROAD = "#000", "#fff", "#d9cba8"

Point = complex  # x + y * 1j: sums, distances and right angles come for free


def _attribute(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 3):g}"


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{corner.real:.2f},{corner.imag:.2f}" for corner in corners)


def towards(start: Point, end: Point, distance: float) -> Point:
    return start + (end - start) / abs(end - start) * distance


class Drawing:
    """A group of shapes. Unless told otherwise they are white with a black outline."""

    def __init__(self, size: Point = 0, element: ElementTree.Element | None = None) -> None:
        self.size = size
        self._element = ElementTree.Element("g") if element is None else element
        self._spots: dict[ElementTree.Element, tuple[Point, float]] = {}

    def add(self, tag: str, content: str | None = None, **attributes: str | float) -> "Drawing":
        """Adds an SVG element, and returns it as a drawing. An attribute's underscores become hyphens."""
        named = {name.rstrip("_").replace("_", "-"): _attribute(value) for name, value in attributes.items()}
        child = ElementTree.SubElement(self._element, tag, named)
        child.text = content
        return Drawing(element=child)

    def spot(self, centre: Point, reach: float, **attributes: str) -> "Drawing":
        """Adds a group that stays within `reach` of its centre, so that `within` can leave it out."""
        group = self.add("g", None, **attributes)
        self._spots[group._element] = centre, reach
        return group

    def within(self, corner: Point, size: Point) -> "Drawing":
        """A copy without the spots that lie outside this box: a sheet need not carry the whole board."""

        def shows(centre: Point, reach: float) -> bool:
            off = centre - corner - size / 2
            return abs(off.real) < size.real / 2 + reach and abs(off.imag) < size.imag / 2 + reach

        part = Drawing(self.size)
        part._element.extend(e for e in self._element if e not in self._spots or shows(*self._spots[e]))
        return part

    def is_empty(self) -> bool:
        return not len(self._element)

    def placed(
        self, origin: Point, scale: float = 1, turn: float = 0, **attributes: str | float
    ) -> "Drawing":
        """Adds a group that is moved, scaled and turned."""
        transform = f"translate({points([origin])}) scale({scale:.4f})" + (
            f" rotate({turn:g})" if turn else ""
        )
        return self.add("g", None, transform=transform, **attributes)

    def put(self, other: "Drawing", corner: Point = 0, scale: float = 1) -> None:
        self.placed(corner, scale)._element.extend(other._element)

    def circle(self, centre: Point, radius: float, **attributes: str | float) -> None:
        self.add("circle", None, cx=centre.real, cy=centre.imag, r=radius, **attributes)

    def box(self, corner: Point, size: Point, **attributes: str | float) -> None:
        self.add("rect", None, x=corner.real, y=corner.imag, width=size.real, height=size.imag, **attributes)

    def line(
        self, corners: Iterable[Point], width: float, colour: str = INK, **attributes: str | float
    ) -> None:
        style = {"fill": "none", "stroke": colour, "stroke_width": width, **attributes}
        self.add("polyline", None, points=points(corners), **style)

    def chevron(self, centre: Point, heading: Point, size: float) -> None:
        ahead = heading / abs(heading) * size / 4
        corners = [centre - ahead * (1 + 2j), centre + ahead, centre - ahead * (1 - 2j)]
        self.line(corners, size / 4, "#6b5a3c", class_="ground")

    def svg(self, paper: Point, language: str, title: str = "", description: str = "") -> str:
        """An SVG document with the drawing in the middle. `description` tells in sentences what it shows."""
        root = Drawing(element=ElementTree.Element("svg", _root(paper, language)))
        if title:
            root._element.attrib |= {
                "role": "img",
                "aria-labelledby": "title",
                "aria-describedby": "description",
            }
            root.add("title", title, id="title")
            root.add("desc", description, id="description")
            root.box(0, paper, stroke="none", class_="ground")
        root.put(self, (paper - self.size) / 2)
        ElementTree.indent(root._element, "")
        return ElementTree.tostring(root._element, encoding="unicode") + "\n"


def _root(paper: Point, language: str) -> dict[str, str]:
    return {
        "xmlns": "http://www.w3.org/2000/svg",
        "width": f"{paper.real:g}mm",
        "height": f"{paper.imag:g}mm",
        "viewBox": f"0 0 {paper.real:g} {paper.imag:g}",
        "xml:lang": language,
        "font-family": ", ".join([*FAMILIES, "Arial", "sans-serif"]),
        "font-weight": "bold",
        "fill": PAPER,
        "stroke": INK,
        "stroke-linejoin": "round",
        "stroke-linecap": "round",
    }
