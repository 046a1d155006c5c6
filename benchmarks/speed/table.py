"""What the live benchmarks share: an engine, players who suit it, and a game that waits for the die."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks import people
from grammars.phrases import Request, phrasebook
from tests.live.calls import BRISK, POINT_DIE, Call, by_people, numbers
from tests.live.room import ROOT, LiveGame, VirtualRoom
from voice.messages.settings import Settings
from voice.speech.players import VARIANTS, SyntheticPlayers
from voice.storage.settings_file import save_settings
from voice.system import folders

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


class Contender(NamedTuple):
    program: Path
    engine: str
    share: float  # of the usual number of answers and minutes


@dataclass(frozen=True)
class Table:
    contender: Contender
    room: VirtualRoom
    home: Path

    def calls(self, language: str, role: str = "command") -> list[Call]:
        if self.contender.engine == "test-vosk":
            return synthetic(language, role)
        return by_people(people.folder(), language, role)

    def game(self, language: str, *more: str) -> LiveGame:
        engine = self.contender.engine.removeprefix("test-")
        arguments = (*POINT_DIE, "--input", "voice", "--engine", engine, "--lang", language, *more)
        return LiveGame(self.room, *arguments, program=self.contender.program)


@contextmanager
def table(contender: Contender, echo: bool = False, settings: Settings = BRISK) -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ["SPIELKISTE_HOME"] = folder
        save_settings(settings)
        environment = dict(os.environ)
        (cache := Path(tempfile.gettempdir(), "spielkiste-benchmark")).mkdir(exist_ok=True)
        folders.speech_cache().symlink_to(cache)  # it takes minutes to fill
        if contender.engine == "test-vosk":
            environment["SPIELKISTE_MODELS"] = folder
            for language in _CHATTER:
                (home / f"vosk-{language}").symlink_to(ROOT / "tests" / "vosk-test-model" / language)
        with VirtualRoom(echo, environment) as room:
            _fill_the_cache(at := Table(contender, room, home))
            yield at


def _fill_the_cache(at: Table) -> None:
    """A first start, until the natural voice has rendered all that it will."""
    with at.game("en") as game:
        game.line()
        before = -inf
        while (now := cpu_seconds(game.process.pid)) - before > 0.3:
            before = now
            time.sleep(2)


def cpu_seconds(pid: int) -> float:
    return float(sum(sum(process.cpu_times()[:4]) for process in _family(pid)))


def megabytes(pid: int) -> float:
    """Proportional set size: a page that several processes share counts once."""
    total = 0
    for process in _family(pid):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 1e6


def _family(pid: int) -> list[psutil.Process]:
    program = psutil.Process(pid)
    return [program, *program.children()]
