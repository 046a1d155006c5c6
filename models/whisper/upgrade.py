"""Merges today's adapter into a Whisper that an earlier release installed. That needs no download."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from models import disk
from models.errors import ModelError, damaged
from models.progress import to_stderr
from models.whisper import adapter


def up_to_date(name: str) -> Path:
    """The folder to load. Where the installed one cannot be replaced, a temporary one serves this run."""
    if disk.adapter_of(name) == adapter.edition():
        return disk.folder(name)
    try:
        with disk.staging(to_stderr) as staging:
            if disk.adapter_of(name) != adapter.edition():  # else the process that we waited for has done it
                made = _converted(disk.folder(name), staging / "made")
                disk.put(name, made, checked=disk.checked(name), adapter=adapter.edition())
    except ModelError as error:
        try:
            return _for_this_run(disk.folder(name))
        except OSError:
            raise error from None
    return disk.folder(name)


@cache
def _for_this_run(folder: Path) -> Path:
    scratch = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    return _converted(folder, scratch / "made")


def _converted(folder: Path, made: Path) -> Path:
    from models.whisper import weights  # ONNX is slow to import
    from models.whisper.convert import convert

    made.mkdir()
    try:
        stock = weights.installed(folder)
    except Exception:  # ONNX's errors have no common class
        raise damaged(folder) from None
    convert(stock, folder / "tokenizer.json", made)
    return made
