"""Words that no list holds, such as a name: what stands where a template has `{words}`."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache

from grammars.lexicon import WORDS, Noun
from grammars.phrases import Phrasebook, Request, free_words
from grammars.understanding.sentence import Word, WordClasses, Words, word_classes

MOST_WORDS, MOST_LETTERS = 5, 40
_LONGEST_STRANGE_NAME = 2  # words
_NO_LIST = ("person", "people", "negation", "question", "aside", "trouble")
_SLOT = "{words}"
_PARTING = re.compile(r"[\s;/]+")  # a transcript parts phrases with these


def taken_freely(
    sentence: str, words: Words, book: Phrasebook, intents: Iterable[str | Request], framed: bool
) -> Request | None:
    """The request whose template fits. `framed`: only one with words of its own, as "my name is"."""
    classes = word_classes(book.language)
    said = [word for word in words if not classes.has(word, "filler", "opener")] or list(words)
    frames = [frame for intent in intents for frame in _frames(book, intent)]
    for request, before, after in sorted(frames, key=lambda f: -len(f[1]) - len(f[2])):
        if before and [word.text for word in said] == before:  # "my name is Yes"
            said = [*said, *(word for word in words if word.start >= said[-1].end)]
        texts = [word.text for word in said]
        end = len(said) - len(after)
        is_framed = texts[: len(before)] == before and texts[end:] == after and len(before) < end
        if is_framed and framed == bool(before or after):
            inner = said[len(before) : end]
            text = _PARTING.sub(" ", sentence[inner[0].start : inner[-1].end]).strip("\"'„“” ")
            denied = classes.has(inner[0], "negation")
            if fits(text):
                return None if denied else _with_words(request, text)
    return None


def strange_name(
    sentence: str, words: Words, classes: WordClasses, intent: str, is_ours: Callable[[str], bool]
) -> Request | None:
    """The one thing in a sentence that is not known, as in "da ist Käse drauf". More are table talk."""
    unknown = (n for n, word in enumerate(words) if classes.of(word.text) <= {"modifier"})
    strange = [n for n in unknown if not is_ours(words[n].text)]
    if not 0 < len(strange) <= _LONGEST_STRANGE_NAME or strange[-1] - strange[0] >= len(strange):
        return None
    if any(classes.has(word, *_NO_LIST) for word in words):
        return None
    text = _PARTING.sub(" ", sentence[words[strange[0]].start : words[strange[-1]].end])
    return free_words(intent, text) if len(text) <= MOST_LETTERS and text.isprintable() else None


def new_things(
    words: Words, classes: WordClasses, explained: Container[int], is_ours: Callable[[str], bool]
) -> list[Words]:
    """The items of a list that are not known. Any that is more than a name makes the whole table talk."""
    if any(classes.has(word, *_NO_LIST) for word in words):
        return []
    things = []
    for part in parts(words, classes):
        places = [words.index(word) for word in part]
        new = [
            n
            for n in places
            if n not in explained and not classes.of(words[n].text) and not is_ours(words[n].text)
        ]
        if new and not any(n in explained for n in places):
            if len(new) > _LONGEST_STRANGE_NAME or new != places[-len(new) :]:
                return []
            things.append(words[new[0] : new[-1] + 1])
    return things


def parts(words: Words, classes: WordClasses) -> Iterator[Words]:
    """What stands between commas and "and"."""
    part: list[Word] = []
    for word in words:
        joins = classes.has(word, "and")
        if part and (joins or word.clause != part[-1].clause):
            yield part
            part = []
        part += [] if joins else [word]
    yield from [part] if part else []


def listed_words(text: str, language: str) -> list[str]:
    classes = word_classes(language)
    return [text[part[0].start : part[-1].end] for part in parts(classes.split(text), classes)]


def fits(text: str) -> bool:
    return 0 < len(text.split()) <= MOST_WORDS and len(text) <= MOST_LETTERS and text.isprintable()


def _with_words(request: Request, text: str) -> Request:
    return Request(request.intent, (*request.nouns, Noun(WORDS, text)))


@lru_cache(maxsize=1 << 8)
def _frames(book: Phrasebook, intent: str | Request) -> list[tuple[Request, list[str], list[str]]]:
    classes, request = word_classes(book.language), Request(intent) if isinstance(intent, str) else intent

    def plain(text: str) -> list[str]:
        return [word for word in classes.plain(text) if not classes.of(word) & {"filler", "opener"}]

    parts = (wording.partition(_SLOT) for wording in book.wordings(_with_words(request, _SLOT)))
    return [(request, plain(before), plain(after)) for before, slot, after in parts if slot]
