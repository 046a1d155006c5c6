"""How live play, a sound file or a test talks to the host."""

from collections.abc import Callable
from typing import Protocol

from voice.messages.listening import Drop, Hearing
from voice.messages.reply import Reply
from voice.messages.settings import Settings

CanHear = Callable[[str, str], bool]  # language, phrase


class Conversation(Protocol):
    """The host as its ways in see it. When a call returns, its moves are saved and its lines printed."""

    @property
    def settings(self) -> Settings:
        """The current ones: rate, volume and language can change with any reply."""

    def start(self, can_hear: CanHear | None = None) -> Reply: ...

    def typed(self, line: str) -> Reply:
        """An empty line takes the answer that the computer would choose."""

    def heard(self, hearing: Hearing) -> Reply:
        """Once for every utterance, also an ignored one."""

    def dropped(self, reason: Drop) -> None:
        """An utterance came out of turn, and is not handed on."""

    def pressed(self, late: bool = False) -> Reply:
        """The switch, or a clap, takes the option that was read last; if `late`, the one before it."""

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
