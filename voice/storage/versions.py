"""Every stored format carries a version, and a later one is refused untouched."""

from pathlib import Path

from rules.board_data import shown
from voice.storage.text import file_failure


def check_format(path: Path, version: object, known: int) -> None:
    if type(version) is not int or version < 1:
        raise file_failure(path, f"its format version is missing or no number. This program writes {known}.")
    if version > known:
        raise file_failure(path, f"format {shown(version)} is newer than this program. Update spielkiste.")
