"""The race on a bought board, whose path is unknown. The table reports ladders, slides and the tower."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from rules.copying import replace
from rules.core import (
    COLOUR_DIE,
    ROLL,
    Event,
    Events,
    Move,
    PlainState,
    Rolled,
    Sky,
    SkyMoved,
    Value,
    Won,
    face_of,
    require,
    seats_after,
)
from rules.ladder.state import BLANKS, HOUSEHOLD_FACES, POINT_DIE

REPORTS = ("climb", "slide", "tower")


@dataclass(frozen=True)
class Hopped(Event):
    face: Value


@dataclass(frozen=True)
class Reported(Event):
    kind: str  # one of REPORTS


@dataclass(frozen=True)
class BoxRace(PlainState):
    players: tuple[str, ...]
    turn: str
    points: bool | None = None  # the first roll shows which die the family took
    sky: Sky | None = None  # of a team
    mover: str = ""  # whose figure the last roll was for
    faces_for: Mapping[str, Value] = field(default_factory=dict)  # each figure's last roll
    up: tuple[str, ...] = ()  # on the tower, in their order
    playing_on: bool = False
    asks_table = False

    @property
    def die(self) -> tuple[Value, ...]:
        return POINT_DIE if self.points else COLOUR_DIE

    @property
    def faces(self) -> tuple[Value, ...]:
        """What a real die may show."""
        if self.points is None:
            return (*COLOUR_DIE, *HOUSEHOLD_FACES)
        return HOUSEHOLD_FACES if self.points else COLOUR_DIE

    @property
    def on_the_way(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.up)

    @property
    def finished(self) -> tuple[str, ...]:
        if not self.sky:
            return self.up
        return self.up if self.sky.left and not self.on_the_way else ()

    @property
    def decided(self) -> bool:
        return bool(self.finished or (self.sky and not self.sky.left))

    def choices(self) -> tuple[Move, ...]:
        """A roll. Beside it, `climb`, `slide` and `tower` are legal for whoever is on the way."""
        return (ROLL,) if self.on_the_way and (self.playing_on or not self.decided) else ()

    def apply(self, move: Move) -> tuple[Self, Events]:
        if not self.choices():
            require(move.kind == "play_on" and bool(self.on_the_way), move)
            return replace(self, playing_on=True), ()
        if move.kind not in REPORTS:
            return self._roll(face_of(move, self.faces))
        require(len(move.values) == 1 and move.values[0] in self.on_the_way, move)
        player = str(move.values[0])
        if move.kind != "tower":
            return self, (Reported(player, move.kind),)
        state = replace(self, up=(*self.up, player))
        if state.turn == player and state.on_the_way:
            state = replace(state, turn=state._after(player))
        won = [Won(player)] if state.finished and not self.finished else []
        return state, (Reported(player, move.kind), *won)

    def reseated(self, players: tuple[str, ...]) -> Self:
        state = replace(self, players=players, up=tuple(one for one in self.up if one in players))
        if self.turn not in players:
            waiting = (one for one in seats_after(self.players, self.turn) if one in state.on_the_way)
            state = replace(state, turn=next(waiting, players[0]))
        return state if self.mover in players else replace(state, mover="")

    def _roll(self, face: Value) -> tuple[Self, Events]:
        """In a team, whoever is on the tower rolls for the next friend who is not."""
        mover = next(one for one in (self.turn, *seats_after(self.players, self.turn)) if one not in self.up)
        state = replace(
            self,
            turn=self._after(self.turn),
            points=face in HOUSEHOLD_FACES,
            mover=mover,
            faces_for={**self.faces_for, mover: face},
        )
        rolled = Rolled(self.turn, face)
        if face not in BLANKS:
            return state, (rolled, Hopped(mover, face))
        if self.sky and self.sky.left:
            return replace(state, sky=self.sky.moved(1)), (rolled, SkyMoved(self.turn, 1))
        return state, (rolled,)

    def _after(self, player: str) -> str:
        return next(one for one in seats_after(self.players, player) if self.sky or one not in self.up)
