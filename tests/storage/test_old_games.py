"""Every unfinished game can be found again, and goes on exactly where it stood."""

import json
import os
import shutil
import time
from pathlib import Path

import pytest

from tests.storage.cli import play, run
from tests.storage.sitting import Sitting, over, played
from voice.games.setup import FIGURES
from voice.system import folders


def saves():
    return list(folders.saves().glob("*.jsonl"))


def test_a_clock_that_was_set_back_changes_no_order():
    played("ladder", "roll")
    (older,) = saves()
    latest = played("sandbox", "roll").state
    os.utime(older, (time.time() + 3600,) * 2)
    assert Sitting(resume=True).state == Sitting("yes").state == latest


def test_the_game_that_was_played_last_is_the_latest():
    played("ladder", "roll"), played("sandbox", "roll")
    state = Sitting("old ladders", "yes", "roll").state
    assert Sitting(resume=True).state == state
    assert state["game"] == "ladder"


def test_each_is_reached_behind_finished_games_and_untouched_ones():
    states = [played("ladder", "roll", people=(figure, "dog")).state for figure in FIGURES[1:7]]
    played("sandbox", over)
    (finished,) = folders.saves().glob("*sandbox*")
    for copy in range(35):
        shutil.copy(finished, finished.with_name(f"{copy}.jsonl"))
    for _ in range(4):
        played("market")
    for declined, state in enumerate(reversed(states)):
        assert Sitting("old game", *["no"] * declined, "yes").state == state


def test_a_game_without_an_answer_displaces_none():
    state = played("ladder", "roll").state
    played("market"), played("sandbox", "roll", "undo")
    assert Sitting("yes").state == Sitting(resume=True).state == state
    assert Sitting("no", "old game", "no", "yes").state["game"] == "sandbox"


@pytest.mark.parametrize("content", [b"", b"\0" * 99, b'{"format": 9}\n'])
@pytest.mark.slow
def test_an_unreadable_save_blocks_no_other(content):
    state = played("ladder", "roll").state
    played("sandbox", "roll")
    next(folders.saves().glob("*sandbox*")).write_bytes(content)
    done = run("resume", "--json", "--lang", "en")
    first = json.loads(done.stdout)
    assert (first["state"], "can't read" in first["say"], "sandbox" in done.stderr) == (state, True, True)


def test_an_older_save_that_turns_out_broken_is_told_of_and_the_next_is_offered():
    state = played("quiz", "").state
    played("ladder", "roll"), played("sandbox", "roll")
    path = next(folders.saves().glob("*ladder*"))
    path.write_text(path.read_text().replace("roll(", "fly("))
    sitting = Sitting("no", "old game", "no", "yes", "yes")
    assert "can't read" in sitting.replies[-2].text
    assert sitting.state == state


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_from_an_editor_stays_finished(encoding):
    played("sandbox", "roll")
    (path,) = saves()
    path.write_text(path.read_text(), encoding)
    Sitting(over, resume=True)
    assert saves() == [path]
    assert "isn't finished" not in Sitting().text


def test_a_save_of_the_first_format_is_raised_when_it_goes_on():
    folders.saves().mkdir()
    path = Path(shutil.copy(Path(__file__).parent / "frozen" / "save-1.jsonl", folders.saves()))
    old = path.read_text().splitlines()
    state = Sitting("", resume=True).state
    new = path.read_text().splitlines()
    assert (saves(), json.loads(new[0])["format"], new[1 : len(old)]) == ([path], 3, old[1:])
    assert Sitting(resume=True).state == state


@pytest.mark.parametrize("game", ["sandbox", "ladder", "market"])
@pytest.mark.slow
def test_whenever_all_is_saved_the_same_question_comes_after_a_kill(game):
    sitting = played(game, "", people=("dog",), real_dice=True)
    for turn in range(12):
        before = Sitting("undo" if turn % 5 == 4 else "", "pause", resume=True)
        after = Sitting(resume=True)
        assert "saved" in before.text
        assert (after.state, after.reply.options) == (before.state, before.replies[-2].options)
    assert after.state != sitting.state


@pytest.mark.parametrize("box", [False, True])
@pytest.mark.parametrize("game", ["sandbox", "ladder", "market"])
def test_resume_waits_until_the_table_is_laid_again(game, box):
    before = played(game, *[""] * 7, people=("dog", "cat", "lion"), real_pieces=True, box=box)
    after = Sitting(resume=True)
    assert after.reply.options == ("done",) and "back to its place" in after.text
    laid = Sitting(lambda sitting: sitting.reply.options != ("done",), resume=True)
    assert laid.state == before.state


def test_the_next_roll_says_that_the_table_is_laid():
    played("ladder", "red", box=True)
    assert Sitting("blue", resume=True).state["turn"] == "dog"


def test_the_question_whether_to_play_on_is_saved():
    before = played("market", over, "pause", people=("dog", "cat", "owl"))
    assert "saved" in before.text
    after = Sitting("yes", resume=True)
    assert after.replies[0].options == before.replies[-2].options
    assert after.state["turn"] not in after.state["finished"]


@pytest.mark.slow
def test_a_transcript_holds_only_the_old_games_that_were_opened(tmp_path):
    played("market", ""), played("ladder", "roll"), played("sandbox", "roll")
    play("--lang", "en", "--record", path := tmp_path / "game.txt", typed="old ladders\nyes\nroll\n")
    assert run("replay", path).returncode == 0
    assert "ladders" in path.read_text() and "bakery" not in path.read_text()
