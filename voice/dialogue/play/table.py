"""The scene of a game at a real table, where pieces fall over, the host errs, and people come and go."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.narration import Line
from grammars.phrases import Request
from rules.core import Move, State
from voice.dialogue.play.corrections import CORRECTION, FELL_OVER, OBJECTION, Corrections
from voice.dialogue.play.phases import LayingTable, Playing
from voice.dialogue.play.scene import PlayScene
from voice.dialogue.play.table_requests import (
    CARD_WISHES,
    about_animals,
    about_cards,
    about_real_things,
    about_seats,
    played_as,
)
from voice.dialogue.scene import UNDONE
from voice.games.history import History, Step
from voice.games.question import Beside, Cue, Lines, Option, Question, animal
from voice.games.registry import CORRECTORS
from voice.games.setup import TABLE_MOVES, Setup, apply_table_move
from voice.messages.reply import Earcon

_PIECES_COME, _PIECES_GO = Move("use", "pieces"), Move("put_away", "pieces")


class TableScene(PlayScene):
    """Adds the requests that change the table to a game's own questions."""

    def __init__(self, history: History, teach: bool, board_note: Lines) -> None:
        super().__init__(history, teach, board_note)
        self._corrector = CORRECTORS.get(history.setup.game)
        self._last_request: Request | None = None

    def question(self) -> Question:
        phase, setup, beside = self._phase, self._setup, dict[Request, Beside]()
        announced = self._last_request in (CORRECTION, OBJECTION)
        if isinstance(phase, LayingTable):
            question = replace(self._ask_ready(), context=phase.parts[phase.done])
        else:
            question = super().question()
        if self.at_stake:
            beside.update(about_seats(setup, self.speaker))
            beside.update(about_animals(setup, self._begun))
            beside.update(about_real_things(setup))
            beside.update(about_cards(setup, self._begun))
        elif announced:
            question = replace(question, context=())
        if self._corrector:
            beside.update(
                Corrections(self.history, self._corrector, question).requests(self.speaker, announced)
            )
        expects_objection = OBJECTION in beside and (question.busy or not self.at_stake)
        return replace(question, beside=beside, objection=OBJECTION if expects_objection else None)

    def take(self, option: Option) -> Lines:
        request = self._last_request = option.request
        if option.moves and option.moves[0].kind in TABLE_MOVES:
            return self._change(option.moves) if self.at_stake else self._reopen(option.moves[0])
        if request.intent == "i_am":
            return self._begin_anew(played_as(self._setup, request.nouns[0].id))
        if self.at_stake and request in CARD_WISHES:
            return self._begin_anew(replace(self._setup, real_cards=CARD_WISHES[request]))
        if self._corrector and request in (CORRECTION, OBJECTION):
            how = Line("table-say-how", phrase=self._corrector.example(self.history.state, self.speaker))
            return [Line("table-objection"), how] if request == OBJECTION else [how]
        if request == FELL_OVER:
            self._lay_table(done=0)
            return [Line("table-fell-over")]
        return self._next_part(self._phase) if isinstance(self._phase, LayingTable) else super().take(option)

    def undo(self) -> Lines:
        phase, steps = self._phase, self.history.steps
        if not isinstance(phase, LayingTable):
            return super().undo()
        self._phase = replace(phase, done=phase.done - 1) if phase.done else phase.interrupted
        pieces_just_came = not phase.done and steps and steps[-1].move == _PIECES_COME
        return super().undo() if pieces_just_came else UNDONE

    @property
    def _begun(self) -> bool:
        return any(step.answer and step.is_a_turn for step in self.history.steps)

    def _reopen(self, mend: Move) -> Lines:
        """Takes the last answer back for this correction, and tells what else that has changed."""
        assert self._corrector
        end = self.history.state
        self._take_back()
        _, after = apply_table_move(self._setup, self.history.state, mend)
        statement = self._corrector.statement(after, mend)
        others = [line for line in self._guide.changes(end, after, False) if line != statement]
        return [Cue(Earcon.UNDO), *others, *self._change((mend,))]

    def _change(self, moves: Sequence[Move]) -> Lines:
        """Plays moves that are no turn. Moving the pieces or laying the table goes on afterwards."""
        phase, lines = self._phase, self._play_answer(moves)
        self._table = self.history.state
        self._phase = self._awaited if self._pieces_are_moving and self._setup.real_pieces else Playing()
        if _PIECES_COME in moves:
            lines += self._about_the_board()
        if isinstance(phase, LayingTable) and _PIECES_GO not in moves:
            self._lay_table(phase.done)
        elif _PIECES_COME in moves and self._begun:
            self._lay_table(done=0)
        return [*lines, *self._go_on()] if self._phase == Playing() else lines

    def _told(self, step: Step[State]) -> Lines:
        if step.is_a_turn:
            return super()._told(step)
        kind, named = step.move.kind.replace("_", "-"), str(step.move.values[0])
        if self._corrector and kind == "correct":
            return [Line("table-mended", statement=self._corrector.statement(step.after, step.move))]
        if kind in ("leave", "join"):
            return [Line(f"table-{kind}", who=animal(named))]
        return [Line(f"table-{kind}-{named}")]

    def _lay_table(self, done: int) -> None:
        if parts := self._corrector and self._corrector.layout(self.history.state):
            self._phase = LayingTable(parts, min(done, len(parts) - 1), self._awaited)

    def _next_part(self, laying: LayingTable) -> Lines:
        if laying.done + 1 < len(laying.parts):
            self._phase = replace(laying, done=laying.done + 1)
            return ()
        self._phase = Playing() if self._pieces_are_moving else laying.interrupted
        return [Line("table-laid"), *self._go_on()]

    def _begin_anew(self, setup: Setup) -> Lines:
        """Ends this game for another. If no turn was played yet, nothing is left to resume."""
        self.following = setup
        while self.history.can_undo and not self._begun:
            self._take_back()
        return ()
