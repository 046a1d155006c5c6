"""The ladder game: its board, the figures, and both dice."""

from rules.core import COLOUR_DIE, COLOURS
from rules.ladder.board import LadderBoard
from rules.ladder.state import POINT_DIE
from voice.printing.kit import Kit
from voice.printing.ladder.plain import FIELD, plain_board, plain_grid
from voice.printing.ladder.tactile import tactile_board, tactile_grid, tactile_key
from voice.printing.pen import Pen, PlainPen
from voice.printing.pieces import dice, figures
from voice.printing.tactile import TactilePen
from voice.printing.words import Words

_RUN = 5  # fields in a sentence of the description


def ladder_kit(board: LadderBoard, pen: Pen, words: Words) -> Kit:
    title = words.text("title-ladder", world=words.label("world", board.world))
    if isinstance(pen, PlainPen):
        grid, key = plain_grid(board), []
        drawing = plain_board(board, grid, title, pen, words)
    else:
        assert isinstance(pen, TactilePen)
        grid, key = tactile_grid(board), [tactile_key(pen, words)]
        drawing = tactile_board(board, grid, pen, words)
    pieces = [*key, figures(pen, words, 2 * FIELD * grid.pitch), dice(pen, words, COLOUR_DIE, POINT_DIE)]
    return Kit(title, _description(board, grid.columns, pen, words), drawing, pieces)


def _description(board: LadderBoard, columns: int, pen: Pen, words: Words) -> list[str]:
    lines = [words.text("path", count=len(board.fields), columns=columns), words.shapes(COLOURS)]
    for stretch, fields in board.stretches.items():
        where = words.name("stretch", stretch, "at")
        lines.append(words.text("stretch", first=fields[0], last=fields[-1], where=where))
    if pen.tactile:
        lines.append(words.text("signs"))
    for before in range(0, len(board.fields), _RUN):
        run = board.fields[before : before + _RUN]
        message, colours = "fields" if len(run) > 1 else "field", words.names("colour", run)
        lines.append(words.text(message, first=before + 1, last=before + len(run), colours=colours))
    for start, end in sorted(board.arrows.items()):
        lines.append(words.text("ladder-from" if end > start else "slide-from", start=start, end=end))
    return lines
