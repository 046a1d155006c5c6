"""Finds out beside the game whether the second model is worth offering, and fetches it after a yes."""

import threading
from contextlib import suppress

from models import background, store
from models.catalogue import SECOND_OPINION
from voice.messages.settings import SECOND_MODEL, Settings
from voice.storage.settings_file import load_settings, remember
from voice.system.failure import Failure


class SecondModel:
    """Its trial and its download run in the background."""

    def __init__(self) -> None:
        self.megabytes = 0  # until it is known to be worth offering
        self._trial: threading.Thread | None = None
        self._fetch: background.BackgroundFetch | None = None
        self._told = False

    def follow(self, settings: Settings) -> None:
        """Starts the trial or the download, as the settings ask. Only for a Whisper that is in use."""
        is_open = settings.fetch_second_model or SECOND_MODEL not in settings.offered
        if is_open and not self._trial and background.is_allowed():
            self._trial = threading.Thread(target=self._try_the_machine, name="second model")
            self._trial.start()
        if settings.fetch_second_model and self.megabytes and not self._fetch:
            self._fetch = background.BackgroundFetch(SECOND_OPINION)

    def take_notices(self) -> list[str]:
        if self._told or not (self._fetch and (cause := self._fetch.lasting_cause)):
            return []
        self._told = True
        return [f"unfetched-add-on-{cause}"]

    def close(self) -> None:
        """Stops both. Once the model has come the yes is cleared, so that a deleted one stays deleted."""
        if self._trial:
            self._trial.join()
        if self._fetch:
            self._fetch.close()
        if store.installed(SECOND_OPINION.name) and load_settings().fetch_second_model:
            with suppress(Failure):
                remember({"fetch_second_model": False})

    def _try_the_machine(self) -> None:
        if store.second_opinion_is_due(SECOND_OPINION):
            self.megabytes = round(SECOND_OPINION.size / 1e6)
