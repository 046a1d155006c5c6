"""The guide to the ladder game as a team."""

from collections.abc import Iterator
from typing import Any, cast

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import ROLL, Move, Rolled, SkyMoved, Value
from rules.ladder.state import BLANKS, Climbed, Ladder, Slid
from rules.ladder.team import TeamLadder
from voice.games.characters import says
from voice.games.guide import Queries, face, told_roll
from voice.games.ladder.guide import LadderGuide, playing_on
from voice.games.ladder.reports import Report, die_of
from voice.games.question import Lesson, Lines, Option, Passing, Question, Told, animal

_DUSK = 2  # blank rolls before sunset


class TeamReport(Report):
    def lines(self) -> Lines:
        return [Line("ladder-team-lanterns")] if self.step.move.kind == "play_on" else super().lines()

    def turn(self) -> Iterator[Told]:
        roller, first = self.step.before.turn, self.step.events[0]
        if isinstance(first, Rolled) and self.travels and self.travels[0].player == roller:
            yield from super().turn()
            return
        if self.travels and self.in_brief:
            kept = cast(TeamLadder, self.step.before).rolled
            yield from self.briefly(first.face if isinstance(first, Rolled) else kept or "")
            return
        awaits_hop = isinstance(first, Rolled) and len(self.step.events) == 1 and first.face not in BLANKS
        if awaits_hop and self.brisk:
            return  # the hop that follows tells it
        if isinstance(first, Rolled):
            yield from told_roll(self.setup, first)
        if self.travels:
            yield from (*self._gift(roller, self.travels[0].player), *self.way())
        elif isinstance(self.step.events[-1], SkyMoved):
            yield from self._sun()
        elif isinstance(first, Rolled) and first.face in BLANKS:
            yield Line("ladder-team-night")
        elif roller in self.setup.people:
            yield Lesson("ladder-team-lesson-gift")

    def arrival(self, player: str) -> Iterator[Told]:
        if self.step.after.on_the_way:
            yield Lesson("ladder-team-lesson-tower")
        elif self.step.before.decided:
            yield Line("ladder-team-all-up")

    def race(self, player: str) -> Iterator[Line]:
        yield from ()

    def _gift(self, roller: str, mover: str) -> Iterator[Line]:
        if mover == roller or roller not in self.step.before.on_the_way:
            return
        if roller in self.setup.computers:
            yield says(roller, "ladder-mate-gives", to=animal(mover))
            return
        is_thanked = mover in self.setup.computers
        yield (Passing if is_thanked else Line)("ladder-team-gives", who=animal(roller), to=animal(mover))
        if is_thanked:
            yield says(mover, "mate-thanks", who=animal(roller))

    def _sun(self) -> Iterator[Line]:
        sky = cast(TeamLadder, self.step.after).sky
        if sky.left:
            late = "brisk" if self.brisk else "late" if 2 * sky.steps >= sky.limit else "early"
            yield Line(f"ladder-team-sun-{'last' if sky.left == 1 else late}")


class TeamLadderGuide(LadderGuide):
    report = TeamReport

    @property
    def state(self) -> TeamLadder:
        return cast(TeamLadder, self.history.state)

    @property
    def place(self) -> str:
        return "evening" if self.state.sky.left <= _DUSK < self.state.sky.limit else super().place

    def is_decided(self, state: Ladder) -> bool:
        return state.decided

    def opening(self) -> tuple[Line, ...]:
        return super().opening()[0], Line("ladder-team-goal", face=self._blank)

    def rules(self) -> tuple[Line, ...]:
        moving = (
            line for line in super().rules() if line.message != f"ladder-lesson-stay-{die_of(self.state)}"
        )
        return (*moving, Line("ladder-team-lesson-gift"), Line("ladder-team-lesson-tower"))

    def question(self) -> Question:
        state = self.state
        if state.rolled is None:
            return super().question()
        players = [str(move.values[0]) for move in state.choices()]
        options = [
            Option(
                _hop(player),
                (Move("hop", player),),
                self._other_words(player, players),
                offer=Line("ladder-team-offer-hop", to=animal(player)),
            )
            for player in players
        ]
        why_not = [Line("ladder-team-not-now", one=animal(players[0]), other=animal(players[1]))]
        return Question(
            tuple(options),
            Line("ladder-team-ask-hop"),
            Line("ladder-team-ask-hop"),
            context=[*self._outlooks(players, state.rolled)],
            who=state.turn if state.turn in players else "",
            suggestion=_hop(str(state.sensible().values[0])),
            refusals={_hop(player): why_not for player in state.players if player not in players},
        )

    def encore(self) -> Option | None:
        below = () if self.state.playing_on else self.state.on_the_way
        return playing_on(below, Line("ladder-team-offer-lanterns")) if below else None

    def tip(self) -> Lines:
        if (move := self.state.sensible()) == ROLL:
            return self._sun()
        return [Line("ladder-team-tip", to=animal(str(move.values[0])))]

    def reminder(self, player: str) -> Lines:
        return self._sun()

    def snapshot(self) -> dict[str, Any]:
        return {**super().snapshot(), "sky": vars(self.state.sky).copy()}

    def queries(self) -> Queries:
        asked = (Request("sun"), Request("leader"))
        return {**super().queries(), **dict.fromkeys(asked, lambda _player: self._sun())}

    @property
    def _blank(self) -> Noun | Line:
        return face(self.state.die[-1])

    def _sun(self) -> Lines:
        if self.state.finished:
            return [Line("team-has-won")]
        return [Line("ladder-team-sun", count=self.state.sky.left, face=self._blank)]

    def _other_words(self, player: str, players: list[str]) -> tuple[Request, ...]:
        if self.state.turn not in players:
            return ()
        return (Request("keep_roll" if player == self.state.turn else "give_roll"),)

    def _outlooks(self, players: list[str], rolled: Value) -> Iterator[Line]:
        """Tells what the roll would bring each of the two who may take it."""
        state = self.state
        lasts = [state.travels(player, rolled)[-1] for player in players]
        # If both would climb, only the distances tell the two apart.
        arrows = (
            {} if all(isinstance(last, Climbed) for last in lasts) else {Climbed: "ladder", Slid: "slide"}
        )
        for player, last in zip(players, lasts, strict=True):
            yield Line(
                "ladder-team-outlook",
                who=animal(player),
                whose="own" if player == state.turn else "other",
                meets="tower" if last.end == state.board.tower else arrows.get(type(last), "path"),
                count=abs(state.gain(player, rolled)),
            )


def _hop(player: str) -> Request:
    return about("hop", animal=player)
