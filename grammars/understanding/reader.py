"""The one reader of typed and heard text."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from grammars.names import means_something
from grammars.phrases import Phrasebook, Request, free_words
from grammars.understanding import gist
from grammars.understanding.address import Address
from grammars.understanding.company import named
from grammars.understanding.expected import TALK, UNCLEAR, Expected, Sureness, Understood
from grammars.understanding.findings import COUNTS, NO, YES, Finder, Finding, Findings, Kind
from grammars.understanding.free_words import fits, new_things, strange_name, taken_freely
from grammars.understanding.guessing import with_the_gist
from grammars.understanding.introductions import OUR_NAMES, casting, introduction, seating, with_names
from grammars.understanding.late_correction import Earlier, late_correction
from grammars.understanding.mishearing import Alike, sounds_like, with_garbled_negations
from grammars.understanding.mood import Force, is_only_asked
from grammars.understanding.patterns import is_known, is_strange
from grammars.understanding.remarks import is_surely_one
from grammars.understanding.roll_and_report import roll_and_report
from grammars.understanding.sentence import Words, word_classes
from grammars.understanding.settling import Settling
from grammars.understanding.table_wishes import with_all_wishes

_UNDO, _HELLO = Request("undo"), Request("hello")
_BRIEF = 3  # words, in which a faint likeness is worth asking back
_LONGEST = 60  # words; nobody answers at such length
_SHORTEST_PART = 3  # letters, of a compound
_COUNTED_TO = 20
_RATHER_TALK = 0.4  # the gist's probability, from which an unknown word is only a word


class Reader:
    """Finds the requests in a sentence, at one question. `last` is the reader and answer before it."""

    def __init__(self, book: Phrasebook, expected: Expected, last: "tuple[Reader, Request] | None" = None):
        self._book, self._expected, self._last = book, expected, last
        self._classes = word_classes(book.language)

    @cached_property
    def listed(self) -> Mapping[str, Request]:
        """The request of each listed phrase, by `Spelling.key`. An answer goes before a general request.

        Undo keeps its plainest word, whatever a family's goods or groups are called.
        """
        expected, meanings, spoken = self._expected, dict[str, Request](), self._book.spoken
        requests = [*expected.answers, *expected.general, *expected.illegal]
        for request in sorted(requests, key=lambda one: one in expected.yielding)[::-1]:
            meanings |= dict.fromkeys(spoken(request), request)
        return meanings | ({next(iter(spoken(_UNDO))): _UNDO} if _UNDO in requests else {})

    def read(self, sentence: str, spoken: bool = False) -> Understood:
        words: Words = self._classes.split(sentence)
        if not words or len(words) > _LONGEST:
            return TALK if words else UNCLEAR
        request = self._whole_phrase(sentence, words)
        yielding = self._expected.yielding
        if request in yielding and any(one.request not in yielding for one in self._finder.find(words).found):
            request = None
        if request and not is_only_asked(request, words):
            return Understood(Sureness.SURE, (request,), listed=True)
        if introduced := self._introduced(sentence, words) or self._cast(sentence, words):
            return introduced
        strange = [intent for intent in self._classes.strange_names if intent in self._expected.free_words]
        intents = [intent for intent in self._expected.free_words if intent not in strange]
        if request := taken_freely(sentence, words, self._book, intents, framed=True):
            return Understood(Sureness.SURE, (request,))
        bare = taken_freely(sentence, words, self._book, intents, framed=False)
        if strange and not bare:
            bare = strange_name(sentence, words, self._classes, strange[0], self._is_ours)
        if listing := self._with_new_things(sentence, words):
            return listing
        if bare:
            understood = self._weigh(words, self._address(words), spoken)
        else:
            words = with_garbled_negations(words, self._classes, self._finder)
            understood = self._understand_mended(words, spoken)
        if self._earlier and (
            correction := late_correction(words, self._classes, understood, self._expected, self._earlier)
        ):
            return correction
        if bare and (understood.sureness is not Sureness.SURE or self._holds_a_new_word(sentence, words)):
            return Understood(Sureness.SURE, (bare,))
        if spoken and understood == UNCLEAR and self._counts_aloud(sentence):
            return TALK
        return self._with_names(sentence, words, understood)

    def numbers(self, sentence: str) -> tuple[int, ...]:
        """The numbers that a sentence is made of. Empty if it has any other word."""
        spelling = self._book.spelling
        values = {spelling.number(value): value for value in range(_COUNTED_TO + 1)}
        said = spelling.spoken(sentence).split()
        return tuple(values[word] for word in said) if values.keys() >= set(said) else ()

    @cached_property
    def _finder(self) -> Finder:
        return Finder(self._book, self._expected)

    @cached_property
    def _earlier(self) -> Earlier | None:
        if not self._last:
            return None
        before, played = self._last
        return Earlier(before._expected, before._finder, before._understand_mended, played)

    def _is_ours(self, word: str) -> bool:
        """Whether it is any word of the game, be it asked for now or not."""
        language = self._book.language
        return word in self.listed or is_known(language, word) or means_something(word, language)

    def _introduced(self, sentence: str, words: Words) -> Understood | None:
        """Reads a sentence that gives a name. The name comes last, since the host reads it back."""
        found = introduction(
            sentence, words, self._book, self._expected.free_words, self._finder.names_a_thing
        )
        if not found:
            return None
        rest = self._understand(found.rest) if found.rest else TALK
        sure = rest.requests if rest.sureness is Sureness.SURE else ()
        answers = [request for request in sure if request in self._expected.joining]
        sight = (request for request in sure if request.intent in gist.BLIND)
        return Understood(Sureness.SURE, (*answers, *sight, found.request))

    def _cast(self, sentence: str, words: Words) -> Understood | None:
        """Reads who is which animal."""
        cast = casting(sentence, words, self._classes, self._finder.find(words).animals)
        if OUR_NAMES not in self._expected.free_words or set(cast.values()) <= {self._classes.speaker}:
            return None
        offered = {noun for request in self._expected.shown for noun in request.nouns}
        if not self._expected.together and not offered.isdisjoint(cast):
            return None  # "Mummy's cat" tells who gets the toy
        requests = seating(cast, self._understand(words).requests, self._expected, self._classes.speaker)
        return Understood(Sureness.SURE, requests) if requests else None

    def _holds_a_new_word(self, sentence: str, words: Words) -> bool:
        """Whether it names something new: "rye loaf" and "Käsekuchen" are not bread and cake."""
        explained = self._finder.find(words).explained
        if any(
            index not in explained and not self._classes.of(word.text) for index, word in enumerate(words)
        ):
            return True
        said = (word for word in self._book.spelling.key(sentence).split() if word not in self.listed)
        tails = (
            word[start:] for word in said for start in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        )
        return any(tail in self.listed and self.listed[tail].nouns for tail in tails)

    def _whole_phrase(self, sentence: str, words: Words) -> Request | None:
        if any(one.digits and other.digits and one.start != other.start for one, other in pairwise(words)):
            return None  # "20 1" is two numbers, though it reads as one
        spelling = self._book.spelling
        request = self.listed.get(key := spelling.key(sentence))
        phrase = self._book.spoken(request)[key] if request else ""
        return request if spelling.fold(phrase) == spelling.fold(spelling.spoken(sentence)) else None

    def _address(self, words: Words) -> Address:
        return Address(self._classes, words, self._finder.find(words), self._intents)

    def _understand(self, words: Words) -> Understood:
        return self._weigh(words, self._address(words), spoken=False)

    def _weigh(self, words: Words, address: Address, spoken: bool) -> Understood:
        findings = self._finder.find(words)
        understood = self._by_findings(words, findings, address, spoken)
        understood = with_the_gist(understood, findings, address, self._expected, len(words))
        is_talk = understood == TALK and address.gist[gist.TALK] > gist.CLEAR
        if is_talk or not self._expected.together:
            return understood
        return with_all_wishes(understood, self._classes, words, findings, self._expected)

    def _by_findings(self, words: Words, findings: Findings, address: Address, spoken: bool) -> Understood:
        found = findings.found if self._expected.runs else address.telling()
        kept, clash, retracted = Settling(self._expected, self._classes, words).settle(found)
        is_aimless = len(kept) == 1 and kept[0].request in (YES, NO, _HELLO) and kept[0].kind is Kind.GENERAL
        if (objection := self._expected.objection) and self._objects(kept, address):
            return Understood(Sureness.SURE, (objection,))
        if not kept or (is_aimless and address.says_more(kept[0])):
            mentioned = findings.mentioned[:1]
            if mentioned and not spoken and address.with_requests(mentioned) is not Sureness.TALK:
                return UNCLEAR
            return Understood(address.without_requests(spoken))
        requests = tuple(finding.request for finding in kept)
        is_loose = any(one.force is Force.DOUBTFUL or (one.implied and one.request == YES) for one in kept)
        doubted = not clash and (retracted or is_loose)
        sureness = address.with_requests(kept, doubted)
        wishes = {one.request for one in kept if one.kind is not Kind.ILLEGAL and not one.yes_or_no}
        is_rich = len(wishes) > 1 and (self._expected.together or sum(len(one.nouns) for one in wishes) > 2)
        if is_rich and kept[0].kind is Kind.ANSWER and not clash and not address.is_for_later():
            sureness = Sureness.SURE  # no talk holds so many by chance
        if sureness is Sureness.TALK or (clash and sureness is Sureness.DOUBTFUL):
            return TALK
        if clash:
            return Understood(Sureness.DOUBTFUL, requests) if len(requests) == 2 else UNCLEAR
        if sureness is Sureness.DOUBTFUL:
            return Understood(sureness, requests[:1])
        only_fillers = all(
            index in kept[0].covers or self._classes.has(word, "filler") for index, word in enumerate(words)
        )
        return Understood(sureness, requests, listed=only_fillers and not kept[0].cue)

    @cached_property
    def _intents(self) -> frozenset[str]:
        intents = frozenset(request.intent for request in (*self._expected.answers, *self._expected.general))
        # In a pause, with no rival, anything would seem to be a cry for help.
        return intents if _HELLO.intent in intents else intents - {gist.HURT}

    def _counts_aloud(self, sentence: str) -> bool:
        """Children count steps and coins. One number may be a wrong answer, if any is asked for."""
        asks_one = any(noun.kind == "number" for request in self._expected.answers for noun in request.nouns)
        return len(self.numbers(sentence)) > asks_one

    def _with_new_things(self, sentence: str, words: Words) -> Understood | None:
        """Reads a list such as "bread, kohlrabi and ham". The new things come last, to be read back."""
        intent = next((one for one in self._classes.new_things if one in self._expected.free_words), None)
        if not intent:
            return None
        new = new_things(words, self._classes, self._finder.find(words).explained, self._is_ours)
        text = ", ".join(sentence[thing[0].start : thing[-1].end] for thing in new)
        rest = [word for word in words if not any(word in thing for thing in new)]
        known = self._understand(rest) if new and rest else TALK
        if not new or not fits(text) or (known.requests and known.sureness is not Sureness.SURE):
            return None
        things = (request for request in known.requests if request.nouns)
        return Understood(Sureness.SURE, (*things, free_words(intent, text)))

    def _with_names(self, sentence: str, words: Words, understood: Understood) -> Understood:
        """Adds who they are to a count of players such as "me, Dad and Ollie"."""
        if (
            understood.sureness is not Sureness.SURE
            or understood.listed
            or OUR_NAMES not in self._expected.free_words
        ):
            return understood
        counts = (one for one in self._finder.find(words).found if one.request in understood.requests)
        covered = next((one.covers for one in counts if one.request.intent in COUNTS), ())
        text = ", ".join(named(sentence, words, covered, self._classes))
        return (
            replace(understood, requests=with_names(understood.requests, text)) if fits(text) else understood
        )

    def _objects(self, kept: Sequence[Finding], address: Address) -> bool:
        """ "No, she is on the blue one" is no no. "Yes, he is on red" is a yes where that means done."""
        expected = self._expected
        if [finding.request for finding in kept] == [expected.objection]:
            return address.is_about_the_board(())
        # Its colours read as called rolls.
        rolls = (one for one in kept if one.request in expected.reports and one.request.nouns)
        by_chance = [one for one in rolls if address.says_more(one)]
        meant = [one for one in kept if one.kind is not Kind.ILLEGAL and one not in by_chance]
        if meant and meant[0].request == YES and not expected.reports:
            return False  # "Yes, right up to the tower"
        is_slight = all(
            (one.yes_or_no or (one.cue and one.kind is Kind.ANSWER))
            and not one.request.nouns
            and one.request not in expected.reports
            for one in meant
        )
        return is_slight and address.is_about_the_board(meant)

    def _understand_mended(self, words: Words, spoken: bool = False) -> Understood:
        """Understands the words, with one of them taken for a like-sounding one if that helps."""
        address, findings = self._address(words), self._finder.find(words)
        understood = self._weigh(words, address, spoken)
        is_chat = len(words) > _BRIEF and address.gist[gist.TALK] > _RATHER_TALK
        if not is_chat and len(understood.requests) < 2 and self._expected.following:
            understood = roll_and_report(words, findings, self._expected, self._understand) or understood
        if is_chat or (understood.requests and is_surely_one(address)):
            return understood
        found = [one.request for one in findings.found if not one.yes_or_no]
        # Beside an answer, an unknown word matters only where it may correct it or count on.
        objections = (i for i, word in enumerate(words) if i and self._classes.has(word, "objection"))
        counts = any(noun.kind == "number" for request in found[-1:] for noun in request.nouns)
        for index in range(next(objections, len(words) - counts) if found else 0, len(words)):
            word = words[index]
            if alike := self._alike(words, index):
                new = [word._replace(text=part) for part in self._classes.plain(alike.word)]
                again = self._understand([*words[:index], *new, *words[index + 1 :]])
                if again.sureness is not Sureness.SURE or again.requests == understood.requests:
                    continue
                is_answer = again.requests[0] in self._expected.answers
                if again.requests[0] in (YES, NO) and len(words) > _BRIEF:
                    continue  # too many words sound like these
                if alike.sure and (is_answer or (len(words) <= _BRIEF and not found)):
                    said = [word for word in words if not self._classes.has(word, "article", "filler")]
                    if spoken and not alike.same and len(said) == 1:  # the engine has weighed its sound
                        return Understood(Sureness.DOUBTFUL, again.requests[:1])
                    return replace(again, listed=False)
                is_brief = len(words) <= _BRIEF and not understood.requests
                if is_brief and is_answer:
                    return Understood(Sureness.DOUBTFUL, again.requests[:1])
        return understood

    def _alike(self, words: Words, index: int) -> Alike | None:
        word, language, has = words[index], self._book.language, self._classes.has
        if self._finder.names_a_thing(words, index):
            return None
        if is_strange(self._classes, word.text):
            return sounds_like(language, word.spoken, self._single_words)
        alone = all(other is word or has(other, "filler", "article") for other in words)
        alike = sounds_like(language, word.spoken, self._single_words) if alone else None
        return alike if alike and alike.same else None  # "for" is "four" only where nothing else is said

    @cached_property
    def _single_words(self) -> Mapping[str, object]:
        """What an unknown word may have been: a phrase of one word, or a player's name."""
        answers, spoken = self._expected.answers, self._book.spoken
        requests = (*self._expected.general, *answers)
        names = {self._book.spelling.spoken(name): noun for noun, name in self._book.nouns.players().items()}
        phrases = {text: answers.get(r, r) for r in requests for text in spoken(r).values()}
        return {text: meaning for text, meaning in {**names, **phrases}.items() if " " not in text}
