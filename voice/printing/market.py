"""The market: the ring with the shopping lists inside it, and the four stands below."""

import cmath

from rules.market.board import STANDS, MarketBoard
from voice.printing.page import HEIGHT, MARGIN, ROAD, WIDTH, Drawing, Page, Point
from voice.printing.pictures import PICTURES, draw_marble, draw_picture
from voice.printing.words import Words

STAND_COLOURS = {"bakery": "orange", "butcher": "blue", "supermarket": "yellow", "fruit_stand": "green"}
PLACE_PICTURES = {"bakery": "pretzel", "butcher": "sausage", "supermarket": "cart", "fruit_stand": "apple"}

_MIDDLE, _RING, _PLACE, _STEP = complex(WIDTH / 2, 119), 78.0, 17.0, 7.5  # a centre and three radii
_COIN = "#ffd23f"
_MOST_LISTS = 8  # more would be too small to read, and are left to the description


def market_page(board: MarketBoard, words: Words) -> Page:
    page = Page(words.language, words.text("title-market"), _description(board, words))
    _draw_ring(page, board, words)
    if len(board.lists) <= _MOST_LISTS:
        _draw_lists(page, board, words)
    size = complex((WIDTH - 2 * MARGIN - 9) / len(STANDS), 69)
    for n, stand in enumerate(STANDS):
        corner = complex(MARGIN + n * (size.real + 3), HEIGHT - MARGIN - size.imag)
        _draw_stand(page, board, stand, corner, size, words)
    return page


def _draw_ring(page: Page, board: MarketBoard, words: Words) -> None:
    """Places keep their size, and the plain spaces share what is left of the ring."""
    places, steps = len(board.ring), board.size - len(board.ring)
    left = cmath.tau * _RING - places * (2 * _PLACE + 2)
    step = min(_STEP, 0.43 * left / max(steps, 1))
    gap = (cmath.tau * _RING - 2 * (places * _PLACE + steps * step)) / board.size
    page.circle(_MIDDLE, _RING, fill="none", stroke=ROAD, stroke_width=min(8, 1.6 * step))
    walked = -_PLACE
    for space in range(board.size):
        place = board.place_at(space)
        radius = _PLACE if place else step
        centre = _MIDDLE - cmath.rect(_RING, (walked + radius) / _RING) * 1j
        walked += 2 * radius + gap
        field = page.add("g", id=f"field-{space}")
        field.circle(centre, radius, stroke_width=1.2 if place else 0.1 * step)
        if not place:
            field.chevron(centre, (centre - _MIDDLE) * 1j, 0.7 * step)
            continue
        if place in STANDS:
            draw_marble(field, STAND_COLOURS[place], centre + 11.3j, 4)
        draw_picture(field, PLACE_PICTURES.get(place, place), centre - 7j, 16)
        field.text(centre + 3.8j, words.label("place", place), 5, 29.5)


def _draw_lists(page: Page, board: MarketBoard, words: Words) -> None:
    cell = complex(min(20, 80 / max(map(len, board.lists))), min(18, 88 / len(board.lists)))
    for row, goods in enumerate(board.lists):
        size = complex(len(goods) * cell.real, cell.imag - 1)
        corner = _MIDDLE + complex(-size.real / 2, (row - len(board.lists) / 2) * cell.imag)
        page.box(corner, size, rx=2, stroke_width=0.4)
        for n, good in enumerate(goods):
            draw_good(page, good, corner + n * cell.real, complex(cell.real, size.imag), words)


def _draw_stand(page: Page, board: MarketBoard, stand: str, corner: Point, size: Point, words: Words) -> None:
    top = corner + size.real / 2
    page.box(corner, size, rx=3)
    draw_marble(page, STAND_COLOURS[stand], corner + 6 + 6.5j, 4)
    page.text(top + 4.7 + 6.5j, words.label("place", stand), 5, size.real - 13)
    for slot, price in enumerate(board.stands[stand].prices):
        coin = top + (slot - 1) * 13.5 + 18.5j
        page.circle(coin, 5.5, fill=_COIN)
        page.text(coin, str(price), 7, 9)
    goods = list(dict.fromkeys(board.stands[stand].cards))
    columns = 1 if len(goods) <= 3 else 2 if len(goods) <= 6 else 3
    cell = complex((size.real - 2) / columns, 14)
    for n, good in enumerate(goods):
        spot = corner + complex(1 + n % columns * cell.real, 26 + n // columns * cell.imag)
        draw_good(page, good, spot, cell, words)


def draw_good(drawing: Drawing, good: str, corner: Point, size: Point, words: Words) -> None:
    """A good of the family's own has no picture, so its name gets the whole room."""
    label, centre = words.label("good", good), corner + size / 2
    if good not in PICTURES:
        drawing.paragraph(centre, label, 5, size - 1.5 - 1j)
        return
    draw_picture(drawing, good, centre - 0.12j * size.imag, min(0.62 * size.imag, 0.8 * size.real))
    drawing.text(centre + 0.33j * size.imag, label, min(6, 0.22 * size.imag), size.real - 1)


def _description(board: MarketBoard, words: Words) -> list[str]:
    lines = [words.text("ring", count=board.size)]
    for (place, steps), (following, _) in zip(board.ring, board.ring[1:] + board.ring[:1], strict=True):
        start, end = words.name("place", place, "from"), words.name("place", following, "to")
        lines.append(words.text("leg", start=start, end=end, count=steps))
    for stand, stock in board.stands.items():
        name, colour = words.name("place", stand, "the"), words.name("colour", STAND_COLOURS[stand])
        prices, goods = words.series(stock.prices), words.names("good", dict.fromkeys(stock.cards))
        lines.append(words.text("stand", stand=name, colour=colour, prices=prices, goods=goods))
    lines.append(words.shapes(STAND_COLOURS.values()))
    for number, wanted in enumerate(board.lists, 1):
        lines.append(words.text("list", number=number, goods=words.names("good", wanted)))
    return lines
