"""Reads a quiz list from the plain data of a file or a save, and writes a dictated one."""

from collections.abc import Mapping

from rules.board_data import NEWEST_FORMAT, InvalidBoard, items, shown, table, toml_value
from rules.quiz.lists import BLANK, Group, QuizList, Text, Thing

MOST_THINGS = 5_000
MOST_GROUPS = 200
MOST_OTHER_NAMES = 10
LONGEST_NAME = 80
LONGEST_SENTENCE = 200
MOST_LETTERS = 400_000  # of all texts together: every save and transcript holds them


def list_to_toml(board: QuizList) -> str:
    """The text of a dictated list's file. Such a list has only names, in one language."""
    lines = [f"format = {NEWEST_FORMAT}", 'game = "quiz"']
    for index, group in enumerate(board.groups):
        things = [thing.name.to_data() for thing in board.things if thing.group == index]
        lines += [
            "",
            "[[groups]]",
            f"name = {toml_value(group.name.to_data())}",
            f"things = {toml_value(things)}",
        ]
    return "\n".join(lines) + "\n"


def spoken_text(value: object, key: str, longest: int = LONGEST_NAME) -> str:
    """Checks that the value is text that can be spoken, and returns it with plain spacing."""
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if len(text) > longest:
        raise InvalidBoard(key, f"{shown(text)} has {len(text)} characters", f"use at most {longest}")
    if not any(letter.isalnum() for letter in text) or not text.isprintable():
        raise InvalidBoard(key, f"{shown(value)} cannot be spoken", "write it in words")
    return text


def quiz_from_data(data: object) -> QuizList:
    keys = table(data, "", ["groups"], ["format", "game", "question"])
    entries = items(keys["groups"], "groups", "[[groups]]")
    if not 2 <= len(entries) <= MOST_GROUPS:
        raise InvalidBoard("groups", f"the list has {len(entries)}", f"give it 2 to {MOST_GROUPS} groups")
    groups, things = [], []
    for index, entry in enumerate(entries):
        key = f"groups, entry {index + 1}"
        group = table(entry, key, ["name", "things"], ["also"])
        also = items(group.get("also", []), f"{key}.also", '["barn", "stable"]')
        if len(also) > MOST_OTHER_NAMES:
            raise InvalidBoard(f"{key}.also", f"it has {len(also)} names", f"give at most {MOST_OTHER_NAMES}")
        groups.append(
            Group(_text(group["name"], f"{key}.name"), tuple(_text(t, f"{key}.also") for t in also))
        )
        own = items(group["things"], f"{key}.things", '["cow", "pig"]')
        if not own:
            raise InvalidBoard(f"{key}.things", "the group is empty", "give it a thing, or leave it out")
        things += [_thing(thing, f"{key}.things", index) for thing in own]
    _check_size(things)
    return QuizList(tuple(groups), tuple(things), _question(keys["question"]) if "question" in keys else None)


def _check_size(things: list[Thing]) -> None:
    if len(things) > MOST_THINGS:
        raise InvalidBoard("things", f"there are {len(things):,}", f"give at most {MOST_THINGS:,}")
    texts = (text for thing in things for text in (thing.name, thing.sentence) if text)
    if sum(len(said) for text in texts for said in text.by_language.values()) > MOST_LETTERS:
        raise InvalidBoard("things", f"they have over {MOST_LETTERS:,} characters", "split the list")


def _thing(entry: object, key: str, group: int) -> Thing:
    if not isinstance(entry, list | tuple):
        return Thing(_text(entry, key), group)
    if len(entry) != 2:
        raise InvalidBoard(key, f"a thing has {len(entry)} parts", 'write it like ["cow", "Cows eat grass."]')
    return Thing(_text(entry[0], key), group, _text(entry[1], key, LONGEST_SENTENCE))


def _question(value: object) -> Text:
    question = _text(value, "question")
    if any(BLANK not in text for text in question.by_language.values()):
        raise InvalidBoard("question", "it has no place for the thing", 'write it like "where does ... live"')
    return question


def _text(value: object, key: str, longest: int = LONGEST_NAME) -> Text:
    if isinstance(value, Mapping) and value:
        return Text({code: spoken_text(text, f"{key}.{code[:50]}", longest) for code, text in value.items()})
    return Text.of(spoken_text(value, key, longest))
