import shutil
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack

import pytest

from tests.live.fake_portaudio import FakePortAudio
from tests.live.room import VirtualRoom
from tests.live.simulated import ROOMS, Air, Table
from tests.support import unavailable
from voice.hearing.ear import Ear
from voice.hearing.engines import open_recogniser
from voice.live.listeners import WordListener
from voice.speech.players import SyntheticPlayers


@pytest.fixture(scope="module")  # eSpeak sounds a little different after other sentences
def say():
    """A synthetic player's words, with no silence around them."""
    with SyntheticPlayers() as players:
        yield lambda text, language="en", player=1, rate=150: players.say(text, language, player, rate, 0, 0)


class AtOnce(ThreadPoolExecutor):
    """The ear decodes as early as in live play, and takes none of the virtual clock's time."""

    def submit(self, job):
        wait([future := super().submit(job)])
        return future


@pytest.fixture
def seat(vosk_models, monkeypatch):
    """At a simulated table, with the tiny Vosk model, which hears nobody better than the host."""
    monkeypatch.setattr("voice.hearing.ear.ThreadPoolExecutor", AtOnce)

    def at_table(script, room, **changes):
        ear = Ear(open_recogniser("vosk", "en"), threaded=True)
        return Table(script, "voice", WordListener(ear, "en"), Air(**{**ROOMS[room], **changes}))

    return at_table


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
