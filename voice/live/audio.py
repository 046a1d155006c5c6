"""The interface through which the loop plays and hears sound."""

from voice.messages.listening import Listening
from voice.messages.playback import Playback
from voice.messages.reply import Part
from voice.messages.settings import Settings


class Audio:
    """Sound that does nothing, for muted typed play. `DeviceAudio` overrides it with the real thing."""

    @property
    def audible(self) -> bool:
        """Whether the host has a loudspeaker and a voice."""
        return False

    @property
    def hears(self) -> bool:
        """Whether a microphone is in use, or was and may come back."""
        return False

    @property
    def speaking(self) -> bool:
        """Whether someone talks, or what they said is being made out."""
        return False

    @property
    def now(self) -> float:
        """The device's clock."""
        return 0.0

    @property
    def lag(self) -> float:
        """Seconds from that clock until the players hear a sound, as far as its echo tells."""
        return 0.0

    @property
    def playback(self) -> Playback:
        return Playback.done(0.0)

    def prepare(self, settings: Settings) -> None:
        """Returns when loudspeaker, microphone and recogniser are ready, or known to be missing."""

    def can_hear(self, language: str, phrase: str) -> bool:
        return True

    def tell(
        self, parts: tuple[Part, ...], settings: Settings, *, record: bool = True, printed: str = ""
    ) -> None:
        """Cuts the running playback short, and plays these parts.

        `record` is false for a repeat, which `--audio-out` leaves out. `printed` is the text just shown.
        """

    def nod(self, settings: Settings) -> None:
        """Shows that an answer was heard, unless the host still speaks. It commits to nothing."""

    def hush(self) -> None:
        """Cuts the running playback short."""

    def listen(self, listening: Listening | None) -> None:
        """Sets what is listened for. None stops listening."""

    def look_after(self, settings: Settings) -> bool:
        """Called often: mends what it can when devices go or come. True if that cut a playback short."""
        return False

    def take_language(self) -> str | None:
        """The language to go back to, if the players changed to one that cannot be heard."""
        return None

    def take_notices(self) -> list[str]:
        """Returns, once, the message ids of what the players should be told."""
        return []

    def finish(self) -> None:
        """Waits for the last sound."""

    def close(self) -> None:
        pass
