"""Weighs what the engine wrote freely against the listed phrase that it found.

Either may carry an answer alone: a sentence that no list holds, or a phrase that was written wrongly.
"""

from collections.abc import Callable
from dataclasses import replace
from math import exp, inf
from typing import NamedTuple

from grammars.phrases import Request
from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.recogniser import Evidence, Text
from voice.hearing.tuning import Sentences
from voice.messages.listening import THEN, Hearing, Role, Verdict

Read = Callable[[str], Hearing]

_BRIEF = {Request("yes"), Request("no")}


class _Reading(NamedTuple):
    text: Text
    hearing: Hearing

    @property
    def log_prob(self) -> float:
        """For each token, and the end of the text."""
        return self.text.log_prob / (self.text.tokens + 1)


def understood(
    listed: Hearing, evidence: Evidence, index: PhraseIndex, read: Read, thresholds: Sentences
) -> Hearing:
    """`listed` is the verdict on the listed phrases alone."""
    meant = [read(text) for text in (listed.phrase, listed.rival) if text]
    listed = replace(listed, requests=tuple(request for one in meant for request in one.requests))
    readings = [_Reading(text, read(text.written or text.words)) for text in evidence.texts]
    if not readings or _is_listed(readings[0], index, read):
        return listed
    best, score = readings[0], max((guess.score for guess in evidence.guesses), default=-inf)
    is_talk = best.hearing.verdict is Verdict.IGNORE and best.log_prob >= thresholds.clear_talk
    near = (
        one
        for one in readings
        if one is best or one.text.log_prob >= best.text.log_prob - thresholds.runner_up
    )
    sentence = None if is_talk else next((one for one in near if one.hearing.requests), None)
    if not sentence:
        is_word = " " not in best.text.words
        if is_word or score >= (thresholds.over_talk if is_talk else thresholds.over_garbled):
            return listed
        may_be_answer = listed.verdict is not Verdict.IGNORE or score >= thresholds.worth_a_miss
        return best.hearing if may_be_answer else listed
    hearing = sentence.hearing
    agree = bool(meant) and meant[0].phrase == hearing.phrase
    if agree and listed.verdict is Verdict.ACT:
        return replace(hearing, verdict=Verdict.ACT)
    if listed.verdict is Verdict.ACT and (score >= thresholds.over_talk or sentence is not best):
        return listed
    # One word that is on no list is often a slip of the engine: "bye" for "five".
    is_answer = any(phrase.text == hearing.phrase for phrase in index.answers)
    if " " not in sentence.text.words and not agree and (listed.phrase or not is_answer):
        return listed
    if hearing.verdict is Verdict.ACT and _is_sure(sentence, readings, index, agree, thresholds):
        return hearing
    if sentence.log_prob < thresholds.worth_asking:
        return listed
    if hearing.verdict is Verdict.ASK:
        return hearing
    return replace(
        hearing, verdict=Verdict.ASK, phrase=hearing.phrase.split(THEN)[0], requests=hearing.requests[:1]
    )


def _is_listed(reading: _Reading, index: PhraseIndex, read: Read) -> bool:
    """Then the engine has weighed it already. "Uh huh" only looks like "huh" with a filler."""
    phrase = index.find(reading.text.words)
    return bool(
        phrase and read(phrase.text).phrase == reading.hearing.phrase and not reading.hearing.corrects
    )


def _is_sure(
    sentence: _Reading, readings: list[_Reading], index: PhraseIndex, agree: bool, thresholds: Sentences
) -> bool:
    phrase = sentence.hearing.phrase
    # A text of which only the "no" came out well speaks against nothing that follows the no.
    is_brief = _BRIEF.issuperset(sentence.hearing.requests)
    rivals = (one for one in readings if is_brief or not _BRIEF.issuperset(one.hearing.requests))
    odds = [(exp(one.text.log_prob - sentence.text.log_prob), one.hearing.phrase) for one in rivals]
    same, other = (sum(w for w, p in odds if p and (p == phrase) is wanted) for wanted in (True, False))
    named = [one for one in index.phrases if one.text in phrase.split(THEN)]
    needs_more = (
        any(one.costly or one.role is Role.ILLEGAL for one in named) or " " not in sentence.text.words
    )
    least = thresholds.surer if needs_more and not agree else thresholds.sure
    return same >= thresholds.agreeing * (same + other) and sentence.log_prob >= least
