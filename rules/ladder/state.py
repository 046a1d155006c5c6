"""The ladder game: a race to the tower, with the colour die or the point die."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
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
    Value,
    Won,
    face_of,
    require,
    seats_after,
)
from rules.ladder.board import LadderBoard

POINT_DIE: tuple[Value, ...] = (1, 2, 3, 4, 5, "x")
HOUSEHOLD_FACES: tuple[Value, ...] = (1, 2, 3, 4, 5, 6, "x")
BLANKS = ("white", "x")


@dataclass(frozen=True)
class Travel(Event):
    """A figure went from one field to another."""

    start: int
    end: int
    blockers: tuple[str, ...] = ()  # who stood where the figure would have landed


class Moved(Travel):
    """The hop of a roll. With `start == end` the figure stays."""


class Climbed(Travel):
    pass


class Slid(Travel):
    pass


@dataclass(frozen=True)
class Ladder(PlainState):
    board: LadderBoard
    players: tuple[str, ...]
    turn: str
    positions: Mapping[str, int]
    points: bool = False
    finished: tuple[str, ...] = ()
    playing_on: tuple[str, ...] = ()

    asks_table = False

    @classmethod
    def start(cls, board: LadderBoard, players: tuple[str, ...], points: bool = False) -> Self:
        return cls(board, players, players[0], dict.fromkeys(players, 0), points)

    @property
    def die(self) -> tuple[Value, ...]:
        return POINT_DIE if self.points else COLOUR_DIE

    @property
    def faces(self) -> tuple[Value, ...]:
        """What a real die may show."""
        return HOUSEHOLD_FACES if self.points else COLOUR_DIE

    @property
    def on_the_way(self) -> tuple[str, ...]:
        """The players who are not on the tower yet."""
        return tuple([player for player in self.players if self.positions[player] < self.board.tower])

    @property
    def decided(self) -> bool:
        return bool(self.finished)

    def choices(self) -> tuple[Move, ...]:
        """A roll, until the game is decided. Then `play_on(dog, ...)` opens it again for those named."""
        return (ROLL,) if not self.decided or set(self.playing_on) & set(self.on_the_way) else ()

    def apply(self, move: Move) -> tuple["Ladder", Events]:
        if not self.choices():
            return self._play_on(move), ()
        player, face = self.turn, face_of(move, self.faces)
        travels = self.travels(player, face)
        state = replace(self, positions={**self.positions, player: travels[-1].end})
        events: Events = (Rolled(player, face), *travels)
        if player not in state.on_the_way:
            state = replace(state, finished=(*self.finished, player))
            events += () if self.finished else (Won(player),)
        return state._next_on_the_way() if state.choices() else state, events

    def travels(self, player: str, face: Value) -> tuple[Travel, ...]:
        """Where this roll would take the player: the hop, and then any ladder or slide."""
        start = self.positions[player]
        hop = Moved(player, start, *self._first_free(player, self._landings(start, face)))
        if hop.end == start or hop.end not in self.board.arrows:
            return (hop,)
        tip = self.board.arrows[hop.end]
        if tip > hop.end:
            return hop, Climbed(player, hop.end, *self._first_free(player, range(tip, self.board.tower + 1)))
        return hop, Slid(player, hop.end, *self._first_free(player, range(tip, -1, -1)))

    def _play_on(self, move: Move) -> Self:
        named = tuple(map(str, move.values))
        require(move.kind == "play_on" and not self.playing_on, move)
        require(bool(named) and set(named) <= set(self.on_the_way), move)
        state = replace(self, playing_on=named)
        return state if self.turn in self.on_the_way else state._next_on_the_way()

    def _next_on_the_way(self) -> Self:
        waiting = self.on_the_way
        return replace(self, turn=next(p for p in seats_after(self.players, self.turn) if p in waiting))

    def _landings(self, start: int, face: Value) -> Iterable[int]:
        """The fields to try, in order. The last one is always free."""
        if face in BLANKS:
            return [start]
        if isinstance(face, int):
            return range(min(start + face, self.board.tower), start - 1, -1)
        return [*self.board.ahead(start, face), self.board.tower]

    def _first_free(self, player: str, fields: Iterable[int]) -> tuple[int, tuple[str, ...]]:
        """The first of these fields that no other figure is on, and the players who blocked those before."""
        blockers: tuple[str, ...] = ()
        for field in fields:
            is_shared = field in (0, self.board.tower, self.positions[player])
            if is_shared or field not in self.positions.values():
                return field, blockers
            blockers += tuple(other for other, taken in self.positions.items() if taken == field)
        raise AssertionError("the start, the tower and one's own field are always free")
