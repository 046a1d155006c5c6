"""Tells what a move at the market did."""

from collections.abc import Iterator, Sequence
from typing import cast

from grammars.narration import Line
from rules.core import Event, Rolled
from rules.market import events as did
from rules.market.board import STANDS
from rules.market.state import EXCHANGE, Market, Phase
from voice.games.guide import face
from voice.games.history import History, Step
from voice.games.market import computer_turn, shopkeepers
from voice.games.market.knowledge import good, goods, place, steps_left, yes_no
from voice.games.market.shopkeepers import says
from voice.games.question import Cue, Lesson, Spare, SpareWord, Told, animal
from voice.messages.reply import Earcon


class Restock(Line):
    """A line about a change on a display. It follows the report of the purchase."""


def tell(history: History, step: Step[Market]) -> Iterator[Told]:
    steps, people = cast(list[Step[Market]], history.steps), history.setup.people
    state = step.after
    if step.before.turn in people or step.before.asks_table or step.before.phase is Phase.DEAL:
        for event in step.events:
            yield from _report(event, step, history)
        yield from _restocking([step], people)
    elif set(people) <= set(step.before.finished) and not state.real_cards:
        yield from _late_mates(step)
    elif state.phase not in computer_turn.MID_TURN:
        turn = computer_turn.steps_of_turn(steps, step.index)
        yield from computer_turn.summary(turn, steps[: turn[0].index])
        yield from (line for told in turn for event in told.events for line in _on_the_table(event, told))
        yield from _restocking(turn, people)
    if state.turn in people:
        yield from _lessons(step)


def _report(event: Event, step: Step[Market], history: History) -> Iterator[Told]:
    state, who, setup = step.after, animal(event.player), history.setup
    match event:
        case Rolled() if step.before.phase is Phase.BANK:
            yield Cue(Earcon.DIE, event.player)
            yield Line("market-rolled-coins", face=face(event.face))
        case Rolled():
            yield Cue(Earcon.DIE, event.player)
            yield Line("rolled", who=who, face=face(event.face))
        case did.GotList() if event.player in setup.people or len(setup.people) > 1 or state.real_cards:
            yield Line("market-got-list", who=who, goods=goods(event.goods))
        case did.Opened() if len(setup.people) == 1 and not setup.real_pieces:
            yield Spare("market-purses", coins=state.shopper.coins)
        case did.Opened():
            yield Line("market-empty-purses" if state.expert else "market-purses", coins=state.shopper.coins)
        case did.Headed():
            later = yes_no(step.before.phase is not Phase.TURN)
            to = event.towards
            yield Line("market-headed", place=place(to), later=later) if to else Line("market-unheaded")
        case did.Walked():
            earlier = [told for before in history.steps[: step.index] for told in before.events]
            yield from _walk(event, earlier, state)
            if state.phase is Phase.VISIT or state.board.place_at(event.end) not in STANDS:
                yield from shopkeepers.greeting(event, earlier, state, setup.people)
        case did.Stayed():
            yield Line("market-stays", who=who, place=place(event.place))
        case did.Bought():
            yield Cue(Earcon.COIN, event.player)
            yield says(event.stand, "market-sold", who=who, good=good(event.good), price=event.price)
            yield from _paying(event, step)
            if event.complete or state.phase is not Phase.VISIT:  # else the next question tells the purse
                message = "market-complete" if event.complete else "market-change"
                yield Line(message, who=who, coins=event.coins_left)
                yield from shopkeepers.after_purchase(event, state, setup.computers)
        case did.Exchanged() if not state.real_cards:
            shown = [card.good for card in step.events if isinstance(card, did.TurnedUp)][:3]
            yield says(event.stand, "market-exchanged", goods=goods(dict.fromkeys(shown)))
        case did.Left():
            yield _left(event, state)
        case did.TookCoins() if event.at_bank or event.coins > 1:  # the opening tells of the first
            yield Cue(Earcon.COIN, event.player)
            first = yes_no(event.count == event.coins)
            message = "market-took-coins" if event.at_bank else "market-took-coin"
            yield Line(message, who=who, count=event.count, coins=event.coins, first=first)
        case did.RodeBus():
            yield Cue(Earcon.COIN, event.player)
            left = state.board.distance(event.end, "home")
            yield Line("market-rode-bus", who=who, price=event.steps, left=left, coins=event.coins_left)
    yield from _on_the_table(event, step)


