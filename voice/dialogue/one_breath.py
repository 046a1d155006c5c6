"""The requests of one breath: several steps, but one reply."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.phrases import Request
from voice.dialogue.agenda import Agenda, Response
from voice.games.question import Option, Question, Told


def act_on_several(
    agenda: Agenda, requests: Sequence[Request], spoken: bool
) -> tuple[Response, list[Request]]:
    """As far as the turn allows. Returns those that were played."""
    first, response, lines, played = agenda.main.question, Response(), list[Told](), list[Request]()
    early = [r for r in requests if (option := agenda.option_for(r)) and (option.early or option.in_passing)]
    ordered = [*early, *(request for request in requests if request not in early)]
    for place, request in enumerate(ordered, 1):
        question, option = agenda.main.question, agenda.option_for(request)
        is_held_up = agenda.rest or agenda.aside or agenda.sitting.ended
        if played and (is_held_up or not _goes_on(first, question, option)):
            break
        if not option and request not in agenda.general:
            lines += question.refusals.get(request, ()) if question.runs else ()
            break
        lines += question.context if played and question.runs else ()
        noted = option and request in early and replace(option, moves=option.early)
        if option and option.midway and any(agenda.option_for(later) for later in ordered[place:]):
            noted = replace(option, moves=option.midway)
        response = agenda.take(noted) if noted else agenda.act(request, spoken)
        lines += response.lines
        played.append(request)
    agenda.told_in_all(lines)
    return replace(response, lines=lines), [request for request in requests if request in played]


def _goes_on(first: Question, now: Question, option: Option | None) -> bool:
    """The rest of a breath never plays the next turn."""
    if first.runs:
        return bool(now.runs and now.runs.name == first.runs.name)
    return not option or (now.who == first.who and (option.shares_a_breath or now.options == first.options))
