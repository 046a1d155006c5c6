"""The whole program in real time, with PortAudio and PulseAudio. Each case holds up all other tests."""

from dataclasses import replace

import pytest

from tests.live.calls import BRISK, by_people, numbers
from tests.live.room import LiveGame, until
from tests.live.simulated import clap
from tests.live.talking import TRIES, answer, heard_after_saying, voice_game
from voice.storage.settings_file import save_settings

pytestmark = pytest.mark.realtime


def test_a_person_is_heard_and_answered_aloud(speech, whisper_models, enter_room):
    save_settings(BRISK)
    game = voice_game(enter_room(), "de")
    for call in by_people(speech, "de")[:TRIES]:
        game.told()
        if (line := answer(game, call.samples)) and line["heard"]:
            break
    assert game.last["heard"] == call.text
    assert game.last["state"]["positions"]["cat"] >= numbers("de").index(call.text) + 1
    assert game.speaks_for(1)


def test_a_loudspeaker_that_is_late_plays_no_move_but_a_player_does(
    vosk_models, enter_room, say, monkeypatch
):
    """The host ends on "roll", in the voice that the tiny model knows best."""
    monkeypatch.setenv("ROOM_ECHO_MS", "900")
    save_settings(replace(BRISK, rate=175, voice="system"))
    arguments = ("play", "ladder", "--players", "dog,cat", "--input", "voice", "--seed", "3")
    game = LiveGame(enter_room(echo=True), *arguments)
    assert game.line()["say"].endswith("roll?")
    game.told()
    assert not game.reply_if_any(3)
    assert heard_after_saying(game, say("roll")) == "roll"


def test_with_echo_an_answer_that_starts_as_the_question_ends_is_heard(vosk_models, enter_room, say):
    save_settings(BRISK)
    game = voice_game(enter_room(echo=True))
    room, heard_on_time = game.room, []
    while len(heard_on_time) < 4 * TRIES and "three" not in heard_on_time:
        first, last = game.ask("repeat").told()
        length = room.question_end(last) - first
        began = game.ask("repeat").sounding()
        assert game.last["heard"] == "repeat"  # no echo has brought a line in between
        start = room.say(say("three"), began + length)
        on_time = abs(start - room.question_end(began + length)) < 0.08
        heard = line["heard"] if (line := game.line_if_any(5)) else None
        heard_on_time.append(heard if on_time else "not on time")
    assert "three" in heard_on_time


def test_with_echo_a_clap_is_a_press_and_the_hosts_sounds_are_none(enter_room):
    save_settings(replace(BRISK, pace=30))
    game = LiveGame(enter_room(echo=True), "play", "ladder", "--players", "dog,cat", "--input", "sound")
    game.line()
    for turn in ("cat", "dog"):
        game.told()
        assert not game.line_if_any(1)
        until(lambda: answer(game, clap().astype("int16")), "a press")
        assert game.last["state"]["turn"] == turn
