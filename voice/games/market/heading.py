"""Where a player is going. The host walks on to that place until something speaks against it."""

from dataclasses import dataclass, replace
from typing import cast

from rules.core import Move
from rules.market.board import STANDS
from rules.market.events import Headed, Walked
from rules.market.state import Market
from voice.games.history import History, Step
from voice.games.market import knowledge as know


@dataclass(frozen=True)
class Heading:
    """A player's destination from earlier turns, or why there is none."""

    walk: Move | None = None  # what a roll leads to, unasked
    lost: str | None = None  # the place that the player was going to, and that has nothing for them now
    just_named: bool = False  # in this turn, before the roll
    refused: bool = False  # the player wants to choose after the roll

    @property
    def place(self) -> str | None:
        return str(self.walk.values[0]) if self.walk else None


def heading_of(history: History) -> Heading:
    """The heading of the player who is up."""
    now = cast(Market, history.state)
    own = [cast(Step[Market], step) for step in history.steps if step.before.turn == now.turn]
    for step in reversed(own):
        for event in reversed(step.events):
            if isinstance(event, Headed | Walked):
                left = replace(own[-1].after, turn=now.turn)
                return _heading(event, step.before, left, now)
    return Heading()


def _heading(event: Headed | Walked, named: Market, left: Market, now: Market) -> Heading:
    """The heading after this event. The states are from that time, from the player's last move, and now."""
    to, position = event.towards, now.shopper.position
    if not to:
        return Heading(refused=True)
    if to == now.place or not now.shopper.needs:
        return Heading()
    if know.of_use(named, to) and not know.of_use(now, to):
        return Heading(lost=to)
    distance, step = now.board.way(position, to)
    nearer = (stand for stand in STANDS if 0 < now.board.distance(position, stand) < distance)
    if any(know.of_use(now, stand) and not know.of_use(left, stand) for stand in nearer):
        return Heading()
    if isinstance(event, Walked) and (event.direction == "forward") != (step > 0):  # the long way round
        return Heading(Move("go", to, event.direction))
    return Heading(Move("go", to), just_named=isinstance(event, Headed) and named == now)
