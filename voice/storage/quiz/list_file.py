"""Makes a quiz of a plain list: a thing, its group, and perhaps a sentence to say after the answer."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from rules.board_data import InvalidBoard, shown
from rules.quiz.board_data import LONGEST_SENTENCE, MOST_GROUPS, MOST_THINGS, quiz_from_data, spoken_text
from rules.quiz.lists import QuizList
from voice.games.quiz.group_names import group_key, unclear_groups
from voice.storage.quiz.cells import is_file, truth_value
from voice.storage.quiz.layouts import entries
from voice.storage.quiz.pairs import SHAPE
from voice.storage.quiz.table_files import read_table
from voice.storage.quiz.table_rows import Row, Unreadable
from voice.system.files import file_failure

_EMOJI = re.compile("[\U0001f000-\U0001faff\u2600-\u27bf\u2b50\ufe0f\u200d]")  # a voice would name them
# A letter that was lost before the file was saved.
_GARBLED = re.compile(r"\ufffd|[a-zA-Z][„”†‡§][a-z]|[a-z]Ÿ|[A-Z]Ÿ[a-z]")


@dataclass(frozen=True)
class _Entry:
    line: int
    thing: str
    group: str
    sentence: str


@dataclass
class _Group:
    first: _Entry
    things: list[_Entry] = field(default_factory=list)

    @property
    def name(self) -> str:
        """The group's first spelling that is not in capitals."""
        return min((entry.group for entry in self.things), key=str.isupper)


def read_list(path: Path) -> QuizList:
    """The quiz that a list file holds. Raises Failure, with the line and a cure."""
    table = read_table(path)
    rows = entries(path, table)
    needed = {cell for row in rows for cell in row.cells}
    for row in table:
        for cell in row.cells:
            if isinstance(cell, Unreadable) and cell in needed:
                raise file_failure(path, cell.problem, row.line)
    if not rows:
        raise file_failure(path, f"no line has two parts. {SHAPE}")
    shouted = all(cell == cell.upper() for row in rows for cell in row.cells)
    groups = _grouped(path, _each_once(path, [_entry(path, row, shouted) for row in rows]))
    data = [
        {
            "name": truth_value(g.name) or g.name,
            "things": [[e.thing, e.sentence] if e.sentence else e.thing for e in g.things],
        }
        for g in groups
    ]
    try:
        board = quiz_from_data({"game": "quiz", "groups": data})
    except InvalidBoard as fault:
        raise file_failure(path, f"{fault}.") from None
    for index, cause in unclear_groups(board):
        raise file_failure(path, f"{cause}. Give it another name.", groups[index].first.line)
    return board


def _entry(path: Path, row: Row, shouted: bool) -> _Entry:
    """Checks a row, and strips its emoji. `shouted`: the whole list is in capitals."""
    for cell in row.cells:
        if problem := _flaw(cell):
            raise file_failure(path, problem, row.line)
    cells = [_EMOJI.sub("", cell).strip() or cell for cell in row.cells]
    thing, group, sentence = (
        _without_shouting(cell) if shouted and not truth_value(cell) else cell for cell in cells
    )
    if not thing or not group:
        problem = f"{shown(thing)} has no group" if thing else f"{shown(group or sentence)} has no thing"
        raise file_failure(path, f"{problem}. {SHAPE}, with the same separator in every line.", row.line)
    try:
        thing, group = spoken_text(thing, "the thing"), spoken_text(group, "the group")
        sentence = sentence and spoken_text(sentence, "the sentence", LONGEST_SENTENCE)
    except InvalidBoard as fault:
        raise file_failure(path, f"{fault}.", row.line) from None
    return _Entry(row.line, thing, group, sentence)


def _flaw(cell: str) -> str:
    """Why a cell cannot be spoken, or ""."""
    if is_file(cell):
        return f"{shown(cell)} is a file or a link, and cannot be spoken. Write what it shows."
    if _GARBLED.search(cell):
        return f"{shown(cell)} has a sign that no word has. Retype it, and save the file in UTF-8."
    return ""


def _without_shouting(cell: str) -> str:
    """The cell with only its first letter a capital. A voice would spell out a word in capitals."""
    return cell.capitalize() if sum(map(str.isalpha, cell)) > 1 else cell


def _each_once(path: Path, listed: list[_Entry]) -> list[_Entry]:
    """Merges repeats of a thing, and refuses one with two groups or two sentences."""
    things: dict[str, _Entry] = {}
    for entry in listed:
        first = things.setdefault(key := entry.thing.casefold(), entry)
        if group_key(first.group) != group_key(entry.group):
            problem = (
                f"{shown(entry.thing)} is in two groups: {shown(entry.group)} here, and {shown(first.group)} "
                f"in line {first.line}. Keep one of them. A line has the thing first, and then its group."
            )
            raise file_failure(path, problem, entry.line)
        if first.sentence and entry.sentence and first.sentence.casefold() != entry.sentence.casefold():
            problem = f"{shown(entry.thing)} has another sentence in line {first.line}. Keep one of them."
            raise file_failure(path, problem, entry.line)
        if entry.sentence and not first.sentence:
            things[key] = replace(first, sentence=entry.sentence)
        if len(things) > MOST_THINGS:
            raise file_failure(
                path, f"there are more than {MOST_THINGS:,} things. Split the list.", entry.line
            )
    return list(things.values())


def _grouped(path: Path, listed: list[_Entry]) -> list[_Group]:
    """Sorts the entries into groups, and refuses too few, too many, and signs of a misread layout."""
    groups: dict[str, _Group] = {}
    for entry in listed:
        groups.setdefault(group_key(entry.group), _Group(entry)).things.append(entry)
        if len(groups) > MOST_GROUPS:
            raise file_failure(path, f"there are more than {MOST_GROUPS} groups. Split the list.", entry.line)
    if len(groups) < 2:
        problem = f"all things are in the group {shown(listed[0].group)}. A quiz needs two groups or more."
        raise file_failure(path, problem, listed[0].line)
    for entry in listed:
        if entry.sentence and (key := group_key(entry.sentence)) in groups and key != group_key(entry.group):
            problem = (
                f"both {shown(entry.group)} and {shown(entry.sentence)} could be the group of "
                f"{shown(entry.thing)}. Keep one, or put quotes around a thing with a separator in it."
            )
            raise file_failure(path, problem, entry.line)
    listings = [entry for entry in listed if ", " in entry.group or ": " in entry.thing]
    if len(groups) == len(listed) and (listings == listed or any(e.group.count(",") > 1 for e in listings)):
        problem = (
            f'this looks like a group with all its things. {SHAPE}. Or write each like "farm: cow, hen".'
        )
        raise file_failure(path, problem, listings[0].line)
    return list(groups.values())
