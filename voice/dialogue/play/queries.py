"""What can be asked about any game, at any time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from grammars.narration import Line
from grammars.phrases import Request, about
from voice.dialogue.scene import Answers
from voice.games.guide import Guide
from voice.games.question import Lines, animal, animals

ABOUT_A_GAME = tuple(
    map(Request, ("status", "everyone", "turn", "leader", "have", "need", "ahead", "last_round", "players"))
)


def queries(guide: Guide[Any], asker: Callable[[], str]) -> Answers:
    own = {
        Request("status"): guide.where,
        Request("have"): guide.has,
        Request("need"): guide.needs,
        Request("ahead"): guide.ahead,
        **guide.queries(),
    }
    answers = {request: partial(_for_asker, answer, asker) for request, answer in own.items()}
    for player in guide.history.setup.players:
        for intent, answer in (("status_of", guide.where), ("has", guide.has), ("needs", guide.needs)):
            answers[about(intent, animal=player)] = partial(answer, player)
    for intent, tell in (
        ("everyone", everyone),
        ("turn", _turn),
        ("leader", _leader),
        ("last_round", _round),
    ):
        answers.setdefault(Request(intent), partial(tell, guide))
    return answers


def everyone(guide: Guide[Any]) -> Lines:
    """How each player is doing. What is the same for all, such as a quiz's score, is told once."""
    lines = [line for player in guide.history.setup.players or ("",) for line in guide.where(player)]
    return [line for index, line in enumerate(lines) if line not in lines[:index]]


def _for_asker(answer: Callable[[str], Lines], asker: Callable[[], str]) -> Lines:
    return answer(asker())


def _turn(guide: Guide[Any]) -> Lines:
    state = guide.history.state
    if not state.choices():
        return [Line("game-has-ended")]
    return [
        Line("turn-of", who=animal(state.turn))
        if state.players and not guide.history.setup.circle
        else Line("turn-of-all")
    ]


def _leader(guide: Guide[Any]) -> Lines:
    state = guide.history.state
    if state.finished:
        return [Line("has-won", who=animal(state.finished[0]))]
    if not guide.history.setup.record.competitive:
        return [Line("no-race")]
    leaders = guide.leaders(state)
    return [Line("all-level") if len(leaders) == len(state.players) else Line("leads", who=animals(leaders))]


def _round(guide: Guide[Any]) -> Lines:
    steps = [step for step in guide.history.last_round() if step.is_a_turn]
    moves = [step for step in steps if step.move.kind != "deal"] or steps
    lines = [line for step in moves for line in guide.retell(step)]
    return lines or [Line("nothing-happened")]
