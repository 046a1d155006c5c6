"""The registry's record of the sandbox game, and how its table is corrected."""

from dataclasses import replace

from rules.core import COLOURS, CannotCorrect, Game, Move, correction_parts, require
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


GAME = Game(
    "sandbox",
    lambda table: (TeamSandbox if table.variant else Sandbox).start(table.players),
    variants=("team",),
    team_variants={None: "team"},
    real_things=("dice", "pieces"),
    correct=_corrected,
    usual_games=4000,
)
