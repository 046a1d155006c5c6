"""What one cell of a list looks like, by its signs and by the words in `grammars/*/lists`."""

import re
from enum import Enum, auto
from functools import cache, lru_cache

from grammars import folder_data, languages
from grammars.spelling import spelling, words
from grammars.understanding.sentence import word_classes

GROUP_ROLES = ("answer", "group", "feature")  # the surest first
THING_ROLES = ("thing", "subject")

_LONGEST_HEADING = 4  # words
_SHORTEST_ENDING = 5  # letters, of a word that is also known at the end of another
_DATE = re.compile(
    r"\b(\d\d?\. ?\d\d?\.(\d{2,4})?(?!\d)|\d\d?[/-]\d\d?[/-]\d{2,4}|\d{4}[/-]\d\d?[/-]\d\d?"
    r"|[^\W\d]{3,},? 20\d\d)"
)


class Kind(Enum):
    """What a cell looks like. WORDS is a short name, and the default."""

    WORDS = auto()
    SENTENCE = auto()
    NUMBER = auto()
    ARTICLE = auto()
    MARK = auto()  # a tick, a cross or an emoji
    DATE = auto()
    FILE = auto()  # or a link


_FILE = re.compile(
    r"\.(png|jpe?g|gif|svg|webp|bmp|heic|tiff?|mp[34]|wav|ogg|m4a|pdf)$|^(https?://|www\.)", re.I
)
_NUMBER = re.compile(r"(#|\(|[A-Z][a-z]?\.? ?)?\d+[a-z]?(\.\d+)?[.)]?")  # also "Nr. 3", "3b" and "1.2"


def is_file(cell: str) -> bool:
    return bool(_FILE.search(cell))


def kind_of(cell: str) -> Kind:
    """Classifies a cell. Three words or a closing mark make a sentence."""
    if is_file(cell):
        return Kind.FILE
    if _DATE.fullmatch(cell):
        return Kind.DATE
    if _NUMBER.fullmatch(cell):
        return Kind.NUMBER
    if cell in ("x", "X") or truth_value(cell) or not any(map(str.isalnum, cell)):
        return Kind.MARK
    if any("article" in word_classes(language).of(cell.lower()) for language in languages()):
        return Kind.ARTICLE
    return (
        Kind.SENTENCE
        if ends_sentence(cell) or sum(word[0].isalpha() for word in cell.split()) > 2
        else Kind.WORDS
    )


def ends_sentence(cell: str) -> bool:
    return cell.endswith((".", "!", "?"))


def has_digits(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def is_dated(cell: str) -> bool:
    """Whether the cell holds a date, or a label with a number such as "week 12" or "Klasse 2b"."""
    return bool(_DATE.search(cell)) or (has_digits(cell) and has_word(cell, "labels"))


def truth_value(cell: str) -> dict[str, str]:
    """For a spreadsheet's TRUE or FALSE, its word in each language, and else nothing.

    The file does not tell in which language it was shown.
    """
    return _truths().get(cell, {})


@lru_cache(maxsize=1024)
def role_of(heading: str) -> str:
    """What a column with this heading holds: a key of `[headings]`, such as "thing", or "" if unknown."""
    said = _plain(heading)
    if len(said) > _LONGEST_HEADING or (len(said) > 2 and heading.endswith(".")):
        return ""
    roles = folder_data(languages()[0], "lists")["headings"]
    return next((role for role in roles if not known_words(role, "headings").isdisjoint(said)), "")


@lru_cache(maxsize=1024)
def is_group_name(cell: str, language: str = "") -> bool:
    """Whether groups are often called so: a listed name, a word that ends in one, a letter or a number."""
    said, names = (
        _plain(cell),
        known_words("groups", language=language) | known_words("kinds", language=language),
    )
    if len(said) == 1 and (len(said[0]) == 1 or said[0].isdecimal()):
        return True
    if len(said) == 1 and (said[0] in names or said[0] in known_words("qualities", language=language)):
        return True
    if len(said) > _LONGEST_HEADING or ends_sentence(cell):
        return False
    endings = [] if role_of(cell) else [w[n:] for w in said for n in range(len(w) - _SHORTEST_ENDING + 1)]
    return any(word in names and kind_of(word) is Kind.WORDS for word in (*said, *endings))


def has_word(cell: str, *lists: str) -> bool:
    """Whether any word of the cell is in one of these word lists."""
    return any(not known_words(name).isdisjoint(_plain(cell)) for name in lists)


@cache
def known_words(name: str, table: str = "words", language: str = "") -> frozenset[str]:
    """One word list of `lists/*.toml` in folded spelling, for one language or for all."""
    texts = (folder_data(one, "lists")[table][name] for one in languages() if language in ("", one))
    return frozenset(_folded(" ".join(texts)).split())


def _plain(cell: str) -> list[str]:
    return [_folded(word) for word in words(cell)]


def _folded(text: str) -> str:
    for language in languages():
        text = spelling(language).fold(text)
    return text


@cache
def _truths() -> dict[str, dict[str, str]]:
    tables = {language: folder_data(language, "lists")["truth"] for language in languages()}
    values = ({language: table[value] for language, table in tables.items()} for value in ("true", "false"))
    return {word.upper(): value for value in values for word in value.values()}
