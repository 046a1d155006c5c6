"""A parent dictates a quiz: each word is read back, and the result is kept and played."""

import tomllib

import pytest

from rules.quiz.board_data import list_to_toml, quiz_from_data
from tests.dialogue.table import Table
from voice.games.history import History
from voice.storage.game_data import move_to_data, play_entry


def dictating(*words):
    table = Table(None)
    table.type("dictate a quiz")
    for word in words:
        table.type(*([word] if word == "done" else [word, "yes"]))
    return table


def groups(table):
    return {group["name"]: group["things"] for group in table.history.state.board.to_data()["groups"]}


def test_a_word_is_no_move_until_its_yes():
    table = dictating("fruit")
    assert "is dinner ready" in table.type("is dinner ready").text.lower()
    table.type("no", "pair", "I mean pear")
    assert len(table.moves) == 1
    table.type("yes")
    assert groups(table) == {"fruit": ["pear"]}


def test_undo_names_what_it_strikes_out():
    table = dictating("fruit", "apple", "pear")
    assert "pear" in table.type("oops").text
    assert groups(table) == {"fruit": ["apple"]}


def test_a_group_can_be_opened_again_and_an_empty_one_is_left_out():
    table = dictating("fruit", "apple", "done", "meat", "done", "bread", "bun", "done", "the Fruit", "fig")
    assert groups(table) == {"fruit": ["apple", "fig"], "bread": ["bun"]}


@pytest.mark.parametrize(
    ("before", "said", "reply"),
    [
        (("fruit", "apple", "done"), "done", "at least two groups"),
        (("fruit", "apple", "done", "meat"), "Apple", "already, in the group fruit"),
        (("two", "hen", "done"), "2", "another name"),
        ((), "the word is undo", "another name"),
    ],
)
def test_what_would_spoil_the_quiz_gets_its_reason(before, said, reply):
    table = dictating(*before)
    moves = len(table.moves)
    assert reply in table.type(said).text
    assert len(table.moves) == moves


def test_a_command_can_be_a_thing():
    assert groups(dictating("cafe", "the word is menu")) == {"cafe": ["menu"]}


def test_any_words_come_back_from_the_save_and_the_board_file():
    table = dictating("Zoë's box", 'a 7" <b>=1+1 b', "done", "salt, pepper", "C:\\x", "done", "done")
    history = History(table.history.setup)
    for step in table.history.steps:
        play_entry(history, move_to_data(step.move, step.answer))
    board = history.state.board
    assert history.state.done and groups(table) == {
        "Zoë's box": ['a 7" <b>=1+1 b'],
        "salt, pepper": ["C:\\x"],
    }
    assert quiz_from_data(tomllib.loads(list_to_toml(board))) == board == table.history.state.board
