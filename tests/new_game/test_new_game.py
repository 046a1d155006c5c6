"""A game with no die and no board is added as docs/extending.md says: its files, and two registries."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.slow
REGISTERED = {
    "rules/registry.py": ("from rules import sticks", "    with_food(quiz.GAME),\n", "    sticks.GAME,\n"),
    "voice/games/registry.py": (
        "from voice.games.sticks import SticksGuide",
        '    "quiz": QuizGuide,\n',
        '    "sticks": SticksGuide,\n',
    ),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for package in ("grammars", "models", "rules", "voice"):
        shutil.copytree(ROOT / package, folder / package)
    shutil.copytree(Path(__file__).parent / "files", folder, dirs_exist_ok=True)
    for name, (imported, after, line) in REGISTERED.items():
        source = (folder / name).read_text("utf-8")
        (folder / name).write_text(f"{imported}\n{source.replace(after, after + line)}", "utf-8")
    return folder


def python(project, code, *arguments, typed=()):
    return subprocess.run(
        [sys.executable, "-c", code, *arguments],
        input="".join(f"{line}\n" for line in typed),
        cwd=project,
        env={**os.environ, "PYTHONPATH": str(project)},
        capture_output=True,
        encoding="utf-8",
    )


def run(project, *arguments, typed=()):
    return python(project, "import sys, voice.cli; sys.exit(voice.cli.main())", *arguments, typed=typed)


def play(project, *arguments, typed=()):
    result = run(project, *arguments, "--json", typed=typed)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_set_up_offers_it_and_asks_for_nothing_that_it_has_not(project):
    lines = play(project, "--lang", "en", typed=["sticks", "no", "two", "dog", "cat", "no"])
    assert "sticks" in lines[0]["options"]
    assert lines[-1]["state"] == {"game": "sticks", "turn": "dog", "finished": [], "left": 11}
    assert not {"die", "dice", "board", "pieces"} & set(" ".join(line["say"] for line in lines).split())


def test_it_is_understood_undone_saved_and_finished(project):
    typed = ["ich nehme zwei", "eins", "rückgängig"]
    lines = play(project, "play", "sticks", "--players", "dog,cat", "--lang", "de", typed=typed)
    assert [line["state"]["left"] for line in lines] == [11, 9, 8, 9]
    lines = play(project, "resume", typed=["zwei"] * 4 + ["eins"])
    assert (lines[0]["state"]["left"], lines[0]["state"]["turn"]) == (9, "cat")
    assert lines[-1]["over"] and lines[-1]["state"]["finished"] == ["cat"]


def test_a_switch_plays_it_to_the_end(project):
    code = """
from voice.session.session import sample_session
session = sample_session("sticks", "en")
session.use_switch(True)
reply, presses = session.start(), 0
while not reply.over:
    if presses < 5:
        assert session.waited().text == "Two?"
    reply, presses = session.pressed(), presses + 1
print(presses)
"""
    result = python(project, code)
    assert (result.stdout, result.stderr) == ("6\n", "")


def test_simulate_counts_its_turns(project):
    result = run(project, "simulate", "sticks", "--games", "3")
    assert "2 seats: median 11 turns" in result.stdout
    assert "wins by seat 0.0%, 100.0%, 0.0%\n" in result.stdout


def test_board_refuses_and_writes_nothing(project, tmp_path):
    result = run(project, "board", "sticks", "--out", tmp_path / "sticks.svg")
    assert result.returncode == 1 and "sticks" in result.stderr and len(result.stderr.splitlines()) == 1
    assert not (tmp_path / "sticks.svg").exists()
