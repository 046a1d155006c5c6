"""The questions while a market is dictated: cards and prices, lists, the ring and the die."""

from collections.abc import Iterable
from functools import partial

from grammars.lexicon import WORDS, Lexicon, Noun
from grammars.narration import Line
from grammars.phrases import Request, about, free_words
from rules.core import Move
from rules.market.board import CARDS_A_STAND, FEWEST_LISTS, LONGEST_WAY, PLACES
from rules.market.draft import DIFFERS, NEXT, USUAL, USUAL_PRICES, MarketDraft, Stage
from voice.games.market import good_names
from voice.games.market.knowledge import good, place, yes_no
from voice.games.question import NO, YES, Lines, Option, Question, Runs, not_offered, short_cut

_DONE = Request("done")
_USUAL_LIST = 4  # goods, and as many steps between two places: what Enter dictates
_USUAL_COPIES = 3


def ask(draft: MarketDraft, known: Lexicon) -> Question:
    match draft.stage:
        case Stage.CARDS:
            return _ask_card(draft, known)
        case Stage.LISTS:
            return _ask_list(draft, known)
        case Stage.RING:
            return _ask_steps(draft) if draft.way_leads_to else _ask_place(draft)
    return _ask_numbers(draft)


def _card(good_id: str) -> Request:
    return about("card", good=good_id)


def _ask_card(draft: MarketDraft, known: Lexicon) -> Question:
    at = place(draft.stand)
    copies = 1 if draft.stand == "supermarket" else _USUAL_COPIES
    likely = dict.fromkeys([*draft.cards[::-1], *good_names.common(draft.stand)])
    goods = sorted(
        (g for g in dict.fromkeys([*likely, *(noun.id for noun in known)]) if draft.may_stock(g)),
        key=lambda g: draft.cards.count(g) >= copies,
    )
    options = [
        Option(
            _card(g),
            (Move("card", g),),
            offer=Line("market_dictation-offer-card", good=good(g)),
            offered=g in likely,
        )
        for g in goods
    ]
    totals = [short_cut(about("card_count", number=m.values[0]), m) for m in draft.choices() if m.values]
    left = Line("market_dictation-cards-left", count=CARDS_A_STAND - len(draft.cards))
    refusals: dict[Request, Lines] = {
        about("card_count", number=n): [left] for n in range(1, CARDS_A_STAND + 1)
    }
    refusals |= {_card(noun.id): _sold_elsewhere(draft, noun.id) for noun in known} | {_DONE: [left]}
    return Question(
        (*options, *totals),
        Line(
            "market_dictation-ask-next-card" if draft.cards else "market_dictation-ask-first-card", place=at
        ),
        Line("market_dictation-ask-card-again"),
        hint=Line("market_dictation-rule-cards"),
        refusals=refusals,
        runs=Runs(draft.stand),
        words={"new_good": partial(_new_card, draft, known)},
    )


def _sold_elsewhere(draft: MarketDraft, good_id: str) -> Lines:
    return [
        Line("market_dictation-sold-elsewhere", good=good(good_id), place=place(draft.first_stand(good_id)))
    ]


def _new_card(draft: MarketDraft, known: Lexicon, words: str) -> Option:
    request, meant = free_words("new_good", words), good_names.meaning(words, known)
    if meant and meant.kind == "good":
        if not draft.may_stock(meant.id):
            return Option(request, reply=_sold_elsewhere(draft, meant.id))
        return Option(request, (Move("card", meant.id),))
    if meant:
        return Option(request, reply=[Line("market_dictation-names-a-place")])
    if not (good_id := good_names.new_id(words, [noun.id for noun in known])):
        return Option(request, reply=[Line("market_dictation-no-name")])
    read_back = Line("market_dictation-ask-word", word=Noun(WORDS, words))
    return Option(request, (Move("card", good_id, words),), read_back=read_back)


