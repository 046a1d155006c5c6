"""Reads "five oh no a slide" as a roll and a report, though nothing marks where the one ends."""

from collections.abc import Callable

from grammars.phrases import Request
from grammars.understanding.expected import Expected, Sureness, Understood
from grammars.understanding.findings import Findings
from grammars.understanding.sentence import Words

_OCCUPIED = Request("occupied")


def roll_and_report(
    words: Words, findings: Findings, expected: Expected, understand: Callable[[Words], Understood]
) -> Understood | None:
    """Each half is read by itself. Read as one, the report could go to the player before."""
    first = next((one for one in findings.found if not one.yes_or_no), None)
    if not first or not first.request.nouns or first.request not in expected.reports - expected.following:
        return None
    end = first.covers[-1] + 1
    is_idiom = first is findings.found[-1] and max(findings.explained) >= end  # "just missed the slide"
    reports = understand(words[end:]).requests[:1] if words[end:] and not is_idiom else ()
    if not any(one in expected.following or one == _OCCUPIED for one in reports):
        return None
    roll = understand(words[:end])
    is_called = roll.sureness is Sureness.SURE and roll.requests == (first.request,)
    return Understood(Sureness.SURE, (*roll.requests, *reports)) if is_called else None
