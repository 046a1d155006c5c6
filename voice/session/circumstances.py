"""What the host's words depend on beyond its inputs, as entries that a transcript can hold."""

from voice.messages.listening import Hearing, Verdict
from voice.transcripts.entries import Entry, Label


class Circumstances:
    """Whether voices can be learnt and offers made. Both need Whisper, which alone leaves traces."""

    def __init__(self, may_offer: bool = False, writes_sound: bool = False) -> None:
        self.writes_sound = writes_sound  # to a file, names and all
        self._may_offer = may_offer
        self._whisper_hears = False
        self._told = {Label.LEARNING: "off", Label.OFFERS: "off"}

    def changes(self, hearing: Hearing) -> list[Entry]:
        """The entries for what has changed, to be fed before this hearing."""
        self._whisper_hears |= bool(hearing.trace)
        if hearing.verdict is Verdict.IGNORE:
            return []
        now = {
            Label.LEARNING: "on" if hearing.trace else "off",
            Label.OFFERS: "on" if self._may_offer and self._whisper_hears else "off",
        }
        told, self._told = self._told, now
        return [Entry(label, text) for label, text in now.items() if text != told[label]]
