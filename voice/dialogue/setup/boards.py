"""Choosing a board by its name: one of the family's shelf, or one of a game's worlds."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.lexicon import Lexicon, Noun
from grammars.names import means_something
from grammars.narration import Line
from grammars.nouns import Nouns
from grammars.phrases import Request, about
from rules.core import Board, Name
from rules.registry import DICTATIONS, GAMES
from voice.dialogue.opening import Shelved
from voice.dialogue.setup.draft import Choice, Fork, fork
from voice.games.question import NO, YES, Option, short_cut
from voice.games.registry import worlds_of

Shelf = Sequence[Shelved]  # the latest first

_READ_OUT = 3  # so many of the shelf are named among the games


def of_game(shelf: Shelf, game: str | None) -> list[Shelved]:
    return [shelved for shelved in shelf if shelved.game == game]


def title(shelved: Shelved) -> str | Line:
    return shelved.name or Line("shelf-numbered", own=Noun("own", shelved.game), number=shelved.number)


def shelf_words(shelf: Shelf, language: str) -> Lexicon:
    """The names of the shelf's boards, as nouns of the kind `world`. "help" becomes "quiz help"."""
    nouns = Nouns(language)

    def name(shelved: Shelved) -> Name:
        kind = nouns.forms(Noun("own", shelved.game))[""]
        if not shelved.name:
            return Name(f"{kind} {nouns.forms(Noun('number', str(shelved.number)))['']}")
        if means_something(shelved.name, language):
            return Name(f"{kind} {shelved.name}", also=(shelved.name,))
        return Name(shelved.name)

    return Lexicon({"world": {shelved.id: {language: name(shelved)} for shelved in shelf}})


def boards_among_games(shelf: Shelf) -> list[Choice]:
    own = [_own(shelved, of_game(shelf, shelved.game)) for shelved in shelf]
    choices = [*own[:_READ_OUT], *((replace(o, offered=False), changes) for o, changes in own[_READ_OUT:])]
    for game in GAMES:
        if worlds_of(game) or of_game(shelf, game):
            request = about("another_board", own=game)
            browse = Option(request, offer=Line("ask-options", options=request))
            choices.append((browse, {"game": game, "browse": True}))
    return choices


def which_board(game: str, shelf: Shelf, default: Board | None, browse: bool) -> Fork:
    siblings = of_game(shelf, game)
    own, request = [_own(shelved, siblings) for shelved in siblings], about("usual_board", own=game)
    label = Line("shelf-usual", own=Noun("own", game))
    usual = Option(request, label=label, offer=Line("setup-offer-board", board=label)), {"board": default}
    dictate: list[Choice] = []
    if game in DICTATIONS:
        dictate.append((short_cut(Request(DICTATIONS[game].name)), {"dictate": True}))
    if len(own) == 1 and not browse:
        option, changes = own[0]
        yes = Option(YES, also=(option.request, *option.also), offer=option.offer), changes
        no = Option(NO, also=(request,), offer=usual[0].offer), usual[1]
        return fork([yes, no, *dictate])
    choices = [*own, *worlds(game), usual] if browse else [*own, usual, *worlds(game)]
    return fork([*choices, *dictate], ask=Line("setup-ask-game"), short=Line("setup-ask-game-again"))


def _own(shelved: Shelved, siblings: Shelf) -> Choice:
    own = Noun("own", shelved.game)
    only = not shelved.name and len(siblings) == 1
    option = Option(
        about("world", world=shelved.id),
        also=(Request("game_own_board", (own,)),) if shelved is siblings[0] else (),
        offer=Line("setup-ask-own-board", own=own)
        if only
        else Line("setup-offer-board", board=title(shelved)),
    )
    return option, {"game": shelved.game, "shelved": shelved}


def worlds(game: str) -> list[Choice]:
    return [
        (
            Option(about("world", world=world), offer=Line("setup-offer-board", board=Noun("world", world))),
            {"game": game, "world": world},
        )
        for world in worlds_of(game)
    ]
