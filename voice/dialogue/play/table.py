"""A game at a real table, where pieces fall over, the host may be mistaken, and people come and go."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from grammars.narration import Line
from grammars.phrases import Request
from rules.core import IllegalMove, Move, State
from rules.mending import CannotMend
from voice.dialogue.effects import Undone
from voice.dialogue.play.scene import PlayScene
from voice.dialogue.play.table_requests import (
    CARD_WISHES,
    Requests,
    about_animals,
    about_cards,
    about_real_things,
    about_seats,
    played_as,
)
from voice.games.history import History, Step
from voice.games.mender import Claim
from voice.games.question import Beside, Cue, Lines, Option, Question, animal
from voice.games.registry import MENDERS
from voice.games.setup import Setup
from voice.games.table_moves import KINDS, applied
from voice.messages.reply import Earcon

_FELL_OVER, _CORRECTION = Request("fell_over"), Request("correction")
_OBJECTION = Request("objection")
_PIECES_COME = Move("use", "pieces")


class TableScene(PlayScene):
    def __init__(self, history: History, teach: bool, board_note: Lines) -> None:
        super().__init__(history, teach, board_note)
        self._mender = MENDERS.get(history.setup.game)
        self._layout: Sequence[Lines] = ()  # while the family lays the table anew
        self._laid = 0  # of its parts
        self._correcting = False  # the family has announced a correction, so any may come

    def question(self) -> Question:
        if not self.at_stake:
            question = super().question()
            question = replace(question, context=()) if self._correcting else question
            at_the_end = dict(self._about_the_end(question))
            return replace(question, beside=at_the_end, objection=_OBJECTION if at_the_end else None)
        question = (
            replace(self._ask_ready(), context=self._layout[self._laid])
            if self._layout
            else super().question()
        )
        setup = self._setup
        beside = (
            *about_seats(setup, self.speaker),
            *about_animals(setup, self._begun),
            *about_real_things(setup),
            *about_cards(setup, self._begun),
            *self._about_mending(question),
        )
        objection = _OBJECTION if question.busy and _OBJECTION in dict(beside) else None
        return replace(question, beside=dict(beside), objection=objection)

    def take(self, option: Option) -> Lines:
        self._correcting = option.request in (_CORRECTION, _OBJECTION)
        if option.moves and option.moves[0].kind in KINDS:
            return self._change(option.moves) if self.at_stake else self._reopen(option.moves[0])
        if option.request.intent == "i_am":
            return self._begin_anew(played_as(self._setup, option.request.nouns[0].id))
        if self.at_stake and option.request in CARD_WISHES:
            return self._begin_anew(replace(self._setup, real_cards=CARD_WISHES[option.request]))
        if self._mender and self._correcting:
            how = Line("table-say-how", phrase=self._mender.example(self.history.state, self.speaker))
            return [Line("table-objection"), how] if option.request == _OBJECTION else [how]
        if option.request == _FELL_OVER:
            self._lay_anew()
            return [Line("table-fell-over")]
        return self._next_part() if self._layout else super().take(option)

    def undo(self) -> Lines:
        steps = self.history.steps
        if self._layout and self._laid:
            self._laid -= 1
        elif self._layout and not (steps and steps[-1].move == _PIECES_COME):
            self._layout = ()
        else:
            self._layout = ()
            return super().undo()
        return [Cue(Earcon.UNDO), Line("undone")]

    @property
    def _begun(self) -> bool:
        return any(step.answer and step.is_a_turn for step in self.history.steps)

    def _about_mending(self, question: Question) -> Requests:
        if not self._mender:
            return
        for request in (_FELL_OVER, _CORRECTION):
            yield request, Beside(partial(Option, request))
        if self._setup.real_pieces:
            yield _OBJECTION, Beside(partial(Option, _OBJECTION), listed=False, changes=False)
        yield from self._claims(question)

    def _about_the_end(self, question: Question) -> Requests:
        if self._mender and self.history.can_undo:
            for request in (_CORRECTION, _OBJECTION):
                yield request, Beside(partial(Option, request), listed=False, changes=False)
            yield from self._claims(question)

    def _claims(self, question: Question) -> Requests:
        assert self._mender
        for claim in self._mender.claims(self.history.state, self.speaker):
            if claim.unless not in question.meanings:
                listed = self._correcting or (claim.likely and self._setup.real_pieces and self.at_stake)
                yield claim.request, Beside(partial(self._weigh, claim, question), listed)

    def _weigh(self, claim: Claim, question: Question) -> Option:
        """After the end, a claim that is not so already is about the table before the last answer."""
        assert self._mender
        state, ask = self.history.state, "table-ask-mend"
        if not self.at_stake and not self._holds(claim):
            last = next(step for step in reversed(self.history.steps) if step.answer)
            state, ask = last.before, "table-ask-reopen"
        elif self._holds(claim):
            return question.default if question.busy else Option(claim.request, reply=[Line("table-agreed")])
        try:
            _, after = applied(self._setup, state, claim.move)
        except CannotMend as why:
            return Option(
                claim.request, reply=[Line(f"table-{why.reason}", other=animal(why.other or state.turn))]
            )
        read_back = Line(ask, statement=self._mender.statement(after, claim.move))
        return Option(claim.request, (claim.move,), read_back=read_back)

    def _holds(self, claim: Claim) -> bool:
        mend, state = self._setup.record.mend, self.history.state
        with suppress(IllegalMove):
            return bool(mend and mend(state, claim.move) is state)
        return False

    def _reopen(self, mend: Move) -> Lines:
        """Takes the last answer back for this correction, and tells what else that has changed."""
        assert self._mender
        end = self.history.state
        self.history.undo()
        self._effects.append(Undone(len(self.history.steps)))
        self._declined, self._announced = False, ""
        _, after = applied(self._setup, self.history.state, mend)
        statement = self._mender.statement(after, mend)
        others = [line for line in self._guide.changes(end, after, False) if line != statement]
        return [Cue(Earcon.UNDO), *others, *self._change((mend,))]

    def _change(self, moves: Sequence[Move]) -> Lines:
        lines = [line for index, move in enumerate(moves) for line in self._play(move, answer=not index)]
        self._after_roll, self._table = None, self.history.state
        if not self._setup.real_pieces:
            self._moving = False
        if _PIECES_COME in moves:
            lines += self._about_the_board()
        if self._layout or (_PIECES_COME in moves and self._begun):
            self._lay_anew(self._laid if self._layout else 0)
        if Move("put_away", "pieces") in moves:
            self._layout = ()
        return lines if self._moving or self._layout else [*lines, *self._go_on()]

    def _told(self, step: Step[State]) -> Lines:
        if step.is_a_turn:
            return super()._told(step)
        kind, named = step.move.kind.replace("_", "-"), str(step.move.values[0])
        if self._mender and kind == "correct":
            return [Line("table-mended", statement=self._mender.statement(step.after, step.move))]
        if kind in ("leave", "join"):
            return [Line(f"table-{kind}", who=animal(named))]
        return [Line(f"table-{kind}-{named}")]

    def _lay_anew(self, laid: int = 0) -> None:
        self._layout = self._mender.layout(self.history.state) if self._mender else ()
        self._laid = min(laid, len(self._layout) - 1)

    def _next_part(self) -> Lines:
        self._laid += 1
        if self._laid < len(self._layout):
            return ()
        self._layout, self._moving = (), False
        return [Line("table-laid"), *self._go_on()]

    def _begin_anew(self, setup: Setup) -> Lines:
        """If no turn was played yet, nothing of this game is left to be resumed."""
        self.following = setup
        while self.history.can_undo and not self._begun:
            self.history.undo()
            self._effects.append(Undone(len(self.history.steps)))
        return ()
