"""Settings are remembered, and their file may be edited by hand."""

import json
import unicodedata
from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.storage.cli import JUNK, LADDER, answer, as_people_save, play, run, start
from voice.messages.settings import Settings
from voice.storage.settings_file import load_settings, read_settings, remember
from voice.system import folders

BY_HAND = '# für Oma\nformat = 1\nlanguage = "de"\nrate = 125  # nicht so schnell\nspeaker = "Küche"\n'


def write(data):
    folders.settings_file().parent.mkdir(exist_ok=True)
    folders.settings_file().write_bytes(data)


@pytest.mark.slow
def test_what_was_said_is_remembered():
    play(*LADDER, typed="slower\nquieter\nshorter\nmono\nGerman\n")
    assert load_settings() == Settings(language="de", rate=125, volume=7, short=True, stereo=False)
    assert "Hund" in play("play", "ladder", "--players", "dog")[0]["say"]


@pytest.mark.slow
def test_two_copies_keep_each_others_changes():
    with start(*LADDER) as one, start(*LADDER) as two:
        one.stdout.readline(), two.stdout.readline()
        answer(one, "slower"), answer(two, "louder")
    assert (load_settings().rate, load_settings().volume) == (125, 9)


@pytest.mark.parametrize(
    ("variable", "language"), [("de_AT.UTF-8", "de"), ("fr_FR.UTF-8", "en"), ("C", "en")]
)
def test_the_default_language_is_the_systems(monkeypatch, variable, language):
    monkeypatch.setenv("LC_ALL", variable)
    assert load_settings().language == language


@pytest.mark.parametrize("kind", [*as_people_save(""), "capitals"])
def test_the_file_reads_the_same_however_it_was_saved(kind):
    capitals = BY_HAND.replace("language", "LANGUAGE").replace('"de"', '"DE"').encode()
    write(as_people_save(BY_HAND).get(kind, capitals))
    assert load_settings() == Settings(language="de", rate=125, speaker="Küche")
    remember({"rate": 150, "language": "en"})
    assert "rate = 150  # nicht so schnell" in folders.settings_file().read_text("utf-8")
    assert load_settings() == Settings(speaker="Küche")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        *((data, "settings.toml") for data in JUNK.values()),
        (b"format = 4\nnew = 1\n", "newer than this program"),
        (b"rate = 9\n", "from 100 to 400"),
        (b'short = "yes"\n', "true or false"),
        (b"speed = 150\n", "no setting"),
    ],
    ids=lambda value: repr(value[:12]),
)
@pytest.mark.slow
def test_a_broken_or_later_file_is_told_of_and_left_untouched(data, cause):
    write(data)
    done = run(*LADDER, "--json", typed="louder\nroll\n")
    first, _, last = map(json.loads, done.stdout.splitlines())
    assert "mistake in the settings file" in first["say"] and cause in done.stderr
    assert last["heard"] == "roll" and "can't save" not in done.stdout
    assert folders.settings_file().read_bytes() == data


@pytest.mark.parametrize("bad", ["volume = 11", "volume = loud", "colour = 1", "[", "rate = 125"])
def test_what_is_good_in_a_broken_file_counts(bad):
    write(f"{BY_HAND}{bad}\nshort = true\n".encode())
    settings, faults = read_settings()
    assert (settings, len(faults)) == (Settings(language="de", rate=125, speaker="Küche", short=True), 1)


def test_a_format_in_quotes_costs_no_setting():
    write(BY_HAND.replace("format = 1", 'format = "1"').encode())
    settings, faults = read_settings()
    assert (settings.rate, len(faults)) == (125, 1)


@pytest.mark.slow
def test_a_language_under_its_name_is_corrected_in_that_language():
    write(b'language = "Deutsch"\n')
    assert "stimmt etwas nicht" in play("play", "ladder", "--players", "dog")[0]["say"]


@given(
    st.sampled_from([field.name for field in fields(Settings)]),
    st.text(max_size=12)
    | st.sampled_from(["true", "nan", "1e999", "[]", '["a"]', '"de"', "7", "{}", "1979-05-27"]),
)
def test_any_line_gives_settings_or_a_message(key, value):
    write(f"{key} = {value}\n".encode(errors="replace"))
    settings, faults = read_settings()
    assert type(getattr(settings, key)) is type(getattr(Settings(), key))
    assert all("settings.toml" in str(failure) for failure in faults)


@given(
    st.text(
        st.characters(categories=("L", "N", "P", "S", "Zs"), exclude_characters="\xa0\u202f"), max_size=20
    )
)
@pytest.mark.slow
def test_a_device_name_stays_text(name):
    write(BY_HAND.encode())
    for _ in range(2):
        remember({"speaker": name})
    assert load_settings() == Settings(language="de", rate=125, speaker=unicodedata.normalize("NFC", name))
