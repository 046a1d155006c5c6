"""The question after a game, and what each answer leads to."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.chance import draw
from rules.core import seats_after
from rules.registry import GAMES
from voice.dialogue.opening import Wishes
from voice.dialogue.scene import Goodbye, Next
from voice.dialogue.setup.wishes import later_wishes, ways_to_play
from voice.games.guide import Guide
from voice.games.question import NO, OTHER, YES, Lines, Option, Question, Spare, short_cut
from voice.games.registry import worlds_of
from voice.games.setup import Setup, computer_seats

_TEAM, _RACE = Request("as_a_team"), Request("each_alone")
_AGAIN = Request("play_again")
_ANOTHER_GAME = short_cut(Request("games"), also=(OTHER, Request("restart")))
_ENOUGH = (Request("enough"),)
DECLINE = Option(NO, also=_ENOUGH, offer=Line("offer-stop-here"))


def next_seed(seed: int) -> int:
    return draw(seed, "next game", 0) % 10**9


def next_games(setup: Setup) -> dict[Request, Setup | Wishes]:
    """The games that can follow at the same table, by request. In a rematch the next seat begins."""
    first = seats_after(setup.players, setup.first if setup.first in setup.players else setup.players[0])[0]
    again, record = replace(setup, seed=next_seed(setup.seed), first=first), setup.record
    table = Wishes(
        people=None if setup.circle else setup.people,
        computers=setup.computers,
        real_dice=setup.real_dice,
        real_pieces=setup.real_pieces,
        real_cards=(setup.real_cards and not setup.box) or None,
        box=setup.box or None,
        circle=setup.circle or None,
    )
    games: dict[Request, Setup | Wishes] = {_AGAIN: again, _ANOTHER_GAME.request: table}
    if record.has_box:
        games[Request("box")] = again.in_the_box()
    for game in (game for game in GAMES if GAMES[game].suits_a_circle or not setup.circle):
        games[about("game", game=game)] = again if game == setup.game else replace(table, game=game)
    for game in (game for game in GAMES if "cards" in GAMES[game].real_things and not setup.circle):
        with_cards = replace(
            table, game=game, real_cards=True, board=setup.board if game == setup.game else None
        )
        games |= dict.fromkeys((about("game_with_cards", game=game), Request("real_cards")), with_cards)
    for alone, team in record.team_variants.items():
        if setup.variant in (alone, team) and not setup.circle:
            games |= {_TEAM: replace(again, variant=team), _RACE: replace(again, variant=alone)}
    for world, board_of in worlds_of(setup.game).items():
        games[about("world", world=world)] = replace(
            again,
            board=board_of(again.seed),
            box=False,
            world_chosen=True,
            computers=computer_seats(setup.game, setup.people, setup.computers),
        )
    return games


def leads_to(setup: Setup, answer: Option) -> Next:
    """Several wishes, or one that leaves things open, go to a set-up at the same table."""
    games, requests = next_games(setup), (part.request for part in answer.parts or [answer])
    said = list(dict.fromkeys(_AGAIN if one == YES else one for one in requests if one != NO))
    if len(said) < 2 and games.keys() >= set(said):
        return games[said[0]] if said else Goodbye()
    table, same = games[_ANOTHER_GAME.request], about("game", game=setup.game)
    assert isinstance(table, Wishes)
    said = [Request("team") if one == _TEAM else one for one in said if one != _AGAIN]
    if _choosing_a_game().isdisjoint(said):
        said.append(same)
    if same in said:
        alone_of = {team: alone for alone, team in setup.record.team_variants.items() if _RACE in said}
        table = replace(table, variant=alone_of.get(setup.variant or "", setup.variant), board=setup.board)
    return replace(table, said=tuple(said))


def _choosing_a_game() -> set[Request]:
    named = (about(intent, game=game) for game in GAMES for intent in ("game", "game_with_cards"))
    return {_ANOTHER_GAME.request, *named, *ways_to_play()}


def ask_encore(setup: Setup, encore: Option) -> Question:
    """Asks whether the others play on to the goal."""
    return Question((encore, DECLINE, *_short_cuts(setup)), suggestion=NO, together=True)


def ask_another(guide: Guide[Any], is_new: bool) -> Question:
    cuts = [one for one in _short_cuts(guide.history.setup) if one.request != _AGAIN]
    yes = Option(YES, also=(_AGAIN,), offer=Line("ask-rematch"), joins=True)
    no = Option(NO, also=(*_ENOUGH, Request("quit")), offer=Line("offer-enough"))
    context = _what_else(guide, any(one.request == _TEAM for one in cuts)) if is_new else ()
    return Question((yes, no, *cuts), context=context, suggestion=NO, nudges=False, together=True)


def _short_cuts(setup: Setup) -> Iterable[Option]:
    own = {request: replace(short_cut(request), joins=True) for request in next_games(setup)}
    more = {request: option for request, option in later_wishes(setup.people).items() if request not in own}
    return (own | {_ANOTHER_GAME.request: _ANOTHER_GAME} | more).values()


def _what_else(guide: Guide[Any], has_teams: bool) -> Lines:
    """A hint at something new, after a family's first game. Where somebody lost, it is the team game."""
    setup, winners = guide.history.setup, guide.history.state.finished[:1]
    if setup.first:
        return ()
    if has_teams and not setup.as_a_team and setup.people != winners:
        return [Line("hint-team")]
    worlds = [w for w, board_of in worlds_of(setup.game).items() if board_of(setup.seed) != setup.board]
    if not worlds or setup.real_pieces:
        return ()
    return [Spare("hint-world", world=Noun("world", worlds[setup.seed % len(worlds)]))]
