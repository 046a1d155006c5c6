"""Loads the recogniser of the language that is spoken, beside everything else."""

import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from voice.edges.events import Inbox
from voice.failure import Failure

if TYPE_CHECKING:
    from voice.hearing.ear import Ear


class Loading:
    """`ear` stays None if no model can be had."""

    def __init__(self, engine: str, language: str, inbox: Inbox) -> None:
        self.engine, self.language = engine, language
        self.ear: Ear | None = None
        self.fetching = False
        self.done = threading.Event()
        self.can_hear: Callable[[str], bool] = lambda phrase: True
        inbox.start_thread("loading", self._load)

    def _load(self) -> None:
        try:
            from voice.hearing import engines
            from voice.hearing.ear import Ear

            installed = engines.installed_engines(self.language)
            self.fetching = not installed if self.engine == "auto" else self.engine not in installed
            recogniser = engines.open_recogniser(self.engine, self.language)
            self.ear, self.can_hear = Ear(recogniser, threaded=True), recogniser.can_hear
        except Failure as failure:
            print(f"spielkiste: {' '.join(str(failure).split())}", file=sys.stderr)
        finally:
            self.done.set()
