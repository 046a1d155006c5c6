"""The one list of games, in the order in which the host offers them."""

from rules.core import Game
from rules.ladder import game as ladder
from rules.market import game as market
from rules.market.quiz import with_food
from rules.quiz import game as quiz
from rules.sandbox import game as sandbox

_RECORDS = (
    sandbox.GAME,
    ladder.GAME,
    market.GAME,
    with_food(quiz.GAME),
    ladder.DICTATION,
    market.DICTATION,
    quiz.DICTATION,
)

RECORDS: dict[str, Game] = {game.name: game for game in _RECORDS}
GAMES = {name: game for name, game in RECORDS.items() if not game.dictates}
DICTATIONS = {game.dictates: game for game in _RECORDS if game.dictates}  # by the game that gets the board
