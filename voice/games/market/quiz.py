"""The guide to the quiz about a market's food."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from grammars.lexicon import Lexicon, Noun
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import Move
from rules.market.quiz import ANYWHERE, STAND_OF_GROUP, FoodQuiz
from voice.games.question import Lines, Option
from voice.games.quiz.guide import QuizGuide
from voice.games.quiz.subject import Subject


@dataclass(frozen=True)
class FoodSubject(Subject):
    state: FoodQuiz

    def goal(self) -> Line:
        return Line("quiz-goal")

    def rule(self) -> Line:
        return Line("quiz-rule-rounds")

    def groups(self) -> list[Option]:
        options = []
        for group, stand in STAND_OF_GROUP.items():
            by_stand, by_group = about("answer_place", place=stand), about("answer_group", group=group)
            label, offer = self._line("option", group), self._line("offer", group)
            if self.state.round == 1:
                options.append(Option(by_stand, (Move("answer", stand),), (by_group,), label, offer))
            else:
                options.append(Option(by_group, (Move("answer", group),), (by_stand,), label, offer))
        return options

    def unspoken(self) -> tuple[Option, ...]:
        return (Option(about("answer_place", place="supermarket"), (ANYWHERE,), offered=False),)

    def refusals(self) -> Mapping[Request, Lines]:
        return {about("answer_place", place=place): [Line("quiz-no-shop")] for place in ("bank", "home")}

    def ask(self) -> Line:
        return Line(f"quiz-ask-{self.state.round}", good=self._good)

    def ask_again(self) -> Line:
        return Line(f"quiz-ask-{self.state.round}-again", good=self._good)

    def fact(self) -> Line:
        return self._line("part-fact", self.state.group)

    def clue(self) -> Line:
        return Line(f"quiz-tip-{self.state.group}")

    @property
    def _good(self) -> Noun:
        return Noun("good", str(self.state.thing))

    def _line(self, name: str, group: str) -> Line:
        nouns = {
            "good": self._good,
            "group": Noun("group", group),
            "stand": Noun("place", STAND_OF_GROUP[group]),
        }
        return Line(f"quiz-{name}-{self.state.round}", **nouns)


class FoodQuizGuide(QuizGuide):
    def subject(self, state: FoodQuiz) -> Subject:
        return FoodSubject(state)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon.of(self.history.setup.board)
