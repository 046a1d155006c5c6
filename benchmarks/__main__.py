"""Prints the hearing's figures as Markdown tables."""

import argparse
import platform
import sys

from benchmarks import commands, cost, own_voice, people, rolls, rooms, unrelated, words, writing
from benchmarks.engines import ENGINES
from benchmarks.peers import PEERS
from benchmarks.run import Run
from grammars import languages
from voice.system.failure import Failure

_PARTS = {
    "words": words.report,
    "hard": words.report_hard,
    "rolls": rolls.report,
    "voice": own_voice.report,
    "unrelated": unrelated.report,
    "television": unrelated.report_television,
    "commands": commands.report,
    "writing": writing.report,
    "cost": cost.report,
}
_WITH_PEERS = ("words", "hard")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add(
        "--part",
        action="append",
        choices=_PARTS,
        help="may be given again, like the next three; default: all",
    )
    add("--engine", action="append", choices=(*ENGINES, *PEERS), help="default: whisper")
    add("--lang", action="append", choices=languages(), help="default: all")
    add("--room", action="append", choices=rooms.ROOMS, help="for words and hard; default: all")
    add("--every", type=int, choices=range(1, 16), default=1, metavar="N", help="take every Nth clip only")
    add("--tuning", action="store_true", help="take the half on which the weights are set")
    arguments = parser.parse_args()
    parts, engines = arguments.part or _PARTS, arguments.engine or ["whisper"]
    if set(parts) != {"commands"} and not (people.folder() / "manifest.tsv").is_file():
        raise Failure("Set SPIELKISTE_SPEECH to the recordings of people, or take --part commands.")
    print(f"{platform.platform()}, Python {platform.python_version()}.\n")
    for part in parts:
        suited = [engine for engine in engines if part in _WITH_PEERS or engine not in PEERS]
        places = arguments.room or list(rooms.ROOMS)
        run = Run(suited, arguments.lang or languages(), places, arguments.every, not arguments.tuning)
        for table in _PARTS[part](run):
            print(table, flush=True)


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(str(failure))
