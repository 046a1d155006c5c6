"""The words that arrive at run time, such as the goods of a family's own market."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.core import Board, Name, Names

WORDS = "words"  # the kind of a noun whose id is its text


class Noun(NamedTuple):
    """A thing that can be talked about, in no language: `Noun("colour", "red")`."""

    kind: str
    id: str


class Lexicon(Mapping[Noun, Mapping[str, Name]]):
    """Names by noun and language. They take precedence over a language's own words for those nouns."""

    def __init__(self, *sources: Names) -> None:
        self._names = {
            Noun(kind, thing): dict(names)
            for source in sources
            for kind, things in source.items()
            for thing, names in things.items()
        }
        self._hash = hash(tuple((noun, *names.items()) for noun, names in self._names.items()))

    @classmethod
    def of(cls, board: Board | None) -> "Lexicon":
        return cls(board.names) if board else cls()

    def joined(self, more: Names) -> "Lexicon":
        own: dict[str, dict[str, Mapping[str, Name]]] = {}
        for noun, names in self._names.items():
            own.setdefault(noun.kind, {})[noun.id] = names
        return Lexicon(own, more)

    def __getitem__(self, noun: Noun) -> Mapping[str, Name]:
        return self._names[noun]

    def __iter__(self) -> Iterator[Noun]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Lexicon) and self._names == other._names)


NO_WORDS = Lexicon()
