"""The settings file. It holds only what a family changed, and a change leaves its other lines alone."""

import locale
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, replace
from itertools import product
from pathlib import Path
from typing import Any, TypeGuard

from grammars import languages
from grammars.lexicon import Noun
from grammars.names import MOST_LETTERS, flaw, tidy
from grammars.nouns import Nouns
from rules.board_data import shown
from voice.games.setup import FIGURES
from voice.messages.settings import CHOICES, PERSONAL, RANGES, Settings
from voice.system import folders
from voice.system.failure import Failure
from voice.system.files import check_format, file_failure, write_atomically
from voice.system.locks import exclusively
from voice.system.text_files import read_text
from voice.system.toml_files import parse_toml, screened_toml

FORMAT = 3
LARGEST_FILE = 64_000  # bytes
_RETIRED = ("fetch_second_model",)  # keys that stored files may hold, and that have no effect


def default_settings() -> Settings:
    return Settings(language=_system_language())


def load_settings() -> Settings:
    return read_settings()[0]


def read_settings() -> tuple[Settings, list[Failure]]:
    """All that is good in the file, and what is wrong with the rest."""
    path, settings, faults = folders.settings_file(), default_settings(), list[Failure]()
    if not os.path.exists(path):
        return settings, faults
    try:
        data = _readable(path, read_text(path, LARGEST_FILE), faults)
    except Failure as failure:
        return settings, [failure]
    version = data.pop("format", FORMAT)
    try:
        check_format(path, version, FORMAT)
    except Failure as failure:
        if type(version) is int and version > FORMAT:  # its keys may mean something else
            return settings, [failure]
        faults.append(failure)
    for key, value in data.items():
        try:
            settings = settings_from(path, {key: value}, settings)
        except Failure as failure:
            faults.append(failure)
            if key == "language":  # the fault is then told in the language that was meant
                settings = replace(settings, language=_language_called(value) or settings.language)
    return settings, faults


def save_settings(settings: Settings) -> None:
    remember(differences(load_settings(), settings))


def differences(old: Settings, new: Settings) -> dict[str, Any]:
    return {key: value for key, value in vars(new).items() if value != getattr(old, key)}


def remember(changes: Mapping[str, Any], names_before: Mapping[str, str] | None = None) -> None:
    """Writes changed settings into the file, unless that is faulty.

    The file is read afresh, so that the changes of another running copy stay. Of the names, only what has
    changed since `names_before` is written.
    """
    if not changes:
        return
    with exclusively(folders.lock_file()):
        stored, faults = read_settings()
        if "names" in changes and names_before is not None:
            changes = {**changes, "names": _merged(stored.names, names_before, changes["names"])}
        if not faults:
            _write(changes)


def has_later_format(path: Path, text: str) -> bool:
    version = _readable(path, text, []).get("format")
    return type(version) is int and version > FORMAT


