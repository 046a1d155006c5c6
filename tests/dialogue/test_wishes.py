"""One sentence sets the table, for a family or for a circle of children."""

import pytest

from rules.ladder.worlds import ISLAND
from tests.dialogue.table import LANGUAGES, Table


def set_by(language, *lines):
    table = Table(None, language)
    table.type(*lines)
    return table


@pytest.mark.parametrize(
    ("language", "sentence", "wanted"),
    [
        ("en", "team ladders with dots on pirate island", {"variant": "team-points", "board": ISLAND}),
        ("en", "on pirate island, with dots, as a team", {"variant": "team-points", "board": ISLAND}),
        (
            "de",
            "Leiterspiel als Team auf der Pirateninsel mit Punkten",
            {"variant": "team-points", "board": ISLAND},
        ),
        (
            "en",
            "team sandbox with me, Dad and Ollie",
            {"game": "sandbox", "variant": "team", "people": ("dog", "cat", "lion")},
        ),
        (
            "en",
            "sandbox with the owl and the cat and a real die",
            {"people": ("owl", "cat"), "real_dice": True},
        ),
        ("de", "Einkaufen für Profis zu viert mit unserer Schachtel", {"variant": "expert", "box": True}),
        ("en", "ladders with our box, and always roll for me", {"box": True, "real_dice": False}),
        ("de", "Rätsel mit zwanzig Kindern", {"game": "quiz", "circle": True}),
    ],
)
def test_every_wish_is_kept(language, sentence, wanted):
    setup = set_by(language, sentence).play_until(lambda table: table.state, most=4).history.setup
    assert {key: getattr(setup, key) for key in wanted} == wanted


def test_a_sentence_with_the_players_begins_the_game_and_names_them_after_a_yes():
    table = set_by("en", "team sandbox with me, Dad and Ollie")
    assert table.state and not table.host.settings.names
    table.type("yes")
    assert table.host.settings.names == {"cat": "Dad", "lion": "Ollie"}


def test_one_undo_takes_the_whole_sentence_back():
    assert "sandbox, ladders or shopping" in set_by("en", "team ladders on pirate island", "oops").text


@pytest.mark.parametrize("sentence", ["shopping as a team", "sandbox on pirate island"])
def test_a_wish_that_does_not_fit_the_game_is_not_dropped_in_silence(sentence):
    assert "doesn't go with" in set_by("en", sentence).text


def test_only_what_makes_sense_is_offered():
    assert "shopping" not in set_by("en", "we are a group").text
    assert "quiz" not in set_by("en", "we have the game here").reply.options[:3]
    seats = set_by("en", "ladders with our box", "two", "something else").text
    assert "Elephant" in seats and "another" not in seats


def test_a_group_may_change_an_animal_before_the_first_roll():
    table = set_by("en", "ladders, three of us", "I am the elephant", "no", "yes")
    assert table.history.setup.people == ("dog", "elephant", "lion")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["quiz", "sandbox", "ladder"])
@pytest.mark.slow
def test_a_circle_has_no_seats_and_no_names(language, game):
    table = Table(game, language, people=None, circle=True, settings={"names": {"dog": "Mia"}})
    table.finish()
    assert "Mia" not in table.all_text and table.word("Hund, ", "Dog, w") not in table.replies[0].text
    assert table.history.setup.as_a_team == (game != "quiz")


def test_a_circle_has_at_most_thirty():
    assert set_by("en", "quiz", "no", "thirty").history.setup.circle
    assert "only thirty" in set_by("en", "quiz", "no", "thirty one").text


@pytest.mark.parametrize(
    ("played", "sentence", "wanted"),
    [
        ("sandbox", "team ladders with dots on pirate island", {"variant": "team-points", "board": ISLAND}),
        ("ladder", "again, but on pirate island and as a team", {"variant": "team", "board": ISLAND}),
        ("sandbox", "yes, with a real die", {"game": "sandbox", "real_dice": True}),
        ("sandbox", "shopping with me, Dad and Ollie", {"game": "market", "people": ("dog", "cat", "lion")}),
    ],
)
def test_after_a_game_every_wish_is_kept_too(played, sentence, wanted):
    table = Table(played).play_until(lambda table: table.reply.over)
    table.type(sentence)
    assert {key: getattr(table.history.setup, key) for key in wanted} == wanted and not table.reply.over


def test_would_like_begins_no_reason():
    setup = set_by("en", "there's two of us and we'd like the shopping game").history.setup
    assert (setup.game, len(setup.people)) == ("market", 2)


