"""What anyone at the table can know about the market, and the words for it."""

from collections.abc import Iterable
from dataclasses import replace

from grammars.lexicon import Noun
from grammars.narration import Line
from rules.market.board import DEAREST, STANDS, MarketBoard
from rules.market.computer import nearest
from rules.market.events import Walked
from rules.market.state import Market

_COMFORTABLE = 5  # with so many coins nobody is sent to the bank yet


def open_cards(state: Market) -> Market:
    """The state without the order of its stacks. Which cards they hold follows from the purchases."""
    if state.real_cards:
        return state
    hidden = {
        name: replace(stand, piles=(tuple(sorted(stand.stack)),) if stand.piles else ())
        for name, stand in state.stands.items()
    }
    return replace(state, stands=hidden)


def showing(state: Market, good: str) -> list[str]:
    """The stands that have the good on display."""
    return [stand for stand in STANDS if good in state.stands[stand].display]


def hiding(state: Market, good: str) -> list[str]:
    """The stands that have the good in their stack."""
    return [stand for stand in STANDS if good in state.stands[stand].stack]


def source(state: Market, player: str, good: str, avoid: str | None = None) -> str | None:
    """The nearest stand that shows the good, else the nearest where an exchange brings it out."""
    for stands in (showing(state, good), hiding(state, good)):
        if found := nearest(state, player, (stand for stand in stands if stand != avoid)):
            return found
    return None


def worth_a_visit(state: Market, stand: str | None) -> bool:
    if stand not in STANDS:
        return False
    can_pay = state.shopper.coins >= DEAREST  # whatever an exchange brings out
    return bool(state.affordable(stand, state.turn)) or (can_pay and state.may_exchange(stand, state.turn))


def of_use(state: Market, to: str) -> bool:
    """Whether the player who is up can buy, exchange or get money at this place."""
    if to == "home":
        return state.gets_money_at_home(state.turn)
    return state.bank_serves(state.turn) if to == "bank" else worth_a_visit(state, to)


def list_cost(state: Market, player: str) -> tuple[int, int]:
    """The least and the most that the needed goods may cost. One in sight counts at its best price."""
    least = most = 0
    for good in state.shoppers[player].needs:
        shown = sorted(state.price(stand, good) or 0 for stand in showing(state, good))[:1]
        prices = (
            shown or [p for stand in hiding(state, good) for p in state.board.stands[stand].prices] or [0]
        )
        least, most = least + min(prices), most + max(prices)
    return least, most


def short_of_money(state: Market) -> bool:
    """Whether the purse is low, and will not last for the list even at the best prices."""
    return state.shopper.coins < min(list_cost(state, state.turn)[0], _COMFORTABLE)


def steps_left(board: MarketBoard, walk: Walked, space: int) -> int:
    return board.way(space, walk.towards, walk.direction)[0]


def prospect(state: Market, to: str, priced: bool = True) -> Line:
    """A line that tells why a place is worth the way. A price matters only beside another."""
    if to not in STANDS:
        return Line(f"market-money-at-{to}", coins=state.shopper.coins)
    wanted = state.affordable(to, state.turn)
    if not wanted:
        hidden = next(g for g in state.shopper.needs if g in state.stands[to].stack)
        return Line("market-can-exchange", place=place(to), good=good(hidden))
    if len(wanted) > 1 or not priced:
        return Line("market-has-for-you", place=place(to), goods=goods(wanted[:2]))
    return Line(
        "market-has-yours", place=place(to), good=good(wanted[0]), price=state.price(to, wanted[0]) or 0
    )


def yes_no(true: bool) -> str:
    """A truth value as a message's selector needs it."""
    return "yes" if true else "no"


def good(good_id: str) -> Noun:
    return Noun("good", good_id)


def goods(ids: Iterable[str | None]) -> tuple[Noun, ...]:
    return tuple(good(good_id) for good_id in ids if good_id)


def place(place_id: str) -> Noun:
    return Noun("place", place_id)


def spot(board: MarketBoard, space: int) -> Line:
    """The words for a space of the ring: its place, or the two that it lies between."""
    if at := board.place_at(space):
        return Line("market-part-at", place=place(at))
    behind = min(board.spaces, key=lambda name: board.way(space, name, "backward")[0])
    ahead = min(board.spaces, key=lambda name: board.way(space, name, "forward")[0])
    steps, near, far = min(
        (board.way(space, behind, "backward")[0], behind, ahead),
        (board.way(space, ahead, "forward")[0], ahead, behind),
    )
    return Line("market-part-between", steps=steps, near=place(near), far=place(far))


def destination(board: MarketBoard, space: int) -> Line:
    """Like `spot`, for a sentence that says where to put a figure."""
    at = board.place_at(space)
    return Line("market-part-to", place=place(at)) if at else spot(board, space)
