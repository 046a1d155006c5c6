"""The records of the market and of its dictation."""

from collections.abc import Sequence
from itertools import groupby

from rules.core import Boards, Event, Game, Rolled
from rules.market.board import MarketBoard
from rules.market.board_data import market_from_data
from rules.market.draft import MarketDraft
from rules.market.events import Stayed, TookCoins
from rules.market.mending import mended
from rules.market.state import Market


def _count_turns(events: Sequence[Event]) -> int:
    """An expert's first turn is no move. But every turn has one of these events."""
    movers = (event.player for event in events if isinstance(event, Rolled | Stayed | TookCoins))
    return len(list(groupby(movers)))


GAME = Game(
    "market",
    lambda table: Market.start(table.board, table.players, table.variant, table.real_cards),
    variants=("expert", "six-coins"),
    real_things=("dice", "pieces", "cards"),
    mend=mended,
    boards=Boards(market_from_data, MarketBoard.to_toml, default="market"),
    count_turns=_count_turns,
    counted={"bank visits": lambda event: isinstance(event, TookCoins) and event.at_bank},
)
DICTATION = Game("market_dictation", lambda table: MarketDraft(), competitive=False, dictates="market")
