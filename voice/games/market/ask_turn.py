"""The question that opens a turn: to roll, or to make use of the place where the player stands."""

from dataclasses import replace

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import ROLL, Move
from rules.market.board import PLACES, STANDS
from rules.market.state import STAY, TAKE_COIN, Market, Phase
from voice.games.guide import ROLL_FOR_ME, ROLL_REQUEST, only_roll
from voice.games.market import knowledge as know
from voice.games.market.ask_purchase import SWAP, WALK, next_stops, purchases, swap
from voice.games.market.ask_way import MONEY, ask_way, useful_places, wishes_for
from voice.games.market.heading import Heading
from voice.games.market.knowledge import goods, place
from voice.games.question import (
    OTHER,
    RESUME,
    Lines,
    Option,
    Passing,
    Question,
    Spare,
    not_offered,
    short_cut,
)
from voice.games.setup import Setup

_STAY = Request("stay")
_ELSEWHERE = Option(OTHER, (Move("head"),), offer=Line("market-offer-elsewhere"))


def ask_turn(state: Market, heading: Heading, setup: Setup) -> Question:
    real_dice = setup.real_dice
    walk = (heading.walk,) if heading.walk and state.phase is Phase.TURN else ()
    roll = Option(ROLL_REQUEST, (ROLL, *walk), (ROLL_FOR_ME, WALK), offer=Line("ask-roll"))
    if state.phase is Phase.BANK:
        roll = replace(roll, also=(ROLL_FOR_ME, MONEY), offer=Line("market-ask-bank-roll"))
        return only_roll(roll, *next_stops(state))
    if not state.shopper.needs:
        home = about("go", place="home")
        return only_roll(replace(roll, also=(*roll.also, home), offer=Line("market-ask-home")))
    on_the_spot, facts = _on_the_spot(state, real_dice)
    taken = {request for option in on_the_spot for request in (option.request, *option.also)}
    others = [*on_the_spot, *_ways(state, real_dice, taken)]
    if (facts or TAKE_COIN in state.choices()) and not heading.just_named:
        best, rest = others[0], not_offered(others[1:])
        roll = replace(roll, label=Line("market-option-walk"), offer=Line("market-offer-walk"))
        if heading.place:
            facts = [*facts, Spare("market-walking-on", place=place(heading.place))]
        if best.request == SWAP:  # the bare word would sound as if the child had to give something
            return Question((best, roll, *rest), context=facts)
        # A costly option never comes last.
        pair = (roll, best) if state.sensible() == ROLL and not best.costly else (best, roll)
        return Question((*pair, *rest), Line("market-ask-turn"), Line("market-ask-options"), facts)
    unspoken = not_offered(others)
    if heading.place and real_dice:
        context = [] if heading.just_named else [Line("market-walking-on", place=place(heading.place))]
        return only_roll(roll, replace(_ELSEWHERE, offered=False, listed=False), *unspoken, context=context)
    if heading.place:
        return _walk_on(roll, Line("market-ask-walk-on", place=place(heading.place)), unspoken)
    return _set_off(state, heading, roll, unspoken, setup)


def _set_off(state: Market, heading: Heading, roll: Option, unspoken: list[Option], setup: Setup) -> Question:
    """The question for a player with no destination. If the host rolls, one answer both chooses and rolls."""
    context = []
    if heading.lost:
        context = [Line("market-lost", place=place(heading.lost), stand=know.yes_no(heading.lost in STANDS))]
    under_way = (state.shopper.has_bought or state.place != "home") and not heading.refused
    useful = useful_places(state) if under_way and not setup.real_dice else []
    if len(useful) == 1:
        there = Line("market-offer-there", prospect=know.prospect(state, useful[0], priced=False))
        question = _walk_on(replace(roll, moves=(ROLL, Move("go", useful[0]))), there, unspoken)
        return replace(question, context=context)
    if useful and not setup.computers and not context:  # after a computer's turn, that is too much to hear
        return _where_to(state, roll, unspoken)
    if under_way and not context:
        context = [Passing("market-you-need", goods=goods(state.shopper.needs))]
    roll = replace(roll, offer=Line("market-ask-roll")) if context else roll
    return only_roll(roll, *unspoken, context=context)


def _where_to(state: Market, roll: Option, unspoken: list[Option]) -> Question:
    question, others = ask_way(state), {option.request: option for option in unspoken}
    ways = [
        replace(
            others.pop(way.request),
            label=way.label,
            offer=way.offer,
            price=way.price,
            offered=True,
            listed=True,
        )
        for way in question.offered
    ]
    return replace(question, options=(*ways, replace(roll, offered=False), *others.values()))


def _walk_on(roll: Option, offer: Line, unspoken: list[Option]) -> Question:
    """Offers to roll and walk on. The offer names the place, so that the child can object."""
    return Question((replace(roll, also=(*roll.also, RESUME), offer=offer), _ELSEWHERE, *unspoken))


def _on_the_spot(state: Market, real_dice: bool) -> tuple[list[Option], Lines]:
    """What can be done without walking, the best first, and the facts that speak for it if any do."""
    here, choices = str(state.place), state.choices()
    if TAKE_COIN in choices:
        label, offer = Line("market-option-coin"), Line("market-offer-coin")
        return [Option(Request("take_coin"), (TAKE_COIN,), (MONEY,), label, offer)], ()
    if STAY not in choices:
        return [], ()
    stay = Option(_STAY, (STAY,), (about("go", place=here),))
    if here == "bank":
        label, offer = Line("market-option-money"), Line("market-offer-money")
        may_lack = state.shopper.coins < know.list_cost(state, state.turn)[1]
        purse = [Line("market-you-have", coins=state.shopper.coins)] if may_lack else []
        moves = (STAY,) if real_dice else (STAY, ROLL)
        return [replace(stay, moves=moves, also=(*stay.also, MONEY), label=label, offer=offer)], purse
    if wares := purchases(state, STAY):
        if len(wares) == len(state.affordable(here, state.turn)) > 1:  # the money forces a choice
            return [replace(stay, offer=Line("market-offer-stay")), *wares], [know.prospect(state, here)]
        best = replace(wares[0], label=Line("market-option-buy-it", count=len(wares[0].moves) - 1))
        return [best, *wares[1:], stay], [know.prospect(state, here)]
    if state.may_exchange(here, state.turn):
        facts = [know.prospect(state, here)] if know.worth_a_visit(state, here) else []
        return [swap(state, STAY), stay], facts
    return [stay], ()


def _ways(state: Market, real_dice: bool, taken: set[Request]) -> list[Option]:
    """The options that name a place, or a good that it has, even before the roll."""
    options = []
    for to in (to for to in PLACES if to != state.place):
        head = Move("head", to)
        also = tuple(wish for wish in wishes_for(state, to, rolled=False) if wish not in taken)
        moves = (head,) if real_dice else (ROLL, Move("go", to))
        options.append(replace(short_cut(about("go", place=to), *moves, also=also), early=(head,)))
    return options
