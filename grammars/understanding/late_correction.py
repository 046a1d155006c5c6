"""Whether a sentence corrects the answer before, as "no, four" does after a three."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from grammars.lexicon import Noun
from grammars.phrases import Request
from grammars.understanding.expected import Expected, Sureness, Understood
from grammars.understanding.findings import NO, READY, YES, Finder
from grammars.understanding.gist import OF_AN_ANIMAL
from grammars.understanding.sentence import WordClasses, Words

_DENYING = 4  # words; with more, "no fruit for me today" is no "no, four"


class Earlier(NamedTuple):
    """The question before, and its answer."""

    expected: Expected
    finder: Finder
    understand: Callable[[Words], Understood]
    played: Request


def late_correction(
    words: Words, classes: WordClasses, now: Understood, expected: Expected, earlier: Earlier
) -> Understood | None:
    """`now`: the words as read at the open question, which go first where it asks for them."""
    has, before, played = classes.has, earlier.expected, earlier.played
    first = next((word for word in words if not has(word, "filler")), words[0])
    objects, recalls = has(first, "objection"), any(has(word, "past") for word in words)
    says_meant = any(has(word, "meant") for word in words)
    explicit = says_meant or (objects and recalls)
    if request := _with_another_thing(words, classes, now, earlier, objects or says_meant):
        return Understood(Sureness.SURE, (request,), corrects=True)
    if not (explicit or objects or has(first, "correction", "negation")):
        return None
    dropped = first if has(first, "none") and len(words) <= _DENYING else None
    said = [word for word in words if not has(word, "past") and word is not dropped]
    then = earlier.understand(said or words)
    tells_more = not expected.following.isdisjoint((*now.requests[:1], *then.requests[:1]))
    if tells_more and played not in before.following:
        return None  # neither "oh no, a slide" nor "no slide" takes a roll back
    if (
        tells_more
        and not says_meant
        and any(one.nouns and one.nouns[0].kind == "animal" for one in then.requests)
    ):
        return None  # "oh no, the cat slides too"
    options = [before.answers.get(request) for request in then.requests]
    if then.sureness is not Sureness.SURE or len(options) != 1 or options[0] in (None, played):
        return None
    if then.requests[0] in (YES, NO) and not (explicit or (objects and then.requests[0] == YES)):
        return None
    answers, request = expected.answers, now.requests[0] if now.requests else None
    is_bare = not then.requests[0].nouns and (then.requests[0] != YES or expected.runs)
    if NO in answers and is_bare and not says_meant:
        return None  # "no, that was all" answers the open question
    answers_now = now.sureness is Sureness.SURE and request in answers and request not in (YES, NO)
    invited = expected.shown or answers.get(YES, READY) != READY or NO in answers or not objects
    return None if answers_now and invited and not explicit else replace(then, corrects=True)


def _with_another_thing(
    words: Words, classes: WordClasses, now: Understood, earlier: Earlier, objects: bool
) -> Request | None:
    """The same report about somebody else, or the same purchase with another good or price."""
    played = earlier.played
    if played not in earlier.expected.following and len(played.nouns) < 2:
        return None
    named, denied = earlier.finder.nouns(words)
    new = named.difference(played.nouns)
    if len(new) != 1 or not (request := _changed(played, thing := min(new))):
        return None
    denies_the_old = any(noun.kind == thing.kind for noun in denied)
    said = {one for one in now.requests if one.nouns or one in earlier.expected.reports}
    if thing.kind == "animal":  # "oh no, the cat is on a slide" is news
        fits = said <= {request} if denies_the_old else not said
    else:
        fits = all(set(one.nouns) <= {*request.nouns} for one in said)
    explained = earlier.finder.find(words).explained
    is_plain = all(at in explained or classes.of(word.text) for at, word in enumerate(words))
    is_meant = fits and is_plain and (objects or denies_the_old)
    return request if is_meant and request in earlier.expected.answers else None


def _changed(played: Request, thing: Noun) -> Request | None:
    if thing.kind == "animal" and played.intent in OF_AN_ANIMAL:
        return Request(OF_AN_ANIMAL[played.intent], (thing,))
    nouns = tuple(thing if noun.kind == thing.kind else noun for noun in played.nouns)
    return Request(played.intent, nouns) if thing in nouns else None
