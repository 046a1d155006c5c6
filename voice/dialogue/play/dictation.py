"""The scene of a dictation, and of what follows it: naming the board, and the game that waited for it."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Request, free_words
from rules.core import Board
from voice.dialogue.effects import BoardMade
from voice.dialogue.opening import Shelved, Wishes
from voice.dialogue.play.afterwards import next_seed
from voice.dialogue.play.phases import Dictated
from voice.dialogue.play.scene import PlayScene
from voice.dialogue.scene import UNDONE, Goodbye, Next
from voice.dialogue.setup.boards import of_game, title
from voice.games.history import History
from voice.games.question import NO, RESUME, YES, Lines, Option, Question

_NAME = "board_name"
_NO_NAME = Option(RESUME, also=(YES, NO, Request("ready"), Request("tip")), offer=Line("shelf-offer-no-name"))


class DictationScene(PlayScene):
    def __init__(self, history: History, shelf: Sequence[Shelved]) -> None:
        super().__init__(history, teach=True, board_note=())
        self.shelved: Shelved | None = None  # at once, so that no question stands between it and the disk
        self._game, self._shelf = str(history.setup.record.dictates), shelf

    def question(self) -> Question:
        if not self.shelved:
            return super().question()
        own = Noun("own", self._game)
        if self._phase == Dictated(named=True):
            yes = Option(YES, also=(Request("play_again"),), offer=Line("shelf-ask-play", own=own))
            return Question((yes, Option(NO, offer=Line("offer-enough"))), nudges=False)
        hint = Line("shelf-hint-name", name=title(self.shelved))
        return Question((_NO_NAME,), Line("shelf-ask-name", own=own), hint=hint, words={_NAME: self._naming})

    def take(self, option: Option) -> Lines:
        if not isinstance(self._phase, Dictated):
            lines = super().take(option)
            if board := self._guide.made_board:
                self._phase = Dictated()
                self._shelve(board, "")
            return lines
        board = self._guide.made_board
        assert board
        if self._phase == Dictated(named=True):
            self.following = self._game_on(board) if option.request == YES else Goodbye()
            return ()
        self._phase = Dictated(named=True)
        return [Line("shelf-named", name=title(self._shelve(board, option.request.free_words)))]

    def undo(self) -> Lines:
        if self._phase == Dictated(named=True):
            self._phase = Dictated()
            if board := self._guide.made_board:
                self._shelve(board, "")
            return UNDONE
        self.shelved = None
        return super().undo()

    def _naming(self, name: str) -> Option:
        request = free_words(_NAME, name)
        if any(other.name.casefold() == name.casefold() for other in self._shelf):
            return Option(request, reply=[Line("shelf-name-taken", name=name)])
        return Option(request, read_back=Line("shelf-ask-right", name=name))

    def _shelve(self, board: Board, name: str) -> Shelved:
        number = 1 + max((other.number for other in of_game(self._shelf, self._game)), default=0)
        self.shelved = Shelved(self._game, name, 0 if name else number, lambda: board)
        self._effects.append(BoardMade(self._game, board, name, number))
        return self.shelved

    def _game_on(self, board: Board) -> Next:
        setup = self.history.setup
        if setup.then:
            return replace(setup.then, board=board, seed=next_seed(setup.seed))
        return Wishes(self._game, board=board)
