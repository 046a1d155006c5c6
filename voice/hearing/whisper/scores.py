"""From Whisper's log-probabilities to the log-odds that a phrase was said.

The weights come from a logistic regression on the benchmark's tuning speakers, then rounded and shifted.
"""

from math import log
from typing import NamedTuple

from voice.hearing.question import Phrase, Role
from voice.hearing.sounds import Sounds

_USUAL_HABIT = -12.0
_GARBLED = -9.0  # below this, a phrase is asked back even if nothing else fits
_WORD = 5  # sounds


class Reading(NamedTuple):
    words: str
    odds: float
    habit: float  # its odds in silence


def score(phrase: Phrase, held: Reading, free: Reading, noise: float, sounds: Sounds) -> float:
    """`held` is the phrase as Whisper would write it, `free` what Whisper writes by itself."""
    said = sounds.of(phrase.text)
    total = 2.4 + sounds.whisper_bonus + 0.82 * held.odds - 0.39 * free.odds
    total -= 0.55 * (held.habit - _USUAL_HABIT)  # it hears "ja" in anything, but "vier" only if it must
    if held.words != free.words:
        total += 0.2 * (free.habit - _USUAL_HABIT)
    if held.words == free.words or said == sounds.of(free.words):
        total += 2
    total += 3 * log(max(1, len(said) / _WORD))  # a long phrase seldom fits by chance
    total -= 0.5 * noise  # other words pass for a phrase more often then
    if phrase.role is not Role.ANSWER:
        total -= 0.9
    return min(total, -0.5 + held.odds - _GARBLED) if held.odds < _GARBLED else total
