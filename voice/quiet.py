"""Keeps a C library's complaints out of the one line that tells of a failure."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def library_errors_silenced() -> Iterator[None]:
    with ExitStack() as undo:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            os.dup2(nowhere.fileno(), 2)
        yield
