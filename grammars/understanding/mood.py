"""Whether a request is made, or only spoken of: in a question, a condition or a complaint."""

from collections.abc import Sequence
from enum import IntEnum

from grammars.phrases import Request
from grammars.understanding.expected import Expected
from grammars.understanding.sentence import WordClasses, Words

ALLOW = Request("allow")
_CHANGES = ("undo", "back", "quit", "restart", "forget_voice")  # of the general requests
_QUESTIONS = ("games", "other")  # answers that are put as questions
_NEVER_ASKED = ("undo", "back", "ready", "allow")
_BEFORE_THE_VERB = ("filler", "opener", "new_clause", "and", "person", "so")
_SLIGHT = (*_BEFORE_THE_VERB, "particle", "article", "my")
_OF_A_WISH = (*_SLIGHT, "subject", "self", "wish", "may", "verb", "link")
# Words of substance. With more, "roll" or "back" is part of some remark.
_MOST_BESIDE_A_VERB, _MOST_BESIDE_BACK = 2, 1
_MOST_BESIDE_A_ROLL = 3  # words of any kind, if one of them is unknown


class Force(IntEnum):
    """How far a request was made."""

    MEANT = 0
    DOUBTFUL = 1
    MENTIONED = 2


def is_only_asked(request: Request, words: Words) -> bool:
    """ "Fertig?" is asked of the child, where "rot?" is a shy answer."""
    return request.intent in _NEVER_ASKED and words[-1].asked


