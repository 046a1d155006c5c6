"""Which kind of toy comes out of the sand. The rules count only its colour."""

from collections.abc import Iterable

from grammars.lexicon import Noun
from grammars.narration import Line
from rules.chance import shuffled
from rules.core import COLOURS
from rules.sandbox.state import TOYS, Gave, Sandbox, Took
from voice.games.setup import Setup


def receiver(event: Took | Gave) -> str:
    return event.receiver if isinstance(event, Gave) else event.player


def kind_of(setup: Setup, before: Sandbox, patch: str, colour: str) -> str:
    """The kind of toy that a patch gets: the wished one, else one by the seed, or "any" for real toys."""
    if patch in before.wishes or setup.real_pieces:
        return before.wishes.get(patch, "any")
    placed = sum(colour in toys for toys in before.toys.values())
    return shuffled(TOYS, setup.seed, "toys")[(2 * placed + COLOURS.index(colour)) % len(TOYS)]


def toy(kind: str, colour: str) -> Line:
    return Line("sandbox-part-toy", kind=Noun("toy", kind), colour=Noun("colour", colour))


def colours(some: Iterable[str]) -> tuple[Noun, ...]:
    return tuple(Noun("colour", colour) for colour in sorted(some, key=COLOURS.index))
