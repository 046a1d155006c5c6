"""The questions that only a family with real cards is asked: its lists, and each card that it turns up."""

import itertools
from dataclasses import replace

from grammars.lexicon import WORDS, Noun
from grammars.narration import Line
from grammars.phrases import Request, about, free_words
from rules.core import Move
from rules.market.board import DISPLAY, LONGEST_LIST, PLACES
from rules.market.state import NOTED, OWN_LIST, Market
from voice.games.market.knowledge import good, goods, place
from voice.games.question import NO, YES, Lines, Option, Question, Runs, animal, not_offered, short_cut

_FEW_KINDS = 3  # with more kinds of card, their runs would be too many phrases
_CURE = Line("market-unknown-cure")
# It ends the round of goods that yes and no lead through, for a recogniser that hears only listed words.
_NONE_OF_THESE = Option(
    Request("other_good"),
    offer=Line("market-offer-other-good"),
    listed=False,
    reply=[Line("market-unknown"), _CURE],
)


def _unknown(words: str) -> Option:
    return Option(
        free_words("unknown_good", words), reply=[Line("market-unknown-good", good=Noun(WORDS, words)), _CURE]
    )


_UNKNOWN = {"unknown_good": _unknown}


def ask_list(state: Market) -> Question:
    """Asks for the goods of a real shopping list.

    Any list of known goods counts. A printed one that fits is read back, unless all of it was named.
    """
    owner, guess = animal(state.turn), state.guessed_list()
    refusals = _not_yet("list")
    for other in state.board.goods:
        why = [Line("market-on-list" if other in state.named else "market-no-card", good=good(other))]
        refusals |= dict.fromkeys((_card(other), *_several(other).values()), why)
    lists = (tuple(_card(g) for g in goods if g not in state.named) for goods in state.possible_lists())
    runs = Runs(f"list of {state.turn}", tuple(run for run in lists if len(run) > 1))
    options = tuple(
        _ending_a_list(state, one) for one in _options(state, Line("market-offer-list", owner=owner))
    )
    once = tuple(
        replace(option, request=request, offered=False, listed=False, reply=[Line("market-once-a-list")])
        for option in options
        for request in _several(option.request.nouns[0].id).values()
    )
    done = Option(Request("done"), (NOTED,), offer=Line("market-offer-list-done"))
    if guess:
        rest = [Move("note", g) for g in guess if g not in state.named]
        # Otherwise NOTED is the only move left, and the rules play it themselves.
        ends = [NOTED] if len(guess) < LONGEST_LIST and len(rest) < len(options) else []
        yes = Option(YES, (*rest, *ends), offer=Line("market-ask-guess", owner=owner, goods=goods(guess)))
        no = Option(NO, (OWN_LIST,), offer=Line("market-offer-own-list"))
        unspoken = not_offered((*options, done))
        return Question((yes, no, *unspoken, *once), refusals=refusals, runs=runs, words=_UNKNOWN)
    ask = Line("market-ask-list-more" if state.named else "market-ask-list", owner=owner)
    if state.named:
        options = (done, *options) if state.sensible() == NOTED else (*options, done)
    hint, options = Line("market-hint-list"), (*options, _NONE_OF_THESE, *once)
    return Question(options, ask, hint=hint, refusals=refusals, runs=runs, words=_UNKNOWN)


def ask_card(state: Market) -> Question:
    """Asks which real card was turned up for the next gap in a display."""
    gap = state.gap()
    assert gap
    name, slot = gap
    stand, options = state.stands[name], _options(state, Line("market-offer-card", place=place(name)))
    refusals = _not_yet("card")
    for other in state.board.goods:
        why = "gone" if other in state.board.stands[name].cards else "elsewhere"
        why = "lies-lower" if other in stand.stack else why
        refusals[_card(other)] = [Line(f"market-card-{why}", good=good(other), place=place(name))]
        too_many = [Line("market-card-too-many", place=place(name))] if other in stand.piles[0] else None
        refusals |= dict.fromkeys(_several(other).values(), too_many or refusals[_card(other)])
    in_order = [Line("market-card-in-order")]
    refusals |= {_card_at(other, n): in_order for other in state.board.goods for n in range(DISPLAY)}
    refusals |= {_card_at(other, slot): refusals[_card(other)] for other in state.board.goods}
    options = tuple(replace(one, also=(_card_at(one.request.nouns[0].id, slot),)) for one in options)
    room = min(stand.display.count(None), len(stand.stack) - 1)  # a last card turns itself up
    several = [
        short_cut(request, *[Move("card", card)] * count)
        for card in dict.fromkeys(stand.piles[0])
        for count, request in _several(card).items()
        if count <= min(room, stand.piles[0].count(card))
    ]
    lengths = range(2, stand.display.count(None) + 1) if len(options) <= _FEW_KINDS else ()
    cards = [option.request for option in options]
    runs = Runs(name, tuple(run for length in lengths for run in itertools.product(cards, repeat=length)))
    ask = Line("market-ask-card", place=place(name), slot=slot)
    again = Line("market-ask-card-again", place=place(name))
    return Question(
        (*options, _NONE_OF_THESE, *several), ask, again, refusals=refusals, runs=runs, words=_UNKNOWN
    )


def _ending_a_list(state: Market, option: Option) -> Option:
    """Makes the option close the list, if it names the last good of a printed one and no more follows."""
    named = {*state.named, option.request.nouns[0].id}
    fitting = [set(listed) for listed in state.possible_lists() if named <= set(listed)]
    if state.own_list or not fitting or any(listed != named for listed in fitting):
        return option
    after, _ = state.apply(option.moves[0])
    return replace(option, moves=(*option.moves, NOTED), midway=option.moves) if after.named else option


def _not_yet(missing: str) -> dict[Request, Lines]:
    """Refusals for the requests of play itself, while a list or a card is still missing."""
    wishes = (
        *(about("go", place=to) for to in PLACES),
        *map(Request, ("done", "buy_it", "walk", "exchange")),
    )
    return dict.fromkeys(wishes, (Line(f"market-{missing}-first"),))


def _several(good_id: str) -> dict[int, Request]:
    return {count: about("cards", number=count, good=good_id) for count in range(2, DISPLAY + 2)}


def _card(good_id: str) -> Request:
    return about("card", good=good_id)


def _card_at(good_id: str, slot: int) -> Request:
    return about(("card_left", "card_middle", "card_right")[slot], good=good_id)


def _options(state: Market, offer: Line) -> tuple[Option, ...]:
    return tuple(
        Option(_card(str(card)), (move,), offer=offer.given(good=good(str(card))))
        for move in state.choices()
        for card in move.values
    )
