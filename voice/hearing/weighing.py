"""One utterance, from its samples to a verdict and to the silence after which that stands.

The steps: is it speech at all; was an answer expected; is it like a learnt example; which phrase or sentence
is it; in doubt, the last three again on a second opinion; and what was said just before.
"""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import NamedTuple

from grammars.phonetics import sounds
from grammars.phrases import Request
from voice.hearing.expectation import expected
from voice.hearing.judge import judge, may_count_on
from voice.hearing.own_voice import recalled
from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.recogniser import Evidence
from voice.hearing.sentences import Read, understood
from voice.hearing.tuning import Tuning
from voice.messages.listening import IGNORED, Example, Hearing, Verdict

_SOUNDS_OF_A_CRY = 4
_NO, _STOP = Request("no"), Request("stop")


class Situation(NamedTuple):
    seconds: float  # of speech
    voice: float  # the detector's probability
    delay: float  # since the ping
    after_answer: bool  # at once after one that was played
    after_talk: bool  # so soon that it may be the end of a halting sentence
    near_talk: bool  # no nearer than talk of the last seconds
    amid_talk: bool  # or than talk that runs on and on, such as a television's
    examples: tuple[Example, ...]
    read: Read | None = None


class Result(NamedTuple):
    hearing: Hearing
    silence: float


def weigh(
    evidence: Evidence, index: PhraseIndex, situation: Situation, tuning: Tuning, wanted: Callable[[], bool]
) -> Result:
    """`wanted` tells whether the speaker is still silent, so that a second opinion is worth its time."""
    speaking = evidence.speaking + tuning.weights.voice * situation.voice
    if speaking < tuning.thresholds.no_speech:
        return Result(IGNORED, tuning.pauses.give_up)

    def judged(given: Evidence) -> tuple[Evidence, Hearing]:
        given = expected(given, index, situation.delay, tuning.expectation)
        given = recalled(given, situation.examples, index, tuning)
        listed = judge(given, index, situation.seconds, tuning.thresholds)
        read = situation.read
        return given, understood(listed, given, index, read, tuning.sentences) if read else listed

    weighed, hearing = judged(evidence)
    suspicion = max(0, tuning.thresholds.surely_speech - speaking)
    may_be_noise = suspicion or _is_a_cry(weighed, index, situation, tuning)
    if may_be_noise and _best(weighed) < tuning.thresholds.clear + suspicion:
        return Result(replace(IGNORED, trace=evidence.trace), tuning.pauses.give_up)
    if evidence.second_opinion and _is_in_doubt(weighed, hearing, situation, tuning) and wanted():
        weighed, hearing = judged(evidence.second_opinion())
    plain = bool(index.find(weighed.words)) or " " not in weighed.words
    hearing = replace(_in_context(hearing, weighed, index, situation, tuning), trace=evidence.trace)
    return Result(hearing, _silence(hearing, weighed.words, plain, index, tuning))


def _best(evidence: Evidence) -> float:
    return max((guess.score for guess in evidence.guesses), default=-inf)


def _is_a_cry(evidence: Evidence, index: PhraseIndex, situation: Situation, tuning: Tuning) -> bool:
    language, words = sounds(index.language), evidence.words.split()
    drawn_out = (
        len(language.of(evidence.words)) <= _SOUNDS_OF_A_CRY and situation.seconds > tuning.pauses.drawn_out
    )
    barked = len(words) > 2 and len(set(words)) == 1
    return bool(evidence.texts) and (
        language.cries.issuperset(words) or (not evidence.clear and (drawn_out or barked))
    )


def _is_in_doubt(evidence: Evidence, hearing: Hearing, situation: Situation, tuning: Tuning) -> bool:
    if situation.near_talk and not hearing.phrase:
        return False
    if hearing.verdict is Verdict.ASK:
        return True
    if hearing.verdict is not Verdict.ACT and not evidence.clear and evidence.words.count(" ") > 1:
        in_time = situation.delay <= tuning.expectation.overdue
        return in_time and situation.seconds <= tuning.pauses.longest_garbled
    is_sentence = hearing.verdict is Verdict.ACT and evidence.clear and " " in evidence.words
    return not is_sentence and tuning.thresholds.hopeless < _best(evidence) < tuning.thresholds.beyond_doubt


def _in_context(
    hearing: Hearing, evidence: Evidence, index: PhraseIndex, now: Situation, tuning: Tuning
) -> Hearing:
    is_answer = any(phrase.text == hearing.phrase for phrase in index.answers)
    if now.amid_talk and hearing.verdict is not Verdict.ACT:
        return IGNORED
    is_clear_talk = evidence.clear and evidence.words.count(" ") > 1
    if now.after_answer and hearing.verdict is Verdict.IGNORE and not is_clear_talk:
        return Hearing(Verdict.MISS)  # perhaps a correction
    unsure = now.amid_talk and _best(evidence) < tuning.thresholds.amid_talk
    if hearing.verdict is Verdict.ACT and (unsure or (is_answer and now.after_talk)):
        return replace(hearing, verdict=Verdict.ASK)
    return hearing


def _silence(hearing: Hearing, words: str, plain: bool, index: PhraseIndex, tuning: Tuning) -> float:
    may_go_on = index.may_go_on(hearing.phrase) or may_count_on(hearing.phrase if plain else words, index)
    if hearing.verdict is not Verdict.ACT or may_go_on:
        return tuning.pauses.give_up
    is_answer = any(answer.text == hearing.phrase for answer in index.answers)
    if hearing.requests == (_NO,):  # "No, four" and "No, we are three" have a pause after the no
        return tuning.pauses.breath if is_answer else tuning.pauses.give_up
    if hearing.requests and not is_answer and hearing.requests != (_STOP,):
        return tuning.pauses.breath  # "You choose, darling" is for somebody else
    two_ways = len({answer.meaning for answer in index.answers}) <= 2
    at_stake = two_ways and any(answer.costly for answer in index.answers)
    return tuning.pauses.act if plain and not at_stake else tuning.pauses.breath
