"""The languages: what can be said, and what the host says.

Each language is one folder of data. `boards/` has the default board files, with their names in all languages.
"""

from functools import cache
from importlib.resources import files
from typing import Any

import tomli


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(f.name for f in files(__name__).iterdir() if (f / "language.toml").is_file()))


def file_data(folder: str, name: str) -> dict[str, Any]:
    """The contents of the file `name.toml` in a language's folder, or in `boards`."""
    return tomli.loads((files(__name__) / folder / f"{name}.toml").read_text("utf-8"))


@cache
def folder_data(language: str, folder: str) -> dict[str, dict[str, Any]]:
    """The tables of all `.toml` files in a language's folder, so that each game can bring its own."""
    tables: dict[str, dict[str, Any]] = {}
    for file in sorted((files(__name__) / language / folder).iterdir(), key=lambda file: file.name):
        for name, table in tomli.loads(file.read_text("utf-8")).items():
            tables.setdefault(name, {}).update(table)
    return tables


def labelled(language: str, name: str) -> list[tuple[str, str]]:
    """The label and the sentence of each line in a language's file `name.tsv`."""
    lines = (files(__name__) / language / f"{name}.tsv").read_text("utf-8").splitlines()
    return [(label, text) for label, _, text in (line.partition("\t") for line in lines)]
