"""The question at a stand."""

from dataclasses import replace

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import Move
from rules.market.board import PLACES
from rules.market.state import DONE, EXCHANGE, Market
from voice.games.market.knowledge import good, goods
from voice.games.market.shopkeepers import says
from voice.games.question import NO, Option, Question, Told, short_cut

WALK, SWAP = Request("walk"), Request("exchange")
_DONE = Request("done")


def ask_purchase(state: Market) -> Question:
    done = Option(_DONE, (DONE,), (WALK,), Line("market-option-nothing"), Line("market-offer-nothing"))
    if EXCHANGE in state.choices():
        return Question(
            (swap(state), replace(done, offer=Line("market-offer-no-exchange")), *next_stops(state)),
            context=[hidden_goods(state)],
            suggestion=SWAP if state.sensible() == EXCHANGE else _DONE,
        )
    stand, wares = str(state.place), purchases(state)
    wanted = state.affordable(stand, state.turn)
    facts: list[Told] = [
        says(stand, "market-costs", good=good(g), price=state.price(stand, g) or 0)
        for g in (wanted if len(wanted) > 1 else ())
    ]
    must_choose = len(wares) == len(wanted) > 1
    if state.bought_now or must_choose:
        facts.append(Line("market-you-have", coins=state.shopper.coins))
    if not must_choose:  # a no to "both" leads on to each good
        return Question((*wares, done, *next_stops(state)), context=facts, other=None)
    options = (*wares, replace(done, also=(*done.also, NO)), *next_stops(state))
    return Question(options, Line("market-ask-which"), Line("market-ask-buy"), facts)


def purchases(state: Market, *first: Move) -> list[Option]:
    """The options to buy: all at once if the money lasts, then each good. `first` is played before them."""
    stand = str(state.place)
    prices = {wanted: state.price(stand, wanted) or 0 for wanted in state.affordable(stand, state.turn)}
    options = []
    for wanted, price in prices.items():
        it = (Request("buy_it"), Request("buy_all")) if len(prices) == 1 else ()
        options.append(
            Option(
                about("good", good=wanted),
                (*first, Move("buy", wanted)),
                (about("buy", good=wanted), *it),
                Line("market-option-buy", good=good(wanted)),
                Line("market-offer-buy", good=good(wanted), price=price),
                costly=True,
                price=price,
            )
        )
    total = sum(prices.values())
    if len(prices) < 2 or total > state.shopper.coins:
        return options
    everything = Option(
        Request("buy_all"),
        (*first, *(Move("buy", wanted) for wanted in prices)),
        (Request("buy_it"),),
        Line("market-option-all", count=len(prices)),
        Line("market-offer-all", count=len(prices), price=total),
        costly=True,
    )
    return [everything, *options]


def swap(state: Market, *first: Move) -> Option:
    """The option to exchange the stand's display. `first` is played before it."""
    named = tuple(about(intent, good=wanted) for wanted in _hidden(state) for intent in ("good", "buy"))
    return Option(SWAP, (*first, EXCHANGE), named, offer=Line("market-offer-exchange"))


def hidden_goods(state: Market) -> Line:
    return says(str(state.place), "market-hidden", goods=goods(_hidden(state)[:2]))


def next_stops(state: Market) -> list[Option]:
    """The options that name the next stop, at a stand or the bank. After a purchase they end the visit."""
    options = []
    for to in (to for to in PLACES if to != state.place):
        head = Move("head", to)
        option = short_cut(about("go", place=to), head, *([DONE] if state.bought_now else []))
        options.append(replace(option, early=(head,)))
    return options


def _hidden(state: Market) -> list[str]:
    return [wanted for wanted in state.shopper.needs if wanted in state.stands[str(state.place)].stack]
