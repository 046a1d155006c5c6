"""What the synthetic voices say, written as Whisper is to write it: with capitals and punctuation."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from benchmarks.fit import UNTRAINED_LINES
from benchmarks.questions import played
from grammars.spelling import spelling
from rules.registry import GAMES
from tests.understanding.families import lines
from voice.messages.listening import Role

_FOLDER = Path(__file__).with_name("texts")
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_MOST_WORDS = 11
_ASKING = re.compile(
    r"(what|where|who|why|how|which|is|are|does|do you|did|can|could|will you|shall"
    r"|was|wo|wer|wie|warum|welche\w*|darf|kann|kannst|hast|bist|ist|soll)\b .",
    re.IGNORECASE,
)
_ABOUT_A_NAME = {
    "de": ("Wo ist {}?", "Wo steht {}?", "Ich heiße {}.", "{} ist dran.", "{}."),
    "en": ("Where is {}?", "Where's {}?", "My name is {}.", "What does {} have?", "{}."),
}
_LITTLE_WORDS = {"de": "der die das ein eine", "en": "a an the"}


def _lines(language: str, kind: str) -> list[str]:
    return (_FOLDER / f"{language}-{kind}.txt").read_text("utf-8").splitlines()


@cache
def _families(language: str) -> list[str]:
    """The half of the corpus that may be worked on, but for the lines that calibrate the model."""
    texts = [one.text for n, one in enumerate(lines(language, "develop")) if n % UNTRAINED_LINES]
    return [
        text for text in texts if re.fullmatch(r"[^\W\d_][\w ,.!?']*", text) and not re.search(r"\d", text)
    ]


@cache
def _usual_case(language: str) -> dict[str, str]:
    texts = [*_lines(language, "sentences"), *(text for text in _families(language) if text[0].isupper())]
    inner = (word for text in texts for part in re.split("[.!?]", text) for word in _WORD.findall(part)[1:])
    listed = (word for kind in ("words", "names") for line in _lines(language, kind) for word in line.split())
    return {word.lower(): word for word, _ in reversed(Counter([*inner, *listed]).most_common())}


def written(text: str, language: str) -> str:
    """Gives a bare text its capitals and its last mark."""
    if text.islower():
        text = _WORD.sub(lambda word: _usual_case(language).get(word[0], word[0]), text)
    mark = "" if text[-1] in ".!?" else "?" if _ASKING.match(text) else "."
    return text[0].upper() + text[1:] + mark


@cache
def _phrases(language: str) -> dict[str, bool]:
    """All that the games listen for, and whether it is ever an answer."""
    phrases: dict[str, bool] = {}
    for name, game in GAMES.items():
        for variant in (None, *game.variants):
            for dice in ("program", "real"):
                for question in played(name, language, variant, dice):
                    for phrase in question.phrases:
                        phrases[phrase.text] = phrases.get(phrase.text, False) or phrase.role is Role.ANSWER
    return phrases


def answers(language: str) -> list[str]:
    """The words that games turn on, and the articles of a grammar quiz."""
    words = [text for text, is_answer in _phrases(language).items() if is_answer and " " not in text]
    numbers = map(spelling(language).number, range(13))
    return sorted({written(text, language) for text in (*words, *numbers, *_LITTLE_WORDS[language].split())})


def words(language: str) -> list[str]:
    """As many as can be had, so that the model favours no list."""
    inner = (word for text in _lines(language, "sentences") for word in _WORD.findall(text) if len(word) > 3)
    requests = (text for text in _phrases(language) if " " not in text)
    return sorted({written(text, language) for text in (*_lines(language, "words"), *inner, *requests)})


def sentences(language: str) -> list[str]:
    patterns = _ABOUT_A_NAME[language]
    names = (patterns[n % len(patterns)].format(name) for n, name in enumerate(_lines(language, "names")))
    phrases = sorted(text for text in _phrases(language) if " " in text)
    texts = (*_lines(language, "sentences"), *_families(language), *names, *phrases[:: len(phrases) // 600])
    return sorted({written(text, language) for text in texts if len(text.split()) <= _MOST_WORDS})


def in_a_sentence(word: str, language: str) -> str:
    return _usual_case(language).get(word.lower(), word.lower())
