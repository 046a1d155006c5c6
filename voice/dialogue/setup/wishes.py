"""What may be wished at any question of a set-up. One breath may hold any number of wishes."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from grammars.phrases import Request, about
from rules.core import Game
from rules.registry import GAMES
from voice.dialogue.play.table_requests import BOX, CARD_WISHES, REAL_WISHES, SET_UP
from voice.dialogue.setup.boards import worlds
from voice.dialogue.setup.draft import Choice, Draft, Fork
from voice.dialogue.setup.questions import GROUPS
from voice.games.question import Option, short_cut
from voice.games.registry import GUIDES
from voice.games.setup import FIGURES, MOST_IN_A_CIRCLE, MOST_SEATS

_NO_OLD_GAME: dict[str, Any] = {"old_game": None, "as_before": False}


def with_wishes(fork: Fork, draft: Draft) -> Fork:
    question = fork.question
    own = [_joining(option, fork.changes[option.request]) for option in question.options]
    asked = {request.intent for request in question.meanings}
    games = [GAMES[draft.game]] if draft.game in GAMES else list(GAMES.values())
    wishes = [
        *(() if "people" in asked else _how_many(draft)),
        *(() if "seat" in asked else _which_animal(draft)),
        *(choice for game in games for choice in _ways_to_play(game, asked)),
        *_together(games),
        *_real_things(games),
    ]
    taken = {request for option in own for request in (option.request, *option.also)}
    more = [
        (replace(option, also=tuple(one for one in option.also if one not in taken)), changes)
        for option, changes in wishes
        if option.request not in taken
    ]
    question = replace(question, options=(*own, *(option for option, _ in more)), together=True)
    return Fork(question, {**fork.changes, **{option.request: changes for option, changes in more}})


def _joining(option: Option, changes: Mapping[str, Any]) -> Option:
    counts = [request.nouns for request in (option.request, *option.also) if request.intent == "people"]
    also = (*option.also, *(Request("we_are", nouns) for nouns in counts))
    joins = changes.get("game") in GAMES or not changes.keys().isdisjoint(
        ("alone", "count", "seat", "box", "circle")
    )
    return replace(option, also=also, joins=joins, repeats="seat" in changes)


def _how_many(draft: Draft) -> Iterator[Choice]:
    """The choices of how many play. Each also declines an old game and the old table."""
    anew = _NO_OLD_GAME | {"seated": False, "circle": False} | ({"computers": None} if draft.seated else {})
    people = draft.people or ()
    if draft.game is None:
        alone = {"alone": True, "count": None, "people": people[:1] or None}
        yield replace(short_cut(Request("alone")), joins=True), anew | alone
    for count, name in GROUPS.items():
        option = replace(short_cut(Request(name), also=(about("we_are", number=count),)), joins=True)
        yield option, anew | {"alone": False, "count": count, "people": people[:count] or None}


def _which_animal(draft: Draft) -> Iterator[Choice]:
    for figure in FIGURES if len(draft.people or ()) < 2 else ():
        option = _in_passing(about("i_am", animal=figure))
        also = (about("with_animal", animal=figure),)
        yield replace(option, also=also, repeats=True), {"people": None, "seat": figure}


def _ways_to_play(game: Game, asked: set[str]) -> Iterator[Choice]:
    """Its variants and its worlds. Each also chooses the game."""
    alone_of = {team: alone for alone, team in game.team_variants.items()}
    for variant in game.variants if asked.isdisjoint(GUIDES[game.name].variant_intents.values()) else ():
        changes: dict[str, Any] = (
            {"game": game.name, "team": True} if variant in alone_of else {"game": game.name}
        )
        if alone := alone_of.get(variant, variant):
            changes["variant"] = alone
        yield _in_passing(Request(f"{game.name}_{variant.replace('-', '_')}")), changes
    yield from ((_in_passing(option.request), changes) for option, changes in worlds(game.name))


def _together(games: list[Game]) -> Iterator[Choice]:
    if any(game.team_variants for game in games):
        yield _in_passing(Request("team")), _NO_OLD_GAME | {"team": True}
    if any(game.suits_a_circle for game in games):
        counts = tuple(about("we_are", number=count) for count in range(MOST_SEATS + 1, MOST_IN_A_CIRCLE + 1))
        yield replace(_in_passing(Request("circle")), also=counts), _NO_OLD_GAME | {"circle": True}


def _real_things(games: list[Game]) -> Iterator[Choice]:
    known = {thing for game in games for thing in game.real_things}
    for request, (things, real) in REAL_WISHES.items():
        if known.issuperset(things):
            changes = {f"real_{thing}": real for thing in things}
            yield (
                _in_passing(request),
                changes | ({"box": False} if changes == {"real_pieces": False} else {}),
            )
    if "cards" in known:
        yield from ((_in_passing(request), {"real_cards": real}) for request, real in CARD_WISHES.items())
    if any(game.has_box for game in games):
        yield _in_passing(BOX), {"box": True, "old_game": None}
        yield _in_passing(SET_UP), {"box": True, "old_game": None, "lay_out": True}
        yield _in_passing(Request("printed")), {"real_dice": True, "real_pieces": True, "box": False}


def _in_passing(request: Request) -> Option:
    return replace(short_cut(request), in_passing=True)


@cache
def later_wishes(people: tuple[str, ...]) -> Mapping[Request, Option]:
    """The wishes of a set-up that count after a game too. A bare animal or number may be talk there."""
    draft, games = Draft(people=people), list(GAMES.values())
    choices = (
        *_how_many(draft),
        *((replace(option, also=()), changes) for option, changes in _which_animal(draft)),
        *(choice for game in games for choice in _ways_to_play(game, set())),
        *_real_things(games),
    )
    return {option.request: replace(option, joins=True) for option, _ in choices if option.request != SET_UP}


def ways_to_play() -> set[Request]:
    """The variants and worlds of all games."""
    return {option.request for game in GAMES.values() for option, _ in _ways_to_play(game, set())}
