"""What the learnt gist adds to the cues. None of these sentences is among its examples."""

import pytest

from grammars import labelled
from grammars.understanding import gist
from grammars.understanding.linear import linear
from tests.dialogue.table import LANGUAGES
from tests.understanding.families import lines
from tests.understanding.test_sentences import meant
from voice.messages.listening import Verdict

CASES = [
    ("en", "way", "Could you bring the volume down a notch?", "quieter"),
    ("de", "way", "Dreh die Lautstärke ein Stückchen hoch.", "louder"),
    ("en", "way", "Oops, the bank was a mistake, undo that.", Verdict.ASK),  # and no walk to the bank
    ("en", "way", "Please cancel the last thing he said.", Verdict.ASK),
    ("en", "way", "We do not need a break yet.", Verdict.MISS),
    ("en", "colour", "These plums are not ripe, too green.", Verdict.IGNORE),
    ("en", "roll", "Hang on, we have dropped the die.", "stop"),  # remarks that hold an answer's word
    ("de", "colour", "Sekunde, ich schäle noch eine Orange", "stop"),
    ("de", "buy", "Nein, ich versteh die Regeln gerade nicht", Verdict.ASK),
    ("de", "colour", "Moment, Orange", "pick orange"),
    ("de", "count", "Der Bus kommt heute auf Steig drei.", Verdict.IGNORE),
]


def examples(language):
    return labelled(language, "examples")


@pytest.mark.parametrize(("language", "question", "sentence", "meaning"), CASES)
def test_a_sentence_with_no_cue_or_a_chance_one(language, question, sentence, meaning):
    assert sentence not in (text for _, text in examples(language))
    assert meant(language, question, sentence) == meaning


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_weights_know_every_kind_of_example(language):
    assert set(linear(language, gist.NAME).bias) == {kind for kind, _ in examples(language)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_example_is_a_line_that_the_benchmark_reports_on(language):
    reported = {line.text for line in lines(language, "report")}
    assert not reported & {text for _, text in examples(language)}
