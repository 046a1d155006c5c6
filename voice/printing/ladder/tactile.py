"""The ladder board for fingers. Fields keep their size, and a sign on the path begins each stretch."""

import math
from dataclasses import replace
from itertools import pairwise, product

from rules.core import COLOURS
from rules.ladder.board import LadderBoard
from voice.printing.drawing import INK, PAPER, Drawing, Point, towards
from voice.printing.kit import AREA, TILE, Section
from voice.printing.ladder.grid import Grid, rounded, trimmed
from voice.printing.ladder.pictures import PICTURES
from voice.printing.tactile import CELL, GAP, LINE, PITCH, THICK_LINE, TactilePen, link
from voice.printing.words import Words

_FIELD, _ROUNDING = 46, 12
_SIGN = 47.3  # eight braille cells
_PRINT_END = 19.5  # from a field's middle, short of its round corner
_LADDER, _HEAD = 7, 4.2  # a ladder's width, and the depth of an arrow's head
_TO_CORNER = math.sqrt(2) * (_FIELD / 2 - _ROUNDING) + _ROUNDING + LINE / 2 + GAP


def tactile_grid(board: LadderBoard) -> Grid:
    """The grid with few sheets and short arrows, about as wide as high so that an arm can reach across."""
    stops = _stops(board)
    across, down = round(TILE.real / PITCH), round(TILE.imag / PITCH)
    arrows = [(stops.index(start), stops.index(end)) for start, end in board.arrows.items()]

    def cost(grid: Grid) -> float:
        sheets = grid.columns / across * math.ceil(grid.rows / down)
        lengths = [abs(grid.centre(start) - grid.centre(end)) / PITCH for start, end in arrows]
        return sheets + abs(grid.columns - grid.rows - 1) / 4 + sum(lengths) / (len(lengths) + 1) / 2

    grid = min(
        (Grid(len(stops), columns, PITCH, 0) for columns in range(across, len(stops), across)), key=cost
    )
    corners = product(range(grid.columns + 1), range(grid.rows + 1))
    joints = frozenset((x, y) for x, y in corners if x % across == 0 or (grid.rows - y) % down == 0)
    return replace(grid, origin=grid.rows * PITCH * 1j, joints=joints)


def _stops(board: LadderBoard) -> list[int | str]:
    """What lies in each cell: a field, or the sign of a stretch."""
    stops: list[int | str] = [0]
    for stretch, fields in board.stretches.items():
        stops += [stretch, *fields]
    return [*stops, board.tower]


def tactile_board(board: LadderBoard, grid: Grid, pen: TactilePen, words: Words) -> Drawing:
    page = Drawing(complex(grid.columns, grid.rows) * PITCH)
    stops = _stops(board)
    centres = [grid.centre(cell) for cell in range(grid.cells)]
    reaches = [_SIGN / 2 + GAP if isinstance(stop, str) else _FIELD / 2 for stop in stops]
    for ends, reach in zip(pairwise(centres), pairwise(reaches), strict=True):
        link(page, ends, reach)
    for stop, centre in zip(stops, centres, strict=True):
        if isinstance(stop, str):
            _draw_sign(page.spot(centre, _SIGN / 2, id=f"stretch-{stop}"), stop, centre, pen, words)
        else:
            _draw_field(page.spot(centre, _FIELD / 2, id=f"field-{stop}"), board, stop, centre, pen, words)

    links = [((here + there) / 2, THICK_LINE) for here, there in pairwise(centres)]
    arrows = {stops.index(start): stops.index(end) for start, end in board.arrows.items()}
    for start, route in grid.routes(arrows).items():
        way = trimmed(route.points, _TO_CORNER, _TO_CORNER)
        crossings = [*links, *((point, _LADDER) for point in route.crossings)]
        _draw_arrow(page.add("g", id=f"arrow-{stops[start]}"), way, arrows[start] > start, crossings)
    return page


def tactile_key(pen: TactilePen, words: Words) -> Section:
    size, rows = complex(AREA.real / 2, 22), []
    for name in (*COLOURS, "ladder", "slide"):
        row = Drawing(size if name in COLOURS else size + size.real)
        if name in COLOURS:
            pen.colour(row, name, 11 + 11j, 18)
        else:
            pen.picture(row, PICTURES[name], 11 + 11j, 16)
            _draw_arrow(row, [100 + 11j, 160 + 11j], name == "ladder", [])
        label = words.name("colour", name) if name in COLOURS else words.text(name)
        pen.label(row, 60 + 11j, label, 0, 66, left=True)
        rows.append(row)
    return Section(words.text("key"), rows, words.text("key-hint"))


