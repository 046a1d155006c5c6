"""How a language's words sound, roughly, as told by its `hearing.toml`."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby

from grammars import file_data

_NEAR = 0.6  # the cost of taking a sound for one that is alike; any other change costs 1


class Sounds:
    """A rough phonetic transcription for one language, and the other data of its `hearing.toml`."""

    def __init__(self, language: str) -> None:
        data = file_data(language, "hearing")
        self.decoys: tuple[str, ...] = tuple(data["decoys"].split())
        self.frames: tuple[str, ...] = tuple(data.get("frames", ()))
        self.articles = frozenset(data.get("articles", "").split())
        self._same_names = [group.split() for group in re.split(r"[|\n]", data.get("same_names", ""))]
        self._rules = [(re.compile(pattern), sound) for pattern, sound in data["sounds"]]
        self._childish = [(re.compile(pattern), sound) for pattern, sound in data["children"]]
        self.as_children_say = lru_cache(maxsize=4096)(self._childishly)
        self._family = {sound: family for family in data["alike"] for sound in family}
        self._word = lru_cache(maxsize=4096)(self._spelled)

    def of(self, text: str) -> str:
        """The text's transcription, with one letter for each sound."""
        return "".join(sound for sound, _ in groupby("".join(map(self._word, text.split()))))

    def distance(self, first: str, second: str) -> float:
        """The edit distance between the sounds of two texts. Similar sounds cost less."""
        others = self.of(second)
        costs = [float(n) for n in range(len(others) + 1)]
        for sound in self.of(first):
            before, costs = costs, [costs[0] + 1]
            for n, other in enumerate(others):
                change = 0 if sound == other else _NEAR if other in self._family.get(sound, "") else 1
                costs.append(min(before[n] + change, before[n + 1] + 1, costs[n] + 1))
        return costs[-1]

    def other_spellings(self, name: str) -> list[str]:
        """Of a person's name: without accents, and as other names that sound the same."""
        bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name))
        same = (other for group in self._same_names if bare.title() in group for other in group)
        return [other for other in dict.fromkeys([bare, *same]) if other.casefold() != name.casefold()]

    def _childishly(self, text: str) -> frozenset[str]:
        """The text's transcriptions with any of the changes that small children make."""
        ways = {self.of(text)}
        for pattern, sound in self._childish:
            ways |= {pattern.sub(sound, way) for way in ways}
        return frozenset("".join(sound for sound, _ in groupby(way)) for way in ways)

    def _spelled(self, word: str) -> str:
        for pattern, sound in self._rules:
            word = pattern.sub(sound, word)
        return word


@cache
def sounds(language: str) -> Sounds:
    return Sounds(language)
