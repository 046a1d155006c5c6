import sys

import pytest

from tests.live.fake_portaudio import FakePortAudio
from voice.speech.players import SyntheticPlayers


@pytest.fixture(scope="session")
def say():
    """A synthetic player's words, with no silence around them."""
    with SyntheticPlayers() as players:
        yield lambda text, language="en": players.say(text, language, player=1, before=0, after=0)


@pytest.fixture
def plug(monkeypatch):
    def install(*cards):
        monkeypatch.setitem(sys.modules, "sounddevice", FakePortAudio(*cards))
        return sys.modules["sounddevice"]

    return install
