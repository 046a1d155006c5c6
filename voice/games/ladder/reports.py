"""A turn of the ladder game in words: the roll, what came of it, who was overtaken, and where a figure is."""

from collections.abc import Iterator
from typing import Any

from grammars.lexicon import Noun
from grammars.narration import Line
from rules.core import Rolled, Value
from rules.ladder.board import LadderBoard
from rules.ladder.state import Climbed, Ladder, Moved, Slid, Travel
from voice.games import tales
from voice.games.characters import companion, says
from voice.games.guide import told_roll
from voice.games.history import History, Step
from voice.games.ladder import landmarks, stories
from voice.games.question import Cue, Expendable, Lesson, Lines, Passing, Spare, Told, animal, animals
from voice.messages.reply import Earcon

NEAR = 5  # steps; from here on the way to the tower is told
_QUIET = 3  # moves without any overtaking, before the next is told


def rules_of_a_turn(die: str) -> tuple[Line, ...]:
    """They are the same on any board."""
    hop, *others = (Line(f"ladder-lesson-{lesson}") for lesson in (die, f"stay-{die}", f"taken-{die}"))
    return Line("ladder-rule-turn", hop=hop), *others


def die_of(state: Ladder) -> str:
    return "points" if state.points else "colours"


class Report:
    """Tells one step.

    `by_hand`: the family moves the piece and gets an instruction, so the way is not told as well.
    `counted`: somebody is blind, so each hop is told by its steps.
    """

    def __init__(self, history: History, step: Step[Ladder], by_hand: bool, counted: bool) -> None:
        self.counted = counted
        self.history, self.setup, self.step, self.by_hand = history, history.setup, step, by_hand
        self.board, self.die = step.after.board, die_of(step.after)
        self.travels = [event for event in step.events if isinstance(event, Travel)]
        # With several computers, their turns must share one breath.
        self.brisk = len(self.setup.computers) > 1 and step.before.turn in self.setup.computers

    def lines(self) -> Lines:
        if self.step.move.kind == "play_on":
            return [Line("ladder-playing-on")]
        if not self.travels:
            return [*self.turn()]
        moved = self.step.before.positions != self.step.after.positions
        return [
            *self.turn(),
            *(by_hand_lines(self.step, self.counted) if self.by_hand and moved else self._count()),
            *self.consequences(),
        ]

    def turn(self) -> Iterator[Told]:
        """The roll, and the way that it led to."""
        rolled, hop = self.step.events[0], self.travels[0]
        assert isinstance(rolled, Rolled)
        if self.in_brief:
            yield from self.briefly(rolled.face)
        elif self._is_counted_out(hop):
            values = {"points": rolled.face, **spot(self.board, hop.end)}
            yield Cue(Earcon.DIE, hop.player)
            if hop.player in self.setup.people:
                yield from (Line("ladder-counts", **values), *self.way())
            else:
                yield says(hop.player, "ladder-mate-counts", who=animal(hop.player), **values)
                yield from self.way() if self._enters(hop) else ()
        else:
            yield from (*told_roll(self.setup, rolled), *self.way())

    @property
    def in_brief(self) -> bool:
        """Whether this is one of several computers' turns, which get a single sentence each."""
        last = self.travels[-1]
        on_the_path = 0 < last.end < self.board.tower
        return self.brisk and on_the_path and not self.by_hand and last.player in self.setup.computers

    def briefly(self, rolled: Value) -> Iterator[Told]:
        last = self.travels[-1]
        deed = {Climbed: "climbs", Slid: "slides"}.get(type(last), "enters" if self._enters(last) else "hops")
        message = f"ladder-brisk-{'stays' if last.start == last.end else deed}"
        points = rolled if isinstance(rolled, int) else 0
        yield Cue(Earcon.DIE, self.step.before.turn)
        yield Line(message, who=animal(last.player), points=points, **spot(self.board, last.end))

    def way(self) -> Iterator[Told]:
        """The hop, the rest, or the ladder or slide."""
        hop, *arrows = self.travels
        who = animal(hop.player)
        instructed = self.by_hand and hop.start != hop.end
        if hop.blockers and not (arrows or instructed or self.brisk):
            goes_on = hop.end > self.step.before.positions[hop.blockers[0]]
            message = "ladder-taken-so-on" if goes_on else "ladder-taken"
            yield Line(message, other=animal(hop.blockers[0]), count=len(hop.blockers))
            yield Lesson(f"ladder-lesson-taken-{self.die}")
        if hop.start == hop.end:
            yield from [Line("ladder-waits", who=who)] if hop.blockers else self._rest(hop)
        elif arrows:
            yield from self._arrow(arrows[0])
        else:
            yield from () if hop.blockers or self.setup.real_pieces else [Lesson(f"ladder-lesson-{self.die}")]
            yield Cue(Earcon.PROGRESS, hop.player, round(hop.end / self.board.tower, 2))
            yield from self._hop(hop)

    def consequences(self) -> Iterator[Told]:
        """What the move means: an arrival, news of the race, and a story if there is room."""
        before, after, player = self.step.before, self.step.after, self.travels[0].player
        to_go = self.board.tower - after.positions[player]
        if not to_go:
            yield from self.arrival(player)
            return
        news = [*self.race(player)]
        if to_go <= NEAR and after.positions[player] > before.positions[player] and not self.brisk:
            news = news or [Spare("ladder-near", who=animal(player), count=to_go)]
        yield from news
        arrow = len(self.travels) > 1
        room = (arrow and not self.by_hand) or not (arrow or news or self.travels[0].blockers)
        if room and player == before.turn and not self.brisk:
            yield from stories.tell(self.history, self.step, quiet=not news and not self.by_hand)

    def arrival(self, player: str) -> Iterator[Told]:
        """Welcomes a person who reaches the tower after the winner."""
        if self.step.before.decided and player in self.setup.people:
            yield from (Cue(Earcon.FINISH, player), Line("ladder-up-too", who=animal(player)))
            if (mate := companion(self.setup)) and mate in self.step.before.finished:
                yield says(mate, "ladder-mate-welcomes", who=animal(player))

    def race(self, player: str) -> Iterator[Line]:
        """Tells who was overtaken, and who leads now."""
        old, new = self.step.before.positions, self.step.after.positions
        if self.step.before.decided or not any(old.values()):
            return
        passed = _passed(self.step, player)
        if passed and not self._overtaking_is_news():
            return
        leader = max(new, key=new.__getitem__)
        new_leader = new[leader] > 0 and leader != max(old, key=old.__getitem__)
        if passed and not self.brisk and (len(new) == 2 or not new_leader):
            leads = "yes" if new_leader else "no"
            yield Line("ladder-overtakes", who=animal(player), others=animals(passed), leads=leads)
        elif passed and not self.brisk and len(passed) == 1:
            yield Line("ladder-overtakes-to-lead", who=animal(player), other=animal(passed[0]))
        elif new_leader:
            yield Line("ladder-leads", who=animal(leader))

    def _overtaking_is_news(self) -> bool:
        """It is none after a hop over somebody, nor in a constant to and fro, unless somebody is blind."""
        if len(self.travels) == 1 and self.travels[0].blockers and not self.brisk:
            return False
        lately: list[Step[Any]] = self.history.steps[: self.step.index][-_QUIET:]
        return self.counted or not any(_passed(step, step.before.turn) for step in lately)

    def _is_counted_out(self, hop: Travel) -> bool:
        """Whether the roll of the point die is told together with the colour that it leads to."""
        own_roll = isinstance(rolled := self.step.events[0], Rolled) and rolled.player == hop.player
        plain = len(self.travels) == 1 and not hop.blockers and hop.start < hop.end < self.board.tower
        return self.step.after.points and own_roll and plain and not self.by_hand

    def _count(self) -> Lines:
        hop = self.travels[0]
        is_told = self.step.after.points or len(self.travels) > 1 or self.in_brief
        if not self.counted or is_told or not hop.start < hop.end < self.board.tower:
            return ()
        return [Line("ladder-counted", count=hop.end - hop.start, **spot(self.board, hop.end))]

    def _enters(self, travel: Travel) -> bool:
        return self.board.stretch(travel.start) != self.board.stretch(travel.end)

    def _hop(self, hop: Travel) -> Iterator[Line]:
        who, stretch = animal(hop.player), self.board.stretch(hop.end)
        if hop.end == self.board.tower:
            yield Line("ladder-sees-tower" if self.by_hand else "ladder-reaches-tower", who=who)
        elif self._enters(hop) or not self.by_hand:
            way = Line(f"ladder-{'into' if self._enters(hop) else 'along'}-{stretch}")
            # Mostly the roll has named the field's colour already, or an instruction will.
            at_once = self.step.before.turn in self.setup.computers and not self.brisk
            just_rolled = (at_once or isinstance(self.step.events[0], Rolled)) and not self.step.after.points
            message = (
                "ladder-hops"
                if just_rolled or self.by_hand or self._is_counted_out(hop)
                else "ladder-hops-to"
            )
            is_plain = message == "ladder-hops" and not self._enters(hop) and not self.counted
            if is_plain and self.setup.tale:  # only people carry what the tale needs
                is_mate = hop.player in self.setup.computers
                is_told = is_mate or (len(self.setup.people) == 1 and self._is_counted_out(hop))
                told = tales.part(self.setup, "along" if is_mate else "hop")
                yield (Passing if is_told else Expendable)(told.message, who=who)
                return
            yield Line(message, who=who, way=way, **spot(self.board, hop.end))

    def _rest(self, hop: Travel) -> Iterator[Line]:
        yield Lesson(f"ladder-lesson-stay-{self.die}")
        who, stretch = animal(hop.player), self.board.stretch(hop.end)
        if found := stories.find(self.history, self.step):
            yield Line("ladder-finds", who=who, thing=found)
        elif self.brisk or not hop.end:
            yield Line("ladder-waits", who=who)
        else:
            kind = Passing if hop.player in self.setup.computers else Line
            yield kind("ladder-rests", who=who, way=Line(f"ladder-rest-{stretch}"))

    def _arrow(self, arrow: Travel) -> Iterator[Told]:
        kind, earcon = ("ladder", Earcon.CLIMB) if isinstance(arrow, Climbed) else ("slide", Earcon.SLIDE)
        who, cue = animal(arrow.player), Cue(earcon, arrow.player)
        meets, lesson = Line(f"ladder-meets-{kind}"), Lesson(f"ladder-lesson-{kind}")
        if self.by_hand:
            yield from (lesson, cue)
        elif arrow.end in (0, self.board.tower):
            yield from (meets, lesson, cue, Line(f"ladder-{kind}-all-the-way", who=who))
        else:
            is_alike = self.board.colour(arrow.start) == self.board.colour(arrow.end)
            message = f"ladder-{kind}-to-same" if is_alike else f"ladder-{kind}-to"
            yield from (meets, lesson, cue, Line(message, who=who, **spot(self.board, arrow.end)))


