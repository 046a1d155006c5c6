"""Finds the heading of a list that has one thing a line. Where the evidence is mixed, the list is refused."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from grammars.spelling import words
from rules.board_data import shown
from voice.storage.quiz.cells import (
    GROUP_ROLES,
    THING_ROLES,
    Kind,
    ends_sentence,
    has_digits,
    has_word,
    is_group_name,
    known_words,
    role_of,
)
from voice.storage.quiz.columns import SAMPLE, Column, columns_of, thing_and_group
from voice.storage.quiz.margins import shares_no_cell
from voice.storage.quiz.pairs import NAME_THE_COLUMNS
from voice.storage.quiz.table_rows import Row, has_gap
from voice.system.failure import Failure
from voice.system.files import file_failure

_TOP = 6  # rows among which a heading may stand


def names_columns(row: Row) -> bool:
    """Whether the row looks like a heading: two of its cells are known as headings of different roles."""
    roles = [role for role in map(role_of, row.filled) if role]
    return (
        len(roles) > 1 and (len(set(roles)) > 1 or roles[0] == "other") and not set(roles) <= {*THING_ROLES}
    )


def named_heading(rows: list[Row]) -> int | None:
    """The index of the row near the top that names the columns and has only titles above it, if any.

    Of several, it is the first that is no title itself.
    """
    found: list[int] = []
    for index, row in enumerate(rows[:-1][:_TOP]):
        top, below = rows[: index + 1], rows[index + 1 :]
        # A thing may well be called "word", but no group is called "group".
        rest = replace(row, cells=tuple("" if role_of(cell) in THING_ROLES else cell for cell in row.cells))
        others = [one for one in below if one.cells != row.cells]
        if not names_columns(row) or not all(shares_no_cell(one, others) for one in (*top[:-1], rest)):
            continue
        # Where no group recurs, the rows above may as well be things.
        if not index or has_gap(top) or index - 1 in found or any(c.recurs for c in columns_of(below)):
            found.append(index)
    for index in found[:-1]:
        is_title = index + 1 in found or has_word(rows[index].filled[0], "labels")
        if not is_title or {"thing", "group"} <= set(map(role_of, rows[index].filled)):
            return index
    return found[-1] if found else None


def rows_beneath(rows: list[Row]) -> list[Row]:
    """The rows under the heading `rows[0]`, without its repeats on each page or above a second table."""

    def sides(row: Row) -> list[tuple[bool, bool]]:
        return [(role in THING_ROLES, role in GROUP_ROLES) for role in map(role_of, row.cells[:2])]

    return [
        row
        for above, row in pairwise(rows)
        if row.cells != rows[0].cells
        and not (has_gap([above, row]) and names_columns(row) and sides(row) == sides(rows[0]))
    ]


def is_heading(path: Path, rows: list[Row]) -> bool:
    """Whether the first row is a heading, although it does not name two columns.

    That takes two signs: a known word and bold type, or one of these and a cell that does not fit the groups
    beneath. With only one sign the row may as well be a thing, and Failure is raised.
    """
    first, below = rows[0], [row for row in rows[1:] if row.cells != rows[0].cells]
    if len(columns := columns_of(below)) < 2 or not shares_no_cell(first, below):
        return False
    things, groups = thing_and_group(columns)
    thing, group = first.cell(things.index), first.cell(groups.index)
    if not group:
        return False
    is_like_things = any(has(thing) and has(things.filled[0]) for has in (ends_sentence, has_digits))
    is_plain_group = len(words(group)) == 1 and (is_group_name(group) or role_of(group) == "subject")
    is_usual = is_like_things or is_plain_group or thing.lower() in known_words("qualities")
    is_sorted = groups.recurs and not is_usual
    others = [(first.cell(column.index), column) for column in columns if column not in (things, groups)]
    is_named = (
        role_of(group) not in ("", *THING_ROLES)
        or (role_of(thing) in (*THING_ROLES, "other") and not is_like_things)
        or any(cell.isalpha() and (role_of(cell) or c.kind in (Kind.NUMBER, Kind.FILE)) for cell, c in others)
        or (is_sorted and (role_of(thing) == "sentence" or len(groups.counts.keys() & words(group)) > 1))
    )
    is_bold = first.bold and not below[-1].bold
    stands_out = len(below) > 1 and _spelling_style(group) not in map(_spelling_style, groups.filled[:SAMPLE])
    if (is_named and is_bold) or ((is_named or is_bold) and (stands_out or is_sorted)):
        return True
    if is_named or is_bold or (not is_usual and (stands_out or _is_odd_one(thing, things, groups))):
        raise unclear_heading(path, first.line, thing, group)
    return False


def unclear_heading(path: Path, line: int, thing: str, group: str) -> Failure:
    """The failure for a row that may be a heading or a thing."""
    problem = (
        f"{shown(thing)} may be a heading, or the only thing in the group {shown(group)}. "
        f"{NAME_THE_COLUMNS}, and with no other. If it names a group, put a colon after each such name."
    )
    return file_failure(path, problem, line)


def _is_odd_one(thing: str, things: Column, groups: Column) -> bool:
    """Whether a first thing that is alone in its group is suspect.

    It is if most other things share their groups, or if it alone sounds like a group.
    """
    if groups.recurs:
        return sum(count == 1 for count in groups.counts.values()) * 5 <= len(groups.filled) > 3
    return (
        len(things.filled) > 2
        and is_group_name(thing)
        and not any(map(is_group_name, things.filled[:SAMPLE]))
    )


def _spelling_style(cell: str) -> tuple[bool, bool, bool]:
    """Whether the cell has digits, begins with a capital, and is all capitals."""
    return has_digits(cell), cell[0].isupper(), len(cell) > 3 and cell.isupper()
