"""Fits the reader's gist of a sentence and its wishes for each language, and writes them into the package."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

import grammars
from benchmarks.fit import UNTRAINED_LINES
from grammars.lexicon import Lexicon, Noun
from grammars.phrases import phrasebook
from grammars.understanding import gist, table_wishes
from grammars.understanding.expected import Expected
from grammars.understanding.findings import Finder
from grammars.understanding.linear import UNIT
from grammars.understanding.sentence import word_classes
from tests.understanding.families import lines
from voice.dialogue.asking.vocabulary import expected_at
from voice.dialogue.host import Host
from voice.dialogue.opening import Opening
from voice.messages.settings import Settings
from voice.storage.board_files import default_boards

_FOLDER = Path(grammars.__file__).parent
_THINGS = ("animal", "colour", "game", "place")
_LOOSENESS = 40  # the inverse of the penalty on large weights
_USUAL_EXAMPLES = 300  # of a kind
_LEAST_WEIGHT = 0.5
_WISHES_LOOSENESS, _LEAST_WISH_WEIGHT = 0.3, 0.03
_WISH_WEIGHT = 8  # of a sentence that has the wish, since most have not
_WITHOUT_WISHES = (gist.TALK, *gist.REMARKS, "rules", "stop", "quit", "repeat", "undo", "games", "help")


def examples(language: str) -> Iterator[tuple[str, str]]:
    """Each kind with a text: the language's own, and the corpus but for the lines that calibrate Whisper."""
    rows = grammars.labelled(language, "examples")
    yield from rows
    kinds = {kind: kind for kind, _ in rows if kind != gist.ANSWER} | {"wait": "stop"}
    reported = {line.text for line in lines(language, "report")}  # two writers may hit on the same words
    for number, line in enumerate(lines(language, "develop")):
        if number % UNTRAINED_LINES and line.text not in reported:
            yield kinds.get(line.meaning, gist.ANSWER), line.text


def _evened(kinds: Sequence[str]) -> dict[str, float]:
    """A kind with few examples would else never be clear."""
    return {kind: max(1.0, _USUAL_EXAMPLES / count) for kind, count in Counter(kinds).items()}


def fit_gist(language: str) -> None:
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
    _write(
        language,
        gist.NAME,
        vectoriser,
        dict(zip(model.classes_, model.intercept_, strict=True)),
        model.coef_,
        _LEAST_WEIGHT,
    )


def fit_wishes(language: str) -> None:
    """What the first question of a set-up finds in a sentence is among its features."""
    host, classes = Host(Opening(Settings(language=language), 1, default_boards())), word_classes(language)
    host.start()
    agenda = host.agenda
    finder = Finder(
        phrasebook(language), expected_at(agenda.answers, agenda.general, (), agenda.main.question)
    )
    rows = grammars.labelled(language, table_wishes.NAME)
    talk = [text for kind, text in examples(language) if kind in _WITHOUT_WISHES]
    sentences = [classes.split(text) for text in (*(text for _, text in rows), *talk)]
    vectoriser = CountVectorizer(analyzer=list, min_df=2)
    found = vectoriser.fit_transform(
        table_wishes.features(classes, one, finder.find(one)) for one in sentences
    )
    wished = [set(label.split(", ")) - {""} for label, _ in rows]
    truths = {wish: [wish in one for one in wished] for wish in sorted(set().union(*wished))}
    truths[table_wishes.ANY] = [*map(bool, wished), *[False] * len(talk)]  # only this one sees the talk
    models = {
        wish: LogisticRegression(
            C=_WISHES_LOOSENESS, max_iter=300, class_weight={False: 1, True: _WISH_WEIGHT}
        ).fit(found[: len(truth)], truth)
        for wish, truth in truths.items()
    }
    bias = {wish: model.intercept_[0] for wish, model in models.items()}
    _write(
        language,
        table_wishes.NAME,
        vectoriser,
        bias,
        np.concatenate([model.coef_ for model in models.values()]),
        _LEAST_WISH_WEIGHT,
    )


def _write(
    language: str,
    name: str,
    vectoriser: CountVectorizer,
    bias: dict[str, float],
    rows: NDArray[np.float64],
    least: float,
) -> None:
    """`rows` has the weights of each label. Those below `least` would make the file ten times as large."""
    weights = {
        feature: " ".join(f"{n} {round(column[n] / UNIT)}" for n in np.flatnonzero(np.abs(column) >= least))
        for feature, column in zip(vectoriser.get_feature_names_out(), rows.T, strict=True)
    }
    data = {
        "bias": {label: round(value, 2) for label, value in bias.items()},
        "weights": {feature: some for feature, some in weights.items() if some},
    }
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    (_FOLDER / language / f"{name}.json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    for code in grammars.languages():
        fit_gist(code)
        fit_wishes(code)
