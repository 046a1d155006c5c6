"""Loads the recogniser in a thread, at the start and whenever the engine or the language changes."""

import sys
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from voice.live.events import Inbox
from voice.live.listeners import WordListener
from voice.live.microphone import Microphone
from voice.messages.settings import Settings
from voice.system.failure import Failure

if TYPE_CHECKING:
    from voice.hearing.ear import Ear

_FIRST_NEWS, _NEWS_EVERY = 2.0, 40.0  # seconds; with no network, a fetch has failed before the first


class Loading:
    """One recogniser being loaded, and fetched if need be. `ear` stays None if no model can be had."""

    def __init__(self, engine: str, language: str, inbox: Inbox) -> None:
        self.engine, self.language = engine, language
        self.ear: Ear | None = None
        self._fetching = False
        self._news, self._news_due = "fetching-model", time.monotonic() + _FIRST_NEWS
        self.done = threading.Event()
        self.can_hear: Callable[[str], bool] = lambda phrase: True
        inbox.start_thread("loading", self._load)

    def news(self) -> str | None:
        """Returns a message id now and then, so that a long download does not sound like a crash."""
        if not self._fetching or time.monotonic() < self._news_due:
            return None
        news, self._news, self._news_due = self._news, "still-fetching", time.monotonic() + _NEWS_EVERY
        return news

    def _load(self) -> None:
        try:
            from voice.hearing import engines
            from voice.hearing.ear import Ear

            installed = engines.installed_engines(self.language)
            self._fetching = not installed if self.engine == "auto" else self.engine not in installed
            recogniser = engines.open_recogniser(self.engine, self.language)
            self.ear, self.can_hear = Ear(recogniser, threaded=True), recogniser.can_hear
        except Failure as failure:
            print(f"spielkiste: {' '.join(str(failure).split())}", file=sys.stderr)
        finally:
            self.done.set()


class RecogniserLoader:
    """Gives the microphone a listener for the engine and language of the settings, whenever those change."""

    def __init__(self, microphone: Microphone, inbox: Inbox) -> None:
        self.without_model = False
        self._microphone, self._inbox = microphone, inbox
        self._loading: Loading | None = None
        self._installed: Loading | None = None
        self._heard_language: str | None = None
        self._back_to: str | None = None

    def load(self, settings: Settings) -> Loading:
        """Starts to load what the settings ask for, unless that has begun already."""
        loading = self._loading
        if not loading or (loading.engine, loading.language) != (settings.engine, settings.language):
            loading = self._loading = Loading(settings.engine, settings.language, self._inbox)
        return loading

    def install(self) -> list[str]:
        """Hands a newly loaded recogniser to the microphone. Returns the notices for the players."""
        loading = self._loading
        if not loading or loading is self._installed:
            return []
        self._microphone.use(None)
        if not loading.done.is_set():
            return [news] if (news := loading.news()) else []
        self._installed = loading
        if loading.ear:
            self._microphone.use(WordListener(loading.ear, loading.language))
            self._heard_language, self.without_model = loading.language, False
        elif self._heard_language not in (None, loading.language):
            self._back_to = self._heard_language
        else:
            self.without_model = True
            return ["no-model"]
        return []

    def can_hear(self, language: str, phrase: str) -> bool:
        loading = self._loading
        return loading is None or loading.language != language or loading.can_hear(phrase)

    def take_language(self) -> str | None:
        """Returns, once, the language to go back to after a change to one that has no model."""
        language, self._back_to = self._back_to, None
        return language
