"""Tames compiled libraries: explains one that will not load, and hides what they print."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache

from voice.system.failure import Failure

# As Python, ctypes and cffi put it. None of them names the DLL that is missing.
_MISSING_DLL = re.compile(r"DLL load failed|or one of its dependencies|error 0x7e\b")


@contextmanager
def missing_runtime_explained() -> Iterator[None]:
    """Turns Windows' error about a missing DLL into a Failure that names the cure."""
    try:
        yield
    except (ImportError, OSError) as error:
        if not _MISSING_DLL.search(str(error)):
            raise
        raise Failure(
            "Windows lacks Microsoft's Visual C++ runtime, or has an old one. Install it from "
            "https://aka.ms/vs/17/release/vc_redist.x64.exe, and start spielkiste again."
        ) from None


@contextmanager
def library_errors_silenced() -> Iterator[None]:
    """Discards all that is written to file descriptor 2 meanwhile."""
    with ExitStack() as undo:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            os.dup2(nowhere.fileno(), 2)
        yield


@cache
def silence_libraries() -> None:
    """Discards for good what ALSA, JACK and PortAudio write to descriptor 2. `sys.stderr` stays."""
    python = sys.stderr
    if sys.platform == "win32" or python is not sys.__stderr__ or not isinstance(python, io.TextIOWrapper):
        return
    python.flush()
    sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, encoding=python.encoding, errors=python.errors)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