class Mood:
    """Judges each request by the grammar of its clause."""

    def __init__(
        self, expected: Expected, classes: WordClasses, words: Words, explained: frozenset[int]
    ) -> None:
        """`explained`: the words of the game's things, and of idioms."""
        self._expected, self._classes, self._has = expected, classes, classes.has
        self._words, self._explained = words, explained

    def force(self, request: Request, covers: Sequence[int]) -> Force:
        expected, words = self._expected, self._words
        changes = request in expected.answers or request in expected.changing or request.intent in _CHANGES
        if not changes or request.intent in _QUESTIONS:
            return Force.MEANT
        if request == ALLOW:
            return Force.MEANT if self._is_plain_consent(covers) else Force.MENTIONED
        clause = [i for i, word in enumerate(words) if word.clause == words[covers[0]].clause]
        end = next(
            (i for i in clause if i > covers[-1] and self._classes.opens_a_reason(words, i)), len(words)
        )
        rest = [i for i in clause if i < end and i not in covers]
        if any(index < covers[0] and self._has(words[index], "if") for index in rest):
            return Force.MENTIONED
        if request in expected.guesses:
            if any(index < covers[0] and self._has(words[index], "question") for index in rest[:1]):
                return self._as_question(request, covers, rest)
            return Force.DOUBTFUL if any(self._may_deny(index, covers) for index in rest) else Force.MEANT
        return max(
            read(request, covers, rest) for read in (self._as_question, self._as_complaint, self._as_remark)
        )

    def _may_deny(self, index: int, covers: Sequence[int]) -> bool:
        """ "Too heavy to float" and "no cork can float" mean the opposite of the word that they hold."""
        following = self._words[index + 1 : index + 2]
        leads_to_it = index + 1 in covers or all(self._has(word, "article", "subject") for word in following)
        return self._has(self._words[index], "hedge") or (
            self._has(self._words[index], "excess", "none") and not leads_to_it
        )

    def _is_plain_consent(self, covers: Sequence[int]) -> bool:
        return not any(word.asked for word in self._words) and all(
            index in covers or self._has(word, "filler", "assent", "article")
            for index, word in enumerate(self._words)
        )

    def _as_question(self, request: Request, covers: Sequence[int], rest: list[int]) -> Force:
        """It goes by the clause's first two words, since a question mark is seldom typed or heard."""
        words, has, is_report = self._words, self._has, request in self._expected.reports
        opening = sorted([*covers, *(i for i in rest if not has(words[i], *_BEFORE_THE_VERB))])[:2]
        first, second = words[opening[0]], words[opening[-1]]
        says_more = any(i != opening[0] and not has(words[i], *_SLIGHT) for i in rest)
        asks_a_favour = has(first, "may") or (
            has(first, "would") and has(second, "host") and not request.nouns
        )
        if asks_a_favour and has(second, "self", "we", "host"):
            return Force.MENTIONED if is_report else Force.MEANT
        if is_only_asked(request, [first]):
            return Force.DOUBTFUL
        if set(opening) <= set(covers) and not says_more:
            return Force.MEANT  # a phrase or a cue was written for just these words
        if has(first, "question") and not (has(first, "relative") and opening[0] in self._explained):
            return Force.MEANT if has(second, "proposal") and not is_report else Force.MENTIONED
        if any(word.asked and has(word, "question") for word in words):
            return Force.DOUBTFUL  # "and on orange, what do I do?"
        if first.asked and says_more and self._expected.answers.get(request) in self._expected.prices:
            return Force.DOUBTFUL  # "Meinst du, ich soll das kaufen?"
        is_order = has(first, "order") and has(second, "object")  # "do it"
        inverted = has(first, "verb", "may") and (has(second, "subject") or first.asked) and not is_order
        impersonal = has(second, "anybody") and opening[-1] not in self._explained
        # "Papa hat gelb gewürfelt"
        has_a_subject = any(index == opening[0] - 1 and has(words[index], "person") for index in rest)
        asks = has(first, "asks") and not has_a_subject and (says_more or not has(first, "is"))
        return Force.DOUBTFUL if inverted or impersonal or asks else Force.MEANT

    def _as_complaint(self, request: Request, covers: Sequence[int], rest: list[int]) -> Force:
        words, has, expected = self._words, self._has, self._expected
        if any(has(words[i], "trouble") and not self._only_describes(i, covers) for i in rest):
            return Force.DOUBTFUL if len(covers) > 2 else Force.MENTIONED
        if request in expected.reports and any(has(words[i], "longing", "regret") for i in rest):
            return Force.MENTIONED
        is_choice = request in expected.answers and request not in expected.reports
        is_wished = any(has(words[i], "wish", "give") for i in rest if 0 < covers[0] - i <= 2)
        is_had = all(any(has(words[i], name) for i in rest) for name in ("have", "already"))
        if is_choice and request.nouns and is_had and not is_wished:
            return Force.MENTIONED  # "I have red already"
        regrets = not request.nouns and any(
            has(words[i], "hedge") or (is_choice and has(words[i], "regret")) for i in rest
        )
        groans = request in expected.prices and any(has(word, "trouble", "groan") for word in words)
        objects = request.intent in ("yes", "ready") and any(
            has(w, "new_clause") for w in words[covers[-1] :]
        )
        return Force.DOUBTFUL if regrets or groans or objects else Force.MEANT

    def _as_remark(self, request: Request, covers: Sequence[int], rest: list[int]) -> Force:
        """The more a clause says beside a request, the likelier it only speaks of it."""
        words, has, is_known = self._words, self._has, self._classes.of
        others = [index for index in rest if index not in self._explained]
        after = [words[index] for index in others if index > covers[-1]]
        if after and has(after[0], "is") and not all(is_known(word.text) for word in after):
            return Force.DOUBTFUL  # "red is ...", and we do not know what
        if self._is_said_of_a_belonging(request, covers, rest) or self._tells_a_place(request, covers, rest):
            return Force.DOUBTFUL
        if request.nouns:
            no_names = (i for i in others if not any(has(word, "does") for word in words[i + 1 : i + 2]))
            is_strange = not all(is_known(words[i].text) for i in no_names)
            says_more = request in self._expected.reports and is_strange and len(others) > _MOST_BESIDE_A_ROLL
        else:
            most = _MOST_BESIDE_BACK if request.intent == "back" else _MOST_BESIDE_A_VERB
            substance = sum(not has(words[index], *_OF_A_WISH) for index in others)
            says_more = substance > most and request.intent not in ("yes", "no")
        return Force.DOUBTFUL if says_more else Force.MEANT

    def _is_said_of_a_belonging(self, request: Request, covers: Sequence[int], rest: list[int]) -> bool:
        """ "My jumper is green", and "das ist mein Würfel"."""
        before = [self._words[index] for index in rest if index < covers[0]]
        if not request.nouns:
            is_owned = len(covers) == 1 and any(self._has(word, "owner") for word in before[-1:])
            return is_owned and any(self._has(word, "is", "have") for word in before)
        return any(
            self._has(one, "owner") and not self._classes.of(other.text) and self._has(verb, "is")
            for one, other, verb in zip(
                before, before[1:], [*before[2:], self._words[covers[0]]], strict=False
            )
        )

    def _tells_a_place(self, request: Request, covers: Sequence[int], rest: list[int]) -> bool:
        """ "I am at the baker" chooses no way."""
        words, has = self._words, self._has
        before = [words[i] for i in rest if i < covers[0] and not has(words[i], "article")][-3:]
        is_there = len(before) == 3 and all(map(has, before, ("self", "verb", "at")))
        return is_there and bool(request.nouns) and request in self._expected.shown

    def _only_describes(self, index: int, covers: Sequence[int]) -> bool:
        """ "The stupid white" is still white."""
        before = self._words[max(0, index - 1) : index]
        return index == covers[0] - 1 and all(self._has(word, "article", "filler") for word in before)
