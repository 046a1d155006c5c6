"""Finds a player's name in a breath that may hold more: "Hallo, ich heiße Mia und bin die Katze"."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from grammars.phrases import Phrasebook, Request, free_words
from grammars.understanding.free_words import parts, taken_freely
from grammars.understanding.patterns import is_known
from grammars.understanding.sentence import Words, word_classes

_MY_NAME, _NAME_OF = "my_name", "name_of"
_BARELY = "i_am_named"  # "ich bin Mia", but not "ich bin müde"


class Introduction(NamedTuple):
    request: Request
    rest: Words


def introduction(
    sentence: str,
    words: Words,
    book: Phrasebook,
    expected: Iterable[str | Request],
    names_a_thing: Callable[[Words, int], bool],
) -> Introduction | None:
    intents = [one for one in expected if one == _MY_NAME or getattr(one, "intent", "") == _NAME_OF]
    for part in parts(words, word_classes(book.language)) if intents else ():
        request = taken_freely(sentence, part, book, intents, framed=True)
        if not request and (bare := taken_freely(sentence, part, book, [_BARELY], framed=True)):
            name, last = bare.free_words, part[-1].text
            is_new = not (word_classes(book.language).of(last) or is_known(book.language, last))
            if name.istitle() and " " not in name and is_new and not names_a_thing(part, len(part) - 1):
                request = free_words(_MY_NAME, name)
        if request:
            return Introduction(request, [word for word in words if word not in part])
    return None
