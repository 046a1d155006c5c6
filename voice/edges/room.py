"""All that the loop knows of sound. This room has none, and serves muted typed play."""

from voice.dialogue.reply import Part
from voice.edges.telling import Telling
from voice.hearing.question import Listening
from voice.settings import Settings


class Room:
    @property
    def audible(self) -> bool:
        """The host has a loudspeaker and a voice."""
        return False

    @property
    def hears(self) -> bool:
        """A microphone is in use, or was and may come back."""
        return False

    @property
    def speaking(self) -> bool:
        """Someone talks, or what they said is being made out."""
        return False

    @property
    def now(self) -> float:
        """The device's clock."""
        return 0.0

    @property
    def telling(self) -> Telling:
        return Telling.done(0.0)

    def prepare(self, settings: Settings) -> None:
        """Returns when loudspeaker, microphone and recogniser are ready, or known to be missing."""

    def can_hear(self, language: str, phrase: str) -> bool:
        return True

    def tell(self, parts: tuple[Part, ...], settings: Settings, *, record: bool = True) -> None:
        """Cuts the running telling short, and begins a new one."""

    def hush(self) -> None:
        """Cuts the running telling short."""

    def listen(self, listening: Listening | None) -> None:
        """None closes the ears."""

    def look_after(self, settings: Settings) -> bool:
        """Called often: mends what it can when devices go or come. True if that cut a telling short."""
        return False

    def take_language(self) -> str | None:
        """The language to go back to, if the players changed to one that cannot be heard."""
        return None

    def take_notices(self) -> list[str]:
        """Catalogue ids of what the players should be told."""
        return []

    def finish(self) -> None:
        """Waits for the last sound."""

    def close(self) -> None:
        pass
