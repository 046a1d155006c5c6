"""From Whisper's log-probabilities to the log-odds that a phrase was said."""

from collections.abc import Sequence
from math import log

import numpy as np

from grammars.phonetics import sounds
from grammars.spelling import spelling
from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.tuning import Features, Speaking, Weights
from voice.hearing.whisper.opinion import Opinion, Reading
from voice.messages.listening import Phrase, Role

_USUAL_HABIT = -12.0
_RIVAL_HABIT = -0.3  # a rare word such as "gnome" is a stronger rival than its probability shows
_RAREST_HABIT, _FAINTEST_RIVAL = -3.5, -2.5
_LEAD_HABIT, _LEAD_AS_NO_ANSWER, _MOST_LEAD, _FAINTEST_PHRASE = -0.4, -1.5, 4.0, -14.0
_USUAL_SOUNDS, _USUAL_SURPLUS = 7, 2
_GARBLED = -9.0  # below this log probability a phrase is never acted on, even if nothing else fits
_UNLISTED = 1.5  # how far a phrase that an opinion does not hold is behind its last


def scores(
    opinions: Sequence[Opinion], index: PhraseIndex, noise: float, weights: Weights
) -> dict[Phrase, float]:
    """Of every phrase that the first opinion, or the second, holds."""
    counts = weights.alone if len(opinions) == 1 else weights.together
    found = {}
    for phrase, shown in shared_features(opinions, index, noise, weights.second_share).items():
        total = sounds(index.language).whisper_bonus + float(np.dot(counts, shown))
        found[phrase] = min(total, shown.log_prob - _GARBLED) if shown.log_prob < _GARBLED else total
    return found


def speaking_features(opinion: Opinion) -> Speaking:
    return Speaking(1, opinion.writing, opinion.free[0].log_prob / (opinion.free[0].tokens + 1))


def shared_features(
    opinions: Sequence[Opinion], index: PhraseIndex, noise: float, second_share: float
) -> dict[Phrase, Features]:
    shares = [1 - second_share, second_share][: len(opinions)]
    held = {phrase: reading for opinion in opinions for phrase, reading in opinion.held.items()}
    found = {}
    for phrase, reading in held.items():
        each = [_features(phrase, _held(one, phrase, reading), one, index, noise) for one in opinions]
        found[phrase] = Features(*np.average(each, axis=0, weights=shares).tolist())
    return found


def _held(opinion: Opinion, phrase: Phrase, elsewhere: Reading) -> Reading:
    last = min((reading.log_prob for reading in opinion.held.values()), default=opinion.free[0].log_prob - 10)
    return opinion.held.get(phrase) or elsewhere._replace(log_prob=last - _UNLISTED)


def _features(phrase: Phrase, held: Reading, opinion: Opinion, index: PhraseIndex, noise: float) -> Features:
    sound = sounds(index.language).of
    said = sound(phrase.text)
    written = [sound(_against(other.words, phrase, index)) for other in opinion.free]
    rivals = [
        other.log_prob + _RIVAL_HABIT * (other.habit - _USUAL_HABIT)
        for other, text in zip(opinion.free, written, strict=True)
        if text != said
    ]
    others = [_standing(*pair) for pair in opinion.held.items() if pair[0].meaning != phrase.meaning]
    lead = _standing(phrase, held) - float(np.logaddexp.reduce([_FAINTEST_PHRASE, *others]))
    habit = max(held.habit - _USUAL_HABIT, _RAREST_HABIT)
    return Features(
        base=1,
        log_prob=held.log_prob,
        habit=habit,
        habit_in_noise=habit * noise,
        noise=noise,
        rivals=float(np.logaddexp.reduce([_FAINTEST_RIVAL, *rivals])),
        lead=min(max(lead, -_MOST_LEAD), _MOST_LEAD),
        length=log(max(1, len(said) / _USUAL_SOUNDS)),
        surplus=max(0, len(written[0]) - len(said) - _USUAL_SURPLUS),
        no_answer=phrase.role is not Role.ANSWER,
    )


def _standing(phrase: Phrase, held: Reading) -> float:
    unasked = phrase.role is not Role.ANSWER
    return held.log_prob + _LEAD_HABIT * (held.habit - _USUAL_HABIT) + _LEAD_AS_NO_ANSWER * unasked


def _against(words: str, phrase: Phrase, index: PhraseIndex) -> str:
    """Neither a filler nor another wording of the same meaning speaks against a phrase."""
    if (same := index.find(words)) and same.meaning == phrase.meaning:
        return phrase.text
    return " ".join(word for word in words.split() if word not in spelling(index.language).fillers) or words
