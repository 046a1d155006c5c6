"""Typed play through a pipe, answered at once: the start, and the slowest reply."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from itertools import islice, product
from pathlib import Path
from statistics import median
from string import ascii_lowercase

from benchmarks.speed.table import Contender

_RUNS = 5
_ANSWERS = 40
_GAMES = (
    ("ladder",),
    ("sandbox",),
    ("quiz",),
    ("market",),
    ("market", "--variant", "expert", "--cards", "real"),
)
_SENTENCES = {"de": "also ich glaube, wir sagen {}", "en": "well, I think we will say {}"}
_FILES = 3000
_QUIZ = "Kuh;Stall\nFisch;Teich\nPferd;Stall\nFrosch;Teich\n"


def played(program: Path, home: str, arguments: Sequence[str], sentence: str = "") -> list[float]:
    """The seconds to the first question, and to each reply. Every other answer is put as a sentence."""
    began, pipe, environment = time.perf_counter(), subprocess.PIPE, {**os.environ, "SPIELKISTE_HOME": home}
    with subprocess.Popen([program, *arguments, "--json"], stdin=pipe, stdout=pipe, env=environment) as game:
        assert game.stdin and game.stdout
        seconds: list[float] = []
        for number, line in enumerate(game.stdout):
            seconds.append(time.perf_counter() - began)
            reply = json.loads(line)
            if not sentence or reply["over"] or number == _ANSWERS:
                break
            text = reply["options"][0] if number % 2 else sentence.format(reply["options"][0])
            began = time.perf_counter()
            game.stdin.write(f"{text}\n".encode())
            game.stdin.flush()
        game.communicate()
    return seconds


def _start(program: Path, files: int, *arguments: str) -> str:
    with tempfile.TemporaryDirectory() as home:
        (shelf := Path(home, "boards")).mkdir()
        for letters in islice(product(ascii_lowercase, repeat=3), files):
            (shelf / f"Liste {''.join(letters)}.csv").write_text(_QUIZ)
        seconds = [played(program, home, (*arguments, "--lang", "de"))[0] for _ in range(_RUNS + 1)]
    return f"{median(seconds[1:]):.2f} s"


def measure(contender: Contender) -> dict[str, str]:
    program, replies = contender.program, []
    for game, (language, sentence) in product(_GAMES, _SENTENCES.items()):
        with tempfile.TemporaryDirectory() as home:
            arguments = ("play", *game, "--players", "dog,cat", "--seed", "1", "--lang", language)
            replies += played(program, home, arguments, sentence)[1:]
    return {
        "start to the first question": _start(program, 0),
        f"the same with {_FILES:,} files on the shelf": _start(program, _FILES),
        "reply, median and worst": f"{median(replies) * 1000:.0f} ms, {max(replies) * 1000:.0f} ms",
    }
