"""The wheel and the git address, installed by the real pip into an empty environment."""

import json
import os
import runpy
import shutil
import subprocess
import sys
import zipfile

import pytest
import soundfile

from tests.games import VARIANTS
from tests.support import ROOT, unavailable

PACKAGES = ("grammars", "models", "rules", "voice")
GAMES = [
    f"{game} --variant {variant}" if variant else game
    for game, variants in VARIANTS.items()
    for variant in (None, *variants)
]


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


def pip(environment, *arguments):
    call(sys.executable, "-m", "pip", "--python", environment, *arguments)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The project as it lies here, committed or not."""
    if not shutil.which("git"):
        unavailable("git is missing")
    folder = tmp_path_factory.mktemp("repository")
    for name in (*PACKAGES, "tests/install"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, folder)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    own = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-verify", "-m", "Copy"]):
        call("git", *arguments, cwd=folder, env=own)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, repository]
    built = subprocess.run(build, capture_output=True, text=True)
    if built.returncode and "No matching distribution" in built.stderr:
        unavailable("pip reaches no package index")
    assert built.returncode == 0, built.stderr
    return next(folder.glob("spielkiste-*.whl"))


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """With the newest Python at hand, which gets other releases of the libraries than the oldest."""
    folder = tmp_path_factory.mktemp("installed") / "für uns"
    script = runpy.run_path(str(ROOT / "run"))
    newest = script["python_between"](script["OLDEST"], script["NEWEST"]) or [sys.executable]
    call(*newest, "-m", "venv", "--without-pip", folder)
    yield folder
    shutil.rmtree(folder)  # pytest would keep hundreds of megabytes


@pytest.fixture(scope="module", params=["wheel", "git"])
def spielkiste(request, environment, repository, wheel):
    """Both ways share one environment, so that the libraries are installed once."""
    source = wheel if request.param == "wheel" else f"git+{repository.as_uri()}"
    pip(environment, "install", "--no-compile", source)
    yield shutil.which("spielkiste", path=environment / ("Scripts" if os.name == "nt" else "bin"))
    pip(environment, "uninstall", "--yes", "spielkiste")


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """A folder full of files that are named like the project's packages."""
    for package in PACKAGES:
        (tmp_path / f"{package}.py").write_text("raise SystemExit('a stray file was imported')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return tmp_path


@pytest.mark.slow
def test_the_wheel_holds_every_file_of_the_packages_and_nothing_else(repository, wheel):
    files = [path for package in PACKAGES for path in (repository / package).rglob("*") if path.is_file()]
    expected = {path.relative_to(repository).as_posix() for path in files if "__pycache__" not in path.parts}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("spielkiste", ["wheel"], indirect=True)
@pytest.mark.slow
def test_every_game_plays_to_its_end(spielkiste, elsewhere, game):
    """From the git address pip builds the same wheel."""
    language = ("de", "en")[GAMES.index(game) % 2]
    options = f"--players dog,cat --seed 1 --lang {language} --json"
    printed = call(spielkiste, "play", *game.split(), *options.split(), input="\n" * 150)
    assert any(json.loads(line)["over"] for line in printed.splitlines())


@pytest.mark.slow
def test_a_game_is_spoken_and_heard(spielkiste, elsewhere, vosk_models):
    call(spielkiste, "demo", "sandbox", "--lang", "de", "--engine", "vosk", "--out", "game.wav")
    samples, rate = soundfile.read(elsewhere / "game.wav")
    assert len(samples) > 20 * rate and abs(samples).max() > 0.1
