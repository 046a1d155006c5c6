"""Names and voices are forgotten everywhere, or the host says what stays."""

import os
import re
import shutil
import subprocess
import threading
from contextlib import closing

import pytest

from tests.storage.cli import LADDER, answer, as_people_save, play, run, start
from tests.storage.test_voices import TRACE, Evening, files_with_a_trace
from tests.support import SPIELKISTE, unavailable
from voice.storage import settings_file
from voice.storage.settings_file import load_settings, read_settings, remember
from voice.storage.voice_file import read_voices
from voice.system import folders
from voice.transcripts.replaying import difference, read_transcript, replayed

NAMES = 'names = {dog = "Mia", cat = "Ali"}\n'
SAYS_GONE = re.compile("forgotten|I forget all|keep none|haven't kept")


class Family(Evening):
    def type(self, *lines):
        for line in lines:
            self.reply = self.session.typed(line)
        return self.reply.text

    def forget(self, line="forget the names"):
        return self.type("yes") if "Shall I forget" in self.type(line) else self.reply.text


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def forgetting(settings, line="forget the names"):
    write(folders.settings_file(), settings)
    with closing(Family()) as family:
        return family.forget(line)


def holding(name):
    files = (path for path in folders.home().rglob("*") if path.is_file())
    return [path.name for path in files if name.encode() in path.read_bytes()]


@pytest.mark.parametrize(
    "rest",
    [
        NAMES,
        f'volume = "loud"\n{NAMES}',
        f"volume = loud\n{NAMES}speed = 3\n[\n",
        f"{NAMES}{NAMES}",
        f"# {NAMES}",
        '[names]\ndog = "Mia"\ncat = "Ali"\n',
        'volume = loud\n[names]\ndog = "Mia"\ncat = "Ali"\n',
        'volume = loud\nnames.dog = "Mia"\n"NAMES".cat = "Ali"\n',
        'names = {dog = "Mia", cat = "Ali"\n',
        "Names = {dog = „Mia“, cat = Ali}\n",
        'names = {hund = "Mia", cat = "Ali"}\n',
        'names = ["Mia", "Ali"]',
        'names = {\n  dog = "Mia",\n  cat = "Ali"\n}\n',
    ],
)
def test_all_names_leave_the_settings_and_the_rest_stays(rest):
    assert "forgotten" in forgetting(f"# für Oma\nrate = 125\n{rest}")
    assert holding("Mia") == holding("Ali") == []
    assert load_settings().rate == 125 and holding("# für Oma")


def test_a_file_of_nothing_but_a_faulty_name_is_sound_afterwards():
    forgetting("names = {dog = Mia}")
    assert read_settings()[1] == []


@pytest.mark.parametrize("kind", as_people_save(""))
def test_a_name_leaves_a_faulty_file_however_it_was_saved(kind):
    folders.settings_file().write_bytes(as_people_save('rate = x\nnames = {dog = "Zoë"}\n')[kind])
    with closing(Family()) as family:
        assert "forgotten" in family.forget("forget my name")
    assert load_settings().names == {}


@pytest.mark.parametrize("fault", ["", "volume = 11\n", "volume = loud\n"])
@pytest.mark.parametrize(
    "names", ['{dog = "Mia", cat = "Mia Sophie"}', "{cat = \"Mia Sophie\", DOG = 'mia'}"]
)
def test_one_name_goes_and_the_other_stays(fault, names):
    assert "forgotten" in forgetting(f"{fault}names = {names}\n", "forget my name")
    assert load_settings().names == {"cat": "Mia Sophie"}


@pytest.mark.parametrize(
    "settings",
    [
        f"format = 4\n{NAMES}",
        'format = 4\n[[players]]\ncalled = "Mia"\n',
        f"# Mia likes it slow\n{NAMES}",
        f'speaker = "Mia\'s box"\n{NAMES}',
        'namen = {hund = "Mia"}\n',
        'names = [\n"Mia"]\n',
        f"\x01{NAMES}",
    ],
)
def test_a_name_that_stays_in_the_settings_is_told_each_time(settings):
    write(folders.settings_file(), settings)
    with closing(Family()) as family:
        for told in (family.forget(), family.forget()):
            assert "still be in the settings file" in told and not SAYS_GONE.search(told)
        assert not SAYS_GONE.search(family.type("again"))
    assert holding("Mia") == ["settings.toml"]
    assert "format = 4" not in settings or folders.settings_file().read_text() == settings


