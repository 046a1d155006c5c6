"""Where the program keeps things. Nothing is created by asking."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder of saves, settings, dictated boards and the cache of the host's own speech."""
    moved = os.environ.get("SPIELKISTE_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("spielkiste", appauthor=False)


def saves() -> Path:
    return home() / "saves"


def boards() -> Path:
    return home() / "boards"


def recent_file() -> Path:
    return home() / "recent.txt"


def drops_file() -> Path:
    return home() / "dropped.txt"


def speech_cache() -> Path:
    return home() / "cache"


def voices_file() -> Path:
    return home() / "voices" / "examples.json"


def settings_file() -> Path:
    return home() / "settings.toml"


def lock_file() -> Path:
    """The file that is locked while the settings or the learnt voices are read and written back."""
    return home() / "settings.lock"
