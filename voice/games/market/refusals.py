"""The reasons why a likely request cannot be granted now. A request that is an answer never uses its own."""

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.market.board import PLACES, STANDS
from rules.market.state import Market, Phase
from voice.games.market import knowledge as know
from voice.games.market.knowledge import good, goods, place
from voice.games.question import Lines


def refusals(state: Market) -> dict[Request, Lines]:
    reasons = {about("go", place=to): _why_not_go(state, to) for to in PLACES}
    for wanted in state.board.goods:
        reasons[about("good", good=wanted)] = reasons[about("buy", good=wanted)] = _why_not_buy(state, wanted)
    buyable = state.affordable(str(state.place), state.turn) if state.phase is Phase.VISIT else []
    reasons |= {
        Request("stay"): _why_not_stay(state),
        Request("exchange"): _why_not_exchange(state),
        Request("buy_it"): Line("market-name-it"),
        Request("buy_all"): Line("market-not-for-all" if buyable else "market-name-it"),
        Request("fetch_money"): _why_no_money(state),
        Request("take_coin"): _why_no_money(state),
        Request("bus"): Line("market-bus-later" if state.expert else "market-no-bus"),
    }
    if state.phase is Phase.GO:
        reasons[Request("back")] = Line("market-back-unclear")
    if state.phase is Phase.BUS:
        too_far = Line("market-bus-at-most", steps=state.longest_ride())
        reasons |= {about("bus_for", number=steps): too_far for steps in range(1, 9)}
    return {request: [reason] for request, reason in reasons.items()}


def _why_not_go(state: Market, to: str) -> Line:
    if not state.shopper.needs:
        return Line("market-homeward")
    return (
        Line("market-already-there", place=place(to)) if to == state.place else Line("market-walked-already")
    )


def _why_not_buy(state: Market, wanted: str) -> Line:
    shopper, here = state.shopper, state.place
    if wanted not in shopper.needs:
        return Line(
            "market-bought-already" if wanted in shopper.goods else "market-not-on-list", good=good(wanted)
        )
    price = state.price(here, wanted) if here in STANDS else None
    if price and price > shopper.coins:
        return Line("market-too-dear", good=good(wanted), price=price, coins=shopper.coins)
    if price and state.phase is Phase.GO:
        return Line("market-should-have-stayed", good=good(wanted))
    to = place(know.source(state, state.turn, wanted) or "supermarket")
    return Line(
        "market-sold-at" if know.showing(state, wanted) else "market-hidden-at", good=good(wanted), place=to
    )


def _why_not_stay(state: Market) -> Line:
    if not state.shopper.needs:
        return Line("market-homeward")
    if state.phase is not Phase.TURN:
        return Line("market-rolled-already" if state.phase is Phase.GO else "market-stay-later")
    return _why_no_money(state) if state.place == "bank" else Line("market-stay-at-stands")


def _why_not_exchange(state: Market) -> Line:
    shown = [wanted for wanted in state.shopper.needs if know.showing(state, wanted)]
    if state.phase is Phase.VISIT and state.bought_now:
        return Line("market-exchange-after-buying")
    return (
        Line("market-exchange-shown", goods=goods(shown[:1])) if shown else Line("market-exchange-elsewhere")
    )


def _why_no_money(state: Market) -> Line:
    if not state.shopper.needs:
        return Line("market-homeward")
    if state.gets_money_at_home(state.turn):
        return Line("market-lesson-bank-later")
    return Line("market-money-is-at-bank" if state.bank_serves(state.turn) else "market-purse-full")
