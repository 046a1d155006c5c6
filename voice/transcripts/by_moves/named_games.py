"""From format 2 on, `Setup` lines name each game, and `Kept` lines tell what an undo left."""

from collections.abc import Sequence

from voice.dialogue.opening import Opening, opened
from voice.dialogue.play.afterwards import next_seed
from voice.games.history import History
from voice.storage.game_data import history_from_data
from voice.transcripts.by_moves.moves import UNDO, Recorded, play
from voice.transcripts.values import json_value


def explained(opening: Opening, moves: Sequence[Recorded]) -> int:
    """How many of the moves, from the first on, can have been played. Raises ValueError."""
    saved = filter(None, map(opened, opening.past.unfinished))
    seeds = {opening.seed, *(history.setup.seed for history in saved)}
    history: History | None = None
    for position, recorded in enumerate(moves):
        for text in recorded.setups:
            history = json_value({"Setup": text}, "Setup", history_from_data)
            if not history or history.setup.seed not in seeds:
                return position
            seeds.add(next_seed(history.setup.seed))
        if not history or not (
            _undo(history, recorded) if recorded.move == UNDO else play(history, recorded)
        ):
            return position
    return len(moves)


def _undo(history: History, recorded: Recorded) -> bool:
    if not recorded.kept.isdecimal() or int(recorded.kept[:9]) >= len(history.steps):
        return False
    del history.steps[int(recorded.kept) :]
    return True
