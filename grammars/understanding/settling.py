"""What is left of a sentence's findings after its negations, corrections and counting."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from grammars.phrases import Request
from grammars.understanding.expected import Expected
from grammars.understanding.findings import NO, READY, YES, Finding, Kind
from grammars.understanding.gist import BLIND, HURT, REMARKS
from grammars.understanding.sentence import WordClasses, Words

_WAIT = Request("stop")
# Beside a yes or a no, these are only words.
_SLIGHT = (
    "repeat",
    "resume",
    "other",
    *(kind for kind in REMARKS if kind not in (HURT, "afraid", "later")),
)
_HESITATING = (*_SLIGHT, "stop", "tip", "undo", "back", "games")  # and these, beside an answer
_WEIGHTY = (*BLIND, "box")  # these go before any other general request


class Settled(NamedTuple):
    kept: Sequence[Finding]
    clash: bool = False  # they exclude each other
    retracted: bool = False  # a no follows, and nothing that could be the correction


class Settling:
    """Decides which of several findings were meant."""

    def __init__(self, expected: Expected, classes: WordClasses, words: Words) -> None:
        self._expected, self._has, self._words = expected, classes.has, words
        self._classes = classes

    def settle(self, found: Sequence[Finding]) -> Settled:
        settled = self._settle(found)
        kept = settled.kept
        if not kept or settled.clash or found[0].request not in self._expected.leading:
            return settled
        is_taken_back = self._between(found[0], kept[0], "objection", "new_clause", "negation")
        if is_taken_back or any(one.yes_or_no for one in kept):
            return settled
        return settled._replace(kept=[found[0], *kept])  # "Yes, that's right. How do we set up?"

    def _settle(self, found: Sequence[Finding]) -> Settled:
        denied = self.denied(found)
        meant = [finding for finding in found if finding not in denied]
        if hurt := [finding for finding in meant if finding.request.intent == HURT]:
            return Settled(hurt[:1])  # "let go, that hurts" rolls nothing
        if denied and all(f.yes_or_no or f.request.intent in _SLIGHT for f in meant):
            implied = self._implied(denied)
            is_last = not meant or denied[-1].start > meant[-1].start
            if (implied and (is_last or not implied[0].yes_or_no)) or not meant:
                return Settled(implied)
        goods = [
            one for one in meant if one.request.intent == "good" and one.request in self._expected.prices
        ]
        if len(goods) == 2 and self._follows_a_bare_no(goods[1]):
            return Settled(goods, clash=True)  # "cake, no bread" may correct the cake, or decline the bread
        if any(one.request.nouns or one.request in self._expected.reports - {READY} for one in meant):
            # "Done, red" is a roll, and "bread, ham, done" a whole list.
            meant = [
                one for one in meant if one.request != READY or (self._expected.runs and one is meant[-1])
            ]
        meant = [finding for finding in self._corrected(meant) if not self._is_a_price(finding)]
        requests = [finding for finding in meant if not finding.yes_or_no]
        answers = [finding for finding in requests if finding.kind is Kind.ANSWER]
        general = [finding for finding in requests if finding.kind is Kind.GENERAL]
        firm = [finding for finding in general if finding.request.intent not in _HESITATING]
        if any(finding.request.intent in _WEIGHTY for finding in firm):  # "I'm blind, so I go by touch"
            answers = [one for one in answers if one.request.nouns or len(one.covers) > 1]
        if answers and self._expected.runs:  # what is illegal now may be legal after the answers before it
            return Settled(
                [
                    f
                    for f in requests
                    if (f.kind is not Kind.GENERAL or f.request == READY) and f.start >= answers[0].start
                ]
            )
        if answers and self._expected.in_passing.issuperset(map(self._option, answers)):
            agrees = [finding for finding in meant if finding.yes_or_no and finding.kind is Kind.ANSWER]
            if agrees:
                return Settled(sorted([*answers, agrees[-1]], key=lambda finding: finding.start))
        if answers:
            return self._among_answers(answers, firm, meant)
        if sorted(finding.request.intent for finding in firm) == ["can_see", "is_blind"]:
            return Settled(firm)  # "Dad isn't blind, Mum is"
        if firm:
            return Settled([max(reversed(firm), key=lambda f: (f.request.intent in _WEIGHTY, len(f.covers)))])
        hesitating = [f for f in general if f.request.intent not in (*_SLIGHT, "stop")]
        brief = [f for f in meant if f.request == _WAIT or (f.yes_or_no and YES in self._expected.answers)]
        illegal = [finding for finding in requests if finding.kind is Kind.ILLEGAL]
        is_one = len({finding.request for finding in illegal}) == 1 or bool(illegal and _counted(illegal))
        if illegal and not hesitating and not general and (not brief or brief[-1].request != _WAIT):
            return Settled(illegal if self._expected.runs else illegal[-1:] if is_one else brief[-1:])
        return Settled((hesitating or brief or general or meant)[-1:])

    def _option(self, finding: Finding) -> Request:
        return self._expected.answers.get(finding.request, finding.request)

    def denied(self, found: Sequence[Finding]) -> list[Finding]:
        """The findings that are negated: what follows a negation in its clause, or else what precedes it."""
        words, denied = self._words, set()
        firm = (f for f in found if not f.yes_or_no and f.request.intent not in _HESITATING)
        covered = {index for finding in firm for index in finding.covers}
        for index, word in enumerate(words):
            near = [f for f in found if words[f.start].clause == word.clause and index not in f.covers]
            near = [finding for finding in near if finding.request != NO]
            after = [finding for finding in near if finding.start > index]
            if self._has(word, "negation") and index not in covered:
                after = [one for one in after if not self._is_new_thought(index, one, near)]
                near = [one for one in near if one.start < index and not self._is_apart(one, index)]
                near = [] if self._has(word, "without") else near
                things = [finding for finding in after if finding.request.nouns]
                denied.update(self._listed_with(things[0], things) if things else after[:1] or near[-1:])
                denied.update(finding for finding in after if things and finding.start < things[0].start)
            elif after and self._has(word, "none") and index not in covered:
                is_stated = any(self._has(one, "is", "have") for one in words[:index][-1:])  # "is no red one"
                is_next = after[0].start == index + 1 and (is_stated or len(after[0].covers) == 1)
                is_thing = after[0].request.nouns and is_next
                itself = [finding for finding in found if finding.covers == (index,)]
                denied.update([*itself, after[0]] if is_thing and not self._corrects(index, found) else ())
        return [finding for finding in found if finding in denied]

    def _follows_a_bare_no(self, finding: Finding) -> bool:
        before, word = self._words[finding.start - 1], self._words[finding.start]
        return before.clause == word.clause and self._has(before, "none") and self._has(before, "objection")

    def _is_apart(self, finding: Finding, negation: int) -> bool:
        """ "It floats because it is not heavy" denies no floating, nor does "it floats and does not sink"."""
        words, between = self._words, range(finding.covers[-1] + 1, negation)
        return any(self._classes.opens_a_reason(words, i) or self._has(words[i], "and") for i in between)

    def _corrects(self, no: int, found: Sequence[Finding]) -> bool:
        """ "Three no four" and "oh no four" deny nothing, but "it has no legs" does."""
        before = self._words[no - 1]
        if no > 0 and self._has(before, "new_clause", "and"):
            return False  # "bread but no ham"
        follows_a_sigh = (
            no > 0
            and self._has(before, "filler", "opener", "correction")
            and not self._has(before, "particle")
        )
        return follows_a_sigh or any(one.start < no and one.request.nouns for one in found)

    def _is_new_thought(self, negation: int, later: Finding, near: list[Finding]) -> bool:
        """ "Not yet oh okay roll", and "the lion is not getting it the cat is"."""
        between = self._words[negation + 1 : later.start]
        words = [word for word in between if not self._has(word, "article", "particle", "filler")]
        was_named = any(one.start < negation and one.request.nouns for one in near)
        follows_another = any(negation < one.start < later.start for one in near)
        if follows_another and any(self._has(word, "only") for word in between):
            return True
        return any(self._has(word, "objection", "opener") for word in words) or (was_named and bool(words))

    def _listed_with(self, first: Finding, things: list[Finding]) -> list[Finding]:
        """ "Not red or orange" denies both."""
        return [first, *(two for one, two in pairwise(things) if self._between(one, two, "or", "and"))]

    def _implied(self, denied: list[Finding]) -> list[Finding]:
        """What follows where nothing is said but what is not wanted."""
        expected, last = self._expected, denied[-1]
        unwanted = {self._option(finding) for finding in denied if finding.kind is Kind.ANSWER}
        left = [request for request in expected.shown if request not in unwanted]
        if last.kind is not Kind.ANSWER:
            request = NO if last.request == YES else None
        elif expected.answers.get(NO) == self._option(last):
            request = YES
        elif expected.answers.get(YES) == self._option(last):
            request = NO if NO in expected.answers or not expected.shown else _WAIT
        elif len(left) == 1:
            request = left[0]
        else:
            request = NO if NO in expected.answers and len(unwanted) > 1 else None
        kind = Kind.ANSWER if request in expected.answers else Kind.GENERAL
        known = request in expected.answers or request in expected.general
        return (
            [replace(last, request=request, kind=kind, cue=True, implied=True)] if request and known else []
        )

    def _corrected(self, meant: list[Finding]) -> list[Finding]:
        kept: list[Finding] = []
        for finding in meant:
            earlier = [
                one for one in kept if not one.yes_or_no and one.request.intent not in (*_SLIGHT, "stop")
            ]
            is_new = earlier and not finding.yes_or_no and finding.request.intent not in _SLIGHT
            adds = (
                is_new and self._expected.runs and self._between(earlier[-1], finding, "and")
            )  # "and, um, cake"
            if is_new and self._expected.runs and finding.request in self._expected.repeating:
                adds = not self._between(earlier[-1], finding, "objection")  # one hesitates over a long list
            if is_new and not adds and self._between(earlier[-1], finding, "correction", "objection"):
                if repriced := self._repriced(earlier[-1], finding):
                    kept = [*kept[: kept.index(earlier[-1])], repriced]
                    continue
                still_waits = finding.request == _WAIT and finding is not meant[-1]
                if not still_waits:
                    kept = kept[: kept.index(earlier[-1])] if self._expected.runs else []
            kept.append(finding)
        return kept

    def _repriced(self, purchase: Finding, correction: Finding) -> Finding | None:
        """ "Bread for three, no, two" is still the bread."""
        old, new = purchase.request.nouns, correction.request.nouns
        if len(old) < 2 or [noun.kind for noun in new] != ["number"]:
            return None
        nouns = tuple(new[0] if noun.kind == "number" else noun for noun in old)
        request = Request(purchase.request.intent, nouns)
        is_legal = new[0] in nouns and request in self._expected.answers
        covers = (*purchase.covers, *correction.covers)
        return replace(purchase, request=request, covers=covers) if is_legal else None

    def _is_a_price(self, finding: Finding) -> bool:
        """Whether a roll is only the number in "cheese for two"."""
        before = self._words[: finding.start][-1:]
        return finding.request.intent == "rolled_number" and any(self._has(word, "for") for word in before)

    def _among_answers(self, answers: list[Finding], firm: list[Finding], meant: list[Finding]) -> Settled:
        expected, words, last = self._expected, self._words, meant[-1]
        if last.request == NO and NO in expected.answers and self._option(answers[-1]) == self._yes:
            return Settled([last])
        beside = (one for one in firm if words[one.start].clause == words[answers[0].start].clause)
        if not all(self._between(answers[0], one, "and") for one in beside):  # "red and louder" is both
            return Settled(firm[-1:])
        brief = [finding for finding in meant if finding.yes_or_no]
        is_declined = bool(brief) and brief[-1].request == NO and NO in expected.answers
        if is_declined and self._option(answers[-1]) == self._yes:  # "No, bread is yucky" buys none
            return Settled(answers[-1:], retracted=not self._between(brief[-1], answers[-1], "correction"))
        reasons = [index for index in range(len(words)) if self._classes.opens_a_reason(words, index)]
        because = next((index for index in reasons if index > answers[0].covers[-1]), len(words))
        answers = [one for one in answers if one.start < because or one.request in expected.following]
        said = [answer for answer in answers if self._option(answer) not in (YES, NO)] or answers[-1:]
        numbers = [one for one in said if [noun.kind for noun in one.request.nouns] == ["number"]]
        if len(numbers) < len(said) and len(numbers) > 1 and _counted(numbers):  # "one, two, three, baker"
            said = [one for one in said if one not in numbers[:-1]]
        distinct = list({self._option(answer): answer for answer in self._telling(said)}.values())
        if len(distinct) > 1 and not self._go_together([self._option(answer) for answer in distinct]):
            if counted := _counted(said):
                return Settled([counted])
            if self._is_only_background(distinct[-2], distinct[-1]):
                return Settled(distinct[-1:])
            if not self._between(distinct[0], distinct[1], "then"):
                return Settled(distinct, clash=True)
            distinct = distinct[:1]
        if len(distinct) > 1 and self._between(distinct[0], distinct[1], "or"):
            return Settled(distinct, clash=True)
        return Settled(
            sorted([*distinct, *firm[-1:]], key=lambda finding: finding.start), retracted=last.request == NO
        )

    def _is_only_background(self, one: Finding, then: Finding) -> bool:
        """ "I have red already, so blue." """
        clause = self._words[one.start].clause
        around = [word for word in self._words[: then.start] if word.clause >= clause]
        return any(self._has(word, "already") for word in around) or self._between(one, then, "so")

    def _telling(self, said: list[Finding]) -> list[Finding]:
        """In "again the ladders" or "the red spade", one answer only goes with the other."""
        joining, words = self._expected.joining, self._words
        if len({self._option(one).intent for one in said}) == 1 or joining.issuperset(
            map(self._option, said)
        ):
            return said
        rolls = [one for one in said if one.request in self._expected.reports and one.request.nouns]
        last = [one for one in said if words[one.start].clause == words[(rolls or said)[-1].start].clause]
        named = [one for one in last if one.request.nouns] or last[-1:]
        first = self._option(named[0])
        return [
            one for one in named if self._option(one).intent == first.intent or self._option(one) in joining
        ]

    def _go_together(self, options: list[Request]) -> bool:
        """Two purchases do, and two destinations do not."""
        expected = self._expected
        single = [
            one.intent for one in options if one not in expected.prices and one not in expected.repeating
        ]
        return expected.joining.issuperset(options) and len(set(single)) == len(single)

    @property
    def _yes(self) -> Request | None:
        return self._expected.answers.get(YES)

    def _between(self, one: Finding, other: Finding, *classes: str) -> bool:
        return any(self._has(word, *classes) for word in self._words[one.covers[-1] + 1 : other.start + 1])


def _counted(said: list[Finding]) -> Finding | None:
    """The last number, if the findings count up the dots of a die."""
    nouns = [noun for finding in said for noun in finding.request.nouns if noun.kind == "number"]
    if len(nouns) == len(said) > 2 and nouns[0] == nouns[-1] != nouns[1]:  # "a three: one, two, three"
        return _counted(said[1:])
    steps = [int(second.id) - int(first.id) for first, second in pairwise(nouns)]
    from_the_start = len(nouns) == len(said) and int(nouns[0].id) <= 2
    return said[-1] if from_the_start and set(steps) <= {0, 1} else None
