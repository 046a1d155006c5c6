"""Lines from standard input, be it a terminal, a pipe or a file."""

import io
import os
import re
import sys
import time
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import TextIO

from voice.live.events import EndOfTyping, Inbox, LongLine, Typed
from voice.system.failure import Failure

LONGEST_LINE = 4096  # bytes; a longer one is refused, and play goes on
ENDLESS_LINE = 64 * 2**20  # here play ends

_UNSEEN = re.compile(r"\ufeff|\x1b(\[[0-9;]*[A-Za-z~]|O[A-Z])")  # a byte order mark, or a cursor key
_GARBLED = re.compile("[\0\ufffd]")


def read_keyboard(inbox: Inbox) -> None:
    """Puts each line into the inbox, and `EndOfTyping` after the last. Runs in a thread."""
    warned = False
    with suppress(AttributeError, OSError, ValueError):  # no standard input, or a closed one
        for line in lines(_standard_input()):
            if line and not warned and _GARBLED.search(line):
                warned = True
                print("spielkiste: Standard input is not plain text in UTF-8. Convert it.", file=sys.stderr)
            inbox.put(LongLine() if line is None else Typed(line, time.monotonic()))
    inbox.put(EndOfTyping())


def _standard_input() -> TextIO:
    with suppress(AttributeError, OSError):
        os.set_blocking(sys.stdin.fileno(), True)  # another program may have left the terminal otherwise
    encoding = sys.stdin.encoding if sys.stdin.isatty() and sys.stdin.encoding != "ascii" else "utf-8"
    # Unbuffered, since a thread that waits inside the buffer's lock aborts the interpreter's exit.
    return io.TextIOWrapper(sys.stdin.buffer.raw, encoding, "replace")  # type: ignore[union-attr]


def lines(stream: TextIO) -> Iterator[str | None]:
    """Yields each line as soon as it is whole, and None for one that is too long."""
    while piece := stream.readline(LONGEST_LINE + 1):
        if len(piece.removesuffix("\n").encode()) > LONGEST_LINE:
            yield None
            _skip_line(stream, piece)
        elif line := _UNSEEN.sub("", piece):
            yield unicodedata.normalize("NFC", line.removesuffix("\n"))


def _skip_line(stream: TextIO, piece: str) -> None:
    length = len(piece)
    while not piece.endswith("\n") and (piece := stream.readline(2**16)):
        length += len(piece)
        if length > ENDLESS_LINE:
            raise Failure("Standard input holds a line without end. Give it text, one answer a line.")
