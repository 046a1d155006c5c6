"""The state of the market game: who stands where with what, and what is legal now."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from rules.chance import shuffled
from rules.copying import kept, replace
from rules.core import DEAL, ROLL, Events, Move, Value, moves
from rules.market.board import DISPLAY, LONGEST_LIST, PLACES, STANDS, MarketBoard
from rules.market.events import Display

ALL_COINS = 52
PURSE = 8
STARTING_COINS = {None: PURSE, "six-coins": 6, "expert": 0}
HOUSEHOLD_FACES: tuple[Value, ...] = (1, 2, 3, 4, 5, 6)
DIRECTIONS = ("forward", "backward")

STAY = Move("stay")
TAKE_COIN = Move("take_coin")
EXCHANGE = Move("exchange")
DONE = Move("done")
NOTED = Move("noted")  # a real list is complete
OWN_LIST = Move("own_list")  # it is not the printed one that fits so far


class Phase(Enum):
    """What the game waits for."""

    DEAL = auto()
    LIST = auto()  # real cards: the table names a list, good by good
    CARD = auto()  # real cards: the table names the card that it turned up
    TURN = auto()
    GO = auto()
    VISIT = auto()
    BANK = auto()
    BUS = auto()
    PLAY_ON = auto()
    OVER = auto()


@dataclass(frozen=True)
class Shopper:
    coins: int
    goods: tuple[str, ...] = ()  # the whole list
    needs: tuple[str, ...] = ()
    position: int = 0

    @property
    def bought(self) -> tuple[str, ...]:
        return tuple(good for good in self.goods if good not in self.needs)

    @property
    def has_bought(self) -> bool:
        return len(self.needs) < len(self.goods)


@dataclass(frozen=True)
class Stand:
    """A stand's open cards, its stack and its money.

    The stack is made of piles, top first. Within a pile, nobody knows the order of real cards.
    """

    display: Display
    piles: tuple[tuple[str, ...], ...]
    till: int = 0

    @property
    def stack(self) -> tuple[str, ...]:
        return tuple(card for pile in self.piles for card in pile)


@dataclass(frozen=True)
class Market:
    board: MarketBoard
    players: tuple[str, ...]
    turn: str
    shoppers: Mapping[str, Shopper]
    stands: Mapping[str, Stand]
    box: int
    phase: Phase
    expert: bool = False
    real_cards: bool = False
    rolled: int = 0  # the points that await a destination
    bought_now: bool = False
    named: tuple[str, ...] = ()  # the goods of a real list, so far
    own_list: bool = False
    after_cards: Phase = Phase.DEAL  # what the cards are turned up for: DEAL, VISIT or the next TURN
    finished: tuple[str, ...] = ()

    @classmethod
    def start(
        cls,
        board: MarketBoard,
        players: tuple[str, ...],
        variant: str | None = None,
        real_cards: bool = False,
    ) -> "Market":
        coins = STARTING_COINS[variant]
        return cls(
            board=board,
            players=players,
            turn=players[0],
            shoppers=dict.fromkeys(players, Shopper(coins)),
            stands={stand: Stand((None,) * DISPLAY, (board.stands[stand].cards,)) for stand in STANDS},
            box=ALL_COINS - coins * len(players),
            phase=Phase.LIST if real_cards else Phase.DEAL,
            expert=variant == "expert",
            real_cards=real_cards,
        )

    @property
    def die(self) -> tuple[Value, ...]:
        return self.board.die

    @property
    def asks_table(self) -> bool:
        return self.phase in (Phase.LIST, Phase.CARD, Phase.PLAY_ON)

    @property
    def shopper(self) -> Shopper:
        return self.shoppers[self.turn]

    @property
    def place(self) -> str | None:
        return self.board.place_at(self.shopper.position)

    def price(self, stand: str, good: str) -> int | None:
        """The price of the good's leftmost card, or None if the stand does not show it."""
        display = self.stands[stand].display
        return self.board.stands[stand].prices[display.index(good)] if good in display else None

    def offers(self, stand: str, player: str) -> dict[str, int]:
        """The needed goods on a stand's display with their prices, cheapest first."""
        needs, display = self.shoppers[player].needs, self.stands[stand].display
        prices = self.board.stands[stand].prices
        return {good: prices[display.index(good)] for good in display if good and good in needs}

    def affordable(self, stand: str, player: str) -> list[str]:
        coins = self.shoppers[player].coins
        return [good for good, price in self.offers(stand, player).items() if price <= coins]

    def may_exchange(self, stand: str, player: str) -> bool:
        """Whether the player may swap this stand's display: it hides a needed good, and no stand shows one.

        This tells no secret. Which cards a stack holds follows from the purchases so far.
        """
        needs = set(self.shoppers[player].needs)
        is_shown = any(not needs.isdisjoint(other.display) for other in self.stands.values())
        return not is_shown and not needs.isdisjoint(self.stands[stand].stack)

    def gets_money_at_home(self, player: str) -> bool:
        """An expert takes coins at home until the first purchase, and may use the bank only after it."""
        return self.expert and not self.shoppers[player].has_bought

    def bank_serves(self, player: str) -> bool:
        shopper = self.shoppers[player]
        return bool(shopper.needs) and shopper.coins < PURSE and not self.gets_money_at_home(player)

    def longest_ride(self) -> int:
        return min(self.shopper.coins, self.board.distance(self.shopper.position, "home"))

    def gap(self) -> tuple[str, int] | None:
        """The stand and the slot that get the next card."""
        for name, stand in self.stands.items():
            if None in stand.display and stand.piles:
                return name, stand.display.index(None)
        return None

    def possible_lists(self) -> list[tuple[str, ...]]:
        """The board's lists that nobody has yet, and that hold all the goods named so far."""
        lists = list(self.board.lists)
        for shopper in self.shoppers.values():
            if shopper.goods in lists:
                lists.remove(shopper.goods)
        return [goods for goods in lists if set(self.named) <= set(goods)]

    def spare_goods(self) -> list[str]:
        """The goods that may still go on the list that is being named."""
        cards = Counter(card for stock in self.board.stands.values() for card in stock.cards)
        wanted = Counter(good for shopper in self.shoppers.values() for good in shopper.goods)
        return [good for good in cards - wanted if good not in self.named and len(self.named) < LONGEST_LIST]

    def guessed_list(self) -> tuple[str, ...]:
        """The one printed list that fits, for the table to confirm."""
        lists = self.possible_lists()
        if self.own_list or not self.named or len({frozenset(goods) for goods in lists}) != 1:
            return ()
        return lists[0] if set(lists[0]) <= {*self.named, *self.spare_goods()} else ()

    @kept
    def choices(self) -> tuple[Move, ...]:
        """The legal moves. `head(place)` and a bare `head` are legal too, before a roll and on a visit."""
        match self.phase:
            case Phase.DEAL:
                return (DEAL,)
            case Phase.LIST:
                printed = [good for goods in self.possible_lists() for good in goods]
                goods = sorted(self.spare_goods(), key=[*printed, *self.board.goods].index)
                notes = [Move("note", good) for good in goods]
                own = [OWN_LIST] if self.guessed_list() and notes else []
                return (*notes, *([NOTED] if self.named else []), *own)
            case Phase.CARD:
                gap = self.gap()
                assert gap
                return moves("card", tuple(dict.fromkeys(self.stands[gap[0]].piles[0])))
            case Phase.TURN:
                return self._turn_choices()
            case Phase.GO:
                return _walks_from(self.place)
            case Phase.VISIT:
                stand = str(self.place)
                exchange = [EXCHANGE] if not self.bought_now and self.may_exchange(stand, self.turn) else []
                return (*moves("buy", tuple(self.affordable(stand, self.turn))), *exchange, DONE)
            case Phase.BANK:
                return (ROLL,)
            case Phase.BUS:
                return tuple(Move("bus", steps) for steps in range(self.longest_ride() + 1))
            case Phase.PLAY_ON:
                return Move("play_on", "yes"), Move("play_on", "no")
            case Phase.OVER:
                return ()

    def apply(self, move: Move) -> tuple["Market", Events]:
        from rules.market.referee import Referee  # the referee builds states, so it imports this module

        return Referee(self).play(move)

    def deal(self, seed: int) -> Move:
        lists = shuffled(range(1, len(self.board.lists) + 1), seed, "lists")[: len(self.players)]
        stacks = [shuffled(self.board.stands[stand].cards, seed, stand) for stand in STANDS]
        return Move("deal", *lists, *(card for stack in stacks for card in stack))

    def sensible(self) -> Move:
        from rules.market.computer import market_choice  # it reads states, so it imports this module

        return market_choice(self)

    def paid_from_box(self, coins: int) -> "Market":
        """The state after the box has paid out coins. If it runs out, the tills are emptied into it."""
        if coins <= self.box:
            return replace(self, box=self.box - coins)
        tills = sum(stand.till for stand in self.stands.values())
        stands = {name: replace(stand, till=0) for name, stand in self.stands.items()}
        return replace(self, stands=stands, box=self.box + tills - coins)

    def with_shopper(self, shopper: Shopper) -> "Market":
        return replace(self, shoppers={**self.shoppers, self.turn: shopper})

    def with_stand(self, name: str, stand: Stand) -> "Market":
        return replace(self, stands={**self.stands, name: stand})

    def _turn_choices(self) -> tuple[Move, ...]:
        shopper, place = self.shopper, self.place
        if not shopper.needs:
            return (ROLL,)
        if place == "home" and self.gets_money_at_home(self.turn) and shopper.coins < PURSE:
            return (TAKE_COIN, ROLL) if shopper.coins else (TAKE_COIN,)
        if place in STANDS or (place == "bank" and self.bank_serves(self.turn)):
            return STAY, ROLL
        return (ROLL,)


@cache
def _walks_from(here: str | None) -> tuple[Move, ...]:
    places = [place for place in PLACES if place != here]
    directed = (Move("go", place, direction) for place in places for direction in DIRECTIONS)
    return (*(Move("go", place) for place in places), *directed)
