"""Whole games without people, to measure how long they take and whether every seat has its chance."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from rules.chance import complete, draw
from rules.computer import sensible_choice
from rules.core import ROLL, Event, Events, Move, Rolled, State
from rules.market.events import Stayed, TookCoins
from rules.quiz import Judged

Player = Callable[[State, int], Move]  # gets the state and a number of chance

MOST_MOVES = 50_000


class Endless(Exception):
    """A valid board can have so many slides that nobody reaches the tower in a lifetime."""


def sensible_player(state: State, _luck: int) -> Move:
    return sensible_choice(state)


def random_player(state: State, luck: int) -> Move:
    """Even among the legal moves. A destination counts once, without a direction."""
    choices = [choice for choice in state.choices() if len(choice.values) < 2]
    return choices[luck % len(choices)]


def play(state: State, seed: int, player: Player) -> Iterator[tuple[Move, State, Events]]:
    """Each move to the end of the game, with what it led to."""
    rolls = 0
    for n in range(MOST_MOVES):
        if not state.choices():
            return
        choice = player(state, draw(seed, "choice", n))
        move = complete(state, choice, seed, rolls)
        rolls += choice == ROLL
        state, events = state.apply(move)
        yield move, state, events
    raise Endless


@dataclass(frozen=True)
class Outcome:
    """A game up to its first win."""

    turns: int  # of all seats together; in the quiz, the answers
    winner: str | None
    bank_visits: int


def outcome(start: State, seed: int, player: Player) -> Outcome:
    happened: list[Event] = []
    winner = None
    for _, state, events in play(start, seed, player):
        happened += events
        if state.finished:
            winner = state.finished[0]
            break
    # Every turn has one of these, and until somebody wins nobody has two turns in a row.
    movers = [event.player for event in happened if isinstance(event, Rolled | Stayed | TookCoins)]
    return Outcome(
        turns=len(list(groupby(movers))) + sum(isinstance(event, Judged) for event in happened),
        winner=winner,
        bank_visits=sum(isinstance(event, TookCoins) and event.at_bank for event in happened),
    )
