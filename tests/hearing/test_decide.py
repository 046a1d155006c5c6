"""The one decision, at real questions. The engine's texts are given."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.understanding.families import listening_at
from voice.hearing.decide import Setting, decide
from voice.hearing.engines.interface import Evidence, Text
from voice.hearing.engines.whisper.calibration import Candidate, Candidates, calibrated
from voice.hearing.phrase_index import PhraseIndex
from voice.messages.listening import Drop, Phrase, Role, Verdict

ACT, ASK, MISS, IGNORE = Verdict


def decided(texts, question="colour", setting=Setting.CALM, no_speech=0.0, seconds=0.6):
    asked = listening_at("de", question)
    evidence = Evidence(tuple(Text(*pair) for pair in texts.items()), no_speech)
    return decide(evidence, PhraseIndex("de", asked.phrases), asked.read, seconds, setting)


def outcome(*given, **more):
    hearing = decided(*given, **more)
    return hearing.verdict, *filter(None, (hearing.phrase, hearing.rival))


def test_the_probability_parts_playing_asking_and_missing():
    assert [outcome({"Rot.": p}) for p in (0.9, 0.55, 0.1)] == [(ACT, "rot"), (ASK, "rot"), (MISS,)]


def test_wordings_of_one_request_add_up_and_another_request_is_a_rival():
    assert outcome({"Rot.": 0.5, "Ich nehme das rote.": 0.4}) == (ACT, "rot")
    assert outcome({"Rot.": 0.5, "Ich nehme das blaue.": 0.4}) == (ASK, "rot", "blau")


def test_the_dearer_a_mistake_the_surer_it_must_be():
    def least(text, question):
        return next(p for p in range(100) if decided({text: p / 100}, question).verdict is ACT)

    assert 60 < least("Drei.", "point-die") < least("Kaufen.", "buy") < least("Aufhören.", "point-die") < 95


def test_two_answers_in_one_breath_are_asked_back():
    assert outcome({"Rot, blau.": 1}) == (ASK, "rot", "blau")
    assert outcome({"Rot, blau.": 0.6, "rot": 0.4})[:2] == (ASK, "rot")


@given(st.sampled_from(["Nicht rot.", "Rot nicht.", "Kein Rot.", "Ohne Rot."]), st.floats(0, 0.6))
def test_a_negation_is_never_that_move(text, bare):
    assert outcome({text: 1 - bare, "rot": bare}) != (ACT, "rot")


def test_counting_means_its_last_number():
    assert outcome({"Eins, zwei, drei.": 0.9, "zwei": 0.05}, "point-die") == (ACT, "drei")


def test_talk_and_noise_get_no_reply_and_have_their_reasons():
    talk, noise = decided({"Mama hat ein rot kariertes Hemd.": 0.4}), decided({"Ja.": 0.2}, no_speech=0.8)
    assert (talk.verdict, talk.reason, noise.verdict, noise.reason) == (
        IGNORE,
        Drop.TALK,
        IGNORE,
        Drop.NO_SPEECH,
    )


def test_amid_endless_talk_only_a_clear_word_is_played_and_a_doubtful_one_gets_no_reply():
    verdicts = [decided({"Rot.": p}, setting=Setting.AMID_TALK).verdict for p in (0.99, 0.88, 0.4)]
    assert verdicts == [ACT, ASK, IGNORE]
    assert decided({"Kaufen.": 0.99}, "buy", Setting.AMID_TALK).verdict is ACT


def test_a_long_mumble_is_no_miss():
    assert [decided({"Ja.": 0.02}, seconds=seconds).verdict for seconds in (1, 4)] == [MISS, IGNORE]


def test_being_listed_does_not_lift_a_word_over_its_denial():
    heard = Candidates((Candidate("Nicht rot.", -0.3, 3), Candidate("rot", -2, 3)), -9, 1)
    texts, _ = calibrated(heard, PhraseIndex("de", listening_at("de", "colour").phrases))
    assert texts[0].written == "Nicht rot." and outcome(dict(texts))[0] is not ACT


def test_what_cannot_be_made_out_at_once_after_an_answer_is_a_miss():
    garbled = {"Mein wir da Tier.": 0.1}
    assert [decided(garbled, setting=one).verdict for one in (Setting.CALM, Setting.AFTER_ANSWER)] == [
        IGNORE,
        MISS,
    ]


def test_a_word_counts_more_if_it_is_listed_and_more_still_among_few():
    def share(*listed):
        heard = Candidates((Candidate("Brot.", -1, 3), Candidate("Rot.", -1, 3)), -9, 1)
        texts, no_speech = calibrated(heard, PhraseIndex("de", [Phrase(text, text) for text in listed]))
        assert sum(text.probability for text in texts) + no_speech < 1
        return dict(texts)["Rot."]

    assert share("blau") < 0.5 < share("rot", *("x" * n for n in range(1, 40))) < share("rot", "blau")


@pytest.mark.parametrize("words", ["ähm rot bitte", "Rot!"])
def test_fillers_and_spelling_leave_the_phrase(words):
    assert PhraseIndex("de", [Phrase("rot", "red")]).find(words).meaning == "red"


def test_an_answer_waits_only_for_a_likely_other_meaning():
    texts = {
        "rot": "red",
        "rot gewürfelt": "red",
        "weiß": "white",
        "nein": "no",
        "bank": "go",
        "bank vorwärts": "on",
    }
    general = [Phrase(text, text, Role.GENERAL) for text in ("weiß nicht", "nein leiser")]
    index = PhraseIndex("de", [*(Phrase(*pair) for pair in texts.items()), *general])
    assert [text for text in texts if index.may_go_on(text)] == ["weiß", "bank"]


@pytest.mark.parametrize(
    ("question", "text"), [("roll", "Drei, vier, fünf."), ("roll", "Sieben."), ("colour", "Acht, neun.")]
)
def test_counting_aloud_gets_no_reply(question, text):
    assert outcome({text: 0.95}, question) == (IGNORE,)


def test_a_well_heard_word_is_not_played_for_one_that_sounds_like_it():
    assert [outcome({text: 0.99}, "seat")[0] for text in ("Die Hand.", "Der Hund.")] == [ASK, ACT]


def test_a_sentence_without_a_request_gets_a_reply_only_if_it_wishes_for_something():
    assert [outcome({text: 0.99}) for text in ("Lena liebt China.", "Ich will lieber rosa.")] == [
        (IGNORE,),
        (MISS,),
    ]


def test_readings_of_a_long_wish_bear_each_other_out():
    texts = {"Leiterspiel zu dritt als Team.": 0.4, "Leiterspiel, Zutritt, als Team.": 0.3}
    hearing = decided(texts, "game", seconds=3)
    assert hearing.verdict is ACT and "dritt" in hearing.phrase
