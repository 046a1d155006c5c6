"""The market's kit: its ring, and the stands, cards, lists, purses and coins that lie beside it."""

from collections.abc import Sequence

from rules.core import ANIMALS
from rules.market.board import DISPLAY, STANDS, MarketBoard
from rules.market.state import ALL_COINS, PURSE
from voice.printing.drawing import Drawing, Point
from voice.printing.kit import AREA, Kit, Section
from voice.printing.market.pictures import COIN, STAND_COLOURS, good_picture, place_picture
from voice.printing.market.plain import plain_board
from voice.printing.market.tactile import tactile_board
from voice.printing.pen import Pen
from voice.printing.pictures import ANIMAL_PICTURES
from voice.printing.pieces import card, card_size, dice, figures
from voice.printing.tactile import GAP, TactilePen
from voice.printing.words import Words


def market_kit(board: MarketBoard, pen: Pen, words: Words) -> Kit:
    title = words.text("title-market")
    if isinstance(pen, TactilePen):
        ring = tactile_board(board, pen, words)
    else:
        ring = plain_board(board, title, pen, words)
    pieces = [*_pieces(board, pen, words), figures(pen, words, 15), dice(pen, words, board.die)]
    return Kit(title, _description(board, pen, words), ring, pieces)


def _description(board: MarketBoard, pen: Pen, words: Words) -> list[str]:
    lines = [words.text(pen.either("ring", "square-ring"), count=board.size)]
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


def _pieces(board: MarketBoard, pen: Pen, words: Words) -> list[Section]:
    stock = [(stand, good) for stand in STANDS for good in board.stands[stand].cards]
    names = {good: words.label("good", good) for _, good in stock}
    size = card_size(pen, names.values(), 26, [AREA.real / 3]) if pen.tactile else AREA.real / 6 + 40j
    pieces = {
        "stands": [_stand(board, stand, size, pen, words) for stand in STANDS],
        "lists": _lists(board.lists, pen, words),
        "cards": [
            card(pen, size, names[good], good_picture(good), STAND_COLOURS[stand]) for stand, good in stock
        ],
        "purses": [_purse(animal, pen) for animal in ANIMALS],
        "coins": [_coin_piece(pen)] * ALL_COINS,
    }
    return [Section(words.text(kind), each, words.text(f"{kind}-hint")) for kind, each in pieces.items()]


def _stand(board: MarketBoard, stand: str, slot: Point, pen: Pen, words: Words) -> Drawing:
    """A stand: its name, the three slots of the display, and below each its price in coins."""
    head, foot, coin = pen.either((16, 12, 7.5), (30, 22, 13))
    piece = Drawing(complex(DISPLAY * slot.real, head + slot.imag + foot))
    pen.box(piece, 0, piece.size, "#fdf6e3")
    sign = head - 2 * pen.padding
    pen.picture(piece, place_picture(stand), head / 2 * (1 + 1j), sign)
    pen.colour(piece, STAND_COLOURS[stand], complex(piece.size.real - head / 2, head / 2), sign)
    room = complex(piece.size.real - 2 * head, sign)
    pen.label(piece, complex(piece.size.real, head) / 2, words.label("place", stand), 7, room)
    for n, price in enumerate(board.stands[stand].prices):
        pen.box(piece, complex(n * slot.real, head), slot)
        for k in range(price):
            x = (n + 0.5) * slot.real + (k - (price - 1) / 2) * (coin + pen.either(1, GAP + 1))
            _draw_coin(piece, complex(x, piece.size.imag - foot / 2), coin, pen)
    return piece


def _lists(lists: Sequence[Sequence[str]], pen: Pen, words: Words) -> list[Drawing]:
    """The shopping lists, all of one size, so that they can be drawn unseen."""
    names = {good: words.label("good", good) for goods in lists for good in goods}
    width, head, picture, gap = pen.either((AREA.real / 3, 8, 11, 1.5), (AREA.real / 2, 10.4, 22, GAP))

    def room(good: str) -> Point:
        wide = width - 2 * pen.padding - picture - gap
        return complex(wide, max(picture, pen.either(0, pen.label_size(names[good], 0, wide).imag)))

    if any(room(good).imag > picture for good in names):
        width = AREA.real
    height = 2 * pen.padding + head + max(sum(room(good).imag + gap for good in goods) for goods in lists)
    pieces = []
    for number, goods in enumerate(lists, 1):
        piece, y = Drawing(complex(width, height)), pen.padding + head
        pen.box(piece, 0, piece.size)
        title = words.text("list-title", number=number)
        pen.label(piece, complex(width / 2, y - head / 2), title, 5, complex(width - 2 * pen.padding, head))
        for good in goods:
            row = room(good)
            y += gap + row.imag
            middle = (y - row.imag / 2) * 1j
            if image := good_picture(good):
                pen.picture(piece, image, pen.padding + picture / 2 + middle, picture)
            pen.label(piece, width - pen.padding - row.real / 2 + middle, names[good], 5.5, row, left=True)
        pieces.append(piece)
    return pieces


def _coin_edge(pen: Pen) -> float:
    return AREA.real / pen.either(10, 8)


def _purse(animal: str, pen: Pen) -> Drawing:
    edge = _coin_edge(pen)
    owner = pen.either(1, 2) * edge
    piece = Drawing(complex(owner + PURSE / 2 * edge, 2 * edge))
    pen.box(piece, 0, piece.size, "#f6e7d3")
    pen.picture(piece, ANIMAL_PICTURES[animal], complex(owner / 2, edge), owner - 2 * pen.padding)
    for n in range(PURSE):
        centre = owner + complex(n // 2 + 0.5, n % 2 + 0.5) * edge
        fill = pen.either("#fff", "none")
        piece.circle(
            centre, edge / 2 - pen.padding - pen.line / 2, fill=fill, stroke_width=pen.line, class_="field"
        )
    return piece


def _coin_piece(pen: Pen) -> Drawing:
    piece = Drawing(_coin_edge(pen) * (1 + 1j))
    pen.box(piece, 0, piece.size)
    _draw_coin(piece, piece.size / 2, piece.size.real - 2 * pen.padding, pen)
    return piece


def _draw_coin(drawing: Drawing, centre: Point, size: float, pen: Pen) -> None:
    coin, rim = drawing.add("g", class_="picture"), pen.either(0.5, 3)
    coin.circle(centre, (size - rim) / 2, fill=pen.either(COIN, "none"), stroke_width=rim)
    if not pen.tactile:
        coin.circle(centre, 0.33 * size, fill="none", stroke="#b8860b", stroke_width=rim)
