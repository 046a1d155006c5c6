"""The phrases of a question, arranged for looking up what was said."""

from collections.abc import Iterable
from functools import lru_cache

from grammars.spelling import spelling
from grammars.understanding.sentence import word_classes
from voice.messages.listening import THEN, Hearing, Phrase, Role


class PhraseIndex:
    def __init__(self, language: str, phrases: Iterable[Phrase]) -> None:
        self.language = language
        self.phrases = tuple(sorted(phrases, key=lambda phrase: phrase.role.value))
        self.answers = tuple(phrase for phrase in self.phrases if phrase.role is Role.ANSWER)
        self._by_key = {_key(language, phrase.text): phrase for phrase in reversed(self.phrases)}
        self._by_text = {phrase.text: phrase for phrase in reversed(self.phrases)}
        self._beginnings = {
            key[:n]
            for key, phrase in self._by_key.items()
            for n in range(1, len(key))
            if key[:n] in self._by_key and self._is_worth_a_wait(self._by_key[key[:n]], phrase, key[n])
        }

    def find(self, words: str) -> Phrase | None:
        """The phrase that these words are, but for fillers and their spelling."""
        return self._by_text.get(words) or self._by_key.get(_key(self.language, words))

    def mentioned(self, words: str) -> list[Phrase]:
        """The answers of one word that are among these words."""
        found = (self._by_key.get((word,)) for word in _key(self.language, words))
        return [phrase for phrase in found if phrase and phrase.role is Role.ANSWER]

    def named(self, hearing: Hearing) -> list[Phrase]:
        """The listed phrases of a hearing, in their order."""
        return [self._by_text[text] for text in hearing.phrase.split(THEN) if text in self._by_text]

    def meaning(self, hearing: Hearing) -> tuple[str, ...]:
        """Equal for all wordings of the same requests."""
        return tuple(
            self._by_text.get(text, Phrase(text, text)).meaning for text in hearing.phrase.split(THEN)
        )

    def may_go_on(self, words: str) -> bool:
        """Whether this phrase is the beginning of one that means something else."""
        return _key(self.language, words) in self._beginnings

    def _is_worth_a_wait(self, beginning: Phrase, whole: Phrase, next_word: str) -> bool:
        """The answer "no" must not be slow because of the rare request "no sounds"."""
        likely = whole.role is Role.ANSWER or beginning.role is not Role.ANSWER
        denial = "negation" in word_classes(self.language).of(next_word)
        return whole.meaning != beginning.meaning and (likely or denial)


@lru_cache(maxsize=1 << 14)  # most phrases come again with every question
def _key(language: str, text: str) -> tuple[str, ...]:
    return tuple(spelling(language).key(text).split())
