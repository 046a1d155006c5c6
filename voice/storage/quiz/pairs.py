"""The layout with one thing a line: the thing, its group, and perhaps a sentence, among other columns."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from rules.board_data import shown
from voice.storage.quiz.cells import GROUP_ROLES, THING_ROLES, Kind, ends_sentence, is_file, kind_of
from voice.storage.quiz.columns import Column, columns_of, thing_and_group, with_role
from voice.storage.quiz.table_rows import Row
from voice.system.files import file_failure

SHAPE = "Write a thing and its group in each line, such as: cow; farm"
NAME_THE_COLUMNS = 'Begin the list with a heading that has "thing" and "group" above these two columns'


def read_pairs(path: Path, rows: list[Row], heading: Row | None) -> Iterator[Row]:
    """Yields the thing, the group and the sentence of each row. A column of articles joins the things."""
    columns = columns_of(rows, heading)
    if len(columns) < 2:
        raise file_failure(path, f"no line has two parts. {SHAPE}", rows[0].line if rows else None)
    thing, group = thing_and_group(columns)
    others = [column for column in columns if column not in (thing, group) and not column.is_aside]
    if problem := _ambiguity(thing, group, others, rows[0]):
        raise file_failure(path, problem, (heading or rows[0]).line)
    article = next((column for column in others if column.kind is Kind.ARTICLE), None)
    # Under a heading that is not known, only whole sentences are spoken.
    spoken = [c for c in others if c.is_text and (not c.heading or c.kind is Kind.SENTENCE)]
    if heading and len(heading.cells) > 2:  # a column without a heading is then a margin
        spoken = [column for column in spoken if column.heading]
    sentence = with_role(others, ("sentence",)) or next(iter(spoken), None)
    beyond = [c for c in others if sentence and c.index > sentence.index and not c.heading]
    written_once, above = group.is_written_once, ""
    for row in rows:
        name, own = row.cell(thing.index), row.cell(group.index)
        said = _sentence(path, row, sentence, beyond) if sentence else ""
        if name or own or said:
            above = own or above
            if article and name and (word := row.cell(article.index)) and name.split()[0] != word:
                name = f"{word} {name}"
            yield Row(row.line, (name, above if written_once else own, said))


def _ambiguity(thing: Column, group: Column, others: list[Column], first: Row) -> str:
    """Why the choice of columns cannot be trusted, or "".

    No column may hold groups, or two; a cell may hold several things; or two tables may stand side by side.
    """
    if group.kind is not Kind.NUMBER and group.heading and (group.is_aside or group.role == "sentence"):
        return f"no column holds the groups. {SHAPE}"
    are_rows_of_words = all(len(cell.split()) > 2 and not ends_sentence(cell) for cell in group.filled)
    if thing.has_group_names and are_rows_of_words and not group.recurs and not thing.heading:
        return f"{shown(group.filled[0])} may be several things. If so, put commas between them."
    for left, right in pairwise(column for column in others if column.role != "sentence"):
        roles = {left.role, right.role}
        is_apart = left.index > max(thing.index, group.index) + 1 and not first.cell(left.index - 1)
        is_headed = not roles.isdisjoint(GROUP_ROLES) and not roles.isdisjoint((*THING_ROLES, ""))
        is_twin = left.heading and left.heading in (thing.heading, group.heading)
        if is_twin or (left.filled[1:] and not left.recurs and right.filled[1:] and (is_apart or is_headed)):
            return "two tables stand side by side. Move the second one beneath the first."
    for other in others:
        if group.role in GROUP_ROLES:
            is_rival = other.role == group.role != "feature" and other.cells != group.cells
        else:
            is_rival = other.is_grouping and other.role != "sentence" and not (other.heading and group.recurs)
        if is_rival:
            one, another = (shown(column.heading or column.filled[0]) for column in (group, other))
            return f"both {one} and {another} could be the group. {NAME_THE_COLUMNS}, and no other."
    return ""


def _sentence(path: Path, row: Row, column: Column, beyond: list[Column]) -> str:
    """The row's sentence. One that was typed with the separator in it is joined again from `beyond`."""
    cell = row.cell(column.index)
    if rest := [part for other in beyond if (part := row.cell(other.index)) and not is_file(part)]:
        for separator in ",;:":
            whole = f"{separator} ".join([cell, *rest])
            if whole in row.typed and (separator == "," or kind_of(whole) is Kind.SENTENCE):
                return whole
        if any(other.is_text and row.cell(other.index) for other in beyond):
            cure = "Keep the thing, its group and one sentence. Put a sentence with a separator in quotes."
            raise file_failure(path, f"the line has {len(row.filled)} parts. {cure}", row.line)
    return "" if is_file(cell) else cell
