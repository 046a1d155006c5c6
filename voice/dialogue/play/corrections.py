"""What a family can say to correct the host's picture of the table, such as "the dog is on five"."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import CannotCorrect, IllegalMove
from voice.dialogue.play.table_requests import Requests
from voice.games.guide import Claim, Corrector
from voice.games.history import History
from voice.games.question import Beside, Option, Question, animal
from voice.games.setup import apply_table_move

FELL_OVER, CORRECTION, OBJECTION = map(Request, ("fell_over", "correction", "objection"))


@dataclass(frozen=True)
class Corrections:
    """The corrections that can be made beside one question."""

    history: History
    corrector: Corrector
    question: Question

    def requests(self, speaker: str, announced: bool) -> Requests:
        """After an `announced` correction the recogniser listens for the unlikely claims too."""
        history, real_pieces = self.history, self.history.setup.real_pieces
        if self._is_over and not history.can_undo:
            return
        may_object = real_pieces and not history.setup.board_is_unknown
        if not self._is_over:
            yield FELL_OVER, Beside(partial(Option, FELL_OVER))
            yield CORRECTION, Beside(partial(Option, CORRECTION))
            fallen = {about("fell", animal=player): player for player in history.state.players}
            for request, player in {Request("mine_fell"): speaker, **fallen}.items():
                yield request, Beside(partial(self._put_back, request, player), real_pieces, changes=False)
        for request in (CORRECTION, OBJECTION) if self._is_over else (OBJECTION,) if may_object else ():
            yield request, Beside(partial(Option, request), listed=False, changes=False)
        for claim in self.corrector.claims(history.state, speaker):
            if claim.unless not in self.question.meanings:
                listed = announced or (claim.likely and real_pieces and not self._is_over)
                yield claim.request, Beside(partial(self._option, claim), listed)

    @property
    def _is_over(self) -> bool:
        return not self.history.state.choices()

    def _put_back(self, request: Request, player: str) -> Option:
        return Option(
            request, reply=[Line("table-one-fell"), *self.corrector.piece(self.history.state, player)]
        )

    def _option(self, claim: Claim) -> Option:
        """Agrees, refuses with a reason, or reads the correction back."""
        history, question = self.history, self.question
        if self._is_true(claim):
            return question.default if question.busy else Option(claim.request, reply=[Line("table-agreed")])
        state, ask = history.state, "table-ask-mend"
        if self._is_over:  # the last answer will be taken back first
            state = next(step for step in reversed(history.steps) if step.answer).before
            ask = "table-ask-reopen"
        try:
            _, after = apply_table_move(history.setup, state, claim.move)
        except CannotCorrect as why:
            refusal = Line(f"table-{why.reason}", other=animal(why.other or state.turn))
            return Option(claim.request, reply=[refusal])
        read_back = Line(ask, statement=self.corrector.statement(after, claim.move))
        return Option(claim.request, (claim.move,), read_back=read_back)

    def _is_true(self, claim: Claim) -> bool:
        correct, state = self.history.setup.record.correct, self.history.state
        with suppress(IllegalMove):
            return bool(correct and correct(state, claim.move) is state)
        return False
