"""A game as its list of moves, with undo."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from rules.chance import complete
from rules.core import Event, Events, Move, State
from voice.games.setup import TABLE_MOVES, Setup, apply_table_move

AnyState = TypeVar("AnyState", bound=State, covariant=True)


@dataclass(frozen=True)
class Step(Generic[AnyState]):
    """One move of a history, with the states around it and its events."""

    move: Move
    answer: bool  # a person asked for it: undo goes back to just before such a step
    before: AnyState
    after: AnyState
    events: Events
    rolls: int  # in the game so far, this step included
    index: int  # in the history
    setup: Setup  # after it: seats and real things may change in mid-game

    @property
    def is_a_turn(self) -> bool:
        """Whether it is a turn or part of one, and no table move. Only these are told by a guide."""
        return self.move.kind not in TABLE_MOVES


class Waiting(NamedTuple):
    """What the host waits for at the table, between two moves."""

    thing: str  # "pieces" to be moved, or the real "die"
    since: int = 0  # the pieces stood right after so many moves


class History:
    """A game's set-up and all its steps so far."""

    def __init__(self, setup: Setup) -> None:
        self.first_setup = setup
        self.first = setup.first_state()
        self.steps: list[Step[State]] = []
        self.waiting: Waiting | None = None

    @property
    def setup(self) -> Setup:
        return self.steps[-1].setup if self.steps else self.first_setup

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.first

    @property
    def can_undo(self) -> bool:
        return any(step.answer for step in reversed(self.steps))

    def play(self, choice: Move, answer: bool) -> Step[State]:
        """Plays a move and appends its step. The seed completes a bare roll or deal. Raises IllegalMove."""
        before, rolls = self.state, self.steps[-1].rolls if self.steps else 0
        move = complete(before, choice, self.setup.seed, rolls) if choice in before.choices() else choice
        setup, events = self.setup, tuple[Event, ...]()
        if move.kind in TABLE_MOVES:
            setup, after = apply_table_move(setup, before, move)
        else:
            after, events = before.apply(move)
        rolls += move.kind == "roll"
        self.steps.append(Step(move, answer, before, after, events, rolls, len(self.steps), setup))
        self.waiting = None
        return self.steps[-1]

    def undo(self) -> Step[State]:
        """Takes back the last answer with all that followed, and returns its first step."""
        self.waiting = None
        while not (step := self.steps.pop()).answer:
            pass
        return step

    def last_round(self) -> list[Step[State]]:
        """The last whole turn of every seat, and the turn that is under way."""
        turns = 0
        for index in reversed(range(len(self.steps))):
            step = self.steps[index]
            turns += step.before.turn != step.after.turn or not step.after.players
            if turns > max(1, len(self.setup.players)):
                return self.steps[index + 1 :]
        return list(self.steps)

    def events_of(self, player: str) -> Iterator[object]:
        """All events of this player, the latest first."""
        for step in reversed(self.steps):
            yield from (event for event in reversed(step.events) if event.player == player)
