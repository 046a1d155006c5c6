"""The records of the ladder game and of its dictation."""

from rules.core import Boards, Game, Table
from rules.ladder.board import LadderBoard
from rules.ladder.draft import LadderDraft
from rules.ladder.mending import mended
from rules.ladder.state import Ladder
from rules.ladder.team import TeamLadder

_TEAM_VARIANTS = {None: "team", "points": "team-points"}


def _start(table: Table) -> Ladder:
    kind = TeamLadder if table.variant in _TEAM_VARIANTS.values() else Ladder
    return kind.start(table.board, table.players, points=table.variant in ("points", "team-points"))


GAME = Game(
    "ladder",
    _start,
    variants=("points", *_TEAM_VARIANTS.values()),
    team_variants=_TEAM_VARIANTS,
    real_things=("dice", "pieces"),
    mend=mended,
    boards=Boards(LadderBoard.from_data, LadderBoard.to_toml, default="ladder"),
    usual_games=2000,
)
DICTATION = Game("dictation", lambda table: LadderDraft(), competitive=False, dictates="ladder")
