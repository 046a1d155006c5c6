"""The registry's records of the quiz and of its dictation."""

from rules.core import Boards, Game
from rules.quiz.board_data import list_to_toml, quiz_from_data
from rules.quiz.draft import QuizDraft
from rules.quiz.lists import ListQuiz
from rules.quiz.state import Judged

GAME = Game(
    "quiz",
    lambda table: ListQuiz(board=table.board, players=table.players, turn=table.players[0]),
    competitive=False,
    boards=Boards(quiz_from_data, list_to_toml),
    count_turns=lambda events: sum(isinstance(event, Judged) for event in events),
)
DICTATION = Game("quiz_dictation", lambda table: QuizDraft(), competitive=False, dictates="quiz")
