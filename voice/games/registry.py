"""Each game's guide, corrector and built-in boards."""

from collections.abc import Callable, Mapping
from typing import Any

from rules.core import Board
from rules.ladder.box import BoxRace
from rules.ladder.team import TeamLadder
from rules.ladder.worlds import WORLDS
from rules.market.box import BoxMarket
from rules.market.quiz import FoodQuiz
from rules.sandbox.team import TeamSandbox
from voice.games.guide import Corrector, Guide
from voice.games.history import History
from voice.games.ladder.box import BoxRaceCorrector, BoxRaceGuide
from voice.games.ladder.corrections import LadderCorrector
from voice.games.ladder.dictation import LadderDictationGuide
from voice.games.ladder.guide import LadderGuide
from voice.games.ladder.team import TeamLadderGuide
from voice.games.market.box import BoxMarketCorrector, BoxMarketGuide
from voice.games.market.corrections import MarketCorrector
from voice.games.market.dictation import MarketDictationGuide
from voice.games.market.guide import MarketGuide
from voice.games.market.quiz import FoodQuizGuide
from voice.games.quiz.built_in import built_in_quizzes
from voice.games.quiz.dictation import QuizDictationGuide
from voice.games.quiz.guide import QuizGuide
from voice.games.sandbox.corrections import SandboxCorrector
from voice.games.sandbox.guide import SandboxGuide
from voice.games.sandbox.team import TeamSandboxGuide
from voice.games.setup import Setup

GUIDES: dict[str, type[Guide[Any]]] = {
    "sandbox": SandboxGuide,
    "ladder": LadderGuide,
    "market": MarketGuide,
    "quiz": QuizGuide,
    "dictation": LadderDictationGuide,
    "market_dictation": MarketDictationGuide,
    "quiz_dictation": QuizDictationGuide,
}
_CORRECTORS: dict[str, Corrector] = {
    "sandbox": SandboxCorrector(),
    "ladder": LadderCorrector(),
    "market": MarketCorrector(),
}


_BOX_CORRECTORS: dict[str, Corrector] = {"ladder": BoxRaceCorrector(), "market": BoxMarketCorrector()}
# Variants that have a state class of their own, and need a guide of their own.
_GUIDES_BY_STATE: dict[type, type[Guide[Any]]] = {
    TeamSandbox: TeamSandboxGuide,
    TeamLadder: TeamLadderGuide,
    BoxRace: BoxRaceGuide,
    BoxMarket: BoxMarketGuide,
    FoodQuiz: FoodQuizGuide,
}


def guide_for(history: History, blind: Callable[[], tuple[str, ...]] = tuple) -> Guide[Any]:
    return _GUIDES_BY_STATE.get(type(history.first), GUIDES[history.setup.game])(history, blind)


def corrector_for(setup: Setup) -> Corrector | None:
    return (_BOX_CORRECTORS if setup.board_is_unknown else _CORRECTORS).get(setup.game)


def worlds_of(game: str) -> Mapping[str, Callable[[int], Board]]:
    """A game's built-in boards by id, each as a function of the game's seed."""
    if game == "quiz":
        return built_in_quizzes()
    return WORLDS if game == "ladder" else {}


def worlds_in_turn(game: str) -> Mapping[str, Board]:
    """The boards that take turns from day to day, where nobody chooses one."""
    return (
        {name: board(0) for name, board in WORLDS.items() if name != "surprise"} if game == "ladder" else {}
    )
