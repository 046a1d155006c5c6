"""The built-in quizzes. To add one, write it into `quizzes.toml` and `nouns/quiz.toml` of every language."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from typing import Any

from grammars import file_data, languages
from rules.quiz.board_data import quiz_from_data
from rules.quiz.lists import QuizList

_quizzes = cache(partial(file_data, name="quizzes"))


def built_in_quizzes() -> Mapping[str, Callable[[int], QuizList]]:
    """The built-in quizzes by id. Like a world, each takes a seed, though none depends on it."""
    return {name: partial(_quiz, name) for name in _quizzes("en")}


@lru_cache(maxsize=32)
def _quiz(name: str, _seed: int) -> QuizList:
    return quiz_from_data(_merged([_quizzes(language)[name] for language in languages()]))


def _merged(translations: list[Any]) -> Any:
    """Data of one shape, one for each language, as a single one whose texts are tables by language."""
    first = translations[0]
    if isinstance(first, dict):
        return {key: _merged([one[key] for one in translations]) for key in first}
    if isinstance(first, list):
        return [_merged(list(items)) for items in zip(*translations, strict=True)]
    return dict(zip(languages(), translations, strict=True))
