"""Each way to come out of turn has its reason."""

import pytest

from tests.dialogue.table import Table
from tests.understanding.families import listening_at
from voice.hearing.turns import Heard, Turns
from voice.messages.listening import Drop, Hearing, Verdict
from voice.messages.playback import Playback, SpokenSentence

ASKED = listening_at("de", "colour")
SPEAKING = Playback(
    10, 13, 15, 15.2, [SpokenSentence("Der Ball ist rot.", 10, 13), SpokenSentence("Und?", 13, 15)]
)


@pytest.mark.parametrize(
    ("said", "start", "changes", "dropped"),
    [
        ("blau", 16, {}, None),
        ("blau", 11, {}, None),
        ("rot", 11, {}, Drop.ECHO),
        ("", 11, {}, Drop.OVER_HOST),
        ("", 16, {}, None),
        ("blau", 9.9, {}, Drop.LATE),
        ("blau", 16, {"question": -1}, Drop.LATE),
        ("blau", 16, {"no_player": Drop.SCREEN_READER}, Drop.SCREEN_READER),
    ],
)
def test_what_counts_while_and_after_the_host_speaks(said, start, changes, dropped):
    hearing = ASKED.read(said) if said else Hearing(Verdict.MISS)
    heard = Heard(ASKED.id, hearing, start, start + 0.5)._replace(**changes)
    assert Turns().take(heard, ASKED, SPEAKING) == (dropped or hearing)


def test_a_family_may_forbid_barging_in():
    heard = Heard(ASKED.id, ASKED.read("blau"), 11, 11.5)
    assert Turns().take(heard, ASKED, SPEAKING, barge_in=False) is Drop.OVER_HOST


def played_after_a_move(roll, *said, variant="points"):
    """What is taken for the next roll, of words that come a second apart and well after the host's."""
    table, turns = Table("ladder", variant=variant, box=True), Turns()
    asked = table.type(roll).listening
    taken = (
        turns.take(Heard(asked.id, asked.read(text), 2 * n, 2 * n + 0.4), asked)
        for n, text in enumerate(said)
    )
    return [one.phrase for one in taken if isinstance(one, Hearing)]


@pytest.mark.parametrize(
    ("said", "played"),
    [
        (["one", "two", "three", "five"], ["five"]),
        (["one two three", "one two"], ["two"]),
        (["one two three four"], ["four"]),
        (["two"], ["two"]),
        (["one", "one"], ["one"]),
        (["I rolled a one"], ["one"]),
    ],
)
def test_the_steps_of_a_three_are_counted_once_and_are_no_roll(said, played):
    assert played_after_a_move("three", *said) == played


def test_a_colour_that_is_repeated_while_its_field_is_sought_is_no_roll():
    table, turns = Table("ladder", box=True), Turns()
    first = table.reply.listening
    asked = table.say(turns.take(Heard(first.id, first.read("red"), 5, 5.4), first).phrase).listening
    assert turns.take(Heard(asked.id, asked.read("red"), 16, 16.4), asked, SPEAKING) is Drop.COUNTING
    assert turns.take(Heard(asked.id, asked.read("red"), 19, 19.4), asked, SPEAKING).phrase == "red"


@pytest.mark.parametrize(
    ("said", "gap", "turn", "last"),
    [
        (["one", "two", "three", "four"], 0.8, "cat", "four"),
        (["one two", "three"], 0.7, "cat", "three"),
        (["one", "two"], 2, "dog", "two"),
    ],
)
def test_dots_that_are_counted_slowly_are_one_roll(said, gap, turn, last):
    table, turns = Table("ladder", variant="points", real_dice=True), Turns()
    for number, text in enumerate(said):
        asked, start = table.reply.listening, number * (gap + 0.4)
        table.hear(turns.take(Heard(asked.id, asked.read(text), start, start + 0.4), asked))
    assert (table.state["turn"], table.reply.heard) == (turn, last)


@pytest.mark.parametrize(("more", "taken"), [("three of us", True), ("ladders", False)])
def test_a_wish_after_a_pause_is_kept(more, taken):
    table, turns = Table(), Turns()
    first = table.reply.listening
    asked = table.hear(turns.take(Heard(first.id, first.read("ladders"), 5, 5.5), first)).listening
    assert isinstance(turns.take(Heard(first.id, first.read(more), 5.9, 6.6), asked), Hearing) == taken
