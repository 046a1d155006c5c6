"""Every command from its start to its end: on an input of the usual size, and on ten times as much."""

import csv
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import openpyxl
import soundfile

from benchmarks import people
from benchmarks.speed.table import Contender
from rules.core import COLOURS
from rules.registry import GAMES
from tests.live.calls import POINT_DIE, by_people
from voice.sound.samples import HEARING_RATE

Timed = Callable[..., float]  # runs the program with those arguments

_ANSWERS, _ROWS, _FIELDS, _CALLS = 60, 200, 12, 8  # the usual sizes
_MARKET = ("play", "market", "--players", "dog,cat", "--seed", "1", "--lang", "en")


def _timed(program: Path, folder: Path, *arguments: object, typed: str = "", may_fail: bool = False) -> float:
    began = time.perf_counter()
    subprocess.run(
        [program, *map(str, arguments)],
        input=typed.encode(),
        capture_output=True,
        check=not may_fail,
        cwd=folder,
        env={**os.environ, "SPIELKISTE_HOME": str(folder)},
    )
    return time.perf_counter() - began


def _long_game(run: Timed, answers: int) -> dict[str, float]:
    """Both players walk to and fro and buy nothing, so the game lasts as long as needed."""
    typed = "".join(islice(cycle(("roll\n", "bank\n", "done\n", "roll\n", "home\n")), answers))
    return {
        "typed, 60 answers": run(*_MARKET, "--input", "text", "--mute", typed=typed),
        "--json with --record, 60 answers": run(*_MARKET, "--json", "--record", "game.txt", typed=typed),
        "resume after them": run("resume", "--json"),
        "replay of them": run("replay", "game.txt"),
    }


def _quizzes(run: Timed, folder: Path, count: int) -> dict[str, float]:
    rows = [(f"Ding {n}", f"Kiste {n % 5 + 1}", f"Das ist der Satz zum Ding {n}.") for n in range(count)]
    with (folder / "list.csv").open("w", encoding="cp1252", newline="") as file:
        csv.writer(file, delimiter=";").writerows([("Wort", "Gruppe", "Erklärung"), *rows])
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(folder / "list.xlsx")
    quiz = partial(run, "play", "quiz", "--players", "dog", "--lang", "de", "--json", "--board")
    return {f"a quiz of 200 lines, {kind}": quiz(f"list.{kind}") for kind in ("csv", "xlsx")}


def _boards(run: Timed, folder: Path, fields: int) -> dict[str, float]:
    path = json.dumps([*islice(cycle(COLOURS), fields)])
    (folder / "path.toml").write_text(f'format = 1\ngame = "ladder"\nfields = {path}\n')
    board = partial(run, "board", "ladder", "--board", "path.toml", "--out")
    return {f"board of 12 fields, {kind}": board(f"path.{kind}") for kind in ("svg", "pdf")}


def _sounds(run: Timed, folder: Path, count: int) -> dict[str, float]:
    calls = [call.samples for call in islice(cycle(by_people(people.folder(), "de")), count)]
    for number, samples in enumerate(calls):
        soundfile.write(folder / f"{number}.wav", samples, HEARING_RATE)
    apart = np.concatenate([np.pad(samples, (0, 2 * HEARING_RATE)) for samples in calls])
    soundfile.write(folder / "all.wav", apart, HEARING_RATE)
    files, german = (f"{number}.wav" for number in range(count)), ("--lang", "de")
    return {
        "hear, 8 files": run("hear", *german, "--phrases", people.word_list("de"), *files),
        "--audio-in, 8 answers": run(*POINT_DIE, *german, "--json", "--audio-in", "all.wav"),
    }


def measure(contender: Contender) -> dict[str, str]:
    sizes = []
    for times in (1, 10):
        with tempfile.TemporaryDirectory() as name:
            run = partial(_timed, contender.program, folder := Path(name))
            sizes.append(
                _long_game(run, _ANSWERS * times)
                | _quizzes(run, folder, _ROWS * times)
                | _boards(run, folder, _FIELDS * times)
                | _sounds(run, folder, _CALLS * times)
            )
    with tempfile.TemporaryDirectory() as name:
        run = partial(_timed, contender.program, Path(name))
        alone = {
            "board market, pdf": run("board", "market", "--out", "market.pdf"),
            "demo": run("demo", "--lang", "de", "--out", "demo.wav"),
            "models list": run("models", "list"),
            "doctor, with no sound device": run("doctor", may_fail=True),
        }
    rows = {f"{name}; ten times": f"{sizes[0][name]:.2f} s; {sizes[1][name]:.2f} s" for name in sizes[0]}
    return rows | {name: f"{seconds:.2f} s" for name, seconds in alone.items()}


def simulate(contender: Contender) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as name:
        return {game: f"{_timed(contender.program, Path(name), 'simulate', game):.1f} s" for game in GAMES}