def _merged(stored: Mapping[str, str], old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """The stored names with the changes from `old` to `new`. One that another copy forgot stays forgotten."""
    forgotten, dropped = {*old.values()} - {*stored.values()}, {*old.values()} - {*new.values()}
    given = {one: name for one, name in new.items() if name != old.get(one) and name not in forgotten}
    return {one: name for one, name in stored.items() if name not in (*dropped, *given.values())} | given


def _write(changes: Mapping[str, Any]) -> None:
    import tomlkit  # slow to load, and most games change no setting

    path = folders.settings_file()
    text = screened_toml(path, read_text(path, LARGEST_FILE)) if os.path.exists(path) else ""
    document = tomlkit.parse(text.rstrip("\n") + "\n" if text else "")
    values = {"format": FORMAT, **changes}
    for key in [key for key in document if key.lower() in values and key not in values]:
        del document[key]  # in quotes and capitals
    for key in [key for key, value in changes.items() if isinstance(value, Mapping)]:
        document.pop(key, None)
        values[key] = tomlkit.inline_table()  # on one line, which a fault in another cannot spoil
        values[key].update(changes[key])
    for key in [key for key in PERSONAL if key in changes and not changes[key]]:
        document.pop(key, None)
        del values[key]
    document.update(values)
    write_atomically(path, tomlkit.dumps(document))


def _readable(path: Path, text: str, faults: list[Failure]) -> dict[str, Any]:
    """The file's data, or if the whole is no TOML, that of each line that is."""
    try:
        return parse_toml(path, text)
    except Failure as failure:
        faults.append(failure)
    data: dict[str, Any] = {}
    for line in text.split("\n"):
        with suppress(Failure):
            data |= parse_toml(path, line)
    return data


def _language_called(name: object) -> str | None:
    for speaker, language in product(languages(), repeat=2):
        for forms in Nouns(speaker).synonyms(Noun("language", language)):
            if forms[""].casefold() == str(name).strip().casefold():
                return language
    return None


def settings_from(path: Path, data: Mapping[str, Any], base: Settings) -> Settings:
    """`base` with the checked values of `data`. Raises Failure."""
    data = {key: value for key, value in data.items() if key not in _RETIRED}
    known = [field.name for field in fields(Settings)]
    for key in data:
        if key not in known:
            raise file_failure(path, f"there is no setting {shown(key)}. Use one of {', '.join(known)}.")
    return replace(base, **{key: _checked(path, key, value) for key, value in data.items()})


def _checked(path: Path, key: str, value: object) -> Any:
    default = getattr(Settings(), key)
    choices = languages() if key == "language" else CHOICES.get(key)
    if choices:
        if isinstance(value, str) and value.strip().lower() in choices:
            return value.strip().lower()
        cure = f"one of {', '.join(choices)}, in quotes"
    elif key in RANGES:
        least, most = RANGES[key]
        if isinstance(value, int | float) and not isinstance(value, bool) and least <= value <= most:
            return type(default)(value)
        cure = f"a number from {least} to {most}"
    elif key == "names":
        given = value.items() if isinstance(value, dict) else [("", "")]
        if all(figure.lower() in FIGURES and isinstance(n, str) and not flaw(tidy(n)) for figure, n in given):
            return {figure.lower(): tidy(name) for figure, name in given}
        cure = f'animals with names of at most {MOST_LETTERS} letters, such as {{dog = "Mia"}}'
    elif key == "blind":
        if isinstance(value, list) and all(str(item).lower() in FIGURES for item in value):
            return tuple(item.lower() for item in value)
        cure = 'a list of animals, such as ["cat"]'
    elif key == "treasures":
        given = value.items() if isinstance(value, dict) else [("", "")]
        if all(one.lower() in FIGURES and _is_words(things) for one, things in given):
            return {one.lower(): tuple(thing.lower() for thing in things) for one, things in given}
        cure = 'animals with lists, such as {dog = ["..."]}'
    elif key == "tales":
        if isinstance(value, dict) and all(type(number) is int for number in value.values()):
            return {game.lower(): number for game, number in value.items()}
        cure = "games with numbers, in braces"
    elif isinstance(default, tuple):
        if _is_words(value):
            return tuple(item.lower() for item in value)
        cure = 'a list such as ["ladder"]'
    elif isinstance(value, type(default)):
        return value
    else:
        cure = "true or false" if isinstance(default, bool) else "a name in quotes"
    raise file_failure(path, f"{key}: {shown(value)} does not fit. Use {cure}.")


def _is_words(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _system_language() -> str:
    names = [os.environ.get(variable, "") for variable in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE")]
    with suppress(ValueError):
        # Windows sets none of these, and may name its locale in English: "German_Germany".
        names.append(locale.normalize((locale.getlocale()[0] or "").split("_")[0]))
    language = re.split("[_.:@-]", next(filter(None, names), "").lower())[0]
    return language if language in languages() else "en"
