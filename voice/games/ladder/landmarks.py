"""The path for those who feel it: what lies near a field on the tactile board, and what lies ahead."""

from grammars.lexicon import Noun
from grammars.narration import Line
from rules.ladder.board import LadderBoard
from voice.games.question import Lines

_WITHIN_REACH = 2  # fields
_AHEAD = 5


def landmark(board: LadderBoard, field: int) -> Line:
    """A field by its number, which it has in braille, and by the nearest thing that stands out."""
    marks = {board.tower: "tower", **{start: _arrow(board, start) for start in board.arrows}}
    near = min(marks, key=lambda mark: (abs(mark - field), mark < field))
    if abs(near - field) <= _WITHIN_REACH:
        side = "before" if near > field else "after" if near < field else "at"
        return Line(f"ladder-mark-{side}", field=field, count=abs(near - field), mark=marks[near])
    stretch = board.stretch(field)
    count = field - min(board.stretches[stretch]) + 1
    return Line("ladder-mark-sign", field=field, count=count, stretch=Noun("stretch", stretch))


def ahead(board: LadderBoard, field: int) -> Lines:
    fields = range(field + 1, min(board.tower, field + _AHEAD + 1))
    lines = [Line("ladder-ahead", colours=tuple(Noun("colour", board.colour(one)) for one in fields))] * bool(
        fields
    )
    for start in (one for one in fields if one in board.arrows):
        colour = Noun("colour", board.colour(start))
        lines.append(
            Line("ladder-ahead-arrow", kind=_arrow(board, start), count=start - field, colour=colour)
        )
    return [*lines, *([Line("ladder-ahead-tower")] if fields.stop == board.tower else ())]


def _arrow(board: LadderBoard, start: int) -> str:
    return "ladder" if board.arrows[start] > start else "slide"
