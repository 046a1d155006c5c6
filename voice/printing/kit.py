"""A kit: all that a game needs on the table, before it is laid out on sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

from voice.printing.drawing import Drawing

PAPERS = {"a4": 210 + 297j, "letter": 215.9 + 279.4j}
AREA = 190 + 259j  # what both hold inside a margin of 10 mm
TILE = 183 + 244j  # the part of a large board that one sheet shows
LARGE = 2 * TILE.imag / AREA.imag  # makes a board of one sheet fill four


@dataclass(frozen=True)
class Section:
    """Pieces of one kind. With no `gap` they share their outlines, which halves the cutting."""

    title: str
    pieces: Sequence[Drawing]
    hint: str = ""  # what to do with them
    gap: float = 0
    scale: float = 1
    grows: bool = False  # with a large print
    pictured: bool = False  # shown in the SVG of a game that has no board


@dataclass(frozen=True)
class Kit:
    title: str
    description: Sequence[str]  # all that the board shows, in sentences
    board: Drawing | None
    sections: Sequence[Section]
