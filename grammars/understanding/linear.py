"""The linear models that `python -m training.gist` fits, each a file in a language's folder."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from grammars.understanding.sentence import WordClasses

UNIT = 0.05  # a file's weights are whole multiples of it

_PIECES = (3, 4, 5)  # letters


class Linear(NamedTuple):
    bias: dict[str, float]  # by label
    weights: dict[str, str]  # by feature, in pairs: a label's place and its weight. Lists would load slowly

    def scores(self, features: Iterable[str], each: float) -> dict[str, float]:
        """The log odds of each label. `each` is what one feature counts for."""
        scores, labels = dict(self.bias), [*self.bias]
        for feature in features:
            numbers = map(int, self.weights.get(feature, "").split())
            for label, weight in zip(numbers, numbers, strict=True):
                scores[labels[label]] += weight * UNIT * each
        return scores


@cache
def linear(language: str, name: str) -> Linear:
    return Linear(**json.loads((files("grammars") / language / f"{name}.json").read_bytes()))


def word_features(classes: WordClasses, texts: list[str], plain: list[str]) -> Iterator[str]:
    """The words and their pairs. Of the `plain` ones, also the pieces and the classes."""
    yield from texts
    yield from map(" ".join, pairwise(["^", *texts, "$"]))
    for text in plain:
        edged = f"<{text}>"
        yield from (f"#{edged[at : at + n]}" for n in _PIECES for at in range(len(edged) - n + 1))
        yield from (f"@{name}" for name in classes.of(text))
