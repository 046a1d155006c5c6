"""A computer's turn in two sentences: the host tells the first, and the animal the second."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from grammars.narration import Line, Value
from rules.core import Event, Rolled
from rules.market import events as did
from rules.market.state import Market, Phase
from voice.games.guide import face
from voice.games.history import Step
from voice.games.market import knowledge as know
from voice.games.market.knowledge import goods, place
from voice.games.question import Cue, PassingWord, Quote, Told, animal
from voice.messages.reply import Earcon

Kind = TypeVar("Kind", bound=Event)

MID_TURN = (Phase.GO, Phase.VISIT, Phase.BANK, Phase.BUS)


def steps_of_turn(steps: Sequence[Step[Market]], last: int) -> Sequence[Step[Market]]:
    """The steps up to `last` since the turn began, or since the table last named a real card."""
    first = last
    while steps[first].before.phase in MID_TURN and not steps[first - 1].before.asks_table:
        first -= 1
    return steps[first : last + 1]


def summary(steps: Sequence[Step[Market]], earlier: Sequence[Step[Market]]) -> Iterator[Told]:
    player, state = steps[0].before.turn, steps[-1].after
    events = [event for step in steps for event in step.events if event.player == player]
    shopper, walks, rides = state.shoppers[player], _all(events, did.Walked), _all(events, did.RodeBus)
    who, at = animal(player), state.board.place_at(shopper.position)
    swapped = know.yes_no(bool(_all(events, did.Exchanged)))
    if walks:
        rolled: dict[str, Value] = {"who": who, "face": face(_all(events, Rolled)[0].face)}
        yield from (Cue(Earcon.DIE, player), Cue(Earcon.STEP, player))
        if rides:
            yield Line("market-mate-rides", **rolled, price=rides[0].steps)
        elif at and (at == walks[0].towards or (shopper.needs and at != "home") or _all(events, did.Bought)):
            yield Line("market-mate-arrives", **rolled, place=place(at), swapped=swapped)
        else:
            yield Line("market-mate-rolls", **rolled)
    elif at == "home":
        yield Line("market-mate-takes-coin", who=who)
    else:
        yield Line("market-mate-stays", who=who, place=place(str(at)), swapped=swapped)
    yield from _own_words(player, events, state, _bound_for(player, earlier))


def _bound_for(player: str, steps: Sequence[Step[Market]]) -> str:
    events = (event for step in reversed(steps) for event in reversed(step.events) if event.player == player)
    return next((event.towards for event in events if isinstance(event, did.Walked)), "")


def _own_words(player: str, events: list[Event], state: Market, bound_for: str) -> Iterator[Told]:
    """Where it is going, it tells only once."""
    shopper, walks, sales = state.shoppers[player], _all(events, did.Walked), _all(events, did.Bought)
    own: dict[str, Value] = {"speaker": animal(player), "coins": shopper.coins}
    left = know.steps_left(state.board, walks[0], shopper.position) if walks else 0
    if sales:
        message = "market-mate-has-all" if sales[-1].complete else "market-mate-buys"
        yield from (Cue(Earcon.COIN, player), Quote(message, **own, goods=goods(sale.good for sale in sales)))
    elif took := _all(events, did.TookCoins):
        message = "market-mate-withdraws" if took[0].at_bank else "market-mate-counts"
        yield from (Cue(Earcon.COIN, player), Quote(message, **own, count=took[0].count))
    elif _all(events, did.RodeBus):
        yield Quote("market-mate-gets-off", **own, left=left)
    elif left and walks[0].towards != bound_for:
        yield PassingWord("market-mate-on-the-way", **own, left=left, place=place(walks[0].towards))
    elif _all(events, did.Left) and not left:
        yield Quote("market-mate-finds-nothing", **own)


def _all(events: Sequence[Event], kind: type[Kind]) -> list[Kind]:
    return [event for event in events if isinstance(event, kind)]
