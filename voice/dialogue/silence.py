"""What silence brings: a nudge, an example, and then a quiet pause."""

from grammars.narration import Line
from voice.dialogue.asking import Asking
from voice.games.question import Lines
from voice.settings import Settings

_WAITS = (1, 15 / 8, 30 / 8)  # as multiples of the first
_AT_WORK = 3  # moving pieces takes so much longer than answering


def wait(settings: Settings, asking: Asking, silences: int) -> float:
    steps = _WAITS[silences] if _nudges(settings, asking) else sum(_WAITS)
    return settings.wait * steps * (_AT_WORK if asking.question.busy else 1)


def nudge(settings: Settings, asking: Asking, silences: int) -> Lines:
    """Nothing once it is time to pause."""
    if not _nudges(settings, asking) or silences >= len(_WAITS):
        return ()
    return [Line("take-your-time") if silences == 1 else asking.hint(), asking.briefly()]


def _nudges(settings: Settings, asking: Asking) -> bool:
    return settings.nudges and asking.question.nudges
