"""Both real engines at the real questions of the games. The speech is synthetic.

Whisper hears eSpeak's German and its single words badly, so it gets clear sentences here.
"""

import shutil
from dataclasses import replace

import pytest

from grammars.spelling import spelling
from tests.hearing.questions import offering
from tests.support import ROOT
from voice.dialogue.asking.listed_question import listed_question
from voice.hearing.ear import Ear, hear
from voice.hearing.engines import open_recogniser
from voice.messages.listening import Phrase, Verdict
from voice.storage.voice_file import read_voices
from voice.system import folders
from voice.system.failure import Failure

PICK, DIE = ("pick", "sandbox"), ("rolled_number", "ladder")
WALK, BUY = ("stay", "market"), ("done", "market")


@pytest.fixture(params=["vosk", "whisper"])
def heard(request, say):
    """The verdicts on a text, each with the meaning of its phrase."""
    request.getfixturevalue(f"{request.param}_models")

    def run(language, question, text):
        listening = offering(*question, language, *(("points", "real") if question is DIE else ()))
        ear = Ear(open_recogniser(request.param, language, fetch=False), threaded=False)
        ear.listen(listening)
        meanings = {phrase.text: phrase.meaning for phrase in listening.phrases}
        return [(one.verdict, meanings.get(one.phrase)) for one in hear(ear, [say(text, language, player=1)])]

    return run


@pytest.mark.parametrize(
    ("language", "question", "text", "meaning"),
    [
        ("de", PICK, "ich möchte blau", "pick blue"),
        ("de", WALK, "ich möchte zur Bank", "go bank"),
        ("de", BUY, "wie viel Geld habe ich", "coins"),
        ("en", PICK, "yellow please", "pick yellow"),
        ("en", DIE, "I rolled a five", "rolled_number 5"),
        ("en", WALK, "go to the bank", "go bank"),
        ("en", BUY, "what do I need", "need"),
    ],
)
@pytest.mark.slow
def test_a_phrase_is_heard_among_all_others(heard, language, question, text, meaning):
    assert heard(language, question, text) == [(Verdict.ACT, meaning)]


@pytest.mark.parametrize("heard", ["vosk"], indirect=True)
@pytest.mark.parametrize(
    ("text", "meaning"), [("four", "rolled_number 4"), ("two", "rolled_number 2"), ("no", "no")]
)
def test_a_word_is_not_lost_to_another_that_sounds_the_same(heard, text, meaning):
    assert heard("en", DIE, text) == [(Verdict.ACT, meaning)]


@pytest.mark.parametrize(
    ("language", "text"), [("de", "nicht rot"), ("de", "nicht blau"), ("en", "not red"), ("en", "not blue")]
)
@pytest.mark.slow
def test_a_negation_is_never_that_move(heard, language, text):
    ((verdict, meaning),) = heard(language, PICK, text)
    assert verdict is not Verdict.ACT or not meaning.startswith("pick")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "mein Bruder ist schon sechs Jahre alt"),
        ("de", "morgen kommt die Oma zum Kaffee"),
        ("en", "my brother is six years old"),
        ("en", "we are having dinner in the garden"),
    ],
)
@pytest.mark.slow
def test_table_talk_gets_no_reply(heard, language, text):
    assert heard(language, DIE, text) == [(Verdict.IGNORE, None)]


@pytest.mark.parametrize(("language", "text"), [("de", "eins, zwei, drei"), ("en", "one, two, three")])
@pytest.mark.slow
def test_counted_dots_are_one_throw(heard, language, text):
    assert heard(language, DIE, text) == [(Verdict.ACT, "rolled_number 3")]


@pytest.mark.parametrize("engine", ["auto", "vosk", "whisper"])
def test_a_missing_model_names_the_cure(engine):
    with pytest.raises(Failure, match="spielkiste models fetch --lang de"):
        open_recogniser(engine, "de", fetch=False)


def test_a_damaged_model_gets_one_line(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("SPIELKISTE_MODELS", str(tmp_path))
    for name in ("am/final.mdl", "graph/HCLr.fst", "graph/Gr.fst", "conf/mfcc.conf", "conf/model.conf"):
        (tmp_path / "vosk-de" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "vosk-de" / name).write_text("damaged")
    with pytest.raises(Failure, match="damaged"):
        open_recogniser("vosk", "de", fetch=False)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("number", ["5", "30"])
def test_vosk_hears_words_with_an_umlaut_or_a_sharp_s(vosk_models, say, number):
    phrases = tuple(Phrase(spelling("de").spoken(text), text) for text in ("5", "30", "rot"))
    ear = Ear(open_recogniser("vosk", "de", fetch=False), threaded=False)
    ear.listen(listed_question("de", phrases))
    word = {"5": "fünf", "30": "dreißig"}[number]
    (hearing,) = hear(ear, [say(word, "de", player=1)])
    assert (hearing.verdict, hearing.phrase) == (Verdict.ACT, word)


@pytest.mark.slow
def test_voices_that_the_stock_encoder_learnt_are_still_heard(whisper_models, say):
    """The file is of format 1. A synthetic voice said German numbers for English animals."""
    folders.voices_file().parent.mkdir()
    shutil.copy(ROOT / "tests/hearing/frozen/voices-1.json", folders.voices_file())
    question = listed_question("en", [Phrase(word, word) for word in ("dog", "cat", "bird")])
    ear = Ear(open_recogniser("whisper", "en", fetch=False), threaded=False)

    def played(examples):
        ear.listen(replace(question, examples=examples))
        takes = (say(word, "de", rate=130, clear=True) for word in ("zwei", "fünf", "sechs", "null", "acht"))
        return [
            "".join(one.phrase for one in hear(ear, [take]) if one.verdict is Verdict.ACT) for take in takes
        ]

    assert played(read_voices()) == ["dog", "cat", "bird", "", ""] != played(())
