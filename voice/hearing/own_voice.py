"""Hears a word by its likeness to how this family has said it before: "delb" for "gelb"."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from math import inf
from statistics import mean

from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.recogniser import Evidence, Guess, Text
from voice.hearing.traces import distance
from voice.hearing.tuning import Tuning
from voice.messages.listening import Example, Phrase


def recalled(evidence: Evidence, examples: Sequence[Example], index: PhraseIndex, tuning: Tuning) -> Evidence:
    """Only a close likeness overrules what would be played anyway, so that nobody else is heard worse."""
    phrase, share = _likest(evidence.trace, examples, index, tuning)
    likeness, thresholds = tuning.likeness, tuning.thresholds
    if not phrase or share > likeness.ask:
        return evidence
    best = max(evidence.guesses, key=lambda guess: guess.score, default=Guess(phrase, -inf))
    agreed = best.phrase.meaning == phrase.meaning and best.score >= thresholds.worth_asking
    bar = likeness.overrule if best.score >= thresholds.costly else likeness.act
    if agreed or share <= bar:
        score = thresholds.clear
    elif best.score >= 0:
        return evidence
    else:
        score = thresholds.worth_interrupting
    text = Text(phrase.text, 0.0, 1)
    heard = replace(evidence, words=phrase.text, guesses=(Guess(phrase, score),), clear=True, texts=(text,))
    return heard if score >= 0 else replace(heard, texts=())


def _likest(
    trace: bytes, examples: Sequence[Example], index: PhraseIndex, tuning: Tuning
) -> tuple[Phrase | None, float]:
    """With its distance as a share of the others'. A word that is not asked for now is still a rival."""
    takes = defaultdict(list)
    for example in examples:
        if example.language == index.language and (apart := distance(trace, example.trace)) < inf:
            takes[example.phrase].append(apart)
    ranked = sorted((_pooled(sorted(found)), text) for text, found in takes.items())
    if not ranked or ranked[0][0] > tuning.likeness.farthest:
        return None, inf
    (nearest, text), *others = ranked
    usual = mean([tuning.likeness.usual, *(apart for apart, _ in others[:5])])
    return index.find(text), nearest / usual


def _pooled(distances: list[float]) -> float:
    return 0.8 * distances[0] + 0.2 * distances[:2][-1]
