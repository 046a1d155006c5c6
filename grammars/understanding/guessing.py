"""Weighs the gist of a sentence against what its cues found."""

from grammars.phrases import Request
from grammars.understanding import gist
from grammars.understanding.address import Address
from grammars.understanding.expected import Expected, Sureness, Understood
from grammars.understanding.findings import NO, YES, Findings
from grammars.understanding.remarks import as_remark, overrules_a_move

_CERTAIN = 0.9  # the gist's probability
_BRIEF = 3  # words; of fewer, the gist is a poor guess
_CHANGES = ("undo", "quit", "roll_for_me")


def with_the_gist(
    understood: Understood, findings: Findings, address: Address, expected: Expected, length: int
) -> Understood:
    """What the findings came to, or in its place a remark or another request that the gist is sure of."""
    is_sure = understood.sureness is Sureness.SURE
    if is_sure and any(len(one.covers) == length >= _BRIEF for one in findings.found):
        return understood  # a cue was written for just these words
    is_plain = is_sure and understood.requests[-1] in expected.answers and address.is_explained()
    # "No, ours is different" declines nothing, and "okay, hello" buys nothing.
    is_slight = understood.requests == (NO,) or (understood.requests == (YES,) and not address.says_yes())
    if (is_slight or not is_plain or overrules_a_move(address)) and (
        remark := as_remark(understood, address, expected, length)
    ):
        return remark
    if length < _BRIEF or understood.listed or not (guess := _guess(findings, address, expected)):
        return understood
    if is_plain and guess.sureness is Sureness.SURE:
        return understood
    if address.denies() and any(finding.request in guess.requests for finding in findings.found):
        return understood  # the gist cannot tell "not louder" from "louder"
    return (
        guess if not is_sure or _overrules(guess.requests[0], understood, address, expected) else understood
    )


def _guess(findings: Findings, address: Address, expected: Expected) -> Understood | None:
    """A request in words that no cue is sure of. One that changes the game is asked back."""
    kind, probability = max(address.gist.items(), key=lambda pair: pair[1])
    kinds = (
        (*gist.SIGHT, *gist.BLIND) if kind in gist.SIGHT else (kind,)
    )  # only a cue can tell "blind" from "not blind"
    named, intents = gist.OF_AN_ANIMAL.get(kind, ""), (*kinds, *map(gist.OF_AN_ANIMAL.get, kinds))
    found = [one.request for one in findings.found if one.request.intent in intents]
    of_animals = [Request(named, (animal,)) for animal in address.animals if len(address.animals) == 1]
    candidates = (*found[-1:], *of_animals, Request(kind))
    known = (one for one in candidates if one in expected.answers or one in expected.general)
    if probability < gist.CLEAR or len(set(found)) > 1 or not (request := next(known, None)):
        return None
    is_slight = request in expected.reports or request in expected.in_passing
    is_a_move = request in expected.answers and not (is_slight and (found or probability > _CERTAIN))
    is_doubtful = is_a_move or kind in _CHANGES or (address.is_for_another() and probability <= _CERTAIN)
    return Understood(Sureness.DOUBTFUL if is_doubtful else Sureness.SURE, (request,))


def _overrules(guess: Request, sure: Understood, address: Address, expected: Expected) -> bool:
    """Whether the guess contradicts what was found, and counts for more."""
    options = [expected.answers.get(request) for request in sure.requests]
    names_a_thing = any(request.nouns for request in sure.requests)
    agrees = guess in sure.requests or expected.answers.get(guess, ()) in options
    goes_along = guess in expected.joining and not expected.joining.isdisjoint(options)
    if agrees or goes_along or (names_a_thing and guess.intent in gist.ONLY_ANSWERED):
        return False
    is_by_chance = len(sure.requests) == 1 and not names_a_thing and not any(options)
    return all(options) or (is_by_chance and max(address.gist.values()) > _CERTAIN)
