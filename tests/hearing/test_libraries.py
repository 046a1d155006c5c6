"""Machines on which a compiled library may not run."""

import platform
import shutil
import subprocess
import sys

import pytest

from tests.support import unavailable
from voice.cli import main
from voice.hearing.ear import Ear
from voice.hearing.engines import open_recogniser
from voice.system.failure import Failure

AS_ON_WINDOWS = {
    "onnxruntime": ImportError("DLL load failed while importing onnxruntime_pybind11_state"),
    "soxr": ImportError("DLL load failed while importing soxr_ext"),
    "vosk": OSError("cannot load library 'libvosk.dll': error 0x7e"),
}


@pytest.fixture
def no_runtime(monkeypatch):
    """Makes a library fail to load, and forgets the modules that have imported it."""

    def refuse(library, *importers):
        class Finder:
            def find_spec(self, name, *_):
                if name == library:
                    raise AS_ON_WINDOWS[library]

        for name in (library, *importers):
            monkeypatch.delitem(sys.modules, name, raising=False)
        monkeypatch.setattr(sys, "meta_path", [Finder(), *sys.meta_path])

    return refuse


def test_an_ear_names_the_missing_runtime(no_runtime):
    no_runtime("onnxruntime")
    with pytest.raises(Failure, match="vc_redist"):
        Ear(None, threaded=False)


def test_an_engine_names_the_missing_runtime(no_runtime, vosk_models):
    no_runtime("vosk", "voice.hearing.engines.vosk.recogniser")
    with pytest.raises(Failure, match="vc_redist"):
        open_recogniser("vosk", "de", fetch=False)


def test_a_command_names_the_missing_runtime(no_runtime, capsys):
    no_runtime("soxr", "voice.sound.samples", "voice.hearing.ear", "voice.commands.hear")
    assert main(["hear", "--phrases", "list.txt", "word.wav"]) == 1
    assert "vc_redist" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.skipif((sys.platform, platform.machine()) != ("linux", "x86_64"), reason="emulates this machine")
def test_a_processor_without_avx_runs_the_detector(monkeypatch):
    monkeypatch.delenv("OPENBLAS_CORETYPE", raising=False)  # it would name the real processor
    if not shutil.which("qemu-x86_64"):
        unavailable("qemu-user is not installed")
    listen = (
        "import numpy as n, voice.hearing.activity as a; a.Activity().take(n.arange(512, dtype='i2'), 512)"
    )
    subprocess.run(["qemu-x86_64", "-cpu", "Denverton", sys.executable, "-c", listen], check=True)
