"""The questions about ladders and slides in a dictation: along the path, or afterwards by their numbers."""

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import COLOURS, Move
from rules.ladder.draft import ARRIVE, FORGET, NEXT, LadderDraft, Stage
from rules.ladder.draft_arrows import Search
from voice.games.question import NO, Lines, Option, Question, Runs

DONE = Request("path_done")
FIELDS = {colour: about("field", colour=colour) for colour in COLOURS}
_ARRIVES = Request("it_arrives")
_MARKS = {
    "ladder_begins": Move("low", "ladder"),
    "ladder_ends": Move("high", "ladder"),
    "slide_begins": Move("high", "slide"),
    "slide_ends": Move("low", "slide"),
}


def marks(state: LadderDraft) -> list[Option]:
    """The options that say that a ladder or a slide begins or ends on the last field."""
    climbing, legal = any(kind == "ladder" for kind, _ in state.arrows.loose), state.choices()
    return [
        Option(
            Request(intent),
            (move,),
            (_ARRIVES,) if intent == "ladder_ends" and climbing else (),
            offer=Line(f"dictation-offer-{intent.replace('_', '-')}"),
        )
        for intent, move in _MARKS.items()
        if move in legal
    ]


def mark_refusals(state: LadderDraft) -> dict[Request, Lines]:
    why_not = [Line("dictation-no-room" if state.fields else "dictation-colour-first")]
    return {**dict.fromkeys(map(Request, _MARKS), why_not), _ARRIVES: [Line("dictation-what-arrives")]}


def ask_along(state: LadderDraft, search: Search) -> Question:
    """Asks for the colours from an arrow's sought end onwards, until only one field fits."""
    legal, above = state.choices(), state.stage is Stage.LOOSE_ENDS
    options = [
        Option(request, (Move("trace", c),), offer=Line("dictation-offer-colour", colour=Noun("colour", c)))
        for c, request in FIELDS.items()
        if Move("trace", c) in legal
    ]
    goal = "tower" if above else search.kind
    back = (DONE,) if above else (Request(f"{goal}_begins"), Request(f"{goal}_ends"), DONE)
    if ARRIVE in legal:
        options.append(Option(back[0], (ARRIVE,), back[1:], offer=Line("dictation-offer-arrive", goal=goal)))
    options.append(Option(NO, (FORGET,), offer=Line("dictation-offer-forget", kind=search.kind)))
    ask = Line("dictation-ask-colour" if search.walked else "dictation-ask-there")
    refusals: dict[Request, Lines] = {
        **dict.fromkeys(FIELDS.values(), (Line("dictation-not-there"),)),
        **dict.fromkeys((*map(Request, _MARKS), _ARRIVES, DONE), (Line("dictation-say-colour"),)),
    }
    hint = Line("dictation-hint-search", kind=search.kind)
    return Question(tuple(options), ask, hint=hint, refusals=refusals, runs=Runs("search"))


def ask_by_number(state: LadderDraft) -> Question:
    kind, count = state.numbered_kind, len(state.fields)
    options = [
        Option(
            about("field_number", number=number),
            (move,),
            offer=Line(f"dictation-offer-{move.kind}", kind=kind, field=number),
        )
        for move in state.choices()
        for number in move.values
    ]
    if state.start:
        ask = Line("dictation-ask-end", kind=kind, field=state.start)
    else:
        more = len(state.arrows.ladders if kind == "ladder" else state.arrows.slides)
        ask = Line("dictation-ask-start", kind=kind, more=more)
        options.insert(0, Option(DONE, (NEXT,), (NO,), offer=Line("dictation-offer-no-more", kind=kind)))
    refusals: dict[Request, Lines] = {
        about("field_number", number=field): [Line(_why_not(state, field), kind=kind, count=count)]
        for field in range(1, count + 11)
    }
    hint = Line("dictation-hint-number")
    return Question(tuple(options), ask, hint=hint, refusals=refusals, runs=Runs(kind))


def _why_not(state: LadderDraft, field: int) -> str:
    if field > len(state.fields):
        return "dictation-beyond"
    if not state.start:
        return "dictation-no-start"
    upwards = 1 if state.stage is Stage.LADDERS else -1
    return "dictation-other-way" if (field - state.start) * upwards <= 0 else "dictation-no-end"
