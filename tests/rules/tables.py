"""Builds a game in a given state, and plays written moves on it. The dog is always up."""

from dataclasses import replace

from rules.chance import complete
from rules.core import ANIMALS, DEAL, Move
from rules.ladder.state import Ladder
from rules.market.board import DISPLAY, STANDS
from rules.market.quiz import FoodQuiz
from rules.market.state import ALL_COINS, Market, Phase, Shopper, Stand
from rules.sandbox.state import Sandbox
from voice.storage.board_files import default_board

LADDER_BOARD, MARKET_BOARD = default_board("ladder"), default_board("market")


def told(state, *moves):
    """The state after the moves, and their events. A bare face is a roll."""
    happened = []
    for move in map(str, moves):
        roll = move.isdecimal() or move in state.die
        state, events = state.apply(Move.parse(f"roll({move})" if roll else move))
        happened += events
    return state, happened


def after(state, *moves):
    return told(state, *moves)[0]


def choices(state):
    return [str(choice) for choice in state.choices()]


def sandbox(seats, **toys):
    state = Sandbox.start(ANIMALS[:seats])
    return replace(state, toys=state.toys | {patch: frozenset(have.split()) for patch, have in toys.items()})


def ladder(points=False, board=LADDER_BOARD, **positions):
    positions.setdefault("cat", 0)
    return replace(Ladder.start(board, tuple(positions), points), positions=positions)


def stand(display, stack="", till=0):
    return Stand((*display.split(), None, None)[:DISPLAY], tuple((card,) for card in stack.split()), till)


def market(at, needs, coins=8, *, seats=2, expert=False, bought="salami", **stands):
    """Stands that are not named show salami, which nobody needs."""
    shoppers = dict.fromkeys(ANIMALS[:seats], Shopper(8, ("tomato",), ("tomato",)))
    goods = tuple(needs.split())
    shoppers["dog"] = Shopper(coins, (*goods, *bought.split()), goods, MARKET_BOARD.spaces.get(at, at))
    stands = dict.fromkeys(STANDS, stand("salami salami salami")) | stands
    out = sum(shopper.coins for shopper in shoppers.values()) + sum(one.till for one in stands.values())
    return Market(MARKET_BOARD, ANIMALS[:seats], "dog", shoppers, stands, ALL_COINS - out, Phase.TURN, expert)


def quiz(first):
    goods = sorted(MARKET_BOARD.goods, key=lambda good: good != first)
    start = FoodQuiz(board=MARKET_BOARD, players=("dog", "cat"), turn="dog")
    return start.apply(Move("deal", *goods, *goods))[0]


def dealt(state, seed=1):
    return state.apply(complete(state, DEAL, seed, 0))[0]
