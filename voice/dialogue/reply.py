"""What the host hands to an edge after each input, and how an edge talks to the host."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from voice.earcon import Earcon
from voice.hearing.question import Hearing, Listening
from voice.settings import Settings


@dataclass(frozen=True)
class Say:
    """One sentence of plain text, in the language of the settings."""

    text: str
    choices: bool = False  # a list of options: leave a gap at each comma and before the last option


@dataclass(frozen=True)
class Sound:
    earcon: Earcon
    pan: float = 0.0  # -1 is left, 1 is right


Part = Say | Sound


@dataclass(frozen=True)
class Reply:
    """Parts play one after the other. Listening begins as the last `Say` ends.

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
        return " ".join(part.text for part in self.parts if isinstance(part, Say))


CanHear = Callable[[str, str], bool]  # language, phrase


class Conversation(Protocol):
    """The host as an edge sees it. When a call returns, its moves are saved and its lines printed."""

    @property
    def settings(self) -> Settings:
        """The current ones: rate, volume and language can change with any reply."""

    def start(self, can_hear: CanHear | None = None) -> Reply: ...

    def typed(self, line: str) -> Reply:
        """An empty line takes the answer that the computer would choose."""

    def heard(self, hearing: Hearing) -> Reply:
        """Once for every utterance, also an ignored one."""

    def pressed(self) -> Reply:
        """The switch, or a clap, takes the option that was read last."""

    def waited(self) -> Reply:
        """The last reply's wait ran out."""

    def notice(self, message: str, **values: str | int) -> Reply:
        """Say a message of the catalogue, then ask again. Before `start`, it opens the first reply."""

    def leave(self) -> Reply:
        """The program was told to end: one sentence of goodbye."""

    def use_switch(self, on: bool) -> None:
        """From the next reply on, read the options in a loop, or stop doing so."""

    def use_language(self, language: str) -> None:
        """Changes and remembers it, and says nothing."""

    def print_all(self, on: bool) -> None:
        """The host has no voice now, so every reply is printed, whoever the narrator is."""

    def suggestion(self) -> str:
        """The phrase that a sensible player would say now; the demo's players say it."""
