"""The people behind the stands, and the small true stories of a round of shopping."""

from collections.abc import Iterator, Sequence

from grammars.narration import Line, Value
from rules.core import Event
from rules.market import events as did
from rules.market.board import STANDS
from rules.market.state import Market
from voice.games.market.knowledge import good, place
from voice.games.question import Flourish, Quote, Remark, SmallTalk, animal

NAMES = {"bakery": "Bruno", "butcher": "Maxi", "supermarket": "Sami", "fruit_stand": "Olga"}
_LONG_WAY = 3  # turns


def says(stand: str, message: str, kind: type[Quote] = Quote, **values: Value) -> Quote:
    return kind(message, speaker=place(stand), called=NAMES[stand], **values)


def greeting(
    walk: did.Walked, earlier: Sequence[Event], state: Market, people: Sequence[str]
) -> Iterator[Line]:
    """The shopkeeper's welcome for a person who arrives, or a line about meeting another player."""
    at = state.board.place_at(walk.end)
    company = [p for p, other in state.shoppers.items() if p != walk.player and other.position == walk.end]
    if at not in STANDS:
        if company and at != "home":
            yield Flourish("market-meets", other=animal(company[0]))
        return
    walks = [event for event in earlier if isinstance(event, did.Walked)]
    visitors = [other.player for other in walks if other.end == walk.end]
    sales = [event for event in earlier if isinstance(event, did.Bought) and event.stand == at]
    legs = [other.towards for other in walks if other.player == walk.player][1 - _LONG_WAY :]
    if not set(visitors) & set(people):
        yield says(at, f"market-welcome-{at.replace('_', '-')}", SmallTalk)
    elif any(sale.player == walk.player for sale in sales):
        yield says(at, "market-welcome-back", SmallTalk)
    elif company:
        yield says(at, "market-welcome-company", SmallTalk, other=animal(company[0]))
    elif sales:
        yield says(
            at, "market-welcome-after", SmallTalk, other=animal(sales[-1].player), good=good(sales[-1].good)
        )
    else:
        yield says(
            at, "market-welcome-far" if legs == [at] * (_LONG_WAY - 1) else "market-welcome", SmallTalk
        )


def after_purchase(sale: did.Bought, state: Market, computers: Sequence[str]) -> Iterator[Line]:
    shopper = state.shoppers[sale.player]
    if sale.complete:
        yield from (Remark("market-glad", speaker=animal(mate)) for mate in computers[:1])
    elif 2 * len(shopper.needs) == len(shopper.goods):
        yield Flourish("market-half-full")
    elif sale.price == 1:
        yield Flourish("market-bargain")


def praise(player: str, events: Sequence[Event], state: Market) -> Line:
    """One true thing about a player's shopping. Each seat gets another kind, so that no two hear the same."""
    who, own = animal(player), [event for event in events if event.player == player]
    sales = [event for event in own if isinstance(event, did.Bought)]
    cheapest = min(sales, key=lambda sale: sale.price)
    walked = sum(event.steps for event in own if isinstance(event, did.Walked))
    things = [
        Line("market-praise", who=who, count=len(sales)),
        Line("market-praise-first", who=who, good=good(sales[0].good), place=place(sales[0].stand)),
        Line("market-praise-walk", who=who, steps=walked),
    ]
    if cheapest.price == 1:
        things.append(Line("market-praise-bargain", who=who, good=good(cheapest.good)))
    return things[(state.players.index(player) + len(events)) % len(things)]
