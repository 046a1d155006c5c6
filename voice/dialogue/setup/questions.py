"""The questions before a game, in their order. Each answer leads to a fuller draft."""

from collections.abc import Iterator, Mapping

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import ANIMALS, Board
from rules.registry import DICTATIONS, GAMES
from voice.dialogue.opening import Past
from voice.dialogue.setup.boards import of_game, which_board
from voice.dialogue.setup.draft import Choice, Draft, Fork, fork, yes_or_no
from voice.dialogue.setup.games import choose_game
from voice.games.question import NO, YES, Option, animal, animals, short_cut
from voice.games.registry import GUIDES
from voice.games.setup import FIGURES, MOST_SEATS

LONE_QUESTIONS = 3  # a child on its own answers no more

GROUPS = {2: "two_people", 3: "three_people", 4: "four_people"}


def next_fork(draft: Draft, past: Past, default_boards: Mapping[str, Board | None]) -> Fork | None:
    """The next question, or None once the draft is enough to begin."""
    if draft.resume or draft.as_before:
        return None
    if draft.game is None:
        return choose_game(draft, past)
    if draft.game not in GAMES:  # a dictation has no seats
        return None
    if draft.browse and _lacks_board(draft):  # they asked for this question themselves
        return _board(draft, past, default_boards)
    if draft.seated:
        return None
    if draft.alone is None:
        return _alone()
    if draft.alone:
        wanted = _has_choice(draft, past) and draft.asked < LONE_QUESTIONS
        return _board(draft, past, default_boards) if wanted else None
    return next(_group_forks(draft, past, default_boards), None)


def _lacks_board(draft: Draft) -> bool:
    return not draft.board and not draft.dictate


def _has_choice(draft: Draft, past: Past) -> bool:
    return _lacks_board(draft) and bool(of_game(past.shelf, draft.game))


def _board(draft: Draft, past: Past, default_boards: Mapping[str, Board | None]) -> Fork:
    return which_board(str(draft.game), past.shelf, default_boards[str(draft.game)], draft.browse)


def _alone() -> Fork:
    yes = Option(YES, also=(Request("alone"),), offer=Line("setup-ask-alone")), {"alone": True}
    no = Option(NO, also=(Request("together"),), offer=Line("setup-offer-together")), {"alone": False}
    groups = [
        (short_cut(Request(name), also=(about("people", number=count),)), {"alone": False, "count": count})
        for count, name in GROUPS.items()
    ]
    return fork([yes, no, *groups])


def _group_forks(draft: Draft, past: Past, default_boards: Mapping[str, Board | None]) -> Iterator[Fork]:
    """The open questions to a group. Only the first is ever used, so each may rely on those before it."""
    game, people, last = str(draft.game), draft.people or (), past.last
    record = GAMES[game]
    if (
        last
        and len(last.people) > 1
        and draft.count is None
        and draft.same_people is None
        and not draft.computers
    ):
        same = {"people": last.people, "count": len(last.people), "computers": last.computers}
        context = [Line("setup-last-people", who=animals(last.players))]
        yield yes_or_no("same-people", same, {"same_people": False}, YES, context)
    if draft.count is None:
        yield _count(MOST_SEATS - len(draft.computers or ()))
    if len(people) < min(draft.count or 0, MOST_SEATS - len(draft.computers or ())):
        yield _seat(people, draft.computers or ())
    if record.competitive and draft.computers is None and 1 < len(people) < MOST_SEATS:
        mate = next(figure for figure in ANIMALS if figure not in people)
        yield yes_or_no("computer", {"computers": (mate,)}, {"computers": ()})
    if "pieces" in record.real_things and draft.real_pieces is None:
        yield yes_or_no("pieces", {"real_pieces": True}, {"real_pieces": False})
    if _has_choice(draft, past):
        yield _board(draft, past, default_boards)
    if GUIDES[game].variant_intents and draft.variant is None:
        yield _variant(game)
    if "dice" in record.real_things and draft.real_dice is None:
        yield yes_or_no("dice", {"real_dice": True}, {"real_dice": False})
    if "cards" in record.real_things and draft.real_pieces and draft.real_cards is None:
        yield yes_or_no("cards", {"real_cards": True}, {"real_cards": False})
    if game in DICTATIONS and _lacks_board(draft) and draft.real_pieces:
        offer, decline = Line(f"{DICTATIONS[game].name}-offer"), Line("setup-no-dictate")
        yes, no = {"dictate": True}, {"board": default_boards[game]}
        yield fork([(Option(YES, offer=offer), yes), (Option(NO, offer=decline), no)], suggestion=NO)


def _count(most: int) -> Fork:
    choices: list[Choice] = []
    for count in [*range(2, most + 1), 1]:
        also = (Request(GROUPS.get(count, "alone")),)
        offer = Line("setup-offer-count", count=count)
        option = Option(about("people", number=count), also=also, offer=offer, offered=count > 1 or most == 1)
        choices.append((option, {"count": count}))
    too_many = {
        about("people", number=count): [Line("setup-too-many", count=most)] for count in range(most + 1, 9)
    }
    return fork(choices, ask=Line("setup-ask-count"), short=Line("setup-ask-count-again"), refusals=too_many)


def _seat(people: tuple[str, ...], computers: tuple[str, ...]) -> Fork:
    choices: list[Choice] = []
    for figure in FIGURES:
        if figure not in people + computers:
            option = Option(about("seat", animal=figure), offer=Line("setup-offer-seat", who=animal(figure)))
            choices.append((option, {"people": (*people, figure)}))
    return fork(
        choices,
        ask=Line("setup-ask-seat"),
        short=Line("setup-ask-seat-again"),
        context=[Line("setup-next-seat" if people else "setup-first-seat")],
        other=Line("setup-other-animal"),
        refusals={
            about("seat", animal=f): [Line("setup-seat-taken", who=animal(f))] for f in people + computers
        },
    )


def _variant(game: str) -> Fork:
    choices = [
        (
            Option(Request(intent), offer=Line(f"{game}-offer-{intent.replace('_', '-')}")),
            {"variant": variant},
        )
        for variant, intent in GUIDES[game].variant_intents.items()
    ]
    return fork(list(choices), ask=Line(f"{game}-ask-variant"), short=Line("ask-options"))
