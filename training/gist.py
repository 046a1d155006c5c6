"""Fits the reader's gist of a sentence for each language, and writes it into the package."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

import grammars
from benchmarks.fit import UNTRAINED_LINES
from grammars.lexicon import Lexicon, Noun
from grammars.phrases import phrasebook
from grammars.understanding import gist
from grammars.understanding.expected import Expected
from grammars.understanding.findings import Finder
from grammars.understanding.sentence import word_classes
from tests.understanding.families import lines
from voice.storage.board_files import default_boards

_FOLDER = Path(grammars.__file__).parent
_THINGS = ("animal", "colour", "game", "place")
_LOOSENESS = 40  # the inverse of the penalty on large weights
_USUAL_EXAMPLES = 300  # of a kind
_LEAST_WEIGHT = 0.5  # the smaller ones would make the file ten times as large


def examples(language: str) -> Iterator[tuple[str, str]]:
    """Each kind with a text: the language's own, and the corpus but for the lines that calibrate Whisper."""
    rows = [row.split("\t") for row in (_FOLDER / language / "examples.tsv").read_text("utf-8").splitlines()]
    yield from ((kind, text) for kind, text in rows)
    kinds = {kind: kind for kind, _ in rows if kind != gist.ANSWER} | {"wait": "stop"}
    for number, line in enumerate(lines(language, "develop")):
        if number % UNTRAINED_LINES:
            yield kinds.get(line.meaning, gist.ANSWER), line.text


def _evened(kinds: Sequence[str]) -> dict[str, float]:
    """A kind with few examples would else never be clear."""
    return {kind: max(1.0, _USUAL_EXAMPLES / count) for kind, count in Counter(kinds).items()}


def fit(language: str) -> None:
    book, classes = phrasebook(language, Lexicon.of(default_boards()["market"])), word_classes(language)
    nouns = {Noun(kind, name) for kind in _THINGS for name in book.nouns.ids(kind)}
    finder = Finder(book, Expected(topics=frozenset(nouns | {Noun("number", str(n)) for n in range(1, 7)})))

    def features(text: str) -> list[str]:
        words = classes.split(text)
        return gist.features(classes, words, finder.find(words).things)

    kinds, texts = zip(*examples(language), strict=True)
    found = [features(text) for text in texts]
    vectoriser = CountVectorizer(analyzer=list, min_df=2)
    rows = vectoriser.fit_transform(found).multiply([[len(one) ** -0.5] for one in found]).tocsr()
    model = LogisticRegression(C=_LOOSENESS, max_iter=300, class_weight=_evened(kinds)).fit(rows, kinds)
    weights = {
        feature: " ".join(
            f"{n} {round(column[n] / gist.UNIT)}" for n in np.flatnonzero(np.abs(column) >= _LEAST_WEIGHT)
        )
        for feature, column in zip(vectoriser.get_feature_names_out(), model.coef_.T, strict=True)
    }
    bias = dict(zip(model.classes_, model.intercept_.round(2), strict=True))
    data = {"bias": bias, "weights": {feature: some for feature, some in weights.items() if some}}
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    (_FOLDER / language / gist.FILE).write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    for name in grammars.languages():
        fit(name)
