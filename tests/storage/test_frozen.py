"""Files of each format's earlier versions. Never change them: every later release must open them whole."""

import json
import shutil
from pathlib import Path

import pytest

from tests.storage.cli import play, run
from tests.storage.sitting import Sitting
from voice.dialogue.opening import opened
from voice.games.registry import guide_for
from voice.messages.settings import Settings
from voice.storage.keeper import Keeper
from voice.storage.settings_file import load_settings, read_settings
from voice.system import folders

FROZEN = Path(__file__).parent / "frozen"
HOME = FROZEN / "home-1"  # a data folder that release 1.0.0 wrote, with the states that it read from it
STATES = json.loads((HOME / "states.json").read_text())


@pytest.mark.slow
def test_a_save():
    folders.saves().mkdir()
    shutil.copy(FROZEN / "save-1.jsonl", folders.saves())
    assert play("resume")[0]["state"] == {
        "game": "market",
        "turn": "fox",
        "finished": [],
        "coins": {"fox": 3, "owl": 0, "dog": 4},
        "needs": {
            "fox": ["cake", "ham", "tomato"],
            "owl": ["pretzel", "salami"],
            "dog": ["bread", "cake", "salami", "strawberry"],
        },
        "positions": {"fox": 4, "owl": 20, "dog": 3},
        "stands": {
            "bakery": ["bread", "bread", "cake"],
            "butcher": ["salami", "ham", "sausage"],
            "supermarket": ["tomato", "ham", "salami"],
            "fruit_stand": ["strawberry", "strawberry", "apple"],
        },
        "box": 40,
    }


@pytest.mark.parametrize(
    ("folder", "name", "then"),
    [
        (home, name, state)
        for home in sorted(FROZEN.glob("home-*"))
        for name, state in json.loads((home / "states.json").read_text()).items()
    ],
)
def test_a_save_of_each_kind(folder, name, then):
    folders.saves().mkdir()
    shutil.copy(folder / "saves" / f"{name}.jsonl", folders.saves())
    history = opened(Keeper().past().unfinished[0])
    state = {"game": history.setup.game, "turn": history.state.turn, "finished": list(history.state.finished)}
    assert then.items() <= (state | guide_for(history).snapshot()).items()


def test_a_whole_data_folder():
    shutil.copytree(HOME, folders.home(), dirs_exist_ok=True)
    assert len(Keeper().past().unfinished) == len(STATES)
    assert read_settings()[1] == []
    assert "your own board" in Sitting("our board", "yes").text


@pytest.mark.slow
def test_a_saved_dictation():
    folders.saves().mkdir()
    shutil.copy(FROZEN / "dictation-1.jsonl", folders.saves())
    play("resume", "--lang", "en", typed="4\ndone\n")
    assert "slides = [[9, 4]]" in (folders.boards() / "ladder-1.toml").read_text()


def test_settings_of_format_2():
    shutil.copy(FROZEN / "home-2" / "settings.toml", folders.settings_file())
    settings, faults = read_settings()
    assert (settings.names, faults) == ({"dog": "Mia", "cat": "Ben"}, [])


def test_settings():
    shutil.copy(FROZEN / "settings-1.toml", folders.settings_file())
    assert load_settings() == Settings(
        "de",
        "whisper",
        "natural",
        "USB",
        "Küche",
        125,
        6,
        True,
        False,
        False,
        False,
        12,
        4,
        False,
        "host",
        ("ladder",),
    )


@pytest.mark.slow
def test_a_transcript():
    done = run("replay", "--moves", FROZEN / "transcript-1.txt")
    assert done.returncode == 0, done.stdout + done.stderr
