"""The ladder game as a team: everyone is to be on the tower before the sun has set."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Self

from rules.chance import draw
from rules.copying import replace
from rules.core import (
    ANIMALS,
    ROLL,
    Events,
    Move,
    Rolled,
    Sky,
    SkyMoved,
    Value,
    Won,
    face_of,
    moves,
    require,
    seats_after,
)
from rules.ladder.board import LadderBoard
from rules.ladder.state import BLANKS, Ladder

WORTH_ASKING = 3  # fields; a smaller difference between two figures' ways gets no question
_WON, _BLANK = 3 / 4, 1 / 6
_TRIAL_HOPS = 1200


@dataclass(frozen=True)
class TeamLadder(Ladder):
    sky: Sky = field(kw_only=True)
    rolled: Value | None = None  # the face that still awaits its figure

    @classmethod
    def start(cls, board: LadderBoard, players: tuple[str, ...], points: bool = False) -> Self:
        sky = Sky(daylight(board, len(players), points))
        return cls(board, players, players[0], dict.fromkeys(players, 0), points, sky=sky)

    @property
    def decided(self) -> bool:
        return bool(self.finished) or not self.sky.left

    def choices(self) -> tuple[Move, ...]:
        if self.rolled is None:
            return super().choices()
        return moves("hop", self._candidates(self.rolled))

    def apply(self, move: Move) -> tuple["TeamLadder", Events]:
        if self.rolled is not None:
            require(move in self.choices(), move)
            return self._hop(str(move.values[0]), self.rolled)
        if self.choices() != (ROLL,):
            return self._play_on(move), ()
        face = face_of(move, self.faces)
        rolled = Rolled(self.turn, face)
        if face in BLANKS:
            sinks = [SkyMoved(self.turn, 1)] if self.sky.left else []
            return replace(self._passed_on(), sky=self.sky.moved(len(sinks))), (rolled, *sinks)
        first, *others = self._candidates(face)
        state, events = (replace(self, rolled=face), ()) if others else self._hop(first, face)
        return state, (rolled, *events)

    def sensible(self) -> Move:
        if (face := self.rolled) is None:
            return ROLL
        # Nobody is handed a slide, not even a shorter one than the roller's.
        return Move("hop", max(self._candidates(face), key=lambda player: max(0, self.gain(player, face))))

    def gain(self, player: str, face: Value) -> int:
        """How many fields this roll would bring the player forward. Negative for a slide."""
        return self.travels(player, face)[-1].end - self.positions[player]

    def _candidates(self, face: Value) -> tuple[str, ...]:
        """Who may take the roll: the roller, and the friend who would get furthest if that differs enough.

        For a roller on the tower, the next player who is still on the way stands in.
        """
        *friends, _ = seats_after(self.players, self.turn)
        waiting = self.on_the_way
        gains = {player: self.gain(player, face) for player in (self.turn, *friends) if player in waiting}
        first, *others = gains
        best = max(others, key=gains.__getitem__, default=first)
        return (first, best) if abs(gains[best] - gains[first]) >= WORTH_ASKING else (first,)

    def _hop(self, player: str, face: Value) -> tuple["TeamLadder", Events]:
        events = self.travels(player, face)
        state = replace(self, positions={**self.positions, player: events[-1].end}, rolled=None)
        if state.on_the_way or not self.sky.left:
            return state._passed_on(), events
        return replace(state, finished=seats_after(self.players, player)[::-1]), (*events, Won(player))

    def _passed_on(self) -> "TeamLadder":
        """Gives the turn to the next seat. Those on the tower go on rolling, for their friends."""
        return replace(self, turn=seats_after(self.players, self.turn)[0])


@lru_cache(maxsize=16)
def daylight(board: LadderBoard, seats: int, points: bool) -> int:
    """How many blank rolls set the sun, so that a sensible team wins about three games in four.

    Saves rely on this number, so the trial games must stay as they are.
    """
    players = ANIMALS[:seats]
    lengths = _trial_games(
        TeamLadder(board, players, players[0], dict.fromkeys(players, 0), points, sky=Sky(1))
    )
    # For each game, the chance that its hops come with no blank among them, then with one, and so on.
    chances = [(1 - _BLANK) ** hops for hops in lengths]
    limit, won = 0, 0.0
    while won + (more := sum(chances) / len(chances)) / 2 < _WON:
        won, limit = won + more, limit + 1
        chances = [c * _BLANK * (hops + limit - 1) / limit for c, hops in zip(chances, lengths, strict=True)]
    return max(2, limit)


def _trial_games(start: TeamLadder) -> list[int]:
    """The number of hops in each of some games without a blank."""
    faces = [face for face in start.die if face not in BLANKS]
    lengths, state, began = [], start, 0
    for hop in range(1, _TRIAL_HOPS + 1):
        state, _ = state.apply(Move("roll", faces[draw(0, "daylight", hop) % len(faces)]))
        if state.rolled is not None:
            state, _ = state.apply(state.sensible())
        if state.finished:
            lengths.append(hop - began)
            state, began = start, hop
    return lengths or [_TRIAL_HOPS]
