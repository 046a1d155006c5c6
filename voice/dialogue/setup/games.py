"""The first question of a set-up: an unfinished game, the same as last time, or which other."""

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.registry import DICTATIONS, GAMES
from voice.dialogue.opening import Past, at_hand
from voice.dialogue.setup.boards import boards_among_games
from voice.dialogue.setup.draft import Choice, Draft, Fork, fork, unspoken
from voice.games.question import NO, RESUME, YES, Option, animals, short_cut
from voice.games.setup import Setup

_OLD_GAME, _AS_BEFORE = Request("old_game"), Request("as_before")
_DECLINE = Option(NO, also=(Request("restart"),), offer=Line("setup-offer-other-game"))


def choose_game(draft: Draft, past: Past) -> Fork:
    games = _games(past, bool(draft.circle), bool(draft.box), bool(draft.team))

    def offer(yes: Choice, no: Choice, about_it: Line) -> Fork:
        others = [choice for choice in unspoken(games) if choice[0].request not in yes[0].also]
        return fork([yes, no, *others], context=[about_it])

    if draft.old_game is not None:
        # Only someone who asked for an old game is shown the still older ones.
        older = old_game_from(draft.old_game + 1, past, draft.old_kind) if draft.asked else None
        return offer(
            (Option(YES, also=(RESUME, _OLD_GAME), offer=Line("setup-ask-resume")), {"resume": True}),
            (_DECLINE, {"old_game": older, "as_before": False}),
            _describe(past.unfinished[draft.old_game].setup, "setup-unfinished"),
        )
    if past.last and draft.as_before is None:
        return offer(
            (Option(YES, also=(_AS_BEFORE,), offer=Line("setup-ask-as-before")), {"as_before": True}),
            (_DECLINE, {"as_before": False}),
            _describe(past.last, "setup-last-time"),
        )
    return fork(games, ask=Line("setup-ask-game"), short=Line("setup-ask-game-again"), other=None)


def old_game_from(first: int, past: Past, kind: str | None) -> int | None:
    places = range(first, len(past.unfinished))
    return next((place for place in places if kind in (None, past.unfinished[place].setup.game)), None)


def _describe(setup: Setup, message: str) -> Line:
    if setup.record.dictates:
        return Line(f"{setup.game}-unfinished")
    if setup.circle:
        return Line(f"{message}-in-a-circle", game=Noun("game", setup.game))
    return Line(message, game=Noun("game", setup.game), who=animals(setup.players))


def _games(past: Past, circle: bool, box: bool, team: bool) -> list[Choice]:
    """Only those are read out that suit the wishes so far."""
    choices: list[Choice] = []
    for game, record in GAMES.items():
        suits = (
            circle <= record.suits_a_circle and box <= record.has_box and team <= bool(record.team_variants)
        )
        offer = Line("setup-offer-game", game=Noun("game", game))
        choices.append((Option(about("game", game=game), offer=offer, offered=suits), {"game": game}))
    if past.unfinished:
        old = Option(_OLD_GAME, also=(RESUME,), offer=Line("setup-offer-old-game"))
        choices.append((old, {"old_game": 0, "old_kind": None}))
    choices += boards_among_games(at_hand(past.shelf))
    for name in (dictation.name for dictation in DICTATIONS.values()):
        dictate = Option(Request(name), label=Line(f"{name}-option"), offer=Line(f"{name}-offer"))
        choices.append((dictate, {"game": name}))
    if past.last:
        choices.append((short_cut(_AS_BEFORE), {"as_before": True}))
    for game in GAMES:
        if (first := old_game_from(0, past, game)) is not None:
            choices.append(
                (short_cut(about("old_game_of", game=game)), {"old_game": first, "old_kind": game})
            )
    return choices
