"""The question after a roll: where to."""

from dataclasses import replace

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import Move
from rules.market.board import PLACES, STANDS
from rules.market.computer import target
from rules.market.state import DIRECTIONS, Market
from voice.games.market import knowledge as know
from voice.games.market.knowledge import place
from voice.games.question import Option, Question, short_cut

MONEY = Request("fetch_money")


def ask_way(state: Market) -> Question:
    board, position = state.board, state.shopper.position
    useful = useful_places(state)
    futile = ("home",) if state.bank_serves(state.turn) else ("home", "bank")
    rest = sorted(PLACES, key=lambda to: (to in futile, board.distance(position, to)))
    order = [to for to in dict.fromkeys([*useful, *rest]) if to != state.place]
    purchases = _walk_and_buy(state, order)
    options = [_way_option(state, to, {option.request for option in purchases}) for to in order]
    if len(useful) == 1:
        there = Line("market-offer-there", prospect=know.prospect(state, useful[0], priced=False))
        options[0] = replace(options[0], offer=there)
    question = Question(
        (*options, *purchases, *_ways_round(state, order)),
        other=Line("market-option-elsewhere"),
        suggestion=about("go", place=target(state, state.turn, avoid=state.place)),
    )
    if len(useful) < 2:
        return question
    first, second = (state.affordable(to, state.turn) if to in STANDS else () for to in useful[:2])
    facts = [know.prospect(state, to, priced=not set(first).isdisjoint(second)) for to in useful[:2]]
    return replace(question, ask=Line("market-ask-way"), short=Line("market-ask-options"), context=facts)


def wishes_for(state: Market, to: str, rolled: bool) -> list[Request]:
    """The requests that lead to this place without naming it."""
    player, here = state.turn, state.place
    if to not in STANDS:
        return [MONEY] if to == "bank" and (rolled or state.bank_serves(player)) else []
    wanted = [g for g in state.shopper.needs if know.source(state, player, g, here if rolled else None) == to]
    return [about(intent, good=g) for g in wanted for intent in ("good", "buy")]


def useful_places(state: Market) -> list[str]:
    """The places worth going to, the best first. The bank is among them when money runs short."""
    here, player = state.place, state.turn
    stands = [stand for stand in STANDS if stand != here and know.worth_a_visit(state, stand)]
    stands.sort(
        key=lambda stand: (state.board.distance(state.shopper.position, stand), state.board.spaces[stand])
    )
    purse = "home" if state.gets_money_at_home(player) else "bank"
    serves = state.bank_serves(player) or (purse == "home" and not stands)
    if purse != here and serves and (not stands or know.short_of_money(state)):
        stands.insert(target(state, player, avoid=here) != purse, purse)
    return stands


def _way_option(state: Market, to: str, taken: set[Request]) -> Option:
    label, offer = Line("market-option-way", place=place(to)), Line("market-offer-way", place=place(to))
    wishes = [wish for wish in wishes_for(state, to, rolled=True) if wish not in taken]
    prices = state.offers(to, state.turn).values() if to in STANDS else ()
    option = Option(about("go", place=to), (Move("go", to),), tuple(wishes), label, offer)
    return replace(option, price=min(prices, default=None))


def _walk_and_buy(state: Market, places: list[str]) -> list[Option]:
    """The options that walk and buy in one, for needed goods at the stands that this roll reaches."""
    reached = [
        to
        for to in places
        if to in STANDS and state.board.distance(state.shopper.position, to) <= state.rolled
    ]
    offers = sorted(
        (state.price(to, wanted) or 0, wanted, to)
        for to in reached
        for wanted in state.affordable(to, state.turn)
    )
    cheapest = {wanted: to for _, wanted, to in reversed(offers)}
    return [
        short_cut(about("buy", good=wanted), Move("go", to), Move("buy", wanted), costly=True)
        for wanted, to in cheapest.items()
    ]


def _ways_round(state: Market, places: list[str]) -> list[Option]:
    """The options that name a direction round the ring."""
    options = []
    for direction in DIRECTIONS:
        for to in places:
            options.append(
                short_cut(about("go_round", place=to, direction=direction), Move("go", to, direction))
            )
        first = min((state.board.way(state.shopper.position, to, direction)[0], to) for to in places)[1]
        options.append(short_cut(about("direction", direction=direction), Move("go", first, direction)))
    return options
