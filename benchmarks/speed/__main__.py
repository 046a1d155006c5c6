"""Prints the figures of speed and memory as Markdown tables."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

from benchmarks import figures
from benchmarks.speed import commands, dropouts, echo, live, memory, typed
from benchmarks.speed.table import ENGINES, Contender
from tests.live.room import PROGRAM

_PARTS: dict[str, Callable[[Contender], dict[str, str]]] = {
    "typed": typed.measure,
    "simulate": commands.simulate,
    "commands": commands.measure,
    "live": live.measure,
    "echo": echo.measure,
    "dropouts": dropouts.measure,
    "hour": memory.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.speed", description=__doc__)
    add = parser.add_argument
    add("--part", action="append", choices=_PARTS, help="may be given again; default: all")
    add("--against", type=Path, metavar="PROGRAM", help="another spielkiste to measure")
    add("--engine", choices=ENGINES, default="whisper", help="test-vosk has the tests' tiny models")
    add("--share", type=float, default=1.0, help="of the usual number of answers and minutes")
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled
    programs = [PROGRAM, *([arguments.against.absolute()] if arguments.against else [])]
    for part in arguments.part or _PARTS:
        columns = [
            _PARTS[part](Contender(program, arguments.engine, arguments.share)) for program in programs
        ]
        rows = ([name, *(column[name] for column in columns)] for name in columns[0])
        print(
            figures.table(part.capitalize(), ("", "ours", "the other")[: 1 + len(programs)], rows), flush=True
        )


if __name__ == "__main__":
    main()
