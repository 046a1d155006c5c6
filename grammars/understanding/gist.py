"""What a sentence is about as a whole: table talk, an answer, or one of the general requests.

It is a logistic regression on words and their pieces. `python -m training.gist` fits it to each language's
`examples.tsv`, and writes `gist.json`.
"""

from collections.abc import Container, Mapping
from math import exp

from grammars.understanding.linear import linear, word_features
from grammars.understanding.patterns import is_strange
from grammars.understanding.sentence import WordClasses, Words

TALK, ANSWER = "talk", "answer"  # the other kinds are intents
CLEAR = 0.7  # the probability from which a kind counts
# The intent that a kind becomes where the sentence names an animal.
OF_AN_ANIMAL = {
    "climbed": "climbs",
    "slid": "slides",
    "at_tower": "stands_on_tower",
    "i_leave": "leave_seat",
    "mine_fell": "fell",
    "i_am_blind": "is_blind",
    "another_is_blind": "is_blind",
    "i_can_see": "can_see",
}
ANOTHER_IS_BLIND = "another_is_blind"
BLIND = ("i_am_blind", "is_blind", ANOTHER_IS_BLIND)
SIGHT = ("i_am_blind", "i_can_see")
HURT = "hurt"  # it is answered, whoever was meant
# What is said to the host, and only gets an answer.
REMARKS = (
    *("hello", "thanks", "who", "joy", "unfair", "afraid", "bored"),
    *("meaning", HURT, "cannot", "later", "collection"),
)
ONLY_ANSWERED = (*REMARKS, "rules", "status", "stop", "objection", "set_up", "i_am_blind")
NAME = "gist"

_TOLD_APART = ("animal", "colour", "number")


def gist(
    classes: WordClasses, words: Words, things: Mapping[int, str], possible: Container[str]
) -> dict[str, float]:
    """The probability of talk, of an answer, and of each intent that is `possible` at the open question."""
    found = features(classes, words, things)
    scores = linear(classes.language, NAME).scores(found, len(found) ** -0.5)
    odds = {kind: exp(score) for kind, score in scores.items() if kind in (TALK, ANSWER) or kind in possible}
    total = sum(odds.values())
    return {kind: share / total for kind, share in odds.items()}


def knows(language: str, word: str) -> bool:
    return word in linear(language, NAME).weights


def _texts(words: Words, things: Mapping[int, str]) -> list[str]:
    """One of the game's things counts only by its kind, so that a family's own are no strange words."""
    kinds = {at: f"{{{kind if kind in _TOLD_APART else 'thing'}}}" for at, kind in things.items()}
    return [kinds.get(at, word.text) for at, word in enumerate(words)]


def features(classes: WordClasses, words: Words, things: Mapping[int, str]) -> list[str]:
    texts = _texts(words, things)
    plain = [word.text for at, word in enumerate(words) if at not in things]
    strange = sum(is_strange(classes, text) for text in plain)
    return sorted(
        {
            *word_features(classes, texts, plain),
            *(f"@no class {n}" for n in range(sum(not classes.of(text) for text in plain) + 1)),
            *(f"@strange {n}" for n in range(strange + 1)),
        }
    )
