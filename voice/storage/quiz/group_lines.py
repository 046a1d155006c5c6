"""The layout with a line for each group: "farm: cow, hen, pig"."""

import re
from collections import Counter
from dataclasses import replace

from voice.storage.quiz.cells import Kind, ends_sentence, is_group_name, known_words
from voice.storage.quiz.columns import SAMPLE, Column, columns_of
from voice.storage.quiz.table_rows import Row

# The sign after a group's name. That of "8 : 4", "7:30" or "5 - 3" is none.
_NAME = re.compile(
    r"([^:;,\t]*?)(?:(?<!\d )(?<!\d):|(?<=\d):(?!\S)|(?<=[^\W\d]) +(?:[-\u2013=\u2192]|->) )(.*)"
)
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
_CELL_END = re.compile("[;\t]")


def group_lines(rows: list[Row]) -> list[Row]:
    """Each row as a group's name and its things, or nothing if the list has another layout."""
    by_cells = bool(rows) and _is_in_cells(rows[:SAMPLE])
    return _lines(rows, by_cells) if _is_listing(_lines(rows[:SAMPLE], by_cells)) else []


def _is_in_cells(rows: list[Row]) -> bool:
    """Whether the first column has the names of groups, and each further cell a thing."""
    names, *others = columns_of(rows)
    return (
        len(others) > 1
        and names.has_group_names
        and all(names.cells)
        and not (names.recurs or names.kind is Kind.NUMBER)
        and not any(column.has_group_names or column.kind is not others[0].kind for column in others)
        and not any(_NAME.match(row.filled[0]) for row in rows[-2:])
    )


def _is_listing(rows: list[Row]) -> bool:
    """Whether the parsed rows really are groups with their things.

    Enough names must have several things, and those must not look like groups, sentences or word pairs.
    """
    lines = [line for line in rows if line.cells[0] and line.cells[1:]]
    if len(lines) < max(2, len(rows) // 2 - 2) or all(len(line.cells) == 2 for line in rows if line.cells[0]):
        return False
    sizes = Counter(line.cells[0] for line in lines for _ in line.cells[1:])
    several = sum(size > 1 for size in sizes.values())
    is_usual = several and sum(map(is_group_name, sizes)) * 2 > len(sizes)
    if not is_usual and (several < max(2, len(sizes) // 2) or all(map(_is_a_word_pair, lines[1:]))):
        return False
    ends = [Column(0, "", tuple(line.cells[end] for line in lines)) for end in (1, -1)]
    is_prose = any(ends_sentence(cell) for line in lines for cell in line.cells[:-1])
    return not (is_prose or any(end.recurs or end.kind is Kind.SENTENCE for end in ends))


def _is_a_word_pair(line: Row) -> bool:
    """Whether the line is like "Haus - Maus; rhymes", where the dash lies within one thing."""
    named = _NAME.match(line.typed)
    return bool(named and len(line.cells) == 3 and _CELL_END.search(named[2].strip(" ;\t")))


def _lines(rows: list[Row], by_cells: bool) -> list[Row]:
    """Parses each row into a group's name, or "", and its things. A name alone holds for the next rows."""
    lines, opened = [], ""
    for row in rows:
        text = row.typed if row.typed and '"' not in row.typed else "\t".join(row.filled)
        if by_cells and row.cells[0] and row.filled[1:]:
            name, things = row.cells[0], list(row.filled[1:])
        elif (named := _NAME.match(text)) and ": " not in named[2].replace(" : ", ""):
            name, things = named[1].strip(), _split_listing(named[2])
        elif (
            len(row.filled) == 2
            and len(_split_listing(row.filled[0])) == 1
            and not text.startswith(f"{row.cells[0]}, ")
        ):
            name, things = row.filled[0], _split_listing(row.filled[1])
        else:
            name, things = "", _split_listing(text)
        if name:
            opened = "" if things else name
        is_table = not name and _CELL_END.search(text.strip(";\t"))
        lines.append(replace(row, cells=(name or ("" if is_table else opened), *things), typed=text))
    return lines


def _split_listing(text: str) -> list[str]:
    """The parts of "cow, hen and pig." A comma in "0,5" parts nothing, but those in "2,4,6" do."""
    text = text.strip(" \t;,")
    parts = (_CELL_END if _CELL_END.search(text) else _COMMA).split(text)
    if len(parts) == 1 and text.count(",") > 1:
        parts = text.split(",")
    if len(parts) > 1:
        parts[-1:] = re.split(
            f" (?:{'|'.join(known_words('and'))}) ", parts[-1].removesuffix("."), maxsplit=1
        )
    return [" ".join(part.split()) for part in parts if part.strip()]
