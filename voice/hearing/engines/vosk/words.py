"""The words of a Vosk model. A compound that it lacks is heard by its parts: "Obststand" as "Obst Stand"."""

from collections.abc import Callable, Iterator

from grammars.understanding.sentence import word_classes

_SHORTEST_PART = 3  # letters
_MOST_PARTS = 3

Parts = tuple[str, ...]


class ModelWords:
    def __init__(self, language: str, is_in_model: Callable[[str], bool]) -> None:
        endings = word_classes(language).endings
        self._joints, self._dropped = endings["any"], endings["dropped"]
        self._has = is_in_model
        self._known: dict[str, Parts] = {}

    def parts(self, word: str) -> Parts:
        if word not in self._known:
            self._known[word] = self._best_split(word)
        return self._known[word]

    def spelled(self, phrase: str) -> str:
        """In words of the model, or empty if they cannot say it."""
        words = list(map(self.parts, phrase.split()))
        return " ".join(part for parts in words for part in parts) if all(words) else ""

    def _best_split(self, word: str) -> Parts:
        """As few as can be, with the fewest letters changed, and of even length."""
        for count in range(1, _MOST_PARTS + 1):
            if ways := list(self._splits(word, count)):
                return min(ways, key=lambda way: (abs(len("".join(way)) - len(word)), -min(map(len, way))))
        return ()

    def _splits(self, word: str, count: int) -> Iterator[Parts]:
        if count == 1:
            yield from [(word,)] if self._has(word) else ()
            return
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            if first := next(filter(self._has, self._alone(word[:cut])), None):
                yield from ((first, *rest) for rest in self._splits(word[cut:], count - 1))

    def _alone(self, part: str) -> Iterator[str]:
        """What a first part may be as a word: "Farb" is "Farbe", and "Einkaufs" is "Einkauf"."""
        stems = (part, *(part.removesuffix(joint) for joint in self._joints))
        yield from (stem for stem in stems if len(stem) >= _SHORTEST_PART)
        yield from (part + ending for ending in self._dropped)
