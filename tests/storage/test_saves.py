"""Nothing is lost: saves, kills, a full disk and two running copies."""

import json
import os
import random
import resource
import signal
import time
from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.dialogue.table import BOARDS
from tests.games import KINDS
from tests.storage.cli import JUNK, LADDER, answer, as_people_save, play, refusal, run, start
from voice.dialogue.opening import Opening, Wishes
from voice.messages.settings import Settings
from voice.session.screen import Screen
from voice.session.session import Session
from voice.storage.keeper import Keeper
from voice.storage.save_file import SaveFile
from voice.system import folders
from voice.system.failure import Failure


class Watcher(Screen):
    def __init__(self, tell=lambda state: None):
        self.tell, self.states = tell, []

    def show(self, reply, state, answers_input, wanted):
        self.states.append(state)
        self.tell(state)


def session(keeper, screen, game="ladder", seed=1, **wishes):
    opening = Opening(Settings(), seed, BOARDS, Wishes(game, people=("dog", "cat"), **wishes))
    return Session(opening, screen, keeper)


def resumed_state():
    with closing(Keeper()) as keeper:
        opening = Opening(Settings(), 0, BOARDS, past=keeper.past(), resume=True)
        Session(opening, screen := Watcher()).start()
    return screen.states[0]


def saves():
    return sorted(folders.saves().glob("*.jsonl"))


@pytest.mark.parametrize(("game", "variant"), KINDS)
@pytest.mark.slow
def test_every_move_is_on_disk_before_it_is_told(game, variant):
    told = []

    def check(state):
        if told and not over():
            assert resumed_state() == state
        told.append(state)

    def over():
        return SaveFile.read(saves()[0]).finished

    with closing(Keeper()) as keeper:
        host = session(keeper, Watcher(check), game, variant=variant, computers=("lion",))
        reply = host.start()
        while not reply.over:
            reply = host.typed("undo" if len(told) % 7 == 6 else "")
    assert len(told) > 5


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.slow
def test_200_kills_lose_no_move_that_was_told(tmp_path, monkeypatch):
    chance, in_mid_game = random.Random(1), 0
    for kill in range(200):
        monkeypatch.setenv("SPIELKISTE_HOME", str(tmp_path / str(kill)))
        game, (reading, writing) = ("ladder", "market")[kill % 2], os.pipe()
        twin = session(None, every := Watcher(), game, kill)
        twin.start()
        if not (child := os.fork()):
            try:
                host = session(Keeper(), Watcher(lambda _, pipe=writing: os.write(pipe, b".")), game, kill)
                reply = host.start()
                while not reply.over:
                    reply = host.typed("")
            finally:
                os._exit(0)
        os.close(writing)
        with open(reading, "rb") as pipe:
            told = len(pipe.read(chance.randint(2, 10)))
            time.sleep(chance.random() / 200)
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            told += len(pipe.read())
        while len(every.states) <= told and not twin.typed("").over:
            pass
        if not SaveFile.read(saves()[0]).finished:
            in_mid_game += 1
            assert resumed_state() in every.states[told - 1 :]
    assert in_mid_game > 100


@pytest.mark.slow
def test_after_a_kill_the_next_start_offers_the_game_and_sums_it_up():
    with start(*LADDER) as first:
        first.stdout.readline()
        state = [answer(first) for _ in range(3)][-1]["state"]
        first.kill()
    offer, summary = play(typed="yes\n")
    assert "ladders game isn't finished" in offer["say"]
    assert summary["state"] == state == play("resume")[0]["state"]
    assert "Dog is " in summary["say"] and "Cat is " in summary["say"]


@pytest.mark.slow
def test_a_dictation_survives_a_kill_and_its_board_is_offered_next_time():
    with start("--lang", "en") as first:
        first.stdout.readline()
        for line in ("dictate", "red blue green yellow orange", "red blue"):
            answer(first, line)
        first.kill()
    assert "space seven, blue" in play(typed="yes\ngreen yellow orange\ndone\n2 6\ndone\ndone\n")[1]["say"]
    assert "ladders = [[2, 6]]" in (folders.boards() / "ladder-1.toml").read_text()
    assert "your own board?" in play("play", "ladder", typed="yes\n")[-1]["say"]


