"""From the log probabilities that Whisper gives any text, to probabilities at the open question.

Whisper does not know that a listed phrase is likelier here than in training, the more so among few.
"""

from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice.hearing.engines.interface import Text
from voice.hearing.phrase_index import PhraseIndex
from voice.messages.listening import Role

_USUAL_ANSWERS, _FEWEST_ANSWERS = 25, 5


class Candidate(NamedTuple):
    written: str
    log_prob: float
    tokens: int


class Candidates(NamedTuple):
    texts: tuple[Candidate, ...]
    nothing: float  # the log probability of an empty text
    voice: float  # the detector's probability


class Features(NamedTuple):
    """What speaks for one outcome, or how much each feature counts."""

    log_prob: float = 0
    answer: float = 0
    other_phrase: float = 0
    listed_length: float = 0  # a long phrase is rare in training, and seldom fits by chance
    few_answers: float = 0
    no_speech: float = 0
    voice: float = 0  # against no speech
    unknown: float = 0  # for all the texts that the search did not reach
    unknown_length: float = 0  # in a sentence, most of those differ little from the ones that it did


# `python -m benchmarks.fit` gives them.
WEIGHTS = Features(
    log_prob=0.69,
    answer=1.35,
    other_phrase=0.68,
    listed_length=2.02,
    few_answers=0.78,
    no_speech=1.17,
    voice=-0.65,
    unknown=-0.78,
    unknown_length=-1.08,
)


def features(candidates: Candidates, index: PhraseIndex) -> NDArray[np.float64]:
    """One row for each text, then one for no speech, and one for the unknown."""
    few = log(_USUAL_ANSWERS / max(_FEWEST_ANSWERS, len({answer.meaning for answer in index.answers})))
    rows = []
    for written, log_prob, _ in candidates.texts:
        # "Not red" is as likely here as "red", and must not lose to it.
        phrase = index.find(written) or next(iter(index.mentioned(written)), None)
        answer, length = (
            bool(phrase and phrase.role is Role.ANSWER),
            log(len(phrase.text.split())) if phrase else 0,
        )
        rows.append(Features(log_prob, answer, bool(phrase) and not answer, length, answer * few))
    rest = 1 - np.exp([candidates.nothing, *(text.log_prob for text in candidates.texts)]).sum()
    length = max(candidates.texts, key=lambda text: text.log_prob).tokens if candidates.texts else 1
    unknown = Features(log(max(rest, 1e-4)), unknown=1, unknown_length=log(length))
    return np.array(
        [*rows, Features(candidates.nothing, no_speech=1, voice=candidates.voice), unknown], np.float64
    )


def calibrated(candidates: Candidates, index: PhraseIndex) -> tuple[tuple[Text, ...], float]:
    """The texts, the likeliest first, and the probability of no speech."""
    odds = np.exp(features(candidates, index) @ WEIGHTS)
    *shares, no_speech, _ = (odds / odds.sum()).tolist()
    texts = (Text(text.written, share) for text, share in zip(candidates.texts, shares, strict=True))
    return tuple(sorted(texts, key=lambda text: -text.probability)), no_speech
