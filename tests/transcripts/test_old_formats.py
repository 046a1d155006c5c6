"""Transcripts that earlier releases recorded, mostly from random answers. They are read by their moves."""

import re
from pathlib import Path

import pytest

from tests.storage.cli import refusal, run
from voice.transcripts.replaying import impossible_move, read_transcript

FROZEN = sorted((Path(__file__).parent / "frozen" / "format-1").glob("*.txt"))
OTHER_FACE = {"red": "blue", "2": "3"}


def verdict(tmp_path, text):
    (tmp_path / "game.txt").write_text(text, "utf-8")
    return impossible_move(read_transcript(tmp_path / "game.txt"))


@pytest.mark.slow
def test_all_pass_by_their_moves():
    done = run("replay", "--moves", *FROZEN)
    assert (done.returncode, len(FROZEN)) == (0, 12), done.stdout + done.stderr


def frozen(name):
    return (FROZEN[0].parent / f"{name}.txt").read_text("utf-8")


WITH_THE_PROGRAMS_DIE = ["shopping", "sandbox-by-switch", "market-to-the-end", "expert-then-dictation"]
WITH_A_REAL_DIE = ["colours-real-die", "real-cards-undone", "dictated-then-played"]


@pytest.mark.parametrize("name", WITH_THE_PROGRAMS_DIE)
def test_the_words_play_no_part(tmp_path, name):
    assert verdict(tmp_path, re.sub(r"(?m)^(Typed|Said|Host): .*", r"\1: blah", frozen(name))) == []


@pytest.mark.parametrize("name", WITH_THE_PROGRAMS_DIE)
def test_another_seed_fails(tmp_path, name):
    assert verdict(tmp_path, frozen(name).replace("seed: ", "seed: 7"))


@pytest.mark.parametrize("name", [*WITH_THE_PROGRAMS_DIE, *WITH_A_REAL_DIE])
@pytest.mark.parametrize("tampering", ["face", "player", "kind"])
@pytest.mark.slow
def test_a_tampered_roll_fails(tmp_path, name, tampering):
    *_, roll = re.finditer(r"Move: (\w+) roll\((\w+)\)", text := frozen(name))
    player, face = roll.groups()
    other = OTHER_FACE.get(face, "2" if face.isdigit() else "red")
    lines = {"face": f"{player} roll({other})", "player": f"dragon roll({face})", "kind": f"{player} fly"}
    assert verdict(tmp_path, f"{text[: roll.start()]}Move: {lines[tampering]}{text[roll.end() :]}")


@pytest.mark.slow
def test_the_first_impossible_move_is_shown(tmp_path):
    text = frozen("shopping")
    (path := tmp_path / "game.txt").write_text(re.sub(r"buy\(\w+\)", "buy(gold)", text), "utf-8")
    done = run("replay", "--moves", path)
    assert "moves differ" in refusal(done)
    assert re.fullmatch(r"-Move: \w+ buy\(gold\)", done.stdout.splitlines()[-1])


@pytest.mark.slow
def test_a_script_of_inputs_is_filled_in_and_raised(tmp_path):
    script = "format: 1\nlanguage: en\nseed: 1\ngame: ladder\nplayers: dog, cat\n\nTyped: roll\n"
    (path := tmp_path / "game.txt").write_text(script)
    assert run("replay", "--update", path).returncode == run("replay", path).returncode == 0
    assert re.fullmatch(r"(?s)format: 3\n.*Move: dog roll.*", path.read_text("utf-8"))


SECOND = sorted((Path(__file__).parent / "frozen" / "format-2").glob("*.txt"))


@pytest.mark.parametrize("path", SECOND, ids=lambda path: path.stem)
def test_format_2_passes_by_its_moves(path):
    assert read_transcript(path).is_old and impossible_move(read_transcript(path)) == []


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("market", r"(?m)^seed: ", "seed: 7"),
        ("market", r'"seed": ', '"seed": 7'),
        ("market", r"roll\(2\)", "roll(3)"),
        ("market", r"Move: dog go.*\n", ""),
        ("market", r"buy\(\w+\)", "buy(gold)"),
        ("two-moves-in-a-breath", r"(?<=pieces\)\n)Move: dog roll\(green\)", "Move: dog roll(blue)"),
        ("corrected", r"Kept: \d+", "Kept: 900"),
    ],
)
def test_a_tampered_game_of_format_2_fails(tmp_path, name, old, new):
    text, count = re.subn(old, new, (SECOND[0].parent / f"{name}.txt").read_text("utf-8"), count=1)
    assert count and verdict(tmp_path, text)


@pytest.mark.parametrize(("name", "passes"), [("ladder-points", True), ("ladder-team", False)])
def test_format_1_knows_only_the_games_of_its_time(tmp_path, name, passes):
    """As if the set-up had been spoken: nothing but the moves tells which game it was."""
    text = (Path(__file__).parent / "games" / f"{name}.en.txt").read_text("utf-8")
    text = re.sub(r"(?m)^(game|variant|players|computer|dice|pieces|Setup|Kept): .*\n", "", text)
    text = text.replace("format: 3", "format: 1").replace("\nMove: ", "\nEnter\nEnter\nMove: ", 1)
    assert "Move: " in text and (verdict(tmp_path, text) == []) == passes
