"""Stored whole games, and recording and replaying one's own.

After a change of wording: spielkiste replay --update tests/transcripts/games/*.txt
"""

import json
from itertools import groupby
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammars.phrases import Request
from rules.core import Move
from tests.dialogue.table import BOARDS, LANGUAGES
from tests.games import KINDS
from tests.storage.cli import JUNK, LADDER, as_people_save, play, refusal, run, run_process
from voice.dialogue.opening import Opening, Wishes
from voice.games.registry import guide_for
from voice.messages.listening import Hearing, Verdict
from voice.messages.settings import Settings
from voice.session.session import Session
from voice.storage.game_data import history_from_data
from voice.system.failure import Failure
from voice.transcripts.entries import Label
from voice.transcripts.recording import Recording
from voice.transcripts.replaying import difference, read_transcript, replayed

GAMES = Path(__file__).parent / "games"
NAMES = [
    *("-".join(filter(None, kind)) for kind in KINDS),
    "dictation",
    "dictation-by-walking",
    "real-cards",
    "ladder-box",
    "market-box",
    "market-dictation",
    "quiz-dictation",
]
SAMPLE = (GAMES / "sandbox.de.txt").read_text("utf-8")


def differences(path):
    stored = read_transcript(path)
    return difference(stored, replayed(stored), moves_only=False)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_a_whole_game_replays_word_for_word(name, language):
    path = GAMES / f"{name}.{language}.txt"
    assert "\n".join(differences(path)) == ""
    assert any(end in path.read_text("utf-8") for end in ("Noch ein Spiel?", "Play again?"))


@pytest.mark.slow
def test_a_recording_replays_and_keeps_only_what_was_understood(tmp_path):
    path = tmp_path / "game.txt"
    typed = "ladders\nyes\nroll\nmy secret\nwe talk about my secret all day\noops\n\nGerman\nwürfeln\n"
    play("--lang", "en", "--record", path, typed=typed)
    assert run("replay", path).returncode == 0
    assert "secret" not in path.read_text("utf-8")
    assert path.read_text("utf-8").count("Move: ") == 7


@pytest.mark.parametrize("start", [("resume",), ()])
@pytest.mark.slow
def test_a_recording_of_a_resumed_game_replays_on_another_machine(tmp_path, monkeypatch, start):
    play("play", "market", "--players", "dog", typed="\n" * 5)
    play(*start, "--record", tmp_path / "game.txt", typed="\n" * 5)
    monkeypatch.setenv("SPIELKISTE_HOME", str(tmp_path / "elsewhere"))
    assert run_process("replay", tmp_path / "game.txt").returncode == 0
    assert not (tmp_path / "elsewhere").exists()


@pytest.mark.slow
def test_the_outcomes_alone_give_every_game(tmp_path):
    play("play", "market", "--players", "fox", "--lang", "en", typed="\n" * 3)
    typed = "\nundo\nrestart\nyes\nladders\nyes\nroll\nroll\nundo\nrestart\nyes\nold game\nno\nyes\n\n\n"
    last = play("resume", "--record", tmp_path / "game.txt", typed=typed)[-1]
    games = []
    for label, run_of in groupby(read_transcript(tmp_path / "game.txt").entries, lambda entry: entry.label):
        texts = [entry.text for entry in run_of]
        if label is Label.SETUP:
            games.append(history_from_data(json.loads(" ".join(texts))))
        elif label is Label.KEPT:
            del games[-1].steps[int(texts[0]) :]
        elif label is Label.MOVE and texts != ["undo"]:
            for text in texts:
                games[-1].play(Move.parse(text.split(" ", 1)[1]), answer=False)
    assert [game.setup.game for game in games] == ["market", "ladder", "market"]
    assert len(games[1].steps) == 2
    assert guide_for(games[-1]).snapshot().items() <= last["state"].items()


