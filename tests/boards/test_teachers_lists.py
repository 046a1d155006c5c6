"""Each list of lists.txt gives the quiz that was meant, or the line and the cause, however it is saved.

A list begins with `== its name`. It ends with `-> group: thing|thing~sentence // group: ...`, or with
`-> line 3: the cause`. It is saved in every way, unless its name ends in .txt or .xlsx. In a workbook,
`*` makes a cell bold, `^` and `<` merge it with the one above or before, `hidden` hides its column, and `as`
gives its format.
"""

import csv
import datetime
import re
from pathlib import Path

import openpyxl
import pytest

from voice.storage.board_files import load_board
from voice.system.failure import Failure

LISTS = re.findall(
    r"(?ms)^== (.*?)\n(.*?)^-> (.*?)$", Path(__file__).with_name("lists.txt").read_text("utf-8")
)


def value_of(text):
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        return datetime.date.fromisoformat(text)
    return int(text) if text.isdecimal() else {"TRUE": True, "FALSE": False, "": None}.get(text, text)


def save_workbook(path, rows):
    book, merges = openpyxl.Workbook(), {}
    for line, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            cell = book.active.cell(line, column)
            if text in ("^", "<"):
                last = (line - 1, column) if text == "^" else (line, column - 1)
                merges[line, column] = merges.pop(last, last)
            elif formatted := re.fullmatch(r"([\d.]+) as (.*)", text):
                cell.value, cell.number_format = float(formatted[1]), formatted[2]
            else:
                cell.value = value_of(text.removeprefix("hidden ").removeprefix("*"))
                cell.font = openpyxl.styles.Font(bold=text.startswith("*"))
                book.active.column_dimensions[cell.column_letter].hidden |= text.startswith("hidden ")
    for last, first in merges.items():
        book.active.merge_cells(None, *first, *last)
    book.save(path)
    return path


def saved(folder, name, text):
    rows = [line.split(";") for line in text.splitlines()]
    if not name.endswith(".txt"):
        yield save_workbook(folder / "sheet.xlsx", rows)
    if not name.endswith(".xlsx"):
        (folder / "typed.txt").write_text(text if "." in name else text.replace(";", "; "), "utf-8")
        yield folder / "typed.txt"
    for separator, file in () if "." in name else zip(";,\t", ("de.csv", "en.csv", "tabs.tsv"), strict=True):
        with (folder / file).open("w", encoding="cp1252", newline="") as out:
            width = max(map(len, rows))
            csv.writer(out, delimiter=separator).writerows(row + [""] * (width - len(row)) for row in rows)
        yield folder / file


def outcome(path):
    try:
        groups = load_board(path, "quiz").to_data()["groups"]
    except Failure as failure:
        return str(failure).removeprefix(str(path))[2:]
    return " // ".join(
        f"{group['name'] if isinstance(group['name'], str) else group['name']['de']}: "
        + "|".join(thing if isinstance(thing, str) else "~".join(thing) for thing in group["things"])
        for group in groups
    )


@pytest.mark.parametrize(("name", "text", "meant"), LISTS, ids=[name for name, _, _ in LISTS])
def test_a_list_gives_what_was_meant(tmp_path, name, text, meant):
    for path in saved(tmp_path, name, text):
        found = outcome(path)
        assert (found[: len(meant)] if meant.startswith("line ") else found) == meant, path.name
