"""A Whisper that an earlier release installed gets today's adapter, with no download."""

import hashlib
import json
import shutil
from pathlib import Path

import onnx
import pytest

from models import disk, store
from models.errors import ModelError
from models.whisper import adapter, upgrade, weights
from models.whisper.convert import convert
from voice.messages.listening import ENCODER

LAYERS = ("encoder.conv1", "encoder.layers.3.fc2", "decoder.layers.5.encoder_attn.v_proj")


def test_the_adapter_is_small_and_is_the_one_that_traces_name():
    """Stored voices depend on it. Another adapter needs another name, and a map from this one's traces."""
    assert adapter.FILE.stat().st_size <= 10_000_000
    assert {ENCODER: adapter.digest()[:16]} == {"whisper-base+adapter-2": "0a9906f6a80a1c83"}


@pytest.mark.slow
def test_the_tensors_lie_as_in_the_graphs_of_format_1(whisper_folder):
    """`weights.installed` reads them by their order. The digest was taken from such a model."""
    graphs = (onnx.load(whisper_folder / "whisper" / f"{part}.onnx").graph for part in ("encoder", "decoder"))
    kinds = [
        (t.data_type, *t.dims) for g in graphs for t in g.initializer if t.dims and t.data_type != t.INT64
    ]
    read = kinds[:-2]  # the output layer is a copy of the token table
    assert hashlib.sha256(repr(read).encode()).hexdigest()[:16] == "c0bcf27ca65f99b6"


@pytest.fixture(scope="module")
def untuned(whisper_folder, tmp_path_factory):
    """As format 1 had it: the stock weights, and no adapter."""
    folder, tuned = tmp_path_factory.mktemp("untuned"), whisper_folder / "whisper"
    convert(weights.adapted(weights.installed(tuned), adapter.FILE, -1), tuned / "tokenizer.json", folder)
    (folder / adapter.FILE.name).unlink()
    sizes = {file.name: file.stat().st_size for file in folder.iterdir()}
    (folder / "spielkiste.json").write_text(json.dumps({"format": 1, "checked": True, "sizes": sizes}))
    return folder


@pytest.mark.parametrize("writable", [True, False])
@pytest.mark.slow
def test_the_adapter_is_merged_once_and_a_read_only_folder_is_left_alone(untuned, monkeypatch, writable):
    def refuse(report):
        raise ModelError("Cannot write.")

    shutil.copytree(untuned, store.folder("whisper"))
    if not writable:
        monkeypatch.setattr(disk, "staging", refuse)
    assert store.installed("whisper")
    folder = upgrade.up_to_date("whisper")
    monkeypatch.setattr(upgrade, "_converted", None)
    assert upgrade.up_to_date("whisper") == folder and store.installed("whisper") and store.checked("whisper")
    assert (folder == store.folder("whisper")) == bool(disk.adapter_of("whisper")) == writable
    before, after = weights.installed(untuned), weights.installed(folder)  # each without its adapter
    for name in (f"{layer}.weight" for layer in LAYERS):
        change = adapter.change(adapter.FILE, name).ravel()
        missing = (before(name) - after(name)).ravel() @ change / (change @ change)
        assert abs(missing) < 0.05


def test_a_model_stays_if_its_successor_cannot_be_moved_in(monkeypatch):
    def put(text):
        with disk.staging(print) as staging:
            (staging / "made").mkdir()
            (staging / "made" / "graph").write_text(text)
            disk.put("whisper", staging / "made", checked=True)

    put("old")
    rename = Path.rename
    monkeypatch.setattr(
        Path, "rename", lambda path, to: rename(path / "gone" if path.name == "made" else path, to)
    )
    with pytest.raises(ModelError):
        put("new")
    assert store.installed("whisper") and (store.folder("whisper") / "graph").read_text() == "old"
