"""The lines around a list that hold no thing: titles above it, and a source or a total beneath.

Such a line has no cell in common with the others. Where it could as well be a thing, the list is refused.
"""

import re
from pathlib import Path

from grammars.spelling import words
from rules.board_data import shown
from voice.storage.quiz.cells import (
    ends_sentence,
    has_digits,
    has_word,
    is_dated,
    is_file,
    is_group_name,
    known_words,
    role_of,
)
from voice.storage.quiz.columns import SAMPLE, columns_of
from voice.storage.quiz.table_rows import Row, has_gap
from voice.system.files import file_failure

_MOST_REMARKS = 5


def shares_no_cell(row: Row, others: list[Row]) -> bool:
    """Whether none of the row's first three cells recurs in its column, but in repeats of the whole row."""
    cells = [(n, cell.casefold()) for n, cell in enumerate(row.cells[:3]) if cell]
    return not any(o.cell(n).casefold() == cell for o in others if o.cells != row.cells for n, cell in cells)


def is_label(row: Row) -> bool:
    """Whether the row says something about the list, as "Topic: animals" does."""
    label, colon, _ = (row.typed or row.filled[0]).partition(":")
    return bool(colon) and len(label.split()) < 3 and has_word(label, "labels", "remarks")


def is_title(rows: list[Row]) -> bool:
    """Whether the first row is a title: a single cell, a dated line, a label, or a line set off by a gap.

    A single cell must also pass `check_title`, once the things are known.
    """
    first, below = rows[0], rows[1:]
    if len(first.filled) == 1:
        return True
    if len(below) < 2 or not shares_no_cell(first, below):
        return False
    is_titled = any(has_word(cell, "titles") for cell in first.filled)
    undated = [cell for cell in first.filled if not is_dated(cell)]
    is_series = len({cell.strip("0123456789./- ") for cell in first.filled}) == 1  # "week 1; week 2"
    if len(undated) < len(first.filled) and not is_series and (is_titled or len(undated) < 2):
        is_sorted = first.cell(1).isalpha() and is_group_name(first.cell(1))  # as in "24.12.; winter"
        return not is_sorted and not any(is_dated(cell) for row in below[1:SAMPLE] for cell in row.cells[:2])
    if has_gap(rows[:2]) and not has_gap(below[:2]):
        is_sorted = any(column.recurs for column in columns_of(below)) and not has_gap(below)
        return is_titled or is_label(first) or (is_sorted and not is_group_name(first.filled[1]))
    return is_label(first) and not all(":" in row.typed for row in below[-2:])


def check_title(path: Path, title: Row, entries: list[Row]) -> None:
    """Raises Failure if a line that was taken for a title may be a thing with no group.

    It is surely a title if it is set off, is worded like one, is unlike the things, or is the file's name.
    """
    text, things = title.filled[0], [entry.cells[0] for entry in entries[:SAMPLE]]
    said, groups = words(text), {entry.cells[1].casefold() for entry in entries}
    is_marked = title.filled[1:] or title.bold or title.line + 1 < entries[0].line or is_label(title)
    is_worded = has_word(text, "titles", "kinds") or is_dated(text) or len(groups.intersection(said)) > 1
    has_other_end = text[-1] in "?!:" and not any(thing.endswith(text[-1]) for thing in things)
    is_unlike = (role_of(text) and text[-1] != "?") or len(said) > 1 + max(len(t.split()) for t in things)
    lacks_separator = any(" ".join(said[start:]) in groups for start in range(len(said)))
    if is_marked or is_worded or has_other_end or (is_unlike and not lacks_separator):
        return
    if said != words(path.stem):
        cure = "Give it its group, or leave an empty line beneath it."
        raise file_failure(
            path, f"{shown(text)} may be a title, or a thing with no group. {cure}", title.line
        )


def without_remarks(path: Path, rows: list[Row]) -> list[Row]:
    """The rows without the remarks at their end, such as a source or a total."""
    for _ in range(_MOST_REMARKS):
        if len(rows) < 3 or not shares_no_cell(rows[-1], rows) or not _is_remark(path, rows[-SAMPLE:]):
            break
        rows = rows[:-1]
    return rows


def _is_remark(path: Path, rows: list[Row]) -> bool:
    """Whether the last row is a remark. Raises Failure if it may as well be a thing.

    That takes a word such as "source" and a second sign: a gap, bold type, a label's colon, or a figure.
    """
    last, above = rows[-1], [row for row in rows[:-1] if row.filled[1:]]
    first, before = last.filled[0], rows[-2].filled[0]
    said = words(first)
    if (ends_sentence(first) and ends_sentence(before)) or (said[1:] and said[0] in words(before)[:1]):
        return False
    is_named = (
        not known_words("remarks").isdisjoint(said[:1] + said[-1:])
        or first.startswith(("©", "http", "www."))
        or (is_dated(first) and not last.filled[1:] and not is_dated(before))
        or (is_label(last) and len(words(" ".join(last.filled))) > 2)
    )
    is_set_off = has_gap(rows[-2:]) and not has_gap(above[1:])
    is_unlike = len(above) > 2 and any(_is_unlike(last, above, column, is_named) for column in (0, 1))
    has_group = is_group_name(last.cell(1)) and not has_digits(last.cell(1))
    if is_named and (
        is_set_off or is_unlike or last.bold or "©" in first or (is_label(last) and not has_group)
    ):
        return True
    if is_unlike or (
        not has_group and (is_named or (is_set_off and len(above) > (3 if last.filled[1:] else 1)))
    ):
        cure = "Take the line out, or move it up among the things."
        raise file_failure(path, f"{shown(first)} may be a thing, or a remark. {cure}", last.line)
    return False


def _is_unlike(last: Row, above: list[Row], column: int, is_named: bool) -> bool:
    """Whether the last row has a number, a date or a link in a column that holds words above it."""
    cell, over = last.cell(column), [row.cell(column) for row in above]
    is_figure = is_file(cell) or (has_digits(cell) and (is_named or not re.search(r"[^\d.,/-]", cell)))
    return is_figure and any(over) and not any(has_digits(one) or is_file(one) for one in over)
