"""A family's boards, markets and quizzes are chosen by their names."""

import itertools
import json
import os
import re
import time

import pytest

from rules.registry import GAMES
from tests.storage.cli import play, run
from tests.storage.sitting import DICTATED, Sitting, played
from tests.support import ROOT
from voice.dialogue.opening import at_hand
from voice.games.registry import worlds_of
from voice.storage.board_files import default_board, load_board
from voice.storage.keeper import Keeper
from voice.storage.save_file import SaveFile
from voice.storage.usage import latest_first
from voice.system import folders

LADDER, MARKET = (
    (ROOT / f"tests/boards/frozen/{game}-1.toml").read_text("utf-8") for game in ("ladder", "market")
)
QUIZ = "Kuh;Stall\nFisch;Teich\nPferd;Stall\nFrosch;Teich\n"
FILES = {
    "ladder": ("Omas_Garten.toml", LADDER),
    "market": ("Hofladen.toml", MARKET),
    "quiz": ("Tiere.csv", QUIZ),
}


def put(name, text):
    folders.boards().mkdir(exist_ok=True)
    (folders.boards() / name).write_text(text, "utf-8")
    return folders.boards() / name


def setup():
    return SaveFile.read(next(latest_first(folders.saves(), (".jsonl",), str))).setup()


def names():
    return sorted(path.name for path in folders.boards().iterdir())


@pytest.mark.parametrize(
    ("game", "name"), [("ladder", "Omas Garten"), ("market", "Hofladen"), ("quiz", "Tiere")]
)
@pytest.mark.parametrize(("language", "yes"), [("de", "ja"), ("en", "yes")])
def test_each_is_an_option_under_its_name(game, name, language, yes):
    paths = {game: put(*file) for game, file in FILES.items()}
    sitting = Sitting(name, yes, language=language)
    assert name.lower() in map(str.lower, sitting.replies[0].options)
    assert (setup().game, setup().board) == (game, load_board(paths[game], game))


@pytest.mark.parametrize(("answer", "own"), [("ja", True), ("nein", False)])
def test_plain_shopping_offers_the_familys_market(answer, own):
    board = load_board(put(*FILES["market"]), "market")
    assert board != default_board("market")
    assert (
        Sitting("Einkaufen", "ja", answer, language="de").replies[-2].text.endswith("Spielen wir Hofladen?")
    )
    assert (setup().board == board) == own


@pytest.mark.parametrize(
    ("language", "sentence", "heard"),
    [
        ("de", "wir wollen unseren Markt spielen", "hofladen"),
        ("de", "auf unserem Brett bitte", "omas garten"),
        ("de", "ich will ein Rätsel machen", "rätsel"),
        ("en", "we want our own board", "omas garten"),
        ("en", "let's play Omas Garten please", "omas garten"),
        ("en", "can we have another quiz", "another quiz"),
        ("en", "I want the market", "shopping"),
    ],
)
def test_a_board_is_asked_for_in_a_sentence(language, sentence, heard):
    for file in FILES.values():
        put(*file)
    assert Sitting(sentence, language=language).reply.heard == heard


def test_a_child_who_has_answered_three_questions_gets_the_latest_and_is_told():
    put(*FILES["ladder"]), put("ladder-2.toml", LADDER)
    played("sandbox")
    sitting = Sitting("no", "ladders", "yes")
    assert sitting.text.startswith("Board two!") and sitting.reply.options == ("roll",)
    assert setup().board != default_board("ladder")


@pytest.mark.parametrize("game", [game for game in GAMES if worlds_of(game)])
def test_every_built_in_board_is_offered_on_request(game):
    worlds = worlds_of(game)
    offered = Sitting({"ladder": "another board", "quiz": "another quiz"}[game]).reply.options
    for phrase, board_of in zip(offered[:-1], worlds.values(), strict=True):
        Sitting(phrase, "yes")
        assert (setup().game, setup().board) == (game, board_of(1))


@pytest.mark.parametrize("broken", [LADDER.replace('"red"', '"pink"'), LADDER + "\n[", 'game = "ladder"'])
def test_a_broken_one_is_named_and_no_other_takes_its_place_in_silence(broken):
    put("Garten.toml", broken), put("Wald.toml", LADDER)
    chosen = Sitting("Garten")
    assert (chosen.text.startswith("I can't read Garten."), chosen.state) == (True, None)
    played("sandbox")
    assert "I can't read Garten" in Sitting("no", "ladders", "yes").text
    assert setup().board == default_board("ladder")


@pytest.mark.slow
def test_a_file_of_no_game_is_named_at_the_start():
    put("Garten.toml", "")
    done = run("--json", "--lang", "en")
    assert "I can't read Garten." in json.loads(done.stdout)["say"] and "Garten.toml" in done.stderr


def test_files_of_one_name_are_told_apart_and_a_name_stays_text():
    put("Tiere.csv", QUIZ), put("tiere.toml", LADDER), put("<b>{x}=1.toml", LADDER), put(".Tiere.csv", "")
    assert {"tiere", "tiere two", "b x one"} <= set(map(str.lower, Sitting().reply.options))


