"""What one Whisper model makes of an utterance: log probabilities of the phrases, and of other texts."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from grammars.spelling import spelling
from models.errors import damaged
from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.whisper.habits import Habits
from voice.hearing.whisper.network import Memory, Network, Tree
from voice.hearing.whisper.search import Hypothesis, Search
from voice.hearing.whisper.tokens import Lexicon, Tokens, letters
from voice.messages.listening import Phrase, Role

_ANSWERS_WIDTH, _OTHERS_WIDTH = 8, 5  # of the beams
_MOST_WEIGHED = 6
_TOKENS_A_SECOND = 8  # of fast German
_COUNTING = re.compile(r"\b(?:1234?5?6?|2345?6?|3456?|456)\b")  # it may be written as one number


class Reading(NamedTuple):
    words: str
    log_prob: float  # a log-probability
    habit: float  # its log probability in silence
    tokens: int
    written: str = ""


class Opinion(NamedTuple):
    free: tuple[Reading, ...]  # what it writes by itself, the likeliest first
    held: dict[Phrase, Reading]  # the likeliest phrases
    # Log-probabilities, which tell a word from a sneeze.
    no_speech: float
    language: float  # that it is the question's
    writing: float  # that the text begins with a word, not with "*" or "["


class Model:
    """One size of Whisper, for all languages."""

    def __init__(self, folder: Path, tokens: Tokens | None = None) -> None:
        try:
            self.network, self.tokens = Network(folder), tokens or Tokens(folder / "tokenizer.json")
        except Exception:  # ONNX Runtime's errors have no common class
            raise damaged(folder) from None
        self._habits: dict[str, Habits] = {}

    def opening(self, language: str) -> list[int]:
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        return [self.tokens.special[name] for name in names]

    def habits(self, language: str) -> Habits:
        if language not in self._habits:
            self._habits[language] = Habits(self.network, self.opening(language), self.tokens.end)
        return self._habits[language]

    def opinion(self, sound: Memory, spelled: "Spelled", seconds: float) -> Opinion:
        language = spelled.index.language
        search = Search(self.tokens, Tree(self.network, sound), self.opening(language))
        found = search.run(spelled.lexicons, 4 + int(_TOKENS_A_SECOND * seconds))
        likeliest = sorted(found.phrases.values(), key=lambda path: -path.log_prob)[:_MOST_WEIGHED]
        habits = self.habits(language).log_prob(path.tokens for path in (*found.free, *likeliest))

        def reading(text: str, path: Hypothesis) -> Reading:
            words = spelling(language).spoken(text)
            return Reading(words, path.log_prob, habits[path.tokens], len(path.tokens), text)

        free = tuple(reading(self._text(path), path) for path in found.free)
        held: dict[Phrase, Reading] = {}
        for path in likeliest:
            phrase = spelled.phrases[path.letters]
            one = reading(phrase.text, path)
            same = held.get(phrase, one._replace(log_prob=-np.inf))
            held[phrase] = same._replace(log_prob=float(np.logaddexp(same.log_prob, one.log_prob)))
        written = spelled.index.find(free[0].words) if free else None
        if written and (written not in held or held[written].log_prob < free[0].log_prob):
            held[written] = free[0]._replace(words=written.text)
        at_start, special = search.at_start, self.tokens.special
        no_speech = at_start[special.get("nospeech") or special["nocaptions"]]
        return Opinion(free, held, float(no_speech), float(at_start[special[language]]), search.writing)

    def _text(self, path: Hypothesis) -> str:
        text = "".join(self.tokens.texts[token] for token in path.tokens)
        return _COUNTING.sub(lambda run: " ".join(run[0]), text).strip()


class Spelled:
    """A question's phrases as the search spells them."""

    def __init__(self, tokens: Tokens, index: PhraseIndex) -> None:
        self.index = index
        answers = self._by_letters(index.answers)
        others = self._by_letters(phrase for phrase in index.phrases if phrase.role is not Role.ANSWER)
        self.phrases = others | answers
        self.lexicons = [
            (Lexicon(tokens, answers), _ANSWERS_WIDTH),
            (Lexicon(tokens, others.keys() - answers.keys()), _OTHERS_WIDTH),
        ]

    def _by_letters(self, phrases: Iterable[Phrase]) -> dict[str, Phrase]:
        digits = _digits(self.index.language)
        written: dict[str, Phrase] = {}
        for phrase in phrases:
            written.setdefault(letters(phrase.text), phrase)
            in_digits = "".join(digits.get(word, word) for word in phrase.text.split())
            written.setdefault(letters(in_digits), phrase)
        return written


@cache
def _digits(language: str) -> dict[str, str]:
    return {spelling(language).number(value): str(value) for value in range(101)}
