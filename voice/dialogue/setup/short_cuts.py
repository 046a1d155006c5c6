"""What may be said at any question of a set-up, also in one breath with its answer."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from grammars.phrases import Request, about
from rules.registry import GAMES
from voice.dialogue.play.table_requests import CARD_WISHES, REAL_WISHES
from voice.dialogue.setup.draft import Choice, Draft, Fork
from voice.dialogue.setup.questions import GROUPS
from voice.games.question import Option, short_cut
from voice.games.setup import FIGURES


def with_short_cuts(fork: Fork, draft: Draft) -> Fork:
    question = fork.question
    own = [_joining(option, fork.changes[option.request]) for option in question.options]
    asked = {request.intent for request in question.meanings}
    more = [
        *(() if "people" in asked else _how_many(draft)),
        *(() if "seat" in asked else _which_animal(draft)),
        *_real_things(draft),
    ]
    options = (*own, *(option for option, _ in more))
    return Fork(replace(question, options=options), {**fork.changes, **{o.request: c for o, c in more}})


def _joining(option: Option, changes: Mapping[str, Any]) -> Option:
    counts = [request.nouns for request in (option.request, *option.also) if request.intent == "people"]
    also = (*option.also, *(Request("we_are", nouns) for nouns in counts))
    joins = changes.get("game") in GAMES or "alone" in changes or "count" in changes
    return replace(option, also=also, joins=joins)


def _how_many(draft: Draft) -> Iterator[Choice]:
    """The choices of how many play. Each also declines an old game and the old table."""
    anew: dict[str, Any] = {"old_game": None, "as_before": False, "seated": False}
    anew |= {"computers": None} if draft.seated else {}
    people = draft.people or ()
    if draft.game is None:
        alone = {"alone": True, "count": None, "people": people[:1] or None}
        yield replace(short_cut(Request("alone")), joins=True), anew | alone
    for count, name in GROUPS.items():
        option = replace(short_cut(Request(name), also=(about("we_are", number=count),)), joins=True)
        yield option, anew | {"alone": False, "count": count, "people": people[:count] or None}


def _which_animal(draft: Draft) -> Iterator[Choice]:
    if len(draft.people or ()) > 1:
        return
    for figure in FIGURES:
        computers = tuple(mate for mate in draft.computers or () if mate != figure) or None
        yield _in_passing(about("i_am", animal=figure)), {"people": (figure,), "computers": computers}


def _real_things(draft: Draft) -> Iterator[Choice]:
    for request, (things, real) in REAL_WISHES.items():
        if real and (draft.game not in GAMES or set(things) <= set(GAMES[draft.game].real_things)):
            yield _in_passing(request), {f"real_{thing}": True for thing in things}
    if draft.game not in GAMES or "cards" in GAMES[draft.game].real_things:
        yield from ((_in_passing(request), {"real_cards": real}) for request, real in CARD_WISHES.items())


def _in_passing(request: Request) -> Option:
    return replace(short_cut(request), in_passing=True)
