"""The registry's records of the market and of its dictation, and how its table is corrected."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from rules.core import (
    ROLL,
    Boards,
    CannotCorrect,
    Event,
    Game,
    Move,
    Rolled,
    Table,
    correction_parts,
    require,
)
from rules.market.board import MarketBoard
from rules.market.board_data import market_from_data
from rules.market.box import BoxMarket
from rules.market.draft import MarketDraft
from rules.market.events import Stayed, TookCoins
from rules.market.state import PURSE, STARTING_COINS, Market, Phase, Shopper


def _corrected(state: Market | BoxMarket, move: Move) -> Market | BoxMarket:
    """Puts a shopper where the figure really stands, or counts a purse anew. Nobody wins by it."""
    player, what, value = correction_parts(move, state.players, "field", "coins")
    require(isinstance(value, int), move)
    if what == "coins" and int(value) > PURSE:
        raise CannotCorrect("purse")
    if isinstance(state, BoxMarket):
        require(what == "coins", move)
        bag = replace(state.bags[player], coins=int(value))
        return state if bag == state.bags[player] else replace(state, bags={**state.bags, player: bag})
    old = state.shoppers[player]
    new = replace(old, position=int(value)) if what == "field" else replace(old, coins=int(value))
    if new == old:
        return state
    if new.position >= state.board.size:
        raise CannotCorrect("no-field")
    if state.asks_table or state.phase is Phase.DEAL:
        raise CannotCorrect("mid-turn")
    if player in state.finished or (not new.needs and state.board.place_at(new.position) == "home"):
        raise CannotCorrect("decides")
    after = replace(state, shoppers={**state.shoppers, player: new}).paid_from_box(new.coins - old.coins)
    may_go_on = state.phase is Phase.TURN or (what == "coins" and state.phase in (Phase.GO, Phase.VISIT))
    # The referee makes a choice of one by itself, so no question may be left with only that.
    if player == state.turn and not (may_go_on and (len(after.choices()) > 1 or ROLL in after.choices())):
        raise CannotCorrect("mid-turn")
    return after


def _start(table: Table) -> Market | BoxMarket:
    if table.box:
        return BoxMarket.start(table.players, table.variant)
    return Market.start(table.board, table.players, table.variant, table.real_cards)


def _reseated(state: Market | BoxMarket, table: Table) -> Market | BoxMarket:
    """A new shopper gets a list for which there are still cards."""
    if isinstance(state, BoxMarket):
        return state.reseated(table.players)
    if state.asks_table or state.phase is Phase.DEAL:
        raise CannotCorrect("mid-turn")
    spare = set(state.spare_goods())
    if not (goods := next((goods for goods in state.possible_lists() if spare.issuperset(goods)), None)):
        raise CannotCorrect("no-seat")
    new = Shopper(STARTING_COINS[table.variant], goods, goods)
    shoppers = {**state.shoppers, table.players[-1]: new}
    return replace(state, players=table.players, shoppers=shoppers).paid_from_box(new.coins)


def _count_turns(events: Sequence[Event]) -> int:
    """Counts turns by their events, since an expert's first turn is played without a move."""
    movers = (event.player for event in events if isinstance(event, Rolled | Stayed | TookCoins))
    return len(list(groupby(movers)))


GAME = Game(
    "market",
    _start,
    variants=("expert", "six-coins"),
    real_things=("dice", "pieces", "cards"),
    correct=_corrected,
    reseat=_reseated,
    hand_to=BoxMarket.handed_to,
    mates_on_a_box=False,  # it would have to see the stands
    boards=Boards(market_from_data, MarketBoard.to_toml, default="market"),
    count_turns=_count_turns,
    counted={"bank visits": lambda event: isinstance(event, TookCoins) and event.at_bank},
)
DICTATION = Game("market_dictation", lambda table: MarketDraft(), competitive=False, dictates="market")
