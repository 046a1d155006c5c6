"""Talking over the host, in `tests/virtual-room --echo`, at the host's usual pace."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from statistics import median

from benchmarks import figures
from benchmarks.speed.table import Contender, Table, table, wording
from tests.live.calls import Call, numbers
from tests.live.room import LiveGame
from voice.messages.settings import Settings

_ANSWERS = 20
_USUAL = Settings(nudges=False, taught=("ladder",))


def alone(at: Table) -> str:
    """The rolls are typed, so every other line comes from the host's own voice."""
    rolls, own, seconds = cycle(numbers("de")[::-1]), 0, 0.0
    with at.game("de") as game:
        game.line()
        while True:
            first, last = game.told()
            seconds += last - first
            if game.line_if_any(1):
                own += 1
            elif game.last["over"]:
                return f"{own} times in {seconds:.0f} s of its speech"
            else:
                game.ask(next(rolls))


def _outcome(game: LiveGame, call: Call, when: float, undo: str) -> tuple[str, float]:
    """With the seconds from the call's last sound until the reply was printed."""
    last_sound = game.room.say(call.samples, when - call.span[0]) + call.span[1]
    heard = line["heard"] if (line := game.line_if_any(1.5)) else None
    wait = game.printed - last_sound
    if heard:
        game.ask(undo)
    return "right" if heard == call.text else "wrong" if heard else "not played", wait


def _shares(outcomes: Sequence[tuple[str, float]]) -> str:
    counts = Counter(outcome for outcome, _ in outcomes)
    right = figures.share(outcome == "right" for outcome in counts.elements())
    waits = [wait for outcome, wait in outcomes if outcome == "right"]
    return f"right {right}, wrong {counts['wrong']}" + (
        f", played after {median(waits):.2f} s" if waits else ""
    )


def answers(at: Table, count: int) -> dict[str, str]:
    after, during, over = [], [], []
    for language in ("de", "en"):
        undo = wording(language, "undo")
        with at.game(language) as game:
            game.line()
            game.told()
            for call in at.calls(language)[: count // 2]:
                first, last = game.ask("status").told()
                length = at.room.question_end(last) - first
                after.append(_outcome(game, call, last + 1, undo))
                during.append(_outcome(game, call, game.ask("status").sounding() + length, undo))
                over.append(_outcome(game, call, game.ask("status").sounding() + 1.5, undo))
    return {
        "answers a second after the question": _shares(after),
        "the same, starting as the question ends": _shares(during),
        "the same, over the host's words": _shares(over),
    }


def measure(contender: Contender) -> dict[str, str]:
    with table(contender, echo=True, settings=_USUAL) as at:
        rows = answers(at, round(_ANSWERS * contender.share))
        return rows | {"the host hears itself in a whole game": alone(at)}
