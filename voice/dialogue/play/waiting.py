"""The questions while a family moves its real things. The game's next answer stands for "done"."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import Value
from voice.games.guide import call
from voice.games.question import NO, OTHER, READY, RESUME, YES, Lines, Option, Question, short_cut

HINT = Line("hint-ready")
_DONE = Option(READY, also=(RESUME, YES), offer=Line("offer-ready"), reports=True)
_MUTTERED = (YES, NO, OTHER, RESUME, Request("done"))  # while pieces move, these answer nothing else
_COUNTING = tuple(about("count", number=number) for number in range(1, 13))


def ask_ready(coming: Question, faces: Sequence[Value]) -> Question:
    answers = [
        replace(one, offered=False, listed=False, also=tuple(r for r in one.also if r not in _MUTTERED))
        for one in coming.options
        if one.moves and one.request not in _MUTTERED
    ]
    unanswered: dict[Request, Lines] = dict.fromkeys((*_COUNTING, *map(call, faces)), ())
    refusals = {request: why for request, why in unanswered.items() if request not in coming.meanings}
    return Question((_DONE, *answers), Line("ask-ready"), refusals=refusals, hint=HINT, busy=True)


def after_moving(question: Question) -> Question:
    """A "done" from habit is about the pieces, and must not end a purchase."""
    return replace(question, options=(replace(short_cut(READY), reports=True), *question.options))
