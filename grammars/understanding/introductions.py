"""Finds players' names in a breath that may hold more: "Hallo, ich heiße Mia und bin die Katze"."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from grammars.lexicon import Noun
from grammars.phrases import Phrasebook, Request, free_words
from grammars.understanding.expected import Expected
from grammars.understanding.free_words import fits, parts, taken_freely
from grammars.understanding.gist import ANOTHER_IS_BLIND, BLIND, OF_AN_ANIMAL
from grammars.understanding.patterns import is_strange
from grammars.understanding.sentence import WordClasses, Words, word_classes

OUR_NAMES = "our_names"
_SEATING = ("seat", "i_am")
_MY_NAME, _NAME_OF = "my_name", "name_of"
_BARELY = "i_am_named"  # "ich bin Mia", but not "ich bin müde"
_SLIGHT = ("article", "filler", "particle", "opener", "new_clause")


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
            is_new = is_strange(word_classes(book.language), last)
            if name.istitle() and " " not in name and is_new and not names_a_thing(part, len(part) - 1):
                request = free_words(_MY_NAME, name)
        if request:
            return Introduction(request, [word for word in words if word not in part])
    return None


def casting(
    sentence: str, words: Words, classes: WordClasses, animals: Mapping[int, Noun]
) -> dict[Noun, str]:
    """Who is which animal, as in "Rosie is the dog and I am the cat". `animals` has them by their word."""
    cast: dict[Noun, str] = {}
    for part in _one_animal_each(words, classes, animals):
        named = {at: animals[at] for at in map(words.index, part) if at in animals}
        rest = [word for word in part if words.index(word) not in named]
        others = [word for word in rest if not classes.has(word, "casting", *_SLIGHT)]
        has_a_verb = cast or any(classes.has(word, "casting") for word in rest)  # "and Dad the dog"
        if has_a_verb and len(named) == 1 and len(others) == 1:
            who, text = others[0], sentence[others[0].start : others[0].end]
            is_new = is_strange(classes, who.text)
            if classes.has(who, "self"):
                cast[min(named.values())] = classes.speaker
            elif classes.has(who, "grown_up") or (is_new and text.istitle() and who is part[0]):
                cast[min(named.values())] = text.partition("'")[0]
    return cast


def _one_animal_each(words: Words, classes: WordClasses, animals: Mapping[int, Noun]) -> Iterator[Words]:
    """With no comma, as in "Rosie is the dog Mum is the cat", each animal ends a part."""
    for part in parts(words, classes):
        ends = [at + 1 for at, word in enumerate(part) if words.index(word) in animals]
        yield from (part[start:end] for start, end in pairwise([0, *ends[:-1], len(part)]))


def seating(
    cast: Mapping[Noun, str], said: Sequence[Request], expected: Expected, speaker: str
) -> tuple[Request, ...]:
    """The other wishes, the animals that are chosen, and the names in the order of the seats.

    Empty if the sentence holds more than that: its names must not hold up a move.
    """
    choosing = {one.nouns[0]: one for one in expected.answers if expected.together and one.intent in _SEATING}
    people = (one.nouns[0] for one in expected.free_words if isinstance(one, Request))
    seats = [*(one for one in people if one not in choosing), *(one for one in cast if one in choosing)]
    text = ", ".join(cast.get(seat, speaker) for seat in seats)
    more = [
        one
        for one in said
        if one.intent not in (*_SEATING, "with_animal") or cast.keys().isdisjoint(one.nouns)
    ]
    wishes = [one for one in more if one in expected.answers]
    sight = [one for one in more if one.intent in BLIND]
    is_in_the_way = any(one.intent in (*_SEATING, *OF_AN_ANIMAL.values()) for one in more if one not in sight)
    if is_in_the_way or (wishes and not expected.together) or not cast.keys() <= set(seats) or not fits(text):
        return ()
    chosen = (choosing[one] for one in cast if one in choosing)
    return with_names((*wishes, *chosen, *sight), text)


def with_names(requests: Sequence[Request], names: str) -> tuple[Request, ...]:
    """The names come last, to be read back. Only "Dad is blind" must wait until Dad has a seat."""
    return tuple(
        sorted((*requests, free_words(OUR_NAMES, names)), key=lambda one: one.intent == ANOTHER_IS_BLIND)
    )
