"""The layout with a column for each group: its name, and its things beneath."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from grammars import languages
from grammars.spelling import words
from voice.storage.quiz.cells import Kind, ends_sentence, has_word, is_group_name, role_of
from voice.storage.quiz.columns import SAMPLE, Column, columns_of
from voice.storage.quiz.table_rows import Row, has_gap


def read_group_columns(rows: list[Row]) -> Iterator[Row]:
    """Yields a row for each thing, with the name above its column. After a gap, new names may follow."""
    names, columns = rows[0], _columns(rows)
    for above, row in pairwise(rows):
        is_set_off = has_gap([above, row]) and len(row.filled) > 1
        if row.cells == names.cells or (is_set_off and (row.bold or all(map(is_group_name, row.filled)))):
            names = row
            continue
        for column in columns:
            if thing := row.cell(column.index):
                yield Row(row.line, (thing, names.cell(column.index).removesuffix(":"), ""))


def names_groups(rows: list[Row]) -> bool:
    """Whether the first row surely names groups, and is neither a heading nor a thing with its group.

    Nothing may recur beneath it. The names must all end in a colon, or share a stem, or mostly be usual names
    of groups. Bold type or columns of uneven length tip the balance.
    """
    columns = _columns(rows[:SAMPLE])
    names = list(dict.fromkeys(column.heading for column in columns if column.heading))
    if len(names) < 2 or any(c.recurs or c.heading.casefold() in c.counts for c in columns):
        return False
    if all(name.endswith(":") for name in names):
        return not all(map(role_of, names))
    if len(set(map(ends_sentence, names))) > 1:
        return False
    if _share_a_stem(names) and set(map(role_of, names)) in ({""}, {"group"}, {"feature"}):
        return not any(_share_a_stem(row.filled) for row in rows[1:4])
    usual = max(sum(is_group_name(name, language) for name in names) for language in languages())
    is_uneven = not all(c.cells[-1] for c in columns) and all(all(c.cells[: len(c.filled)]) for c in columns)
    is_marked = (is_uneven or rows[0].bold) and all(is_group_name(n) or not role_of(n) for n in names)
    return usual * 2 + is_marked > len(names) and not _is_like_the_next(names, columns)


def _is_like_the_next(names: list[str], columns: list[Column]) -> bool:
    """Whether the first row is an entry like those beneath, though it holds usual names of groups.

    So is "hot; cold" in a list of opposites, and "water; liquid" above "stone; solid".
    """
    if len(names) == 2 and any(qualities := [has_word(name, "qualities") for name in names]):
        pairs = zip(*(column.cells for column in columns), strict=True)
        is_mixed = not all(qualities) and all(len(name.split()) == 1 for name in names)
        if is_mixed or any(
            all(has_word(cell, "qualities") and " " not in cell for cell in pair) for pair in pairs
        ):
            return True
    return any(
        sum(
            is_group_name(cell) and _is_letter_or_number(cell) == _is_letter_or_number(c.heading)
            for cell in c.filled
        )
        * 2
        > max(len(c.filled), 2)
        for c in columns
        if not has_word(c.heading, "kinds")
    )


def is_a_grid(rows: list[Row]) -> bool:
    """Whether there are three or more like columns in which nothing recurs, so each must be a group."""
    columns = _columns(rows)
    steps = {right.index - left.index for left, right in pairwise(columns)}
    is_even = len(columns) > 2 and len(steps) == 1 == len({column.kind for column in columns})
    are_forms = all(row.filled[0][0] == row.filled[-1][0] for row in rows[:SAMPLE])  # as in "go; went; gone"
    return (
        is_even
        and not are_forms
        and not any(c.recurs or c.has_group_names or c.role or not c.heading for c in columns)
    )


def _columns(rows: list[Row]) -> list[Column]:
    """The columns beneath the first row, without numbering and notes."""
    columns = columns_of([row for row in rows[1:] if row.cells != rows[0].cells], rows[0])
    numbering = [c for c in columns if c.kind is Kind.NUMBER and c.heading in ("", "#", "No.")]
    return [c for c in columns if not (c.is_aside or c.role == "sentence" or c in numbering)]


def _share_a_stem(names: Sequence[str]) -> bool:
    """Whether all names share a word's start or end, as "floats" and "does not float" do."""
    said = [word for name in names for word in words(name) if word.isalpha() and len(word) > 2]
    stems = {*(word[:5] for word in said), *(word[-4:] for word in said if len(word) > 6)}
    return len(names) > 1 and any(all(stem in name.lower() for name in names) for stem in stems)


def _is_letter_or_number(cell: str) -> bool:
    return len(cell) == 1 or cell.isdecimal()
