"""The guide to the ladder game."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Request
from rules.core import Move, Value
from rules.ladder.state import Climbed, Ladder
from voice.games.guide import Guide, Queries, facts
from voice.games.history import Step
from voice.games.ladder import landmarks, stories
from voice.games.ladder.reports import Report, by_hand_lines, die_of, placed, rules_of_a_turn
from voice.games.question import RESUME, YES, Expendable, Lines, Option, Question, animal, animals
from voice.games.tales import Tales

TALES = Tales(30, choice=2, trouble=5)
_AMBIENCE = {"steps": "tower", "ship": "sea", "ice": "cave"}  # other stretches have one of their own name


class LadderGuide(Guide[Ladder]):
    tales = TALES
    variant_intents: ClassVar[Mapping[str, str]] = {"": "colour_die", "points": "points"}
    report: ClassVar[type[Report]] = Report

    @property
    def faces(self) -> tuple[Value, ...]:
        return self.state.faces

    @property
    def place(self) -> str:
        """The background sound of the stretch on which the person who moved last stands."""
        people = self.history.setup.people
        movers = (step.before.turn for step in reversed(self.history.steps))
        player = next((mover for mover in movers if mover in people), people[0])
        stretch = self.state.board.stretch(self.state.positions[player])
        return _AMBIENCE.get(stretch, stretch)

    def opening(self) -> tuple[Line, ...]:
        return Line(f"ladder-world-{self.state.board.world}"), Line("ladder-goal")

    def opening_with(self, tale: Lines) -> Lines:
        """A tale takes the place of the world's description."""
        world, *goal = self.opening()
        brief = Expendable("ladder-off-to", world=Noun("world", self.state.board.world))
        return [brief if tale else world, *tale, *goal]

    def aim(self) -> tuple[Line, ...]:
        return self.opening()[1:]

    def rules(self) -> tuple[Line, ...]:
        return *rules_of_a_turn(die_of(self.state)), Line("ladder-lesson-ladder"), Line("ladder-lesson-slide")

    def question(self) -> Question:
        return self.roll_question(refusals={})

    def tell(self, step: Step[Ladder]) -> Lines:
        by_hand = self.history.setup.real_pieces and bool(step.after.choices())
        return self.report(self.history, step, by_hand, self.is_felt).lines()

    def retell(self, step: Step[Ladder]) -> Lines:
        return facts(self.report(self.history, step, False, self.is_felt).lines())

    def encore(self) -> Option | None:
        state = self.state
        below = [player for player in self.history.setup.people if player in state.on_the_way]
        if state.playing_on or not below:
            return None
        return playing_on(below, Line("ladder-offer-play-on", who=animals(below)))

    def where(self, player: str) -> Lines:
        return [placed("ladder-stands", self.state, player)]

    def needs(self, player: str) -> Lines:
        count = self.state.board.tower - self.state.positions[player]
        return [Line("ladder-to-go", who=animal(player), count=count)]

    def ahead(self, player: str) -> Lines:
        board, field = self.state.board, self.state.positions[player]
        return landmarks.ahead(board, field) if field < board.tower else self.where(player)

    def tip(self) -> Lines:
        return [Line("ladder-tip")]

    def progress(self, state: Ladder, player: str) -> int:
        return state.positions[player]

    def praise(self, player: str) -> Line:
        return stories.praise(self.history, self.state, player) or super().praise(player)

    def good_news(self, player: str) -> Line:
        latest = next((step for step in reversed(self.history.steps) if step.before.turn == player), None)
        if latest and any(isinstance(event, Climbed) for event in latest.events):
            return Line("ladder-good-climb", who=animal(player))
        if latest and (thing := stories.find(self.history, latest)):
            return Line("ladder-praise-found", who=animal(player), thing=thing)
        return super().good_news(player)

    def hope(self, player: str) -> Line:
        board, field = self.state.board, self.state.positions[player]
        if any(start > field for start, _ in board.ladders):
            return Line("ladder-hope-ladder")
        if field < board.tower and all(start <= field for start, _ in board.slides):
            return Line("ladder-hope-no-slide")
        return Line("ladder-hope")

    def found(self, player: str) -> Iterator[str]:
        own = (step for step in self.history.steps if step.before.turn == player)
        for thing in filter(None, (stories.find(self.history, step) for step in own)):
            yield f"ladder {thing.message.rpartition('-')[2]} {thing.values['which']}"

    def changes(self, old: Ladder, new: Ladder, by_hand: bool) -> Lines:
        moved = [player for player in new.players if new.positions[player] != old.positions.get(player, 0)]
        last: Step[Any] | None = self.history.steps[-1] if self.history.steps else None
        is_last_turn = last and last.events and last.after is new and last.before.positions == old.positions
        if by_hand and moved and last and is_last_turn:
            return by_hand_lines(last, self.is_felt)
        return [placed("ladder-put" if by_hand else "ladder-stands", new, player) for player in moved]

    def snapshot(self) -> dict[str, Any]:
        return {"positions": dict(self.state.positions)}

    def queries(self) -> Queries:
        return {Request(f"next_{kind}"): partial(self._next_arrow, kind) for kind in ("ladder", "slide")}

    def _next_arrow(self, kind: str, player: str) -> Lines:
        board, field = self.state.board, self.state.positions[player]
        ahead = [start for start, _ in (board.ladders if kind == "ladder" else board.slides) if start > field]
        if not ahead:
            return [Line("ladder-none-ahead", kind=kind)]
        colour = Noun("colour", board.colour(min(ahead)))
        return [Line("ladder-next", kind=kind, count=min(ahead) - field, colour=colour)]


def playing_on(players: Sequence[str], offer: Line) -> Option:
    return Option(YES, (Move("play_on", *players),), (RESUME, Request("to_the_tower")), offer=offer)
