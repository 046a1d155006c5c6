"""Shopping on a bought board. The lists, purses and turns are kept here, and the table reports the rest."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Self

from rules.copying import replace
from rules.core import (
    ROLL,
    CannotCorrect,
    Event,
    Events,
    Move,
    PlainState,
    Rolled,
    Value,
    Won,
    face_of,
    moves,
    require,
    seats_after,
)
from rules.market import events as did
from rules.market.board import PLACES
from rules.market.state import DONE, HOUSEHOLD_FACES, NOTED, PURSE, STARTING_COINS, TAKE_COIN

ANY_STAND, ON_THE_WAY = "stand", "way"  # what else the table may say of a figure
SPOTS = (*PLACES, ANY_STAND, ON_THE_WAY)
LONGEST_LIST = 12
PUT_BACK, WIN = Move("put_back"), Move("win")


class Stage(Enum):
    """What the game waits for."""

    TURN = auto()
    WALK = auto()  # the roll is known
    LIST = auto()
    VISIT = auto()
    PRICE = auto()
    BANK = auto()
    OVER = auto()


@dataclass(frozen=True)
class Arrived(Event):
    spot: str


@dataclass(frozen=True)
class Bag:
    coins: int
    goods: tuple[str, ...] = ()
    bought: tuple[str, ...] = ()
    listed: bool = False  # the list was told to its end
    spot: str = "home"  # as last reported

    @property
    def needs(self) -> tuple[str, ...]:
        return tuple(good for good in self.goods if good not in self.bought)

    @property
    def is_full(self) -> bool:
        return self.listed and not self.needs


def is_a_stand(spot: str) -> bool:
    return spot not in ("home", "bank", ON_THE_WAY)


@dataclass(frozen=True)
class BoxMarket(PlainState):
    players: tuple[str, ...]
    turn: str
    bags: Mapping[str, Bag]  # also of those who left, and may come back
    variant: str | None = None
    stage: Stage = Stage.TURN
    after_list: Stage = Stage.TURN  # what the list has interrupted; VISIT is any arrival
    chosen: str = ""  # the good whose price is awaited
    bought_now: bool = False
    finished: tuple[str, ...] = ()
    die: tuple[Value, ...] = HOUSEHOLD_FACES
    asks_table = False

    @classmethod
    def start(cls, players: tuple[str, ...], variant: str | None) -> Self:
        return cls(players, players[0], dict.fromkeys(players, Bag(STARTING_COINS[variant])), variant)

    @property
    def bag(self) -> Bag:
        return self.bags[self.turn]

    @property
    def expert(self) -> bool:
        return self.variant == "expert"

    @property
    def bank_serves(self) -> bool:
        bag = self.bag
        return bool(bag.needs) and bag.coins < PURSE and (bool(bag.bought) or not self.expert)

    def choices(self) -> tuple[Move, ...]:
        """Those that name no good. `note(good)` and `choose(good)` take any words."""
        bag, arrivals = self.bag, moves("arrive", SPOTS)
        match self.stage:
            case Stage.TURN:
                saves = self.expert and bag.spot == "home" and not bag.bought and bag.coins < PURSE
                return (ROLL, *arrivals, WIN, *([TAKE_COIN] if saves else []))
            case Stage.WALK:
                return (*arrivals, WIN)
            case Stage.LIST:
                return (NOTED,)
            case Stage.VISIT:
                return (DONE,)
            case Stage.PRICE:
                return (*moves("pay", tuple(range(1, PURSE + 1))), PUT_BACK)
            case Stage.BANK:
                return (ROLL,)
        return ()

    def apply(self, move: Move) -> tuple[Self, Events]:
        value = move.values[0] if len(move.values) == 1 else ""
        match move.kind:
            case "roll":
                require(ROLL in self.choices(), move)
                return self._roll(int(face_of(move, HOUSEHOLD_FACES)))
            case "note":
                may = self.stage in (Stage.TURN, Stage.WALK, Stage.LIST) and not self.bag.listed
                require(may and isinstance(value, str) and bool(value), move)
                require(len(self.bag.goods) < LONGEST_LIST, move)
                before = self.after_list if self.stage is Stage.LIST else self.stage
                return replace(self._listing(str(value)), stage=Stage.LIST, after_list=before), ()
            case "choose":
                require(self.stage is Stage.VISIT and isinstance(value, str) and bool(value), move)
                return replace(self, stage=Stage.PRICE, chosen=str(value)), ()
            case "stay":
                require(self.stage is Stage.VISIT and not move.values, move)
                return self, ()
            case "bus":
                require(self.expert and self.bag.is_full and value in range(1, self.bag.coins + 1), move)
                require(self.stage in (Stage.TURN, Stage.WALK), move)
                return replace(self._with(coins=self.bag.coins - int(value)), stage=Stage.WALK), ()
            case "play_on":
                require(self.stage is Stage.OVER and len(self.finished) < len(self.players), move)
                return self._next_turn(), ()
        require(move in self.choices(), move)
        return self._choose(move, value)

    def reseated(self, players: tuple[str, ...]) -> Self:
        state = self if self.turn in players else self._next_turn()
        bags = {**dict.fromkeys(players, Bag(STARTING_COINS[self.variant])), **self.bags}
        finished = tuple(one for one in self.finished if one in players)
        if state.turn not in players:
            state = replace(state, turn=players[0], stage=Stage.OVER)
        return replace(state, players=players, bags=bags, finished=finished)

    def handed_to(self, player: str) -> Self:
        if self.stage in (Stage.LIST, Stage.PRICE):
            raise CannotCorrect("mid-turn")
        if player in self.finished:
            raise CannotCorrect("finished")
        return replace(self, turn=player, stage=Stage.TURN, bought_now=False)

    def _choose(self, move: Move, value: Value) -> tuple[Self, Events]:
        bag, player = self.bag, self.turn
        match move.kind:
            case "arrive":
                state = self._with(spot=str(value))
                if not bag.listed:
                    state = replace(state, stage=Stage.LIST, after_list=Stage.VISIT)
                state, events = state._arrive() if bag.listed else (state, ())
                return state, (Arrived(player, str(value)), *events)
            case "noted":
                require(bool(bag.goods), move)
                state = replace(self._with(listed=True), stage=self.after_list)
                state, events = state._arrive() if state.stage is Stage.VISIT else (state, ())
                return state, (did.GotList(player, bag.goods), *events)
            case "pay":
                return self._pay(int(value))
            case "put_back":
                return replace(self, stage=Stage.VISIT, chosen=""), ()
            case "take_coin":
                return self._take_coins(1, at_bank=False)
            case "win":
                return self._with(bought=bag.goods, listed=True, spot="home")._arrive()
        return self._next_turn(), () if self.bought_now else (did.Left(player, bag.spot, by_choice=True),)

    def _with(self, **changes: Any) -> Self:
        return replace(self, bags={**self.bags, self.turn: replace(self.bag, **changes)})

    def _listing(self, good: str) -> Self:
        return self._with(goods=tuple(dict.fromkeys((*self.bag.goods, good))))

    def _roll(self, points: int) -> tuple[Self, Events]:
        rolled = Rolled(self.turn, points)
        if self.stage is Stage.TURN:
            return replace(self, stage=Stage.WALK), (rolled,)
        state, events = self._take_coins(points, at_bank=True)
        return state, (rolled, *events)

    def _take_coins(self, wanted: int, at_bank: bool) -> tuple[Self, Events]:
        coins = min(PURSE, self.bag.coins + wanted)
        took = did.TookCoins(self.turn, coins - self.bag.coins, coins, at_bank)
        return self._with(coins=coins)._next_turn(), (took,)

    def _arrive(self) -> tuple[Self, Events]:
        bag = self.bag
        if bag.spot == "home" and bag.is_full:
            state = replace(self, finished=(*self.finished, self.turn))
            if self.finished:
                return state._next_turn(), (did.CameHome(self.turn),)
            return replace(state, stage=Stage.OVER), (Won(self.turn),)
        if is_a_stand(bag.spot) and bag.needs:
            return replace(self, stage=Stage.VISIT), ()
        serves = bag.spot == "bank" and self.bank_serves
        return replace(self, stage=Stage.BANK) if serves else self._next_turn(), ()

    def _pay(self, price: int) -> tuple[Self, Events]:
        """The table may know of more coins than were counted here."""
        good, coins = self.chosen, max(0, self.bag.coins - price)
        state = self._listing(good)._with(coins=coins, bought=tuple(dict.fromkeys((*self.bag.bought, good))))
        sale = did.Bought(self.turn, self.bag.spot, good, price, coins, state.bag.is_full)
        state = replace(state, stage=Stage.VISIT, chosen="", bought_now=True)
        return state._next_turn() if sale.complete or not coins else state, (sale,)

    def _next_turn(self) -> Self:
        waiting = [one for one in seats_after(self.players, self.turn) if one not in self.finished]
        if not waiting:
            return replace(self, stage=Stage.OVER)
        return replace(self, turn=waiting[0], stage=Stage.TURN, chosen="", bought_now=False)
