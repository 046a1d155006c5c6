"""Which column of a list holds the things, which the groups, and which the sentences.

A heading decides where it is known. Elsewhere the cells do: groups recur, and numbers, articles, marks and
dates are the things or the groups only if no column of words can be.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, zip_longest

from voice.storage.quiz.cells import (
    GROUP_ROLES,
    THING_ROLES,
    Kind,
    ends_sentence,
    has_digits,
    is_group_name,
    kind_of,
    role_of,
)
from voice.storage.quiz.table_rows import Row

SAMPLE = 40  # cells, by which a column is judged
_MOST_COLUMNS = 250  # more than a quiz may have groups


@dataclass(frozen=True, eq=False)
class Column:
    """One column of a list, with the evidence on what it holds."""

    index: int
    heading: str
    cells: tuple[str, ...]

    @cached_property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(map(str.casefold, self.filled))

    @cached_property
    def role(self) -> str:
        return role_of(self.heading)

    @cached_property
    def kind(self) -> Kind:
        """The kind of most of its cells, or WORDS if there is no majority.

        Long names that recur are no sentences, and articles in a mostly empty column are words.
        """
        sample = self.filled[:SAMPLE]
        kind, count = Counter(map(kind_of, sample)).most_common(1)[0]
        is_long_name = kind is Kind.SENTENCE and self.recurs and not any(map(ends_sentence, sample))
        is_stray = kind is Kind.ARTICLE and self.is_sparse
        return kind if count * 2 > len(sample) and not (is_long_name or is_stray) else Kind.WORDS

    @property
    def is_text(self) -> bool:
        return self.kind in (Kind.WORDS, Kind.SENTENCE)

    @property
    def is_aside(self) -> bool:
        """Whether it is no part of the quiz: by its heading, or because it holds files or mere ticks."""
        is_ticked = self.kind is Kind.MARK and len(self.counts) == 1
        return self.role == "aside" or self.kind is Kind.FILE or is_ticked

    @property
    def is_sparse(self) -> bool:
        """Whether half of its cells or more are empty."""
        return len(self.filled) * 2 <= len(self.cells)

    @property
    def recurs(self) -> bool:
        """Whether a quarter of its filled cells or more repeat an earlier one."""
        return len(self.counts) * 4 <= len(self.filled) * 3

    @property
    def is_grouping(self) -> bool:
        """Whether it looks like a column of groups: short names that recur, in most rows."""
        return self.kind is Kind.WORDS and self.recurs and not self.is_sparse

    @property
    def has_group_names(self) -> bool:
        """Whether most of its cells, and at least two, are usual names of groups."""
        sample = self.filled[:SAMPLE]
        return sum(map(is_group_name, sample)) * 2 > max(len(sample), 2)

    @property
    def is_written_once(self) -> bool:
        """Whether each name stands for the empty cells beneath it too, as merged cells do in CSV."""
        spans = sum(bool(cell) and not below for cell, below in pairwise(self.cells))
        return bool(self.cells[0]) and len(self.counts) == len(self.filled) < spans * 2 and spans > 1

    @property
    def counts_up(self) -> bool:
        """Whether it numbers the rows: its numbers rise from 0 or 1."""
        numbers = [int("".join(filter(str.isdecimal, cell))[:9] or 0) for cell in self.filled]
        return numbers[0] <= 1 and all(one < other for one, other in pairwise(numbers))


def columns_of(rows: list[Row], heading: Row | None = None) -> list[Column]:
    """The columns that are not empty. Repeated rows count once, so that they make nothing recur."""
    cells = zip_longest(*dict.fromkeys(row.cells[:_MOST_COLUMNS] for row in rows), fillvalue="")
    return [Column(n, heading.cell(n) if heading else "", own) for n, own in enumerate(cells) if any(own)]


def thing_and_group(columns: list[Column]) -> tuple[Column, Column]:
    """Picks the column of things and that of groups, out of two or more.

    Known headings decide first. Else leading columns of numbers or marks are skipped, and the things come
    before the groups, unless the first column plainly holds groups.
    """
    free = [column for column in columns if not column.is_aside and column.role != "sentence"]
    spare = sorted((c for c in columns if c not in free), key=lambda c: (not c.is_text, c.is_aside))
    free = sorted([*free, *spare[: max(0, 2 - len(free))]], key=lambda column: column.index)
    thing, group = with_role(free, THING_ROLES), with_role(free, GROUP_ROLES)
    rest = [column for column in free if column not in (thing, group)]
    if group:
        return thing or next((column for column in rest if column.is_text), rest[-1]), group
    if thing:
        return thing, _group(rest, thing)
    while len(rest) > 2 and not rest[0].is_text and not _is_sorted_by_the_next(*rest[:3]):
        del rest[0]
    first, *rest = rest
    things = [column for column in rest if not (column.recurs or column.is_written_once)]
    if (
        _first_holds_groups(first)
        and things
        and not any(column.is_grouping for column in rest[: rest.index(things[0])])
    ):
        return things[0], first
    return first, _group(rest, first)


def with_role(columns: list[Column], roles: tuple[str, ...]) -> Column | None:
    """The first column whose heading has one of these roles, trying the roles in their order."""
    return next((column for role in roles for column in columns if column.role == role), None)


def _is_sorted_by_the_next(first: Column, second: Column, third: Column) -> bool:
    """Whether a first column without words holds things, as in "2; even; Two make a pair."."""
    if third.kind is Kind.SENTENCE:
        return second.recurs or (second.kind is not Kind.SENTENCE and not first.counts_up)
    return second.recurs and third.is_sparse


def _group(columns: list[Column], thing: Column) -> Column:
    """The first column that can hold the groups.

    Numbering before the things cannot. Marks, dates and the like can only if no other column looks like
    groups.
    """

    def is_passed_over(column: Column) -> bool:
        if column.kind is Kind.NUMBER and column.index < thing.index:
            return True
        may_be_answers = column.kind is Kind.NUMBER and (has_digits(thing.filled[0]) or not column.counts_up)
        return not (column.is_text or may_be_answers) and any(other.is_grouping for other in columns)

    return next((column for column in columns if not is_passed_over(column)), columns[0])


def _first_holds_groups(column: Column) -> bool:
    """Whether a first column holds the groups. One cell that recurs may be a thing listed twice."""
    several_recur = sum(count > 1 for count in column.counts.values()) > 1
    is_plain = column.recurs and (several_recur or column.has_group_names)
    return is_plain or column.is_written_once or column.kind is Kind.ARTICLE
