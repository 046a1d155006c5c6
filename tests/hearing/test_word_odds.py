"""The words that families use count for more than those that only sound like them."""

import pytest

from voice.hearing.word_odds import WordOdds


@pytest.mark.parametrize(
    ("language", "usual", "odd"),
    [("en", "The dog slid down.", "The drug slid down."), ("de", "Wir sind zu dritt.", "Wir sind Zutritt.")],
)
def test_a_familys_words_are_likelier(language, usual, odd):
    odds = WordOdds(language, ())
    assert odds.of(usual, ended=True) > odds.of(odd, ended=True) + 1


def test_a_thing_of_the_open_question_is_no_odd_word():
    asked, unasked = (
        WordOdds("en", answers).of("I buy quinces", True) for answers in (["quinces"], ["bread"])
    )
    assert asked > unasked + 1


def test_usual_words_do_not_make_up_for_an_odd_one():
    odds = WordOdds("en", ())
    assert odds.of("I want the quagga, please.", ended=True) > 0
    assert (
        odds.of_odd_words("I want the quagga, please.") < odds.of_odd_words("I want the bread, please.") <= 0
    )


def test_texts_unlike_a_familys_are_left_to_their_sound():
    odds = WordOdds("en", ())
    assert odds.of("Mr. Quennell is prudent.", ended=True) == odds.of("Mr. Quenn ell is prudent.", ended=True)


def test_a_word_is_not_judged_before_it_has_ended():
    odds = WordOdds("en", ())
    assert odds.of("up the lad", ended=False) > odds.of("up the lad,", ended=False)
