"""Finds how a list is laid out, and gives one row for each thing."""

import re
from dataclasses import replace
from pathlib import Path

from voice.storage.quiz.cells import THING_ROLES, is_dated, known_words, role_of
from voice.storage.quiz.columns import columns_of
from voice.storage.quiz.group_columns import is_a_grid, names_groups, read_group_columns
from voice.storage.quiz.group_lines import group_lines
from voice.storage.quiz.headings import (
    is_heading,
    named_heading,
    names_columns,
    rows_beneath,
    unclear_heading,
)
from voice.storage.quiz.margins import check_title, is_label, is_title, without_remarks
from voice.storage.quiz.pairs import SHAPE, read_pairs
from voice.storage.quiz.table_files import DITTO
from voice.storage.quiz.table_rows import Row, has_gap
from voice.system.files import file_failure

_MOST_TITLES = 20
_BULLET = re.compile(r"([-*\u2022\u2013]|(\d+)[.)]) (?=\S)")
_DITTO = re.compile(f"[-\u2013]*([\"'\u201c-\u201e\u2019\u00bb^\u2191{DITTO}]+|,,)[-\u2013]*")


def entries(path: Path, rows: list[Row]) -> list[Row]:
    """One row for each thing, with the cells thing, group and sentence. Raises Failure."""
    rows = without_remarks(path, _without_dittos(rows))
    return _unbulleted(_from_lines(path, rows) or _from_table(path, rows))


def _from_lines(path: Path, rows: list[Row]) -> list[Row]:
    """The entries of a list with a line for each group, below any titles. Empty for another layout."""
    lines, start = _unbulleted(group_lines(rows)), 0
    for row, line in zip(rows, lines[:_MOST_TITLES], strict=False):
        name, *things = line.cells
        if role_of(name) in THING_ROLES and len(things) == 1 and names_columns(line) and not is_label(row):
            return []
        is_set_off = not name and has_gap(rows[start : start + 2])
        if not (is_set_off or (len(things) == 1 and (not name or names_columns(line) or is_label(row)))):
            break
        start += 1
    found = [Row(line.line, (thing, line.cells[0], "")) for line in lines[start:] for thing in line.cells[1:]]
    if start and found and not lines[start - 1].cells[0]:
        check_title(path, rows[start - 1], found)
    return found


def _from_table(path: Path, rows: list[Row]) -> list[Row]:
    """The entries of a table, below any titles: with a column for each group, or a row for each thing."""
    title = None
    for _ in range(_MOST_TITLES):
        if not any(row.filled[1:] for row in rows):
            raise file_failure(path, f"no line has two parts. {SHAPE}")
        if not rows[1:]:
            raise file_failure(path, f"no things follow this line. {SHAPE}", rows[0].line)
        if names_groups(rows) and not (names_columns(rows[1]) and role_of(rows[1].filled[0])):
            return list(read_group_columns(rows))
        is_narrow = len(rows[0].filled) < len(rows[1].filled) and names_groups(rows[1:])
        if not (is_narrow or is_title(rows)) or named_heading(rows) == 0:
            break
        title, rows = rows[0], rows[1:]
    start = named_heading(rows)
    if start is None and is_a_grid(rows):
        if len(rows) < len(rows[0].filled) and not rows[0].bold:  # the groups may as well begin the lines
            raise unclear_heading(path, rows[0].line, *rows[0].filled[:2])
        return list(read_group_columns(rows))
    if start is not None or is_heading(path, rows):
        return list(read_pairs(path, rows_beneath(rows[start:]), rows[start or 0]))
    found = list(read_pairs(path, rows, None))
    if title and found:
        check_title(path, title, found)
    return found


def _without_dittos(rows: list[Row]) -> list[Row]:
    """Replaces ditto marks by the cell above. "Same" is one only where no other name is written twice."""
    for column in columns_of(rows):
        bare = {cell: cell.replace(" ", "") for cell in column.counts}
        dittos = {
            cell for cell, text in bare.items() if text in known_words("dittos") or _DITTO.fullmatch(text)
        }
        others = [count for cell, count in column.counts.items() if cell not in known_words("same")]
        if column.index and len(column.counts) > len(others) == sum(others) > 2 - column.recurs:
            dittos |= known_words("same")
        above, n = "", column.index
        for place, row in enumerate(rows if dittos else ()):
            if above and row.cell(n).casefold() in dittos:
                rows[place] = replace(row, cells=(*row.cells[:n], above, *row.cells[n + 1 :]), typed="")
            above = rows[place].cell(n) or above
    return rows


def _unbulleted(rows: list[Row]) -> list[Row]:
    """Strips bullets or numbers, if most rows have one. That of "3. Oktober" stays, unless it counts rows."""
    marks = [_BULLET.match(row.cells[0]) for row in rows]
    found = list(filter(None, marks))
    are_days = any(mark[2] and mark[2] != str(n) and is_dated(mark.string) for n, mark in enumerate(found, 1))
    if len(found) * 2 <= len(rows) or (are_days and sum(is_dated(m.string) for m in found) * 2 > len(rows)):
        return rows
    return [
        replace(row, cells=(row.cells[0][mark.end() :], *row.cells[1:])) if mark else row
        for row, mark in zip(rows, marks, strict=True)
    ]
