"""The inputs and outputs of one run, as its flags choose them."""

from dataclasses import dataclass
from pathlib import Path

INPUTS = ("voice", "text", "keys", "sound")


@dataclass(frozen=True)
class Wiring:
    input: str = "voice"
    mute: bool = False  # no loudspeaker; `audio_out` is written all the same
    audio_in: Path | None = None
    audio_out: Path | None = None
