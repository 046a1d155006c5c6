"""The questions before a game, in their order. Each answer leads to a fuller draft."""

from collections.abc import Iterator, Mapping
from typing import Any

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import ANIMALS, Board
from rules.registry import DICTATIONS, GAMES
from voice.dialogue.opening import Past
from voice.dialogue.play.table_requests import BOX
from voice.dialogue.setup.boards import of_game, which_board
from voice.dialogue.setup.draft import Choice, Draft, Fork, fork, yes_or_no
from voice.dialogue.setup.games import choose_game
from voice.games.question import NO, YES, Option, animal, animals, short_cut
from voice.games.registry import GUIDES
from voice.games.setup import FIGURES, MOST_IN_A_CIRCLE, MOST_SEATS

LONE_QUESTIONS = 3  # a child on its own answers no more
TABLE_QUESTIONS = 4  # nor does a group whose game lies ready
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
    if draft.seated or draft.circle or (draft.said_all and draft.count):
        return None
    if draft.alone is None and not draft.on_the_table:
        return _alone()
    if draft.alone:
        wanted = _has_choice(draft, past) and draft.asked < LONE_QUESTIONS
        return _board(draft, past, default_boards) if wanted else None
    return next(_group_forks(draft, past, default_boards), None)


def _lacks_board(draft: Draft) -> bool:
    return not (draft.board or draft.dictate or draft.box)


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
    record, free = GAMES[game], MOST_SEATS - len(draft.computers or ())
    was_a_group = last and len(last.people) > 1 and not last.circle
    is_open = draft.same_people is None and not draft.computers and not draft.named
    if (
        last
        and was_a_group
        and is_open
        and (not draft.count or (draft.count == len(last.people) and not people))
    ):
        same: dict[str, Any] = {"people": last.people, "count": len(last.people), "computers": last.computers}
        if last.box and last.game == game and draft.real_pieces is None and _lacks_board(draft):
            same["box"] = True
        context = [Line("setup-last-people", who=animals(last.players))]
        yield yes_or_no("same-people", same, {"same_people": False}, YES, context)
    if draft.count is None:
        yield _count(game, free)
    if record.has_box and draft.real_pieces is None and _lacks_board(draft):
        yield _on_the_table(game)
    if _has_choice(draft, past) and draft.on_the_table:
        yield _board(draft, past, default_boards)
    has_waited = draft.on_the_table and draft.asked >= TABLE_QUESTIONS
    if len(people) < min(draft.count or 0, free) and not (draft.named or has_waited):
        yield _seat(people, draft.computers or (), ANIMALS if draft.box else FIGURES)
    if draft.on_the_table:
        return
    if record.competitive and draft.computers is None and 1 < len(people) < MOST_SEATS:
        mate = next(figure for figure in ANIMALS if figure not in people)
        yield yes_or_no("computer", {"computers": (mate,)}, {"computers": ()})
    if _has_choice(draft, past):
        yield _board(draft, past, default_boards)
    if GUIDES[game].variant_intents and draft.variant is None and not draft.team:
        yield _variant(game)
    if "dice" in record.real_things and draft.real_dice is None:
        yield yes_or_no("dice", {"real_dice": True}, {"real_dice": False})


def _on_the_table(game: str) -> Fork:
    printed = {f"real_{thing}": True for thing in GAMES[game].real_things}
    without = Option(Request("no_pieces"), also=(NO,), offer=Line("setup-no-pieces"))
    choices: list[Choice] = [
        (
            Option(BOX, also=(YES,), label=Line("setup-option-box"), offer=Line("setup-offer-box")),
            {"box": True},
        ),
        (Option(Request("printed"), offer=Line("setup-offer-printed")), printed),
        (without, {"real_pieces": False}),
    ]
    if game in DICTATIONS:
        choices.append((short_cut(Request(DICTATIONS[game].name)), {"dictate": True, "real_pieces": True}))
    return fork(choices, ask=Line("setup-ask-table"), short=Line("ask-options"), suggestion=without.request)


def _count(game: str, most: int) -> Fork:
    choices: list[Choice] = []
    for count in [*range(2, most + 1), 1]:
        also = (Request(GROUPS.get(count, "alone")),)
        offer = Line("setup-offer-count", count=count)
        option = Option(about("people", number=count), also=also, offer=offer, offered=count > 1 or most == 1)
        choices.append((option, {"count": count, "alone": count == 1}))
    largest = MOST_IN_A_CIRCLE if GAMES[game].suits_a_circle else MOST_SEATS
    if crowds := [about("people", number=count) for count in range(MOST_SEATS + 1, largest + 1)]:
        choices.append((short_cut(crowds[0], also=tuple(crowds[1:])), {"circle": True}))
    too_many = {
        about("people", number=count): [Line("setup-too-many", count=most if count <= largest else largest)]
        for count in (*range(most + 1, MOST_SEATS + 1), *range(largest + 1, largest + 6))
    }
    return fork(choices, ask=Line("setup-ask-count"), short=Line("setup-ask-count-again"), refusals=too_many)


def _seat(people: tuple[str, ...], computers: tuple[str, ...], offered: tuple[str, ...]) -> Fork:
    choices: list[Choice] = []
    for figure in FIGURES:
        if figure not in people + computers:
            offer = Line("setup-offer-seat", who=animal(figure))
            also = (about("i_am", animal=figure),)
            option = Option(about("seat", animal=figure), also=also, offer=offer, offered=figure in offered)
            choices.append((option, {"seat": figure}))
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
