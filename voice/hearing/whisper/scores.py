"""From Whisper's log-probabilities to the log-odds that a phrase was said.

The weights come from a logistic regression on the benchmark's tuning speakers. Those of noise, surplus and
garbled speech were then set on the same clips.
"""

from math import log
from typing import NamedTuple

from voice.hearing.question import Phrase, Role
from voice.hearing.sounds import Sounds

_BASE = 2.4
_ODDS, _FREE_ODDS = 0.82, -0.39
_HABIT, _FREE_HABIT = -0.55, 0.2  # Whisper hears "ja" in anything, but "vier" only if it must
_SAME_SOUND = 2.0
_LENGTH = 3.0  # a long phrase seldom fits by chance
_NOISE = -0.5  # other words pass for a phrase more often then
_NO_ANSWER = -0.9
_SURPLUS = -1.0  # for each sound more in the free text: a sentence that only mentions the phrase

_USUAL_HABIT = -12.0
_USUAL_SOUNDS, _USUAL_SURPLUS = 5, 2
_GARBLED = -9.0  # below these odds a phrase is never acted on, even if nothing else fits


class Reading(NamedTuple):
    words: str
    odds: float
    habit: float  # its odds in silence


def score(phrase: Phrase, held: Reading, free: Reading, noise: float, sounds: Sounds) -> float:
    """`held` is the phrase as Whisper would write it, `free` what Whisper writes by itself."""
    said, same = sounds.of(phrase.text), held.words == free.words
    written = sounds.of(free.words)
    total = (
        _BASE
        + sounds.whisper_bonus
        + _ODDS * held.odds
        + _FREE_ODDS * free.odds
        + _HABIT * (held.habit - _USUAL_HABIT)
        + _FREE_HABIT * (0 if same else free.habit - _USUAL_HABIT)
        + _SAME_SOUND * (same or said == written)
        + _LENGTH * log(max(1, len(said) / _USUAL_SOUNDS))
        + _NOISE * noise
        + _NO_ANSWER * (phrase.role is not Role.ANSWER)
        + _SURPLUS * (0 if same else max(0, len(written) - len(said) - _USUAL_SURPLUS))
    )
    return min(total, held.odds - _GARBLED) if held.odds < _GARBLED else total
