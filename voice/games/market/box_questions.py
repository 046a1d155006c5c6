"""The questions of shopping on a bought board: where somebody arrived, their list, a purchase, its price."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from grammars.lexicon import WORDS, Noun
from grammars.narration import Line
from grammars.phrases import Request, about, free_words
from rules.core import ROLL, Move
from rules.market.board import DEAREST, PLACES, STANDS
from rules.market.box import ANY_STAND, LONGEST_LIST, ON_THE_WAY, PUT_BACK, WIN, BoxMarket, Stage, is_a_stand
from rules.market.computer import EXPERT_COINS
from rules.market.state import DONE, HOUSEHOLD_FACES, NOTED, PURSE, STAY, TAKE_COIN
from voice.games.guide import ROLL_FOR_ME, ROLL_REQUEST, only_roll
from voice.games.market import good_names
from voice.games.market.knowledge import good, goods, place
from voice.games.question import NO, READY, YES, Option, Question, Runs, animal, not_offered, short_cut

_COLOURS = {"bakery": "orange", "butcher": "blue", "supermarket": "yellow", "fruit_stand": "green"}
_USUAL_LIST = 3  # goods: what Enter tells
_DONE, _NEW = Request("done"), "new_ware"


def ask(state: BoxMarket, real_dice: bool, eyes: str, is_blind: bool) -> Question:
    """`eyes`: who sees for this player, if they are blind and anybody can."""
    match state.stage:
        case Stage.LIST:
            return _ask_list(state, eyes)
        case Stage.VISIT:
            return _ask_purchase(state, real_dice)
        case Stage.PRICE:
            return _ask_price(state, eyes)
        case Stage.BANK:
            roll = Option(ROLL_REQUEST, (ROLL,), (ROLL_FOR_ME,), offer=Line("market-ask-bank-roll"))
            return replace(only_roll(roll, context=[Line("market-box-bank-roll")]), who=state.turn)
    if is_blind and not state.bag.listed:  # nobody can choose a way without it
        return _ask_list(state, eyes)
    return _ask_arrival(state, real_dice, eyes, is_blind)


def _ask_arrival(state: BoxMarket, real_dice: bool, eyes: str, is_blind: bool) -> Question:
    bag, arrivals = state.bag, _arrivals(state)
    unspoken = list(_purchases(state, bag.needs, arriving=True) if bag.listed else not_offered(_notes(state)))
    if state.expert and bag.is_full:
        unspoken += [short_cut(about("bus_coins", number=n), Move("bus", n)) for n in range(1, bag.coins + 1)]
    if is_a_stand(bag.spot) or bag.spot == "bank":
        unspoken += (replace(option, joins=True) for option in _staying(state))
    coin = [Option(Request("take_coin"), (TAKE_COIN,), offer=Line("market-box-offer-coin"))] * (
        TAKE_COIN in state.choices()
    )
    roll = Option(ROLL_REQUEST, (ROLL,), (ROLL_FOR_ME,), offer=Line("ask-roll"), joins=True)
    needs = Line("market-box-needs", goods=goods(bag.needs))
    context = [needs] if is_blind and state.stage is Stage.TURN else []
    if state.stage is Stage.TURN and coin:
        both = (*coin, roll) if bag.coins < EXPERT_COINS else (roll, *coin)
        options = (*both, *not_offered(arrivals), *unspoken)
        return Question(options, Line("market-box-ask-coin"), who=state.turn)
    if state.stage is Stage.TURN and not real_dice:
        return replace(only_roll(roll, *not_offered(arrivals), *unspoken, context=context), who=state.turn)
    rolls = not_offered([roll]) if state.stage is Stage.TURN else []
    line = f"market-box-ask-{'home' if bag.is_full else 'arrival'}" if rolls else "market-box-ask-walked"
    return Question(
        (*arrivals, *rolls, *unspoken),
        Line("market-box-eyes-arrival", eyes=animal(eyes), owner=animal(state.turn)) if eyes else Line(line),
        Line("market-box-ask-walked"),
        [Line("prompt-for", who=animal(state.turn), line=line) for line in context] if eyes else context,
        "" if eyes else state.turn,
        hint=Line("market-box-hint-arrival"),
        refusals={}
        if rolls
        else {about("rolled_number", number=n): () for n in HOUSEHOLD_FACES},  # its steps
    )


def _staying(state: BoxMarket) -> Iterator[Option]:
    """To stay, and at a stand to stay and choose a good."""
    bag, stay = state.bag, Move("arrive", state.bag.spot)
    yield short_cut(Request("stay"), stay)
    for ware in bag.needs if bag.listed and is_a_stand(bag.spot) else ():
        if good_names.may_be_sold(ware, bag.spot):
            yield short_cut(about("good", good=ware), stay, Move("choose", ware))


def _arrivals(state: BoxMarket, *before: Move) -> list[Option]:
    """The places that the table may report, the sensible one first."""
    bag, options = state.bag, {}
    for spot in PLACES:
        colour = (about("arrived_colour", colour=_COLOURS[spot]),) if spot in STANDS else ()
        offer, moves = Line("market-box-offer-place", place=place(spot)), (*before, Move("arrive", spot))
        is_useful = (spot == "home") == bag.is_full
        options[spot] = Option(about("arrived", place=spot), moves, colour, offer=offer, offered=is_useful)
    options[ON_THE_WAY] = Option(
        Request("on_the_way"), (*before, Move("arrive", ON_THE_WAY)), offer=Line("market-box-offer-way")
    )
    options[ANY_STAND] = short_cut(Request("at_a_stand"), *before, Move("arrive", ANY_STAND))
    home = options["home"]
    if bag.is_full and not before:
        options["home"], options[ON_THE_WAY] = (
            replace(home, also=(YES,)),
            replace(options[ON_THE_WAY], also=(NO, Request("not_home_yet"))),
        )
    elif bag.bought and bag.needs:  # a purchase may never have reached the host
        ask_back = Line("market-box-ask-all", who=animal(state.turn), goods=goods(bag.needs))
        options["home"] = replace(home, moves=(*before, WIN), read_back=ask_back, otherwise=home)
    sensible = (
        "home" if bag.is_full else "bank" if not bag.coins else good_names.stand_of((*bag.needs, "bread")[0])
    )
    ordered = sorted(options, key=lambda spot: spot != (sensible or "supermarket"))
    return [replace(options[spot], reports=True, joins=True) for spot in ordered]


def _notes(state: BoxMarket) -> Iterator[Option]:
    bag = state.bag
    for ware in good_names.box_lexicon(state) if len(bag.goods) < LONGEST_LIST else ():
        offer = Line("market-box-offer-listed", good=ware)
        option = Option(
            about("card", good=ware.id), (Move("note", ware.id),), offer=offer, joins=True, repeats=True
        )
        is_known = ware.id in bag.goods
        yield replace(option, offered=not is_known, listed=not is_known)


def _ask_list(state: BoxMarket, eyes: str) -> Question:
    named, notes = state.bag.goods, tuple(_notes(state))
    is_first = state.stage is Stage.TURN and not named
    done = (Option(_DONE, (NOTED,), (NO, READY), offer=Line("market-offer-list-done")),) * bool(named)
    more = (replace(short_cut(YES), reply=[Line("market-box-name-it")]),) * bool(named)
    first = Line("market-box-eyes-list", owner=animal(state.turn)) if eyes else Line("market-box-ask-list")
    too_soon = [*(about("arrived", place=spot) for spot in PLACES if is_first), *(() if named else [_DONE])]
    return Question(
        (*done, *notes, *more) if len(named) >= _USUAL_LIST else (*notes, *done, *more),
        Line("market-box-ask-list-more", goods=goods(named)) if named else first,
        who="" if named else eyes or state.turn,
        hint=Line("market-box-hint-list"),
        runs=Runs(f"list of {state.turn}"),
        refusals={request: [Line("market-list-first")] for request in too_soon},
        words={_NEW: partial(_new_wares, state)},
    )


def _new_wares(state: BoxMarket, words: str) -> Option:
    wares = [ware.strip() for ware in words.split(",") if ware.strip()][: LONGEST_LIST - len(state.bag.goods)]
    if not wares:
        return Option(free_words(_NEW, words), reply=[Line("market-box-list-full")])
    ask = Line("market-box-ask-new", goods=tuple(Noun(WORDS, ware) for ware in wares))
    return Option(free_words(_NEW, words), tuple(Move("note", ware.lower()) for ware in wares), read_back=ask)


def _ask_purchase(state: BoxMarket, real_dice: bool) -> Question:
    """The next player's answer ends the visit too."""
    bag, after = state.bag, state.apply(DONE)[0]
    likely = sorted(bag.needs, key=lambda ware: not good_names.may_be_sold(ware, bag.spot))
    wares = list(_purchases(state, [*likely, *(ware.id for ware in good_names.box_lexicon(state))]))
    done = Option(_DONE, (DONE,), (NO, Request("walk")), offer=Line("market-box-offer-nothing"))
    following = list(_next_arrivals(state, after))
    if state.bought_now and real_dice:
        numbers = [
            replace(short_cut(about("rolled_number", number=n), DONE, Move("roll", n)), afterwards=True)
            for n in HOUSEHOLD_FACES
        ]
    else:
        numbers = [
            replace(short_cut(_costs(n)), reply=[Line("market-box-which-good")])
            for n in range(1, DEAREST + 1)
        ]
    bank = [Line("market-box-to-the-bank")] if state.bank_serves else []
    too_dear = replace(short_cut(Request("too_dear")), reply=[Line("market-box-too-dear"), *bank])
    swap = replace(
        short_cut(Request("exchange"), also=(Request("nothing_there"),)),
        reply=[Line("market-box-lesson-exchange")],
    )
    return Question(
        (*wares, done, too_dear, swap, *following, *(replace(number, joins=True) for number in numbers)),
        Line("market-box-ask-more" if state.bought_now else "market-box-ask-purchase"),
        who=state.turn,
        hint=Line("market-box-hint-purchase", good=good(likely[0])),
    )


