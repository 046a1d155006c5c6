"""What the host hands back after each input."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from itertools import groupby

from voice.messages.listening import Listening


class Earcon(Enum):
    """The host's short sounds by name. `voice.sound.effects.earcons` makes them."""

    LISTEN = "listen"
    NOD = "nod"
    TURN = "turn"
    DIE = "die"
    STEP = "step"
    COIN = "coin"
    TOY = "toy"
    CLIMB = "climb"
    SLIDE = "slide"
    UNDO = "undo"
    FINISH = "finish"
    TUNE = "tune"
    PROGRESS = "progress"


@dataclass(frozen=True)
class Say:
    """One sentence of plain text, in the language of the settings."""

    text: str
    choices: bool = False  # a list of options: leave a gap at each comma and before the last option
    speaker: str = ""  # a character's id, such as "cat" or "bakery"; empty for the host
    place: str = ""  # whose ambience lies under it
    name: str = ""  # of the speaker, as print gives it
    private: bool = False  # it is about a name, so its sound is not kept on disk


@dataclass(frozen=True)
class Sound:
    """One earcon, at its place in stereo."""

    earcon: Earcon
    pan: float = 0.0  # -1 is left, 1 is right
    of: str = ""  # the animal whose tune it is
    height: float = 0.0  # of progress, from 0 to 1


Part = Say | Sound


@dataclass(frozen=True)
class Reply:
    """All that the host says to one input. Listening begins as its last `Say` ends.

    A reply without parts (to table talk) leaves the running narration and wait as they are.
    """

    parts: tuple[Part, ...]
    listening: Listening
    wait: float | None = None  # seconds of silence after the last part until `waited` is due
    heard: str | None = None
    options: tuple[str, ...] = ()
    over: bool = False  # the game has a winner
    goodbye: bool = False  # the program ends after these parts
    show: bool = False  # the player asked to see this in print

    @property
    def text(self) -> str:
        return in_print(self.parts)


def in_print(parts: Iterable[Part]) -> str:
    """The parts as text. A character's words stand in quotes behind its name."""
    passages = []
    for name, says in groupby((part for part in parts if isinstance(part, Say)), lambda say: say.name):
        text = " ".join(say.text for say in says)
        passages.append(f'{name[0].upper()}{name[1:]}: "{text}"' if name else text)
    return " ".join(passages)
