"""Finds the picture for a word."""

from functools import cache

from grammars import file_data
from grammars.declension import declension
from voice.printing.pictures import Picture
from voice.printing.text import tidy
from voice.printing.things.animals import ANIMALS
from voice.printing.things.body import BODY
from voice.printing.things.food import FOOD
from voice.printing.things.house import HOUSEHOLD
from voice.printing.things.nature import NATURE
from voice.printing.things.places import PLACES
from voice.printing.things.seasons import SEASONS
from voice.printing.things.toys import TOYS
from voice.printing.things.vehicles import VEHICLES

PICTURES = ANIMALS | BODY | FOOD | HOUSEHOLD | NATURE | PLACES | SEASONS | TOYS | VEHICLES


def picture_for(name: str, language: str) -> Picture | None:
    """The picture of just this name, whatever its case and article. A wrong one would be worse than none."""
    found = _by_word(language, "pictures").get(_key(name, language))
    return PICTURES[found] if found else None


def colour_for(name: str, language: str) -> str | None:
    """The colour that has this name."""
    return _by_word(language, "colours").get(_key(name, language))


def _key(name: str, language: str) -> str:
    return declension(language).without_article(tidy(name)).casefold()


@cache
def _by_word(language: str, table: str) -> dict[str, str]:
    entries = file_data(language, "pictures")[table]
    return {_key(word, language): name for name, words in entries.items() for word in words}
