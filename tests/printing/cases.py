"""Boards that strain a layout."""

import random
from dataclasses import replace
from pathlib import Path

from rules.core import Name
from rules.market.board import PLACES, STANDS, Good, MarketBoard, Stock
from rules.quiz.lists import Group, QuizList, Text, Thing
from rules.registry import GAMES
from tests.rules.boards import random_ladder_board
from voice.games.registry import worlds_of
from voice.storage.board_files import chosen_board, default_board

LONG_NAMES = [
    "W" * 40,
    "Donaudampfschifffahrtskapitänsmützenband",
    "die große Schwarzwälder Kirschtorte, 2kg",
    "Çiğ köfte à l'Ångström (gefüllt) & Käse",
    "<b>=1+1",
    "Ei",
]


def with_name(name):
    board = default_board("market")
    return replace(board, goods={**board.goods, "ham": Good("meat", {"en": Name(name)})})


def crowded_market(steps, lists=8):
    """Each card is a good of its own with a long name, and each list is full."""
    names = [f"{name[:38]}{n}" for n, name in enumerate(LONG_NAMES * 6)]
    goods = {f"good{n}": Good("baked", {"en": Name(name)}) for n, name in enumerate(names)}
    ids = list(goods)
    stands = {stand: Stock((3, 3, 3), tuple(ids[9 * n : 9 * n + 9])) for n, stand in enumerate(STANDS)}
    stands["bakery"] = Stock((1, 2, 3), (*ids[:1] * 4, *ids[1:6]))
    full = [tuple(ids[9 + 6 * n : 15 + 6 * n]) for n in range(4)]
    ring = tuple(zip(PLACES, steps, strict=True))
    return MarketBoard(ring, (1, 2, 3, 4, 5, 6), stands, goods, (*full, *[(ids[0],)] * (lists - 4)))


def long_list():
    """With names of up to 80 characters."""
    names = [Text.of(name) for name in [*LONG_NAMES, *(f"{name} {name}"[:80] for name in LONG_NAMES)]]
    return QuizList(tuple(map(Group, names[4:9])), tuple(Thing(name, n % 5) for n, name in enumerate(names)))


DEFAULTS = {game: (game, default_board(game)) for game in GAMES}
STRAINED = {
    **{world: ("ladder", board(1)) for world, board in worlds_of("ladder").items() if world != "valley"},
    "shortest path": ("ladder", random_ladder_board(random.Random(1), 10, arrows=6)),
    "longest path": (
        "ladder",
        replace(random_ladder_board(random.Random(2), 200, arrows=25), world="mountain"),
    ),
    "shortest ring": ("market", crowded_market((1,) * 6, lists=4)),
    "odd ring": ("market", crowded_market((1, 1, 1, 1, 1, 12), lists=9)),
    "shipped list": ("quiz", chosen_board("quiz", Path("homes"))),
    "long list": ("quiz", long_list()),
    "longest ring": ("market", crowded_market((12,) * 6)),
}
