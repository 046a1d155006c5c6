"""The registry's records of the ladder game and of its dictation, and how its table is corrected."""

from dataclasses import replace

from rules.core import ROLL, Boards, CannotCorrect, Game, Move, Sky, Table, correction_parts, require
from rules.ladder.board import LadderBoard
from rules.ladder.box import BoxRace
from rules.ladder.draft import LadderDraft
from rules.ladder.state import Ladder
from rules.ladder.team import TeamLadder, daylight
from rules.ladder.worlds import VALLEY


def _corrected(state: Ladder, move: Move) -> Ladder:
    """Puts a figure where it really stands. No ladder or slide acts on it, and nobody wins by it."""
    require(isinstance(state, Ladder), move)
    player, _, value = correction_parts(move, state.players, "field")
    require(isinstance(value, int), move)
    field = int(value)
    if field == state.positions[player]:
        return state
    if state.choices() != (ROLL,):
        raise CannotCorrect("mid-turn")
    if field > state.board.tower:
        raise CannotCorrect("no-field")
    if state.board.tower in (field, state.positions[player]):
        raise CannotCorrect("decides")
    for other, taken in state.positions.items():
        if field and taken == field:
            raise CannotCorrect("taken", other)
    return replace(state, positions={**state.positions, player: field})


_TEAM_VARIANTS = {None: "team", "points": "team-points"}


def _start(table: Table) -> Ladder | BoxRace:
    players, team = table.players, table.variant in _TEAM_VARIANTS.values()
    points = table.variant in ("points", "team-points")
    if not table.box:
        return (TeamLadder if team else Ladder).start(table.board, players, points)
    sky = Sky(daylight(VALLEY, len(players), points)) if team else None  # a guess at the path's length
    return BoxRace(players, players[0], points or None, sky)


def _reseated(state: Ladder | BoxRace, table: Table) -> Ladder | BoxRace:
    if isinstance(state, BoxRace):
        return state.reseated(table.players)
    if state.choices() != (ROLL,):
        raise CannotCorrect("mid-turn")
    positions = {player: state.positions.get(player, 0) for player in table.players}
    return replace(state, players=table.players, positions=positions)


GAME = Game(
    "ladder",
    _start,
    variants=("points", *_TEAM_VARIANTS.values()),
    team_variants=_TEAM_VARIANTS,
    real_things=("dice", "pieces"),
    correct=_corrected,
    reseat=_reseated,
    boards=Boards(LadderBoard.from_data, LadderBoard.to_toml, default="ladder"),
    usual_games=2000,
)
DICTATION = Game("dictation", lambda table: LadderDraft(), competitive=False, dictates="ladder")
