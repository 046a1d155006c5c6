"""The scene of a game at a real table, where pieces fall over, the host errs, and people come and go."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from grammars.narration import Line
from grammars.phrases import Request
from rules.core import Move, State
from voice.dialogue.play.afterwards import next_games
from voice.dialogue.play.corrections import CORRECTION, FELL_OVER, OBJECTION, Corrections
from voice.dialogue.play.out_of_turn import about_the_turn
from voice.dialogue.play.phases import LayingTable, MovingPieces, Playing
from voice.dialogue.play.scene import PlayScene
from voice.dialogue.play.table_requests import (
    BOX,
    CARD_WISHES,
    SET_UP,
    about_animals,
    about_cards,
    about_other_games,
    about_real_things,
    about_seats,
    about_the_box,
    played_as,
)
from voice.dialogue.scene import UNDONE, Next
from voice.games.history import History, Step
from voice.games.question import READY, Beside, Cue, Lines, Option, Question, animal
from voice.games.registry import corrector_for
from voice.games.setup import SEARCH, TABLE_MOVES, apply_table_move
from voice.messages.reply import Earcon

_PIECES_COME, _PIECES_GO = Move("use", "pieces"), Move("put_away", "pieces")
_LINES_A_STEP = 4


class TableScene(PlayScene):
    """Adds the requests that change the table to a game's own questions."""

    def __init__(
        self,
        history: History,
        teach: bool,
        board_note: Lines,
        blind: Callable[[], tuple[str, ...]],
        greeting: Line | None,
        lay_out: bool,
    ) -> None:
        """`lay_out`: the game begins with how to set it up."""
        super().__init__(history, teach, board_note, blind, greeting)
        self._corrector, self._lay_out = corrector_for(history.setup), lay_out
        self._last_request: Request | None = None

    def enter(self) -> Lines:
        lines = super().enter()
        if self._lay_out:
            self._set_up()
        return lines

    def question(self) -> Question:
        phase, setup, beside = self._phase, self._setup, dict[Request, Beside]()
        announced = self._last_request in (CORRECTION, OBJECTION)
        question = super().question()
        if isinstance(phase, LayingTable):
            question = replace(question, context=phase.parts[phase.done])
        if self.at_stake:
            if not setup.circle:
                beside.update(about_seats(self.history, self.speaker))
                beside.update(about_animals(self.history, self._begun))
            if setup.box and not setup.circle:
                beside.update(about_the_turn(self.history, question))
            beside.update(about_real_things(setup))
            beside.update(about_cards(setup, self._begun))
            beside.update(about_the_box(setup, self._begun))
            beside.update(about_other_games(setup))
        elif announced:
            question = replace(question, context=())
        if self._corrector:
            beside.update(
                Corrections(self.history, self._corrector, question).requests(self.speaker, announced)
            )
        expects_objection = OBJECTION in beside and (question.busy or self._just_moved or not self.at_stake)
        beside = {request: one for request, one in beside.items() if request not in question.meanings}
        return replace(question, beside=beside, objection=OBJECTION if expects_objection else None)

    def take(self, option: Option) -> Lines:
        request = self._last_request = option.request
        if option.moves and option.moves[0].kind in TABLE_MOVES:
            return self._change(option.moves) if self.at_stake else self._reopen(option.moves[0])
        if self.at_stake and request.intent == "i_am":
            seat = option.parts[0].request.nouns[0].id
            return self._begin_anew(played_as(self._setup, request.nouns[0].id, seat))
        if self.at_stake and request == BOX:
            return self._begin_anew(replace(self._setup.in_the_box(), first=""))
        if self.at_stake and request.intent == "game":
            return self._begin_anew(next_games(self._setup)[request])
        if request == SET_UP:
            self._set_up()
            return ()
        if self.at_stake and request in CARD_WISHES:
            return self._begin_anew(replace(self._setup, real_cards=CARD_WISHES[request]))
        if self._corrector and request in (CORRECTION, OBJECTION):
            how = Line("table-say-how", phrase=self._corrector.example(self.history.state, self.speaker))
            return [Line("table-objection"), how] if request == OBJECTION else [how]
        if request == FELL_OVER:
            self._lay_table(done=0)
            return [Line("table-one-fell" if self._setup.board_is_unknown else "table-fell-over")]
        if isinstance(phase := self._phase, LayingTable) and request == READY:
            if phase.done + 1 == len(phase.parts):
                return [Line("table-laid"), *super().take(option)]
            self._phase = replace(phase, done=phase.done + 1)
            return ()
        return super().take(option)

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
        self._phase = (
            MovingPieces() if self._awaited == MovingPieces() and self._setup.real_pieces else Playing()
        )
        if _PIECES_COME in moves:
            lines += self._about_the_board()
        if isinstance(phase, LayingTable) and _PIECES_GO not in moves:
            self._lay_table(phase.done)
        elif _PIECES_COME in moves and self._begun:
            self._lay_table(done=0)
        return [*lines, *self._go_on()] if self._phase == Playing() else lines

    def _told(self, step: Step[State]) -> Lines:
        if step.is_a_turn or step.move.kind == SEARCH:
            return super()._told(step)
        kind, named = step.move.kind.replace("_", "-"), str(step.move.values[0])
        if self._corrector and kind == "correct":
            return [Line("table-mended", statement=self._corrector.statement(step.after, step.move))]
        if kind == "add-seat":
            return [Line("table-join", who=animal(named)), *self._guide.welcome(named)]
        if kind in ("leave", "join", "drop-seat", "hand-to"):
            return [Line(f"table-{kind}", who=animal(named))]
        return [Line(f"table-{kind}-{named}")]

    def _lay_table(self, done: int) -> None:
        if parts := self._corrector and self._corrector.layout(self.history.state):
            self._phase = LayingTable(parts, min(done, len(parts) - 1), self._awaited)

    def _set_up(self) -> None:
        """A box is set up as its book says. Else the host knows where everything goes."""
        if self._setup.box:
            self._phase = LayingTable([[step] for step in self._guide.setting_up()], 0, self._awaited)
        else:
            self._lay_table(done=0)

    def _take_up(self) -> Lines:
        """Real things have been put away since, so they are laid out again, in few steps."""
        if not self._setup.real_pieces or not self._corrector:
            return super()._take_up()
        lines = [line for part in self._corrector.layout(self.history.state) for line in part]
        parts = [lines[at : at + _LINES_A_STEP] for at in range(0, len(lines), _LINES_A_STEP)]
        self._phase = LayingTable(parts, 0, self._phase)
        return [Line("table-lay-again")]

    def _begin_anew(self, setup: Next) -> Lines:
        """Ends this game for another. If no turn was played yet, nothing is left to resume."""
        self.following = setup
        while self.history.can_undo and not self._begun:
            self._take_back()
        return ()
