"""Chooses and loads an engine. Its library is imported only then."""

from models import store
from models.catalogue import Model
from models.errors import ModelError
from models.store import installed_engines
from voice.hearing.engines.interface import Recogniser
from voice.system.failure import Failure
from voice.system.libraries import missing_runtime_explained

__all__ = ["Recogniser", "installed_engines", "open_recogniser"]


def open_recogniser(engine: str, language: str, fetch: bool = True) -> Recogniser:
    """`engine` may be "auto". A missing model is fetched, with progress on standard error."""
    try:
        with missing_runtime_explained():
            return _open(store.choose(engine, language, may_fetch=fetch), language)
    except ModelError as error:
        raise Failure(str(error)) from None
    except (ImportError, OSError) as error:
        raise Failure(
            f"The recogniser cannot start: {error}. Install spielkiste again, or try the other --engine."
        ) from None


def _open(model: Model, language: str) -> Recogniser:
    if model.kind == "vosk":
        from voice.hearing.engines.vosk.recogniser import Vosk

        return Vosk(store.ready(model), language)
    from voice.hearing.engines.whisper.recogniser import Whisper

    return Whisper(store.ready(model), language)
