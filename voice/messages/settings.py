"""What a family chose: the settings that the host remembers, and the flags of one run."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

INPUTS = ("voice", "text", "keys", "sound")
ENGINES = ("auto", "vosk", "whisper")
VOICES = ("auto", "natural", "pico", "system")
NARRATORS = ("both", "host", "reader")
SLOWEST, FASTEST = 100, 400
QUIETEST, LOUDEST = 1, 10
KEEPING = "keep voices"

FLAGS = ("engine", "voice", "narrator", "microphone", "speaker")  # the command line has these by their names
CHOICES = {"engine": ENGINES, "voice": VOICES, "narrator": NARRATORS}
RANGES = {"rate": (SLOWEST, FASTEST), "volume": (QUIETEST, LOUDEST), "wait": (2, 120), "pace": (1, 30)}


@dataclass(frozen=True)
class Settings:
    """The keys of `settings.toml`."""

    language: str = "en"
    engine: str = "auto"
    voice: str = "auto"
    microphone: str = ""  # a device's name; empty for the system's choice
    speaker: str = ""
    rate: int = 150  # words a minute
    volume: int = 8
    short: bool = False
    earcons: bool = True
    stereo: bool = True
    nudges: bool = True
    wait: float = 8.0  # seconds until the first nudge; the later waits grow with it
    pace: float = 3.0  # seconds that a switch player has for each option
    interrupt: bool = True  # whether a voice may cut the host short, where the echo allows it
    narrator: str = "both"  # "host": print only on request; "reader": a screen reader speaks instead
    taught: tuple[str, ...] = ()  # games that were played to their end, and need no more teaching
    offered: tuple[str, ...] = ()  # such as KEEPING, which the host offers only once
    shapes: bool = False  # the host calls each colour by its shape in print
    names: Mapping[str, str] = field(default_factory=dict, hash=False)  # the players', by their animals
    blind: tuple[str, ...] = ()  # the animals of those who have said so

    def with_names(self, names: Mapping[str, str]) -> "Settings":
        """Blindness belongs to a person: it follows a name to another animal, and goes when that goes."""
        animals = {name: animal for animal, name in names.items()}
        moved = {animals.get(name) for name in self.names.values()}
        blind = (
            animals.get(self.names[one]) if one in self.names else None if one in moved else one
            for one in self.blind
        )
        return replace(self, names=names, blind=tuple(filter(None, blind)))


@dataclass(frozen=True)
class Wiring:
    """The inputs and outputs of one run."""

    input: str = "voice"
    mute: bool = False  # no loudspeaker; `audio_out` is written all the same
    audio_in: Path | None = None
    audio_out: Path | None = None
