"""Unpacks a zip file or copies a folder, never outside the target and never past a limit."""

import shutil
import stat
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from models.errors import ModelError

LARGEST_BYTES = 1_000_000_000
MOST_FILES = 2_000
DEEPEST = 16
LONGEST_NAME = 250  # bytes, with its folders

_GET_AGAIN = "Download the model again."


def unpack(archive: Path, target: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = zipped.infolist()
            # zipfile reads no more of a member than it declares, so the declared sizes can be trusted.
            _check_size(archive, len(members), sum(member.file_size for member in members))
            places = [target.joinpath(*_parts(archive, member)) for member in members]
            for member, place in zip(members, places, strict=True):
                if not member.filename.endswith(("/", "\\")):
                    place.parent.mkdir(parents=True, exist_ok=True)
                    with zipped.open(member) as source, place.open("xb") as out:
                        shutil.copyfileobj(source, out)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, FileExistsError, NotADirectoryError):
        raise ModelError(f"{archive} is not a whole zip file. {_GET_AGAIN}") from None
    except RuntimeError:
        raise ModelError(f"{archive} is encrypted or oddly packed. Unpack it, and add the folder.") from None


def copy(folder: Path, target: Path) -> None:
    for path in files_in(folder):
        place = target / path.relative_to(folder)
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, place)


def files_in(folder: Path) -> list[Path]:
    """Lists the files, within the limits. Links to files count: the hub's own cache is made of them."""
    files, size = [], 0
    for count, path in enumerate(_entries(folder, DEEPEST), start=1):
        if path.is_file():
            files.append(path)
            size += path.stat().st_size
        _check_size(folder, count, size)
    return files


def _entries(folder: Path, depth: int) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.name.startswith("."):
            yield path
            if depth and path.is_dir() and not path.is_symlink():
                yield from _entries(path, depth - 1)


def _check_size(source: Path, count: int, size: int) -> None:
    if count > MOST_FILES or size > LARGEST_BYTES:
        raise ModelError(
            f"{source} holds more than {LARGEST_BYTES // 1_000_000} MB or {MOST_FILES} files. "
            "Name one small model, as `spielkiste models list` shows them."
        )


def _parts(archive: Path, member: zipfile.ZipInfo) -> list[str]:
    name = member.filename.replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")]
    # Windows drops dots and spaces at the end of a name, and a colon names a drive.
    escapes = name.startswith("/") or ":" in name or any(not part.strip(". ") for part in parts)
    if escapes or stat.S_ISLNK(member.external_attr >> 16):
        raise ModelError(f"{archive} would write outside its folder, and was not unpacked. {_GET_AGAIN}")
    if len(parts) > DEEPEST or len(name.encode()) > LONGEST_NAME:
        raise ModelError(f"{archive} has names too long, or folders over {DEEPEST} deep. {_GET_AGAIN}")
    return parts
