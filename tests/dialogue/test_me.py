"""A child's own animal and name, and several things said at once before a game."""

import json

import pytest

from tests.dialogue.table import LANGUAGES, Table, random_play, random_table
from tests.dialogue.test_voices import Family
from tests.games import KINDS
from tests.storage.cli import run
from tests.storage.sitting import Sitting
from voice.storage.settings_file import load_settings
from voice.system import folders

each_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize(
    ("language", "lines", "game", "people"),
    [
        ("de", ["ich spiele allein Einkaufen"], "market", ("dog",)),
        ("de", ["ich bin die Katze", "Sandkasten", "ja"], "sandbox", ("cat",)),
        ("de", ["Leiterspiel", "ja, ich bin die Eule"], "ladder", ("owl",)),
        ("de", ["Leiterspiel allein, und ich will der Löwe sein"], "ladder", ("lion",)),
        ("de", ["Leiterspiel", "ja", "ich bin die Katze"], "ladder", ("cat",)),
        ("de", ["Leiterspiel zu dritt mit Maus, Kuh und Hund"], "ladder", ("mouse", "cow", "dog")),
        ("de", ["Sandkasten", "zu zweit", "nein", "Maus", "Kuh"], "sandbox", ("mouse", "cow")),
        ("de", ["Quiz", "nein, wir sind drei", "Maus", "Kuh", "Hund"], "quiz", ("mouse", "cow", "dog")),
        (
            "de",
            ["zu zweit", "nein, wir sind drei", "Quiz", "Maus und Kuh", "Hund"],
            "quiz",
            ("mouse", "cow", "dog"),
        ),
        ("en", ["I am the cat", "ladders, two of us"], "ladder", ("cat", "dog")),
        ("en", ["sandbox with mum and dad"], "sandbox", ("dog", "cat", "lion")),
        ("en", ["I want to play shopping by myself", "can I be the owl"], "market", ("owl",)),
    ],
)
@pytest.mark.slow
def test_all_that_is_said_before_a_game_counts(language, lines, game, people):
    table = Table(None, language)
    table.type(*lines)
    if len(people) > 1:
        table.play_until(lambda table: table.state, most=6)
    assert (table.history.setup.game, table.history.setup.people) == (game, people)


def test_after_the_first_roll_the_animal_stays():
    table = Table("ladder", people=("dog",))
    table.type("roll", "I am the owl")
    assert list(table.state["positions"]) == ["dog", "cat"]


def test_a_lone_child_keeps_its_animal_for_another_day():
    Sitting("ladders alone", "I am the owl", "roll")
    assert next(iter(Sitting("sandbox alone").state["toys"])) == "owl"


@each_language
def test_a_name_counts_after_a_yes_and_follows_the_child(language):
    table = Table(None, language)
    table.type(*table.word(("ich heiße Nia", "nein"), ("my name is Nia", "no")))
    assert not table.host.settings.names
    table.type(*table.word(("ich heiße mia und bin vier", "ja"), ("call me mia", "yes")))
    table.ask("Leiterspiel allein, ich bin die Katze", "ladders alone, I am the cat")
    assert table.host.settings.names == {"cat": "Mia"}
    assert table.word("Mia, deine Figur ist die Katze.", "Mia, you play the Cat.") in table.text
    assert table.ask("wo steht Mia", "where is Mia").text.startswith("Mia ")
    assert list(table.state["positions"]) == ["cat", "dog"]


@pytest.mark.parametrize(
    ("language", "line"), [("de", "für Ali"), ("de", "dem Löwen"), ("en", "give it to ali"), ("en", "Ali")]
)
def test_a_name_is_understood_where_its_animal_is(language, line):
    names = {"names": {"cat": "Zoë", "lion": "Ali"}}
    table = Table("sandbox", language, people=("dog", "cat", "lion"), real_dice=True, settings=names)
    table.type(*table.word(("rot", "blau", "blau", "rot"), ("red", "blue", "blue", "red")), line)
    assert table.state["toys"]["lion"] == ["red", "blue"]


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Rot", "Wort im Spiel"),
        ("Katze", "Wort im Spiel"),
        ("Pause", "Wort im Spiel"),
        ("Ja", "Wort im Spiel"),
        ("ali", "heißt schon jemand"),
        ("Pippilotta Viktualia Rollgardina", "zu lang"),
        ("123", "Buchstaben"),
    ],
)
@pytest.mark.slow
def test_a_name_that_will_not_do_gets_its_reason(name, told):
    table = Table("ladder", "de", settings={"names": {"cat": "Ali"}})
    assert told in table.type(f"ich heiße {name}").text
    assert table.host.settings.names == {"cat": "Ali"}


