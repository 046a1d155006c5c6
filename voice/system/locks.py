"""Locks an open file against other running copies."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_FAR_OUT = 10_000_000  # Windows bars readers from locked bytes, so lock one that is not there
_PATIENCE = 2.0  # seconds


def lock(file: BinaryIO) -> bool:
    """Tries to lock the file, until it is closed or the program dies. Returns whether that worked."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(_FAR_OUT)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            file.seek(0)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True


@contextmanager
def exclusively(lock_file: Path) -> Iterator[None]:
    """Holds the lock meanwhile. After two seconds, or on a disk without locks, it goes on without."""
    with ExitStack() as held:
        with suppress(OSError):
            lock_file.parent.mkdir(parents=True, exist_ok=True)
            file, deadline = held.enter_context(lock_file.open("ab")), time.monotonic() + _PATIENCE
            while not lock(file) and time.monotonic() < deadline:
                time.sleep(0.01)
        yield
