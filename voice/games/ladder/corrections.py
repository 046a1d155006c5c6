"""Corrections on the ladder board: by a field's number, or by its colour for those who cannot count."""

from collections.abc import Iterator, Sequence

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import COLOURS, Move, correction
from rules.ladder.state import Ladder
from voice.games.guide import Claim, Corrector
from voice.games.ladder.reports import placed
from voice.games.question import Lines

_LIKELY = 6  # fields from where the host has the figure
_BEYOND = 10  # so many numbers past the tower still get a reason


class LadderCorrector(Corrector):
    def claims(self, state: Ladder, speaker: str) -> Iterator[Claim]:
        board = state.board
        for player, here in state.positions.items():
            for field in range(board.tower + _BEYOND):
                move = correction(player, "field", field)
                near = 0 < field < board.tower and abs(field - here) <= _LIKELY
                yield Claim(about("stands_on", animal=player, number=field), move, near)
                if player == speaker:
                    yield Claim(about("i_stand_on", number=field), move)
            yield Claim(about("stands_at_start", animal=player), correction(player, "field", 0))
            yield Claim(about("stands_on_tower", animal=player), correction(player, "field", board.tower))
            for colour in COLOURS:
                if fields := [field for field in range(1, board.tower) if board.colour(field) == colour]:
                    nearest = min(fields, key=lambda field: abs(field - here))
                    request = about("stands_on_colour", animal=player, colour=colour)
                    yield Claim(request, correction(player, "field", nearest))

    def statement(self, state: Ladder, move: Move) -> Line:
        return placed("ladder-stands", state, str(move.values[0]))

    def example(self, state: Ladder, speaker: str) -> Request:
        return about("stands_on", animal=speaker, number=5)

    def layout(self, state: Ladder) -> Sequence[Lines]:
        return [self.piece(state, player) for player in state.players]

    def piece(self, state: Ladder, player: str) -> Lines:
        return [placed("ladder-put", state, player)]
