"""How the computer shops. It looks at open cards only."""

from collections.abc import Iterable

from rules.core import ROLL, Move
from rules.market.board import DEAREST, PLACES, STANDS
from rules.market.state import DONE, EXCHANGE, NOTED, STAY, TAKE_COIN, Market, Phase

EXPERT_COINS = 4


def nearest(state: Market, player: str, places: Iterable[str]) -> str | None:
    board, position = state.board, state.shoppers[player].position
    return min(places, key=lambda place: (board.distance(position, place), board.spaces[place]), default=None)


def target(state: Market, player: str, avoid: str | None = None) -> str:
    """The place that a sensible player heads for: a purchase, else an exchange, else money."""
    shopper = state.shoppers[player]
    stands = [stand for stand in STANDS if stand != avoid]
    # With fewer coins an exchange may buy nothing, and two poor players could go on for ever.
    swaps = (stand for stand in stands if shopper.coins >= DEAREST and state.may_exchange(stand, player))
    money = "home" if state.gets_money_at_home(player) else "bank"
    return (
        nearest(state, player, (stand for stand in stands if state.affordable(stand, player)))
        or nearest(state, player, swaps)
        or (money if money != avoid else str(nearest(state, player, (p for p in PLACES if p != avoid))))
    )


def market_choice(state: Market) -> Move:
    """The move that the computer plays now."""
    choices, shopper = state.choices(), state.shopper
    match state.phase:
        case Phase.TURN if len(choices) > 1:
            on_target = target(state, state.turn) == state.place
            if TAKE_COIN in choices:
                return TAKE_COIN if shopper.coins < EXPERT_COINS or on_target else ROLL
            saving = state.place == "bank" and shopper.coins < 2 * len(shopper.needs)
            return STAY if on_target or saving else ROLL
        case Phase.GO:
            return Move("go", target(state, state.turn, avoid=state.place))
        case Phase.VISIT:
            return DONE if choices[0] == EXCHANGE and shopper.coins < DEAREST else choices[0]
        case Phase.LIST:
            whole = not any(len(goods) > len(state.named) for goods in state.possible_lists())
            return NOTED if whole and NOTED in choices else choices[0]
        case Phase.BUS | Phase.PLAY_ON:
            return choices[-1]
        case _:
            return choices[0]
