"""How many utterances got no reply in the last spoken game, by reason. It holds no word of them."""

import re
from collections import Counter
from contextlib import suppress

from voice.messages.listening import Drop
from voice.system import folders
from voice.system.failure import Failure
from voice.system.files import write_atomically
from voice.system.text_files import read_text

_LARGEST_FILE = 10_000  # bytes


def note_drops(drops: Counter[Drop]) -> None:
    with suppress(OSError, Failure):  # it is only a hint for `doctor`
        if drops:
            write_atomically(folders.drops_file(), "".join(f"{reason} {n}\n" for reason, n in drops.items()))
        else:
            folders.drops_file().unlink(missing_ok=True)


def read_drops() -> Counter[Drop]:
    counts = {}
    with suppress(Failure):
        counts = dict(re.findall(r"(\S+) (\d{1,6})\b", read_text(folders.drops_file(), _LARGEST_FILE)))
    return Counter({reason: int(counts[reason]) for reason in Drop if reason in counts})