def _ask_list(draft: MarketDraft, known: Lexicon) -> Question:
    wanted = [g for goods in draft.lists for g in goods]
    goods = sorted((str(move.values[0]) for move in draft.choices() if move.values), key=wanted.count)
    options = [
        Option(_card(g), (Move("note", g),), offer=Line("market_dictation-offer-note", good=good(g)))
        for g in goods
    ]
    if NEXT in draft.choices():
        offer = Line("market-offer-list-done" if draft.named else "market_dictation-offer-no-list")
        done = Option(_DONE, (NEXT,), (NO,), offer=offer)
        options.insert(len(options) * (0 < len(draft.named) < _USUAL_LIST), done)
    refusals: dict[Request, Lines] = {_DONE: [Line("market_dictation-too-few-lists", count=FEWEST_LISTS)]}
    for noun in known:
        why = "market_dictation-too-few-cards" if noun.id in draft.card_counts else "market_dictation-no-card"
        refusals[_card(noun.id)] = [Line("market-on-list" if noun.id in draft.named else why, good=noun)]
    number, last = len(draft.lists) + 1, yes_no(NEXT in draft.choices())
    ask = (
        Line("market-ask-list-more")
        if draft.named
        else Line("market_dictation-ask-list", number=number, last=last)
    )
    return Question(
        tuple(options),
        ask,
        hint=Line("market_dictation-rule-lists"),
        refusals=refusals,
        runs=Runs(f"list {number}"),
        words={"unknown_good": _not_on_a_card},
    )


def _not_on_a_card(words: str) -> Option:
    return Option(
        free_words("unknown_good", words), reply=[Line("market_dictation-no-card", good=Noun(WORDS, words))]
    )


def _ask_place(draft: MarketDraft) -> Question:
    options = tuple(
        Option(
            about("ring_place", place=at),
            (move,),
            offer=Line("market_dictation-offer-place", place=place(str(at))),
        )
        for move in draft.choices()
        for at in move.values
    )
    refusals: dict[Request, Lines] = {
        about("ring_place", place=at): [Line("market_dictation-place-taken", place=place(at))]
        for at in PLACES
    }
    ask = Line("market_dictation-ask-place", place=place(draft.places[-1]))
    return Question(options, ask, refusals=refusals, runs=Runs("ring"))


def _ask_steps(draft: MarketDraft) -> Question:
    start, end = place(draft.places[len(draft.steps)]), place(str(draft.way_leads_to))
    too_far = [Line("market_dictation-too-far", steps=LONGEST_WAY)]
    return Question(
        _numbers(draft.choices()),
        Line("market_dictation-ask-steps", start=start, end=end),
        hint=Line("market_dictation-rule-ring"),
        suggestion=about("amount", number=_USUAL_LIST),
        refusals={about("amount", number=number): too_far for number in range(LONGEST_WAY + 1, 21)},
        runs=Runs("ring"),
    )


def _ask_numbers(draft: MarketDraft) -> Question:
    """The prices of a stand, or the faces of the die."""
    what = draft.stage.name.lower()
    numbers, runs = _numbers(draft.choices()), Runs(f"{what} {draft.stand}")
    why_not = [Line(f"market_dictation-rule-{what}")]
    refusals: dict[Request, Lines] = {about("amount", number=number): why_not for number in range(1, 10)}
    if draft.numbers is not None:
        ask = Line(f"market_dictation-ask-{what}", slot=len(draft.numbers))
        return Question(numbers, ask, hint=why_not[0], refusals=refusals, runs=runs)
    usual = Line(f"market_dictation-offer-{what}", prices=prices(USUAL_PRICES[draft.stand]))
    yes, no = (
        Option(YES, (USUAL,), offer=usual),
        Option(NO, (DIFFERS,), offer=Line("market_dictation-offer-differs")),
    )
    return Question((yes, no, *not_offered(numbers)), refusals=refusals, runs=runs)


def _numbers(moves: Iterable[Move]) -> tuple[Option, ...]:
    return tuple(
        Option(about("amount", number=n), (move,), offer=Line("market_dictation-offer-number", number=n))
        for move in moves
        for n in move.values
    )


def prices(numbers: Iterable[int]) -> tuple[Noun, ...]:
    return tuple(Noun("number", str(number)) for number in numbers)
