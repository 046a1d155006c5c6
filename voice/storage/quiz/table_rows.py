"""A row of a table, whatever file it came from."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

LARGEST_FILE = 2_000_000  # bytes
MOST_ROWS = 20_000  # empty ones included
SAVE_AS = "Save the list as .xlsx, CSV or plain text."
TOO_LONG = f"it has more than {MOST_ROWS:,} lines. Split the list."


class Unreadable(str):
    """A cell that does not hold what was typed. That matters only if it is needed."""

    problem: str

    @classmethod
    def of(cls, text: str, problem: str) -> "Unreadable":
        cell = cls(text)
        cell.problem = problem
        return cell


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    bold: bool = False
    typed: str = ""  # the whole line of a text file

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @cached_property
    def filled(self) -> tuple[str, ...]:
        return tuple(filter(None, self.cells))


def row_unless_empty(line: int, cells: Iterable[str], bold: bool = False, typed: str = "") -> Iterator[Row]:
    """Yields one row of the tidied cells, or none if they are all empty."""
    tidy = [cell if isinstance(cell, Unreadable) else _tidy(cell) for cell in cells]
    while tidy and not tidy[-1]:
        tidy.pop()
    if tidy:
        yield Row(line, tuple(tidy), bold, typed)


def has_gap(rows: list[Row]) -> bool:
    """Whether an empty line lies between any two of the rows."""
    return any(row.line > above.line + 1 + above.typed.count("\n") for above, row in pairwise(rows))


def _tidy(cell: str) -> str:
    """Normalises a cell's text. A dash, or a rule made of them, counts as empty."""
    text = " ".join(unicodedata.normalize("NFC", cell).split())
    return text if text.strip("-\u2013\u2014_:") and not text.startswith("===") else ""
