"""Whether the natural voice is to be fetched, and how that is announced."""

from importlib.util import find_spec

from models import background, failures, store
from models.catalogue import Model, model_for
from models.errors import ModelError
from models.progress import megabytes, to_stderr
from voice.messages.settings import Settings


def wants_natural(settings: Settings) -> bool:
    return settings.voice in ("auto", "natural") and settings.narrator != "reader"


def has_piper() -> bool:
    return find_spec("piper") is not None


def voice_to_fetch(settings: Settings) -> Model | None:
    model = model_for("piper", settings.language)
    wanted = wants_natural(settings) and has_piper() and background.is_allowed()
    return model if model and wanted and not store.installed(model.name) else None


def fetch_and_wait(settings: Settings) -> None:
    """For a command that nobody listens to as it runs."""
    if (model := voice_to_fetch(settings)) and not background.resting_cause(model):
        try:
            store.fetch(model.name)
        except ModelError as error:
            to_stderr(f"{error} Going on with another voice.")


def fetch_in_background(model: Model) -> background.BackgroundFetch:
    if not failures.last(model):  # a machine with no network would print this at every start
        to_stderr(f"Fetching a warmer voice in the background: {model.name}, {megabytes(model.size)}.")
    return background.BackgroundFetch(model)
