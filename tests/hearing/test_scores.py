"""How Whisper's readings of an utterance weigh for and against a phrase."""

from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.tuning import USUAL
from voice.hearing.whisper import opinion
from voice.hearing.whisper.scores import scores
from voice.messages.listening import Phrase


def reading(words, log_prob, habit):
    return opinion.Reading(words, log_prob, habit, tokens=2)


def held_by(held, *free):
    return opinion.Opinion(free, {Phrase(held.words, held.words): held}, -6, -0.2, 0)


def together(*opinions):
    phrases = [phrase for one in opinions for phrase in one.held]
    return scores(opinions, PhraseIndex("en", phrases), 0, USUAL.weights)[phrases[0]]


def weighed(held, *free):
    return together(held_by(held, *free))


def test_a_clear_other_word_holds_a_phrase_back_and_a_garbled_one_does_not():
    blue = reading("blue", -3.5, -12)
    assert weighed(blue, reading("glue", -0.5, -17)) < 0 < weighed(blue, reading("bloo ah", -4, -17))


def test_a_runner_up_counts_against_the_best_text_and_a_rare_one_more():
    no = reading("no", -1, -8)
    rare, common = (weighed(no, no, reading(word, -2, habit)) for word, habit in (("nose", -17), ("so", -7)))
    assert rare < common < weighed(no, no)


def test_another_spelling_of_the_same_sound_is_no_rival():
    four = reading("four", -2, -11)
    assert weighed(four, reading("for", -1, -9), four) == weighed(four, four)


def test_a_second_opinion_settles_a_doubt_either_way():
    doubt = held_by(reading("blue", -3.5, -12), reading("glue", -1.5, -17))
    sure = held_by(blue := reading("blue", -0.4, -12), blue)
    against = held_by(reading("red", -9, -12), reading("glue", -0.3, -17))
    assert together(doubt, against) < -2 and together(doubt, sure) > 0
