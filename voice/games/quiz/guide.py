"""The guide to the sorting quiz."""

from dataclasses import replace
from functools import cached_property
from typing import Any, cast

from grammars.lexicon import Lexicon
from grammars.narration import Line
from rules.chance import shuffled
from rules.quiz.lists import QuizList
from rules.quiz.state import AlsoTrue, Ended, Quiz, Right, SecondRound, Solved, TryAgain
from voice.games.guide import Guide
from voice.games.history import Step
from voice.games.question import Cue, Flourish, Lines, Option, Question, Told, animals
from voice.games.quiz.group_names import check_list, group_lexicon
from voice.games.quiz.subject import ListSubject, Subject
from voice.messages.reply import Earcon

_READ_OUT = 3  # groups in one question; any other counts too
_SHORT_QUIZ = 8  # questions; one this short needs no word on how far it is


class QuizGuide(Guide[Quiz]):
    check_words = staticmethod(check_list)

    def subject(self, state: Any) -> Subject:
        """The words for this state's open question."""
        return ListSubject(state)

    @property
    def over(self) -> bool:
        return not self.state.choices()

    @cached_property
    def _board_words(self) -> Lexicon:
        return group_lexicon(cast(QuizList, self.history.setup.board))

    def opening(self) -> tuple[Line, ...]:
        subject = self.subject(self.state)
        return subject.goal(), *subject.contents()

    def rules(self) -> tuple[Line, ...]:
        return self.subject(self.state).rule(), Line("quiz-rule-tries")

    def question(self) -> Question:
        subject = self.subject(self.state)
        groups = subject.groups()
        right = next(option for option in groups if option.moves == (self.state.sensible(),))
        return Question(
            (*self._mixed(groups, right), *subject.unspoken()),
            subject.ask(),
            subject.ask_again(),
            who=self.state.turn,
            suggestion=right.request,
            secret=True,
            refusals=subject.refusals(),
        )

    def tell(self, step: Step[Quiz]) -> Lines:
        subject, lines = self.subject(step.before), list[Told]()
        for event in step.events:
            match event:
                case Right():
                    praise = "quiz-right" if step.before.tried is None else "quiz-right-at-last"
                    lines += [Cue(Earcon.TOY, event.player), Line(praise, fact=subject.fact())]
                    lines += subject.afterword()
                case Solved():
                    lines += [Line("quiz-solved", fact=subject.fact()), *subject.afterword()]
                case TryAgain():
                    lines.append(Line("quiz-try-again"))
                case AlsoTrue():
                    lines.append(Line("quiz-also-true"))
                case SecondRound():
                    lines.append(Line("quiz-second-round"))
                case Ended(right=right, asked=asked):
                    score = "all" if right == asked else "some" if right else "none"
                    lines += [Cue(Earcon.FINISH), Line("quiz-ended")]
                    lines.append(Line(f"quiz-ended-{score}", right=right, asked=asked, table=self._table))
        return [*lines, *_milestone(step)]

    def ending(self, step: Step[Quiz]) -> Lines:
        """One true thing about each player, without ranking them. For a lone player, the score is enough."""
        if step.after.choices() or self.history.setup.circle:
            return ()
        by_merit: dict[str, list[str]] = {}
        for player in self.history.setup.players:
            by_merit.setdefault(self._merit(player), []).append(player)
        if self._table == "one":
            return [Line("quiz-you-kept-trying")] if "kept-trying" in by_merit else []
        return [Line(f"quiz-{merit}", who=animals(players)) for merit, players in by_merit.items()]

    def where(self, player: str) -> Lines:
        return [Line("quiz-score", asked=self.state.asked, right=self.state.right)]

    def needs(self, player: str) -> Lines:
        return [Line("quiz-to-go", count=len(self.state.order) - self.state.asked)]

    def hope(self, player: str) -> Line:
        return Line("quiz-hope")

    def tip(self) -> Lines:
        """A clue, but only after the first try, which is the one that counts."""
        return [Line("quiz-tip-guess") if self.state.tried is None else self.subject(self.state).clue()]

    def snapshot(self) -> dict[str, Any]:
        return {"asked": self.state.asked, "right": self.state.right}

    def _mixed(self, groups: list[Option], right: Option) -> list[Option]:
        """The options in an order that hides the solution. One that was tried is not read out again."""
        state, seed = self.state, self.history.setup.seed
        others = shuffled((g for g in groups if g is not right), seed, f"others {state.asked}")
        read_out = [right, *others[: _READ_OUT - 1]]
        if state.tried is not None and len(read_out) == _READ_OUT:
            read_out = [option for option in read_out if option.moves[0].values != (state.tried,)]
        mixed = shuffled(groups, seed, f"options {state.asked}")
        return [replace(option, offered=option in read_out) for option in mixed]

    def _merit(self, player: str) -> str:
        steps = (step for step in self.history.steps if step.before.turn == player)
        found = [step.before for step in steps if step.events and isinstance(step.events[0], Right)]
        if any(isinstance(state, Quiz) and state.tried is not None for state in found):
            return "kept-trying"
        return "knew" if found else "took-part"

    @property
    def _table(self) -> str:
        return "one" if len(self.state.players) == 1 and not self.history.setup.circle else "many"


def _milestone(step: Step[Quiz]) -> Lines:
    asked, count = step.after.asked, len(step.after.order)
    if asked == step.before.asked or count <= _SHORT_QUIZ or step.after.round != step.before.round:
        return ()
    if asked == count - 1:
        return [Flourish("quiz-one-to-go")]
    return [Flourish("quiz-half-way")] if asked * 2 == count else ()
