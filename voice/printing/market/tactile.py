"""The market for fingers: the ring runs round a rectangle, so that no joint of two sheets cuts a space."""

import math

from rules.market.board import MarketBoard
from voice.printing.drawing import Drawing, Point
from voice.printing.kit import TILE
from voice.printing.market.pictures import STAND_COLOURS, place_picture
from voice.printing.tactile import CELL, LINE, PITCH, TactilePen, link
from voice.printing.words import Words

_PLACE, _STEP = 56, 36  # across


def tactile_board(board: MarketBoard, pen: TactilePen, words: Words) -> Drawing:
    columns, rows = _rectangle(board.size)
    page = Drawing(complex(columns, rows) * PITCH)
    cell, centres = 0.5 + 0.5j, []
    for heading, steps in ((1, columns), (1j, rows), (-1, columns), (-1j, rows)):
        for _ in range(steps - 1):
            centres.append(cell * PITCH)
            cell += heading
    if len(centres) > board.size:  # an odd number of spaces: the path runs through one cell at the top
        del centres[1]
    reaches = [(_PLACE if board.place_at(space) else _STEP) / 2 for space in range(board.size)]
    for space, centre in enumerate(centres):
        link(page, (centres[space - 1], centre), (reaches[space - 1], reaches[space]))
        field = page.spot(centre, reaches[space], id=f"field-{space}")
        if place := board.place_at(space):
            _draw_place(field, place, centre, pen, words)
        else:
            field.circle(centre, _STEP / 2, fill="none", stroke_width=LINE, class_="field")
            ahead = centres[(space + 1) % board.size] - centre
            ahead *= 4 / abs(ahead)
            corners = [centre - ahead * (1 + 2j), centre + ahead, centre - ahead * (1 - 2j)]
            field.line(corners, LINE, class_="picture")
    return page


def _rectangle(spaces: int) -> tuple[int, int]:
    """The ring's columns and rows, on as few sheets as will do, and about as wide as high."""
    both = math.ceil(spaces / 2) + 2

    def cost(columns: int) -> float:
        rows = both - columns
        sheets = math.ceil(columns * PITCH / TILE.real) + math.ceil(rows * PITCH / TILE.imag)
        return sheets + abs(columns - rows) / 4

    columns = min(range(3, both - 1), key=cost)
    return columns, both - columns


def _draw_place(field: Drawing, place: str, centre: Point, pen: TactilePen, words: Words) -> None:
    size, colour = _PLACE * (1 + 1j), STAND_COLOURS.get(place)
    field.box(centre - size / 2, size, fill="none", stroke_width=LINE, class_="field")
    pen.picture(field, place_picture(place), centre - 10.5j - (11 if colour else 0), 26)
    if colour:
        pen.colour(field, colour, centre + 15 - 10.5j, 18)
    name, width = words.label("place", place), _PLACE - 2 * pen.padding
    pen.braille(field, centre + 15j, name, width)
    if pen.braille_size(name, width).imag == CELL.imag:
        pen.print(field, centre + 22j, name, width + 5.5j)
    else:  # two lines of braille leave room only above them
        pen.print(field, centre + 3.85j, name, width + 4.5j)
