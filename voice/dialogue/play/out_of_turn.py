"""At its own box a family may forget to call a roll, and then knows better than the host whose turn it is."""

from functools import partial

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import CannotCorrect, Move
from voice.dialogue.play.table_requests import Requests
from voice.games.history import History
from voice.games.question import Beside, Option, Question, animal
from voice.games.setup import HAND_TO, apply_table_move

_NAMED = {
    "rolled_colour": "has_rolled_colour",
    "rolled_number": "has_rolled_number",
    "arrived": "has_arrived",
}


def about_the_turn(history: History, question: Question) -> Requests:
    """ "It is the cat's turn", and the cat's roll or arrival while the dog is asked for one."""
    reports = [one for one in question.options if one.request.intent in _NAMED and not one.read_back]
    for player in history.setup.people:
        request = about("is_up", animal=player)
        yield request, Beside(partial(_hand_to, history, request, player, ()), listed=False)
        for report in reports if player != history.state.turn else ():
            request = Request(_NAMED[report.request.intent], (Noun("animal", player), *report.request.nouns))
            own = report.moves[-1:] if report.afterwards or report.hands_on else report.moves
            yield request, Beside(partial(_hand_to, history, request, player, own), listed=False)


def _hand_to(history: History, request: Request, player: str, then: tuple[Move, ...]) -> Option:
    move, turn = Move(HAND_TO, player), history.state.turn
    if player == turn:
        return Option(request, reply=[Line("table-agreed")])
    try:
        apply_table_move(history.setup, history.state, move)
    except CannotCorrect as why:
        return Option(request, reply=[Line(f"table-{why.reason}", other=animal(player))])
    ask = Line("table-ask-hand-to", who=animal(player), other=animal(turn))
    return Option(request, (move, *then), read_back=ask)
