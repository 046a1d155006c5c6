"""The scene of any game: plays moves, tells them, and asks. What is special to a game is in its guide."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from grammars.lexicon import Lexicon
from grammars.narration import Line
from grammars.phrases import Request
from rules.core import DEAL, ROLL, Move, State
from voice.dialogue.effects import Effect, GameOpened, Played, Undone, Waits
from voice.dialogue.play.afterwards import DECLINE, ask_another, ask_encore, leads_to
from voice.dialogue.play.dice import with_die
from voice.dialogue.play.phases import DieInHand, EncoreDeclined, LayingTable, MovingPieces, Phase, Playing
from voice.dialogue.play.queries import everyone, queries
from voice.dialogue.play.waiting import HINT, after_moving, ask_ready
from voice.dialogue.scene import UNDONE, Scene
from voice.games.characters import introductions
from voice.games.guide import ROLL_FOR_ME
from voice.games.history import History, Step, Waiting
from voice.games.question import (
    READY,
    Cue,
    Expendable,
    Lesson,
    Lines,
    Option,
    Question,
    Told,
    animal,
    animals,
)
from voice.games.registry import guide_for
from voice.games.setup import Setup
from voice.games.tales import Tale
from voice.messages.reply import Earcon

_WAITS = 2  # so often the host asks for a "done". Then it trusts the table


class PlayScene(Scene):
    """Plays chance and the computer itself, and waits for the family where dice or pieces are real."""

    def __init__(
        self,
        history: History,
        teach: bool,
        board_note: Lines,
        blind: Callable[[], tuple[str, ...]] = tuple,
        greeting: Line | None = None,
    ) -> None:
        """`greeting`: the mate's, if it knows somebody."""
        self.history, self._effects = history, list[Effect]()
        self._teach, self._board_note = teach, board_note
        self._guide = guide_for(history, blind)
        self._tale, self._greeting = Tale(history, self._guide.tales), greeting
        self._found: set[tuple[str, str]] = set()  # players and treasures that were handed on
        self._taught: set[str] = set()  # the lessons that were told
        self._phase: Phase = Playing()
        self._table = history.state  # as the real pieces stand, or will once the family has moved them
        self._announced = ""  # the player whose turn sound was played last
        self._report: Lines = ()  # of the last move. It may hold the request to move a piece already
        self._waits = 0
        self._just_moved = False  # pieces are being moved, and the host does not wait for that
        self._counts: tuple[int, ...] = ()
        self._renew_queries()

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.history.first_setup.players, *self._setup.players)))

    @property
    def people(self) -> tuple[str, ...]:
        return () if self._setup.circle else self._setup.people

    @property
    def called(self) -> tuple[str, ...]:
        return (*self.people, *(gone for gone in self.players if gone not in self._setup.players))

    @property
    def speaker(self) -> str:
        return self._asker()

    def lexicon(self, language: str) -> Lexicon:
        return self._guide.lexicon

    @property
    def is_on_a_box(self) -> bool:
        return self._setup.box

    @property
    def place(self) -> str:
        return self._guide.place

    @property
    def over(self) -> bool:
        return self._guide.over

    @property
    def at_stake(self) -> bool:
        return bool(self.history.state.choices())

    @property
    def moment(self) -> tuple[int, int]:
        return self._setup.seed, len(self.history.steps)

    @property
    def waiting(self) -> Waiting | None:
        return Waiting("die") if isinstance(self._awaited, DieInHand) else None

    def enter(self) -> Lines:
        self._effects.append(GameOpened(self.history, len(self.history.steps)))
        if not self.history.steps:
            return [*self._opening(), *self._go_on()]
        for step in self.history.steps:
            self._told(step)
        self._phase = DieInHand() if self.history.waiting == Waiting("die") else Playing()
        return [Line(f"{self._setup.game}-going-on"), *self._take_up()]

    def take_effects(self) -> list[Effect]:
        taken, self._effects = self._effects, []
        if self.waiting != self.history.waiting and not self.following:
            self.history.waiting = self.waiting
            taken.append(Waits(self.waiting))
        return taken

    def recap(self) -> Lines:
        return [*everyone(self._guide), *self._guide.reminder(self._asker())]

    def rules(self) -> tuple[Line, ...]:
        (aim, *notes), (turn, *rules) = self._guide.aim(), self._guide.rules()
        return (Line("rules-first", aim=aim, turn=turn), *([*notes, *rules] or [turn]))

    def good_news(self) -> Lines:
        state, player = self.history.state, self._asker()
        if state.finished and self._setup.as_a_team:
            return [Line("team-has-won")]
        if player in state.finished[:1]:
            return [Line("has-won", who=animal(player))]
        return [self._guide.good_news(player)] if self.people else super().good_news()

    def hope(self) -> Lines:
        return [self._guide.hope(self._asker())] if self.at_stake else super().hope()

    def newly_found(self) -> dict[str, list[str]]:
        """Each person's treasures since the last call. So what was forgotten in mid-game stays forgotten."""
        found = {one: [*self._guide.found(one), *self._tale.found()] for one in self.people}
        new = {one: [thing for thing in found[one] if (one, thing) not in self._found] for one in found}
        self._found.update((one, thing) for one in found for thing in found[one])
        return new

    def snapshot(self) -> dict[str, Any] | None:
        state, own = self.history.state, self._guide.snapshot()
        if own is None:
            return None
        return {"game": self._setup.game, "turn": state.turn, "finished": list(state.finished), **own}

    def question(self) -> Question:
        self._renew_queries()
        if self._is_busy:
            return replace(ask_ready(self._game_question(), self._guide.faces), counts=self._counts)
        if self.at_stake:
            question = replace(self._tale.with_choice(self._game_question()), counts=self._counts)
            return after_moving(question) if self._just_moved else question
        if self._phase != EncoreDeclined() and (encore := self._guide.encore()):
            return ask_encore(self._setup, encore)
        return ask_another(self._guide, self._teach)

    def take(self, option: Option) -> Lines:
        if self._is_busy or option.request == READY:
            return self._table_is_ready(option.request)
        if option == DECLINE:
            self._phase = EncoreDeclined()
            return ()
        if not self.at_stake and not option.moves:
            self.following = leads_to(self._setup, option)
            return ()
        moves = option.moves
        if self._setup.real_dice and moves[0] == ROLL and option.request != ROLL_FOR_ME:
            self._phase = DieInHand(then=moves[1:])
            return [Line("take-the-die")]
        if moves[0].kind == "roll" and isinstance(self._phase, DieInHand):
            moves += self._phase.then
        self._phase = Playing()
        lines: Lines = [*self._play_answer(moves), *self._go_on()]
        self._counts = self._guide.counts() if self._setup.real_pieces else ()
        return [*map(_in_hindsight, lines)] if self.over else lines

    def undo(self) -> Lines:
        if isinstance(self._phase, DieInHand):
            self._phase = Playing()
            return UNDONE
        if not self.history.can_undo:
            return [Line("nothing-to-undo")]
        step, by_hand = self._take_back(), self._setup.real_pieces
        changes = self._guide.put_back(self._table, self.history.state, by_hand)
        self._table = self.history.state
        if by_hand and changes:
            self._await_pieces()
        whose = "roll" if step.move.kind == "roll" else "answer"
        is_anothers = any(event.player != step.before.turn for event in step.events[:1])
        is_nobodys = step.before.asks_table or not step.is_a_turn or self._setup.circle
        undone = (
            Line("undone")
            if is_nobodys or is_anothers
            else Line(f"undone-{whose}", who=animal(step.before.turn))
        )
        return [Cue(Earcon.UNDO), undone, *changes, *(() if self._is_busy else self._announce())]

    @property
    def _setup(self) -> Setup:
        return self.history.setup

    @property
    def _awaited(self) -> Phase:
        """The phase, or the one that laying the table has interrupted."""
        return self._phase.interrupted if isinstance(self._phase, LayingTable) else self._phase

    @property
    def _is_busy(self) -> bool:
        return isinstance(self._phase, MovingPieces | LayingTable)

    def _renew_queries(self) -> None:
        """They name the players, who may come and go."""
        own = {Request("tip"): self._tip, Request("players"): lambda: self._seats() or [Line("turn-of-all")]}
        self.queries = {**queries(self._guide, self._asker), **own}

    def _game_question(self) -> Question:
        """While a computer waits for the pieces, a roll stands in for the question after its turn."""
        guide, setup = self._guide, self._setup
        question = guide.roll_question({}) if self._is_automatic(self.history.state) else guide.question()
        in_hand = isinstance(self._awaited, DieInHand)
        question = with_die(question, guide.faces, setup.real_dice, in_hand, guide.eyes_for(question.who))
        if not setup.circle or not question.who:
            return question
        figure = [Line("circle-next", who=animal(question.who))] if len(setup.players) > 1 else []
        return replace(question, who="", context=[*figure, *question.context])

    def _await_pieces(self) -> None:
        self._waits += 1
        self._just_moved = self._waits > _WAITS
        self._phase = self._phase if self._just_moved else MovingPieces()

    def _table_is_ready(self, answer: Request) -> Lines:
        """Goes on. Any answer but "done" is one to the question that follows."""
        self._phase = Playing() if self._awaited == MovingPieces() else self._awaited
        self._just_moved, self._counts = False, ()
        lines = self._go_on()
        option = self.question().meanings.get(answer) if answer != READY and self.at_stake else None
        return [*lines, *self.take(option)] if option else lines

    def _take_back(self) -> Step[State]:
        """Drops the last answer with all that followed, and returns its step."""
        step = self.history.undo()
        self._effects.append(Undone(len(self.history.steps)))
        self._phase, self._announced, self._just_moved, self._counts = Playing(), "", False, ()
        return step

    def _opening(self) -> Lines:
        setup = self._setup
        opening = self._guide.opening_with(self._tale.opening())
        if setup.circle:
            return [*(() if setup.first else [Line("circle-hello")]), *opening, *self._board_note]
        if not setup.first and setup.box:
            return [*introductions(setup, self._greeting), *opening, *self._board_note]
        if not setup.first:
            return [*introductions(setup, self._greeting), *self._about_the_board(), *opening]
        begins = [Cue(Earcon.TUNE, setup.first), Line("begins", who=animal(setup.first))]
        return [*opening, *(begins if len(setup.players) > 1 else ())]

    def _seats(self) -> list[Line]:
        setup, lines = self._setup, list[Line]()
        if setup.circle:
            return lines
        if len(setup.people) == 1:
            lines.append(Line("you-are", who=animal(setup.people[0])))
        elif setup.people:
            lines.append(Line("players-are", who=animals(setup.people)))
        if setup.computers:
            lines.append(Line("host-plays", who=animals(setup.computers)))
        return lines

    def _about_the_board(self) -> Lines:
        setup = self._setup
        if self._board_note:
            return self._board_note
        moving_on_it = setup.board and setup.real_pieces and "pieces" in setup.record.real_things
        return [Line(f"{setup.game}-board-differs")] if moving_on_it else []

    def _take_up(self) -> Lines:
        """Goes on with a game that was left."""
        return [*self.recap(), *self._go_on()]

    def _go_on(self) -> Lines:
        """Plays for chance and the computer, until people must answer or move their pieces."""
        lines: list[Told] = []
        while True:
            state = self.history.state
            changes = self._guide.changes(self._table, state, True) if self._setup.real_pieces else ()
            mid_turn = self._is_automatic(state) and state.turn == self._announced
            if not mid_turn:
                if self._setup.real_pieces and not changes:  # the report may have told them
                    self._just_moved |= bool(self._guide.changes(self._table, state, False))
                self._table = state
                if changes and self.at_stake:
                    lines += [line for line in changes if line not in self._report]
                    self._await_pieces()
                    if self._is_busy:
                        return lines
            if state.choices() != (DEAL,):
                lines += self._announce()
            if not self._is_automatic(state):
                return lines
            lines += self._play(state.sensible(), answer=False)

    def _is_automatic(self, state: State) -> bool:
        choices = state.choices()
        computers_turn = state.turn in self._setup.computers and not state.asks_table
        return choices == (DEAL,) or (bool(choices) and computers_turn)

    def _announce(self) -> Lines:
        """The sound of the next player's turn, once a turn."""
        state = self.history.state
        if state.turn == self._announced or state.asks_table or not self.at_stake:
            return ()
        self._announced = state.turn
        return [Cue(Earcon.TURN, state.turn)]

    def _play_answer(self, moves: Sequence[Move]) -> list[Told]:
        """Plays the moves of one answer, which an undo takes back together."""
        self._just_moved = False
        return [line for index, move in enumerate(moves) for line in self._play(move, answer=not index)]

    def _play(self, move: Move, answer: bool) -> Lines:
        step = self.history.play(move, answer)
        self._effects.append(Played(step.before.turn, step.move, answer, not self.at_stake))
        self._report = self._told(step)
        return [*self._report, *self._tale.ending(self._guide.ending(step), bool(step.after.finished))]

    def _told(self, step: Step[State]) -> Lines:
        """The guide's report of a step, less the lessons that the family needs no more."""
        lines = []
        for line in self._tale.around(step, self._guide.tell(step) if step.is_a_turn else ()):
            if not isinstance(line, Lesson) or (self._teach and line.message not in self._taught):
                lines.append(line)
            if isinstance(line, Lesson):
                self._taught.add(line.message)
        return lines

    def _asker(self) -> str:
        """The person who is up, or else the person who answered last."""
        people, turn = self._setup.people, self.history.state.turn
        if turn in people and self._phase != MovingPieces():
            return turn
        movers = (step.before.turn for step in reversed(self.history.steps))
        return next((mover for mover in movers if mover in people), people[0] if people else "")

    def _tip(self) -> Lines:
        if self._is_busy:
            return [HINT]
        return self._guide.tip() if self.at_stake else [Line("game-has-ended")]


def _in_hindsight(line: Told) -> Told:
    """A rule that comes up as the game ends can be done without."""
    return Expendable(line.message, **line.values) if isinstance(line, Lesson) else line
