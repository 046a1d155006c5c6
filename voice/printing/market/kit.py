"""The market: its ring, and all that is bought and paid with."""

from rules.market.board import MarketBoard
from voice.printing.kit import Kit
from voice.printing.market.pictures import STAND_COLOURS
from voice.printing.market.pieces import market_pieces
from voice.printing.market.plain import plain_board
from voice.printing.market.tactile import tactile_board
from voice.printing.pen import Pen
from voice.printing.pieces import dice, figures
from voice.printing.words import Words


def market_kit(board: MarketBoard, pen: Pen, words: Words) -> Kit:
    title = words.text("title-market")
    ring = tactile_board(board, pen, words) if pen.tactile else plain_board(board, title, pen, words)
    pieces = [*market_pieces(board, pen, words), figures(pen, words, 15), dice(pen, words, board.die)]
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
