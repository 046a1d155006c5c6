"""Finds what is said to the host and only gets an answer, such as "I am scared". The gist alone does it."""

from grammars.phrases import Request
from grammars.understanding import gist
from grammars.understanding.address import Address
from grammars.understanding.expected import Expected, Sureness, Understood

_FEELINGS = ("joy", "unfair", "bored")
_NO_ANSWERS = (*gist.ONLY_ANSWERED, "pause")
# The probability that a remark needs: the more else the sentence seems to be, the higher.
_IF_UNCLEAR, _IF_TALK, _IF_BRIEF, _IF_A_REQUEST, _IF_A_THING = 0.2, 0.35, 0.6, 0.7, 0.9
_OVER_A_MOVE = 0.8  # "ours is green there" calls no roll
_IF_AN_ANSWER = 0.6  # a doubtful one, which is else asked back
_BORNE_OUT = 0.08  # the probability from which the gist leaves a request to the cue that found it
_BRIEF = 3  # words


def as_remark(understood: Understood, address: Address, expected: Expected, length: int) -> Understood | None:
    """The remark in place of what the findings gave, if the gist is sure enough."""
    is_unclear = understood.sureness is Sureness.UNCLEAR  # it gets a reply in any case
    rivals = (gist.TALK, gist.ANSWER) if is_unclear else (gist.TALK,)
    shares = ((share, kind) for kind, share in address.gist.items() if kind not in rivals)
    probability, kind = max(shares, default=(0.0, gist.TALK))
    remark = Request(kind)
    if kind in gist.OF_AN_ANIMAL and len(address.animals) == 1:
        remark = Request(gist.OF_AN_ANIMAL[kind], tuple(address.animals))
    if kind not in gist.ONLY_ANSWERED or remark not in expected.general or understood.listed:
        return None
    if (kind != gist.HURT and address.calls_somebody()) or (
        kind not in gist.REMARKS and address.denies_a_request()
    ):
        return None
    least = _IF_UNCLEAR if is_unclear or kind == gist.HURT or remark in understood.requests else _IF_TALK
    if length < _BRIEF:
        is_known = address.has_known_words()  # a few letters alone make a poor guess
        if kind not in gist.REMARKS or (kind == gist.HURT and not is_known):
            return None
        least = _IF_BRIEF if is_known else _IF_A_THING
    answers = any(request in expected.answers for request in understood.requests)
    if understood.sureness is Sureness.DOUBTFUL and answers:
        least = max(least, _IF_AN_ANSWER)
    if understood.sureness is Sureness.SURE:
        names_a_thing = any(request.nouns for request in understood.requests)
        moves = understood.requests[-1] in expected.answers and not expected.together
        is_said = remark in understood.requests or (
            kind in gist.BLIND and understood.requests[-1].intent in gist.BLIND
        )
        if is_said or kind == "stop":
            return None
        if names_a_thing and kind not in gist.REMARKS and not moves:
            return None
        least = max(least, _IF_A_REQUEST if not names_a_thing else _OVER_A_MOVE if moves else _IF_A_THING)
        if not moves and any(address.gist.get(one.intent, 0) > _BORNE_OUT for one in understood.requests):
            return None
    sureness = Sureness.SURE if probability > gist.CLEAR else Sureness.DOUBTFUL
    return Understood(sureness, (remark,)) if probability > least else None


def overrules_a_move(address: Address) -> bool:
    """A feeling does not, since it may come with one: "oh bother, only blue"."""
    return any(address.gist.get(kind, 0) > _OVER_A_MOVE for kind in _NO_ANSWERS if kind not in _FEELINGS)


def is_surely_one(address: Address) -> bool:
    """Whether it is so likely a remark that its words are no answer, or sound like none."""
    return any(share > _OVER_A_MOVE for kind, share in address.gist.items() if kind in _NO_ANSWERS)
