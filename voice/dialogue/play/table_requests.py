"""What a family may ask for beside a game's question, to change who plays and with what."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import Move
from voice.games.question import Beside, Option, animal
from voice.games.setup import FIGURES, Setup

# The things that each request is about, and whether they are to be real.
REAL_WISHES = {
    Request("real_die"): (("dice",), True),
    Request("real_pieces"): (("pieces",), True),
    Request("real_things"): (("dice", "pieces"), True),
    Request("host_die"): (("dice",), False),
    Request("no_pieces"): (("pieces",), False),
}
CARD_WISHES = {Request("real_cards"): True, Request("host_cards"): False}
_I_LEAVE, _I_JOIN = Request("i_leave"), Request("i_join")

Requests = Iterator[tuple[Request, Beside]]


def about_seats(setup: Setup, speaker: str) -> Requests:
    if not setup.record.competitive:
        return
    group = len(setup.people) > 1
    yield _I_LEAVE, Beside(partial(_leave, setup, _I_LEAVE, speaker), group)
    yield _I_JOIN, Beside(partial(_join, setup, _I_JOIN, "".join(setup.computers[:1])), bool(setup.computers))
    for player in setup.players:
        leave, take = about("leave_seat", animal=player), about("take_seat", animal=player)
        yield leave, Beside(partial(_leave, setup, leave, player), group and player in setup.people)
        yield take, Beside(partial(_join, setup, take, player), player in setup.computers)


def about_animals(setup: Setup, begun: bool) -> Requests:
    """The requests "I am the cat". Before a lone child's first roll they choose, and later they join."""
    may_choose = len(setup.people) == 1 and not begun
    for figure in FIGURES if may_choose else setup.players:
        request = about("i_am", animal=figure)
        if figure in setup.people:
            yield (
                request,
                Beside(partial(Option, request, reply=[Line("you-are", who=animal(figure))]), may_choose),
            )
        else:
            yield (
                request,
                Beside(
                    partial(Option, request) if may_choose else partial(_join, setup, request, figure),
                    may_choose,
                ),
            )


def about_real_things(setup: Setup) -> Requests:
    now = {"dice": setup.real_dice, "pieces": setup.real_pieces}
    for request, (things, real) in REAL_WISHES.items():
        if set(things) <= set(setup.record.real_things):
            moves = tuple(
                Move("use" if real else "put_away", thing) for thing in things if now[thing] != real
            )
            reply = () if moves else [Line("table-so-already")]
            yield (
                request,
                Beside(partial(Option, request, moves, reply=reply), bool(moves) and len(things) == 1),
            )


def about_cards(setup: Setup, begun: bool) -> Requests:
    """The requests for and against real cards. These lie in another order, so the game begins anew."""
    for request, real in CARD_WISHES.items() if "cards" in setup.record.real_things else ():
        if setup.real_cards == real:
            option = Option(request, reply=[Line("table-so-already")])
        else:
            option = Option(request, read_back=Line("table-ask-cards-anew") if begun else None)
        yield request, Beside(partial(replace, option), not begun and setup.real_cards != real)


def played_as(setup: Setup, figure: str) -> Setup:
    """The set-up with a lone player's new animal. A computer that had it gets the old one."""
    computers = tuple(setup.people[0] if mate == figure else mate for mate in setup.computers)
    return replace(setup, people=(figure,), computers=computers, first="")


def _leave(setup: Setup, request: Request, player: str) -> Option:
    if player in setup.computers:
        return Option(request, reply=[Line("host-plays", who=animal(player))])
    if len(setup.people) == 1:
        return Option(request, reply=[Line("table-last-person")])
    return Option(request, (Move("leave", player),), read_back=Line("table-ask-leave", who=animal(player)))


def _join(setup: Setup, request: Request, player: str) -> Option:
    if player in setup.computers:
        return Option(request, (Move("join", player),), read_back=Line("table-ask-join", who=animal(player)))
    return Option(
        request, reply=[Line("table-seat-taken", who=animal(player)) if player else Line("table-no-seat")]
    )
