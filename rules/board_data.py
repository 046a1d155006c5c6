"""Helpers for the data of board files: checks whose errors name key, cause and cure, and TOML output."""

from collections.abc import Collection, Mapping
from typing import Any

FORMAT = 1  # of a board that needs nothing newer
NEWEST_FORMAT = 2


class InvalidBoard(Exception):
    """A board breaks a rule. The message reads "key: cause; cure"."""

    def __init__(self, key: str, cause: str, cure: str) -> None:
        super().__init__(f"{key}: {cause}; {cure}")
        self.key = key


def shown(value: object) -> str:
    """A value as an error quotes it: short, whatever its size."""
    if isinstance(value, int) and abs(value) > 10**20:
        return "a huge number"  # in hexadecimal a file can hold more digits than Python will print
    if isinstance(value, list | Mapping):
        return "a list" if isinstance(value, list) else "a table"
    text = repr(value) if isinstance(value, str) else str(value)
    return text if len(text) <= 50 else f"{text[:50]}..."


def table(
    value: object, key: str, required: Collection[str], optional: Collection[str] = ()
) -> dict[str, Any]:
    """Checks that the value is a table with all required keys and no unknown one, and returns it."""
    if not isinstance(value, Mapping):
        raise InvalidBoard(key, "this is not a table", f"give it the keys {', '.join(required)}")
    prefix = f"{key}." if key else ""
    for name in value:
        if name not in required and name not in optional:
            known = ", ".join([*required, *optional])
            raise InvalidBoard(f"{prefix}{name[:50]}", "there is no such key", f"use one of {known}")
    for name in required:
        if name not in value:
            raise InvalidBoard(f"{prefix}{name}", "this key is missing", "add it")
    return dict(value)


def items(value: object, key: str, example: str) -> list[Any]:
    """Checks that the value is a list, and returns it. The error shows `example`."""
    if not isinstance(value, list | tuple):
        raise InvalidBoard(key, "this is not a list", f"write it like {example}")
    return list(value)


def refuse_quoted_number(value: object, key: str) -> None:
    if isinstance(value, str) and value.strip().isdecimal():
        raise InvalidBoard(key, f"{shown(value)} is text", "write the number without quotes")


def number(value: object, key: str, least: int, most: int) -> int:
    """Checks that the value is a whole number within the bounds, and returns it."""
    refuse_quoted_number(value, key)
    if type(value) is not int or not least <= value <= most:
        raise InvalidBoard(key, f"{shown(value)} does not fit", f"use a whole number from {least} to {most}")
    return value


def word(value: object, key: str, known: Collection[str]) -> str:
    """Checks that the value is one of the known words in any letter case, and returns it in lower case."""
    if not isinstance(value, str) or value.strip().lower() not in known:
        raise InvalidBoard(key, f"{shown(value)} is not known", f"use one of {', '.join(known)}")
    return value.strip().lower()


def toml_value(value: object) -> str:
    """A value as inline TOML."""
    match value:
        case dict():
            return (
                "{ "
                + ", ".join(f"{toml_key(key)} = {toml_value(item)}" for key, item in value.items())
                + " }"
            )
        case list():
            return "[" + ", ".join(map(toml_value, value)) + "]"
        case str():  # names are printable, so nothing else needs a backslash
            return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return str(value).lower()


def toml_key(name: str) -> str:
    return name if name.isascii() else toml_value(name)
