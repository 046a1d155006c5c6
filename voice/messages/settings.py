"""What a family chose: the settings that the host remembers, and the flags of one run."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

INPUTS = ("voice", "text", "keys", "sound")
ENGINES = ("auto", "vosk", "whisper")
VOICES = ("auto", "natural", "pico", "system")
NARRATORS = ("both", "host", "reader")
SLOWEST, FASTEST = 100, 400
QUIETEST, LOUDEST = 1, 10
KEEPING = "keep voices"
PERSONAL = ("names", "blind", "treasures")  # what is known of the players, and forgotten together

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
    treasures: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)  # found, by animal
    tales: Mapping[str, int] = field(default_factory=dict, hash=False)  # the last one of each game
    world: str = ""  # of the last race

    def with_names(self, names: Mapping[str, str]) -> "Settings":
        """What is `PERSONAL` follows a name to another animal, and goes when that name goes."""
        animals = {name: animal for animal, name in names.items()}
        moved = {animals.get(name) for name in self.names.values()}

        def seat(old: str) -> str | None:
            return animals.get(self.names[old]) if old in self.names else None if old in moved else old

        return replace(self.reseated(seat), names=names)

    def reseated(self, seat: Callable[[str], str | None]) -> "Settings":
        """With what is known of each animal's player under its new `seat`. With None it is forgotten."""
        return replace(
            self,
            names={new: name for old, name in self.names.items() if (new := seat(old))},
            blind=tuple(dict.fromkeys(filter(None, map(seat, self.blind)))),
            treasures={new: things for old, things in self.treasures.items() if (new := seat(old))},
        )

    @property
    def personal(self) -> dict[str, object]:
        return {key: getattr(self, key) for key in PERSONAL}

    @property
    def known(self) -> set[str]:
        """The animals of whose players anything is known."""
        return {*self.names, *self.blind, *self.treasures}


@dataclass(frozen=True)
class Wiring:
    """The inputs and outputs of one run."""

    input: str = "voice"
    mute: bool = False  # no loudspeaker; `audio_out` is written all the same
    audio_in: Path | None = None
    audio_out: Path | None = None
