"""Fetches a model beside a game, in a process of its own, since converting would hold up the sound."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from models import failures, store
from models.catalogue import MODELS, Model
from models.download import is_offline
from models.errors import Cause, ModelError

REST_SECONDS = 7 * 24 * 3600
_HEAD_START = 2.0  # seconds; models come one at a time, and the one that hears is needed first
_CAUSE_OF_STATUS = dict(enumerate(Cause, 10))


def is_allowed() -> bool:
    """Whether a model may be fetched unasked."""
    return not is_offline()


def resting_cause(model: Model) -> Cause | None:
    """Returns the cause of a lasting failure in the last week, during which no fetch starts unasked."""
    failed = failures.last(model)
    return failed.cause if failed and failed.cause.lasts and failed.age < REST_SECONDS else None


class BackgroundFetch:
    """The process that fetches one model, unless `resting_cause` forbids it.

    It ends with the host, and the next one goes on with what has come.
    """

    def __init__(self, model: Model) -> None:
        self._model = model
        self._cause = resting_cause(model)
        self._process: subprocess.Popen[bytes] | None = None
        if not self._cause:
            with suppress(OSError):
                # Neither the new interpreter nor a relative PYTHONPATH may see the player's folder.
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__, model.name],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    cwd=Path(sys.executable).parent,
                    env={**os.environ, "SPIELKISTE_MODELS": str(store.root().absolute())},
                    start_new_session=True,
                )

    @property
    def done(self) -> bool:
        """Whether the fetch has ended, well or badly."""
        status = process.poll() if (process := self._process) else None
        if status is not None and self._process:  # else another thread has just closed it
            self.close()
            self._cause = _CAUSE_OF_STATUS.get(status)
            if not self._cause and status not in (0, -signal.SIGTERM):  # such as for want of memory
                self._cause, name = Cause.OTHER, self._model.name
                text = f"The fetch ended with status {status}. Run `spielkiste models fetch {name}`."
                failures.note(self._model, ModelError(text))
        return not self._process

    @property
    def lasting_cause(self) -> Cause | None:
        """Why it has failed, if trying again would not help."""
        return self._cause if self.done and self._cause and self._cause.lasts else None

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with process:
                process.kill()


def _end_with_the_host(pipe: int) -> None:
    os.read(pipe, 1)
    os._exit(0)


def _fetch(model: Model) -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows, the host's Ctrl-C comes here too
    threading.Thread(target=_end_with_the_host, args=(os.dup(0),), daemon=True).start()
    # On Windows a pending read of standard input blocks the loading of some libraries.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if model.kind == "piper" and not store.installed_engines(model.language):
        time.sleep(_HEAD_START)
    try:
        store.fetch(model.name)
    except ModelError as error:
        return next(status for status, cause in _CAUSE_OF_STATUS.items() if cause is error.cause)
    return 0


if __name__ == "__main__":
    os._exit(_fetch(MODELS[sys.argv[1]]))  # without waiting for the pending read
