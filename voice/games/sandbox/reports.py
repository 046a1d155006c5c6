"""A turn of the sandbox game in words."""

from collections.abc import Iterator

from grammars.lexicon import Noun
from grammars.narration import Line
from rules.core import Rolled, SkyMoved
from rules.sandbox.state import Gave, Passed, Sandbox, Took
from rules.sandbox.team import TeamSandbox
from voice.games.characters import says
from voice.games.guide import told_roll
from voice.games.history import History, Step
from voice.games.question import Cue, Lesson, Passing, PassingWord, Quote, Told, animal
from voice.games.sandbox import stories
from voice.games.sandbox.toys import colours, kind_of, receiver, toy
from voice.messages.reply import Earcon


class Report:
    """Tells one step.

    `by_hand`: the family lays the toy down and gets an instruction, so that is not told as well.
    """

    def __init__(self, history: History, step: Step[Sandbox], by_hand: bool) -> None:
        self._history, self._setup, self._step, self._by_hand = history, history.setup, step, by_hand
        self._by_computer = step.before.turn in self._setup.computers
        # With several computers, their turns must share one breath.
        self._brisk = self._by_computer and len(self._setup.computers) > 1

    def lines(self) -> Iterator[Told]:
        step = self._step
        if step.move.kind == "wish":
            kind = Noun("toy", str(step.move.values[0]))
            yield Line("sandbox-wished", who=animal(step.before.turn), kind=kind)
        for event in step.events:
            match event:
                case Rolled():
                    yield from self._roll(event)
                case Took() | Gave():
                    yield from self._toy(event)
                case Passed() if not self._brisk:
                    told = Passing if self._by_computer else Line
                    yield told("sandbox-passed", colour=Noun("colour", event.colour))
                case SkyMoved():
                    yield from self._clouds(event)

    def _roll(self, event: Rolled) -> Iterator[Told]:
        before, after = self._step.before, self._step.after
        for_a_player = after.rolled or any(before.toys[p] != after.toys[p] for p in after.players)
        # A computer's toy shows what it rolled.
        toy_shows_it = for_a_player and not self._by_hand and (self._brisk or event.face != "white")
        if self._by_computer and toy_shows_it:
            yield from () if after.rolled else [Cue(Earcon.DIE, event.player)]
            return
        if self._brisk and not self._by_hand:
            colour = Noun("colour", str(event.face))
            yield Cue(Earcon.DIE, event.player)
            yield Line("sandbox-spare-briskly", who=animal(event.player), colour=colour)
            return
        yield from told_roll(self._setup, event)
        if self._by_computer:  # a rule is told when a person meets it
            return
        if event.face == "white":
            yield Lesson("sandbox-team-lesson-white" if self._setup.as_a_team else "sandbox-lesson-white")
        elif event.face in before.toys[event.player] and for_a_player:
            yield from (Passing("sandbox-has-it"), Lesson("sandbox-lesson-gift"))

    def _toy(self, event: Took | Gave) -> Iterator[Told]:
        before, after, to = self._step.before, self._step.after, receiver(event)
        thing = toy(kind_of(self._setup, before, to, event.colour), event.colour)
        values = {"who": animal(event.player), "to": animal(to), "toy": thing, **thing.values}
        deed = "took" if to == event.player else "gave"
        if not self._by_computer and not (self._by_hand and deed == "took"):
            yield Cue(Earcon.TOY, to)
        if to not in after.players:
            if self._by_hand:
                yield Line("sandbox-visitor", **values)
            elif not self._by_computer:
                yield Line("sandbox-gave-away", **values)
            elif not self._brisk:
                yield says(event.player, "sandbox-mate-gave-away", PassingWord, **values)
            return
        if self._by_hand:
            yield Line("sandbox-put", who=animal(to), toy=thing)
        elif self._by_computer and not self._brisk:
            yield says(event.player, f"sandbox-mate-{deed}", **values)
        else:
            yield Line(f"sandbox-{deed}-briskly" if self._brisk else f"sandbox-{deed}", **values)
        if to in self._setup.computers and not self._by_computer:
            if after.choices():
                yield says(to, "mate-thanks", who=animal(event.player))
            elif not self._setup.as_a_team:
                yield says(to, "sandbox-mate-thanks-for-the-last", who=animal(event.player))
        if after.choices():
            yield from self._outlook(event, to)

    def _outlook(self, event: Took | Gave, to: str) -> Iterator[Told]:
        """What follows a placed toy: a story, and how near its patch is to being full."""
        lacking = colours(self._step.after.lacking(to))
        story = () if self._brisk else stories.tell(self._history, self._step, event)
        # The host's story speaks of the toy as "it", so nothing may come between them.
        yield from (line for line in story if not isinstance(line, Quote))
        if not lacking:
            yield Line("sandbox-team-full", who=animal(to))
        elif len(lacking) == 1 and to in self._setup.computers and not self._brisk:
            yield says(to, "sandbox-mate-hopes", PassingWord, colour=lacking[0])
        elif len(lacking) == 1:
            yield Line("sandbox-one-to-go", who=animal(to), colour=lacking[0])
        yield from (line for line in story if isinstance(line, Quote))

    def _clouds(self, event: SkyMoved) -> Iterator[Told]:
        after = self._step.after
        assert isinstance(after, TeamSandbox)
        if event.by < 0:
            yield Line("sandbox-team-blown", who=animal(event.player))
        elif after.sky.left:
            yield Line("sandbox-team-cloud", count=after.sky.steps)
            yield from [Line("sandbox-team-nearly-rain")] if after.sky.left == 1 else ()
