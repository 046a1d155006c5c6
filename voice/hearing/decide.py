"""The one decision: play, ask back, call it a miss, or keep quiet.

The reader turns each of an engine's texts into a request. The probabilities are summed by request, and the
action with the lowest expected cost is taken.
"""

from collections import defaultdict
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from voice.hearing.engines.interface import Evidence, Text
from voice.hearing.phrase_index import PhraseIndex
from voice.messages.listening import THEN, Drop, Hearing, Read, Role, Verdict, ignored, unasked


class Truth(NamedTuple):
    """What an utterance can have been, with a probability or a cost for each."""

    meant: float  # the likeliest request
    other: float  # something else for the host
    talk: float  # not for the host, or no speech


PLAY = Truth(0, 3.5, 3.5)
PLAY_COSTLY = Truth(0, 9, 9)  # a purchase, or a yes that gives something up
PLAY_ENDING = Truth(0, 15, 15)
ASK = Truth(1, 1.3, 2)
MISS = Truth(2, 1, 1.7)
IGNORE = Truth(3, 2.5, 0)


class Setting(Enum):
    """What went before an utterance."""

    CALM = auto()
    AFTER_ANSWER = auto()  # at once after one that was played, so it may be its correction
    AFTER_TALK = auto()  # so soon that it may be the end of a halting sentence
    AMID_TALK = auto()  # no nearer than talk that runs on and on, such as a television's


_AMID_TALK = 5  # by so much, endless talk lowers the odds that a request is meant
_HALTING = 0.45  # how often an answer just after talk is the end of that talk
_DOUBTED = 0.6  # how often a request that the reader doubts is meant
_CLASHING = 0.4  # and each of two that contradict each other
_RIVAL = 0.25  # the probability from which a second request is offered too
_CLEAR = 0.8  # the probability from which a text that means nothing was still heard well
_NEGLIGIBLE = 0.005  # such a text is not worth reading
_BRIEF_WORDS, _BRIEF_SECONDS = 2, 1.8  # what cannot be made out in so little may have been an answer
_ALSO_WISHED = 0.6  # how often a text that was not reached has the same wishes
_SENSE = 2.0  # by so much a sentence is likelier if it is a request
_ENDINGS = ("quit", "restart")

Reading = tuple[Text, Hearing]


def decide(
    evidence: Evidence, index: PhraseIndex, read: Read, seconds: float, setting: Setting = Setting.CALM
) -> Hearing:
    texts = [text for text in evidence.texts if text.probability > _NEGLIGIBLE]
    readings = [(text, read(text.written)) for text in texts]
    requests, unclear = _summed(_by_their_sense(readings), index, setting)
    unreached = 1 - evidence.no_speech - sum(text.probability for text in texts)
    (meant, best), (second, rival), *_ = (*requests, (0.0, None), (0.0, None))
    other = sum(probability for probability, _ in requests[1:])
    is_brief = seconds <= _BRIEF_SECONDS and all(_is_brief(text) for text in evidence.texts[:1])
    if best and best.wishes and len(best.requests) > 1:  # no talk holds several by chance
        for_the_host, (meant, best) = meant + other + unreached, _best_wishes(requests, index)
        meant, rival = meant + _ALSO_WISHED * unreached, None
        other = for_the_host - meant
    elif is_brief or setting is Setting.AFTER_ANSWER:
        unclear += unreached
    elif seconds > _BRIEF_SECONDS:
        unclear /= 2  # the longer it is, the likelier talk
    if setting is Setting.AMID_TALK:
        meant, unclear = meant / (meant + _AMID_TALK * (1 - meant)), 0
    elif setting is Setting.AFTER_TALK and best and _is_answer(best, index):
        meant *= 1 - _HALTING
    truth = Truth(meant, other + unclear, 1 - meant - other - unclear)
    reason = Drop.NO_SPEECH if evidence.no_speech > truth.talk / 2 else Drop.TALK
    is_clear = not requests and any(text.probability > _CLEAR for text in texts)
    actions = [(IGNORE, ignored(reason)), (MISS, Hearing(Verdict.MISS, clear=is_clear))]
    if best:
        actions += [
            (_cost_of_playing(best), best),
            (ASK, unasked(_asked(best, rival if second > _RIVAL else None))),
        ]
    _, hearing = min(
        actions, key=lambda action: sum(p * cost for p, cost in zip(truth, action[0], strict=True))
    )
    return replace(hearing, trace=b"" if hearing.reason is Drop.NO_SPEECH else evidence.trace)


