import errno
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from models import archive, disk, machine, store
from models.catalogue import MODELS
from models.download import download
from models.errors import ModelError
from models.progress import Progress
from voice.cli import main
from voice.hearing.engines import open_recogniser


def leftovers():
    return [path.name for path in store.root().iterdir() if path.name != ".lock" and path.suffix != ".failed"]


def test_a_missing_model_is_fetched_named_and_usable(hub, capsys):
    assert open_recogniser("auto", "de").can_hear("würfeln")
    out, err = capsys.readouterr()
    assert out == "" and "Fetching vosk-de" in err and "\r" not in err
    assert store.checked("vosk-de") and leftovers() == ["vosk-de"]


def test_an_installed_model_needs_no_request(hub):
    store.fetch("vosk-de")
    open_recogniser("auto", "de")
    assert main(["models", "fetch", "--lang", "de"]) == 0
    assert len(hub.ranges) == 1


@pytest.mark.parametrize("faults", [["break"], ["break"] * 10, ["break", "no ranges"], ["break", "503"]])
def test_a_broken_download_goes_on_where_it_stopped(hub, faults):
    hub.faults += faults
    store.fetch("vosk-de")
    assert store.installed("vosk-de")
    assert hub.ranges[1] == f"bytes={len(hub.files['tiny.zip']) // 2}-"


@pytest.mark.parametrize(
    ("faults", "waits"), [(["429"], [1]), (["503", "502", "503"], [1, 2, 4]), (["429 wait 30"], [30])]
)
def test_a_busy_server_is_waited_for(hub, faults, waits):
    hub.faults += faults
    store.fetch("vosk-de")
    assert hub.waits == waits and leftovers() == ["vosk-de"]


def test_with_no_network_nobody_waits(hub):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(ModelError, match="no connection"):
        store.fetch("vosk-de")
    assert hub.waits == []


@pytest.mark.parametrize("faults", [["503"] * 11, ["login"] * 2])
def test_the_next_run_goes_on_with_the_part_of_one_that_gave_up(hub, faults):
    hub.faults += ["break", *faults]
    with pytest.raises(ModelError):
        store.fetch("vosk-de")
    store.fetch("vosk-de")
    assert hub.ranges[-1] == f"bytes={len(hub.files['tiny.zip']) // 2}-"
    assert leftovers() == ["vosk-de"]


@pytest.mark.parametrize(
    ("faults", "cause"),
    [
        (["403"], "403"),
        (["503"] * 6, "503"),
        (["429 wait 3600"], "429"),
        (["garble"], "checksum"),
        (["login"], "checksum"),
        (["swell"], "checksum"),
    ],
)
def test_a_failed_download_names_its_cause_leaves_nothing_and_can_be_repeated(hub, capsys, faults, cause):
    hub.faults += faults * (1 if cause == "429" else 2)  # at the revision, and at main
    assert main(["models", "fetch", "vosk-de"]) == 1
    last = capsys.readouterr().err.splitlines()[-1]
    assert cause in last and "spielkiste models fetch vosk-de" in last
    assert leftovers() == []
    assert main(["models", "fetch", "vosk-de"]) == 0


@pytest.fixture(autouse=True)
def machine_of(monkeypatch):
    """A small Raspberry Pi, unless a test says otherwise."""

    def be(seconds, gigabytes):
        monkeypatch.setattr(machine, "whisper_seconds", lambda: seconds)
        monkeypatch.setattr(machine, "memory", lambda: gigabytes * 1e9)

    be(3, 1)
    return be


@pytest.fixture
def every_model(hub, monkeypatch):
    """The hub has a stand-in for Whisper, too. Gives the names of those that were installed."""
    monkeypatch.setattr("models.whisper.convert.convert", lambda *_: None)
    monkeypatch.setattr("models.whisper.weights.stock", lambda _: None)
    monkeypatch.setitem(MODELS, "whisper", replace(MODELS["whisper"], files=MODELS["vosk-de"].files * 2))
    return lambda: sorted(name for name in MODELS if store.installed(name))


@pytest.mark.parametrize(
    ("seconds", "gigabytes", "names"),
    [
        (3, 8, ["vosk-de"]),
        (0.1, 0.5, ["vosk-de"]),
        (0.7, 8, ["whisper"]),
        (0.1, 2, ["whisper"]),
    ],
)
def test_the_machine_decides_what_is_fetched(every_model, machine_of, seconds, gigabytes, names):
    machine_of(seconds, gigabytes)
    assert main(["models", "fetch", "--lang", "de"]) == 0
    assert every_model() == names


