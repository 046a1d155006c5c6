"""The registry's record of the sandbox game, and how its table is corrected."""

from dataclasses import replace

from rules.core import COLOURS, CannotCorrect, Game, Move, Table, correction_parts, require
from rules.sandbox.state import Sandbox
from rules.sandbox.team import TeamSandbox


def _corrected(state: Sandbox, move: Move) -> Sandbox:
    """Adds a toy to a patch or takes one off. Nobody wins by it."""
    player, what, colour = correction_parts(move, state.players, "has", "lacks")
    require(colour in COLOURS, move)
    toys = state.toys[player] | {str(colour)} if what == "has" else state.toys[player] - {colour}
    if toys == state.toys[player]:
        return state
    if state.rolled is not None:
        raise CannotCorrect("mid-turn")
    after = replace(state, toys={**state.toys, player: toys})
    if not (after.missing if isinstance(after, TeamSandbox) else after.lacking(player)):
        raise CannotCorrect("decides")
    return after


def _reseated(state: Sandbox, table: Table) -> Sandbox:
    """A new player gets an unused patch, with the toys on it unless that would win."""
    if state.rolled is not None:
        raise CannotCorrect("mid-turn")
    player, toys = table.players[-1], dict(state.toys)
    patch = toys.pop(player if player in toys else list(toys)[-1])
    seated = {one: toys.pop(one) for one in state.players}
    patch = patch if len(patch) < len(COLOURS) else frozenset()
    return replace(state, players=table.players, toys={**seated, player: patch, **toys})


GAME = Game(
    "sandbox",
    lambda table: (TeamSandbox if table.variant else Sandbox).start(table.players),
    variants=("team",),
    team_variants={None: "team"},
    real_things=("dice", "pieces"),
    correct=_corrected,
    reseat=_reseated,
    usual_games=4000,
)
