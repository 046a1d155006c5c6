"""Optional lines for the ladder game, drawn from the moves so far: small true stories, and praise."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

from grammars.lexicon import Noun
from grammars.narration import Line
from rules.chance import draw
from rules.core import Rolled
from rules.ladder.state import BLANKS, Climbed, Ladder, Moved, Slid, Travel
from voice.games.characters import chats, companion, remarks
from voice.games.guide import face
from voice.games.history import History, Step
from voice.games.question import Flourish, Lines, animal
from voice.games.tales import FINDS

_SEATS = (0, 5, 1, 6)  # how far apart the players' finds are
_CLOSE = 5  # steps from the tower
_EVERY = 3  # so many turns share one look at the scenery, or one hope


def tell(history: History, step: Step[Ladder], quiet: bool) -> Lines:
    """At most one story about this step. `quiet`: nothing else happened, so there is time for scenery."""
    story = _Story(history, step)
    found = (*story.from_the_mate(), *story.running(), *(story.small() if quiet else ()))
    return found[:1]


def find(history: History, step: Step[Any]) -> Line | None:
    """What a player finds on first resting on a stretch, if this step is such a rest."""
    if not (rest := _rest(step)):
        return None
    earlier = (_rest(other) for other in history.steps[: step.index])
    # Tales follow one another, and a world returns with every third. Either way all finds come in turn.
    first = history.setup.tale or draw(history.setup.seed, f"find {rest[1]}", 0)
    which = first + _SEATS[step.setup.players.index(rest[0])]
    return None if rest in earlier else Line(f"ladder-find-{rest[1]}", which=which % FINDS)


def praise(history: History, state: Ladder, player: str) -> Line | None:
    """The most comforting true thing to say of a player at the end."""
    who, events = animal(player), list(history.events_of(player))
    to_go = state.board.tower - state.positions[player]
    steps: list[Step[Any]] = history.steps
    led = sum(max(s.after.positions, key=s.after.positions.get) == player for s in steps)
    comfort = to_go and player in history.setup.people
    if comfort and to_go <= _CLOSE:
        return Line("ladder-praise-close", who=who)
    if comfort and 2 * led > len(steps) and not history.setup.as_a_team:
        return Line("ladder-praise-led", who=who)
    true = [
        Line("ladder-praise-found", who=who, thing=thing)
        for step in steps
        if step.before.turn == player and (thing := find(history, step))
    ][-1:]
    for kind, message in ((Climbed, "ladder-praise-climbed"), (Slid, "ladder-praise-slid")):
        if count := sum(isinstance(event, kind) for event in events):
            true.append(Line(message, who=who, count=count))
    if true:
        return true[history.setup.players.index(player) % len(true)]
    if not to_go:
        return Line("ladder-praise-tower", who=who)
    stretch = Noun("stretch", state.board.stretch(state.positions[player]))
    return Line("ladder-praise-reached", who=who, stretch=stretch) if state.positions[player] else None


def _rest(step: Step[Any]) -> tuple[str, str] | None:
    """Who rested in this step and on which stretch, if anybody did."""
    hop = step.events[-1] if step.events else None
    if isinstance(hop, Moved) and 0 < hop.start == hop.end and not hop.blockers:
        return hop.player, step.after.board.stretch(hop.end)
    return None


class _Story:
    """Finds the stories that fit one step."""

    def __init__(self, history: History, step: Step[Ladder]) -> None:
        self._setup, self._step, self._board = history.setup, step, step.after.board
        travels = [event for event in step.events if isinstance(event, Travel)]
        self._player, self._last = travels[0].player, travels[-1]
        self._start, self._end = travels[0].start, travels[-1].end
        self._who = animal(self._player)
        self._past = [event for earlier in reversed(history.steps[: step.index]) for event in earlier.events]
        self._is_due = draw(self._setup.seed, "small story", step.index) % _EVERY == 0

    def from_the_mate(self) -> Iterator[Line]:
        """What the computer's animal may say to it."""
        arrow = {Climbed: "climb", Slid: "slide"}.get(type(self._last))
        if self._player in self._setup.computers:
            if arrow:
                yield remarks(self._player, f"ladder-mate-own-{arrow}")
            elif wish := self._hoped_for():
                yield chats(self._player, "ladder-mate-hopes", face=wish)
        elif mate := companion(self._setup, self._step.index):
            field = self._step.after.positions[mate]
            if arrow:
                yield remarks(mate, f"ladder-mate-your-{arrow}", who=self._who)
            elif self._start < field < self._end and self._is_due:
                yield remarks(mate, "ladder-mate-overtaken", who=self._who)
            elif wish := self._hoped_for():
                yield chats(mate, "ladder-mate-hopes-for-you", face=wish)

    def running(self) -> Iterator[Line]:
        """Stories that tie it to earlier turns."""
        kind, foot = type(self._last), self._last.start
        slides = [e for e in self._past if isinstance(e, Slid) and e.player == self._player]
        if kind is Slid and slides:
            yield Flourish("ladder-story-slides-again", who=self._who)
        if kind in (Climbed, Slid):
            before = (e for e in self._past if isinstance(e, kind) and e.start == foot)
            for other in islice((e.player for e in before if e.player != self._player), 1):
                yield Flourish("ladder-story-follows", other=animal(other))
        elif slides and self._start < slides[0].start < self._end:
            yield Flourish("ladder-story-past-the-slide", who=self._who)
        if isinstance(rolled := self._step.events[0], Rolled):
            own = (e for e in self._past if isinstance(e, Rolled) and e.player == rolled.player)
            if again := len(list(takewhile(lambda earlier: earlier == rolled, own))):
                story = (
                    "rests-again" if rolled.face in BLANKS else "same-face" if again == 1 else "many-times"
                )
                yield Flourish(f"ladder-story-{story}", face=face(rolled.face), count=again + 1)

    def small(self) -> Iterator[Line]:
        """Stories about the neighbourhood and the scenery."""
        if self._start < self._board.tower / 2 <= self._end:
            yield Flourish("ladder-story-halfway")
        if self._start >= self._end or self._player in self._setup.computers:
            return
        for other, field in self._step.after.positions.items():
            if field == self._end + 1 < self._board.tower:
                yield Flourish("ladder-story-close-behind", who=self._who, other=animal(other))
        if self._board.arrows.get(self._end - 1, self._end) < self._end - 1 and self._start < self._end - 1:
            yield Flourish("ladder-story-near-miss")
        if self._is_due or not self._setup.computers:
            yield Flourish(f"ladder-scenery-{self._board.stretch(self._end)}")

    def _hoped_for(self) -> Noun | Line | None:
        """The face that would take this player up a ladder that has just come within reach."""
        before, now = (
            [value for value in state.die if isinstance(state.travels(self._player, value)[-1], Climbed)]
            for state in (self._step.before, self._step.after)
        )
        return face(now[0]) if now and not before else None
