"""Why each model's last fetch failed, noted in the models' folder."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from models import disk
from models.catalogue import Model
from models.errors import Cause, ModelError


class FailedFetch(NamedTuple):
    cause: Cause
    text: str
    age: float  # seconds


def note(model: Model, error: ModelError) -> None:
    clear(model)
    with suppress(OSError):
        _file(model, error.cause).write_text(str(error), "utf-8", "replace")


def clear(model: Model) -> None:
    for cause in Cause:
        with suppress(OSError):
            _file(model, cause).unlink()


def last(model: Model) -> FailedFetch | None:
    for cause in () if disk.installed(model.name) else Cause:
        with suppress(OSError):
            file = _file(model, cause)
            age = abs(time.time() - file.stat().st_mtime)  # a clock may be set back
            return FailedFetch(cause, file.read_text("utf-8", "replace"), age)
    return None


def _file(model: Model, cause: Cause) -> Path:
    """The note's path. Its name holds the cause, since a full disk still takes an empty file.

    It also holds the revision, so that a new one starts afresh.
    """
    return disk.root() / f".{model.name}.{model.revision[:8]}.{cause}.failed"
