"""What the host's words depend on beyond its inputs, as entries that a transcript can hold."""

from typing import TYPE_CHECKING

from voice.messages.listening import Hearing, Verdict
from voice.messages.settings import Settings
from voice.transcripts.entries import Entry, Label

if TYPE_CHECKING:
    from voice.session.second_model import SecondModel


class Circumstances:
    """Whether voices can be learnt and offers made. Both need Whisper, which alone leaves traces."""

    def __init__(
        self, may_offer: bool = False, second_model: "SecondModel | None" = None, writes_sound: bool = False
    ) -> None:
        self.writes_sound = writes_sound  # to a file, names and all
        self._may_offer, self._second_model = may_offer, second_model
        self._whisper_hears = False
        self._told = {Label.LEARNING: "off", Label.OFFERS: "off", Label.DOWNLOAD: "0"}

    def changes(self, hearing: Hearing) -> list[Entry]:
        """The entries for what has changed, to be fed before this hearing."""
        self._whisper_hears |= bool(hearing.trace)
        if hearing.verdict is Verdict.IGNORE:
            return []
        now = {
            Label.LEARNING: "on" if hearing.trace else "off",
            Label.OFFERS: "on" if self._may_offer and self._whisper_hears else "off",
            Label.DOWNLOAD: str(self._second_model.megabytes if self._second_model else 0),
        }
        told, self._told = self._told, now
        return [Entry(label, text) for label, text in now.items() if text != told[label]]

    def follow(self, settings: Settings) -> None:
        if self._second_model and self._whisper_hears:
            self._second_model.follow(settings)

    def take_notices(self) -> list[str]:
        return self._second_model.take_notices() if self._second_model else []
