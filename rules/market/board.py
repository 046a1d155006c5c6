"""A market, checked when it is made: the ring, the stands, the goods and the shopping lists."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.board_data import FORMAT, InvalidBoard, toml_key, toml_value
from rules.core import Name, Names

STANDS = ("bakery", "butcher", "supermarket", "fruit_stand")
PLACES = ("home", *STANDS, "bank")
CARDS_A_STAND = 9
DISPLAY = 3
DEAREST = 3
FEWEST_LISTS = 4
LONGEST_LIST = 6
LONGEST_WAY = 12  # steps between neighbouring places


@dataclass(frozen=True)
class Good:
    group: str
    names: Mapping[str, Name]


@dataclass(frozen=True)
class Stock:
    """A stand's cards, and the price of each slot of its display."""

    prices: tuple[int, ...]
    cards: tuple[str, ...]


@dataclass(frozen=True)
class MarketBoard:
    ring: tuple[tuple[str, int], ...]  # each place, and the steps to the next
    die: tuple[int, ...]
    stands: Mapping[str, Stock]
    goods: Mapping[str, Good]
    lists: tuple[tuple[str, ...], ...]

    def __post_init__(self) -> None:
        self._check_ring()
        for stand in STANDS:
            self._check_stand(stand)
        self._check_lists()

    @cached_property
    def size(self) -> int:
        return sum(steps for _, steps in self.ring)

    @cached_property
    def spaces(self) -> Mapping[str, int]:
        """The position of each place on the ring."""
        return {place: sum(steps for _, steps in self.ring[:n]) for n, (place, _) in enumerate(self.ring)}

    @cached_property
    def _places(self) -> Mapping[int, str]:
        return {space: place for place, space in self.spaces.items()}

    def place_at(self, space: int) -> str | None:
        return self._places.get(space)

    def way(self, space: int, place: str, direction: str | None = None) -> tuple[int, int]:
        """The distance and the step (+1 or -1). With no direction: the shorter way, on a tie forward."""
        forward = (self.spaces[place] - space) % self.size
        backward = -forward % self.size
        if direction == "forward" or (direction is None and forward <= backward):
            return forward, 1
        return backward, -1

    def distance(self, space: int, place: str) -> int:
        return self.way(space, place)[0]

    @property
    def names(self) -> Names:
        return {"good": {good_id: good.names for good_id, good in self.goods.items()}}

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": "market",
            "ring": [list(stop) for stop in self.ring],
            "die": list(self.die),
            "lists": [list(goods) for goods in self.lists],
            "stands": {
                stand: {"prices": list(stock.prices), "cards": dict(Counter(stock.cards))}
                for stand, stock in self.stands.items()
            },
            "goods": {
                good_id: {"group": good.group}
                | {
                    language: {"name": name.name, "plural": name.plural, "also": list(name.also)}
                    for language, name in good.names.items()
                }
                for good_id, good in self.goods.items()
            },
        }

    def to_toml(self) -> str:
        """The text of the market's file, laid out so that a person can find a good and change it."""
        data = self.to_data()
        lines = [f"{key} = {toml_value(data[key])}" for key in ("format", "game", "ring", "die")]
        lines += ["lists = [", *(f"    {toml_value(goods)}," for goods in data["lists"]), "]"]
        for table in ("stands", "goods"):
            for name, keys in data[table].items():
                lines += [
                    "",
                    f"[{table}.{toml_key(name)}]",
                    *(f"{k} = {toml_value(v)}" for k, v in keys.items()),
                ]
        return "\n".join(lines) + "\n"

    def _check_ring(self) -> None:
        places = [place for place, _ in self.ring]
        if sorted(places) != sorted(PLACES):
            raise InvalidBoard(
                "ring", "a place is missing or doubled", f"name each of {', '.join(PLACES)} once"
            )
        if places[0] != "home":
            raise InvalidBoard("ring", f"it begins with {places[0]}", "put home first")
        for place, steps in self.ring:
            if not 1 <= steps <= LONGEST_WAY:
                raise InvalidBoard("ring", f"{steps} steps follow {place}", "use 1 to 12")
        if len(self.die) != 6 or not all(1 <= face <= 6 for face in self.die):
            raise InvalidBoard("die", "these are not a die's faces", "give six numbers from 1 to 6")

    def _check_stand(self, stand: str) -> None:
        key, stock = f"stands.{stand}", self.stands[stand]
        if len(stock.cards) != CARDS_A_STAND:
            raise InvalidBoard(f"{key}.cards", f"there are {len(stock.cards)} cards", f"give {CARDS_A_STAND}")
        if len(stock.prices) != DISPLAY or not all(1 <= price <= DEAREST for price in stock.prices):
            raise InvalidBoard(
                f"{key}.prices", "these do not fit the display", "give three prices from 1 to 3"
            )
        if list(stock.prices) != sorted(stock.prices):
            raise InvalidBoard(f"{key}.prices", "they fall from left to right", "put the lowest first")
        groups = sorted({self.goods[card].group for card in stock.cards})
        if len(groups) > 1 and stand != "supermarket":
            cause = f"they mix the groups {' and '.join(groups)}"
            raise InvalidBoard(f"{key}.cards", cause, "only the supermarket may mix groups")

    def _check_lists(self) -> None:
        if len(self.lists) < FEWEST_LISTS:
            raise InvalidBoard("lists", f"there are {len(self.lists)} lists", "give at least 4")
        for n, goods in enumerate(self.lists, 1):
            if not 1 <= len(goods) <= LONGEST_LIST or len(set(goods)) != len(goods):
                raise InvalidBoard(
                    f"lists, entry {n}", "this is no shopping list", "give 1 to 6 different goods"
                )
        cards = Counter(card for stock in self.stands.values() for card in stock.cards)
        for good, wanted in Counter(good for goods in self.lists for good in goods).items():
            if cards[good] < min(4, wanted):
                cause = f"{good} has too few cards for the lists that name it"
                cure = f"give it {min(4, wanted)} in place of {cards[good]}, or take it off a list"
                raise InvalidBoard("lists", cause, cure)
