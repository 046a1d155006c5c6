"""The guide to the race on a bought board. It tells what the table reports, and never where a figure is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import COLOUR_DIE, Move, Rolled, SkyMoved, Value
from rules.ladder.box import BoxRace, Hopped, Reported
from rules.ladder.state import BLANKS, HOUSEHOLD_FACES
from voice.games.characters import companion, remarks
from voice.games.guide import Corrector, Guide, Queries, call, face, told_roll
from voice.games.history import Step
from voice.games.ladder.guide import TALES, playing_on
from voice.games.ladder.reports import rules_of_a_turn
from voice.games.question import (
    Cue,
    Flourish,
    Lesson,
    Lines,
    Option,
    Question,
    Told,
    animal,
    animals,
    asked_in_turn,
    short_cut,
)
from voice.games.tales import part
from voice.messages.reply import Earcon

# Each report's intent without a name, and with one.
_INTENTS = {
    "climb": ("climbed", "climbs"),
    "slide": ("slid", "slides"),
    "tower": ("at_tower", "stands_on_tower"),
}
_HOPS_TO_THE_END = 4  # after so many, the tower's rule is told in time on any board
_UNSEEN = Line("box-unseen")


class BoxRaceGuide(Guide[BoxRace]):
    tales = TALES

    @property
    def faces(self) -> tuple[Value, ...]:
        return self.state.faces if self.history.setup.real_dice else self.state.die

    @property
    def place(self) -> str:
        return "meadow"

    def is_decided(self, state: BoxRace) -> bool:
        return state.decided

    def opening(self) -> tuple[Line, ...]:
        goal = Line("ladder-box-team-goal") if self.state.sky else Line("ladder-goal")
        return goal, Line("ladder-box-tell-me")

    def setting_up(self) -> tuple[Line, ...]:
        return tuple(Line(f"ladder-set-up-{step}") for step in ("board", "side", "figures", "die"))

    def rules(self) -> tuple[Line, ...]:
        die = self._die
        own = (Line(f"ladder-box-lesson-{lesson}") for lesson in ("climb", "slide", f"tower-{die}"))
        return *rules_of_a_turn(die), *own

    def question(self) -> Question:
        die = self._die
        others = [value for value in (*COLOUR_DIE, *HOUSEHOLD_FACES) if value not in self.faces]
        why = [Line(f"ladder-box-only-{die}")]
        question = self.roll_question(
            dict.fromkeys(map(call, others), why) if self.history.setup.real_dice else {}
        )
        reports = [option for kind in _INTENTS for option in self._reports(kind)]
        reports = [
            replace(one, scanned=not one.request.nouns and bool(self.state.faces_for)) for one in reports
        ]
        if self.state.faces_for:  # somebody has moved
            nothing = short_cut(Request("nothing_there"))
            reports.append(replace(nothing, reply=[Line("all-right")], afterwards=True))
        return replace(question, options=(replace(question.options[0], joins=True), *reports))

    def tell(self, step: Step[BoxRace]) -> Lines:
        lines: list[Told] = [Line("ladder-playing-on")] if step.move.kind == "play_on" else []
        for event in step.events:
            match event:
                case Rolled():
                    lines += told_roll(self.history.setup, event)
                    lines += self._rest(event) if len(step.events) == 1 else ()
                case Hopped():
                    lines += self._hop(event, step)
                case SkyMoved() if step.after.sky and step.after.sky.left:
                    lines.append(Line(f"ladder-team-sun-{'last' if step.after.sky.left == 1 else 'early'}"))
                case Reported(kind="tower"):
                    lines += self._arrival(event.player, step)
                case Reported():
                    lines += self._arrow(event, step)
        return lines

    def encore(self) -> Option | None:
        state = self.state
        below = [player for player in self.history.setup.people if player in state.on_the_way]
        if state.playing_on or not below:
            return None
        offer = (
            Line("ladder-team-offer-lanterns")
            if state.sky
            else Line("ladder-offer-play-on", who=animals(below))
        )
        option, faces = playing_on((), offer), self.faces if self.history.setup.real_dice else ()
        # Whoever plays on has answered.
        return replace(option, also=(*option.also, Request("at_tower"), *map(call, faces)))

    def where(self, player: str) -> Lines:
        return [*(() if player in self.state.up else self.unseen(player)), known_of(self.state, player)]

    def needs(self, player: str) -> Lines:
        if player in self.state.up:
            return self.where(player)
        return [_UNSEEN, Line(f"ladder-box-lesson-tower-{self._die}")]

    def ahead(self, player: str) -> Lines:
        return self.unseen(player, "ladder-box-eyes-ahead")

    def welcome(self, player: str) -> Lines:
        is_back = player in self.state.faces_for
        return [Line("ladder-box-back" if is_back else "ladder-put-start", who=animal(player))]

    def hope(self, player: str) -> Line:
        return Line("ladder-hope")

    def tip(self) -> Lines:
        return [Line("ladder-tip")]

    def praise(self, player: str) -> Line:
        events = list(self.history.events_of(player))
        for kind, message in (("climb", "ladder-praise-climbed"), ("slide", "ladder-praise-slid")):
            if count := events.count(Reported(player, kind)):
                return Line(message, who=animal(player), count=count)
        hops = sum(isinstance(event, Hopped) for event in events)
        return Line("ladder-box-praise", who=animal(player), count=hops) if hops else super().praise(player)

    def good_news(self, player: str) -> Line:
        latest = (event for step in reversed(self.history.steps) for event in reversed(step.events))
        if isinstance(last := next(latest, None), Reported) and last.kind == "climb":
            return Line("ladder-good-climb", who=animal(last.player))
        return super().good_news(player)

    def put_back(self, old: BoxRace, new: BoxRace, by_hand: bool) -> Lines:
        return [Line("ladder-box-put-back")] if old.players == new.players else ()

    def snapshot(self) -> dict[str, Any]:
        return {"sky": vars(self.state.sky).copy()} if self.state.sky else {}

    def queries(self) -> Queries:
        return {
            Request("occupied"): lambda _player: [Line(f"ladder-lesson-taken-{self._die}")],
            Request("leader"): partial(self._standing, self.state),
            **({Request("sun"): partial(self._standing, self.state)} if self.state.sky else {}),
        }

    @property
    def _die(self) -> str:
        return "points" if self.state.points else "colours"

    def _standing(self, state: BoxRace, player: str) -> Lines:
        if state.finished:
            return [Line("team-has-won") if state.sky else Line("has-won", who=animal(state.finished[0]))]
        if state.sky:
            return [Line("ladder-team-sun", count=state.sky.left, face=face(state.die[-1]))]
        return self.unseen(player)

    def _reports(self, kind: str) -> Iterator[Option]:
        """One that names nobody is about the last mover. Where that is unsure, the host asks in turn."""
        state, (bare, named), computers = self.state, _INTENTS[kind], self.history.setup.computers
        hopped = (event.player for step in reversed(self.history.steps) for event in step.events[-1:])
        latest = sorted(dict.fromkeys((*hopped, *state.players)), key=lambda player: player in computers)
        waiting = [player for player in latest if player in state.on_the_way]
        is_sure = state.mover == waiting[0] or (state.mover not in computers and kind != "tower")
        yield asked_in_turn(
            [self._report(Request(bare), kind, one, is_sure and one == waiting[0]) for one in waiting]
        )
        yield from (self._report(about(named, animal=one), kind, one, is_sure=True) for one in waiting)

    def _report(self, request: Request, kind: str, player: str, is_sure: bool) -> Option:
        who, last = animal(player), next(self.history.events_of(player), None)
        option = replace(short_cut(request, Move(kind, player)), reports=True, joins=True, afterwards=True)
        if last == Reported(player, kind):
            return replace(option, moves=(), reply=[Line("table-agreed")])
        ask = Line(f"ladder-box-ask-{kind}", who=who)
        has_hopped = isinstance(last, Hopped) or (kind == "tower" and player in self.state.faces_for)
        if not has_hopped:
            return replace(option, read_back=Line("ladder-box-ask-really", ask=ask))
        return option if is_sure and kind != "tower" else replace(option, read_back=ask)

    def _rest(self, rolled: Rolled) -> Iterator[Told]:
        yield Lesson(f"ladder-lesson-stay-{'points' if rolled.face == 'x' else 'colours'}")
        yield Line("ladder-waits", who=animal(rolled.player))
        yield Flourish("ladder-box-story-rest")

    def _hop(self, hop: Hopped, step: Step[BoxRace]) -> Iterator[Told]:
        who, die = animal(hop.player), "points" if isinstance(hop.face, int) else "colours"
        way = {"count": hop.face} if isinstance(hop.face, int) else {"colour": face(hop.face), "taken": "no"}
        earlier = [
            one for told in self.history.steps[: step.index] for one in told.events if isinstance(one, Hopped)
        ]
        own = [one.face for one in earlier if one.player == hop.player]
        yield Cue(Earcon.STEP, hop.player)
        if eyes := self.eyes_for(hop.player):
            yield Line(f"ladder-box-eyes-{die}", eyes=animal(eyes), who=who, **way)
            yield Line("ladder-box-eyes-tell") if len(own) < 2 else Flourish("ladder-box-eyes-tell")
        else:
            by_hand = hop.player in self.history.setup.computers
            yield Line(f"ladder-box-{'move' if by_hand else 'hops'}-{die}", who=who, **way)
        if any(
            one.face == hop.face and one.player != hop.player for one in earlier[-len(step.after.players) :]
        ):
            yield Lesson(f"ladder-lesson-taken-{die}")
        elif len(own) >= _HOPS_TO_THE_END:
            yield Lesson(f"ladder-box-lesson-tower-{die}")
        if own[-1:] == [hop.face]:
            yield Flourish("ladder-story-same-face", face=face(hop.face))
        elif len(earlier) % 4 == 3:
            setup = self.history.setup
            name = "along" if hop.player in setup.computers else "hop"
            yield Flourish(part(setup, name).message if setup.tale else "ladder-box-story-hop", who=who)

    def _arrow(self, report: Reported, step: Step[BoxRace]) -> Iterator[Told]:
        kind, who = report.kind, animal(report.player)
        events = (one for told in self.history.steps[: step.index] for one in told.events)
        before = [one.player for one in events if isinstance(one, Reported) and one.kind == kind]
        yield Cue(Earcon.CLIMB if kind == "climb" else Earcon.SLIDE, report.player)
        yield Line(f"ladder-box-{kind}", who=who)
        yield Lesson(f"ladder-box-lesson-{kind}")
        if mate := companion(self.history.setup):
            yield remarks(mate, f"ladder-mate-{'own' if mate == report.player else 'your'}-{kind}", who=who)
        elif kind == "slide" and report.player in before:
            yield Flourish("ladder-story-slides-again", who=who)
        else:
            yield Flourish(f"ladder-box-story-{kind}")

    def _arrival(self, player: str, step: Step[BoxRace]) -> Iterator[Told]:
        yield Line("ladder-reaches-tower", who=animal(player))
        if step.before.decided:
            yield from (Cue(Earcon.FINISH, player), Line("ladder-up-too", who=animal(player)))
        elif not step.after.decided:
            yield Lesson("ladder-team-lesson-tower")


def known_of(state: BoxRace, player: str) -> Line:
    """All that the host knows of a figure's place."""
    if player in state.up:
        return Line("ladder-stands-tower", who=animal(player))
    if (rolled := state.faces_for.get(player)) is None:
        return Line("ladder-box-not-rolled", who=animal(player))
    return Line(
        f"ladder-box-last-{'rest' if rolled in BLANKS else 'roll'}", who=animal(player), face=face(rolled)
    )


class BoxRaceCorrector(Corrector):
    def statement(self, state: BoxRace, move: Move) -> Line:
        return known_of(state, str(move.values[0]))

    def example(self, state: BoxRace, speaker: str) -> Request:
        return Request("undo")

    def layout(self, state: BoxRace) -> Sequence[Lines]:
        return [[Line("ladder-box-lay")]]

    def piece(self, state: BoxRace, player: str) -> Lines:
        return [_UNSEEN, known_of(state, player)]
