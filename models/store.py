"""Fetches, adds and chooses models. Every fault is a `ModelError`."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from models import archive, disk, failures, machine, vosk_folder
from models.catalogue import ENGINES, MODELS, Model, known_versions, model_for
from models.disk import checked, folder, installed, root
from models.download import download, is_intact
from models.errors import ModelError
from models.progress import Progress, Report, megabytes, to_stderr

__all__ = ["add", "checked", "choose", "fetch", "folder", "installed", "root"]
__all__ += ["installed_engines", "ready", "voice_file"]

_SPACE_FACTOR = {"vosk": 3.2, "whisper": 1.4, "piper": 2.0}  # the download, and what is made of it


def installed_engines(language: str) -> list[str]:
    """Lists the engines that have a model for the language, in the order in which `auto` takes them."""
    there = [kind for kind in ENGINES if (model := model_for(kind, language)) and installed(model.name)]
    return there[::-1] if len(there) > 1 and machine.suits_whisper() else there


def choose(engine: str, language: str, *, may_fetch: bool = True, report: Report = to_stderr) -> Model:
    """Returns an installed model, else the first that can be fetched. The machine orders `auto`."""
    models = [model for kind in ENGINES if engine in ("auto", kind) and (model := model_for(kind, language))]
    if not models:
        raise ModelError(f"There is no {engine} model for the language {language}. Use --engine whisper.")
    models = [model for model in models if installed(model.name)] or models
    if len(models) > 1 and machine.suits_whisper():
        models.reverse()
    if installed(models[0].name):
        return models[0]
    if not may_fetch:
        wanted = "" if engine == "auto" else f" --engine {engine}"
        raise ModelError(
            f"No speech model is installed. Run `spielkiste models fetch --lang {language}{wanted}`."
        )
    for model in models[:-1]:
        try:
            fetch(model.name, report)
            return model
        except ModelError:
            report(f"{model.name} cannot be had. Trying {models[-1].name} instead.")
    fetch(models[-1].name, report)
    return models[-1]


def fetch(name: str, report: Report = to_stderr) -> Path:
    """Downloads and installs a model, unless it is there. Returns its folder."""
    model = MODELS[name]
    if installed(name):
        return ready(model)
    try:
        with disk.staging(report) as staging:
            if not installed(name):  # by the process that we waited for
                _fetch(model, staging, report)
    except ModelError as error:
        failures.note(model, error)
        raise
    return folder(name)


def ready(model: Model) -> Path:
    """The folder from which to load an installed model. An earlier release's is first brought up to date."""
    if model.kind != "whisper":
        return folder(model.name)
    from models.whisper.upgrade import up_to_date  # loads NumPy

    return up_to_date(model.name)


def _fetch(model: Model, staging: Path, report: Report) -> None:
    disk.need_place(model.name)
    with _parts(model) as parts:
        held = sum(part.stat().st_size for part in parts.iterdir())
        disk.need_space(int(model.size * _SPACE_FACTOR[model.kind]) - held)
        report(f"Fetching {model.name}, {megabytes(model.size)}. This is needed only once.")
        progress = Progress(model.size, report)
        for file in model.files:
            download(model, file, parts, progress)
        _install(model, parts, staging)
    report(f"{model.name} is installed.")


@contextmanager
def _parts(model: Model) -> Iterator[Path]:
    """Yields the folder of partial downloads, which stays until the model is installed, even over a kill."""
    parts = root() / f".{model.name}.parts"
    parts.mkdir(exist_ok=True)
    try:
        yield parts
    finally:
        if installed(model.name) or not any(part.stat().st_size for part in parts.iterdir()):
            shutil.rmtree(parts, ignore_errors=True)


def voice_file(language: str) -> Path | None:
    """Returns the installed Piper voice's file, if any. Its settings lie beside it."""
    model = model_for("piper", language)
    return folder(model.name) / model.files[0].name if model and installed(model.name) else None


def add(path: Path, report: Report = to_stderr) -> Model:
    """Installs a zip file or a folder. Whisper and Piper must be the pinned files; any small Vosk will do."""
    if not os.access(path, os.R_OK) or not (path.is_dir() or path.is_file()):
        raise ModelError(f"{path} cannot be read. Name the zip file or the folder of a model.")
    with disk.staging(report) as staging:
        try:
            return _add(path, staging)
        except PermissionError as error:
            if not Path(error.filename or root()).is_relative_to(root()):
                raise ModelError(f"{error.filename} cannot be read. Allow reading it.") from None
            raise


def _add(path: Path, staging: Path) -> Model:
    source = path
    if path.is_file():
        if model := _pinned(path):
            return _add_pinned(model, path, staging)
        source = staging / "unpacked"
        source.mkdir()
        archive.unpack(path, source)
    files = archive.files_in(source)
    for file in files:
        if model := _pinned(file):
            return _add_pinned(model, file, staging)
    archive.copy(_vosk_root(files, path), staging / "made")
    name = vosk_folder.identify(staging / "made")
    if name is None:
        raise ModelError(f"{path} is damaged, or a Vosk model of another language. Download the model again.")
    disk.put(name, staging / "made", checked=False)
    return MODELS[name]


def _pinned(path: Path) -> Model | None:
    """Returns the model whose main file this is, by size or else by name: a browser may rename it."""
    by_size = (model for model in known_versions() if path.stat().st_size == model.files[0].size)
    by_name = (model for model in known_versions() if path.name == model.files[0].name)
    return next(by_size, None) or next(by_name, None)


def _add_pinned(model: Model, main: Path, staging: Path) -> Model:
    for file in model.files:
        path = main if file is model.files[0] else main.with_name(file.name)
        cure = f"Get {MODELS[model.name].where_to_get}"
        if not path.is_file():
            raise ModelError(f"{path.name} is missing beside {main.name}. {cure}, and put them side by side.")
        if not is_intact(path, file):
            raise ModelError(f"{path.name} has the wrong checksum for {model.name}. {cure} again.")
    _install(model, main.parent, staging, main)
    return model


def _install(model: Model, source: Path, staging: Path, main: Path | None = None) -> None:
    files = [main or source / model.files[0].name, *(source / file.name for file in model.files[1:])]
    made, merged = staging / "made", ""
    made.mkdir()
    if model.kind == "vosk":
        archive.unpack(files[0], made)
        made = _vosk_root(archive.files_in(made), files[0])
    elif model.kind == "whisper":
        from models.whisper import adapter, weights
        from models.whisper.convert import convert

        convert(weights.stock(files[0]), files[1], made)
        merged = adapter.edition()
    else:
        for path, file in zip(files, model.files, strict=True):
            shutil.copyfile(path, made / file.name)
    disk.put(model.name, made, checked=True, adapter=merged)
    failures.clear(model)


def _vosk_root(files: list[Path], shown: Path) -> Path:
    roots = [file.parent.parent for file in files if file.match(vosk_folder.ACOUSTICS)]
    if not roots:
        raise ModelError(f"{shown} holds no speech model. `spielkiste models list` names the files to get.")
    if len(roots) > 1:
        raise ModelError(f"{shown} holds several models. Add their folders one at a time.")
    if not vosk_folder.is_whole(roots[0]):
        raise ModelError(
            f"{shown} lacks {' or '.join(vosk_folder.GRAMMAR_FILES)}, so it cannot be held to a grammar. "
            "Use one of Vosk's small models."
        )
    return roots[0]
