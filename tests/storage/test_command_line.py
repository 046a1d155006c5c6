"""The JSON lines, the plain terminal, and wrong usage of `play`."""

import re
from itertools import pairwise

import pytest

from tests.storage.cli import LADDER, play, run, run_process

STATE_KEYS = {
    "sandbox": {"toys"},
    "ladder": {"positions"},
    "market": {"coins", "needs", "positions", "stands", "box"},
    "quiz": {"asked", "right"},
}


@pytest.mark.parametrize("game", STATE_KEYS)
@pytest.mark.slow
def test_a_game_in_json_lines(game):
    lines = play("play", game, "--players", "cat", "--seed", 2, "--lang", "de", typed="\n" * 300)
    assert all(line.keys() == {"heard", "say", "options", "over", "state"} for line in lines)
    assert all(line["state"].keys() == {"game", "turn", "finished"} | STATE_KEYS[game] for line in lines)
    assert all(now["heard"] in before["options"] for before, now in pairwise(lines))
    assert (lines[0]["heard"], lines[0]["over"], lines[-1]["over"]) == (None, False, True)
    assert len(lines[-1]["state"]["finished"]) == (game != "quiz")


@pytest.mark.slow
def test_each_input_gets_one_line():
    typed = ["help", "blubb", "this is only some talk at the table", "?", "x" * 50_000, "red", "roll"]
    lines = play(*LADDER, typed="\n".join(typed))
    assert [line["heard"] for line in lines] == [None, "help", None, None, None, None, None, "roll"]
    assert lines[3]["say"] == ""


@pytest.mark.slow
def test_the_state_is_null_before_a_game():
    assert [line["state"] is None for line in play("--lang", "en", typed="ladders\nyes\n")] == [
        True,
        True,
        False,
    ]


@pytest.mark.slow
def test_seats_go_in_the_order_given_with_computers_last():
    (line,) = play("play", "ladder", "--computer", "dog", "--players", "Löwe,cat")
    assert list(line["state"]["positions"]) == ["lion", "cat", "dog"]


@pytest.mark.slow
def test_the_same_seed_gives_the_same_game():
    first, again, other = (
        play(*LADDER, "--seed", seed, typed="\n" * 300, run=how)
        for seed, how in ((1, run), (1, run_process), (2, run))
    )
    assert first == again != other


@pytest.mark.slow
def test_the_terminal_gets_whole_plain_lines():
    done = run_process(
        "play", "market", "--players", "dog", "--lang", "de", "--input", "text", "--mute", typed="\n" * 300
    )
    assert "gewinnt" in done.stdout
    assert re.fullmatch(r"""([\w ,:'-][\w ,:'".!?-]*[.!?]"?\n)+""", done.stdout)


@pytest.mark.parametrize(
    "flags",
    [
        "sandbox --variant points",
        "ladder --cards real",
        "ladder --players dog,dog",
        "ladder --players dog --computer dog",
        "ladder --players unicorn",
        "ladder --players dog,cat,lion --computer owl,fox",
        "ladder --input keys --audio-in some.wav",
    ],
)
@pytest.mark.slow
def test_wrong_usage_exits_with_2(flags):
    done = run("play", *flags.split())
    assert done.returncode == 2
    assert "Traceback" not in done.stderr


def test_typed_play_loads_no_engine_and_no_numpy(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = run_process(*LADDER, "--json", typed="I would like to roll now\nwho is in the lead\n")
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert len(done.stdout.splitlines()) == 3 and "voice.dialogue.host" in loaded
    assert not loaded & {"numpy", "onnxruntime", "sounddevice", "vosk"}
