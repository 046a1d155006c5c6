"""Fits a guide's question to who rolls: the program, or the family with a real die."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import ROLL, Move, Value
from voice.games.guide import ROLL_FOR_ME, ROLL_REQUEST, call, face
from voice.games.question import Lines, Option, Question, animal

_NO_DIE = Request("no_die")


def with_die(question: Question, faces: Sequence[Value], real: bool, in_hand: bool, eyes: str) -> Question:
    """The question with its rolls and refusals.

    `in_hand`: only the face of a real die is missing. `eyes`: who reads it for a blind player, if anybody.
    """
    roll = next((o for o in question.options if o.request == ROLL_REQUEST and o.moves[:1] == (ROLL,)), None)
    if not roll:
        return (
            _refusing(question, [ROLL_REQUEST, ROLL_FOR_ME, *map(call, faces)], "roll-later")
            if faces
            else question
        )
    question = _refusing(question, [_NO_DIE], "no-die-so-ask" if real else "no-die-needed")
    if not real:
        return _refusing(question, [call(value) for value in faces], "host-rolls")
    then = roll.moves[1:]  # what follows from any face
    calls = [
        Option(
            call(v),
            (Move("roll", v), *then),
            offer=Line("offer-face", face=face(v)),
            reports=True,
            joins=roll.joins,
        )
        for v in faces
    ]
    for_me = Option(ROLL_FOR_ME, roll.moves, offer=Line("offer-roll-for-you"), listed=False)
    if len(question.offered) > 1 and not in_hand:
        set_off = replace(
            roll, moves=(ROLL,), also=tuple(r for r in roll.also if r != ROLL_FOR_ME), listed=False
        )
        options = [set_off if option is roll else option for option in question.options]
        return replace(question, options=(*options, *(replace(o, offered=False) for o in (for_me, *calls))))
    others = [replace(option, offered=False) for option in question.options if option is not roll]
    kind = "number" if isinstance(faces[0], int) else "any" if 1 in faces else "colour"
    asking = replace(
        question,
        options=(for_me, *calls, *others),
        ask=Line("ask-die-for", owner=animal(question.who)) if eyes else Line("ask-die"),
        who=eyes or question.who,
        short=Line("ask-die-again", kind=kind),
        hint=Line("hint-die", kind=kind),
        context=() if in_hand else question.context,
    )
    if kind != "colour":
        asking = _refusing(asking, [about("rolled_number", number=7)], "die-ends-at-six")
    wishes = [request for request in (roll.request, *roll.also) if request != ROLL_FOR_ME]
    return _refusing(
        replace(asking, refusals={r: why for r, why in asking.refusals.items() if r not in wishes}),
        wishes,
        "you-roll",
    )


def _refusing(question: Question, requests: list[Request], message: str) -> Question:
    refusals: dict[Request, Lines] = dict(question.refusals)
    for request in requests:
        refusals.setdefault(request, [Line(message)])
    return replace(question, refusals=refusals)
