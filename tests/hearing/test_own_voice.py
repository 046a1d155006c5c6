"""What examples do to an engine's evidence. The traces are made up: a word is a row of random directions."""

import numpy as np
import pytest

from voice.dialogue.asking.listed_question import listed_question
from voice.hearing.decide import decide
from voice.hearing.engines.interface import Evidence, Text
from voice.hearing.example_list import MOST_LINES, read_examples
from voice.hearing.learnt import WIDTH, distance, packed, with_likeness
from voice.hearing.phrase_index import PhraseIndex
from voice.messages.listening import MOST_EXAMPLES, MOST_TAKES, Example, Phrase, Verdict, with_example
from voice.system.failure import Failure

YELLOW, RED = Phrase("gelb", "gelb"), Phrase("rot", "rot")
COLOURS = PhraseIndex("de", [YELLOW, RED])


def trace(word, take=0, blur=0.4, pace=4):
    sounds = np.repeat(np.random.default_rng(word).normal(size=(6, WIDTH)), pace, axis=0)
    return packed(sounds + blur * np.random.default_rng([word, take]).normal(size=sounds.shape))


def heard(said, examples, written="Tisch."):
    evidence = with_likeness(Evidence((Text(written, 0.99),), trace=said), examples, COLOURS)
    hearing = decide(evidence, COLOURS, listed_question("de", COLOURS.phrases).read, 0.5)
    return hearing.verdict, hearing.phrase


LEARNT = [Example("de", "gelb", trace(1))]


def test_a_learnt_word_is_played_at_another_pace_and_an_unlike_one_is_not():
    assert heard(trace(1, 1, pace=6), LEARNT) == (Verdict.ACT, "gelb")
    assert heard(trace(2, 1), LEARNT) == (Verdict.MISS, "")


def test_only_a_close_likeness_overrules_the_engine():
    close, loose = trace(1, 1), trace(1, 1, blur=1.1)
    assert heard(close, LEARNT, "Rot.") == heard(loose, LEARNT) == (Verdict.ACT, "gelb")
    assert heard(loose, LEARNT, "Rot.") == (Verdict.ACT, "rot")


def test_a_word_that_is_not_asked_for_now_is_not_taken_for_its_neighbour():
    examples = [Example("de", "gelb", trace(1, blur=0.8)), Example("de", "geld", trace(1))]
    assert heard(trace(1, 1), examples) == (Verdict.MISS, "")


@pytest.mark.parametrize(
    "example",
    [
        Example("en", "gelb", trace(1)),
        Example("de", "gelb", trace(1)[:-1]),
        Example("de", "gelb", trace(1), "later"),
    ],
)
def test_another_language_a_damaged_trace_and_an_unknown_encoder_are_passed_over(example):
    assert heard(trace(1, 1), [example]) == (Verdict.MISS, "")


def test_a_bark_is_no_word_however_like_one_it_is():
    bark = Evidence(no_speech=0.9, trace=trace(1, 1))
    assert with_likeness(bark, LEARNT, COLOURS) == bark


def test_silence_is_like_nothing():
    assert distance(bytes(20 * WIDTH), bytes(20 * WIDTH)) >= 1


def test_the_oldest_examples_give_way_and_a_correction_replaces_a_mistake():
    examples = ()
    for number in range(200):
        examples = with_example(examples, Example("de", f"word {number // 6}", bytes([number])))
    assert len(examples) == MOST_EXAMPLES and sum(one.phrase == "word 30" for one in examples) == MOST_TAKES
    corrected = with_example(examples, Example("de", "gelb", examples[-1].trace))
    assert corrected[:-1] == examples[:-1] and corrected[-1].phrase == "gelb"


@pytest.mark.parametrize("line", ["ä b.wav\tgelb", '"ä b.wav"\t Gelb! \r\n\r\n', "ä b.wav\tgelb\t120\n"])
def test_a_list_names_sound_files_beside_it(tmp_path, line):
    (tmp_path / "ä b.wav").touch()
    (tmp_path / "list.tsv").write_bytes(line.encode("utf-8-sig"))
    assert read_examples(tmp_path / "list.tsv", "de", [YELLOW]) == [(tmp_path / "ä b.wav", YELLOW)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a.wav gelb", "a tab"),
        ("a.wav\tlila", "none of the phrases"),
        ("b.wav\tgelb", "no sound file"),
        ("a.wav\tgelb\n" * (MOST_LINES + 1), "more than"),
    ],
    ids=range(4),
)
def test_a_list_that_will_not_do_names_the_cause(tmp_path, text, cause):
    (tmp_path / "a.wav").touch()
    (tmp_path / "list.tsv").write_text(text)
    with pytest.raises(Failure, match=cause):
        read_examples(tmp_path / "list.tsv", "de", [YELLOW])
