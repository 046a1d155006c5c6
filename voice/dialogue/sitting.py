"""One sitting at the table: set-ups and games, one after the other."""

from collections.abc import Callable
from dataclasses import replace

from grammars.lexicon import Noun
from grammars.narration import Line
from voice.dialogue import memory
from voice.dialogue.effects import Effect
from voice.dialogue.opening import Opening, Unopened, Wishes, opened
from voice.dialogue.play.afterwards import next_seed
from voice.dialogue.play.dictation import DictationScene
from voice.dialogue.play.scene import PlayScene
from voice.dialogue.play.table import TableScene
from voice.dialogue.play.table_requests import SET_UP
from voice.dialogue.scene import Goodbye, Next, Scene
from voice.dialogue.setup.scene import SetupScene
from voice.games.characters import says
from voice.games.history import History
from voice.games.question import Lines, Option, SpareWord, Told, animal
from voice.games.registry import worlds_of
from voice.games.setup import Setup
from voice.messages.settings import Settings


class Sitting:
    """Owns the current scene, and what is known of earlier ones."""

    def __init__(self, opening: Opening, settings: Callable[[], Settings]) -> None:
        self._settings, self._varied = settings, opening.wishes.varied
        self._earlier_effects: list[Effect] = []
        self.ended = False
        self.taught, self.offered = opening.settings.taught, opening.settings.offered
        self._opening, self._past, self._seed = opening, opening.past, opening.seed
        self.scene: Scene = SetupScene(opening.wishes, opening.past, opening.default_boards, opening.seed)

    def take_effects(self) -> list[Effect]:
        earlier, self._earlier_effects = self._earlier_effects, []
        return [*earlier, *self.scene.take_effects()]

    def begin(self) -> Lines:
        following = opened(self._past.unfinished[0]) if self._opening.resume else self.scene.following
        return [Line("hello" if following or self._past.last else "hello-first"), *self._move_on(following)]

    def take(self, option: Option) -> Lines:
        lines = self.scene.take(option)
        if isinstance(self.scene, PlayScene) and self.scene.over:
            self.taught = tuple(dict.fromkeys((*self.taught, self.scene.history.setup.kind)))
        return [*lines, *self._move_on(self.scene.following)]

    def learnt(self) -> Settings:
        """The settings, with all that this sitting has added."""
        settings, scene = self._settings(), self.scene
        offered = tuple(dict.fromkeys((*settings.offered, *self.offered)))
        settings = replace(settings, taught=self.taught, offered=offered)
        if not isinstance(scene, PlayScene):
            return settings
        return memory.remembered(settings, scene.history.setup, scene.newly_found(), self._varied)

    def restart(self) -> Lines:
        return [Line("restarted"), *self._move_on(Wishes())]

    def end(self) -> None:
        self.ended = True

    def _move_on(self, following: Next | None) -> Lines:
        """Enters scenes until one has a question, and returns their first words."""
        lines: list[Told] = []
        while following and not isinstance(following, Goodbye):
            self._look_back()
            self._earlier_effects = self.take_effects()
            self.scene = self._scene(following)
            lines += self.scene.enter()
            following = self.scene.following
        if following:
            self.end()
        return lines

    def _look_back(self) -> None:
        """Adds the game that is being left to the past."""
        if not isinstance(self.scene, PlayScene):
            return
        history, past = self.scene.history, self._past
        others = tuple(
            game
            for game in past.unfinished
            if (game.history if isinstance(game, Unopened) else game) is not history
        )
        unfinished = (history, *others) if self.scene.at_stake and history.can_undo else others
        last = past.last if history.setup.record.dictates else history.setup
        made = self.scene.shelved if isinstance(self.scene, DictationScene) else None
        shelf = (made, *past.shelf) if made else past.shelf
        self._past = replace(past, unfinished=unfinished, last=last, shelf=shelf)
        self._seed = next_seed(history.setup.seed)

    def _scene(self, following: Next) -> Scene:
        boards = self._opening.default_boards
        if isinstance(following, Wishes):
            return SetupScene(following, self._past, boards, self._seed, afresh=True)
        assert isinstance(following, Setup | History)
        history = History(self._of_today(following)) if isinstance(following, Setup) else following
        setup = history.setup
        if setup.record.dictates:
            return DictationScene(history, self._past.shelf)
        lay_out = isinstance(self.scene, SetupScene) and self.scene.lay_out
        note = self._box_note(setup, lay_out) if setup.box else self._board_note(setup)
        greeting = self._greeting(setup)
        return TableScene(
            history, setup.kind not in self.taught, note, lambda: self._settings().blind, greeting, lay_out
        )

    def _of_today(self, setup: Setup) -> Setup:
        """A new game with its tale. One that comes from a set-up, and is no rematch, may have a new world."""
        if self._varied and isinstance(self.scene, SetupScene):
            setup = memory.in_the_next_world(setup, self._settings())
        return memory.with_tale(setup, self._settings(), self._varied)

    def _greeting(self, setup: Setup) -> Line | None:
        """What the mate remembers of somebody whom it knows."""
        for player in setup.people if self._varied and setup.computers else ():
            if thing := memory.keepsake(self._settings(), player):
                return says(setup.computers[0], "mate-remembers", SpareWord, who=animal(player), thing=thing)
        return None

    def _box_note(self, setup: Setup, lay_out: bool) -> Lines:
        """Offers to help with setting up, once for each game."""
        if (offer := f"set up {setup.game}") in self.offered:
            return ()
        self.offered += (offer,)
        return () if lay_out else [Line("box-offer-set-up", phrase=SET_UP)]

    def _board_note(self, setup: Setup) -> Lines:
        """What the opening says of a board that is not a built-in one."""
        worlds = worlds_of(setup.game).values()
        if setup.board in (self._opening.default_boards.get(setup.game), *(of(setup.seed) for of in worlds)):
            return ()
        # One that is carried over may be the surprise of an earlier seed, so it is not called the family's.
        if worlds and self._past.last and setup.board is self._past.last.board:
            return [Line("as-before")]
        return [Line("own-board", own=Noun("own", setup.game))]
