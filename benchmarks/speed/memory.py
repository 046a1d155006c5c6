"""Whether memory grows in live play, in `tests/virtual-room --echo` and in real time. Linux only."""

import argparse
import time
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from benchmarks import figures
from benchmarks.live_table import ENGINES, Table, megabytes, table
from tests.live.calls import numbers


def games(at: Table, count: int, board: str | None) -> Iterator[tuple[str, float]]:
    """All in one run of the program, with every roll called out."""
    calls = cycle(call for call in at.calls("de") if call.text in numbers("de")[3:])
    with at.game("de", *(("--board", board) if board else ())) as game:
        game.line()
        for number in range(1, count + 1):
            while not game.last["over"]:
                game.told()
                at.room.say(next(calls).samples)
                if not game.line_if_any(3):
                    game.ask("")
            yield f"game {number}", megabytes(game.process.pid)
            game.ask("ja")


def listening(at: Table, minutes: int) -> Iterator[tuple[str, float]]:
    """A game that stays open while somebody says something else every ten seconds."""
    talk = cycle(at.calls("de", "other"))
    with at.game("de") as game:
        game.line()
        for minute in range(1, minutes + 1):
            while time.monotonic() < game.started + 60 * minute:
                at.room.say(next(talk).samples, time.monotonic() + 10)
            assert game.process.poll() is None, (game.process.returncode, game.remarks[-20:])
            if minute == 1 or minute % 10 == 0:
                yield f"{minute} min of listening", megabytes(game.process.pid)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.live_memory", description=__doc__)
    parser.add_argument("--engine", choices=ENGINES, default="whisper")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--minutes", type=int, default=60)
    parser.add_argument("--board", metavar="FILE", help="a shorter ladder board saves time")
    arguments = parser.parse_args()
    for run, count in (
        (partial(games, board=arguments.board), arguments.games),
        (listening, arguments.minutes),
    ):
        if count:
            with table(arguments.engine, echo=True) as at:
                rows = [(after, f"{size:.1f}") for after, size in run(at, count)]
            print(figures.table(f"Memory, {arguments.engine}", ("after", "MB"), rows), flush=True)


if __name__ == "__main__":
    main()
