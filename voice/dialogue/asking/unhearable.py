"""Finds the options whose words the recogniser lacks, as Vosk's small models do with rare ones."""

from collections.abc import Iterable

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Phrasebook
from voice.games.question import Lines, Question
from voice.messages.conversation import CanHear


class Unhearable:
    def __init__(self, can_hear: CanHear | None = None) -> None:
        self._can_hear = can_hear
        self._pointed_out: set[tuple[str, Noun]] = set()

    def is_in(self, question: Question, book: Phrasebook) -> bool:
        """Whether the question has such an option. It is then put by yes and no."""
        if not self._can_hear or question.yes_or_no:
            return False
        requests = [option.request for option in question.offered]
        named = (noun for request in requests for noun in request.nouns)
        plainest = (book.wordings(request)[0] for request in requests)
        return bool(self._among(named, book)) or not all(self._hears(text, book) for text in plainest)

    def point_out(self, book: Phrasebook) -> Lines:
        """The lines that name such words, each once a language."""
        nouns = book.nouns.lexicon
        new = self._among((thing for thing in nouns if (book.language, thing) not in self._pointed_out), book)
        self._pointed_out.update((book.language, thing) for thing in new)
        return [*(Line("cannot-hear", thing=thing) for thing in new), Line("cannot-hear-cure")] if new else ()

    def _among(self, things: Iterable[Noun], book: Phrasebook) -> list[Noun]:
        """The things whose own name is unhearable. A child repeats that one, so synonyms are no help."""
        return [thing for thing in things if not self._hears(book.nouns.forms(thing)[""], book)]

    def _hears(self, text: str, book: Phrasebook) -> bool:
        return not self._can_hear or self._can_hear(book.language, book.spelling.spoken(text))
