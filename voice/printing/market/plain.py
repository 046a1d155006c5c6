"""The market in colour: the ring with the shopping lists inside it, and the four stands below."""

import cmath

from rules.market.board import STANDS, MarketBoard
from voice.printing.drawing import ROAD, Drawing, Point
from voice.printing.kit import AREA
from voice.printing.market.pictures import COIN, STAND_COLOURS, good_picture, place_picture
from voice.printing.pen import Pen
from voice.printing.words import Words

_MIDDLE, _RING, _PLACE, _STEP = complex(AREA.real / 2, 104), 74.0, 16.5, 7.5  # a centre and three radii
_STAND = complex((AREA.real - 10) / len(STANDS), 61)
_MOST_LISTS = 8  # more would be too small to read


def plain_board(board: MarketBoard, title: str, pen: Pen, words: Words) -> Drawing:
    page = Drawing(AREA)
    pen.label(page, complex(AREA.real, 12) / 2, title, 9, complex(AREA.real, 12))
    _draw_ring(page, board, pen, words)
    if len(board.lists) <= _MOST_LISTS:
        _draw_lists(page, board, pen, words)
    for n, stand in enumerate(STANDS):
        corner = complex(0.5 + n * (_STAND.real + 3), AREA.imag - _STAND.imag - 0.5)
        _draw_stand(page, board, stand, corner, pen, words)
    return page


def _draw_ring(page: Drawing, board: MarketBoard, pen: Pen, words: Words) -> None:
    """Draws the ring. Places keep their size, and the plain spaces share what is left."""
    places, steps = len(board.ring), board.size - len(board.ring)
    left = cmath.tau * _RING - places * (2 * _PLACE + 2)
    step = min(_STEP, 0.41 * left / max(steps, 1))
    gap = (cmath.tau * _RING - 2 * (places * _PLACE + steps * step)) / board.size
    page.circle(_MIDDLE, _RING, fill="none", stroke=ROAD, stroke_width=min(8, 1.6 * step), class_="ground")
    walked = -_PLACE
    for space in range(board.size):
        place = board.place_at(space)
        radius = _PLACE if place else step
        centre = _MIDDLE - cmath.rect(_RING, (walked + radius) / _RING) * 1j
        walked += 2 * radius + gap
        field = page.add("g", id=f"field-{space}")
        field.circle(centre, radius, stroke_width=1 if place else 0.1 * step, class_="field")
        if not place:
            field.chevron(centre, (centre - _MIDDLE) * 1j, 0.7 * step)
            continue
        if place in STANDS:
            pen.colour(field, STAND_COLOURS[place], centre + 11.2j, 7.5)
        pen.picture(field, place_picture(place), centre - 7j, 14.5)
        pen.label(field, centre + 3.8j, words.label("place", place), 5, 29.5 + 6.3j)


def _draw_lists(page: Drawing, board: MarketBoard, pen: Pen, words: Words) -> None:
    cell = complex(min(19, 76 / max(map(len, board.lists))), min(18, 82 / len(board.lists)))
    for row, goods in enumerate(board.lists):
        size = complex(len(goods) * cell.real, cell.imag - 1)
        corner = _MIDDLE + complex(-size.real / 2, (row - len(board.lists) / 2) * cell.imag)
        pen.box(page, corner, size, radius=2)
        for n, good in enumerate(goods):
            _draw_good(page, good, corner + n * cell.real, complex(cell.real, size.imag), pen, words)


def _draw_stand(page: Drawing, board: MarketBoard, stand: str, corner: Point, pen: Pen, words: Words) -> None:
    top = corner + _STAND.real / 2
    pen.box(page, corner, _STAND, radius=3)
    pen.colour(page, STAND_COLOURS[stand], corner + 6 + 5.5j, 8)
    pen.label(page, top + 4.7 + 5.5j, words.label("place", stand), 5, _STAND.real - 13 + 7j)
    for slot, price in enumerate(board.stands[stand].prices):
        coin = top + (slot - 1) * 13.5 + 15.5j
        page.circle(coin, 4.7, fill=COIN, stroke_width=0.5, class_="field")
        pen.label(page, coin, str(price), 6, 7 + 8j)
    goods = list(dict.fromkeys(board.stands[stand].cards))
    columns = 1 if len(goods) <= 3 else 2 if len(goods) <= 6 else 3
    cell = complex((_STAND.real - 2) / columns, 13)
    for n, good in enumerate(goods):
        spot = corner + complex(1 + n % columns * cell.real, 21 + n // columns * cell.imag)
        _draw_good(page, good, spot, cell, pen, words)


def _draw_good(drawing: Drawing, good: str, corner: Point, size: Point, pen: Pen, words: Words) -> None:
    label, centre = words.label("good", good), corner + size / 2
    if picture := good_picture(good):
        pen.picture(drawing, picture, centre - 0.14j * size.imag, min(0.6 * size.imag, 0.8 * size.real))
        pen.label(drawing, centre + 0.32j * size.imag, label, 3, complex(size.real - 1.5, 0.29 * size.imag))
    else:
        pen.label(drawing, centre, label, 4, size - 1.5 - 1j)
