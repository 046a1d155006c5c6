"""What can go wrong with a model."""

from pathlib import Path


class ModelError(Exception):
    """Its text is one line that names the cause and the cure."""


def damaged(folder: Path) -> ModelError:
    return ModelError(
        f"The model in {folder} is damaged. Delete it, and run `spielkiste models fetch {folder.name}`."
    )
