"""Whole games with no screen and no keyboard: by synthetic voices through the real libvosk, and by claps."""

import subprocess
from contextlib import closing

import numpy as np
import pytest
import soundfile

from tests.batch.tapes import clap, hiss
from tests.support import SPIELKISTE
from voice.batch.feeding import FedClaps, FedGame, FedWords
from voice.batch.synthetic import Table
from voice.cli import GAMES, main
from voice.dialogue.opening import Opening, Wishes
from voice.hearing import ear
from voice.hearing.decide import decide
from voice.messages.listening import Hearing, Verdict
from voice.messages.settings import Settings
from voice.session.session import Session, sample_session
from voice.sound.samples import RATE, pcm
from voice.storage.board_files import default_boards
from voice.system.failure import Failure

each_game = pytest.mark.parametrize("game", GAMES)
each_language = pytest.mark.parametrize("language", ["de", "en"])


def unseen(game, language):
    """It prints nothing, and asks who plays."""
    return Session(Opening(Settings(language=language), 5, default_boards(), Wishes(game)))


@each_game
@each_language
@pytest.mark.slow
def test_a_game_is_set_up_and_finished_by_voice_alone(vosk_models, players, capsys, game, language):
    session, replies = unseen(game, language), []
    with closing(FedWords(session, "vosk")) as ears:
        table = Table(session, ears, players, lambda reply: replies.append(reply) or [], lambda *_: None)
        table.play()
    assert replies[-1].over
    assert table.understood > table.answers / 2 > 3
    assert capsys.readouterr().out == ""


@each_game
@each_language
@pytest.mark.slow
def test_a_game_is_set_up_and_finished_by_claps_beside_a_fan(game, language):
    session, fan = unseen(game, language), hiss(0.7, 0.01)
    fed = FedGame(session, FedClaps(session), lambda reply: [])
    fed.feed(pcm(fan))
    for clapped in [False, True] * 1000:  # this player takes whatever is offered first
        before = fed.reply
        fed.feed(pcm(fan + np.pad(clap() * clapped, (0, len(fan) - len(clap())))))
        assert bool(fed.reply is not before and fed.reply.heard) == clapped
        if fed.reply.over:
            return
    pytest.fail("the game did not end")


@pytest.mark.parametrize("noise", [0.002, 0.05])
def test_steady_noise_presses_nothing_and_a_clap_needs_no_model(play, noise):
    room = hiss(2, noise)
    with_clap = room + np.pad(2 * clap(), (8000, len(room) - 8000 - len(clap())))
    steady = np.tile(room, 4)
    _, (quiet, clapped) = play("ladder --players dog,cat --lang en --input sound", [steady, with_clap], gap=0)
    assert quiet == []
    assert [bool(line["heard"]) for line in clapped] == [True]


@pytest.mark.parametrize(
    ("game", "language", "end"), [("ladder", "de", "gewinnt"), ("sandbox", "en", "wins")]
)
@pytest.mark.slow
def test_the_demo_writes_a_whole_game_with_both_sides(vosk_models, home, tmp_path, game, language, end):
    sound = tmp_path / "a game.wav"
    demo = subprocess.run(
        [SPIELKISTE, "demo", game, "--lang", language, "--out", sound], capture_output=True, text=True
    )
    assert demo.returncode == 0, demo.stderr
    lines = demo.stdout.splitlines()
    assert end in lines[-1]
    assert not list(home.iterdir())

    assert (soundfile.info(sound).subtype, soundfile.info(sound).channels) == ("PCM_16", 2)
    samples = soundfile.read(sound, dtype="float32")[0]
    assert np.abs(samples).max() < 0.95
    # A player thinks for half a second, and the host never pauses that long.
    sounding = np.flatnonzero(np.abs(samples).max(axis=1) > 0.002)
    stretches = np.split(sounding, np.flatnonzero(np.diff(sounding) > 0.48 * RATE) + 1)
    assert len(stretches) > sum(line.startswith("> ") for line in lines) > 10
    words = len(demo.stdout.split())
    assert 100 < words / (len(samples) / RATE / 60) < 170


@pytest.mark.slow
def test_players_whom_nobody_hears_give_up_and_say_so(vosk_models, players, monkeypatch):
    monkeypatch.setattr(ear, "decide", lambda *_: Hearing(Verdict.IGNORE))
    session = sample_session("ladder", "en")
    with closing(FedWords(session, "vosk")) as ears, pytest.raises(Failure, match="Vosk keeps missing"):
        Table(session, ears, players, lambda reply: [], lambda *_: None).play()


@pytest.mark.slow
def test_players_never_agree_that_they_said_quit(vosk_models, players, monkeypatch):
    mishearings = [Hearing(Verdict.ASK, "quit")]
    monkeypatch.setattr(ear, "decide", lambda *given: mishearings.pop() if mishearings else decide(*given))
    session, texts = sample_session("sandbox", "en"), []
    with closing(FedWords(session, "vosk")) as ears:
        Table(session, ears, players, lambda reply: texts.append(reply.text) or [], lambda *_: None).play()
    assert texts[1].endswith("quit?")
    assert "wins" in texts[-1]


def test_the_demo_names_a_place_that_it_cannot_write_to(vosk_models, tmp_path, capsys):
    assert main(["demo", "--lang", "en", "--out", str(tmp_path)]) == 1
    assert f"{tmp_path}: this is a folder" in capsys.readouterr().err
