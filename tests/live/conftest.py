import shutil
import sys
from contextlib import ExitStack

import pytest

from benchmarks.live_room import VirtualRoom
from tests.live.fake_portaudio import FakePortAudio
from tests.support import unavailable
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


@pytest.fixture
def enter_room():
    """A private PulseAudio server. Its programs get the environment of that moment."""
    if not all(map(shutil.which, ("pulseaudio", "pactl", "pacat", "parec"))):
        unavailable("the virtual room needs pulseaudio and pulseaudio-utils")
    with ExitStack() as rooms:
        yield lambda echo=False: rooms.enter_context(VirtualRoom(echo))