def _draw_sign(drawing: Drawing, stretch: str, centre: Point, pen: TactilePen, words: Words) -> None:
    name = words.name("stretch", stretch)
    pen.picture(drawing, PICTURES[stretch], centre - 10j, 26)
    pen.braille(drawing, centre + 15j, name, _SIGN)
    if pen.braille_size(name, _SIGN).imag == CELL.imag:
        pen.print(drawing, centre + 21.8j, name, _SIGN + 5.5j)
    else:  # two lines of braille leave room only beside the picture
        pen.print(drawing.placed(centre - 18.5 - 9.5j, turn=-90), 0, name, 29 + 11j)


def _draw_field(
    drawing: Drawing, board: LadderBoard, field: int, centre: Point, pen: TactilePen, words: Words
) -> None:
    size = _FIELD * (1 + 1j)
    drawing.box(centre - size / 2, size, rx=_ROUNDING, fill="none", stroke_width=LINE, class_="field")
    if field in (0, board.tower):
        pen.picture(drawing, PICTURES["tower" if field else "flag"], centre - 6.5j, 24)
        name = words.text("tower" if field else "start")
        pen.braille(drawing, centre + 12.3j, name, _FIELD)
        pen.print(drawing, centre + 18.8j, name, 26 + 5.5j)
    elif end := board.arrows.get(field):
        pen.colour(drawing, board.colour(field), centre - 8.4 - 9.6j, 18)
        pen.picture(drawing, PICTURES["ladder" if end > field else "slide"], centre + 10.4 - 8.6j, 15)
        _draw_number(drawing, centre + 5.9j, field, pen)
        _draw_number(drawing, centre + 15.9j, end, pen)
    else:
        pen.colour(drawing, board.colour(field), centre - 6j, 24)
        _draw_number(drawing, centre + 13j, field, pen)


def _draw_number(drawing: Drawing, centre: Point, number: int, pen: TactilePen) -> None:
    """Draws a number with its print to the right, since a second number may stand below it."""
    pen.braille(drawing, centre, str(number), _FIELD)
    left = pen.braille_size(str(number), _FIELD).real / 2 + 2.2
    room = complex(_PRINT_END - left, 5.5)
    pen.print(drawing, centre + left + room.real / 2, str(number), room, left=True)


def _draw_arrow(
    drawing: Drawing, way: list[Point], ladder: bool, crossings: list[tuple[Point, float]]
) -> None:
    """Draws a ladder or a slide, with a gap at each crossing, whose place and width are given."""
    tip = towards(way[-1], way[-2], LINE / 2)
    neck = towards(tip, way[-2], _HEAD)
    strokes = drawing.add("g", class_="arrow")
    barb = (tip - neck) * 1j
    strokes.line([neck + barb, tip, neck - barb], LINE)
    way = [towards(way[0], way[1], THICK_LINE / 2), *way[1:-1], neck]
    for part in _interrupted(way, crossings):
        line = rounded(part, 3)
        if ladder:
            strokes.line(line, _LADDER, stroke_linecap="butt")
            strokes.line(line, _LADDER - 2 * LINE, PAPER, stroke_linecap="butt")
            strokes.line(line, _LADDER, INK, stroke_linecap="butt", stroke_dasharray=f"{LINE:g} 5")
        else:
            strokes.line(line, THICK_LINE, stroke_dasharray="0.01 6")


def _interrupted(way: list[Point], crossings: list[tuple[Point, float]]) -> list[list[Point]]:
    parts = [[way[0]]]
    for start, end in pairwise(way):
        for point, width in sorted(crossings, key=lambda crossing: abs(crossing[0] - start)):
            if abs(point - start) + abs(end - point) < abs(end - start) + 1e-6:
                clear = width / 2 + GAP + THICK_LINE / 2
                parts[-1].append(towards(point, start, clear))
                parts.append([towards(point, end, clear)])
        parts[-1].append(end)
    return parts
