import gc
import os
import signal
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from models.whisper.upgrade import up_to_date
from tests.support import ROOT, SPIELKISTE, download, unavailable

pytest_plugins = ["tests.scheduling"]

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads spin, on the core of another worker
OUTSIDE = dict(os.environ)  # before any test changes it

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if {"enter_room", "whisper_folder", "piper_model", "speech"} & set(item.fixturenames):
        item.add_marker("slow")


def pytest_collection_finish():
    """The host makes many small objects. At Python's thresholds, collecting them takes 40% of a game."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def usual_signals():
    """Under nohup or in the background some are ignored. A child would inherit that, but not a handler."""
    for number in (signal.SIGINT, getattr(signal, "SIGHUP", signal.SIGINT)):
        if signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reads or writes the saves, settings or models of whoever runs it."""
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")  # or each game would fetch the natural voice
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SPIELKISTE_HOME", str(folder))
    monkeypatch.setenv("SPIELKISTE_MODELS", str(tmp_path_factory.mktemp("models")))
    return folder


@pytest.fixture
def vosk_models(home):
    """The tiny models, which hear synthetic speech only."""
    folder = Path(os.environ["SPIELKISTE_MODELS"])
    for language in ("de", "en"):
        (folder / f"vosk-{language}").symlink_to(ROOT / "tests" / "vosk-test-model" / language)
    return folder


def fetched(request, name, folder):
    """Once, and kept in pytest's cache for later runs. The models' own lock keeps xdist's workers apart."""
    folder = request.config.cache.mkdir(folder)
    environment = {**OUTSIDE, "SPIELKISTE_HOME": str(folder), "SPIELKISTE_MODELS": str(folder)}
    fetch = download(SPIELKISTE, "models", "fetch", name, env=environment)
    if fetch.returncode:
        unavailable(f"{name} cannot be fetched: {fetch.stderr.strip()}")
    return folder


@pytest.fixture(scope="session")
def whisper_folder(request):
    """A model from an earlier run gets today's adapter here, and not anew in each test."""
    folder = fetched(request, "whisper", "whisper")
    with pytest.MonkeyPatch.context() as patched:
        patched.setenv("SPIELKISTE_MODELS", str(folder))
        up_to_date("whisper")
    return folder


@pytest.fixture
def whisper_models(home, whisper_folder, tmp_path_factory, monkeypatch):
    """Whisper alone, whatever else has come into its folder."""
    folder = tmp_path_factory.mktemp("models")
    (folder / "whisper").symlink_to(whisper_folder / "whisper")
    monkeypatch.setenv("SPIELKISTE_MODELS", str(folder))
    return folder


@pytest.fixture(scope="session")
def piper_model(request):
    if find_spec("piper") is None:
        unavailable("piper-tts is not installed")
    return next(fetched(request, "piper-en", "piper").glob("piper-en/*.onnx"))


@pytest.fixture(scope="session")
def speech():
    """Recordings of people. They are not ours to ship, so they lie outside the checkout."""
    named = os.environ.get("SPIELKISTE_SPEECH")
    folder = Path(named or ROOT.parent / "shared" / "speech")
    if not named and not folder.exists():
        pytest.skip(f"no recordings of people in {folder}; set SPIELKISTE_SPEECH")
    assert (folder / "manifest.tsv").is_file(), f"{folder} holds no recordings of people"
    return folder
