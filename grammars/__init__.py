"""The languages: what can be said, and what the host says. One folder of data a language."""

from functools import cache
from importlib.resources import files


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(f.name for f in files(__name__).iterdir() if (f / "language.toml").is_file()))
