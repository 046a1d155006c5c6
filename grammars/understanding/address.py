"""Whether a sentence was meant for the host. An answer needs few words that are not about the game.

That rule knows the open question, and the learnt gist knows how families talk. The gist can move its verdict.
"""

from collections.abc import Container, Iterator, Sequence
from functools import cached_property

from grammars.phrases import templates
from grammars.understanding import gist
from grammars.understanding.expected import Sureness
from grammars.understanding.findings import Finding, Findings, Kind
from grammars.understanding.sentence import Word, WordClasses, Words

_UNUSUAL, _STRANGE, _ASIDE = 0.6, 1.0, 2.0  # what a word adds to the doubt
_BESIDE_COMMON, _BESIDE_REQUEST = 0.45, 0.27  # in another clause it weighs less
_COMMON = ("yes", "no", "stop", "tip", "hello", "other", "repeat")  # these are said to anybody
_SURE, _WORTH_ASKING = 0.7, 1.75
_NOT_PLAIN = {"person", "pair", "modifier", "toilet", "drink", "past", "owner"}
_IF_SLIGHT = 1.7  # a yes, a lone "louder" or a denial could be part of any talk
_IF_HARMLESS = 0.75  # a question in several words, which moves nothing
_TELLTALE = ("louder", "quieter", "slower", "faster", "pause", "undo", "rules")  # seldom said to others
_ALONGSIDE = ("stop", "status")  # "wait, the dog" and "where the meat is" are answers
_COSTLY = ("quit", "restart")
_NEVER_BY_CHANCE = (*_TELLTALE, *_COSTLY, "yes", "no", "stop")
_USUAL_LENGTH, _LENGTHY = 7, 0.15  # words, and what each further one adds
_BRIEF = 3  # words
# The gist's probability of talk.
_SURELY_MEANT, _MAYBE_TALK, _LIKELY_TALK, _SURELY_TALK, _HARDLY_MEANT = 0.07, 0.5, 0.7, 0.85, 0.95
_LIKELY_ANSWER, _MAYBE_A_REMARK, _RATHER_A_REMARK = 0.6, 0.2, 0.45
_STEPS = (Sureness.SURE, Sureness.DOUBTFUL, Sureness.TALK)


