"""Downloads one pinned file from huggingface.co, or from the mirror that HF_ENDPOINT names.

It waits for a busy server, and keeps what has come for the next try. The hub's own library does neither.
"""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path
from time import sleep
from typing import BinaryIO

from models.catalogue import File, Model
from models.errors import Cause, ModelError
from models.progress import Progress

_HUB = "https://huggingface.co"
_TIMEOUT = 10  # seconds without a byte
_WAITS = (1, 2, 4, 8, 16)  # seconds between tries that bring nothing
_LONGEST_WAIT = 60  # a server that asks for more is tried again by the user
_BUSY = (408, 429)  # and every fault of the server's own


class _Unreachable(Exception):
    """The server did not deliver the file."""

    def __init__(self, status: int, wait: int = 0) -> None:
        """`status` is 0 if no answer came, and that of success if the answer broke off."""
        super().__init__(f"the server answers {status}" if status >= 300 else "no connection")
        self.status, self.wait = status, wait
        self.passing = status in (200, 206) or status in _BUSY or status >= 500


class _AnotherFile(Exception):
    """The server's file is not the pinned one."""

    pass


def is_offline() -> bool:
    return os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE")


def is_intact(path: Path, file: File) -> bool:
    if path.stat().st_size != file.size:
        return False
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256


def download(model: Model, file: File, folder: Path, progress: Progress) -> None:
    """Completes the file in `folder`, from its revision or else from main: some mirrors serve only that."""
    part, another_came = folder / file.name, False
    part.touch()
    progress.advance(part.stat().st_size)
    for revision in (model.revision, "main"):
        try:
            return _complete(part, model, file, revision, progress)
        except OSError:
            part.unlink(missing_ok=True)  # a full disk must not stay full
            raise
        except _AnotherFile:
            another_came = True
        except _Unreachable as error:
            fault = error
            if fault.status in (0, 429):  # it is the same server
                break
    again = f"`spielkiste models fetch {model.name}`"
    by_hand = f"get {model.where_to_get} and run `spielkiste models add PATH`"
    if another_came:
        raise ModelError(
            f"{model.name} is not installed: the downloaded {file.name} has the wrong size or checksum. "
            f"Run {again} on another network, or {by_hand}.",
            Cause.CHECKSUM,
        )
    what = "the download broke off" if part.stat().st_size else "it cannot be downloaded"
    raise ModelError(
        f"{model.name} is not installed: {what} ({fault}). Check the network and run {again}, or {by_hand}.",
        Cause.OFFLINE if fault.passing or not fault.status else Cause.REFUSED,
    )


def _complete(part: Path, model: Model, file: File, revision: str, progress: Progress) -> None:
    """Downloads the rest of `part`, and checks it. If old bytes may have spoilt it, begins anew once."""
    hub = (os.environ.get("HF_ENDPOINT") or _HUB).rstrip("/")
    url = f"{hub}/{model.repository}/resolve/{revision}/{file.path}"
    begun_anew = part.with_name(f"{part.name}.{revision}.anew")  # on disk: it may take several sittings
    while True:
        with part.open("ab") as out:
            had = out.tell()
            _receive(url, out, file.size, progress)
        if is_intact(part, file):
            return
        progress.advance(-part.stat().st_size)
        part.write_bytes(b"")
        if not had or begun_anew.exists():
            begun_anew.unlink(missing_ok=True)
            raise _AnotherFile
        begun_anew.touch()


def _receive(url: str, out: BinaryIO, size: int, progress: Progress) -> None:
    """Appends to `out` until it has `size` bytes, and tries again after passing faults."""
    waits, reached = list(_WAITS), False
    while (had := out.tell()) < size:
        try:
            for block in _blocks(url, had, size):
                out.write(block)
                out.flush()  # a fetch in the background is killed when the game ends
                progress.advance(len(block))
                if out.tell() >= size:
                    return
            if out.tell() == had:  # the server has no more of it
                raise _AnotherFile
        except _Unreachable as error:
            if out.tell() > had:
                waits = list(_WAITS)
            # With no network at all, nobody should wait. One that worked a moment ago may come back.
            reached = reached or error.passing
            if not (reached and waits) or error.wait > _LONGEST_WAIT:
                raise
            sleep(max(waits.pop(0), error.wait))


def _blocks(url: str, start: int, size: int) -> Iterator[bytes]:
    """Yields the file's bytes from `start` on."""
    import httpx2  # it heeds the system's proxy and certificates; imported late, since that is slow

    if is_offline():
        raise _Unreachable(0)
    patience = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    timeout = int(patience) if patience.isdecimal() and int(patience) else _TIMEOUT
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    status = 0
    try:
        with httpx2.stream("GET", url, headers=headers, follow_redirects=True, timeout=timeout) as response:
            status = response.status_code
            surplus = start if status == 200 else 0  # this server starts again from the beginning
            due = str(size - start + surplus)
            if status in (200, 206) and response.headers.get("Content-Length", due) == due:
                for block in response.iter_bytes():
                    yield block[surplus:]
                    surplus = max(0, surplus - len(block))
                return
    except Exception as error:  # a bad proxy or certificate setting raises more than HTTPError
        raise _Unreachable(status) from error
    if status in (200, 206, 416):  # the last: it is shorter than our part
        raise _AnotherFile
    wait = response.headers.get("Retry-After", "")
    raise _Unreachable(status, int(wait) if wait.isdecimal() else 0)
