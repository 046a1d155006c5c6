"""A set-up while it is asked for, and a question whose every answer changes it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from grammars.narration import Line
from grammars.phrases import Request
from rules.core import Game
from voice.dialogue.opening import Shelved, Wishes
from voice.games.question import NO, YES, Lines, Option, Question
from voice.games.setup import MOST_SEATS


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
    team: bool = False
    said_all: bool = False  # one sentence had several wishes and the players, so the rest has its default
    named: bool = False  # the count came with names, which are read back with their animals
    lay_out: bool = False  # the family asked how to set up

    @property
    def on_the_table(self) -> bool:
        return bool(self.box or self.real_pieces)

    def changed(self, answers: Sequence[Mapping[str, Any]]) -> "Draft":
        """After the answers of one breath. A game that is named goes before one that a wish implies."""
        changes = {
            key: value
            for one in sorted(answers, key=lambda one: [*one] == ["game"])
            for key, value in one.items()
        }
        changes.pop("seat", None)
        draft = replace(self, **changes)
        if seats := [one["seat"] for one in answers if "seat" in one]:
            people = tuple(dict.fromkeys((*(draft.people or ()), *seats)))[:MOST_SEATS]
            mates = [mate for mate in draft.computers or () if mate not in people][: MOST_SEATS - len(people)]
            draft = replace(draft, people=people, computers=tuple(mates) or None)
            if len(people) > 1:
                draft = replace(
                    draft,
                    alone=False,
                    count=max(draft.count or 0, len(people)),
                    old_game=None,
                    as_before=False,
                )
        return draft

    def variant_in(self, game: Game) -> str | None:
        """The game's variant that comes nearest to the wishes."""
        variant = self.variant if self.variant in game.variants else None
        return game.team_variants.get(variant, variant) if self.team or self.circle else variant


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
