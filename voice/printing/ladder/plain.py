"""The ladder board in colour: a path that winds up one sheet, through tinted stretches."""

import math
from itertools import pairwise

from rules.core import COLOURS
from rules.ladder.board import LadderBoard
from voice.printing.drawing import INK, PAPER, ROAD, Drawing, Point, points, towards
from voice.printing.kit import AREA
from voice.printing.ladder.grid import Grid, rounded, trimmed
from voice.printing.ladder.pictures import PICTURES, TINTS
from voice.printing.pen import PlainPen
from voice.printing.pictures import PAINTS
from voice.printing.words import Words

FIELD = 0.37  # a field's radius, as a part of a cell

_ARROW = 0.16
_SLIDE = "#b98be8"
_TOP, _SIGN, _KEY = 14, 25, 19  # the room of the title, of the signs at the right, and of the key below


def plain_grid(board: LadderBoard) -> Grid:
    """The grid with the largest cells that fit on one sheet."""
    cells, area = board.tower + 1, AREA - complex(_SIGN, _TOP + _KEY)

    def pitch(columns: int) -> float:
        return min(area.real / (columns + 0.2), area.imag / (math.ceil(cells / columns) + 0.2))

    columns = max(range(2, cells), key=pitch)
    half = complex(-columns, math.ceil(cells / columns)) * pitch(columns) / 2
    return Grid(cells, columns, pitch(columns), _TOP * 1j + area / 2 + half)


def plain_board(board: LadderBoard, grid: Grid, title: str, pen: PlainPen, words: Words) -> Drawing:
    page = Drawing(AREA)
    pen.label(page, complex(AREA.real, _TOP - 1) / 2, title, 9, complex(AREA.real, _TOP - 1))
    centres = [grid.centre(field) for field in range(grid.cells)]
    _draw_stretches(page, board, grid, pen, words)
    page.line(centres, 0.34 * grid.pitch, ROAD, class_="ground")
    for here, there in pairwise(centres):
        page.chevron((here + there) / 2, there - here, 0.16 * grid.pitch)
    radius = FIELD * grid.pitch
    for start, route in grid.routes(board.arrows).items():
        way = trimmed(route.points, 1.06 * radius, 1.06 * radius)
        _draw_arrow(page.add("g", id=f"arrow-{start}"), way, _ARROW * grid.pitch, board.arrows[start] > start)
    for field, centre in enumerate(centres):
        _draw_field(page.add("g", id=f"field-{field}"), board, field, centre, radius, pen, words)
    _draw_key(page, pen, words)
    return page


def _draw_stretches(page: Drawing, board: LadderBoard, grid: Grid, pen: PlainPen, words: Words) -> None:
    ground, cell = page.add("g", stroke="none", class_="ground"), grid.pitch * (1 + 1j)
    for field in range(grid.cells):
        ground.box(grid.centre(field) - 0.502 * cell, 1.004 * cell, fill=TINTS[board.stretch(field)])
    height = grid.rows * grid.pitch / len(board.stretches)
    for n, (stretch, fields) in enumerate(board.stretches.items()):
        sign, size = page.add("g", id=f"stretch-{stretch}"), complex(_SIGN - 1, height - 1)
        centre = complex(AREA.real - size.real / 2, grid.origin.imag - (n + 0.5) * height)
        sign.box(centre - size / 2, size, rx=3, fill=TINTS[stretch], stroke="none", class_="ground")
        pen.picture(sign, PICTURES[stretch], centre - 9j, 19)
        pen.label(sign, centre + 6.5j, words.label("stretch", stretch), 4.2, size.real - 1 + 10.5j)
        pen.label(
            sign, centre + 14.5j, words.text("range", first=fields[0], last=fields[-1]), 3.6, size.real + 5j
        )
        if n:
            gate, heading = grid.centre(fields[0]), grid.centre(fields[0]) - grid.centre(fields[0] - 1)
            ends = [gate - heading * (0.5 + 0.5j), gate - heading * (0.5 - 0.5j)]
            sign.line(ends, 0.05 * grid.pitch, "#6b5a3c", class_="ground")


def _draw_field(
    drawing: Drawing,
    board: LadderBoard,
    field: int,
    centre: Point,
    radius: float,
    pen: PlainPen,
    words: Words,
) -> None:
    if field in (0, board.tower):
        drawing.circle(centre, radius, stroke_width=0.1 * radius, class_="field")
        if field:
            pen.picture(drawing, PICTURES["tower"], centre, 1.45 * radius)
        else:
            pen.picture(drawing, PICTURES["flag"], centre - 0.3j * radius, 0.95 * radius)
            pen.label(
                drawing, centre + 0.45j * radius, words.text("start"), radius / 2, (1.3 + 0.6j) * radius
            )
        return
    paint, end = PAINTS[board.colour(field)], board.arrows.get(field)
    drawing.circle(centre, radius, fill=paint.fill, stroke_width=0.07 * radius, class_="field")
    pen.shape(drawing, board.colour(field), centre - 0.37j * radius, 0.95 * radius)
    label = f"{field}{'↑' if end > field else '↓'}{end}" if end else str(field)
    below, width = (0.42j, 1.55) if end else (0.48j, 1.25)
    pen.label(drawing, centre + below * radius, label, 0.56 * radius, (width + 0.71j) * radius, ink=paint.ink)


def _draw_arrow(drawing: Drawing, way: list[Point], width: float, ladder: bool) -> None:
    """Draws a ladder or a slide. Strokes on top of each other give rails and rungs along any line."""
    tip, neck = way[-1], towards(way[-1], way[-2], width)
    line = rounded(rounded([*way[:-1], neck], 0.9 * width), 0.35 * width)
    strokes = drawing.add("g", stroke_linecap="butt", class_="arrow")
    strokes.line(line, width)
    strokes.line(line, 0.64 * width, PAPER if ladder else _SLIDE)
    if ladder:
        strokes.line(line, width, stroke_dasharray=f"{0.18 * width:.2f} {0.45 * width:.2f}")
    barb = (tip - neck) * 0.8j
    strokes.add("polygon", points=points([tip, neck + barb, neck - barb]), fill=INK, stroke="none")


def _draw_key(page: Drawing, pen: PlainPen, words: Words) -> None:
    labels = [
        *(words.label("colour", colour) for colour in COLOURS),
        words.text("ladder"),
        words.text("slide"),
    ]
    step = AREA.real / len(labels)
    spots = [complex((n + 0.5) * step, AREA.imag - 12) for n in range(len(labels))]
    for colour, spot in zip(COLOURS, spots, strict=False):
        pen.colour(page, colour, spot, 10)
    _draw_arrow(page, [spots[-2] - 10, spots[-2] + 10], 4.5, ladder=True)
    _draw_arrow(page, [spots[-1] - 10, spots[-1] + 10], 4.5, ladder=False)
    for label, spot in zip(labels, spots, strict=True):
        pen.label(page, spot + 8.7j, label, 4.5, step - 1 + 6j)
