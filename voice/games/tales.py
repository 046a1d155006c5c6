"""The small story around a game.

Somebody needs something, the child chooses where to search, and the find helps later.
It follows from the history, and changes no move of the game.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Any, NamedTuple

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import about
from rules.chance import draw
from rules.core import ROLL, Move
from voice.games.history import History, Step
from voice.games.question import YES, Cue, Expendable, Lines, Option, Question, Spare, Told, not_offered
from voice.games.setup import SEARCH, SIDES, Setup

# Each tale's words name its two in turn.
_SPOTS = (
    *("cave", "tree", "bush", "rock", "hut", "chest", "tent", "nest"),
    *("barrel", "well", "basket", "cart", "sack", "fence", "suitcase"),
)
FINDS = 10  # different things lie at each place along the way. Stored treasures hold their numbers
_HELP = 1  # rolls after the trouble


class Tales(NamedTuple):
    """How many a game has, and after how many rolls of each person their parts come."""

    many: int = 0
    choice: int = 0
    trouble: int = 0  # counted from the choice
    opens_late: bool = False  # its own opening leaves no room, but for a lone child's basic game


def part(setup: Setup, name: str, **values: Any) -> Line:
    return Line(f"tale-{setup.game}-{setup.tale}-{name}", **values)


class Tale:
    """Tells the tale of one history, if its set-up has one."""

    def __init__(self, history: History, pace: Tales) -> None:
        self._history, self._setup, self._pace = history, history.first_setup, pace

    def opening(self) -> Lines:
        return [part(self._setup, "open")] if self._setup.tale and not self._opens_late else []

    def with_choice(self, question: Question) -> Question:
        """The question with the choice in front, if that is open. Its own answers take the default."""
        if self._asked_at() is None or self._settled_by():
            return question
        searches = (
            Option(about("search", spot=spot.id), (Move(SEARCH, side),), offer=Line("tale-offer", spot=spot))
            for side, spot in self._spots.items()
        )
        agreed = question.offered[0] if question.ask is None else None  # a yes stays what it was
        own = [replace(one, also=(*one.also, YES)) if one is agreed else one for one in question.options]
        return replace(
            question,
            options=(*not_offered(own), *searches),
            ask=part(self._setup, "ask"),
            short=None,
            context=(),
            hint=None,
            who=self._history.state.turn if question.who else "",
            suggestion=question.default.request,
        )

    def around(self, step: Step[Any], report: Lines) -> Lines:
        """The report of a step, with the part of the tale that belongs to it."""
        if not self._setup.tale:
            return report
        settled, lines = self._settled_by(), list(report)
        if step is settled and step.is_a_turn:  # whoever would rather roll is not kept long
            lines.insert(0, Line("tale-found", spot=self._spots[self._side], thing=self._thing))
        elif step is settled:
            lines.insert(0, part(self._setup, f"found-{self._side}"))
        if step.before.finished:
            return lines
        since = self._rolls(settled.index, step.index) if settled else -1
        if step.after.finished or not step.after.choices():  # the trouble is over before the last move
            is_in_trouble = self._trouble < since <= self._trouble + _HELP
            return [Spare(self._help.message), *lines] if is_in_trouble else lines
        if not self._is_a_persons_roll(step):
            return lines
        if self._opens_late and self._rolls(0, step.index) == 0:
            lines.insert(0, part(self._setup, "open"))
        if since == self._trouble:  # it may be left out, since the words of its help name it again
            lines.append(Spare(part(self._setup, "trouble").message))
        elif since == self._trouble + _HELP:
            lines.append(Expendable(self._help.message))
        return lines

    def ending(self, closing: Lines, has_arrived: bool) -> Lines:
        """The closing lines of a game with the tale's end, which follows the news of who has won."""
        if not self._setup.tale or not closing:
            return closing
        lines: list[Told] = [*(() if has_arrived else [Line("tale-helped")]), part(self._setup, "end")]
        settled, steps = self._settled_by(), self._history.steps
        since = self._rolls(settled.index, len(steps) - 1) if settled else 0
        if settled and since <= self._trouble:
            lines.append(Spare("tale-kept", thing=self._thing))
        news = next(at for at, line in enumerate(closing) if not isinstance(line, Cue)) + 1
        return [*closing[:news], *lines, *closing[news:]]

    def found(self) -> Iterator[str]:
        """The id of the treasure, once it is found."""
        if self._settled_by():
            yield f"{self._setup.game} {self._setup.tale} {self._side}"

    @property
    def _spots(self) -> dict[str, Noun]:
        first = len(SIDES) * self._setup.tale
        return {side: Noun("spot", _SPOTS[at % len(_SPOTS)]) for at, side in enumerate(SIDES, first)}

    @property
    def _thing(self) -> Line:
        return part(self._setup, f"thing-{self._side}")

    @property
    def _help(self) -> Line:
        return part(self._setup, f"use-{self._side}")

    @property
    def _opens_late(self) -> bool:
        return self._pace.opens_late and (len(self._setup.people) > 1 or bool(self._setup.variant))

    @property
    def _trouble(self) -> int:
        return self._pace.trouble * len(self._setup.people)

    @property
    def _side(self) -> str:
        step = self._settled_by()
        if step and step.move.kind == SEARCH:
            return str(step.move.values[0])
        return SIDES[draw(self._setup.seed, "search", 0) % len(SIDES)]

    def _asked_at(self) -> int | None:
        """After how many steps the choice comes: where a person can do nothing but roll."""
        if not self._setup.tale:
            return None
        steps = self._history.steps
        for step, rolls in zip(steps, accumulate(map(self._is_a_persons_roll, steps)), strict=True):
            state = step.after
            is_due = rolls >= self._pace.choice * len(self._setup.people) and not state.finished
            if is_due and state.turn in step.setup.people and state.choices() == (ROLL,):
                return step.index + 1
        return None

    def _settled_by(self) -> Step[Any] | None:
        """The step that made the choice, or passed it over."""
        asked = self._asked_at()
        later = self._history.steps[asked:] if asked else ()
        return next((step for step in later if step.is_a_turn or step.move.kind == SEARCH), None)

    def _rolls(self, first: int, end: int) -> int:
        return sum(map(self._is_a_persons_roll, self._history.steps[first:end]))

    @staticmethod
    def _is_a_persons_roll(step: Step[Any]) -> bool:
        return step.move.kind == "roll" and step.before.turn in step.setup.people
