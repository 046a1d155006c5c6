"""Speech that follows a move at once, and is not understood, gets that move asked back."""

import pytest

from grammars.phrases import about
from tests.dialogue.table import Table
from voice.hearing.turns import Heard, Turns
from voice.messages.listening import DOUBT, IGNORED, Drop, Hearing, Verdict


def doubted():
    table = Table("ladder", "de", variant="points", real_dice=True)
    told = table.type("zwei").text
    reply = table.host.take(DOUBT)
    assert "zwei" in reply.text and reply.options == ("ja", "nein")
    return table, told


@pytest.mark.parametrize(
    ("answer", "field", "turn"),
    [
        ("ja", 2, "cat"),
        ("zwei", 2, "cat"),
        ("", 2, "cat"),
        ("nein", 0, "dog"),
        ("vier", 4, "cat"),
        ("nein, vier", 4, "cat"),
    ],
)
def test_the_answer_keeps_takes_back_or_replaces_the_move(answer, field, turn):
    table, _ = doubted()
    table.type(answer)
    assert (table.state["positions"], table.state["turn"]) == ({"dog": field, "cat": 0}, turn)


@pytest.mark.parametrize("going_on", [lambda table: table.type("ja"), Table.wait])
def test_the_report_that_was_cut_short_is_told_again(going_on):
    table, told = doubted()
    assert going_on(table).text.startswith(told.split("!")[0])


def test_a_move_with_no_alternative_is_not_asked_back():
    table = Table("ladder", "de")
    table.type("würfeln")
    assert not table.host.take(DOUBT).parts


@pytest.mark.parametrize(
    ("then", "gap", "result"),
    [
        (Hearing(Verdict.MISS), 0.8, DOUBT),
        (Hearing(Verdict.MISS), 1.0, None),
        (Hearing(Verdict.ASK, "vier", corrects=True), 3, DOUBT),
        (Hearing(Verdict.ACT, "vier", corrects=True), 0.3, None),
        (Hearing(Verdict.ACT, "vier"), 0.8, DOUBT),
        (Hearing(Verdict.ACT, "vier"), 1.0, None),
        (Hearing(Verdict.ACT, "nein"), 0.3, DOUBT),
        (Hearing(Verdict.ACT, "eine zwei"), 0.3, Drop.SAME_BREATH),
        (Hearing(Verdict.ACT, "zwei", requests=(about("rolled_number", number=2),)), 0.8, Drop.SAME_BREATH),
        (Hearing(Verdict.ACT, "ja"), 0.3, Drop.SAME_BREATH),
        (Hearing(Verdict.ACT, "lauter"), 0.3, None),
        (IGNORED, 0.3, Drop.SAME_BREATH),
    ],
)
def test_what_follows_a_move(then, gap, result):
    table, turns = Table("ladder", "de", variant="points", real_dice=True), Turns()
    turns.take(Heard(table.reply.listening.id, table.host.read("zwei"), 0.5, 1), table.reply.listening)
    asked = table.type("zwei").listening
    assert turns.take(Heard(asked.id, then, 1 + gap, 2 + gap), asked) == (result or then)