def _on_the_table(event: Event, step: Step[Market]) -> Iterator[Told]:
    """What is told alike of a person's turn and a computer's."""
    state = step.after
    if isinstance(event, did.Bought) and event.player in step.setup.computers:
        yield from _paying(event, step)
    match event:
        case did.Bought() if state.real_cards:
            yield Restock("market-take-card", good=good(event.good))
        case did.Shifted() if state.real_cards and event == next(
            e for e in step.events if type(e) is did.Shifted
        ):
            yield Restock("market-shift-cards")
        case did.Exchanged() if state.real_cards:
            yield Restock("market-exchanged-real")
        case did.TurnedUp() if state.real_cards:
            price = state.board.stands[event.stand].prices[event.slot]
            yield Restock("market-turned-up", good=good(event.good), price=price)
        case did.TillsEmptied():
            yield Restock("market-tills-emptied")
        case did.CameHome():
            yield Cue(Earcon.FINISH, event.player)
            yield Line("market-came-home", who=animal(event.player))


def _paying(sale: did.Bought, step: Step[Market]) -> Iterator[Told]:
    """Real coins change hands before the card does."""
    if step.setup.real_pieces:
        yield Restock("market-pay", who=animal(sale.player), price=sale.price)


def _late_mates(step: Step[Market]) -> Iterator[Told]:
    """Tells only that a computer came home. Once every person is home, nobody needs its way."""
    for event in step.events:
        if isinstance(event, did.CameHome):
            yield Line("market-mate-finishes", who=animal(event.player))
            yield from _on_the_table(event, step)


def _restocking(steps: Sequence[Step[Market]], people: Sequence[str]) -> Iterator[Told]:
    """Tells of changes on a display, as far as they change the price of something that a person needs."""
    after, events = steps[-1].after, [event for step in steps for event in step.events]
    needed = {wanted for person in people for wanted in after.shoppers[person].needs}
    stand = next((event.stand for event in events if isinstance(event, did.Shifted | did.TurnedUp)), None)
    if not stand or steps[0].before.phase is Phase.DEAL:
        return
    if after.phase is Phase.VISIT:  # the question that follows names the prices that matter to this player
        needed -= set(after.shopper.needs)
    elif len(people) == 1 and after.board.place_at(after.shoppers[people[0]].position) == stand:
        needed -= set(after.affordable(stand, people[0]))  # and so does a lone child's next one
    for card in (card for card in dict.fromkeys(after.stands[stand].display) if card in needed):
        old, new = steps[0].before.price(stand, card), after.price(stand, card) or 0
        if old and new < old:
            yield Restock("market-cheaper", good=good(card), price=new)
        elif new != old and (old or not after.real_cards):
            yield Restock("market-new-card", place=place(stand), good=good(card), price=new)


def _lessons(step: Step[Market]) -> Iterator[Lesson]:
    """Explains the rule behind the choice that comes next."""
    state = step.after
    if state.phase is Phase.GO:
        yield Lesson("market-lesson-way")
    elif state.phase is Phase.BANK:
        yield Lesson("market-lesson-bank")
    elif state.phase is Phase.BUS:
        yield Lesson("market-lesson-bus")
    elif state.phase is Phase.VISIT and EXCHANGE in state.choices():
        yield Lesson("market-lesson-exchange")
    elif state.phase is Phase.TURN and state.gets_money_at_home(state.turn):
        yield Lesson("market-lesson-set-off" if state.shopper.coins > 1 else "market-lesson-coins")


def _walk(event: did.Walked, earlier: Sequence[Event], state: Market) -> Iterator[Told]:
    who, at = animal(event.player), state.board.place_at(event.end)
    yield Cue(Earcon.STEP, event.player)
    if event.towards == "bank" and state.gets_money_at_home(event.player):
        yield Lesson("market-lesson-bank-later")
    left = steps_left(state.board, event, event.end)
    walks = [walk for walk in earlier if isinstance(walk, did.Walked) and walk.player == event.player]
    if at == event.towards:
        yield Line("market-arrives", who=who, place=place(at))
    elif at and at != "home" and state.shoppers[event.player].needs:
        yield Line("market-passes", who=who, at=place(at), left=left, place=place(event.towards))
    elif walks and walks[-1].towards == event.towards:
        yield Line("market-walks-on", who=who, left=left, steps=left)
    else:
        yield Line("market-walks", who=who, left=left, steps=left, place=place(event.towards))


def _left(event: did.Left, state: Market) -> Line:
    who = animal(event.player)
    if event.by_choice:
        return says(event.stand, "market-buys-nothing", who=who)
    for wanted, price in state.offers(event.stand, event.player).items():
        return Spare("market-cannot-pay", who=who, good=good(wanted), price=price)
    return says(event.stand, "market-nothing-there", SpareWord, who=who)