def test_a_child_under_another_animal_is_not_told_that_no_name_is_kept():
    told = forgetting('names = {owl = "Mia"}', "forget my name")
    assert "say: forget the names" in told and not SAYS_GONE.search(told)


def leave_leftovers(home):
    for name in (
        ".0123456789abcdef.tmp",
        "cache/speech-1.flac",
        "cache/speech-2.7.flac",
        "cache/tmpab/speech.wav",
    ):
        write(home / name, NAMES)


@pytest.mark.parametrize("line", ["forget the names", "forget my name", "my name is Zoe"])
def test_what_a_kill_has_left_goes_too(home, line):
    write(folders.settings_file(), NAMES)
    leave_leftovers(home)
    with closing(Family()) as family:
        assert "still" not in family.type(line, "yes")
    assert holding("Mia") == []


def test_leftovers_go_even_if_the_host_knows_no_name(home):
    leave_leftovers(home)
    assert "forgotten" in forgetting("format = 2") and holding("Mia") == []


@pytest.mark.slow
def test_a_name_that_the_flag_drops_goes_everywhere_or_is_told(home):
    write(folders.settings_file(), NAMES)
    leave_leftovers(home)
    assert "still" not in play(*LADDER, "--names", "Zoe,Ali")[0]["say"]
    assert holding("Mia") == [] and load_settings().names == {"dog": "Zoe", "cat": "Ali"}
    shutil.copy(folders.settings_file(), home / "settings.toml~")
    assert "copy of the settings" in play(*LADDER, "--names", "Zoe,")[0]["say"]


@pytest.mark.parametrize("name", ["settings.toml~", "settings - Copy.toml", "settings.bak", ".editor.tmp"])
def test_somebody_elses_copy_is_left_and_told(home, name):
    write(home / name, "rate = 125\n")
    assert "forgotten" in forgetting(NAMES)
    write(home / name, NAMES)
    told = forgetting(NAMES)
    assert "copy of the settings" in told and not SAYS_GONE.search(told) and holding("Mia") == [name]


def test_linked_files_are_followed(home):
    with closing(Family()) as family:
        family.teach("red")
        family.say("remember my voice", "I allow it")
    write(folders.settings_file(), NAMES)
    leave_leftovers(home / "stick")
    shutil.rmtree(home / "stick" / "cache")
    for path in (folders.settings_file(), folders.voices_file()):
        path.symlink_to(path.replace(home / "stick" / path.name))
    with closing(Family()) as family:
        assert "forgotten" in family.forget() and "I forget" in family.type("forget my voice")
    assert holding("Mia") == files_with_a_trace(home) == []


def test_the_recording_is_named_and_replays(home):
    write(folders.settings_file(), NAMES)
    with closing(Family(home / "game.txt")) as family:
        told = family.forget()
        family.type("forget the names", "forget my name", "forget my voice", "red")
    assert "recording" in told and not SAYS_GONE.search(told) and holding("Mia") == ["game.txt"]
    recorded = read_transcript(home / "game.txt")
    assert difference(recorded, replayed(recorded), moves_only=False) == []


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["the cat's name is Zoe", "yes"], {"cat": "Zoe"}),
        (["forget my name", "yes"], {}),
        (["slower"], {}),
    ],
)
def test_a_second_copy_does_not_write_names_back(lines, left):
    write(folders.settings_file(), NAMES)
    with closing(Family()) as one, closing(Family()) as other:
        one.forget()
        other.type(*lines)
    assert load_settings().names == left


@pytest.mark.slow
def test_a_forgotten_name_does_not_come_back_under_another_animal():
    write(folders.settings_file(), NAMES)
    with start("play", "ladder", "--players", "dog", "--lang", "en") as other, closing(Family()) as one:
        other.stdout.readline()
        one.forget()
        moved = answer(other, "I am the owl")
    assert "owl" in moved["state"]["positions"] and "Mia" in moved["say"] and holding("Mia") == []


def test_a_name_from_a_second_copy_is_forgotten_with_all_and_not_with_one():
    write(folders.settings_file(), 'names = {dog = "Mia"}')
    with closing(Family()) as one, closing(Family()) as other:
        other.type("the cat's name is Ali", "yes")
        one.forget("forget my name")
        assert load_settings().names == {"cat": "Ali"}
        assert "forgotten" in one.forget() and holding("Ali") == []