def test_auto_falls_back_to_whisper_and_says_so(every_model):
    lines = []
    assert store.choose("auto", "en", report=lines.append).name == "whisper"
    assert any("vosk-en" in line and "whisper instead" in line for line in lines)


def test_an_installed_model_and_a_chosen_engine_stay(every_model, machine_of):
    store.fetch("vosk-de")
    machine_of(0.1, 8)
    assert store.choose("auto", "de").name == "vosk-de" and every_model() == ["vosk-de"]
    store.fetch("whisper")
    assert (store.choose("auto", "de").name, store.choose("vosk", "de").name) == ("whisper", "vosk-de")
    machine_of(3, 1)
    assert (store.choose("auto", "de").name, store.choose("whisper", "de").name) == ("vosk-de", "whisper")


def test_two_programs_fetch_a_model_once(hub):
    with ThreadPoolExecutor(2) as pool:
        assert len(set(pool.map(store.fetch, ["vosk-de"] * 2))) == 1
    assert len(hub.ranges) == 1


def test_a_model_that_lost_bytes_is_fetched_again(hub):
    acoustics = store.fetch("vosk-de") / "am" / "final.mdl"
    acoustics.write_bytes(acoustics.read_bytes()[:1000])
    assert store.installed_engines("de") == []
    assert open_recogniser("vosk", "de").can_hear("rot")


def test_a_model_of_a_later_release_is_left_alone(hub):
    label = store.fetch("vosk-de") / "spielkiste.json"
    label.write_text(later := json.dumps({"format": disk.FORMAT + 1}))
    with pytest.raises(ModelError, match="later spielkiste"):
        store.fetch("vosk-de")
    assert label.read_text() == later


def test_a_folder_of_other_files_is_never_replaced(hub):
    store.folder("vosk-de").mkdir()
    (store.folder("vosk-de") / "letter.txt").write_text("Liebe Oma")
    with pytest.raises(ModelError, match="Move it away"):
        store.fetch("vosk-de")
    assert (store.folder("vosk-de") / "letter.txt").exists()


def test_too_little_space_is_told_before_the_download(hub, monkeypatch):
    usage = shutil.disk_usage(store.root())._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(ModelError, match="too full"):
        store.fetch("vosk-de")
    assert hub.ranges == []


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "is full"), (errno.EROFS, "Cannot write")])
def test_a_disk_fault_while_unpacking_costs_no_second_download(hub, monkeypatch, number, cause):
    def fail(*_):
        raise OSError(number, "no")

    with monkeypatch.context() as broken, pytest.raises(ModelError, match=cause):
        broken.setattr(archive.shutil, "copyfileobj", fail)
        store.fetch("vosk-de")
    assert not store.folder("vosk-de").exists()
    store.fetch("vosk-de")
    assert leftovers() == ["vosk-de"] and len(hub.ranges) == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_disk_that_fills_up_is_not_blamed_on_the_network(hub, monkeypatch):
    def download_to_full_disk(model, file, folder, progress):
        (folder / file.name).symlink_to("/dev/full")
        download(model, file, folder, progress)

    monkeypatch.setattr(store, "download", download_to_full_disk)
    with pytest.raises(ModelError, match="is full"):
        store.fetch("vosk-de")
    assert leftovers() == [] and len(hub.ranges) == 1


@pytest.mark.parametrize(("seconds", "count"), [(1, 0), (22, 4), (3600, 9)])
def test_progress_is_a_few_whole_lines(seconds, count):
    lines, now = [], [0.0]
    progress = Progress(1000, lines.append, lambda: now[0])
    for _ in range(1000):
        now[0] += seconds / 1000
        progress.advance(1)
    assert len(lines) == count == len(set(lines))


def test_list_tells_what_is_there_and_where_to_get_the_rest(vosk_models, capsys):
    assert main(["models", "list"]) == 0
    lines = dict(line.split(": ", 1) for line in capsys.readouterr().out.splitlines())
    assert lines["vosk-de"].startswith("installed") and lines["Folder"] == str(vosk_models)
    assert lines["whisper"].startswith("not installed") and "openai/whisper-base" in lines["whisper"]


def test_an_unknown_name_is_wrong_usage(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["models", "fetch", "siri"])
    assert "vosk-de" in capsys.readouterr().err
