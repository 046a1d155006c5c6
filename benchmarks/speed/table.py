"""What the live benchmarks share: an engine, players who suit it, and a game that waits for the die."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks import people
from grammars.phrases import Request, phrasebook
from tests.live.calls import BRISK, POINT_DIE, Call, by_people, numbers
from tests.live.room import ROOT, LiveGame, VirtualRoom, family
from voice.messages.settings import Settings
from voice.speech.players import VARIANTS, SyntheticPlayers
from voice.storage.settings_file import save_settings

ENGINES = ("whisper", "vosk", "test-vosk")

_CHATTER = {
    "de": ("wir gehen nachher in den Garten", "ich habe Hunger", "das ist mein Platz"),
    "en": ("we can go to the garden later", "I am hungry", "that is my chair"),
}


def wording(language: str, intent: str) -> str:
    return phrasebook(language).wordings(Request(intent))[0]


def synthetic(language: str, role: str = "command") -> list[Call]:
    texts = numbers(language) if role == "command" else _CHATTER[language]
    with SyntheticPlayers() as players:
        return [
            Call(text, players.say(text, language, (row + index) % len(VARIANTS), before=0.05, after=0.05))
            for row in range(len(VARIANTS))
            for index, text in enumerate(texts)
        ]


@dataclass(frozen=True)
class Table:
    engine: str
    room: VirtualRoom
    home: Path

    def calls(self, language: str, role: str = "command") -> list[Call]:
        if self.engine == "test-vosk":
            return synthetic(language, role)
        return by_people(people.folder(), language, role)

    def game(self, language: str, *more: str) -> LiveGame:
        engine = self.engine.removeprefix("test-")
        return LiveGame(
            self.room, *POINT_DIE, "--input", "voice", "--engine", engine, "--lang", language, *more
        )


@contextmanager
def table(engine: str, echo: bool = False, settings: Settings = BRISK) -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ["SPIELKISTE_HOME"] = folder
        save_settings(settings)
        environment = dict(os.environ)
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled
        if engine == "test-vosk":
            environment["SPIELKISTE_MODELS"] = folder
            for language in _CHATTER:
                (home / f"vosk-{language}").symlink_to(ROOT / "tests" / "vosk-test-model" / language)
        with VirtualRoom(echo, environment) as room:
            yield Table(engine, room, home)


def cpu_seconds(pid: int) -> float:
    rows = (Path(f"/proc/{one}/stat").read_text().rpartition(")")[2].split() for one in family(pid))
    return sum(int(row[11]) + int(row[12]) for row in rows) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, kind: str = "VmRSS") -> float:
    """With the workers. VmHWM is the peak."""
    statuses = (Path(f"/proc/{one}/status").read_text() for one in family(pid))
    return sum(int(status.partition(f"{kind}:")[2].split()[0]) for status in statuses) * 1024 / 1e6
