"""The sandbox game as a team: every patch is to be full before the rain comes."""

from dataclasses import dataclass, field

from rules.copying import kept, replace
from rules.core import Events, Move, Sky, SkyMoved, Value, moves, seats_after
from rules.sandbox.state import Sandbox, all_but

BLOW = Move("blow")
CLOUDS = {2: 7, 3: 8, 4: 9}  # by seats; they give a sensible team three games in four


@dataclass(frozen=True)
class TeamSandbox(Sandbox):
    """The team's state. A colour that nobody needs brings a cloud, and white may blow one away."""

    sky: Sky = field(kw_only=True)

    @classmethod
    def start(cls, players: tuple[str, ...]) -> "TeamSandbox":
        return cls(players, players[0], Sandbox.start(players).toys, sky=Sky(CLOUDS[len(players)]))

    def needing(self, colour: str) -> tuple[str, ...]:
        return tuple([player for player in self.players if colour not in self.toys[player]])

    @property
    def missing(self) -> tuple[str, ...]:
        return all_but(frozenset.intersection(*[self.toys[player] for player in self.players]))

    @property
    def toys_to_go(self) -> int:
        return sum(len(self.lacking(player)) for player in self.players)

    @kept
    def choices(self) -> tuple[Move, ...]:
        if not self.sky.left:
            return ()
        if self.rolled != "white":
            return super().choices()
        blow = [BLOW] if self.sky.steps and self.toys_to_go > 1 else []
        return (*moves("pick", self.missing), *blow)

    def sensible(self) -> Move:
        if self.rolled != "white":
            return super().sensible()
        if self.sky.left == 1 and BLOW in self.choices():
            return BLOW
        return Move("pick", max(self.missing, key=lambda colour: len(self.needing(colour))))

    def _choose(self, move: Move) -> tuple["TeamSandbox", Events]:
        if move == BLOW:
            return self._sky_moves(-1)
        return self._after_roll(move.values[0]) if move.kind == "pick" else super()._choose(move)

    def _after_roll(self, face: Value) -> tuple["TeamSandbox", Events]:
        if face == "white" or self.needing(str(face)):
            return super()._after_roll(face)
        return self._sky_moves(1)

    def _sky_moves(self, by: int) -> tuple["TeamSandbox", Events]:
        return replace(self._next_turn(), rolled=None, sky=self.sky.moved(by)), (SkyMoved(self.turn, by),)

    def _winners(self, patch: str) -> tuple[str, ...]:
        return () if self.missing else seats_after(self.players, patch)[::-1]
