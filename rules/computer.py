"""The sensible choice in any game: what a computer seat plays, and what the host gives as a tip."""

from rules.core import Move, State
from rules.market.computer import market_choice
from rules.market.state import Market
from rules.quiz import Quiz
from rules.sandbox import Sandbox


def sensible_choice(state: State) -> Move:
    choices = state.choices()
    match state:
        case Market():
            return market_choice(state)
        case Sandbox() if choices[0].kind == "give":
            # The choices come in turn order, so a tie goes to whoever is up soonest.
            return min(choices, key=lambda gift: len(state.toys[str(gift.values[0])]))
        case Quiz() if state.order:
            return Move("answer", state.solution(state.good, state.round))
    return choices[0]
