"""What can happen at the market."""

from dataclasses import dataclass

from rules.core import Event

Display = tuple[str | None, ...]


@dataclass(frozen=True)
class GotList(Event):
    goods: tuple[str, ...]


@dataclass(frozen=True)
class Opened(Event):
    """All lists are known and all displays are filled."""


@dataclass(frozen=True)
class TurnedUp(Event):
    stand: str
    good: str
    slot: int


@dataclass(frozen=True)
class Walked(Event):
    start: int
    end: int
    steps: int
    towards: str
    direction: str  # "forward" or "backward"


@dataclass(frozen=True)
class Headed(Event):
    """The player named the next stop ahead of the walk, or took it back. That binds nobody."""

    towards: str | None


@dataclass(frozen=True)
class Stayed(Event):
    place: str


@dataclass(frozen=True)
class Bought(Event):
    stand: str
    good: str
    price: int
    coins_left: int
    complete: bool


@dataclass(frozen=True)
class Exchanged(Event):
    stand: str


@dataclass(frozen=True)
class Left(Event):
    """A visit ended with nothing bought."""

    stand: str
    by_choice: bool


@dataclass(frozen=True)
class Shifted(Event):
    """A card slid left after a purchase."""

    stand: str
    good: str
    old_slot: int
    slot: int


@dataclass(frozen=True)
class TookCoins(Event):
    count: int
    coins: int
    at_bank: bool


@dataclass(frozen=True)
class TillsEmptied(Event):
    """The box ran out of coins, and the stands' money went back into it."""


@dataclass(frozen=True)
class RodeBus(Event):
    steps: int
    end: int
    coins_left: int


@dataclass(frozen=True)
class CameHome(Event):
    """A player came home with a complete list, after the winner."""
