"""A set-up while it is asked for, and a question whose every answer changes it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from grammars.narration import Line
from grammars.phrases import Request
from voice.dialogue.opening import Shelved, Wishes
from voice.games.question import NO, YES, Lines, Option, Question


@dataclass(frozen=True)
class Draft(Wishes):
    """The wishes so far, and how far the questions have come."""

    old_game: int | None = None  # which of the unfinished games is on offer
    old_kind: str | None = None  # only those of this game are
    resume: bool = False
    as_before: bool | None = None
    same_people: bool | None = None
    alone: bool | None = None
    count: int | None = None
    browse: bool = False  # the family asked for all boards of the game
    shelved: Shelved | None = None
    world: str | None = None
    dictate: bool | None = None  # the board, once all else is settled
    asked: int = 0
    seated: bool = False  # the table of the game before stays as it is


Choice = tuple[Option, Mapping[str, Any]]  # and what it changes in the draft


@dataclass(frozen=True)
class Fork:
    """A question of the set-up, and what each answer changes in the draft."""

    question: Question
    changes: Mapping[Request, Mapping[str, Any]]


def fork(choices: Iterable[Choice], **asking: Any) -> Fork:
    options, changes = zip(*choices, strict=True)
    return Fork(Question(options, **asking), dict(zip((o.request for o in options), changes, strict=True)))


def yes_or_no(
    name: str, yes: Mapping[str, Any], no: Mapping[str, Any], default: Request = NO, context: Lines = ()
) -> Fork:
    agree, decline = Option(YES, offer=Line(f"setup-ask-{name}")), Option(NO, offer=Line(f"setup-no-{name}"))
    return fork([(agree, yes), (decline, no)], suggestion=default, context=context)


def unspoken(choices: Iterable[Choice]) -> list[Choice]:
    """The same choices as ones that count, but are not read out."""
    return [(replace(option, offered=False, listed=False), changes) for option, changes in choices]
