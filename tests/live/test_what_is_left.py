"""Something is missing from the start: one sentence names the cure, and the game goes on."""

import os
import re
import signal
from dataclasses import replace

import pytest

from grammars.message_catalogue import catalogue
from tests.live.calls import BRISK
from tests.live.room import LiveGame, until
from tests.live.terminal import Terminal
from voice.storage.settings_file import save_settings

GAME = ("play", "ladder", "--players", "dog,cat", "--lang", "de")
text = catalogue("de").text


@pytest.fixture(autouse=True)
def brisk(home, monkeypatch):
    save_settings(replace(BRISK, voice="system"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")


def started(room):
    game = LiveGame(room, *GAME, "--input", "voice")
    game.line()
    return game


@pytest.mark.parametrize("missing", ["microphone", "model"])
def test_a_host_that_cannot_hear_says_so_aloud_and_plays_by_typing(enter_room, missing):
    room = enter_room()
    if missing == "microphone":
        room.unplug("microphone")
        del room.environment["PULSE_SOURCE"]  # the server now offers the loudspeaker's own sound
    game = started(room)
    assert game.last["say"].startswith(text(f"no-{missing}"))
    assert game.speaks_for(1)
    assert game.ask("").last["heard"] == "würfeln"
    assert text(f"no-{missing}") not in game.last["say"]
    game.ask("wer ist dran")  # a short reply, since the last one is heard out
    game.process.stdin.close()
    assert game.process.wait() == 0


def test_without_a_loudspeaker_the_host_prints_and_still_hears(vosk_models, enter_room, say):
    room = enter_room()
    room.unplug("speaker")
    game = started(room)
    assert game.last["say"].startswith(text("no-speaker"))
    until(lambda: room.say(say("würfeln", "de")) and game.line_if_any(3) and game.last["heard"], "an answer")
    assert game.last["heard"] == "würfeln"


def test_without_a_german_voice_another_one_says_so_and_the_game_goes_on(enter_room, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from pyttsx3.engine import Engine\n"
        "real = Engine.getProperty\n"
        "Engine.getProperty = lambda *asked: [voice for voice in real(*asked) if voice.id == 'gmw/en']\n"
    )
    room = enter_room()
    room.environment["PYTHONPATH"] = str(tmp_path)
    game = LiveGame(room, *GAME, "--input", "keys", "--voice", "system")
    game.line()
    game.ask("wer ist dran")  # the notice waits for the end of a reply, and this one is short
    until(lambda: game.remarks, "the notice")
    assert game.remarks[0].startswith(text("speech-no-language-linux"))
    assert game.ask("würfeln").speaks_for(1.5) and game.last["state"]["turn"] == "cat"


@pytest.mark.slow
def test_without_any_device_the_terminal_gets_plain_whole_lines(tmp_path):
    (tmp_path / "asound.conf").write_text("pcm.default { type hw card 31 }")
    environment = {**os.environ, "ALSA_CONFIG_PATH": str(tmp_path / "asound.conf"), "TERM": "xterm-256color"}
    with Terminal(environment, *GAME, "--narrator", "host") as terminal:
        terminal.type("\r" * 3 + "hilfe\r" + "\x04")
        until(lambda: terminal.shown and terminal.process.poll() is not None, "the end")
        assert terminal.process.returncode == 0
        assert terminal.shown.count(text("no-devices")) == 1 and terminal.shown.count("?") >= 5
        assert re.fullmatch(r"([\w .,:!?'„“-]*\r\n)+", terminal.shown)


def test_where_the_host_is_the_only_speaker_it_prints_on_request(enter_room):
    room = enter_room()
    with Terminal(room.environment, *GAME, "--input", "text", "--narrator", "host") as terminal:
        began = room.speaker.end
        until(lambda: room.speaker.sounding(began), "the opening")  # a reply is printed before it is spoken
        assert terminal.shown == ""
        terminal.type("Text\r")
        terminal.wait_for("?")
        terminal.type("\x03")
        assert terminal.process.wait() == 128 + signal.SIGINT
