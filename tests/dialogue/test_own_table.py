"""Real pieces, a real die, and dictating the family's own board."""

import pytest

from rules.ladder.board import LadderBoard
from tests.dialogue.table import LANGUAGES, Table
from voice.dialogue.effects import BoardMade
from voice.messages.listening import Verdict

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

TEN = LadderBoard(("red", "blue", "green", "yellow", "orange") * 2, ((2, 6),), ((9, 4),))


def play(table, de, en):
    return table.type(*table.word(de, en).split(", "))


def test_the_next_roll_stands_for_done_and_the_steps_may_be_counted_first(language):
    table = Table("ladder", language, variant="points", real_dice=True, real_pieces=True)
    assert table.word("fünf Felder vor, auf Blau", "five spaces on, to blue") in table.type("5").text
    assert table.reply.listening.counts == (5,)
    assert not table.miss().parts
    table.type("4")
    assert table.state["positions"] == {"dog": 5, "cat": 4}


@pytest.mark.parametrize("game", ["sandbox", "ladder", "market"])
@pytest.mark.slow
def test_the_host_asks_for_done_twice_and_then_trusts_the_table(language, game):
    table = Table(game, language, seed=3, people=("dog",), real_pieces=True).finish()
    put = {"sandbox": "Give Cat", "ladder": "Move Cat on", "market": "Move Cat"}[game]
    stell = {"sandbox": "Gib der Katze", "ladder": "Stell die Katze", "market": "Geh mit der Katze"}[game]
    assert table.word(stell, put) in table.all_text
    waits = [reply for reply in table.replies if reply.options == (table.word("fertig", "done"),)]
    assert len(waits) == 2
    assert not any("?" in reply.text for reply in waits)


def test_where_is_everyone_puts_a_bumped_board_right(language):
    table = Table("ladder", language, people=("horse", "rabbit"), real_dice=True, real_pieces=True)
    play(table, "grün, wo stehen alle", "green, where is everyone")
    de = "Das Pferd steht auf der Wiese, auf Grün. Das ist Feld vier. Der Hase"
    en = "Horse is in the meadow, on green. That's space four. Rabbit"
    assert table.text.startswith(table.word(de, en))


@pytest.mark.slow
def test_the_default_board_is_said_once_to_differ_from_the_box(language):
    box = "Schachtel" if language == "de" else "our box"
    assert Table("ladder", language, real_pieces=True).finish().all_text.count(box) == 1
    assert box not in Table("ladder", language, real_pieces=True, board=TEN).finish().all_text


@pytest.mark.parametrize(("game", "variant"), [("ladder", "points"), ("market", None)])
def test_a_household_six_counts_and_the_host_rolls_on_request(language, game, variant):
    table = Table(game, language, variant=variant, real_dice=True)
    table.ask("ich hab eine 6 gewürfelt", "I rolled a 6")
    assert str(table.history.steps[-1].move) == "roll(6)"
    table.play_until(lambda table: table.state["turn"] == "cat")
    table.ask("Würfel für mich!", "Roll for me!")
    assert (table.history.steps[-1].move.kind, table.history.steps[-1].before.turn) == ("roll", "cat")


@pytest.mark.slow
def test_a_board_is_dictated_with_read_back_and_corrections(language):
    table = Table(None, language)
    play(
        table,
        "diktieren, rot, grün, nein, blau, gelb, gelb, orange",
        "dictate, red, green, no, blue, yellow, yellow, orange",
    )
    assert (
        table.word("Rot, Blau, Gelb, Gelb und Orange", "red, blue, yellow, yellow and orange") in table.text
    )
    play(table, "Feld 3 ist grün, ja, rot, fertig", "space 3 is green, yes, red, done")
    assert table.word("mindestens zehn", "at least ten") in table.text
    play(
        table,
        "pause, weiter, blau grün gelb orange, fertig",
        "pause, carry on, blue green yellow orange, done",
    )
    play(table, "2, 1, 6, fertig, von 9 bis 4, fertig", "2, 1, 6, done, from 9 to 4, done")
    assert BoardMade("ladder", TEN, "", 1) in table.effects
    play(table, "ja, ja, ja", "yes, yes, yes")
    assert table.history.setup.board == TEN


def test_muttering_while_a_piece_is_moved_gets_no_reply(language):
    table = Table("ladder", language, real_pieces=True, real_dice=True)
    table.ask("rot", "red")
    assert not table.say(table.word("aufhören", "quit"), Verdict.ASK).parts
    assert not table.say(table.word("hallo", "hello")).parts
    assert table.say(table.word("fertig", "done"), Verdict.ASK).text.endswith("?")


def test_a_colour_and_what_is_on_it_may_come_in_one_breath(language):
    table = Table(None, language)
    play(
        table, "diktieren, rot Leiter, gelb, blau oben, grün", "dictate, red ladder, yellow, blue top, green"
    )
    table.ask("und da ist noch eine Leiter", "and there is another ladder")
    draft = table.history.state
    assert (len(draft.fields), draft.arrows.whole, draft.arrows.loose) == (4, ((1, 3),), (("ladder", 4),))
