"""A blind player runs the game."""

import pytest

from tests.dialogue.table import LANGUAGES, Table
from tests.storage.cli import LADDER, play, run
from voice.storage.settings_file import load_settings
from voice.system import folders

CAT = {"blind": ("cat",)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_is_remembered_after_a_yes_until_it_is_taken_back(language):
    table = Table("ladder", language)
    table.ask("ich bin blind", "I'm blind")
    assert not table.host.settings.blind
    table.ask("ja", "yes")
    assert table.host.settings.blind == ("dog",)
    table.ask("ich kann sehen", "I can see"), table.ask("ja", "yes")
    assert not table.host.settings.blind


def test_after_a_no_the_next_player_is_asked():
    table = Table("ladder")
    table.type("I am blind", "no", "yes")
    assert table.host.settings.blind == ("cat",)


def test_whoever_says_it_before_the_game_gets_the_last_seat():
    table = Table()
    reply = table.type("I am blind", "yes", "ladders with our box", "three", "dog, cat and lion")
    assert table.state and table.host.settings.blind == ("lion",) and "Lion is blind" in reply.text


def test_a_seat_that_was_only_guessed_gives_way_to_a_named_one():
    table = Table()
    table.type("I am blind", "yes", "ladders with our box", "three", "dog, cat and lion")
    table.type("the dog is blind", "yes")
    assert table.host.settings.blind == ("dog",)
    table.type("the cat is blind", "yes")
    assert table.host.settings.blind == ("dog", "cat")


def test_it_follows_its_name_and_is_forgotten_with_it():
    table = Table("ladder", settings={"names": {"owl": "Papa"}, "blind": ("owl",)})
    table.type("my name is Papa", "yes")
    assert table.host.settings.blind == ("dog",)
    table.type("forget my name", "yes")
    assert not table.host.settings.blind


@pytest.mark.parametrize("language", LANGUAGES)
def test_on_our_board_moves_are_counted_and_have_a_landmark(language):
    table = Table("ladder", language, real_dice=True, real_pieces=True, settings=CAT)
    text = table.ask("grün", "green").text
    assert table.word("vier Felder vor, auf Grün", "four spaces on, to green") in text
    assert table.word("ein Feld hinter einer Leiter", "one after a ladder") in text


def test_what_is_ahead_tells_the_next_fields():
    text = Table("ladder").type("what is ahead").text
    assert "red, orange, yellow, green and blue" in text and "Three spaces on, a ladder begins" in text


def test_on_a_bought_board_the_sighted_child_is_asked():
    table = Table("ladder", box=True, settings=CAT)
    assert "Dog, what" in table.type("red").text
    assert "Dog, " in table.type("blue").text.partition("next blue")[0]


def test_a_table_without_that_player_is_told_as_ever():
    plain, other = (Table("ladder", real_pieces=True, settings=one) for one in ({}, {"blind": ("owl",)}))
    assert plain.type("").text == other.type("").text


@pytest.mark.slow
def test_it_is_in_no_save_and_in_no_transcript_of_others(tmp_path):
    own, others = tmp_path / "own.txt", tmp_path / "others.txt"
    play(*LADDER, typed="the cat is blind\nyes\n")
    assert load_settings().blind == ("cat",)
    play(*LADDER, "--pieces", "real", "--record", own, typed="\n\n\n")
    play("play", "ladder", "--players", "owl,fox", "--record", others, typed="\n\n\n")
    assert run("replay", own, others).returncode == 0
    assert "Blind: cat" in own.read_text()
    assert not any("blind" in path.read_text().lower() for path in (others, *folders.saves().iterdir()))
    play(*LADDER, typed="forget the names\nyes\n")
    assert "blind" not in folders.settings_file().read_text()


@pytest.mark.parametrize("blind", [("dog",), ("dog", "cat")])
def test_a_blind_shopper_is_told_their_own_list(blind):
    table = Table("market", people=("dog", "cat"), box=True, settings={"blind": blind})
    table.type("bread", "done", "on the way")
    table.play_until(lambda table: table.state["turn"] == "dog", most=30)
    assert "Dog, you still need bread." in table.reply.text