def test_every_kind_of_input_replays(tmp_path):
    opening = Opening(Settings(), 3, BOARDS, Wishes("market", people=("dog",)))
    host = Session(opening, recording=Recording(tmp_path / "game.txt", opening))
    host.notice("no-speaker")
    reply = host.start(lambda _, phrase: "salami" not in phrase)
    talk, miss = Hearing(Verdict.IGNORE), Hearing(Verdict.MISS)
    doubts = [Hearing(Verdict.ASK, "roll", "help", requests=(Request("roll"), Request("help")))]
    doubts.append(Hearing(Verdict.ASK, "undo", requests=(Request("undo"),)))
    for said in (doubts[0], "yes", "no, the bank", "louder, and repeat", miss, doubts[1], talk, talk, "yes"):
        reply = host.heard(reply.listening.read(said) if isinstance(said, str) else said)
    host.waited(), host.notice("microphone-lost"), host.use_switch(True), host.use_language("de")
    host.waited(), host.pressed(), host.pressed(), host.heard(Hearing(Verdict.IGNORE))
    assert differences(tmp_path / "game.txt") == []


@pytest.mark.slow
def test_a_difference_prints_as_a_diff_and_update_mends_the_wording(tmp_path):
    (path := tmp_path / "game.txt").write_text(SAMPLE.replace("gewinnt!", "siegt!"), "utf-8")
    done = run("replay", path)
    assert "game.txt" in refusal(done)
    assert [line[0] for line in done.stdout.splitlines() if "siegt!" in line or "gewinnt!" in line] == [
        "-",
        "+",
    ]
    assert run("replay", "--moves", path).returncode == run("replay", "--update", path).returncode == 0
    assert path.read_text("utf-8") == SAMPLE


@pytest.mark.slow
def test_other_moves_fail_every_mode_and_are_never_overwritten(tmp_path):
    (path := tmp_path / "game.txt").write_text(changed := SAMPLE.replace("seed: ", "seed: 9"), "utf-8")
    for mode in ("--moves", "--update"):
        assert "moves differ" in refusal(run("replay", mode, path))
    assert path.read_text("utf-8") == changed


@pytest.mark.parametrize("kind", [*as_people_save(""), "lower case", "upper case"])
@pytest.mark.slow
def test_it_replays_however_it_was_saved(tmp_path, kind):
    cases = {"lower case": SAMPLE.lower().encode(), "upper case": SAMPLE.upper().encode()}
    (path := tmp_path / "game.txt").write_bytes((as_people_save(SAMPLE) | cases)[kind])
    assert differences(path) == []


@pytest.mark.parametrize("kind", [*JUNK, "later"])
@pytest.mark.slow
def test_junk_and_later_formats_are_refused_untouched(tmp_path, kind):
    data = JUNK.get(kind, SAMPLE.replace("format: 3", "format: 4\nnew: key").encode())
    (path := tmp_path / "game.txt").write_bytes(data)
    message = refusal(run("replay", "--update", path))
    assert "game.txt" in message
    assert ("newer" in message) == (kind == "later")
    assert path.read_bytes() == data


@pytest.mark.slow
def test_a_recording_that_cannot_be_written_is_refused_at_once(tmp_path):
    assert str(tmp_path) in refusal(run(*LADDER, "--json", "--record", tmp_path))


KEYS = [
    "format",
    "language",
    "seed",
    "game",
    "variant",
    "players",
    "computer",
    "dice",
    "cards",
    "board",
    "settings",
]
KEYS += [
    "start",
    "own board",
    "last game",
    "saved game 1",
    "Typed",
    "Said",
    "Unsure",
    "Press",
    "Silence",
    "Speak",
]
WORDS = [
    "{}",
    '{"rate": []}',
    "market",
    "quiz",
    "real",
    "dog",
    "resume",
    "ja / nein",
    "pause",
    "aufhören",
    "-1",
    "²",
]


@given(
    st.lists(
        st.tuples(st.integers(0, 40), st.sampled_from(KEYS), st.sampled_from(WORDS) | st.text(max_size=9))
    )
)
@pytest.mark.slow
def test_any_edit_gives_a_replay_or_a_message(tmp_path, edits):
    lines = SAMPLE.splitlines()[:40]
    for place, key, value in edits[:4]:
        lines[place % 40] = f"{key}: {value}"
    (path := tmp_path / "game.txt").write_text("\n".join(lines), "utf-8", errors="replace")
    try:
        assert replayed(read_transcript(path)).entries
    except Failure as failure:
        assert "game.txt" in str(failure)
