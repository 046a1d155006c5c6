"""The words of the host that a small child may not know, each with one sentence that explains it."""

import re
from functools import cache

from grammars import file_data


def explanations(language: str, text: str) -> list[str]:
    """Those of the words in a text, the hardest first."""
    return [meaning for word, meaning in _glossary(language).items() if _pattern(word).search(text)]


@cache
def _pattern(word: str) -> re.Pattern[str]:
    return re.compile(rf"\b{re.escape(word)}", re.IGNORECASE)


@cache
def _glossary(language: str) -> dict[str, str]:
    return file_data(language, "glossary")
