"""Which words will do as the name of a player or a board."""

import re
import unicodedata
from functools import cache

from grammars.lexicon import Noun
from grammars.nouns import Nouns
from grammars.phrases import intents, templates
from grammars.spelling import spelling
from grammars.understanding.patterns import matches, may_match
from grammars.understanding.sentence import word_classes

MOST_LETTERS, MOST_WORDS = 30, 3
_SLOT = re.compile(r"\{([a-z]+)")


def tidy(text: str) -> str:
    """A name as it is stored: "mia" becomes Mia, and "McKay" stays."""
    words = unicodedata.normalize("NFC", text).split()
    return " ".join(word[0].upper() + word[1:] if word.islower() else word for word in words)


def flaw(name: str) -> str | None:
    """Why this can be no name in any language: "long" or "unspeakable". None if it can."""
    if len(name) > MOST_LETTERS or len(name.split()) > MOST_WORDS:
        return "long"
    return None if name.isprintable() and any(map(str.isalpha, name)) else "unspeakable"


def fault(name: str, language: str) -> str | None:
    """Like `flaw`, and "word" for a name that already means something in this language."""
    if found := flaw(name):
        return found
    key = spelling(language).key(name)
    return "word" if key in _taken(language) or word_classes(language).is_function_word(key) else None


def means_something(text: str, language: str) -> bool:
    """Whether these words alone are a request, or a thing of some game other than a board."""
    classes = word_classes(language)
    words = classes.split(text)
    own = {index for index, word in enumerate(words) if not classes.has(word, "article", "filler")}
    if spelling(language).key(text) in _taken(language, "world"):
        return True
    is_possible = all(may_match(classes, words[index].text) for index in own)  # it spares a start the search
    return is_possible and any(own <= set(one.covers) for one in matches(language, words, [()] * len(words)))


def is_the_speaker(word: str, language: str) -> bool:
    return "self" in word_classes(language).of(spelling(language).key(word))


def is_a_grown_up(name: str, language: str) -> bool:
    return "grown_up" in word_classes(language).of(spelling(language).key(name))


def are_alike(one: str, other: str, language: str) -> bool:
    return spelling(language).key(one) == spelling(language).key(other)


@cache
def _taken(language: str, but_kind: str = "") -> frozenset[str]:
    """The keys of all words and phrases that mean something to the host by themselves."""
    nouns = Nouns(language)
    listed = [text for intent in intents(language) for text in templates(language, intent)]
    kinds = {kind for text in listed for kind in _SLOT.findall(text)} - {but_kind}
    things = [Noun(kind, thing) for kind in kinds for thing in nouns.ids(kind)]
    things += [Noun("number", str(number)) for number in range(21)]
    words = [
        forms.get(form, "") for thing in things for forms in nouns.synonyms(thing) for form in ("", "the")
    ]
    return frozenset(map(spelling(language).key, [*words, *(text for text in listed if "{" not in text)]))
