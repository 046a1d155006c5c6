"""What a family may ask for beside a game's question, to change who plays and with what."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import ANIMALS, CannotCorrect, Move, seats_after
from rules.registry import GAMES
from voice.games.history import History
from voice.games.question import READY, Beside, Option, animal, asked_in_turn
from voice.games.setup import FIGURES, MOST_SEATS, Setup, apply_table_move

# The things that each request is about, and whether they are to be real.
REAL_WISHES = {
    Request("real_die"): (("dice",), True),
    Request("real_pieces"): (("pieces",), True),
    Request("real_things"): (("dice", "pieces"), True),
    Request("host_die"): (("dice",), False),
    Request("no_pieces"): (("pieces",), False),
}
CARD_WISHES = {Request("real_cards"): True, Request("host_cards"): False}
BOX, SET_UP = Request("box"), Request("set_up")
_I_LEAVE, _I_JOIN = Request("i_leave"), Request("i_join")

Requests = Iterator[tuple[Request, Beside]]


def about_seats(history: History, speaker: str) -> Requests:
    setup = history.setup
    if not setup.record.competitive:
        return
    group, free = len(setup.people) > 1, [figure for figure in ANIMALS if figure not in setup.players]
    has_room = bool(setup.computers) or len(setup.players) < MOST_SEATS
    yield _I_LEAVE, Beside(partial(_somebody_leaves, history, speaker), group)
    yield _I_JOIN, Beside(partial(_join, history, _I_JOIN, [*setup.computers, *free, ""][0]), has_room)
    for player in setup.players:
        leave = about("leave_seat", animal=player)
        yield leave, Beside(partial(_leave, history, leave, player), group and player in setup.people)
    for figure in (*setup.players, *free):
        take = about("take_seat", animal=figure)
        yield take, Beside(partial(_join, history, take, figure), figure in setup.computers)


def about_animals(history: History, begun: bool) -> Requests:
    """The requests "I am the cat". Before the first roll they choose, and later they join."""
    setup = history.setup
    for figure in dict.fromkeys((*setup.players, *(ANIMALS if begun else FIGURES))):
        request, listed = about("i_am", animal=figure), not begun and len(setup.people) == 1
        if figure in setup.people:
            yield (
                request,
                Beside(partial(Option, request, reply=[Line("you-are", who=animal(figure))]), listed),
            )
        elif begun or (figure in setup.computers and not listed):
            yield request, Beside(partial(_join, history, request, figure), listed=False)
        else:
            yield request, Beside(partial(_instead, setup, request), listed)


def about_real_things(setup: Setup) -> Requests:
    now = {"dice": setup.real_dice, "pieces": setup.real_pieces}
    for request, (things, real) in REAL_WISHES.items():
        if setup.board_is_unknown and (things, real) == (("pieces",), False):
            yield request, Beside(partial(Option, request, reply=[Line("box-needs-pieces")]), listed=False)
        elif set(things) <= set(setup.record.real_things):
            moves = tuple(
                Move("use" if real else "put_away", thing) for thing in things if now[thing] != real
            )
            reply = () if moves else [Line("table-so-already")]
            yield (
                request,
                Beside(partial(Option, request, moves, reply=reply), bool(moves) and len(things) == 1),
            )
    if setup.real_pieces:
        yield READY, Beside(partial(Option, READY, reply=[Line("all-right")]))


def about_the_box(setup: Setup, begun: bool) -> Requests:
    """The host cannot carry a game over to a board that it does not know, so the game begins anew."""
    if not setup.record.has_box:
        return
    anew = Option(BOX, read_back=Line("box-ask-anew") if begun else None)
    option = Option(BOX, reply=[Line("table-so-already")]) if setup.box else anew
    yield BOX, Beside(partial(replace, option), not (begun or setup.box))
    nothing = () if setup.real_pieces else [Line("box-nothing-to-set-up", phrase=BOX)]
    yield SET_UP, Beside(partial(Option, SET_UP, reply=nothing), setup.real_pieces, changes=False)


def about_cards(setup: Setup, begun: bool) -> Requests:
    """The requests for and against real cards. These lie in another order, so the game begins anew."""
    for request, real in CARD_WISHES.items() if "cards" in setup.record.real_things and not setup.box else ():
        if setup.real_cards == real:
            option = Option(request, reply=[Line("table-so-already")])
        else:
            option = Option(request, read_back=Line("table-ask-cards-anew") if begun else None)
        yield request, Beside(partial(replace, option), not begun and setup.real_cards != real)


def about_other_games(setup: Setup) -> Requests:
    """To name another game is to ask for it. This one stays saved."""
    for game, record in GAMES.items() if setup.record.competitive else ():  # a quiz may be about shopping
        if game != setup.game and (record.suits_a_circle or not setup.circle):
            request = about("game", game=game)
            ask = Line("table-ask-other-game", game=request.nouns[0])
            yield request, Beside(partial(Option, request, read_back=ask), listed=False)


def played_as(setup: Setup, figure: str, seat: str) -> Setup:
    """The set-up with a new animal for a person's seat. A computer that had it gets the old one."""
    computers = tuple(seat if mate == figure else mate for mate in setup.computers)
    people = tuple(figure if one == seat else one for one in setup.people)
    return replace(setup, people=people, computers=computers, first="")


def _instead(setup: Setup, request: Request) -> Option:
    """The option's one part names the seat that gets the new animal. A group is asked which."""

    def option(seat: str) -> Option:
        ask = Line("table-ask-instead", who=request.nouns[0], other=animal(seat))
        part = Option(about("seat", animal=seat))
        return Option(request, read_back=ask if len(setup.people) > 1 else None, parts=(part,))

    return asked_in_turn([option(seat) for seat in setup.people])


def _somebody_leaves(history: History, speaker: str) -> Option:
    """The host cannot tell voices apart, so after a no it asks about the next seat."""
    people = history.setup.people
    others = seats_after(people, speaker)[:-1] if speaker in people else ()
    first, *rest = (_leave(history, _I_LEAVE, player) for player in (speaker, *others))
    return asked_in_turn([first, *(one for one in rest if one.read_back and first.read_back)])


def _leave(history: History, request: Request, player: str) -> Option:
    """On a bought board, the computer steps in only where a race would have one runner left."""
    setup, who = history.setup, animal(player)
    if player in setup.computers:
        return Option(request, reply=[Line("host-plays", who=who)])
    if len(setup.people) == 1:
        return Option(request, reply=[Line("table-last-person")])
    if setup.board_is_unknown and (len(setup.players) > 2 or not setup.record.mates_on_a_box):
        return _if_possible(history, request, Move("drop_seat", player), Line("table-ask-drop-seat", who=who))
    return Option(request, (Move("leave", player),), read_back=Line("table-ask-leave", who=who))


def _join(history: History, request: Request, player: str) -> Option:
    setup, who = history.setup, animal(player)
    if player in setup.computers:
        return Option(request, (Move("join", player),), read_back=Line("table-ask-join", who=who))
    if player in setup.people:
        return Option(request, reply=[Line("table-seat-taken", who=who)])
    if len(setup.players) >= MOST_SEATS or not setup.record.reseat:
        return Option(request, reply=[Line("table-no-seat")])
    return _if_possible(history, request, Move("add_seat", player), Line("table-ask-add-seat", who=who))


def _if_possible(history: History, request: Request, move: Move, ask: Line) -> Option:
    try:
        apply_table_move(history.setup, history.state, move)
    except CannotCorrect as why:
        return Option(request, reply=[Line(f"table-{why.reason}")])
    return Option(request, (move,), read_back=ask)
