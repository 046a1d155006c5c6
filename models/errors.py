"""What can go wrong with a model."""

from enum import StrEnum, auto
from pathlib import Path


class Cause(StrEnum):
    """Why a fetch failed."""

    OFFLINE = auto()  # or the server is busy
    REFUSED = auto()
    CHECKSUM = auto()
    FULL = auto()
    FOLDER = auto()  # it is read-only, or the model's place is taken
    OTHER = auto()

    @property
    def lasts(self) -> bool:
        return self is not Cause.OFFLINE


class ModelError(Exception):
    """A model cannot be had or used. The text is one line that names the cause and the cure."""

    def __init__(self, text: str, cause: Cause = Cause.OTHER) -> None:
        super().__init__(text)
        self.cause = cause


def damaged(folder: Path) -> ModelError:
    return ModelError(
        f"The model in {folder} is damaged. Delete it, and run `spielkiste models fetch {folder.name}`."
    )
