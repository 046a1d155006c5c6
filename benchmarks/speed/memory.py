"""Whether memory grows in an hour of play with echo: game after game of called rolls, with talk between."""

import time
from itertools import cycle
from statistics import median

from benchmarks.speed.table import Contender, megabytes, table, wording
from tests.live.calls import numbers

_MINUTES, _READINGS = 60, 6


def measure(contender: Contender) -> dict[str, str]:
    rows, minutes = {}, _MINUTES * contender.share / _READINGS
    with table(contender, echo=True) as at, at.game("en") as game:
        rolls = cycle(call for call in at.calls("en") if call.text in numbers("en"))
        talk = cycle(call for call in at.calls("en", "other") if " " in call.text)
        game.line()
        for reading in range(1, _READINGS + 1):
            sizes = []
            while time.monotonic() < game.started + 60 * minutes * reading:
                game.told()
                for call in (next(talk), next(rolls)):
                    at.room.say(call.samples, time.monotonic() + 2)
                if not game.line_if_any(3) or game.last["over"]:
                    game.ask(wording("en", "yes" if game.last["over"] else "roll_for_me"))  # Enter might quit
                while game.line_if_any(0):
                    pass
                sizes.append(megabytes(game.process.pid))
            rows[f"up to minute {minutes * reading:.0f}"] = f"{median(sizes):.0f} MB"
    return rows
