"""A loudspeaker that lags, as over Bluetooth, in simulated rooms."""

import pytest

from tests.live.simulated import BAIT, LATENCY, QUESTION, ROOMS, Air, Script, Table, clap
from voice.live.listeners import ClapListener

pytestmark = pytest.mark.slow

YELLOW = ("heard", "yellow")


@pytest.mark.parametrize(
    ("room", "delay", "parts", "voice"),
    [
        ("laptop", 0.7, BAIT, "system"),
        ("laptop", 2.1, BAIT[-2:], "system"),
        ("laptop", 1.3, QUESTION, "pico"),
        ("hall", 1.0, QUESTION, "system"),
        ("stuttering", 1.6, QUESTION, "system"),
    ],
)
def test_its_echo_is_no_input_from_the_first_word_on_but_a_quick_answer_is(
    seat, say, room, delay, parts, voice
):
    script = Script(parts, wait=2, voice=voice)
    table = seat(script, room, delay=delay)

    clips = [say("yellow", player=player) for player in (1, 2, 3)]  # one may score near a threshold
    table.answer_each([None, *clips], after=delay - LATENCY + 0.05)
    table.run(40)
    first, *answers = script.inputs
    assert first == ("waited",)
    assert sorted(answers) in ([YELLOW] * 3, [("heard", "ASK"), YELLOW, YELLOW])
    assert table.playbacks[1].began - table.playbacks[0].end == pytest.approx(delay + 2, abs=0.3)


@pytest.mark.parametrize(
    ("before", "after", "delay"),
    [("headphones", "laptop", 2), ("headphones", "stairwell", 0.12), ("laptop", "stairwell", 0.9)],
)
def test_nor_when_another_loudspeaker_takes_over_in_mid_game(seat, before, after, delay):
    script = Script(BAIT, wait=1)
    table = seat(script, before)
    table.at(6.3, lambda: setattr(table, "air", Air(**ROOMS[after], delay=delay)))
    table.run(14)
    assert set(script.inputs) == {("waited",)}
    assert table.guard.delay == pytest.approx(delay, abs=0.1)


def test_its_echo_is_no_clap_and_a_clap_takes_the_option_that_was_heard_last():
    script = Script(QUESTION, wait=1)
    table = Table(script, "sound", ClapListener(), Air(**ROOMS["laptop"], delay=1.5))
    table.on_playback = lambda playback: len(table.playbacks) == 2 and table.sound(playback.end + 2, clap())
    table.run(9)
    assert script.inputs == [("waited",), ("pressed",)]
