"""The models' folder: what is in it, and how a model is moved in whole or not at all."""

import errno
import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs

from models import vosk_folder
from models.errors import Cause, ModelError
from models.progress import Report, megabytes

FORMAT = 2  # of a folder with an adapter. All others have format 1
_LABEL = "spielkiste.json"
_MOVE = "or set SPIELKISTE_MODELS to another folder"


def root() -> Path:
    if moved := os.environ.get("SPIELKISTE_MODELS"):
        return Path(moved).expanduser()
    own = platformdirs.user_data_path("spielkiste", appauthor=False)
    if sys.platform == "win32" and not str(own).isascii():
        own = platformdirs.site_data_path("spielkiste", appauthor=False)  # Vosk cannot open "Jürgen"
    return own / "models"


def folder(name: str) -> Path:
    return root() / name


def installed(name: str) -> bool:
    """Whether the model is there with all its bytes. A Vosk model may also be put in place by hand."""
    place, label = folder(name), _label(name)
    try:
        if not label:
            return name.startswith("vosk") and vosk_folder.is_whole(place)
        sizes = label["sizes"].items()
        return label["format"] in (1, FORMAT) and all((place / file).stat().st_size == n for file, n in sizes)
    except (OSError, LookupError, AttributeError):
        return False


def checked(name: str) -> bool:
    """Whether it came from the very files that the catalogue pins."""
    return bool(_label(name).get("checked"))


def adapter_of(name: str) -> str:
    """The edition of the adapter that is merged into it, if any."""
    return str(_label(name).get("adapter", ""))


def _label(name: str) -> dict[str, Any]:
    """Returns what `put` noted of a model: its format, whether it was checked, and its files' sizes."""
    try:
        label = json.loads((folder(name) / _LABEL).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return label if isinstance(label, dict) else {}


@contextmanager
def staging(report: Report) -> Iterator[Path]:
    """Yields an empty folder beside the models, to one process at a time. Disk faults become ModelError."""
    from filelock import FileLock, Timeout

    place = root() / ".incoming"
    try:
        root().mkdir(parents=True, exist_ok=True)
        lock = FileLock(root() / ".lock")
        try:
            lock.acquire(timeout=1)
        except Timeout:
            report("Waiting for another spielkiste, which is installing a model.")
            lock.acquire()
        try:
            shutil.rmtree(place, ignore_errors=True)  # what a killed run left
            place.mkdir()
            yield place
        finally:
            shutil.rmtree(place, ignore_errors=True)
            lock.release()
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise ModelError(f"The disk of {root()} is full. Free some space, {_MOVE}.", Cause.FULL) from None
        raise ModelError(
            f"Cannot write to {root()}: {error.strerror}. Allow writing there, {_MOVE}.", Cause.FOLDER
        ) from None


def need_space(size: int) -> None:
    if shutil.disk_usage(root()).free < size:
        raise ModelError(f"The disk of {root()} is too full. Free {megabytes(size)}, {_MOVE}.", Cause.FULL)


def need_place(name: str) -> None:
    """Raises ModelError if installing would replace somebody else's files, or a later format."""
    place, label = folder(name), _label(name)
    if isinstance(label.get("format"), int) and label["format"] > FORMAT:
        raise ModelError(f"{place} is from a later spielkiste. Update the program, {_MOVE}.", Cause.FOLDER)
    ours = (place / _LABEL).exists() or installed(name)
    if place.exists() and not ours and (not place.is_dir() or any(place.iterdir())):
        raise ModelError(
            f"{place} is not a model that spielkiste can use. Move it away, {_MOVE}.", Cause.FOLDER
        )


def put(name: str, made: Path, *, checked: bool, adapter: str = "") -> None:
    """Installs the folder `made`. It lies in the staging folder, so the last step is an atomic rename."""
    need_place(name)
    (made / _LABEL).unlink(missing_ok=True)
    sizes = {p.relative_to(made).as_posix(): p.stat().st_size for p in made.rglob("*") if p.is_file()}
    label = {"format": FORMAT if adapter else 1, "checked": checked, "adapter": adapter, "sizes": sizes}
    (made / _LABEL).write_text(json.dumps(label), "utf-8")
    for file in (*sizes, _LABEL):
        (made / file).chmod(0o644)
        with (made / file).open("r+b") as stream:
            os.fsync(stream.fileno())
    replaced = root() / ".incoming" / "replaced"
    try:
        if os.path.lexists(folder(name)):
            folder(name).rename(replaced)
        made.rename(folder(name))
    finally:
        if os.path.lexists(replaced) and not os.path.lexists(folder(name)):
            replaced.rename(folder(name))