def test_a_copy_that_is_just_writing_is_waited_for(monkeypatch):
    def held_up(path, text):
        if threading.current_thread() is other:
            has_read.set()
            goes_on.wait()
        write_atomically(path, text)

    write(folders.settings_file(), NAMES)
    write_atomically, has_read, goes_on = settings_file.write_atomically, threading.Event(), threading.Event()
    other = threading.Thread(target=remember, args=({"rate": 125},))
    monkeypatch.setattr(settings_file, "write_atomically", held_up)
    monkeypatch.setattr("time.sleep", lambda seconds: (goes_on.set(), other.join()))
    with closing(Family()) as family:
        other.start()
        has_read.wait()
        family.forget()
    goes_on.set()
    other.join()
    assert (load_settings().rate, load_settings().names) == (125, {})


@pytest.mark.parametrize("who_allows", [0, 1])
def test_a_second_copy_does_not_write_voices_back_after_a_new_yes(who_allows):
    with closing(Family()) as first:
        first.teach("red")
        first.say("remember my voice", "I allow it")
    with closing(Family()) as one, closing(Family()) as other:
        one.say("forget my voice")
        (one, other)[who_allows].say("remember my voice", "I allow it")
        other.teach("blue")
    assert [example.phrase for example in read_voices()] == ["blue"]


@pytest.mark.parametrize("lines", [["forget my voice"], ["remember my voice", "no"]])
@pytest.mark.parametrize(("name", "stays"), [(".0123456789abcdef.tmp", False), ("examples.json.bak", True)])
def test_a_copy_of_the_voices_goes_or_is_told(home, lines, name, stays):
    write(folders.voices_file().with_name(name), TRACE.decode())
    with closing(Family()) as family:
        family.say(*lines)
    assert bool(files_with_a_trace(home)) is stays is ("still a copy" in family.reply.text)
    assert bool(SAYS_GONE.search(family.reply.text)) is not stays


@pytest.fixture
def bound_by_rights(tmp_path):
    """What goes before a command, so that even root cannot write to a read-only folder."""
    if os.name != "posix":
        pytest.skip("a folder's mode means little on Windows")
    rights = "-dac_override,-dac_read_search"
    prefix = ["setpriv", f"--bounding-set={rights}", f"--inh-caps={rights}"] if os.geteuid() == 0 else []
    (tmp_path / "locked").mkdir(0o500)
    trial = [*prefix, "test", "!", "-w", tmp_path / "locked"]
    if not shutil.which(trial[0]) or subprocess.run(trial).returncode:
        unavailable("root cannot give up its rights here")
    return prefix


@pytest.mark.slow
@pytest.mark.parametrize(
    ("folder", "mode", "typed", "told"),
    [
        (".", 0o500, "forget the names\nyes\n", "still be in the settings file"),
        ("cache", 0o500, "forget my name\nyes\n", "stored speech"),
        ("cache", 0o000, "the cat's name is Zoe\nyes\n", "stored speech"),
        ("voices", 0o500, "forget my voice\nforget my voice\n", "cannot delete"),
        ("voices", 0o000, "forget my voice\n", "cannot delete"),
    ],
)
def test_what_a_read_only_folder_keeps_is_told(home, bound_by_rights, folder, mode, typed, told):
    write(folders.settings_file(), NAMES)
    write(folders.voices_file(), '{"format": 1, "examples": []}')
    leave_leftovers(home)
    (home / folder).chmod(mode)
    command = [*bound_by_rights, SPIELKISTE, *LADDER, "--json"]
    done = subprocess.run(command, input=typed, capture_output=True, text=True)
    (home / folder).chmod(0o700)
    assert told in done.stdout.splitlines()[-1] and not SAYS_GONE.search(done.stdout), done.stderr


@pytest.mark.slow
def test_treasures_are_kept_on_disk_replayed_where_needed_and_forgotten_with_the_names(tmp_path):
    flags = ("play", "sandbox", "--lang", "en", "--players")
    play(*flags, "dog", typed="\n" * 60)
    (treasure,) = load_settings().treasures["dog"]
    for player in ("owl", "dog"):
        play(*flags, player, "--record", path := tmp_path / f"{player}.txt", typed="what have I collected\n")
        assert (treasure in path.read_text("utf-8")) == (player == "dog")
        assert run("replay", path).returncode == 0
    play(*flags, "owl", typed="forget the names\nyes\n")
    assert "treasures" not in folders.settings_file().read_text("utf-8")
