"""The interface of a scene: one stretch of a sitting, which is a set-up, a game or a dictation."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from grammars.lexicon import NO_WORDS, Lexicon, Noun
from grammars.narration import Line
from grammars.phrases import Request
from rules.registry import GAMES
from voice.dialogue.effects import Effect
from voice.dialogue.opening import Wishes
from voice.games.history import History
from voice.games.question import Cue, Lines, Option, Question
from voice.games.setup import Setup
from voice.messages.reply import Earcon


@dataclass(frozen=True)
class Goodbye:
    """The end of the sitting."""


Next = Setup | History | Wishes | Goodbye  # a new game, an old one, a set-up, or the end
Answers = Mapping[Request, Callable[[], Lines]]
UNDONE = (Cue(Earcon.UNDO), Line("undone"))


class Scene(Protocol):
    """Has one open question at a time, and takes its answers until it names what follows."""

    following: Next | None = None  # set once the scene has ended
    queries: Answers  # requests that only get an answer

    def enter(self) -> Lines: ...

    def question(self) -> Question: ...

    def take(self, option: Option) -> Lines: ...

    def undo(self) -> Lines: ...

    def rules(self) -> tuple[Line, ...]: ...

    def take_effects(self) -> list[Effect]:
        return []

    def games(self) -> Lines:
        return [Line("games-are", games=tuple(Noun("game", game) for game in GAMES))]

    def recap(self) -> Lines:
        """How things stand, for those who come back after a while."""
        return ()

    def good_news(self) -> Lines:
        """One true reason to be glad."""
        return [Line("good-to-play")]

    def hope(self) -> Lines:
        """One true reason to take heart."""
        return [Line("hope-new-game")]

    def lexicon(self, language: str) -> Lexicon:
        return NO_WORDS

    def snapshot(self) -> dict[str, Any] | None:
        """The `state` of the JSON lines."""
        return None

    @property
    def players(self) -> tuple[str, ...]:
        return ()

    @property
    def people(self) -> tuple[str, ...]:
        """The animals that people play, as far as they are known."""
        return ()

    @property
    def called(self) -> tuple[str, ...]:
        """The animals that the host calls by their players' names."""
        return self.people if self.players else ()

    @property
    def speaker(self) -> str:
        """The animal that an "I" means."""
        return self.people[-1]

    @property
    def is_on_a_box(self) -> bool:
        return False

    @property
    def place(self) -> str:
        """The place whose ambience lies under the host's words."""
        return ""

    @property
    def over(self) -> bool:
        return False

    @property
    def at_stake(self) -> bool:
        """Whether a restart would leave something unfinished."""
        return False

    @property
    def moment(self) -> tuple[int, int]:
        """The seed and the number of moves, from which wordings are drawn."""
        return 0, 0
