"""Lays a kit out on sheets: a large board in tiles, and the pieces in rows."""

import math
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, product

from voice.printing.drawing import INK, PAPER, Drawing, Point
from voice.printing.kit import AREA, LARGE, TILE, Kit, Section
from voice.printing.pen import Pen
from voice.printing.tactile import GAP, TactilePen
from voice.printing.words import Words

_BLEED = (AREA.real - TILE.real) / 2  # how far a board may reach past its outer tiles
_TILE_CORNER = complex(_BLEED, AREA.imag - TILE.imag - _BLEED)
_TITLE, _HINT = 6.5, 3.2


@dataclass(frozen=True)
class Window:
    """A drawing of which a sheet shows only what lies in a box."""

    drawing: Drawing
    corner: Point
    size: Point


@dataclass
class Sheet:
    drawing: Drawing = field(default_factory=lambda: Drawing(AREA))
    contents: list[str] = field(default_factory=list)
    window: Window | None = None


class TooTall(Exception):
    """A piece does not fit on a sheet. The argument is the title of its section."""


def enlarged(kit: Kit) -> Kit:
    board = None
    if kit.board:
        board = Drawing(2 * TILE)
        board.put(kit.board, TILE - LARGE * AREA / 2, LARGE)
    sections = [replace(part, scale=part.scale * LARGE) if part.grows else part for part in kit.sections]
    return replace(kit, board=board, sections=sections)


def lay_out(kit: Kit, pen: Pen, words: Words) -> list[Sheet]:
    if kit.board is None:
        first = []
    elif kit.board.size == AREA:
        first = [Sheet(kit.board, [words.text("board")])]
    else:
        first = list(_tiles(kit.board, pen, words))
    return [*first, *_flow(kit.sections, pen)]


def picture(kit: Kit, pen: Pen) -> Drawing:
    """The board in one piece, or else the sheets with what stands for it, one below the other."""
    if kit.board:
        return kit.board
    parts = _flow([section for section in kit.sections if section.pictured], pen)
    whole = Drawing(complex(AREA.real, len(parts) * (AREA.imag + 20) - 20))
    for n, sheet in enumerate(parts):
        whole.put(sheet.drawing, n * (AREA.imag + 20) * 1j)
    return whole


def contents(kit: Kit, printed: Sequence[Sheet], words: Words) -> list[str]:
    """What is on each sheet, and what to do with it."""
    lines = []
    for things, run in groupby(enumerate(printed, 1), key=lambda entry: entry[1].contents):
        numbers = [number for number, _ in run]
        message = "sheets" if len(numbers) > 1 else "sheet"
        lines.append(words.text(message, first=numbers[0], last=numbers[-1], things=" + ".join(things)))
    if kit.board and (kit.board.size.real > AREA.real or kit.board.size.imag > AREA.imag):
        lines.append(f"{words.text('joining')} {words.text('tile-names')}")
    return lines + [f"{section.title}: {section.hint}" for section in kit.sections if section.hint]


def _tiles(board: Drawing, pen: Pen, words: Words) -> Iterator[Sheet]:
    across, down = math.ceil(board.size.real / TILE.real), math.ceil(board.size.imag / TILE.imag)
    for row, column in product(range(down), range(across)):
        left, top, right, bottom = column > 0, row > 0, column < across - 1, row < down - 1
        before, after = _BLEED * complex(not left, not top), _BLEED * complex(not right, not bottom)
        corner, size = _TILE_CORNER - before, TILE + before + after
        origin = complex(column * TILE.real, row * TILE.imag)
        part = board.within(origin - before, size)
        if part.is_empty():
            continue
        window = Window(Drawing(AREA), corner, size)
        window.drawing.put(part, _TILE_CORNER - origin)
        sheet = Sheet(contents=[words.text("board")], window=window)

        # The marks lie just outside the tile, so that they go with the margin that is cut off.
        out = pen.line / 2
        for joined, x in ((left, corner.real - out), (right, corner.real + size.real + out)):
            if joined:
                ends = [complex(x, corner.imag), complex(x, corner.imag + size.imag)]
                sheet.drawing.line(ends, pen.line, class_="joint", stroke_linecap="butt")
        for joined, y in ((top, corner.imag - out), (bottom, corner.imag + size.imag + out)):
            if joined:
                ends = [complex(corner.real, y), complex(corner.real + size.real, y)]
                sheet.drawing.line(ends, pen.line, class_="joint", stroke_linecap="butt")

        name = f"{string.ascii_uppercase[row]}{column + 1}"
        centre, room = complex(_BLEED + 85, 3.2), 170 + 6.3j
        if isinstance(pen, TactilePen):  # the margin is one line high
            pen.braille(sheet.drawing, centre, name, room.real, left=True)
            beside = pen.braille_size(name, room.real).real + GAP
            pen.print(sheet.drawing, centre + beside / 2, name, room - beside, left=True)
        else:
            pen.label(sheet.drawing, centre, f"{name}: {words.text('joining')}", _HINT, room, left=True)
            # A small map of the tiles, with this one filled in.
            for y, x in product(range(down), range(across)):
                fill = INK if (y, x) == (row, column) else PAPER
                cell = complex(180 + 2.8 * x, 0.2 + 3.6 * y)
                sheet.drawing.box(cell, 2.8 + 3.6j, fill=fill, stroke_width=0.2, class_="ground")
        yield sheet


def _flow(sections: Sequence[Section], pen: Pen) -> list[Sheet]:
    """Lays sections out in rows. Each begins where the last one ended, if its heading and a row fit there."""
    filled: list[Sheet] = []
    y = math.inf
    for section in sections:
        heading, headed = _heading(section, pen), False
        for row in _rows(section):
            height = max(piece.size.imag for piece in row) * section.scale
            if height + heading.size.imag > AREA.imag:
                raise TooTall(section.title)
            if y + height + (not headed) * heading.size.imag > AREA.imag:
                filled.append(Sheet())
                y, headed = 0, False
            if not headed:
                filled[-1].drawing.put(heading, y * 1j)
                filled[-1].contents.append(section.title)
                y, headed = y + heading.size.imag, True
            x = 0.0
            for piece in row:
                filled[-1].drawing.put(piece, complex(x, y), section.scale)
                x += piece.size.real * section.scale + section.gap
            y += height + section.gap
        y += pen.either(4, 6) - section.gap
    return filled


def _heading(section: Section, pen: Pen) -> Drawing:
    title: Point = pen.label_size(section.title, _TITLE, AREA.real)
    hint = pen.label_size(section.hint, _HINT, AREA.real) if section.hint and not pen.tactile else 0j
    heading = Drawing(complex(AREA.real, title.imag + hint.imag + pen.padding))
    room = complex(AREA.real, title.imag)
    pen.label(heading, room / 2, section.title, _TITLE, room, left=True)
    if hint:
        room = complex(AREA.real, hint.imag)
        pen.label(heading, room / 2 + title.imag * 1j, section.hint, _HINT, room, left=True)
    return heading


def _rows(section: Section) -> Iterator[list[Drawing]]:
    row: list[Drawing] = []
    x = 0.0
    for piece in section.pieces:
        width = piece.size.real * section.scale
        if row and x + width > AREA.real + 0.01:
            yield row
            row, x = [], 0
        row.append(piece)
        x += width + section.gap
    if row:
        yield row
