"""The guide to shopping on a bought board. It keeps the lists and purses, and tells what is reported."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from grammars.lexicon import Lexicon
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import Event, Move, Rolled, Value, correction
from rules.market import events as did
from rules.market.board import PLACES, STANDS
from rules.market.box import ON_THE_WAY, Arrived, BoxMarket, Stage, is_a_stand
from rules.market.state import HOUSEHOLD_FACES, PURSE, STARTING_COINS
from voice.games.guide import Claim, Corrector, Guide, Queries, face
from voice.games.history import Step
from voice.games.market import box_questions, good_names
from voice.games.market.knowledge import good, goods, place, yes_no
from voice.games.market.shopkeepers import says
from voice.games.question import (
    RESUME,
    YES,
    Cue,
    Flourish,
    Lesson,
    Lines,
    Option,
    Question,
    Remark,
    Told,
    animal,
)
from voice.messages.reply import Earcon


class BoxMarketGuide(Guide[BoxMarket]):
    @property
    def faces(self) -> tuple[Value, ...]:
        return () if self.state.stage is Stage.LIST else HOUSEHOLD_FACES  # a list may have rolls

    @property
    def lexicon(self) -> Lexicon:
        return good_names.box_lexicon(self.state)

    def opening(self) -> tuple[Line, ...]:
        coins = STARTING_COINS[self.state.variant]
        return Line("market-goal"), Line("market-purses", coins=coins) if coins else Line(
            "market-rule-saving"
        )

    def setting_up(self) -> tuple[Line, ...]:
        coins = STARTING_COINS[self.state.variant]
        steps = ("board", "stands", "cards", "display", "lists", "figures")
        return tuple(Line(f"market-set-up-{step}", coins=coins) for step in steps)

    def rules(self) -> tuple[Line, ...]:
        rules = [
            "box-rule-turn",
            "box-lesson-stay",
            "box-lesson-restock",
            "box-lesson-exchange",
            "lesson-bank",
        ]
        if self.state.expert:
            rules += ["rule-saving", "lesson-bank-later", "box-lesson-bus"]
        return tuple(Line(f"market-{rule}") for rule in rules)

    def question(self) -> Question:
        turn = self.state.turn
        return box_questions.ask(
            self.state, self.history.setup.real_dice, self.eyes_for(turn), turn in self.blind()
        )

    def counts(self) -> tuple[int, ...]:
        coins = (
            one.price if isinstance(one, did.Bought) else getattr(one, "count", 0)
            for one in self._latest_events()
        )
        return tuple(filter(None, coins))

    def tell(self, step: Step[BoxMarket]) -> Lines:
        lines = [line for event in step.events for line in self._told(event, step)]
        before, after = step.before, step.after
        has_sold = before.bought_now or any(isinstance(event, did.Bought) for event in step.events)
        if has_sold and after.stage is Stage.TURN:
            lines.append(Lesson("market-box-lesson-restock"))
        elif step.move.kind == "bus":
            lines += [
                Cue(Earcon.COIN, before.turn),
                Line("market-box-bus", who=animal(before.turn), count=step.move.values[0]),
            ]
        elif (
            after.stage is Stage.TURN
            and after.turn != before.turn
            and is_a_stand(after.bag.spot)
            and after.bag.needs
        ):
            lines.append(Lesson("market-box-lesson-stay"))
        return lines

    def encore(self) -> Option | None:
        if len(self.state.finished) == len(self.state.players):
            return None
        return Option(YES, (Move("play_on"),), (RESUME,), offer=Line("market-offer-play-on"))

    def where(self, player: str) -> Lines:
        return [last_seen(self.state, player), *self._coins(player)]

    def has(self, player: str) -> Lines:
        bought = goods(self.state.bags[player].bought)
        return [Line("market-has-bought", who=animal(player), goods=bought), *self._coins(player)]

    def needs(self, player: str) -> Lines:
        bag = self.state.bags[player]
        if not bag.listed:
            return [Line("market-list-unknown", who=animal(player))]
        return [Line("market-needs", who=animal(player), goods=goods(bag.needs))]

    def ahead(self, player: str) -> Lines:
        return self.unseen(player, "market-box-eyes-ahead")

    def welcome(self, player: str) -> Lines:
        if self.state.bags[player].goods:  # they were here before
            return self.where(player)
        return [Line("market-box-welcome", who=animal(player), coins=self.state.bags[player].coins)]

    def hope(self, player: str) -> Line:
        return Line("market-hope")

    def tip(self) -> Lines:
        bag = self.state.bag
        if bag.is_full:
            return [Line("market-homeward")]
        if not bag.coins and self.state.bank_serves:
            return [Line("market-tip-go", place=place("bank"))]
        stand = next(filter(None, map(good_names.stand_of, bag.needs)), None)
        return [*self.needs(self.state.turn), *([Line("market-tip-go", place=place(stand))] if stand else ())]

    def progress(self, state: BoxMarket, player: str) -> int:
        return len(state.bags[player].bought)

    def praise(self, player: str) -> Line:
        count = len(self.state.bags[player].bought)
        return Line("market-praise", who=animal(player), count=count) if count else super().praise(player)

    def put_back(self, old: BoxMarket, new: BoxMarket, by_hand: bool) -> Lines:
        lines = []
        for player in (one for one in new.players if one in old.bags):
            who, then, now = animal(player), old.bags[player], new.bags[player]
            if returned := [ware for ware in then.bought if ware not in now.bought]:
                lines.append(Line("market-needs-again", who=who, goods=goods(returned)))
            if more := now.coins - then.coins:
                lines.append(
                    Line("market-give-coins" if more > 0 else "market-take-coins", who=who, count=abs(more))
                )
        return lines

    def snapshot(self) -> dict[str, Any]:
        bags = {player: self.state.bags[player] for player in self.state.players}
        return {
            "coins": {player: bag.coins for player, bag in bags.items()},
            "needs": {player: list(bag.needs) for player, bag in bags.items()},
        }

    def queries(self) -> Queries:
        return {
            Request("coins"): self._coins,
            Request("prices"): lambda player: [*self.unseen(player), Line("market-box-hint-price")],
            **{about("coins_of", animal=one): partial(self._coins, whose=one) for one in self.state.players},
        }

    def _coins(self, player: str, whose: str = "") -> Lines:
        return [
            Line("market-coins", who=animal(whose or player), coins=self.state.bags[whose or player].coins)
        ]

    def _told(self, event: Event, step: Step[BoxMarket]) -> Iterator[Told]:
        who, before = animal(event.player), step.before
        match event:
            case Rolled():
                yield Cue(Earcon.DIE, event.player)
                yield Line(
                    "market-rolled-coins" if before.stage is Stage.BANK else "rolled",
                    who=who,
                    face=face(event.face),
                )
                yield from () if before.stage is Stage.BANK else [Lesson("market-box-lesson-walk")]
            case Arrived():
                yield from self._arrival(event, step)
            case did.GotList() if event.player not in self.blind():  # else the next question tells it
                yield Line("market-got-list", who=who, goods=goods(event.goods))
            case did.Bought():
                yield from (
                    Line("market-box-pay", who=who, good=good(event.good), price=event.price),
                    Cue(Earcon.COIN, event.player),
                )
                yield Line(
                    "market-complete" if event.complete else "market-change", who=who, coins=event.coins_left
                )
                if event.complete and before.expert and event.coins_left:
                    yield Lesson("market-box-lesson-bus")
                elif not event.complete and not event.coins_left:
                    yield Line("market-box-to-the-bank")
            case did.Left():
                yield Line("market-box-left", who=who)
                yield Lesson("market-box-lesson-exchange")
            case did.TookCoins():
                yield Cue(Earcon.COIN, event.player)
                message, first = (
                    "market-took-coins" if event.at_bank else "market-took-coin",
                    event.count == event.coins,
                )
                yield Line(message, who=who, count=event.count, coins=event.coins, first=yes_no(first))
            case did.CameHome():
                yield from (Cue(Earcon.FINISH, event.player), Line("market-came-home", who=who))
        if step.after.stage is Stage.BANK and event is step.events[-1]:
            yield Lesson("market-lesson-bank")

    def _arrival(self, arrival: Arrived, step: Step[BoxMarket]) -> Iterator[Told]:
        who, spot, bag = animal(arrival.player), arrival.spot, step.before.bag
        stays = spot == bag.spot != "home"
        yield Cue(Earcon.STEP, arrival.player)
        if spot == ON_THE_WAY:
            yield from (Line("market-box-on-the-way", who=who), Lesson("market-box-lesson-walk"))
        elif spot in PLACES:
            yield Line("market-box-stays" if stays else "market-arrives", who=who, place=place(spot))
        if spot in STANDS and not stays and step.after.stage is Stage.VISIT:
            events = (event for earlier in self.history.steps[: step.index] for event in earlier.events)
            is_new = not any(isinstance(event, Arrived) and event.spot == spot for event in events)
            yield says(
                spot, f"market-welcome-{spot.replace('_', '-')}" if is_new else "market-welcome", Remark
            )
        elif spot == "home" and bag.needs:
            yield Line("market-needs", who=who, goods=goods(bag.needs))
        elif spot == "bank" and bag.needs and not step.before.bank_serves:
            yield Line("market-box-purse-full" if bag.coins == PURSE else "market-lesson-bank-later")
        elif spot == ON_THE_WAY:
            yield Flourish("market-box-story")
        if step.after.stage is Stage.VISIT and (eyes := self.eyes_for(arrival.player)):
            yield Line("market-box-eyes-stand", eyes=animal(eyes))


def last_seen(state: BoxMarket, player: str) -> Line:
    spot = state.bags[player].spot
    if spot not in PLACES:
        return Line(f"market-box-last-{spot}", who=animal(player))
    return Line("market-box-last-place", who=animal(player), place=place(spot))


class BoxMarketCorrector(Corrector):
    def claims(self, state: BoxMarket, speaker: str) -> Iterator[Claim]:
        for player in state.players:
            for coins in range(PURSE + 2):
                move = correction(player, "coins", coins)
                yield Claim(about("has_coins", animal=player, number=coins), move)
                if player == speaker:
                    yield Claim(about("i_have_coins", number=coins), move)

    def statement(self, state: BoxMarket, move: Move) -> Line:
        player = str(move.values[0])
        return Line("market-coins", who=animal(player), coins=state.bags[player].coins)

    def example(self, state: BoxMarket, speaker: str) -> Request:
        return about("has_coins", animal=speaker, number=3)

    def layout(self, state: BoxMarket) -> Sequence[Lines]:
        return [
            [
                last_seen(state, player),
                Line("market-coins", who=animal(player), coins=state.bags[player].coins),
                Line("market-has-bought", who=animal(player), goods=goods(state.bags[player].bought)),
            ]
            for player in state.players
        ]

    def piece(self, state: BoxMarket, player: str) -> Lines:
        return [last_seen(state, player)]