def _passed(step: Step[Ladder], player: str) -> list[str]:
    """Those whom this player has overtaken."""
    old, new = step.before.positions, step.after.positions
    return [other for other in old if other in new and old[player] < old[other] < new.get(player, 0)]


def by_hand_lines(step: Step[Ladder], counted: bool) -> Lines:
    """The instructions for moving a real piece from where it stands."""
    board, lines = step.after.board, []
    for travel in (event for event in step.events if isinstance(event, Travel)):
        who = animal(travel.player)
        if travel.end in (0, board.tower):
            return [Line("ladder-put-tower" if travel.end else "ladder-put-start", who=who)]
        by_die = "points" if counted else die_of(step.after)
        how = by_die if isinstance(travel, Moved) else "up" if travel.end > travel.start else "down"
        count, taken = travel.end - travel.start, "yes" if travel.blockers else "no"
        lines.append(
            Line(f"ladder-move-{how}", who=who, count=abs(count), taken=taken, **spot(board, travel.end))
        )
    return [*lines, landmarks.landmark(board, travel.end)] if counted and lines else lines


def spot(board: LadderBoard, field: int) -> dict[str, Noun]:
    """A field's stretch and colour, as values for a message."""
    return {"stretch": Noun("stretch", board.stretch(field)), "colour": Noun("colour", board.colour(field))}


def placed(message: str, state: Ladder, player: str) -> Line:
    """A line about where a player is. It has the field's number, so that no two fields sound the same."""
    field = state.positions[player]
    if field in (0, state.board.tower):
        return Line(f"{message}-{'tower' if field else 'start'}", who=animal(player))
    return Line(message, who=animal(player), field=field, **spot(state.board, field))
