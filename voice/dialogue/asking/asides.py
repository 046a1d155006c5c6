"""Asides: questions that the host slips in, while the scene's own question stays open behind them."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from grammars.narration import Line
from grammars.phrases import Request
from voice.dialogue.adjusting import ADJUSTMENTS
from voice.dialogue.asking.prompts import Asking
from voice.games.question import NO, RESUME, YES, Lines, Option, Question, short_cut, yes_or_no

QUIT, RESTART, UNDO = Request("quit"), Request("restart"), Request("undo")
_MENU = (
    *map(Request, ("repeat", "last_round", "everyone", "need", "tip", "rules", "set_up", "pause")),
    *ADJUSTMENTS,
    RESTART,
)


@dataclass(frozen=True)
class Confirmed:
    """A request that is carried out with no further question."""

    request: Request


@dataclass(frozen=True)
class Instead:
    """An answer that is played in place of the last one."""

    request: Request


@dataclass(frozen=True)
class Aside:
    """A question, and where each of its answers leads. Any other returns to the scene's question."""

    asking: Asking
    leads_to: Mapping[Request, "Lead"]
    beside_game: bool = False  # the game's answers are listed too, and Enter takes the game's
    interrupts: Lines = ()  # a report that it has cut short, to be told again unless it has become untrue
    ends_corrections: bool = False  # "no, red" now refers to this aside, and not to the last move
    then: tuple[Request, ...] = ()  # the rest of its breath, which is asked about next
    sets: Mapping[str, Any] = field(default_factory=dict)  # settings that change as it is opened


# What an answer to an aside, or a general request, leads to.
Lead = Request | Confirmed | Instead | Option | Aside | Line | Callable[[], "Lead | None"]


def confirm(request: Request, context: Lines = ()) -> Aside:
    question = yes_or_no(Line(f"confirm-{request.intent}"), "offer-go-on", NO, context, costly=True)
    yes, no = question.options
    options = yes, replace(no, also=(RESUME,))
    return Aside(Asking(replace(question, options=options)), {YES: Confirmed(request)})


def ask_back(requests: Sequence[Request], costly: Container[Request], both: bool = True) -> Aside:
    """Asks "Do you mean ...?" of each in turn. A yes to a costly one is costly itself."""
    first, *rivals = requests
    context = [Line("heard-two", phrases=tuple(requests))] if rivals and both else []
    is_costly = first == QUIT or first in costly
    question = yes_or_no(Line("ask-back", phrase=first), "offer-not-that", YES, context, costly=is_costly)
    otherwise = {NO: ask_back(rivals, costly, both=False)} if rivals else {}
    return Aside(Asking(question), {YES: Confirmed(first) if first == QUIT else first, **otherwise})


def doubt_move(question: Question, played: Request, report: Lines) -> Aside:
    """Asks whether the last answer was meant. Any answer to its question counts here too."""
    ask = Line("ask-move-back", phrase=played)
    asking = yes_or_no(ask, "offer-not-that")
    others = [o for o in question.options if o.moves and o.request not in (played, YES, NO)]
    options = (
        replace(asking.options[0], also=(played,) if played not in (YES, NO) else ()),
        asking.options[1],
        *(short_cut(option.request, costly=option.costly) for option in others),
    )
    leads: dict[Request, Lead] = {option.request: Instead(option.request) for option in others}
    return Aside(Asking(replace(asking, options=options)), {**leads, NO: UNDO}, interrupts=report)


def read_back(ask: Line, option: Option) -> Aside:
    """Asks whether a name, or something else that is not easily taken back, was heard rightly."""
    leads = {YES: replace(option, read_back=None), **({NO: option.otherwise} if option.otherwise else {})}
    question = yes_or_no(ask, "offer-not-that")
    yes, no = question.options
    question = replace(question, options=(replace(yes, leads=True), no, *map(short_cut, option.rivals)))
    return Aside(Asking(question), {**leads, **option.rivals}, ends_corrections=True)


def explain(parts: Sequence[Line]) -> Aside:
    """Tells the first part, and offers the rest."""
    question = yes_or_no(Line("ask-more-rules"), "offer-go-on", NO, parts[:1])
    yes, no = question.options
    question = replace(question, options=(replace(yes, also=(RESUME,)), no))
    return Aside(
        Asking(question), {YES: explain(parts[1:]) if len(parts) > 2 else parts[1]}, beside_game=True
    )


def wake(recap: Lines) -> Aside:
    """Asks whether to go on after the host has dozed off."""
    question = yes_or_no(Line("ask-go-on"), "offer-rest", YES, recap)
    return Aside(Asking(question), {NO: Request("pause")})


def menu(known: Container[Request]) -> Aside:
    entries = [request for request in _MENU if request in known]
    go_on = Line("offer-go-on")
    options = (
        *(Option(request, listed=False) for request in entries),
        Option(RESUME, offer=go_on, listed=False),
    )
    question = Question(options, Line("ask-menu"), suggestion=RESUME)
    return Aside(Asking(question), {request: request for request in entries}, beside_game=True)
