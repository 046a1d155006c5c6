"""Which of the expected requests a sentence holds, and in which words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum

from grammars.lexicon import Noun
from grammars.phrases import Phrasebook, Request
from grammars.understanding.company import company
from grammars.understanding.expected import Expected
from grammars.understanding.gist import ANOTHER_IS_BLIND, BLIND, OF_AN_ANIMAL, SIGHT
from grammars.understanding.mentions import Names
from grammars.understanding.mood import Force, Mood
from grammars.understanding.patterns import Match, matches
from grammars.understanding.sentence import Words, word_classes

YES, NO, READY = Request("yes"), Request("no"), Request("ready")
_DONE = Request("done")  # it ends a purchase, and gives way to the harmless "ready"
_IDIOM, _ASIDE = ("idiom",), ("aside",)  # cues for words that ask nothing, and for talk to someone else
_EVERYDAY = ("plain", "particle", "opener", "question")
_LEAVING = "i_leave"
_OBJECTION = ("objection",)
_NO_PLAYERS = ("game", "world", "animal")
COUNTS = ("people", "we_are")  # the second is never a bare number


class Kind(IntEnum):
    ANSWER = 0
    GENERAL = 1
    ILLEGAL = 2


@dataclass(frozen=True)
class Finding:
    """One request, and the positions of its words."""

    request: Request
    kind: Kind
    covers: tuple[int, ...]
    cue: bool = False
    implied: bool = False  # only its opposite was denied
    force: Force = Force.MEANT

    @property
    def start(self) -> int:
        return self.covers[0]

    @property
    def yes_or_no(self) -> bool:
        return self.request in (YES, NO)


@dataclass(frozen=True)
class Findings:
    found: tuple[Finding, ...]  # in the order of the sentence
    explained: frozenset[int]  # the words of the findings, of idioms and of the game's things
    aside: frozenset[int]
    things: Mapping[int, str]  # the kind of the game's thing that a word names
    mentioned: tuple[Finding, ...]  # requests that are only spoken of
    animals: Mapping[int, Noun]  # by their word. One that is denied is left out


class Finder:
    """Matches the expected requests against a sentence, and gives each word to one of them."""

    def __init__(self, book: Phrasebook, expected: Expected) -> None:
        self._language, self._classes = book.language, word_classes(book.language)
        self._expected = expected
        self._last: tuple[Words, Findings] | None = None  # the reader asks several times about one sentence
        self._by_key: dict[tuple[str, ...], tuple[Request, Kind]] = {}
        for requests, kind in zip((expected.answers, expected.general, expected.illegal), Kind, strict=True):
            for request in requests:
                key = (request.intent, *sorted(noun.id for noun in request.nouns))
                self._by_key.setdefault(key, (request, kind))
        nouns = {noun for request, _ in self._by_key.values() for noun in request.nouns}
        self._names = Names(book, nouns.union(expected.topics, book.nouns.lexicon))
        for name, request in _pointed(expected).items():
            self._by_key[name,] = request, Kind.ANSWER if request in expected.answers else Kind.GENERAL

    def names_a_thing(self, words: Words, index: int) -> bool:
        return bool(self._names.at(words, index))

    def nouns(self, words: Words) -> tuple[set[Noun], set[Noun]]:
        """The things that are named, and those that are denied."""
        named, denied = set[Noun](), set[Noun]()
        for start in range(len(words)):
            found = (noun for noun, _ in self._names.at(words, start))
            (denied if self._is_denied(words, start) else named).update(found)
        return named, denied

    def find(self, words: Words) -> Findings:
        last = self._last
        if not last or last[0] != words:
            last = self._last = words, self._find(words)
        return last[1]

    def _find(self, words: Words) -> Findings:
        mentions = [self._names.at(words, start) for start in range(len(words))]
        matched = matches(self._language, words, mentions)
        if counting := next((intent for intent in COUNTS if (intent, "2") in self._by_key), None):
            # Words of the game's things and of other wishes are nobody's name.
            named = (
                range(i, end) for i, at in enumerate(mentions) for noun, end in at if noun.kind in _NO_PLAYERS
            )
            wishes = (one.covers for one in matched if self._is_another_wish(one.key))
            counts = [
                one for one in matched if one.key[0] in COUNTS and self._stands_alone(words, one.covers)
            ]
            others = set[int]().union(*named, *wishes, *(one.covers for one in counts))
            said = {int(one.key[1]) for one in counts}
            matched.update(company(words, self._classes, counting, others, said))
        animals = {
            start: noun
            for start, at in enumerate(mentions)
            for noun, _ in at
            if noun.kind == "animal" and not self._is_denied(words, start)
        }
        seats = {one.key[1] for one in matched if one.key[0] in ("i_am", "take_seat")}
        for intent in (*SIGHT, ANOTHER_IS_BLIND) if len(seats) == 1 else ():  # "I am the dog, and I am blind"
            if (whose := (OF_AN_ANIMAL[intent], min(seats))) in self._by_key:
                matched = {one._replace(key=whose) if one.key == (intent,) else one for one in matched}
        matched |= set(self._of_the_named(words, matched, animals))
        spans = sorted((noun.kind, start, end) for start, at in enumerate(mentions) for noun, end in at)
        kinds = {index: kind for kind, start, end in spans for index in range(start, end)}
        things = frozenset(kinds)
        idioms = [match.covers for match in matched if match.key[:1] == _IDIOM]
        every = list(self._candidates(words, matched, things.union(*idioms)))
        candidates = [
            one
            for one in every
            if one.force is not Force.MENTIONED and not self._yields(words, one, every, things)
        ]
        mentioned = sorted(
            (one for one in every if one.force is Force.MENTIONED),
            key=lambda one: (-len(one.covers), one.covers, one.request),
        )
        chosen = sorted(self._apart(words, candidates, idioms), key=lambda finding: finding.start)
        plainly = [finding for finding in chosen if self._stands_out(words, finding, chosen)]
        covered = {index for finding in chosen for index in finding.covers}
        requests = {finding.request for finding in plainly}
        covered.update(*(one.covers for one in candidates if one.request in requests and len(one.covers) > 1))
        return Findings(
            tuple(plainly),
            frozenset(covered.union(things, *idioms, *(one.covers for one in mentioned))),
            frozenset(_asides(matched, {index for finding in plainly for index in finding.covers})),
            kinds,
            tuple(mentioned),
            animals,
        )

    def _of_the_named(
        self, words: Words, matched: set[Match], animals: Mapping[int, Noun]
    ) -> Iterator[Match]:
        """A report that names nobody is about the animal before it: "the cat has landed on a big ladder"."""
        for bare in (one for one in matched if one.key[0] in OF_AN_ANIMAL):
            # "Mum has to go, we play on without her"
            clause = (at for at, word in enumerate(words) if word.clause == words[bare.covers[0]].clause)
            said = range(0 if bare.key[0] == _LEAVING else next(clause), bare.covers[-1] + 1)
            named = [at for at in said if at in animals and at < bare.covers[0]]
            if len(named) == 1 and not any(self._classes.has(words[at], "self") for at in said):
                key = OF_AN_ANIMAL[bare.key[0]], animals[named[0]].id
                yield Match(key, (*named, *bare.covers), cue=True)

    def _is_denied(self, words: Words, index: int) -> bool:
        before = [word for word in words[:index] if not self._classes.has(word, "article")]
        return any(self._classes.has(word, "negation") for word in before[-1:])

    def _stands_alone(self, words: Words, count: tuple[int, ...]) -> bool:
        """Whether it counts all, as in "three, me and Mum and Dad", unlike "two kids, and me"."""
        if any(self._classes.has(words[index], "players") for index in count):
            return True
        clause = [word for word in words if word.clause == words[count[0]].clause]
        is_of_some = any(self._classes.has(word, "person", "people", "self") for word in clause)
        return clause[-1] is words[count[-1]] and clause[-1] is not words[-1] and not is_of_some

    def _is_another_wish(self, key: tuple[str, ...]) -> bool:
        known = self._by_key.get(key)
        return key[0] in BLIND or bool(
            known and known[0] in self._expected.in_passing and (not known[0].nouns or key[0] == "i_am")
        )

    def _candidates(self, words: Words, matched: set[Match], explained: frozenset[int]) -> Iterator[Finding]:
        """A cue may name things that its request does not need, as in "what does white mean"."""
        mood = Mood(self._expected, self._classes, words, explained)
        awaits_ready = self._expected.answers.get(YES) == READY
        for key, covers, cue in matched:
            if cue and key == (READY.intent,) and READY not in self._expected.shown and not awaits_ready:
                continue
            if cue and key[:1] == _OBJECTION and not self._expected.objection:
                continue  # these cues are loose
            if known := self._by_key.get(key) or (cue and self._by_key.get(key[:1])):
                yield Finding(*known, covers, cue, force=mood.force(known[0], covers))

    def _yields(self, words: Words, finding: Finding, every: list[Finding], things: frozenset[int]) -> bool:
        """Whether it names a board in words that are another request, as a file called "help" does."""
        yielding = self._expected.yielding
        if finding.request not in yielding:
            return False
        name = {
            i for i in finding.covers if i in things and not self._classes.has(words[i], "article", "filler")
        }
        return any(name <= set(other.covers) for other in every if other.request not in yielding)

    def _apart(self, words: Words, found: list[Finding], idioms: list[tuple[int, ...]]) -> Iterator[Finding]:
        """The findings that share no word. The longest wins, and else an answer."""

        def weight(covers: tuple[int, ...]) -> float:
            return sum(0.1 if self._classes.has(words[i], "article", "filler") else 1 for i in covers)

        answers = [finding for finding in found if finding.kind is Kind.ANSWER]
        taken: set[int] = set()
        for one in sorted(
            sorted(found, key=lambda f: f.covers),
            key=lambda f: (
                -weight(f.covers),
                not (f.request == _DONE and self._expected.runs),  # "that's it" ends a list
                f.kind,
                -len(f.request.nouns),
                f.request == _DONE,
                f.cue,
                f.request,
            ),
        ):
            # "Can I have blue?" holds "I have blue", and "Mummy's cat" holds "Mummy is the cat".
            may_hide = one.kind is Kind.ILLEGAL or (one.kind is Kind.GENERAL and one.request.intent == "i_am")
            shadows = bool(may_hide and one.request.nouns and not self._expected.runs) and any(
                answer.request.nouns == one.request.nouns and set(answer.covers) <= set(one.covers)
                for answer in answers
            )
            others = (i for i in idioms if not (one.cue and i == one.covers))  # "no ladder" may be an answer
            in_idiom = any(weight(i) >= weight(one.covers) and set(i) & set(one.covers) for i in others)
            if taken.isdisjoint(one.covers) and not shadows and not in_idiom:
                taken.update(one.covers)
                yield one

    def _stands_out(self, words: Words, finding: Finding, chosen: list[Finding]) -> bool:
        """Whether it counts. An everyday word such as "right" does only where little else is said."""
        has, word = self._classes.has, words[finding.start]
        if finding.cue and finding.request.intent == "with_animal":
            return len(chosen) > 1  # alone, it may be a pet or a pet name
        if len(finding.covers) == 1 and has(word, "filler"):
            return all(has(other, "filler") for other in words)
        if len(finding.covers) > 1 or finding.request.nouns or not has(word, *_EVERYDAY):
            return True
        if self._expected.runs and finding.kind is not Kind.GENERAL and not finding.yes_or_no:
            return True
        if finding.request in self._expected.reports and finding.request in self._expected.joining:
            return True  # "red and ladder"
        covered = {index for other in chosen if other.kind is not Kind.ILLEGAL for index in other.covers}
        clause = [
            index
            for index, other in enumerate(words)
            if other.clause == word.clause and not has(other, "filler", "new_clause", "article")
        ] or [finding.start]
        rest = [i for i in clause if words[i].text != word.text and not has(words[i], "opener", "particle")]
        if finding.yes_or_no and has(word, "opener"):
            return not rest or not rest[0] < finding.start < rest[-1] or covered.issuperset(rest)
        return not rest or (
            finding.kind is Kind.ANSWER and not finding.yes_or_no and covered.isdisjoint(rest)
        )


def _asides(matched: set[Match], requested: set[int]) -> Iterator[int]:
    return (m.covers[0] for m in matched if m.key[:1] == _ASIDE and not requested.issuperset(m.covers))


def _pointed(expected: Expected) -> Mapping[str, Request]:
    prices = expected.prices
    shown = expected.shown or tuple(prices)
    pointed: dict[str, Request] = {}
    if len(shown) > 1:
        pointed = dict(zip(("first", "second", "third"), shown, strict=False), last=shown[-1])
    if len(shown) == 3:
        pointed["middle"] = shown[1]
    for name, extreme in (("cheap", min), ("dear", max)):
        at_that_price = [request for request in prices if prices[request] == extreme(prices.values())]
        if len(at_that_price) == 1 and len(prices) > 1:
            pointed[name] = at_that_price[0]
    for price in prices.values():
        if len(at_that_price := [request for request in prices if prices[request] == price]) == 1:
            pointed[f"priced_{price}"] = at_that_price[0]
    return pointed
