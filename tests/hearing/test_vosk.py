"""What is special about Vosk, with the official models' beams. The speech is synthetic."""

import shutil

import pytest

from grammars.phrases import Request, phrasebook
from tests.dialogue.table import Table
from tests.support import ROOT
from tests.understanding.families import listening_at, meanings
from voice.dialogue.asking.vocabulary import Vocabulary
from voice.games.question import Option
from voice.hearing.ear import Ear, hear
from voice.hearing.engines.vosk.recogniser import Vosk
from voice.hearing.engines.vosk.words import ModelWords
from voice.messages.listening import Listening, Verdict

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def lacking(tmp_path_factory):
    """A tiny model without these words, and without `[unk]`, which the official German one seldom gives."""

    def load(language, *words):
        folder = tmp_path_factory.mktemp("vosk") / language
        shutil.copytree(ROOT / "tests" / "vosk-test-model" / language, folder)
        graph = (folder / "graph/Gr.fst").read_bytes()
        for number, word in enumerate(name.encode() for name in ("[unk]", *words)):
            length = len(word).to_bytes(4, "little")  # the symbol table has it before each word
            assert length + word in graph
            graph = graph.replace(length + word, length + f"{number}".encode().ljust(len(word), b"q"))
        (folder / "graph/Gr.fst").write_bytes(graph)
        return Vosk(folder, language)

    return load


def which_die(language):
    options = [Option(Request(intent)) for intent in ("colour_die", "points")]
    words = Vocabulary(phrasebook(language), {option.request: option for option in options})
    return Listening(1, language, words.phrases(), words.read)


@pytest.fixture(scope="module")
def heard(lacking, say):
    models = {language: lacking(language) for language in ("de", "en")}

    def run(language, question, text):
        listening = which_die(language) if question == "die" else listening_at(language, question)
        ear = Ear(models[language], threaded=False)
        ear.listen(listening)
        hearings = hear(ear, [say(text, language, player=1)])
        return [(one.verdict, meanings(listening, one.phrase)) for one in hearings]

    run.models = models
    return run


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_tiny_models_have_the_official_beams(language):
    options = (ROOT / "tests/vosk-test-model" / language / "conf/model.conf").read_text().split()
    assert {"--beam=10.0", "--lattice-beam=2.0"} <= set(options)


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("stand", "stand"),
        ("obststand", "obst stand"),
        ("farbwürfel", "farbe würfel"),
        ("einkaufsspiel", "einkauf spiel"),
        ("farbwürfelspiel", "farbe würfel spiel"),
        ("obstkorb", ""),
        ("abstand", ""),
        ("zum obststand", ""),
    ],
)
def test_a_compound_is_spelled_in_the_words_of_the_model(word, parts):
    known = {"ab", "obst", "stand", "farbe", "würfel", "einkauf", "spiel"}
    assert ModelWords("de", known.__contains__).spelled(word) == parts


@pytest.mark.parametrize(
    ("language", "question", "compound", "text", "meaning"),
    [
        ("de", "game", "leiterspiel", "Leiterspiel", "game ladder"),
        ("de", "game", "leiterspiel", "ich möchte gern das Leiterspiel haben", "game ladder"),
        ("de", "way", "obststand", "Obst-Stand", "go fruit_stand"),  # or eSpeak says it as no German would
        ("de", "way", "obststand", "ich will zum Obst-Stand", "go fruit_stand"),
        ("de", "die", "farbwürfel", "Farbwürfel", "colour_die"),
        ("en", "game", "sandbox", "sandbox", "game sandbox"),
    ],
)
def test_a_compound_that_the_model_lacks_is_heard(heard, language, question, compound, text, meaning):
    assert heard.models[language].model.vosk_model_find_word(compound) < 0
    assert heard(language, question, text) == [(Verdict.ACT, meaning)]


@pytest.mark.parametrize(
    ("language", "question", "text", "meaning"),
    [
        ("de", "colour", "ich möchte blau bitte", "pick blue"),
        ("de", "colour", "nicht rot, sondern blau", "pick blue"),
        ("de", "point-die", "drei, nein vier", "rolled_number 4"),
        ("de", "point-die", "eins, zwei, drei, vier, fünf", "rolled_number 5"),
        ("de", "game", "das zweite", "game ladder"),
        ("de", "roll", "darf ich bitte würfeln", "roll"),
        ("en", "colour", "may I have yellow please", "pick yellow"),
        ("en", "colour", "not red, I want blue", "pick blue"),
        ("en", "point-die", "three, no, four", "rolled_number 4"),
        ("en", "point-die", "one, two, three, four", "rolled_number 4"),
        ("en", "game", "the second one", "game ladder"),
        ("en", "roll", "I wanna roll", "roll"),
    ],
)
def test_an_answer_in_a_sentence_is_played(heard, language, question, text, meaning):
    assert heard(language, question, text) == [(Verdict.ACT, meaning)]


@pytest.mark.parametrize(
    ("language", "question", "text"),
    [
        ("de", "colour", "deine Jacke ist blau"),
        ("de", "colour", "der Teppich im Flur hat rote Flecken"),
        ("de", "point-die", "in fünf Minuten gibt es Essen"),
        ("de", "point-die", "wir brauchen noch drei Briefmarken für die Post"),
        ("de", "roll", "die Waschmaschine piepst"),
        ("de", "buy", "Mama, das Baby ist wach"),
        ("en", "colour", "your jacket is blue"),
        ("en", "colour", "the carpet in the hall has red stains"),
        ("en", "point-die", "dinner is in five minutes"),
        ("en", "point-die", "we need three stamps for the parcel"),
        ("en", "roll", "the washing machine is beeping"),
        ("en", "seat", "the lion at the zoo was asleep"),
    ],
)
def test_table_talk_moves_nothing(heard, language, question, text):
    verdicts = {verdict for verdict, _ in heard(language, question, text)}
    assert verdicts
    assert Verdict.ACT not in verdicts


def test_a_word_that_only_the_free_hearing_has_plays_nothing(heard):
    """With no grammar, this "blue" is "loo", which asks for a pause."""
    ((verdict, meaning),) = heard("en", "colour", "may I have blue please")
    assert verdict is Verdict.ASK or meaning == "pick blue"


@pytest.mark.parametrize(
    ("language", "lacks", "name", "no", "yes"),
    [
        ("de", ("leiter", "leitern"), "leiterspiel", "nein", "ja"),
        ("en", ("ladders",), "ladders", "no", "yes"),
    ],
)
def test_a_game_whose_name_cannot_be_heard_is_reached_by_yes_and_no(lacking, language, lacks, name, no, yes):
    vosk = lacking(language, *lacks)
    assert not vosk.can_hear(name)
    table = Table(language=language, can_hear=lambda _, text: vosk.can_hear(text))
    assert name not in table.text.lower()
    table.say(no)
    assert table.say(yes).heard == name
