import io
import shutil
import stat
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models import archive, store, vosk_folder
from models.errors import ModelError
from tests.support import ROOT
from voice.cli import main
from voice.hearing.engines import open_recogniser

TINY = ROOT / "tests" / "vosk-test-model"


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as out:
        for name, content in members:
            out.writestr(name, content)
    return packed.getvalue()


def refusal(path, capsys):
    assert main(["models", "add", str(path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert path.name in line and not store.installed_engines("de")
    return line


def test_a_renamed_download_is_known_by_its_checksum(hub, tiny_zip, tmp_path):
    (tmp_path / "Modell (1).zip").write_bytes(tiny_zip)
    assert main(["models", "add", str(tmp_path / "Modell (1).zip")]) == 0
    assert store.checked("vosk-de") and hub.ranges == []


def test_a_pinned_file_with_a_changed_byte_is_refused(hub, tiny_zip, tmp_path, capsys):
    (tmp_path / "tiny.zip").write_bytes(tiny_zip[:-1] + b"x")
    assert "checksum" in refusal(tmp_path / "tiny.zip", capsys)


@pytest.mark.parametrize(("language", "word"), [("de", "würfeln"), ("en", "yellow")])
def test_an_unpacked_model_shows_its_own_language(tmp_path, language, word):
    shutil.copytree(TINY / language, tmp_path / "Meine Downloads" / "model")
    assert store.add(tmp_path / "Meine Downloads").name == f"vosk-{language}"
    assert not store.checked(f"vosk-{language}")
    assert open_recogniser("auto", language, fetch=False).can_hear(word)


@pytest.mark.parametrize(("file", "cause"), [("am/final.mdl", "damaged"), ("graph/HCLr.fst", "grammar")])
def test_a_spoilt_model_is_refused(tmp_path, capsys, file, cause):
    shutil.copytree(TINY / "de", tmp_path / "model")
    (tmp_path / "model" / file).write_bytes(b"junk" * (cause == "damaged"))
    assert cause in refusal(tmp_path / "model", capsys)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a whole zip"),
        (b"<html>Sign in</html>", "not a whole zip"),
        (zipped([("a.txt", "a" * 500)])[:-30], "not a whole zip"),
        (zipped([("holiday.jpg", "")]), "no speech model"),
        (zipped([("a/" * 40 + "b", "")]), "deep"),
        (zipped([(str(n), "") for n in range(archive.MOST_FILES + 1)]), "more than"),
        (zipped([("de/am/final.mdl", "x"), ("en/am/final.mdl", "x")]), "several"),
        *[(zipped([(name, "x")]), "outside") for name in ("../x", "a/../../x", "..\\x", "C:x", ".. /x")],
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_model_gets_one_line(tmp_path, capsys, content, cause):
    (tmp_path / "model.zip").write_bytes(content)
    assert cause in refusal(tmp_path / "model.zip", capsys)


def test_links_and_absolute_names_are_refused(tmp_path, capsys):
    link = zipfile.ZipInfo("am")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    for member in (link, str(tmp_path / "escaped")):
        (tmp_path / "model.zip").write_bytes(zipped([(member, str(tmp_path))]))
        assert "outside" in refusal(tmp_path / "model.zip", capsys)
    assert not (tmp_path / "escaped").exists()


def test_the_unpacked_size_is_checked_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_BYTES", 1_000_000)
    (tmp_path / "model.zip").write_bytes(zipped([("small", "x"), ("large", bytes(1_000_000))]))
    with pytest.raises(ModelError, match="more than 1 MB"):
        archive.unpack(tmp_path / "model.zip", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_half_of_whisper_names_the_missing_file(tmp_path, monkeypatch, capsys):
    (tmp_path / "model.safetensors").write_bytes(b"x")
    monkeypatch.setattr(store, "is_intact", lambda *_: True)
    assert "tokenizer.json is missing" in refusal(tmp_path / "model.safetensors", capsys)


def test_windows_is_told_why_a_path_will_not_do():
    with pytest.raises(ModelError, match="SPIELKISTE_MODELS"):
        vosk_folder.loadable(Path("Jürgen/vosk-de"), "win32")


def unpacks_inside_or_refuses(content):
    with tempfile.TemporaryDirectory() as scratch:
        file, target = Path(scratch, "model.zip"), Path(scratch, "1/2/3/4/5/out")
        target.mkdir(parents=True)
        file.write_bytes(content)
        try:
            archive.unpack(file, target)
        except ModelError as error:
            assert "model.zip" in str(error)
        written = [path for path in Path(scratch).rglob("*") if path.is_file() and path != file]
        assert all(path.is_relative_to(target) for path in written)


names = st.lists(
    st.sampled_from(["a", "ü", "..", ".", " ", "b" * 300, "a\\..", "a:"]), min_size=1, max_size=4
)


@given(st.lists(names.map("/".join), max_size=4, unique=True))
def test_no_name_leads_outside(members):
    unpacks_inside_or_refuses(zipped([(name, "x") for name in members]))


@given(st.lists(st.tuples(st.integers(0, 199), st.integers(0, 255)), min_size=1, max_size=4))
def test_no_damage_to_an_archive_gives_a_traceback(changes):
    content = bytearray(zipped([("model/am/final.mdl", "x" * 99), ("model/conf", "y")]))
    for place, value in changes:
        content[-place] = value
    unpacks_inside_or_refuses(content)