@pytest.mark.slow
def test_a_torn_last_line_costs_nothing_before_it():
    states = [line["state"] for line in play(*LADDER, "--seed", 1, typed="\n" * 4)]
    (path,) = saves()
    whole = path.read_bytes()
    last_line = len(whole.splitlines()[-1])
    for torn in (whole[:-2], whole[:-last_line], whole[:-9] + b"\0" * 50, whole[:-9] + b"\xc3"):
        path.write_bytes(torn)
        assert [line["state"] for line in play("resume", typed="\n")] == states[-2:]
        assert [save.read_bytes() for save in saves()] == [whole]


@pytest.mark.slow
def test_two_copies_never_damage_each_others_saves():
    play(*LADDER, "--dice", "real", typed="red\n")
    with start("resume") as one, start("resume") as two:
        one.stdout.readline(), two.stdout.readline()
        for _ in range(3):
            ends = [answer(copy, colour)["state"] for copy, colour in ((one, "blue"), (two, "green"))]
    kept = [SaveFile.read(path).history().state.positions for path in saves()]
    assert len(kept) == 2
    assert all(end["positions"] in kept for end in ends)


@pytest.mark.slow
def test_a_full_disk_is_told_once_and_the_moves_are_saved_when_there_is_room():
    with start(*LADDER, "--seed", 1) as game:
        game.stdout.readline()
        answer(game)
        unlimited = resource.prlimit(game.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (saves()[0].stat().st_size + 10, unlimited[1]))
        assert ["can't save" in answer(game)["say"] for _ in range(3)] == [True, False, False]
        assert "saved" not in answer(game, "pause")["say"]
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, unlimited)
        state = answer(game, "carry on")["state"]
    assert play("resume")[0]["state"] == state


@pytest.mark.slow
def test_a_game_is_played_where_nothing_can_be_written(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SPIELKISTE_HOME", str(tmp_path / "file" / "home"))
    lines = play(*LADDER, typed="\n" * 300)
    assert any(line["over"] for line in lines)
    assert sum("can't save" in line["say"] for line in lines) == 1


@pytest.mark.slow
def test_a_save_holds_no_words_that_were_typed():
    play(*LADDER, typed="my secret\nwe talk about my secret all day long\nroll\n")
    assert all(b"secret" not in path.read_bytes() for path in folders.saves().parent.rglob("*.*"))


@pytest.mark.slow
def test_a_finished_game_is_not_resumed():
    play(*LADDER, typed="\n" * 300)
    assert "no unfinished game" in refusal(run("resume", "--json"))


@pytest.mark.slow
def test_a_save_that_an_editor_saved_again_still_opens():
    state = play("play", "market", "--players", "dog", typed="\n" * 4)[-1]["state"]
    (path,) = saves()
    for name, data in as_people_save(path.read_text()).items():
        for other in saves():
            other.unlink()
        path.write_bytes(data)
        after = play("resume", typed="\n")
        assert after[0]["state"] == state, name
        assert resumed_state() == after[1]["state"], name


@pytest.mark.parametrize("kind", [*JUNK, "later", "illegal move", "edited"])
@pytest.mark.slow
def test_an_unreadable_save_is_named_and_left_untouched(kind):
    play(*LADDER, typed="\n\n")
    (path,) = saves()
    text = path.read_text()
    changed = {
        "later": text.replace('"format": 3', '"format": 4', 1),
        "edited": text[:-2] + ",}\n",
        "illegal move": text.replace("roll(", "buy("),
    }
    path.write_bytes(data := JUNK[kind] if kind in JUNK else changed[kind].encode())
    message = refusal(run("resume", "--json"))
    assert path.name in message
    assert ("newer" in message) == (kind == "later")
    assert play(typed="sandbox\nyes\nroll\n")[-1]["state"]["game"] == "sandbox"
    assert path.read_bytes() == data


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def frozen_lines(request):
    return (request.path.parent / "frozen" / "save-1.jsonl").read_text().splitlines()


@given(st.data())
@pytest.mark.slow
def test_any_damage_to_a_save_gives_a_game_or_a_message(frozen_lines, tmp_path, data):
    entries = [json.loads(line) for line in frozen_lines]
    entry = entries[data.draw(st.sampled_from([0, 0, 1, 2, -1]))]
    move = st.from_regex(r"(roll|go|buy|deal|bus)\([a-z0-9², ]{0,9}\)", fullmatch=True)
    entry[data.draw(st.sampled_from(sorted(entry)))] = data.draw(VALUES | move)
    (path := tmp_path / "save.jsonl").write_text("\n".join(map(json.dumps, entries)))
    with suppress(Failure):
        assert SaveFile.read(path).history().state.players
