"""Which games can be printed, and what draws each."""

from collections.abc import Callable
from typing import Any

from rules.market.board import MarketBoard
from voice.printing.kit import Kit
from voice.printing.ladder.kit import ladder_kit
from voice.printing.market.kit import market_kit
from voice.printing.market.quiz import food_quiz_kit
from voice.printing.pen import Pen
from voice.printing.quiz import quiz_kit
from voice.printing.sandbox import sandbox_kit
from voice.printing.words import Words


def _quiz_kit(board: Any, pen: Pen, words: Words) -> Kit:
    return (food_quiz_kit if isinstance(board, MarketBoard) else quiz_kit)(board, pen, words)


KITS: dict[str, Callable[[Any, Pen, Words], Kit]] = {
    "sandbox": sandbox_kit,
    "ladder": ladder_kit,
    "market": market_kit,
    "quiz": _quiz_kit,
}
