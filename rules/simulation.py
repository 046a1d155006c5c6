"""Whole games without people, to measure how long they take and whether every seat has its chance."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from rules.chance import complete, draw
from rules.core import ROLL, Event, Events, Game, Move, State

Player = Callable[[State, int, int], Move]  # gets the state, the game's seed and the move's number

MOST_MOVES = 50_000


class Endless(Exception):
    """A game is not over after MOST_MOVES. A valid board can have so many slides that nobody wins."""


def sensible_player(state: State, _seed: int, _n: int) -> Move:
    return state.sensible()


def random_player(state: State, seed: int, n: int) -> Move:
    """Chooses uniformly among the legal moves. A destination counts once, without a direction."""
    choices = [choice for choice in state.choices() if len(choice.values) < 2]
    return choices[draw(seed, "choice", n) % len(choices)]


def play(state: State, seed: int, player: Player) -> Iterator[tuple[Move, State, Events]]:
    """Plays a game to its end, and yields each move with the state and the events that it led to."""
    rolls = 0
    for n in range(MOST_MOVES):
        if not state.choices():
            return
        choice = player(state, seed, n)
        move = complete(state, choice, seed, rolls)
        rolls += choice == ROLL
        state, events = state.apply(move)
        yield move, state, events
    raise Endless


@dataclass(frozen=True)
class Outcome:
    """The figures of one game, up to its first win."""

    turns: int  # of all seats together
    winner: str | None
    counted: Mapping[str, int]  # as the game's record asks


def outcome(game: Game, start: State, seed: int, player: Player) -> Outcome:
    happened: list[Event] = []
    movers, state = [], start
    for _, after, events in play(start, seed, player):
        happened += events
        movers.append(state.turn)
        state = after
        if state.finished:
            break
    return Outcome(
        turns=game.count_turns(happened) if game.count_turns else len(list(groupby(movers))),
        winner=next(iter(state.finished), None),
        counted={name: sum(map(counts, happened)) for name, counts in game.counted.items()},
    )