def _next_arrivals(state: BoxMarket, after: BoxMarket) -> Iterator[Option]:
    """ "At the baker I buy bread" is this player's still, unless it names the next one."""
    for arrival in _arrivals(after, DONE):
        option, spot = replace(arrival, offered=False, listed=False, hands_on=True), arrival.request.nouns
        yield replace(option, early=(STAY,)) if spot == (place(state.bag.spot),) else option
        if spot and after.turn != state.turn:
            yield replace(option, request=Request("has_arrived", (animal(after.turn), *spot)), also=())


def _purchases(
    state: BoxMarket, wares: list[str] | tuple[str, ...], arriving: bool = False
) -> Iterator[Option]:
    """A good alone, and with its price. One who is `arriving` names no stand, so none is noted."""
    bag, first = state.bag, (Move("arrive", ANY_STAND),) * arriving
    for ware in dict.fromkeys(wares):
        choose, is_needed = (*first, Move("choose", ware)), ware in bag.needs
        if not arriving:
            why = "again" if ware in bag.bought else "unlisted"
            yield Option(
                about("good", good=ware),
                choose,
                (about("buy", good=ware),),
                offer=Line("market-box-offer-good", good=good(ware)),
                offered=is_needed,
                listed=is_needed,
                early=choose if is_needed else (),  # its question must not hold up the other purchases
                joins=not is_needed,
                read_back=None if is_needed else Line(f"market-box-ask-{why}", good=good(ware)),
            )
        for price in range(1, DEAREST + 1) if is_needed else ():
            option = short_cut(about("buy_for", good=ware, number=price), costly=True)
            yield replace(_paying(state, option, choose, ware, price), joins=True, repeats=True)


