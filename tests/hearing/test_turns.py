"""Each way to come out of turn has its reason."""

import pytest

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
