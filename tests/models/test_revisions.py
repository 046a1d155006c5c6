"""A model comes from its pinned revision, or from a mirror's main."""

import hashlib
import re
from contextlib import suppress
from dataclasses import replace

import pytest

from models import disk, download, store
from models.catalogue import MODELS, File
from models.errors import ModelError


def test_every_model_is_pinned_to_a_commit():
    assert all(re.fullmatch("[0-9a-f]{40}", model.revision) for model in MODELS.values())


def test_a_model_comes_although_main_has_moved_on(hub):
    hub.at["main"] = {"tiny.zip": b"retrained"}
    store.fetch("vosk-de")
    assert hub.revisions == [MODELS["vosk-de"].revision]


@pytest.mark.parametrize("faults", [["404"], ["403"], ["400"], ["502"] * 6, ["login"], ["garble"]])
def test_a_mirror_that_serves_only_main_will_do(hub, faults):
    hub.faults += faults
    store.fetch("vosk-de")
    assert store.checked("vosk-de") and hub.revisions[-1] == "main" != hub.revisions[-2]


@pytest.mark.parametrize("tells_length", [True, False])
@pytest.mark.parametrize("size", [0.5, 1, 2])
def test_main_is_held_to_the_same_checksum(hub, tiny_zip, size, tells_length):
    hub.files, hub.tells_length = {}, tells_length
    hub.at["main"] = {"tiny.zip": bytes(int(size * len(tiny_zip)))}
    with pytest.raises(ModelError, match="checksum"):
        store.fetch("vosk-de")
    assert hub.revisions.count("main") <= 2


def test_a_part_from_the_revision_does_not_spoil_main(hub, tiny_zip):
    hub.at[MODELS["vosk-de"].revision] = {"tiny.zip": bytes(len(tiny_zip))}
    hub.faults += ["break", "404"]
    assert store.fetch("vosk-de").is_dir()


def leave_a_part(content):
    (store.root() / ".vosk-de.parts").mkdir()
    (store.root() / ".vosk-de.parts" / "tiny.zip").write_bytes(content)


@pytest.mark.parametrize("size", [0.5, 1, 2])
def test_a_part_of_another_file_from_an_earlier_run_spoils_nothing(hub, tiny_zip, size):
    hub.at[MODELS["vosk-de"].revision] = {}
    leave_a_part(bytes(int(size * len(tiny_zip))))
    assert store.fetch("vosk-de").is_dir()


def test_a_wrong_file_is_found_out_although_no_sitting_gets_it_whole(hub, monkeypatch):
    def one_half_a_sitting(url, start, size):
        if "/main/" not in url:
            raise download._Unreachable(404)
        yield bytes(min(size // 2 + 1, size - start))
        raise KeyboardInterrupt

    monkeypatch.setattr(download, "_blocks", one_half_a_sitting)
    with pytest.raises(ModelError, match="checksum"):
        for _ in range(5):
            with suppress(KeyboardInterrupt):
                store.fetch("vosk-de")


def test_what_has_come_needs_no_room_again(hub, tiny_zip, monkeypatch):
    leave_a_part(tiny_zip[:-1])
    monkeypatch.setattr(disk, "need_space", (asked := []).append)
    store.fetch("vosk-de")
    assert asked == [pytest.approx(2.2 * len(tiny_zip), abs=2)]


@pytest.fixture
def voices(tmp_path, monkeypatch):
    """A folder with each version of a stand-in for the German voice."""
    versions = {}
    for version in ("files", "earlier_files"):
        (tmp_path / version).mkdir()
        for real in getattr(MODELS["piper-de"], version):
            (tmp_path / version / real.name).write_bytes(content := (version + real.name).encode())
            file = File(real.path, len(content), hashlib.sha256(content).hexdigest())
            versions[version] = (*versions.get(version, ()), file)
    monkeypatch.setitem(MODELS, "piper-de", replace(MODELS["piper-de"], **versions))
    return tmp_path


@pytest.mark.parametrize("version", ["files", "earlier_files"])
def test_either_german_voice_can_be_added_and_is_not_fetched_again(hub, voices, version):
    assert store.add(voices / version).name == "piper-de"
    store.fetch("piper-de")
    assert store.voice_file("de").read_text().startswith(version)
    assert store.checked("piper-de") and hub.ranges == []


def test_a_voice_with_the_settings_of_the_other_is_refused(voices):
    name = MODELS["piper-de"].files[1].name
    (voices / "files" / name).replace(voices / "earlier_files" / name)
    with pytest.raises(ModelError, match=f"checksum.*{MODELS['piper-de'].revision}"):
        store.add(voices / "earlier_files")
