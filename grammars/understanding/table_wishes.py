"""The wishes of a sentence that sets the table, where it has words that no cue explains.

For each wish, a logistic regression weighs the words and what the cues found. `python -m training.gist` fits
them to each language's `wishes.tsv`.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, groupby
from math import exp

from grammars.phrases import Request
from grammars.spelling import spelling
from grammars.understanding.expected import Expected, Sureness, Understood
from grammars.understanding.findings import COUNTS, NO, YES, Finding, Findings
from grammars.understanding.free_words import parts
from grammars.understanding.gist import BLIND
from grammars.understanding.linear import linear, word_features
from grammars.understanding.patterns import is_strange
from grammars.understanding.sentence import WordClasses, Words
from grammars.understanding.settling import Settling

NAME = "wishes"
ANY = "any"  # the label of a sentence that has a wish at all

_LIKELY = 0.6
_LEAD = 0.3  # by so much a rival must be likelier than what a cue found. A list of people needs it too
_BRIEF = 3  # words
_SEATED = (1, 2, 3, 4)
_STEM = 5  # letters
_COUNT, _ANIMAL = "we_are", "{animal}"
_SLIGHT = ("article", "filler", "particle", "opener", "and")
_BY_CHANCE = ("stop", "other", "hello", "set_up", "roll_for_me")  # beside wishes: "it is all set up"
_SEATS = ("i_am", "with_animal")
# What a request wishes, where its name does not tell.
_MEANS = {
    "two_people": ("we_are 2",),
    "three_people": ("we_are 3",),
    "four_people": ("we_are 4",),
    "as_a_team": ("team",),
    "real_things": ("real_die", "real_pieces"),
    "printed": ("real_die", "real_pieces"),
}
_RIVALS = {"alone": _COUNT, "circle": _COUNT, "host_die": "real_die", "no_pieces": "real_pieces"}


def with_all_wishes(
    understood: Understood, classes: WordClasses, words: Words, findings: Findings, expected: Expected
) -> Understood:
    """Adds the wishes that no cue found, and drops those that one found by chance."""
    kept = list(understood.requests) if understood.sureness is Sureness.SURE else []
    wishes = {*expected.joining, *expected.in_passing, YES, NO}
    others = {one.intent for one in kept if expected.answers.get(one, one) not in wishes}
    if _is_plain(classes, words, findings) or not others <= {*_BY_CHANCE, *BLIND}:
        return understood
    scores = linear(classes.language, NAME).scores(features(classes, words, findings), 1)
    odds = {wish: 1 / (1 + exp(-score)) for wish, score in scores.items()}
    odds |= _checked_counts(odds, classes, words, findings)
    single = (one for one in expected.answers if len(_wishes_of(one)) == 1)
    open_to = {
        _wishes_of(one)[0]: one for one in sorted(single, key=lambda one: -len(one.intent))
    }  # the plainest
    denied = Settling(expected, classes, words).denied(findings.found)
    odds |= dict.fromkeys(_ruled_out(odds, denied, findings.found, kept), 0.0)
    likely = sorted((w for w in odds if w in open_to and odds[w] > _LIKELY), key=lambda wish: -odds[wish])
    if odds[ANY] < _LIKELY or not likely:
        return understood
    has_a_number = "number" in findings.things.values()
    kept = [
        one
        for one in kept
        if one.intent not in _BY_CHANCE and all(_holds(wish, odds, has_a_number) for wish in _wishes_of(one))
    ]
    for wish in likely:
        kinds = {_kind(said) for one in kept for said in _wishes_of(one)}
        if _kind(wish) not in kinds and not (_kind(wish) == "game" and "world" in kinds):
            kept.append(open_to[wish])
    seated = {noun for one in kept if one.intent in (*_SEATS, "seat") for noun in one.nouns}
    seats = (
        Request("with_animal", (one,))
        for one in dict.fromkeys(findings.animals.values())
        if one not in seated
    )
    return Understood(Sureness.SURE, (*kept, *(seat for seat in seats if seat in expected.answers)))


def features(classes: WordClasses, words: Words, findings: Findings) -> list[str]:
    texts = [_ANIMAL if at in findings.animals else word.text for at, word in enumerate(words)]
    found = (one.request for one in findings.found if one.request.intent not in _SEATS)
    return sorted(
        {
            *word_features(classes, texts, [text for text in texts if text != _ANIMAL]),
            *_near_each_other(classes, words),
            *(f"!{wish}" for request in found for wish in _wishes_of(request)),
            f"@people {_people(classes, words)}",
        }
    )


def _people(classes: WordClasses, words: Words) -> int:
    names = sum(len(part) == 1 and is_strange(classes, part[0].text) for part in parts(words, classes))
    persons = len({word.text for word in words if classes.has(word, "person")})
    pairs = sum(classes.has(word, "pair") for word in words)
    return names + persons + pairs + any(classes.has(word, "self") for word in words)


def _ruled_out(
    odds: Mapping[str, float], denied: Sequence[Finding], found: Sequence[Finding], kept: Sequence[Request]
) -> set[str]:
    """What is denied, and any game but the named one. The weights take "no ladders" for "ladders"."""
    gone = {wish for one in denied for wish in _wishes_of(one.request)}
    meant = {wish for one in found if one not in denied for wish in _wishes_of(one.request)}
    named = {str(one.request) for one in found if one.request in kept and not one.cue}
    games = {wish for wish in odds if _kind(wish) == "game"}
    return (gone - meant) & odds.keys() | (games - named if games & named else set())


def _checked_counts(
    odds: Mapping[str, float], classes: WordClasses, words: Words, findings: Findings
) -> dict[str, float]:
    """A count needs a cue, a number or a list of people, since a wrong one would seat the wrong table."""
    values = {spelling(classes.language).number(n): f"{_COUNT} {n}" for n in _SEATED}
    summed = (one.covers for one in findings.found if one.cue and one.request.intent in COUNTS)
    of_some = {at for covers in summed if len(covers) >= _BRIEF for at in covers}  # "me and my two boys"
    said = [at for at, word in enumerate(words) if word.spoken in values and at not in of_some]
    counts = [wish for wish in odds if wish.startswith(_COUNT)]
    between = words[said[0] : said[-1]] if said else ()
    if any(classes.has(word, "objection", "correction") for word in between):  # "two, no, three"
        return {wish: float(wish == values[words[said[-1]].spoken]) for wish in counts}
    own = values[words[said[0]].spoken] if len(said) == 1 else f"{_COUNT} {_people(classes, words)}"
    borne_out = {own, *(wish for one in findings.found for wish in _wishes_of(one.request))}
    return {wish: min(odds[wish], _LIKELY) for wish in counts if wish not in borne_out}


def _is_plain(classes: WordClasses, words: Words, findings: Findings) -> bool:
    """A long cue does not count, since a list of people may cover any words."""
    brief = (one for one in findings.found if not one.cue or len(one.covers) < _BRIEF)
    covered = {index for one in brief for index in one.covers}
    return len(words) < _BRIEF or all(
        at in covered or classes.has(word, *_SLIGHT) for at, word in enumerate(words)
    )


def _holds(wish: str, odds: Mapping[str, float], has_a_number: bool) -> bool:
    rivals = (odds[other] for other in odds if _kind(other) == _kind(wish) and odds[other] > _LIKELY)
    least = _LEAD if _kind(wish) == _COUNT and not has_a_number else 0
    return wish not in odds or odds[wish] > max([least, *(rival - _LEAD for rival in rivals)])


def _wishes_of(request: Request) -> tuple[str, ...]:
    """By the names that `wishes.tsv` has for them."""
    if request.intent == "people":
        return (f"{_COUNT} {request.nouns[0].id}",)
    if request.intent.startswith("game_"):  # on the family's own board, or with its cards
        return (f"game {request.nouns[0].id}",)
    if request.intent in _MEANS:
        return _MEANS[request.intent]
    game, team, variant = request.intent.partition("_team")  # a variant's name begins with its game's
    return (f"game {game}", "team", *([game + variant] if variant else ())) if team else (str(request),)


def _kind(wish: str) -> str:
    """Of each kind, a table has one."""
    intent = wish.partition(" ")[0]
    return _RIVALS.get(intent, intent)


def _near_each_other(classes: WordClasses, words: Words) -> Iterator[str]:
    """The stems that share a clause: it is "roll" with "ourselves" that wishes for a real die."""
    for _, clause in groupby(words, lambda word: word.clause):
        stems = {word.text[:_STEM] for word in clause if not classes.has(word, "article", "filler")}
        yield from map("+".join, combinations(sorted(stems), 2))
