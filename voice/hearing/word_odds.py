"""How much likelier a text is at a family's table than its letters alone would make it.

Whisper finds "a blank blur" as likely as "a blind player". The pairs of words in the examples know better.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import log

from grammars import labelled

_WEIGHT = 0.25  # against the sound. More hears a family no better, and rare words worse
_ODD_WEIGHT = 0.45  # more takes too many unlisted sentences for listed ones
_LETTER = 0.2  # the probability of each letter of a word that was never seen
_UNSEEN, _ASKED = 0.1, 0.3  # the share of such words, and of the question's own among the rest
_PAIRS = 10  # from so many examples of a word on, what follows it there counts for more than half
_LEAST = 0.03  # odds, or a sentence would rather end than go on with a rare word
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]*)?")
_EDGE = "."
_LAST = "\U0010ffff"


class _Counts:
    """Counts texts, and tells how many begin in a certain way."""

    def __init__(self, texts: Iterable[str]) -> None:
        counts = Counter(texts)
        self._texts = sorted(counts)
        self._before = [0, *accumulate(map(counts.__getitem__, self._texts))]

    def beginning(self, start: str) -> int:
        return (
            self._before[bisect_left(self._texts, start + _LAST)]
            - self._before[bisect_left(self._texts, start)]
        )

    def share(self, start: str) -> float:
        return self.beginning(start) / max(1, self._before[-1])


@cache
def _usage(language: str) -> tuple[_Counts, _Counts]:
    """Words, and pairs of them. A space ends each word."""
    examples = (*labelled(language, "examples"), *labelled(language, "wishes"))
    sentences = [[_EDGE, *_WORD.findall(text.lower()), _EDGE] for _, text in examples]
    pairs = (f"{one} {other} " for words in sentences for one, other in pairwise(words))
    return _Counts(f"{word} " for words in sentences for word in words[1:]), _Counts(pairs)


class WordOdds:
    def __init__(self, language: str, answers: Iterable[str]) -> None:
        """`answers`: the open question's phrases. They may name things that no example has."""
        self._words, self._pairs = _usage(language)
        self._asked = _Counts({f"{word} " for text in answers for word in _WORD.findall(text)})
        self._log_odds = lru_cache(maxsize=1 << 12)(self._of_a_word)

    def of(self, text: str, ended: bool) -> float:
        """As a logarithm. Unless the text has `ended`, its last word may yet go on.

        It is never below 0, so the sound alone decides among texts that are all unlike a family's.
        """
        return _WEIGHT * max(0.0, sum(self._of_each_word(text, ended)))

    def of_odd_words(self, text: str) -> float:
        """The same for the words that speak against the text. A usual word does not make up for them."""
        return _ODD_WEIGHT * sum(min(0.0, odds) for odds in self._of_each_word(text, ended=True))

    def _of_each_word(self, text: str, ended: bool) -> Iterator[float]:
        words = [f"{word} " for word in (_EDGE, *_WORD.findall(text.lower()), *[_EDGE] * ended)]
        if not ended and text[-1:].isalnum():
            words[-1] = words[-1][:-1]
        return (self._log_odds(*pair) for pair in pairwise(words))

    def _of_a_word(self, before: str, word: str) -> float:
        by_letters = _LETTER ** len(word)
        seen = (1 - _ASKED) * self._words.share(word) + _ASKED * self._asked.share(word)
        alone = (1 - _UNSEEN) * seen + _UNSEEN * by_letters
        paired = (self._pairs.beginning(before + word) + _PAIRS * alone) / (
            self._pairs.beginning(before) + _PAIRS
        )
        return log(max(paired / by_letters, _LEAST))
