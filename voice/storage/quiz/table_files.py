"""Reads rows of cells from a spreadsheet, from CSV, from Anki's export, or from lines that somebody typed."""

import csv
import html
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from voice.storage.quiz.table_rows import LARGEST_FILE, MOST_ROWS, SAVE_AS, TOO_LONG, Row, row_unless_empty
from voice.system.failure import Failure
from voice.system.files import file_failure
from voice.system.text_files import read_text

SEPARATORS = "\t;,:|"
DITTO = "\u3003"

_NO_TABLES = (".xls", ".ods", ".numbers", ".doc", ".docx", ".odt", ".pages", ".pdf", ".apkg")
_SEPARATOR_HINT = re.compile(r'\A"?sep=.*', re.IGNORECASE)  # a first line that only Excel reads
_COMMENT = re.compile(r"(?m)^[ \t]*(#[ #]|//|```).*")
# A line's only quotation mark, alone in its cell, opens nothing.
_LONE_QUOTE = re.compile(rf'(?m)^((?:[^"\n]*[{SEPARATORS}])? *)"(?= *(?:[{SEPARATORS}][^"\n]*)?$)')
_ANKI_SETTING = re.compile(r"(?m)^#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)")
_ANKI_MARKUP = re.compile(r'</(b|i|u|div|span)>|<br>|<img src="|&nbsp;')  # older exports have no settings
_BOLD = re.compile(r"(?<!\w)\*\*([^*\n]+)\*\*")  # of Markdown
_SOUND = re.compile(r"(?i)\[sound:[^][\n]{1,300}]")
_CLOZE = re.compile(r"\{\{c\d+::[^{}\n]{1,300}}}")  # Anki's gap
_TAG = re.compile(r"</?(br|div|p|li)\b[^<>]*>|</?[a-z][^<>]*>", re.IGNORECASE)


def read_table(path: Path) -> list[Row]:
    """Returns the file's rows that are not empty, from the first column that is not."""
    suffix = path.suffix.lower()
    if suffix in _NO_TABLES:
        raise file_failure(path, f"a {suffix} file cannot be read. {SAVE_AS}")
    if suffix in (".xlsx", ".xlsm"):
        from voice.storage.quiz.workbooks import read_workbook  # slow to import, and few lists need it

        rows = read_workbook(path)
    else:
        rows = _text_rows(path)
    margin = min((row.cells.index(row.filled[0]) for row in rows), default=0)
    return [replace(row, cells=row.cells[margin:]) for row in rows] if margin else rows


def _text_rows(path: Path) -> list[Row]:
    text = read_text(path, LARGEST_FILE)
    if text.rstrip().count("\n") >= MOST_ROWS:
        raise file_failure(path, TOO_LONG)
    settings = dict(_ANKI_SETTING.findall(text))
    for unread in (_SEPARATOR_HINT, _COMMENT, _ANKI_SETTING, _SOUND):
        text = unread.sub("", text)
    text = _CLOZE.sub("___", _BOLD.sub(r"\1", text))
    if settings or ("\t" in text and _ANKI_MARKUP.search(text)):
        return list(_cards(_parted(path, text), settings))
    return _parted(path, _LONE_QUOTE.sub(rf"\1{DITTO}", text) if '"' in text else text)


def _cards(rows: list[Row], settings: dict[str, str]) -> Iterator[Row]:
    """The fields of Anki's notes as plain text, without the columns that it adds for itself."""
    own = {value.strip() for name, value in settings.items() if name.endswith(" column")}
    for row in rows:
        fields = [cell for column, cell in enumerate(row.cells, 1) if str(column) not in own]
        if settings.get("html", "").strip() != "false":
            fields = [html.unescape(_TAG.sub(lambda tag: " " if tag[1] else "", cell)) for cell in fields]
        yield from row_unless_empty(row.line, fields)


def _parted(path: Path, text: str) -> list[Row]:
    """Splits the text into rows, at the separator that fits best."""
    readings, faults = [], []
    for separator in [separator for separator in SEPARATORS if separator in text] or SEPARATORS[0]:
        try:
            readings.append(list(_split(path, text, separator)))
        except Failure as fault:  # quotes may pair up under another separator
            faults.append(fault)
    best = max(readings, key=_fit, default=[])
    if faults and _fit(best)[0] * 2 <= len(best):
        raise faults[0]
    return best


def _split(path: Path, text: str, separator: str) -> Iterator[Row]:
    lines = text.split("\n")
    reader, start = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True), 0
    unclosed = "a quotation mark opens here, and is not closed. Close it, or take it out."
    try:
        for cells in reader:
            written = "\n".join(lines[start : reader.line_num])
            if any("\n" in cell for cell in cells) and written.count('"') % 2:
                raise file_failure(path, unclosed, start + 1)
            yield from row_unless_empty(start + 1, cells, typed=written.strip())
            start = reader.line_num
    except csv.Error:
        raise file_failure(path, unclosed, start + 1) from None


def _fit(rows: list[Row]) -> tuple[int, int]:
    """Scores a separator: the true one parts the most lines, with the fewest different second cells."""
    parted = [row.filled for row in rows if len(row.filled) > 1]
    return len(parted), -len({cells[1].casefold() for cells in parted})