def _by_their_sense(readings: list[Reading]) -> list[Reading]:
    """Shares the sentences' probability out anew: "move two steps back" before "no two steps back"."""
    odds = {
        text: text.probability * (_SENSE if hearing.verdict is Verdict.ACT else 1)
        for text, hearing in readings
        if not _is_brief(text)
    }
    scale = sum(text.probability for text in odds) / sum(odds.values()) if odds else 0
    return [
        (text._replace(probability=odds[text] * scale) if text in odds else text, hearing)
        for text, hearing in readings
    ]


def _summed(
    read_texts: list[Reading], index: PhraseIndex, setting: Setting
) -> tuple[list[tuple[float, Hearing]], float]:
    """Each request's probability and best reading, the likeliest first; and that of an unclear answer."""
    sums: dict[object, float] = defaultdict(float)
    readings: dict[object, Hearing] = {}
    unclear = 0.0
    for text, hearing in read_texts:
        for share, reading in (shares := _shares(hearing)):
            key = index.meaning(reading), reading.corrects
            sums[key] += share * text.probability
            if key not in readings or (share == 1 and readings[key].verdict is Verdict.ASK):
                readings[key] = reading
        if hearing.verdict is not Verdict.IGNORE or (setting is Setting.AFTER_ANSWER and _is_brief(text)):
            unclear += (1 - sum(share for share, _ in shares)) * text.probability
    return sorted(((sums[key], readings[key]) for key in sums), key=lambda pair: -pair[0]), unclear


def _best_wishes(requests: list[tuple[float, Hearing]], index: PhraseIndex) -> tuple[float, Hearing]:
    """Readings that share most of their wishes bear each other out."""

    def borne_out(hearing: Hearing) -> tuple[float, Hearing]:
        own, each = set(index.meaning(hearing)), ((p, set(index.meaning(one))) for p, one in requests)
        return sum(p * len(own & other) / max(len(own), len(other)) for p, other in each), hearing

    return max((borne_out(hearing) for _, hearing in requests if hearing.wishes), key=lambda pair: pair[0])


def _shares(hearing: Hearing) -> list[tuple[float, Hearing]]:
    if hearing.rival:
        swapped = replace(
            hearing, phrase=hearing.rival, rival=hearing.phrase, requests=hearing.requests[::-1]
        )
        return [(_CLASHING, hearing), (_CLASHING, swapped)]
    return [(1 if hearing.verdict is Verdict.ACT else _DOUBTED, hearing)] if hearing.phrase else []


def _is_brief(text: Text) -> bool:
    return len(text.written.split()) <= _BRIEF_WORDS


def _is_answer(hearing: Hearing, index: PhraseIndex) -> bool:
    return any(phrase.role is Role.ANSWER for phrase in index.named(hearing))


def _cost_of_playing(hearing: Hearing) -> Truth:
    if any(request.intent in _ENDINGS for request in hearing.requests):
        return PLAY_ENDING
    return PLAY_COSTLY if hearing.costly else PLAY


def _asked(best: Hearing, rival: Hearing | None) -> Hearing:
    """Of several requests in one breath, only the first is asked back."""
    if best.rival:
        return best
    first, second = (one.phrase.split(THEN)[0] if one else "" for one in (best, rival))
    if not rival or second == first:
        return replace(best, verdict=Verdict.ASK, phrase=first, requests=best.requests[:1])
    requests = (*best.requests[:1], *rival.requests[:1])
    return replace(best, verdict=Verdict.ASK, phrase=first, rival=second, requests=requests)
