"""The quiz about a market's food: at which stand is each good sold, and to which group does it belong?"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from rules.board_data import word
from rules.chance import shuffled
from rules.core import Board, Events, Game, Move, State, Table, Value, require
from rules.market.board import MarketBoard
from rules.market.board_data import market_from_data
from rules.quiz.state import AlsoTrue, Quiz

STAND_OF_GROUP = {"baked": "bakery", "meat": "butcher", "produce": "fruit_stand"}
ANYWHERE = Move("answer", "supermarket")
_ANSWERS = (*(Move("answer", answer) for answer in (*STAND_OF_GROUP.values(), *STAND_OF_GROUP)), ANYWHERE)


@dataclass(frozen=True, kw_only=True)
class FoodQuiz(Quiz):
    """Asks for every good twice: its stand in round 1, and its group in round 2."""

    board: MarketBoard

    @property
    def answers(self) -> tuple[Move, ...]:
        return _ANSWERS

    @property
    def group(self) -> str:
        return self.board.goods[str(self.thing)].group

    @property
    def solutions(self) -> tuple[Value, ...]:
        both = STAND_OF_GROUP[self.group], self.group
        return both if self.round == 1 else both[::-1]

    @property
    def round(self) -> int:
        return 1 if self.asked < len(self.board.goods) else 2

    def deal(self, seed: int) -> Move:
        goods = self.board.goods
        return Move("deal", *shuffled(goods, seed, "stands"), *shuffled(goods, seed, "groups"))

    def dealt(self, move: Move) -> tuple[Value, ...]:
        order, goods = tuple(map(str, move.values)), sorted(self.board.goods)
        require(sorted(order[: len(goods)]) == goods == sorted(order[len(goods) :]), move)
        return order

    def apply(self, move: Move) -> tuple[Self, Events]:
        if move == ANYWHERE and move in self.choices():
            return self, (AlsoTrue(self.turn, self.thing, self.round),)
        return super().apply(move)


def with_food(quiz: Game) -> Game:
    """The quiz's record, extended so that a market serves as its board too, and is its default."""
    lists = quiz.boards
    assert lists

    def start(table: Table) -> State:
        if isinstance(table.board, MarketBoard):
            return FoodQuiz(board=table.board, players=table.players, turn=table.players[0])
        return quiz.start(table)

    def read(data: object) -> Board:
        if isinstance(data, Mapping) and str(data.get("game")).strip().lower() == quiz.name:
            return lists.read(data)
        market = market_from_data(data)
        for name, good in market.goods.items():
            word(good.group, f"goods.{name}.group", STAND_OF_GROUP)
        return market

    return replace(quiz, start=start, boards=replace(lists, read=read, default="market", borrows=("market",)))
