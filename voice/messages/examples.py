"""What the host has learnt of its players' voices. The dialogue keeps it, and hands it to the ears."""

from collections.abc import Sequence
from dataclasses import dataclass, field

MOST_TAKES = 4  # of one phrase
MOST_EXAMPLES = 80  # each costs a little time at every utterance


@dataclass(frozen=True)
class Example:
    """How one player said one phrase."""

    language: str
    phrase: str  # the text of the listened-for phrase that was meant
    trace: bytes = field(repr=False)  # of the `Hearing` in which it was said


def with_example(examples: Sequence[Example], new: Example) -> tuple[Example, ...]:
    """Adds an example. The oldest give way, and so does the same sound under another phrase."""
    if not new.trace:
        return tuple(examples)
    kept = [old for old in examples if old.trace != new.trace]
    takes = [old for old in kept if (old.language, old.phrase) == (new.language, new.phrase)]
    if len(takes) >= MOST_TAKES:
        kept.remove(takes[0])
    return (*kept, new)[-MOST_EXAMPLES:]
