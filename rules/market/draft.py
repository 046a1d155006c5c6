"""A market while it is dictated. It is a `State`, so it can be saved and undone like a game."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from rules.core import Dictated, Events, Move, Name, require
from rules.market.board import (
    CARDS_A_STAND,
    DEAREST,
    DISPLAY,
    FEWEST_LISTS,
    LONGEST_LIST,
    LONGEST_WAY,
    PLACES,
    Good,
    MarketBoard,
    Stock,
)
from rules.market.board_data import MOST_LISTS, is_id, is_name

# The supermarket comes last, since a good belongs to the group of the stand where it is first named.
GROUPS = {"bakery": "baked", "butcher": "meat", "fruit_stand": "produce", "supermarket": "mixed"}
USUAL_PRICES = {"bakery": (1, 2, 3), "butcher": (2, 2, 3), "fruit_stand": (1, 2, 3), "supermarket": (2, 2, 3)}
USUAL_DIE = (1, 2, 3, 4, 5, 6)

CARD = Move("card")  # played as `card(good)`, or as `card(good, words)` for a good that has no name yet
USUAL = Move("usual")  # the usual prices, or the usual die
DIFFERS = Move("differs")
NEXT = Move("next")  # closes a list, or else the lists


class Stage(Enum):
    """Which part of the market is being dictated."""

    CARDS = auto()
    PRICES = auto()
    LISTS = auto()
    RING = auto()
    DIE = auto()
    DONE = auto()


@dataclass(frozen=True)
class MarketDraft(Dictated):
    stage: Stage = Stage.CARDS
    stands: Mapping[str, Stock] = field(default_factory=dict)  # those that are complete
    cards: tuple[str, ...] = ()  # of the stand in hand
    words: Mapping[str, str] = field(default_factory=dict)  # by good, as they were said
    numbers: tuple[int, ...] | None = None  # prices or faces so far, once they differ from the usual ones
    lists: tuple[tuple[str, ...], ...] = ()
    named: tuple[str, ...] = ()  # of the list in hand
    places: tuple[str, ...] = ("home",)
    steps: tuple[int, ...] = ()  # from each place to the next
    faces: tuple[int, ...] = USUAL_DIE

    @property
    def stand(self) -> str:
        """The stand that is being dictated, and afterwards the last one."""
        return list(GROUPS)[min(len(self.stands), len(GROUPS) - 1)]

    @property
    def card_counts(self) -> Counter[str]:
        return Counter(
            card for cards in (*(s.cards for s in self.stands.values()), self.cards) for card in cards
        )

    @property
    def way_leads_to(self) -> str | None:
        """The place whose distance from the one before is still missing, if any."""
        if len(self.steps) == len(PLACES) - 1:
            return "home"
        return self.places[-1] if len(self.steps) < len(self.places) - 1 else None

    def first_stand(self, good: str) -> str:
        return next((stand for stand, stock in self.stands.items() if good in stock.cards), self.stand)

    def may_stock(self, good: str) -> bool:
        return self.stand in ("supermarket", self.first_stand(good))

    def board(self, names: Callable[[str], Mapping[str, Name]]) -> MarketBoard:
        """The finished market. `names` gives a good its names, which the rules cannot form."""
        goods = {good: Good(GROUPS[self.first_stand(good)], names(good)) for good in self.card_counts}
        ring = tuple(zip(self.places, self.steps, strict=True))
        stands = {
            stand: replace(s, cards=tuple(Counter(s.cards).elements())) for stand, s in self.stands.items()
        }
        return MarketBoard(ring, self.faces, stands, goods, self.lists)

    def choices(self) -> tuple[Move, ...]:
        match self.stage:
            case Stage.CARDS:
                last = self.cards.count(self.cards[-1]) if self.cards else 0
                totals = range(last + 1, last + 1 + CARDS_A_STAND - len(self.cards)) if last else ()
                return (CARD, *(Move("cards", total) for total in totals))
            case Stage.PRICES | Stage.DIE:
                least, most = (max(self.numbers or [1]), DEAREST) if self.stage is Stage.PRICES else (1, 6)
                numbers = (Move("number", number) for number in range(least, most + 1))
                return (*((USUAL, DIFFERS) if self.numbers is None else ()), *numbers)
            case Stage.LISTS:
                closes = self.named or len(self.lists) >= FEWEST_LISTS
                return (*(Move("note", good) for good in self._spare_goods()), *([NEXT] if closes else []))
            case Stage.RING if self.way_leads_to:
                return tuple(Move("steps", steps) for steps in range(1, LONGEST_WAY + 1))
            case Stage.RING:
                return tuple(Move("stop", place) for place in PLACES if place not in self.places)
        return ()

    def apply(self, move: Move) -> tuple["MarketDraft", Events]:
        if move.kind == "card":
            return self._with_card(move), ()
        require(move in self.choices(), move)
        value = move.values[0] if move.values else ""
        match move.kind:
            case "cards":
                return self._stocked(self.cards[-1:] * (int(value) - self.cards.count(self.cards[-1]))), ()
            case "usual":
                return self._numbered(USUAL_DIE if self.stage is Stage.DIE else USUAL_PRICES[self.stand]), ()
            case "differs":
                return replace(self, numbers=()), ()
            case "number":
                return self._numbered((*(self.numbers or ()), int(value))), ()
            case "note":
                draft = replace(self, named=(*self.named, str(value)))
                return draft._list_closed() if len(draft.named) == LONGEST_LIST else draft, ()
            case "next":
                return self._list_closed() if self.named else replace(self, stage=Stage.RING), ()
            case "stop":
                return replace(self, places=(*self.places, str(value))), ()
        return self._walked(int(value)), ()

    def _with_card(self, move: Move) -> "MarketDraft":
        require(self.stage is Stage.CARDS and 1 <= len(move.values) <= 2, move)
        good, *words = map(str, move.values)
        require(is_id(good) and self.may_stock(good) and all(map(is_name, words)), move)
        require(not words or good not in self.card_counts, move)
        return replace(self, words={**self.words, **dict(zip([good], words, strict=False))})._stocked((good,))

    def _stocked(self, more: tuple[str, ...]) -> "MarketDraft":
        cards = self.cards + more
        return replace(self, cards=cards, stage=Stage.PRICES if len(cards) == CARDS_A_STAND else Stage.CARDS)

    def _numbered(self, numbers: tuple[int, ...]) -> "MarketDraft":
        if len(numbers) < (len(USUAL_DIE) if self.stage is Stage.DIE else DISPLAY):
            return replace(self, numbers=numbers)
        if self.stage is Stage.DIE:
            return replace(self, numbers=None, faces=numbers, stage=Stage.DONE)
        stands = {**self.stands, self.stand: Stock(numbers, self.cards)}
        stage = Stage.LISTS if len(stands) == len(GROUPS) else Stage.CARDS
        return replace(self, numbers=None, stands=stands, cards=(), stage=stage)

    def _spare_goods(self) -> list[str]:
        """The goods that may go on one more list. Each list needs a card, and four are always enough."""
        wanted = Counter(good for goods in self.lists for good in goods)
        spare = (good for good, cards in self.card_counts.items() if cards >= min(4, wanted[good] + 1))
        return [good for good in spare if good not in self.named]

    def _list_closed(self) -> "MarketDraft":
        lists = (*self.lists, self.named)
        return replace(
            self, lists=lists, named=(), stage=Stage.RING if len(lists) == MOST_LISTS else Stage.LISTS
        )

    def _walked(self, steps: int) -> "MarketDraft":
        draft = replace(self, steps=(*self.steps, steps))
        if len(draft.steps) == len(PLACES):
            return replace(draft, stage=Stage.DIE)
        left = tuple(place for place in PLACES if place not in self.places)
        return replace(draft, places=self.places + left) if len(left) == 1 else draft