@pytest.mark.parametrize(
    ("language", "lines", "names"),
    [
        ("en", ["ladders, I'm the owl and Dad's the dog"], {"dog": "Dad"}),
        (
            "de",
            ["Sandkasten mit Schachtel", "drei", "Hase", "Mama nimmt die Katze und Papa den Hund"],
            {"cat": "Mama", "dog": "Papa"},
        ),
        (
            "en",
            ["shopping for three of us", "Rosie is the dog and Daddy is the lion"],
            {"dog": "Rosie", "lion": "Daddy"},
        ),
    ],
)
def test_who_is_which_animal_gives_them_their_names(language, lines, names):
    table = set_by(language, *lines)
    assert table.state
    if "Rosie" in names.values():  # a title such as Dad needs no yes
        assert not table.host.settings.names
        table.ask("ja", "yes")
    assert table.host.settings.names == names


def test_a_yes_to_the_names_counts_whatever_follows_it():
    table = set_by("en", "ladders with our box, with me, Dad and Ollie", "yes, that's right. Red")
    assert table.host.settings.names == {"cat": "Dad", "lion": "Ollie"} and table.state["turn"] == "cat"


def test_a_seat_is_kept_beside_being_blind():
    table = set_by(
        "en",
        "ladders with our box",
        "two",
        "cat",
        "I'm her dad, I'll take the dog. I'm blind, by the way",
        "yes",
    )
    assert (table.history.setup.people, table.host.settings.blind) == (("cat", "dog"), ("dog",))


@pytest.mark.parametrize(
    ("language", "sentence", "names", "blind"),
    [
        (
            "en",
            "ladders with our box, with me, Dad and Ollie, and Dad is blind",
            {"cat": "Dad", "lion": "Ollie"},
            "cat",
        ),
        ("de", "Sandkasten, ich bin die Katze, Papa ist der Hund und er ist blind", {"dog": "Papa"}, "dog"),
        ("de", "Ich heiße Anna und ich bin blind", {"dog": "Anna"}, "dog"),
    ],
)
def test_names_and_being_blind_are_read_back_one_after_the_other(language, sentence, names, blind):
    table = set_by(language, sentence)
    table.ask("ja", "yes")
    table.ask("ja", "yes")
    assert (table.host.settings.names, table.host.settings.blind) == (names, (blind,))


@pytest.mark.parametrize(
    ("language", "sentence", "wanted"),
    [
        (
            "de",
            "Das Kletterspiel bitte, und würfeln möchten wir gern selbst",
            {"game": "ladder", "real_dice": True},
        ),
        ("de", "Ich mag in den Sandkasten und der Löwe sein", {"game": "sandbox", "people": ("lion",)}),
        (
            "en",
            "the digging game, and we'd rather throw the die ourselves",
            {"game": "sandbox", "real_dice": True},
        ),
        ("en", "sandbox instead of anything hard, with the cat", {"game": "sandbox", "people": ("cat",)}),
        ("de", "Sandkasten statt Fernsehen, zu zweit", {"game": "sandbox"}),
        ("en", "sandbox, two children, cat and owl", {"people": ("cat", "owl")}),
    ],
)
def test_wishes_are_kept_in_words_that_no_cue_has(language, sentence, wanted):
    table = set_by(language, sentence).play_until(lambda table: table.state, most=4)
    assert {key: getattr(table.history.setup, key) for key in wanted} == wanted
    assert not table.host.settings.names


@pytest.mark.parametrize(
    ("sentence", "count"),
    [
        ("sandbox for two, no wait, three", 3),
        ("the sandbox game with four people", 4),
        ("two grown-ups and one child for the ladder race", 3),
        ("sandbox, four players, and I want the cat", 4),
        ("sandbox for one, please", 1),
        ("sandbox and it is on the carpet, two players", 2),
    ],
)
def test_the_players_are_counted_rightly(sentence, count):
    assert len(set_by("en", sentence).history.setup.people) == count


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("de", "Heute keinen Sandkasten, wir nehmen Einkaufen"),
        ("de", "Leiterspiel, oder nein, lieber Einkaufen"),
        ("en", "No sandbox, I hate the sandbox. Shopping."),
        ("en", "Sandbox, oh, actually, the shopping one"),
    ],
)
def test_a_game_that_is_denied_or_corrected_is_no_wish(language, sentence):
    assert [str(one) for one in Table(None, language).host.read(sentence).requests] == ["game market"]
