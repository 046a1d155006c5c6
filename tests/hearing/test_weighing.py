"""What the situation, and a second opinion, make of the same evidence."""

from dataclasses import replace

import pytest

from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.recogniser import Evidence, Guess
from voice.hearing.tuning import USUAL, Thresholds
from voice.hearing.weighing import Situation, weigh
from voice.messages.listening import Phrase, Verdict

RED = Phrase("rot", "red")
CALM = Situation(
    seconds=0.5,
    voice=1,
    delay=1,
    after_answer=False,
    after_talk=False,
    near_talk=False,
    amid_talk=False,
    examples=(),
)


def red(score, **more):
    return Evidence("rot", (Guess(RED, score),), True, **more)


def verdict(evidence, answers=30, tuning=USUAL, wanted=True, **situation):
    index = PhraseIndex("de", [RED, *(Phrase("x" * n, "x" * n) for n in range(1, answers))])
    return weigh(evidence, index, CALM._replace(**situation), tuning, lambda: wanted).hearing.verdict


def test_a_doubtful_word_is_played_where_there_are_few_answers():
    assert (verdict(red(-0.3), answers=30), verdict(red(-0.3), answers=3)) == (Verdict.ASK, Verdict.ACT)


def test_a_word_long_after_the_ping_must_be_clearer():
    assert [verdict(red(0.5), delay=delay) for delay in (2, 30)] == [Verdict.ACT, Verdict.ASK]
    assert verdict(red(3), delay=30) is Verdict.ACT


def test_amid_endless_talk_only_a_clear_word_is_played_and_a_doubtful_one_gets_no_reply():
    assert [verdict(red(score), amid_talk=True) for score in (4, 1, -1)] == [
        Verdict.ACT,
        Verdict.ASK,
        Verdict.IGNORE,
    ]


def test_a_sound_that_is_no_voice_gets_no_reply_whatever_it_is_written_as():
    assert verdict(red(3, speaking=-4), voice=0.1) is Verdict.IGNORE


def test_the_thresholds_are_handed_in():
    assert verdict(red(-2), tuning=replace(USUAL, thresholds=Thresholds(worth_asking=-1))) is Verdict.MISS
    assert verdict(red(-2)) is Verdict.ASK


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [(-1, 3, Verdict.ACT), (0.2, -2, Verdict.ASK), (4, -9, Verdict.ACT), (-9, 4, Verdict.MISS)],
)
def test_a_second_opinion_counts_in_doubt_only(first, second, expected):
    assert verdict(red(first, second_opinion=lambda: red(second))) is expected


def test_no_second_opinion_is_asked_once_the_speaker_goes_on():
    assert verdict(red(-1, second_opinion=lambda: red(3)), wanted=False) is Verdict.ASK
