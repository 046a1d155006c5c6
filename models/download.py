"""Gets one pinned file from the hub. It goes straight to its place, so the hub's cache stays empty."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from models.catalogue import File, Model
from models.errors import ModelError
from models.progress import Progress

_TRIES = 4  # each goes on where the last broke off


class _Unreachable(Exception):
    pass


def is_intact(path: Path, file: File) -> bool:
    if path.stat().st_size != file.size:
        return False
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256


def download(model: Model, file: File, folder: Path, progress: Progress) -> None:
    from huggingface_hub import hf_hub_url

    url = hf_hub_url(model.repository, file.path)
    with (folder / file.name).open("wb") as out:
        try:
            _receive(url, out, file.size, progress)
        except _Unreachable as error:
            cause = "the download broke off" if out.tell() else f"it cannot be downloaded ({error})"
            raise ModelError(
                f"{model.name} is not installed: {cause}. Check the network and run `spielkiste models fetch "
                f"{model.name}`, or get {' and '.join(f.name for f in model.files)} from "
                f"huggingface.co/{model.repository} and run `spielkiste models add PATH`."
            ) from None
    if not is_intact(folder / file.name, file):
        raise ModelError(
            f"{model.name} is not installed: the downloaded {file.name} has the wrong checksum. "
            f"Run `spielkiste models fetch {model.name}` again, on a network with no login page."
        )


def _receive(url: str, out: BinaryIO, size: int, progress: Progress) -> None:
    for tries_left in reversed(range(_TRIES)):
        had = out.tell()
        try:
            for block in _blocks(url, had):
                out.write(block)
                progress.advance(len(block))
                if out.tell() > size:
                    break
            return
        except _Unreachable:
            if out.tell() == had or not tries_left:
                raise


def _blocks(url: str, start: int) -> Iterator[bytes]:
    from huggingface_hub import constants, get_session

    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    try:
        with get_session().stream(
            "GET", url, headers=headers, follow_redirects=True, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT
        ) as response:
            status = response.status_code
            if status in (200, 206):
                surplus = start if status == 200 else 0  # this server starts again from the beginning
                for block in response.iter_bytes():
                    yield block[surplus:]
                    surplus = max(0, surplus - len(block))
                return
    except Exception as error:  # the hub's HTTP library is not ours to name, and has changed before
        raise _Unreachable("no connection") from error
    raise _Unreachable(f"the server answers {status}")
