"""Reads the rows of an .xlsx workbook as a spreadsheet shows them."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import WorkSheetParser

from rules.board_data import shown
from voice.storage.quiz.cell_formats import as_shown
from voice.storage.quiz.table_rows import (
    LARGEST_FILE,
    MOST_ROWS,
    SAVE_AS,
    TOO_LONG,
    Row,
    Unreadable,
    row_unless_empty,
)
from voice.system.failure import Failure
from voice.system.files import file_failure, read_bytes

LARGEST_WORKBOOK = 10_000_000  # bytes, unpacked
_COLUMNS = range(1, 27)  # further ones are not read

_Cells = dict[int, dict[int, ReadOnlyCell]]  # those that are not empty, by line and column


def read_workbook(path: Path) -> list[Row]:
    data = read_bytes(path, LARGEST_FILE)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > LARGEST_WORKBOOK:
                raise file_failure(path, f"unpacked, it is larger than {LARGEST_WORKBOOK:,} bytes. Split it.")
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it skips
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
            sheets = {s.title: list(_rows(path, s)) for s in book.worksheets if s.sheet_state == "visible"}
    except Failure:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise file_failure(path, f"this is no workbook, or is damaged or locked. {SAVE_AS}") from None
    tables = [name for name, rows in sheets.items() if sum(len(row.filled) > 1 for row in rows) > 1]
    if len(tables) > 1:
        problem = f"the sheets {tables[0]} and {tables[1]} both hold a list. Save each in a file of its own."
        raise file_failure(path, problem)
    return sheets[tables[0]] if tables else max(sheets.values(), key=len, default=[])


def _rows(path: Path, sheet: Any) -> Iterator[Row]:
    cells, parser = _cells(path, sheet, results=False)
    has_formulas = any(cell.data_type == "f" for row in cells.values() for cell in row.values())
    results = _cells(path, sheet, results=True)[0] if has_formulas else {}
    _spread(cells, parser.merged_cells.mergeCell if parser.merged_cells else ())
    used = {column for row in cells.values() for column in row}
    hidden = {
        column
        for span in parser.column_dimensions.values()
        if span.get("hidden") in ("1", "true") or span.get("width") == "0"
        for column in used
        if int(span["min"]) <= column <= int(span["max"])
    }
    if len(used - hidden) < 2:  # the answers were hidden, for a worksheet
        hidden = set()
    columns = [column for column in _COLUMNS[: max(used, default=0)] if column not in hidden]
    for line, row in cells.items():
        texts = [_text(row[column], results) if column in row else "" for column in columns]
        yield from row_unless_empty(line, texts, bold=all(cell.font.b for cell in row.values()))


def _cells(path: Path, sheet: Any, results: bool) -> tuple[_Cells, WorkSheetParser]:
    """Reads a sheet's formulas or their `results`, and returns the parser too.

    Only the parser tells of hidden and merged cells, unless every cell of every range is built.
    """
    book, cells = sheet.parent, _Cells()
    with sheet._get_source() as source:
        parser = WorkSheetParser(source, sheet._shared_strings, results, book.epoch, book._date_formats)
        for line, row in parser.parse():
            # A formula whose result is an empty text has that type, and no value.
            filled = [c for c in row if c["value"] is not None or c["data_type"] == "str"]
            if filled and line > MOST_ROWS:
                raise file_failure(path, TOO_LONG)
            if filled:
                cells[line] = {
                    c["column"]: ReadOnlyCell(sheet, **c) for c in filled if c["column"] in _COLUMNS
                }
    return cells, parser


def _spread(cells: _Cells, merged: Any) -> None:
    """Copies a merged cell into each of its rows. Alone in its line it is a title, and stays one cell."""
    spare = MOST_ROWS * len(_COLUMNS)  # only ranges that overlap, in a damaged file, cover more
    for area in merged:
        row = cells.get(area.min_row, {})
        if area.min_col in row and len(row) > 1:
            lines = range(area.min_row, min(area.max_row, MOST_ROWS) + 1)
            columns = _COLUMNS[area.min_col - 1 : area.max_col]
            if (spare := spare - len(lines) * len(columns)) < 0:
                raise ValueError
            beside = [n for n in lines if cells.get(n, {}).keys() - columns]
            for line, column in product(beside, columns):
                cells[line][column] = row[area.min_col]


def _text(cell: ReadOnlyCell, results: _Cells) -> str:
    if cell.data_type != "f":
        return as_shown(cell)
    if result := results.get(cell.row, {}).get(cell.column):
        return as_shown(result)
    formula = str(getattr(cell.value, "text", cell.value))
    cure = "Open the file in a spreadsheet and save it again, or type the value."
    return Unreadable.of(formula, f"the formula {shown(formula)} has no stored result. {cure}")