def _paying(state: BoxMarket, option: Option, before: tuple[Move, ...], ware: str, price: int) -> Option:
    """The visit ends by itself where this stand can have nothing more of the list."""
    bag, moves = state.bag, (*before, Move("pay", price))
    spot = bag.spot if state.stage in (Stage.VISIT, Stage.PRICE) else ANY_STAND
    left = [one for one in bag.needs if one != ware]
    ends = left and price < bag.coins and not any(good_names.may_be_sold(one, spot) for one in left)
    option = replace(option, moves=(*moves, DONE), midway=moves) if ends else replace(option, moves=moves)
    if price > bag.coins:
        return replace(
            option, read_back=Line("market-box-ask-enough", coins=bag.coins), otherwise=_too_dear(state)
        )
    return replace(option, read_back=Line("market-box-ask-dear", price=price)) if price > DEAREST else option


def _too_dear(state: BoxMarket) -> Option:
    moves = (PUT_BACK,) if state.stage is Stage.PRICE else ()
    return Option(
        Request("too_dear"),
        moves,
        (NO, _DONE),
        offer=Line("market-box-offer-put-back"),
        reply=[Line("market-box-too-dear")],
    )


def _ask_price(state: BoxMarket, eyes: str) -> Question:
    prices = []
    for price in range(1, PURSE + 1):
        offer, also = Line("market-box-offer-price", price=price), (about("rolled_number", number=price),)
        option = Option(
            _costs(price), also=also, offer=offer, offered=price <= DEAREST, listed=price <= DEAREST
        )
        paying = _paying(state, option, (), state.chosen, price)
        prices.append(replace(paying, reports=True, afterwards=True, joins=True))
    others = [  # a price goes to the good that is named with it
        short_cut(about("good", good=ware), PUT_BACK, Move("choose", ware), also=(about("buy", good=ware),))
        for ware in state.bag.needs
        if ware != state.chosen
    ]
    line = Line("market-box-ask-price", good=good(state.chosen))
    ask = Line("prompt-for", who=animal(eyes), line=line) if eyes else line
    options = (*prices, _too_dear(state), *(replace(option, joins=True) for option in others))
    return Question(options, ask, who="", hint=Line("market-box-hint-price"))


def _costs(price: int) -> Request:
    return about("costs", number=price)
