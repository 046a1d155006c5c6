"""Play beside a screen reader: the host has no voice, and listens only after Enter, for one answer."""

from math import inf

from voice.messages.conversation import Conversation
from voice.messages.reply import Earcon, Part, Reply, Sound


class ScreenReader:
    """Push-to-talk and sounds without speech, while the narrator is "reader". Else it changes nothing."""

    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self._open_until: float | None = None

    @property
    def speaks(self) -> bool:
        return self._conversation.settings.narrator == "reader"

    @property
    def microphone_closed(self) -> bool:
        return self.speaks and self._open_until is None

    def open_microphone(self, now: float) -> None:
        self._open_until = now + self._conversation.settings.wait

    def close_microphone(self, now: float = inf) -> bool:
        """Stops listening, if the time for an answer is over by `now`. Returns whether it did."""
        if self._open_until is None or now < self._open_until:
            return False
        self._open_until = None
        return True

    def audible_parts(self, reply: Reply) -> tuple[Part, ...]:
        if not self.speaks:
            return reply.parts
        sounds = (part for part in reply.parts if isinstance(part, Sound))
        return tuple(sound for sound in sounds if sound.earcon is not Earcon.LISTEN)

    def reading_time(self, reply: Reply) -> float:
        """Guesses the seconds that the reading takes: a screen reader does not tell when it is done."""
        return len(reply.text.split()) * 60 / self._conversation.settings.rate
