"""Typed play through a pipe: the start, and the replies to a program and to a quick typist."""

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


def played(
    program: Path, home: str, arguments: Sequence[str], sentence: str = "", pause: float = 0
) -> list[float]:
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
            time.sleep(pause * (number == 0))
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


def _replies(program: Path, pause: float) -> str:
    replies = []
    for game, (language, sentence) in product(_GAMES, _SENTENCES.items()):
        with tempfile.TemporaryDirectory() as home:
            arguments = ("play", *game, "--players", "dog,cat", "--seed", "1", "--lang", language)
            replies += played(program, home, arguments, sentence, pause)[1:]
    return f"median {median(replies) * 1000:.0f} ms, worst {max(replies) * 1000:.0f} ms"


def measure(contender: Contender) -> dict[str, str]:
    return {
        "start to the first question": _start(contender.program, 0),
        f"the same with {_FILES:,} files on the shelf": _start(contender.program, _FILES),
        "reply, if the first answer takes 0.3 s": _replies(contender.program, 0.3),
        "reply, if it comes at once": _replies(contender.program, 0),
    }
