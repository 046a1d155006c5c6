"""`spielkiste simulate`: how long a game takes, and how often each seat wins."""

import argparse
import math
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import product
from multiprocessing import Pool
from statistics import median_low

from models.progress import Progress, to_stderr
from rules.chance import draw
from rules.core import ANIMALS, Game, State, Table
from rules.registry import GAMES
from rules.simulation import MOST_MOVES, Endless, Outcome, Player, outcome, random_player, sensible_player
from voice.live.run import exit_by, on_stop
from voice.storage.board_files import chosen_board
from voice.system.files import file_failure

MOST_GAMES = 1_000_000
_BATCH = 50  # games that a core plays in one go


def run(arguments: argparse.Namespace) -> int:
    game: str = arguments.game
    record = GAMES[game]
    games: int = record.usual_games if arguments.games is None else arguments.games
    if not 1 <= games <= MOST_GAMES:
        arguments.usage_error(f"--games takes a number from 1 to {MOST_GAMES}")
    if arguments.variant and arguments.variant not in record.variants:
        known = " or ".join(record.variants)
        arguments.usage_error(f"the variant of {game} is {known}" if known else f"{game} has no variants")
    board = chosen_board(game, arguments.board)
    kind, player = ("random", random_player) if arguments.random else ("sensible", sensible_player)

    print(f"{games:,} games a line, {kind} players. {_method(record, games)}")
    lines = list(product([arguments.variant] if arguments.variant else [None, *record.variants], (2, 3, 4)))
    progress = Progress(len(lines) * games, to_stderr)
    with _all_cores(games > _BATCH) as in_order:
        for variant, seats in lines:
            name = f"{game} ({variant})" if variant else game
            start = record.start(Table(ANIMALS[:seats], board, variant))
            play = partial(_outcomes, game, start, player, arguments.seed, f"{name}/{seats}")
            outcomes: list[Outcome] = []
            try:
                for batch in in_order(play, (range(games)[n : n + _BATCH] for n in range(0, games, _BATCH))):
                    outcomes += batch
                    progress.advance(len(batch))
            except Endless:
                problem = f"a game was not over after {MOST_MOVES:,} moves. Give the board a shorter way."
                raise file_failure(arguments.board, problem) from None
            figures = _figures(outcomes, start.players, variant in record.team_variants.values())
            print(f"{name}, {seats} seats: {figures}", flush=True)
    return 0


@contextmanager
def _all_cores(wanted: bool) -> Iterator[Callable[..., Iterator[list[Outcome]]]]:
    """Yields a `map`. Ctrl-C and a kill are left to this process, which then ends the others."""
    if not wanted:
        yield map
        return
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool, on_stop(exit_by):
        yield pool.imap


def _outcomes(game: str, start: State, player: Player, seed: int, line: str, games: range) -> list[Outcome]:
    return [outcome(GAMES[game], start, draw(seed, line, n), player) for n in games]


def _method(game: Game, games: int) -> str:
    """A sentence on how the figures are to be read."""
    if not game.competitive:
        return "Each answer counts as a turn."
    error = 98 / math.sqrt(games)  # 1.96 standard errors of an even chance, in points
    return (
        "Turns are those of all seats up to the first win. "
        f"Win shares are good to {error:.1f} points (95% confidence)."
    )


def _figures(outcomes: Sequence[Outcome], players: Sequence[str], as_a_team: bool) -> str:
    games = len(outcomes)
    turns = sorted(game.turns for game in outcomes)
    parts = [f"median {median_low(turns)} turns, 95% within {turns[math.ceil(0.95 * games) - 1]}"]
    wins = [sum(game.winner == player for game in outcomes) for player in players]
    shares = ", ".join(f"{won / games:.1%}" for won in wins)
    if as_a_team:
        parts.append(f"the team wins {sum(wins) / games:.1%}")
    else:
        parts.append(f"wins by seat {shares}" if any(wins) else "no winner")
    for name in outcomes[0].counted:
        if count := sum(game.counted[name] for game in outcomes):
            parts.append(f"{count / games / len(players):.2f} {name} a player")
    return "; ".join(parts)