def test_a_dictated_board_is_on_disk_before_its_name_is_asked_and_then_gets_it():
    assert Sitting("dictate", *DICTATED).text.endswith("What shall we call your board?")
    assert names() == ["ladder-1.toml"]
    sitting = Sitting("dictate", *DICTATED, "Dragon Hill", "no", "call it Dragon Cave", "yes")
    assert "Dragon Hill, is that right?" in sitting.replies[-4].text
    assert names() == ["Dragon Cave.toml", "ladder-1.toml"]
    Sitting("dragon cave", "yes")
    assert len(setup().board.fields) == 10


def test_a_name_is_given_once_and_names_no_other_place():
    put("Garden.toml", LADDER)
    assert "is taken" in Sitting("dictate", *DICTATED, "garden", "../con", "yes").replies[-3].text
    assert names() == ["Garden.toml", "con_.toml"]
    assert (folders.boards() / "Garden.toml").read_text("utf-8") == LADDER


def test_undo_takes_back_the_name_and_then_the_last_answer():
    sitting = Sitting("dictate", *DICTATED, "Garden", "yes", "undo", "undo", "9", "3", "no more", "")
    assert "board one" in sitting.text
    assert names() == ["ladder-1.toml"]
    assert load_board(folders.boards() / "ladder-1.toml", "ladder").slides == ((9, 3),)


def test_our_board_is_the_latest_whatever_the_clock_says():
    Sitting("dictate", *DICTATED)
    Sitting("dictate", *DICTATED[:-1], "9", "3", "no more")
    os.utime(folders.boards() / "ladder-1.toml", (time.time() + 3600,) * 2)
    Sitting("our board", "yes")
    assert setup().board.slides == ((9, 3),)
    Sitting("board one", "yes")
    assert setup().board.slides == ()


@pytest.mark.parametrize("killed", [False, True])
def test_a_dictation_keeps_the_set_up(killed):
    before = ("ladders with dots and a real die", "two", "dictate", "owl and fox", DICTATED[0])
    after = (*DICTATED[1:], "", "yes")
    sitting = Sitting(*before) and Sitting("yes", *after) if killed else Sitting(*before, *after)
    game = setup()
    assert (game.people, game.computers, game.variant) == (("owl", "fox"), (), "points")
    assert (game.real_pieces, game.real_dice, len(game.board.fields)) == (True, True, 10)
    assert sitting.state["turn"] == "owl"


@pytest.mark.parametrize(
    ("game", "answers"),
    [
        ("market", ("two", "dictate a market", "owl", "fox")),
        ("quiz", ("two", "owl", "fox", "dictate a quiz")),
    ],
    ids=["market", "quiz"],
)
@pytest.mark.slow
def test_the_other_dictations_keep_the_players_too(game, answers):
    put(*FILES[game])
    stored = (ROOT / f"tests/transcripts/games/{game}-dictation.en.txt").read_text("utf-8")
    dictated = re.findall(r"(?m)^(?:Typed: |Enter)(.*)", stored[: stored.index("What shall we call")])[1:]
    Sitting(*answers, *dictated, "", "yes", game=game)
    made = load_board(folders.boards() / f"{game}-1.toml", game)
    assert (setup().game, setup().people, setup().board) == (game, ("owl", "fox"), made)


@pytest.mark.slow
def test_a_transcript_holds_only_the_board_that_was_chosen(tmp_path, monkeypatch):
    for file in FILES.values():
        put(*file)
    play("--lang", "de", "--record", path := tmp_path / "game.txt", typed="Tiere\nja\n\n\n")
    monkeypatch.setenv("SPIELKISTE_HOME", str(tmp_path / "elsewhere"))
    assert run("replay", path).returncode == 0
    assert "Frosch" in path.read_text("utf-8") and "bakery" not in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "line", "heard"),
    [
        ("help", "help", "help"),
        ("help", "I need help", "help"),
        ("The Rules", "the rules", "rules"),
        ("rule", "rule", "rules"),
        ("sandbox", "sandbox", "sandbox"),
        ("louder please", "louder please", "louder"),
        ("help", "quiz help", "quiz help"),
        ("colours", "colours", "quiz colours"),
    ],
)
def test_no_files_name_hides_a_request(name, line, heard):
    put(f"{name}.csv", QUIZ)
    assert play("--lang", "en", typed=f"{line}\n")[-1]["heard"] == heard


def test_a_broken_board_of_a_full_shelf_makes_room_for_the_next():
    put("Ananas.csv", "nur eine Zeile")
    for letters in itertools.product("abcdefgh", repeat=2):
        put(f"Ka{''.join(letters)}.csv", QUIZ)
    first, then = Sitting("Ananas", language="de").replies
    assert len(set(then.options) - set(first.options)) == 1 and len(then.options) == len(first.options)


def test_an_old_board_of_a_full_shelf_is_offered_once_its_game_is_chosen():
    for letters in itertools.product("abcdefgh", repeat=2):
        put(f"Ka{''.join(letters)}.csv", QUIZ)
    put("Tiere.csv", QUIZ.replace("Kuh", "Ziege"))
    put("Wirr.toml", "no game")
    keeper = Keeper()
    assert len(at_hand(keeper.shelf())) == 50 and not keeper.unreadable_boards  # it was not looked at
    sitting = Sitting("Quiz", "ja", "Tiere", language="de")
    assert "tiere" not in map(str.lower, sitting.replies[0].options)
    assert setup().board == load_board(folders.boards() / "Tiere.csv", "quiz")