@pytest.mark.parametrize(
    ("language", "line", "names"),
    [
        ("de", "Hallo, ich heiße Ben", {"dog": "Ben"}),
        ("de", "ich bin die Mia", {"dog": "Mia"}),
        ("de", "ich heiße Mia und ich bin die Katze", {"cat": "Mia"}),
        ("en", "hi, I'm Mia", {"dog": "Mia"}),
        ("de", "ich bin müde", {}),
        ("en", "I'm hungry", {}),
        ("en", "I am Cat", {}),
    ],
)
@pytest.mark.slow
def test_a_child_introduces_itself(language, line, names):
    table = Table(None, language)
    table.type(line, table.word("ja", "yes"))
    assert table.host.settings.names == names


@each_language
def test_a_parent_names_a_child(language):
    table = Table("ladder", language)
    table.type(*table.word(("die Katze heißt Ali", "ja"), ("the cat's name is Ali", "yes")))
    assert table.host.settings.names == {"cat": "Ali"}


def test_the_computer_takes_no_name():
    table = Table("ladder", people=("dog",), settings={"names": {"cat": "Ali"}})
    assert "Ali" not in table.finish().all_text


@pytest.mark.slow
@pytest.mark.parametrize(("game", "variant"), KINDS)
def test_a_name_has_no_article_in_any_sentence(game, variant):
    names = {"names": {"dog": "Zoë", "cat": "<b>=1+1"}}
    table = random_table(game, variant, "de", 1, people=("dog", "cat"), computers=("owl",), settings=names)
    for _ in random_play(table, 1, most=60):
        pass
    words = table.all_text.replace(",", " ,").split()
    before = {words[index - 1].lower() for index, word in enumerate(words) if word.startswith(("Zoë", "<b>"))}
    assert before and not before & {"der", "die", "das", "dem", "den", "vom", "zum", "zur", "beim"}
    assert table.all_text.count("Hund") == 1


def test_no_voice_is_learnt_under_a_name():
    family = Family(game="sandbox", people=("dog", "cat", "lion"), settings={"names": {"lion": "Ali"}})
    family.type("red", "blue", "blue", "red")
    family.confirm("ali", b"doubtful")
    assert (family.state["toys"]["lion"], family.learnt) == (["red", "blue"], [])


def play(*flags, typed=""):
    return run("play", "ladder", "--json", "--lang", "en", *flags, typed=typed)


@pytest.mark.slow
def test_names_from_the_command_line_are_remembered_until_they_are_forgotten():
    first = json.loads(
        play("--players", "dog,cat", "--names", "Zoë, Ali", typed="roll\n").stdout.splitlines()[0]
    )
    assert "Zoë is the Dog." in first["say"]
    assert list(first["state"]["positions"]) == ["dog", "cat"]
    assert load_settings().names == {"dog": "Zoë", "cat": "Ali"}
    folders.speech_cache().mkdir(exist_ok=True)
    (folders.speech_cache() / "speech-1.flac").write_text("Ali")
    assert "Ali is the Cat." in play("--players", "ali,dog", typed="roll\nforget our names\nyes\n").stdout
    stored = [path.read_text("utf-8") for path in folders.home().rglob("*") if path.is_file()]
    assert stored and not [text for text in stored if "Ali" in text or "Zo" in text]


@pytest.mark.parametrize(
    ("names", "cause"), [("Red,Ali", "word of the game"), ("Ali,ali", "twice"), ("A1,B1,C1", "for each name")]
)
@pytest.mark.slow
def test_bad_names_on_the_command_line_are_refused(names, cause):
    result = play("--players", "dog,cat", "--names", names)
    assert (result.returncode, cause in result.stderr) == (2, True)
    assert not load_settings().names
