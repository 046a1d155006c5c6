"""What must hold after every move of any game, on any valid board."""

import random
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.chance import draw
from rules.core import ANIMALS, COLOURS, IllegalMove, Move, Won
from rules.ladder.state import Ladder
from rules.market.state import Market, Phase
from rules.simulation import play, random_player
from tests.games import VARIANTS, first_state
from tests.rules.boards import LADDER_BOARDS, MARKETS, SEEDS
from tests.rules.tables import MARKET_BOARD
from voice.storage.board_files import default_board

SEATS = st.lists(st.sampled_from(ANIMALS), min_size=2, unique=True).map(tuple)
EVERY_GAME = [(game, variant) for game in VARIANTS for variant in (None, *VARIANTS[game])]
ODD_MOVES = (
    "roll roll(7) roll(0) roll(pink) roll(1,2) deal deal(1,1) pick(white) give(fox) go(nowhere) go stay done "
    "exchange take_coin buy(ham) bus(9) play_on(yes) answer(bank) card(ham) jump"
)


def whole_game(start, seed, player=random_player):
    """Each step as (before, move, after, events). Fails if the game does not end."""
    before = start
    for move, state, events in play(start, seed, player):
        yield before, move, state, events
        before = state


@pytest.mark.parametrize(("game", "variant"), EVERY_GAME)
@settings(max_examples=6)
@given(players=SEATS, seed=SEEDS)
@pytest.mark.slow
def test_a_game_is_its_written_moves_and_nothing_else_changes_it(game, variant, players, seed):
    replayed = first_state(game, players, default_board(game), variant)
    winners = []
    for n, (before, move, state, events) in enumerate(whole_game(replayed, seed)):
        if n % 10 == 0:
            kept = deepcopy(before)
            before.apply(move)
            refuses_odd_moves(before)
            assert before == kept
        replayed, _ = replayed.apply(Move.parse(str(move)))
        assert replayed == state
        assert len(state.choices()) != 1 or state.choices() == (Move("roll"),)
        winners += [event.player for event in events if isinstance(event, Won)]
    assert winners == list(state.finished[:1])
    assert (game == "quiz" or (hasattr(state, "sky") and not state.sky.left)) == (not winners)
    refuses_odd_moves(state)
    with pytest.raises(IllegalMove):
        state.apply(move)


def refuses_odd_moves(state):
    for move in map(Move.parse, ODD_MOVES.split()):
        if move.kind in ("roll", "deal") or move not in state.choices():
            with pytest.raises(IllegalMove):
                state.apply(move)


@given(players=SEATS, seed=SEEDS)
def test_sandbox_toys_are_never_lost_and_the_first_full_patch_wins(players, seed):
    for before, _, state, _ in whole_game(first_state("sandbox", players, None), seed):
        assert all(before.toys[patch] <= state.toys[patch] <= set(COLOURS) for patch in ANIMALS)
        assert sum(map(len, state.toys.values())) - sum(map(len, before.toys.values())) <= 1
        assert state.finished == tuple(player for player in players if len(state.toys[player]) == 5)


def walked_by_hand(state, face):
    """The ladder rules once more, a field at a time, as a child would move the figure."""
    board, start = state.board, state.positions[state.turn]
    taken = {field for player, field in state.positions.items() if player != state.turn} - {0}
    field = start
    if face in COLOURS:
        field += 1
        while field < board.tower and (board.fields[field - 1] != face or field in taken):
            field += 1
    elif isinstance(face, int):
        field = min(start + face, board.tower)
        while field in taken:
            field -= 1
    for arrows, step in ((board.ladders, 1), (board.slides, -1)):
        if field != start and field in dict(arrows):
            field = dict(arrows)[field]
            while field in taken:
                field += step
            return field
    return field


@given(board=LADDER_BOARDS, players=SEATS, points=st.booleans(), seed=SEEDS)
def test_any_ladder_board_plays_by_the_rules_to_its_end(board, players, points, seed):
    for n, (before, move, state, _) in enumerate(whole_game(Ladder.start(board, players, points), seed)):
        assert before.turn == players[n % len(players)]
        assert state.positions == before.positions | {before.turn: walked_by_hand(before, move.values[0])}
        on_the_way = [field for field in state.positions.values() if field]
        assert len(on_the_way) == len(set(on_the_way))
    assert state.finished == (before.turn,) and state.positions[before.turn] == board.tower


def careless_then_sensible(careless_moves, state, seed, n):
    """Careless play leads into odd corners. That sensible play then ends shows that none is dead."""
    if state.phase is Phase.PLAY_ON:
        return Move("play_on", "yes")
    if next(careless_moves, None) is not None or state.asks_table:
        return state.choices()[draw(seed, "choice", n) % len(state.choices())]
    return state.sensible()


@pytest.mark.parametrize("real_cards", [False, True])
@pytest.mark.parametrize("variant", [None, "expert", "six-coins"])
@settings(max_examples=30)
@given(board=MARKETS | st.just(MARKET_BOARD), players=SEATS, seed=SEEDS)
@pytest.mark.slow
def test_any_market_keeps_its_coins_and_cards_and_everyone_gets_home(
    variant, real_cards, board, players, seed
):
    printed = Counter(card for stock in board.stands.values() for card in stock.cards)
    player = partial(careless_then_sensible, iter(range(seed % 400)))
    for _, _, state, _ in whole_game(Market.start(board, players, variant, real_cards), seed, player):
        shoppers, stands = state.shoppers.values(), state.stands.values()
        coins = [state.box, *(stand.till for stand in stands), *(shopper.coins for shopper in shoppers)]
        assert sum(coins) == 52 and min(coins) >= 0
        assert max(shopper.coins for shopper in shoppers) <= 8
        unsold = Counter(card for stand in stands for card in (*stand.display, *stand.stack) if card)
        sold = Counter(good for one in shoppers for good in one.goods if good not in one.needs)
        assert unsold + sold == printed
        assert Counter(good for shopper in shoppers for good in shopper.needs) <= unsold
    assert sorted(state.finished) == sorted(players)
    assert all((shopper.position, shopper.needs) == (0, ()) for shopper in shoppers)


@settings(max_examples=15)
@given(board=MARKETS, players=SEATS, seed=SEEDS)
def test_the_order_of_a_stack_shows_in_no_choice_not_even_the_computers(board, players, seed):
    rng = random.Random(seed)
    player = partial(careless_then_sensible, iter(range(100)))
    for _, _, state, _ in whole_game(Market.start(board, players), seed, player):
        stands = {
            name: replace(stand, piles=tuple(rng.sample(stand.piles, len(stand.piles))))
            for name, stand in state.stands.items()
        }
        shuffled = replace(state, stands=stands)
        assert shuffled.choices() == state.choices()
        assert not state.choices() or shuffled.sensible() == state.sensible()
