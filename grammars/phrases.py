"""What can be said: every `.toml` file of a language's `phrases` folder.

Each intent has templates, its plainest wording first. In them, `(a|b)` stands for either of whole words,
`[a|b]` may be left out, and `<name>` stands for one of the `rules`. `{animal}` stands for any word for the
request's animal, and `{animal_dat}` for one of its forms.
`{words}` stands for words of no list, such as a name.
All wordings are spelled out, since a recogniser needs them so.
"""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from grammars import folder_data
from grammars.lexicon import NO_WORDS, WORDS, Lexicon, Noun
from grammars.nouns import Nouns
from grammars.spelling import spelling

_PIECE = re.compile(r"[()\[\]|]|<\w+>|[^()\[\]|<]+")
_SLOT = re.compile(r"\{([a-z]+)_?([a-z]*)\}")


class Request(NamedTuple):
    """What somebody meant, in no language."""

    intent: str
    nouns: tuple[Noun, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.intent, *(noun.id for noun in self.nouns)])

    @property
    def free_words(self) -> str:
        return next((noun.id for noun in self.nouns if noun.kind == WORDS), "")


@lru_cache(maxsize=1 << 13)
def about(intent: str, **nouns: str | int) -> Request:
    """A request with nouns, such as `about("give", animal="cat")`."""
    return Request(intent, tuple(Noun(kind, str(value)) for kind, value in nouns.items()))


def free_words(intent: str, text: str) -> Request:
    return Request(intent, (Noun(WORDS, text),))


class Phrasebook:
    """Spells out the phrases for each request, in one language and with one set of nouns."""

    def __init__(self, nouns: Nouns) -> None:
        self.nouns = nouns
        self.language = nouns.language
        self.spelling = spelling(self.language)
        self._wordings: dict[Request, tuple[str, ...]] = {}
        self._spoken: dict[Request, dict[str, str]] = {}

    def wordings(self, request: Request) -> tuple[str, ...]:
        """The request's phrases as the host would write them, the plainest first."""
        if request not in self._wordings:
            self._wordings[request] = tuple(self._filled(request))
        return self._wordings[request]

    def spoken(self, request: Request) -> Mapping[str, str]:
        """The request's phrases as a recogniser has them, each under its `Spelling.key`."""
        if request not in self._spoken:
            by_key = self._spoken[request] = {}
            for text in self.wordings(request):
                by_key.setdefault(self.spelling.key(text), self.spelling.spoken(text))
        return self._spoken[request]

    def _filled(self, request: Request) -> Iterator[str]:
        kinds = [noun.kind for noun in request.nouns]
        choices = list(itertools.product(*map(self.nouns.synonyms, request.nouns)))
        for template in templates(self.language, request.intent):
            pieces = _SLOT.split(template)  # text, kind, form, text, ...
            for choice in choices:
                forms = dict(zip(kinds, choice, strict=True))
                slots = [forms[kind].get(form) for kind, form in zip(pieces[1::3], pieces[2::3], strict=True)]
                if None not in slots:
                    yield "".join(
                        f"{text}{slot}" for text, slot in zip(pieces[::3], [*slots, ""], strict=True)
                    )


@lru_cache(maxsize=8)
def phrasebook(language: str, lexicon: Lexicon = NO_WORDS, shapes: bool = False) -> Phrasebook:
    """The shared phrasebook of a language and a lexicon. It caches what it has spelled out."""
    return Phrasebook(Nouns(language, lexicon, shapes))


def intents(language: str) -> dict[str, list[str]]:
    return folder_data(language, "phrases")["intents"]


@cache
def templates(language: str, intent: str) -> tuple[str, ...]:
    return spelled_out(language, intents(language)[intent])


def spelled_out(language: str, given: Iterable[str]) -> tuple[str, ...]:
    """Expands the alternatives and optional words of templates, and leaves the slots in."""
    rules = folder_data(language, "phrases")["rules"]

    def up_to_the_bracket(pieces: Iterator[str]) -> list[str]:
        done, begun = list[str](), [""]
        for piece in pieces:
            if piece in (")", "]"):
                break
            if piece == "|":
                done, begun = done + begun, [""]
                continue
            if piece in ("(", "["):
                ways = up_to_the_bracket(pieces) + [""] * (piece == "[")
            else:
                ways = list(spelled_out(language, rules[piece[1:-1]])) if piece[0] == "<" else [piece]
            begun = [text + way for text in begun for way in ways]
        return done + begun

    each = (up_to_the_bracket(iter(_PIECE.findall(template))) for template in given)
    return tuple(" ".join(words) for texts in each for words in sorted(map(str.split, texts), key=len))
