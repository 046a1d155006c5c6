"""The guide to the market, and its answers to what players ask about the table."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, cast

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import ROLL, Event, Value
from rules.market import events as did
from rules.market.board import PLACES, STANDS
from rules.market.computer import target
from rules.market.state import DIRECTIONS, HOUSEHOLD_FACES, Market, Phase
from voice.games.guide import Guide, Queries
from voice.games.history import Step
from voice.games.market import knowledge as know
from voice.games.market import questions, reports, shopkeepers
from voice.games.market.good_names import check_names_differ
from voice.games.market.heading import heading_of
from voice.games.market.knowledge import good, goods, place
from voice.games.question import Lines, Question, animal
from voice.games.tales import Tales


class MarketGuide(Guide[Market]):
    tales = Tales(15, choice=2, trouble=1, opens_late=True)
    variant_intents: ClassVar[Mapping[str, str]] = {"": "basic", "six-coins": "six_coins", "expert": "expert"}
    check_words = staticmethod(check_names_differ)

    @property
    def state(self) -> Market:
        """The state with its stacks sorted, so that no answer can give their order away."""
        return know.open_cards(cast(Market, self.history.state))

    @property
    def faces(self) -> tuple[Value, ...]:
        return HOUSEHOLD_FACES

    def opening(self) -> tuple[Line, ...]:
        return (Line("market-goal"),)

    def opening_with(self, tale: Lines) -> Lines:
        """The errand comes first."""
        return [*tale, *self.opening()]

    def rules(self) -> tuple[Line, ...]:
        rules = ["rule-turn", "lesson-prices", "lesson-exchange", "lesson-bank"]
        if self.state.expert:
            rules += ["rule-saving", "lesson-bank-later", "lesson-bus"]
        return tuple(Line(f"market-{rule}") for rule in [*rules, "rule-ages"])

    def question(self) -> Question:
        question = questions.ask(self.state, heading_of(self.history), self.history.setup)
        eyes = self.eyes_for(self.state.turn) if self.state.phase in (Phase.LIST, Phase.CARD) else ""
        return replace(question, context=[Line("market-eyes-cards", eyes=animal(eyes))]) if eyes else question

    def counts(self) -> tuple[int, ...]:
        return tuple(filter(None, map(_counted_out, self._latest_events())))

    def ahead(self, player: str) -> Lines:
        """The next place in each direction."""
        board, here = self.state.board, self.state.shoppers[player].position
        others = [name for name in PLACES if board.spaces[name] != here]
        ways = (min((board.way(here, name, way)[0], name) for name in others) for way in DIRECTIONS)
        return [
            Line(f"market-ahead-{way}", steps=steps, place=place(name))
            for way, (steps, name) in zip(DIRECTIONS, ways, strict=True)
        ]

    def welcome(self, player: str) -> Lines:
        return [*self.where(player), *self.needs(player)]

    def tell(self, step: Step[Market]) -> Lines:
        return list(reports.tell(self.history, step))

    def where(self, player: str) -> Lines:
        shopper = self.state.shoppers[player]
        spot = know.spot(self.state.board, shopper.position)
        return [Line("market-stands", who=animal(player), spot=spot), *self._coins(player)]

    def has(self, player: str) -> Lines:
        bought = goods(self.state.shoppers[player].bought)
        return [Line("market-has-bought", who=animal(player), goods=bought), *self._coins(player)]

    def needs(self, player: str) -> Lines:
        shopper = self.state.shoppers[player]
        if not shopper.goods:
            return [Line("market-list-unknown", who=animal(player))]
        return [Line("market-needs", who=animal(player), goods=goods(shopper.needs))]

    def reminder(self, player: str) -> Lines:
        return self.needs(player)

    def hope(self, player: str) -> Line:
        return Line("market-hope")

    def tip(self) -> Lines:
        state = self.state
        move = state.sensible()
        if state.asks_table:
            return [Line("market-tip-play-on" if state.phase is Phase.PLAY_ON else "market-tip-cards")]
        if not state.shopper.needs:
            return [Line("market-tip-bus" if state.phase is Phase.BUS else "market-homeward")]
        if state.phase is Phase.BANK:
            return [Line("market-lesson-bank")]
        if move.kind == "buy":
            return [Line("market-tip-buy", good=good(str(move.values[0])))]
        if move.kind == "go" or move == ROLL:
            to = str(move.values[0]) if move.values else target(state, state.turn, avoid=state.place)
            return [Line("market-tip-go", place=place(to))]
        return [Line(f"market-tip-{move.kind.replace('_', '-')}")]

    def progress(self, state: Market, player: str) -> int:
        """Ranks by the goods still needed, and then by the way home."""
        shopper = state.shoppers[player]
        if shopper.needs:
            return -len(shopper.needs) * state.board.size
        return -state.board.distance(shopper.position, "home")

    def praise(self, player: str) -> Line:
        shopper = self.state.shoppers[player]
        if not shopper.has_bought:
            return super().praise(player)
        events = [event for step in self.history.steps for event in step.events]
        return shopkeepers.praise(player, events, self.state)

    def changes(self, old: Market, new: Market, by_hand: bool) -> Lines:
        lines: list[Line] = []
        first = next((step.index for step in reversed(self.history.steps) if step.before is old), None)
        events = (
            [] if first is None else [event for step in self.history.steps[first:] for event in step.events]
        )
        for player, now in new.shoppers.items():
            who, then = animal(player), old.shoppers.get(player, now)
            own = [event for event in events if event.player == player]
            paid = sum(
                event.price for event in own if isinstance(event, did.Bought)
            )  # the purchase has told it
            walks = [one for one in own if isinstance(one, did.Walked) and by_hand]
            if self.is_felt or not new.board.place_at(now.position):  # else the arrival has told it
                lines += (Line("market-move", who=who, steps=w.steps, place=place(w.towards)) for w in walks)
            rode = any(isinstance(one, did.RodeBus) for one in own) and not new.board.place_at(now.position)
            if now.position != then.position and (rode or not walks):
                message, words = ("market-put", know.destination) if by_hand else ("market-stands", know.spot)
                lines.append(Line(message, who=who, spot=words(new.board, now.position)))
            if returned := [wanted for wanted in now.needs if then.goods and wanted not in then.needs]:
                lines.append(Line("market-needs-again", who=who, goods=goods(returned)))
            if by_hand and (more := now.coins + paid - then.coins):
                lines.append(
                    Line("market-give-coins" if more > 0 else "market-take-coins", who=who, count=abs(more))
                )
            elif not by_hand and now.coins != then.coins:
                lines.append(Line("market-coins", who=who, coins=now.coins))
        return lines

    def put_back(self, old: Market, new: Market, by_hand: bool) -> Lines:
        gap = new.gap() if new.phase is Phase.CARD else None
        misnamed = gap[0] if gap else None  # its cards lie as they should: only their names were wrong
        changed = [
            name for name in STANDS if new.real_cards and old.stands[name].display != new.stands[name].display
        ]
        return [
            *self.changes(old, new, by_hand),
            *(line for name in changed if name != misnamed for line in self._stock(name, "")),
        ]

    def snapshot(self) -> dict[str, Any]:
        state = self.state
        return {
            "coins": {player: shopper.coins for player, shopper in state.shoppers.items()},
            "needs": {player: list(shopper.needs) for player, shopper in state.shoppers.items()},
            "positions": {player: shopper.position for player, shopper in state.shoppers.items()},
            "stands": {name: list(stand.display) for name, stand in state.stands.items()},
            "box": state.box,
        }

    def queries(self) -> Queries:
        wares = cast(Market, self.history.first).board.goods
        return {
            Request("coins"): self._coins,
            Request("list_cost"): self._list_cost,
            Request("prices"): self._prices,
            **{about("coins_of", animal=p): partial(self._coins_of, p) for p in self.history.setup.players},
            **{about("price", good=g): partial(self._price, g) for g in wares},
            **{about("where", good=g): partial(self._price, g) for g in wares},
            **{about("stock", place=stand): partial(self._stock, stand) for stand in STANDS},
            **{about("distance", place=to): partial(self._distance, to) for to in PLACES},
        }

    def _list_cost(self, player: str) -> Lines:
        if not self.state.shoppers[player].needs:
            return self.needs(player)
        least, most = know.list_cost(self.state, player)
        cost = Line(
            "market-list-cost", who=animal(player), least=least, price=most, sure=know.yes_no(least == most)
        )
        return [cost, *self._coins(player)]

    def _coins(self, player: str) -> Lines:
        return [Line("market-coins", who=animal(player), coins=self.state.shoppers[player].coins)]

    def _coins_of(self, player: str, _asker: str) -> Lines:
        return self._coins(player)

    def _price(self, wanted: str, asker: str) -> Lines:
        state = self.state
        offers = sorted((state.price(stand, wanted) or 0, stand) for stand in know.showing(state, wanted))
        if offers:
            return [
                Line("market-price-at", good=good(wanted), price=p, place=place(at)) for p, at in offers[:2]
            ]
        if stand := know.source(state, asker, wanted):
            return [Line("market-hidden-at", good=good(wanted), place=place(stand))]
        return [Line("market-sold-out", good=good(wanted))]

    def _prices(self, asker: str) -> Lines:
        state = self.state
        here = state.board.place_at(state.shoppers[asker].position)
        if here in STANDS:
            return self._stock(here, asker)
        needed = state.shoppers[asker].needs
        return [self._price(wanted, asker)[0] for wanted in needed] or self.needs(asker)

    def _stock(self, stand: str, _asker: str) -> Lines:
        state = self.state
        cards = zip(state.stands[stand].display, state.board.stands[stand].prices, strict=True)
        priced = [Line("market-card-price", good=good(card), price=price) for card, price in cards if card]
        return [Line("market-stock", place=place(stand), count=len(priced)), *priced]

    def _distance(self, to: str, asker: str) -> Lines:
        steps = self.state.board.distance(self.state.shoppers[asker].position, to)
        return [Line("market-distance", who=animal(asker), place=place(to), steps=steps)]


def _counted_out(event: Event) -> int:
    match event:
        case (
            did.Walked(steps=count)
            | did.RodeBus(steps=count)
            | did.Bought(price=count)
            | did.TookCoins(count=count)
        ):
            return count
    return 0
