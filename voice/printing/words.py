"""The labels and sentences of a page, in one language."""

from collections.abc import Iterable

from grammars.lexicon import NO_WORDS, Lexicon, Noun
from grammars.message_catalogue import catalogue
from grammars.nouns import Nouns
from voice.printing.pictures import PAINTS


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Words:
    def __init__(self, language: str, lexicon: Lexicon = NO_WORDS) -> None:
        self.language = language
        self._nouns = Nouns(language, lexicon)

    def text(self, message: str, **values: str | int) -> str:
        return _capitalised(catalogue(self.language).text(f"print-{message}", values))

    def name(self, kind: str, thing: str, form: str = "") -> str:
        return self._nouns.forms(Noun(kind, thing))[form]

    def label(self, kind: str, thing: str) -> str:
        return _capitalised(self.name(kind, thing))

    def names(self, kind: str, things: Iterable[str]) -> str:
        return self.series(self.name(kind, thing) for thing in things)

    def series(self, words: Iterable[object]) -> str:
        *first, last = map(str, words)
        if not first:
            return last
        ending = catalogue(self.language).text("print-and", {"first": first[-1], "last": last})
        return ", ".join([*first[:-1], ending])

    def listing(self, message: str, things: Iterable[str], **values: str | int) -> str:
        """A message followed by a series of any length. Fluent takes no value of over 1,000 characters."""
        return f"{self.text(message, **values)} {self.series(things)}."

    def shapes(self, colours: Iterable[str]) -> str:
        """Sentences that tell which shape stands for which colour."""
        return " ".join(
            self.text("shape", colour=self.name("colour", colour), shape=PAINTS[colour].shape)
            for colour in colours
        )