class Address:
    """Adds up the doubt that each word casts on a sentence being meant for the host."""

    def __init__(
        self, classes: WordClasses, words: Words, findings: Findings, intents: Container[str]
    ) -> None:
        """`intents`: those of the open question's answers and general requests."""
        self._intents, self.animals = intents, frozenset(findings.animals.values())
        self._classes, self._words, self._findings = classes, words, findings

    @cached_property
    def gist(self) -> dict[str, float]:
        return gist.gist(self._classes, self._words, self._findings.things, self._intents)

    @property
    def _wishes(self) -> bool:
        has = self._classes.has
        return any(has(word, "wish") for word in self._words) and any(has(w, "self") for w in self._words)

    def is_for_another(self) -> bool:
        return bool(self._findings.aside) or any(self._classes.has(word, "person") for word in self._words)

    def calls_somebody(self) -> bool:
        """As "thank you, Daddy" does."""
        return any(map(self._is_called, self._words))

    def _is_called(self, word: Word) -> bool:
        """Whether it is a person, in a clause of its own."""
        is_alone = all(other is word or other.clause != word.clause for other in self._words)
        return is_alone and self._classes.has(word, "person")

    def is_explained(self) -> bool:
        """Whether every word is a finding's, a thing of the game, or one that says little."""
        return not any(map(self._doubt, range(len(self._words))))

    def denies_a_request(self) -> bool:
        """As "we need no break" does, which the gist cannot tell from its opposite."""
        is_general = any(
            one.kind is Kind.GENERAL and one.request.intent in _TELLTALE for one in self._findings.found
        )
        return is_general and self.denies()

    def denies(self) -> bool:
        return any(self._classes.has(word, "negation", "none") for word in self._words)

    def says_yes(self) -> bool:
        """Whether it has the very word, and no mere "okay" or "lovely"."""
        return any(word.text == templates(self._classes.language, "yes")[0] for word in self._words)

    def has_known_words(self) -> bool:
        language, has = self._classes.language, self._classes.has
        return all(gist.knows(language, word.text) or has(word, "trouble") for word in self._words)

    def is_for_later(self) -> bool:
        return any(self._classes.has(word, "aside", "past") for word in self._words)

    def telling(self) -> list[Finding]:
        """The findings, but for a word that only happens to be a request: "yes, that sounds good"."""
        found, words, has = self._findings.found, self._words, self._classes.has

        def is_by_chance(one: Finding) -> bool:
            is_number = all(noun.kind == "number" for noun in one.request.nouns)
            clause = (word for word in words if word.clause == words[one.start].clause)
            says_more = sum(not has(word, "filler", "article", "opener") for word in clause) > 1
            return one.kind is not Kind.ANSWER and len(one.covers) == 1 and is_number and says_more

        if any(one.kind is Kind.ANSWER for one in found) and self.gist[gist.ANSWER] > gist.CLEAR:
            return [one for one in found if one.request.intent in _NEVER_BY_CHANCE or not is_by_chance(one)]
        return list(found)

    def with_requests(self, kept: Sequence[Finding], doubted: bool = False) -> Sureness:
        """What is `doubted` for its grammar is never sure."""
        if (
            kept[0].request.intent in gist.REMARKS
            and kept[0].request.intent != gist.HURT
            and self.calls_somebody()
        ):
            return Sureness.TALK
        doubt, talk = sum(self._doubts(kept)), self.gist[gist.TALK]
        if kept[0].kind is Kind.ANSWER and not doubted:  # a remark moves nothing
            remark = max(self.gist.get(kind, 0) for kind in gist.REMARKS)
            # "Super!" buys nothing, and nor does "okay, now some music".
            is_loose = kept[0].yes_or_no and (kept[0].cue or doubt > 0) and not self.says_yes()
            is_praise = is_loose and remark > _MAYBE_A_REMARK
            talk, doubted = talk + remark, is_praise or self._is_rather_a_remark(kept)
        step = _STEPS.index(self._by_rule(kept[0], doubt))
        # Talk that is unlike the examples may look meant, so the gist clears only a slight doubt.
        if talk < _SURELY_MEANT and _STEPS[step] is Sureness.DOUBTFUL and doubt < _STRANGE:
            return _STEPS[doubted]
        if self._is_beyond_the_gist(kept):
            return _STEPS[max(step, doubted)]
        more = (talk > _SURELY_TALK) + (talk > _MAYBE_TALK and (doubted or doubt > 0))
        return _STEPS[min(max(step, doubted) + more, 2)]

    def _is_rather_a_remark(self, kept: Sequence[Finding]) -> bool:
        """Whether words beside the answer make it one, as in "no, I don't get the rules"."""
        covered = {index for finding in kept if finding.kind is Kind.ANSWER for index in finding.covers}
        rest = (word for index, word in enumerate(self._words) if index not in covered)
        more = sum(not self._classes.has(word, "filler", "article", "opener", "negation") for word in rest)
        kinds = (kind for kind in gist.ONLY_ANSWERED if kind not in _ALONGSIDE or more >= _BRIEF)
        remark = sum(self.gist.get(kind, 0) for kind in kinds)
        is_plain = more < _BRIEF and self.is_explained()
        least = _LIKELY_TALK if is_plain else max(_RATHER_A_REMARK, self.gist[gist.ANSWER])
        return more > 0 and remark > least

    def _is_beyond_the_gist(self, kept: Sequence[Finding]) -> bool:
        """It knows the common questions, and may take a correction, dictating or a quiz's fact for talk."""
        words, has = self._words, self._classes.has
        new = [one for one in kept if one.kind is not Kind.GENERAL or one.request.intent not in self.gist]
        said = self._findings.explained if new else {index for finding in kept for index in finding.covers}
        rest = (word for index, word in enumerate(words) if index not in said)
        corrects = has(words[0], "objection") and bool(kept[-1].request.nouns or self._findings.mentioned)
        is_long = len({index for finding in new for index in finding.covers}) >= _BRIEF
        return self._wishes or corrects or is_long or all(has(word, "filler", "article") for word in rest)

    def _by_rule(self, first: Finding, doubt: float) -> Sureness:
        if first.implied or first.yes_or_no or (len(first.covers) == 1 and not first.request.nouns):
            doubt *= _IF_SLIGHT if first.request.intent not in _TELLTALE else 1
        elif first.kind is Kind.GENERAL and first.request.intent not in _COSTLY:
            doubt *= _IF_HARMLESS
        if first.kind is Kind.ILLEGAL:  # nobody is told off for a word that may have been for someone else
            return Sureness.SURE if doubt <= _BESIDE_REQUEST else Sureness.TALK
        if doubt < _SURE:
            return Sureness.SURE
        return Sureness.DOUBTFUL if doubt < _WORTH_ASKING else Sureness.TALK

    def _doubts(self, kept: Sequence[Finding]) -> Iterator[float]:
        """The doubt of each word. A reason, as in "blue, like the sky", may be about anything."""
        words, has = self._words, self._classes.has
        own = {words[index].clause for finding in kept for index in finding.covers}
        reasons = (i for i in range(kept[0].start + 1, len(words)) if self._classes.opens_a_reason(words, i))
        beside = _BESIDE_COMMON if all(one.request.intent in _COMMON for one in kept) else _BESIDE_REQUEST
        said = words[: next(reasons, len(words))]
        for index, word in enumerate(said):
            if index in self._findings.aside:
                yield _ASIDE if word.clause in own else _STRANGE
            elif word.clause in own:
                asks_so = has(word, "question") and kept[0].kind is Kind.GENERAL and index < kept[0].start
                yield 0 if asks_so and not kept[0].yes_or_no else self._doubt(index)
            elif self._is_called(word) and index not in self._findings.explained:
                yield _UNUSUAL  # somebody else is spoken to
            else:
                yield beside * self._doubt(index)
        yield _LENGTHY * max(0, sum(not has(word, "filler", "opener") for word in said) - _USUAL_LENGTH)

    def says_more(self, finding: Finding) -> bool:
        return any(self._doubt(index) for index in range(len(self._words)) if index not in finding.covers)

    def is_about_the_board(self, kept: Sequence[Finding]) -> bool:
        """Whether it states something about pieces and spaces, beside any request that was found."""
        if self.gist[gist.TALK] > _LIKELY_TALK or self.calls_somebody():
            return False
        words, has, findings = self._words, self._classes.has, self._findings
        covered = {index for finding in kept for index in finding.covers}
        said = [i for i, word in enumerate(words) if i not in covered and not has(word, "filler", "opener")]
        naming = sum(has(words[i], "board") or findings.things.get(i, "number") != "number" for i in said)
        is_an_aside = findings.aside or any(has(word, "aside") or word.asked for word in words)
        strange = sum(i not in findings.explained and not self._classes.of(words[i].text) for i in said)
        is_question = bool(said) and has(words[said[0]], "question", "may")
        return (
            0 < naming >= strange
            and len(said) >= max(_BRIEF, naming + 1)
            and not (is_an_aside or is_question or self.gist[gist.TALK] > _HARDLY_MEANT)
        )

    def without_requests(self, spoken: bool) -> Sureness:
        """Whoever types mostly means the host. A spoken sentence needs a sign of that."""
        words, has = self._words, self._classes.has
        said = [word for word in words if not has(word, "filler", "article")]
        doubts = [self._doubt(index) for index in range(len(words))]
        is_for_another = _ASIDE in doubts or self.is_for_another()
        known = sum(gist.knows(self._classes.language, word.text) for word in said)
        if (
            len(words) > 1
            and 2 * known > len(said)
            and self.gist[gist.TALK] > _LIKELY_TALK
            and not self._wishes
        ):
            return Sureness.TALK
        if len(said) < _BRIEF:
            return Sureness.TALK if is_for_another and len(said) > 1 else Sureness.UNCLEAR
        is_gibberish = all(doubts) and len({word.clause for word in words}) == 1
        is_typed_to_it = not spoken and (is_gibberish or not any(doubts))
        is_wish = self._wishes and sum(doubts) <= _STRANGE
        seems_meant = self.gist[gist.TALK] < _SURELY_MEANT or self.gist[gist.ANSWER] > _LIKELY_ANSWER
        is_meant = not is_for_another and (is_typed_to_it or is_wish or seems_meant)
        return Sureness.UNCLEAR if is_meant else Sureness.TALK

    def _doubt(self, index: int) -> float:
        has, word = self._classes.has, self._words[index]
        if index in self._findings.aside:
            return _ASIDE
        if index in self._findings.explained:
            return 0
        in_cue = any(finding.start < index < finding.covers[-1] for finding in self._findings.found)
        if in_cue and has(word, "past", "question"):
            return 0
        if has(word, "aside", "question"):
            return _ASIDE
        if self._classes.of(word.text) - _NOT_PLAIN:
            return 0
        return _STRANGE / 2 if in_cue else self._strangeness(index)

    def _strangeness(self, index: int) -> float:
        """The doubt of an unknown word. A thing weighs more than a verb, an adjective or a name."""
        words, has = self._words, self._classes.has
        clause = [i for i, other in enumerate(words) if other.clause == words[index].clause]
        before, after = [words[i] for i in clause if i < index], [words[i] for i in clause if i > index]
        if has(words[index], "person") and len(clause) == 1:
            return 0
        # Whatever a child's name is, a parent puts it before "wants" or "rolled".
        found, names = self._findings.found, [word for word in before if not has(word, "filler", "opener")]
        is_subject, is_called = not names, len(names) == 1 and has(names[0], "article", "owner")
        if after and has(after[0], "wish", "does") and (is_subject or is_called):
            if is_subject or has(after[0], "wish") or has(words[index], "person"):
                return 0 if is_subject else _UNUSUAL / 2
            return _UNUSUAL if any(one.request.nouns for one in found) else _STRANGE
        if any(has(word, "host") for word in (*before[-1:], *after[:1])):
            return _ASIDE  # the host is not asked to do what it has no word for
        describes = any(finding.start == index + 1 and finding.request.nouns for finding in found)
        is_described = any(finding.covers[-1] == index - 1 and finding.request.nouns for finding in found)
        is_thing = bool(before) and (
            is_described or (has(before[-1], "article", "owner", "negation") and not describes)
        )
        is_topic = is_subject and bool(after) and has(after[0], "is", "owner", "filler", "article")
        return _STRANGE if is_thing or is_topic or has(words[index], *_NOT_PLAIN) else _UNUSUAL
