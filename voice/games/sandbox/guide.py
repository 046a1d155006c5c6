"""The guide to the sandbox game."""

from dataclasses import replace
from typing import Any

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import COLOUR_DIE, COLOURS, ROLL, Move, Value
from rules.sandbox.state import TOYS, Gave, Sandbox, Took
from voice.games.guide import Guide, facts
from voice.games.history import Step
from voice.games.question import Lesson, Lines, Option, Question, animal, short_cut
from voice.games.sandbox import stories
from voice.games.sandbox.reports import Report
from voice.games.sandbox.toys import colours, kind_of, toy
from voice.games.tales import Tales

_WISHES = tuple(short_cut(about("wish", toy=kind), Move("wish", kind)) for kind in TOYS)


class SandboxGuide(Guide[Sandbox]):
    tales = Tales(15, choice=1, trouble=1)

    @property
    def faces(self) -> tuple[Value, ...]:
        return COLOUR_DIE

    def opening(self) -> tuple[Line, ...]:
        return (Line("sandbox-goal"),)

    def aim(self) -> tuple[Line, ...]:
        return self.opening() if self.history.setup.as_a_team else (Line("sandbox-aim"),)

    def setting_up(self) -> tuple[Line, ...]:
        return tuple(Line(f"sandbox-set-up-{step}") for step in ("board", "side", "figures", "toys"))

    def rules(self) -> tuple[Line, ...]:
        rules = ("rule-roll", "lesson-white", "lesson-gift", "lesson-wish")
        return tuple(Line(f"sandbox-{rule}") for rule in rules)

    def question(self) -> Question:
        state = self.state
        if state.choices() == (ROLL,):
            question = self.roll_question({self._gift(p): [Line("roll-first")] for p in state.players})
        else:
            choices = sorted(state.choices(), key=lambda move: move != state.sensible())
            question = self._ask_colour(choices) if state.rolled == "white" else self._ask_receiver(choices)
        return replace(question, options=(*question.options, *_WISHES))

    def tell(self, step: Step[Sandbox]) -> Lines:
        setup = self.history.setup
        lines = list(Report(self.history, step, setup.real_pieces and bool(step.after.choices())).lines())
        # Told to whoever is asked next, since a wish counts for the player who is up.
        has_a_toy = step.after.turn in setup.people and step.after.toys[step.after.turn]
        may_wish = step.after.choices() == (ROLL,) and not step.after.wishes and not setup.real_pieces
        if has_a_toy and may_wish and not any(isinstance(line, Lesson) for line in lines):
            lines.append(Lesson("sandbox-lesson-wish"))
        return [*lines, *self._asking_for_eyes(step)]

    def _asking_for_eyes(self, step: Step[Sandbox]) -> Lines:
        """A bought toy's colour cannot be felt."""
        taker = next((event.player for event in step.events if isinstance(event, Took | Gave)), "")
        eyes = self.eyes_for(taker) if self.history.setup.box and step.after.choices() else ""
        return [Line("sandbox-eyes", eyes=animal(eyes), who=animal(taker))] if eyes else ()

    def retell(self, step: Step[Sandbox]) -> Lines:
        return facts(list(Report(self.history, step, by_hand=False).lines()))

    def where(self, player: str) -> Lines:
        return [Line("sandbox-has", who=animal(player), colours=colours(self.state.toys[player]))]

    def needs(self, player: str) -> Lines:
        return [Line("sandbox-lacks", who=animal(player), colours=colours(self.state.lacking(player)))]

    def hope(self, player: str) -> Line:
        return Line("sandbox-hope")

    def tip(self) -> Lines:
        move = self.state.sensible()
        if move == ROLL:
            return self.needs(self.state.turn)
        value = str(move.values[0])
        if move.kind == "pick":
            return [Line("sandbox-tip-pick", colour=Noun("colour", value))]
        return [Line("sandbox-tip-give", to=animal(value))]

    def progress(self, state: Sandbox, player: str) -> int:
        return len(state.toys[player])

    def praise(self, player: str) -> Line:
        return stories.praise(self.history, self.state, player)

    def changes(self, old: Sandbox, new: Sandbox, by_hand: bool) -> Lines:
        lines = []
        for patch in (one for one in new.toys if one in old.toys):
            for colour in colours(new.toys[patch] - old.toys[patch]):
                thing = toy(kind_of(self.history.setup, new, patch, colour.id), colour.id)
                lines.append(Line("sandbox-put", who=animal(patch), toy=thing))
            for colour in colours(old.toys[patch] - new.toys[patch]):
                message = "sandbox-take-away" if by_hand else "sandbox-lost"
                lines.append(Line(message, who=animal(patch), colour=colour))
        return lines

    def snapshot(self) -> dict[str, Any]:
        return {"toys": {patch: [c.id for c in colours(toys)] for patch, toys in self.state.toys.items()}}

    def _gift(self, player: str) -> Request:
        return about("give", animal=player)

    def _ask_colour(self, choices: list[Move]) -> Question:
        picks = {str(move.values[0]): move for move in choices if move.kind == "pick"}
        options = []
        for colour, move in picks.items():
            offer = Line("sandbox-offer-pick", colour=Noun("colour", colour))
            options.append(Option(about("pick", colour=colour), (move,), offer=offer))
            options += [
                short_cut(about("pick_toy", colour=colour, toy=kind), Move("wish", kind), move)
                for kind in TOYS
            ]
        refusals: dict[Request, Lines] = {
            about("pick", colour=colour): [Line("sandbox-have-already", colour=Noun("colour", colour))]
            for colour in COLOURS
            if colour not in picks
        }
        refusals[about("pick", colour="white")] = [Line("sandbox-no-white")]
        return Question(
            tuple(options),
            Line("sandbox-ask-pick"),
            Line("sandbox-ask-pick-again"),
            who=self.state.turn,
            other=Line("sandbox-other-colour"),
            refusals=refusals,
        )

    def _ask_receiver(self, choices: list[Move]) -> Question:
        state, colour = self.state, Noun("colour", str(self.state.rolled))
        options = []
        for move in choices:
            to = animal(str(move.values[0]))
            label, offer = Line("sandbox-option-give", to=to), Line("sandbox-offer-give", to=to)
            options.append(Option(self._gift(to.id), (move,), label=label, offer=offer))
        refusals: dict[Request, Lines] = {}
        for patch in state.toys:
            message = "sandbox-has-already" if patch in state.players else "sandbox-not-playing"
            refusals[self._gift(patch)] = [Line(message, who=animal(patch), colour=colour)]
        ask, again = Line("sandbox-ask-give", colour=colour), Line("sandbox-ask-give-again", colour=colour)
        return Question(tuple(options), ask, again, who=state.turn, refusals=refusals)
