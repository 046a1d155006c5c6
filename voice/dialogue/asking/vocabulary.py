"""What can be said at one question: phrases for a recogniser, and a reader for whole sentences."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Phrasebook, Request
from grammars.understanding.expected import Expected, Sureness
from grammars.understanding.reader import Reader
from voice.games.question import Option, Question
from voice.messages.listening import THEN, Hearing, Phrase, Role, Verdict, unasked

_VERDICTS = {
    Sureness.SURE: Verdict.ACT,
    Sureness.DOUBTFUL: Verdict.ASK,
    Sureness.UNCLEAR: Verdict.MISS,
    Sureness.TALK: Verdict.IGNORE,
}
_QUIT = Request("quit")


class Vocabulary:
    """Turns text into a `Hearing`, and a request into its phrase, at one question."""

    def __init__(
        self,
        book: Phrasebook,
        answers: Mapping[Request, Option],
        general: Sequence[Request] = (),
        illegal: Sequence[Request] = (),
        question: Question | None = None,
        shown: tuple[Request, ...] = (),
        last: "tuple[Vocabulary, Request] | None" = None,
    ) -> None:
        """`last`: the vocabulary of the answer that a correction would take back, and that answer."""
        self._book, self._answers, self._runs = book, answers, question.runs if question else None
        self._resting, self._together = not question, bool(question and question.together)
        self._beside = question.beside if question else {}
        self.before = last[0] if last else None
        self.roles = dict.fromkeys(answers, Role.ANSWER)
        for requests, role in ((general, Role.GENERAL), (illegal, Role.ILLEGAL)):
            for request in requests:
                self.roles.setdefault(request, role)
        expected = expected_at(answers, general, illegal, question, shown)
        self._reader: Reader = Reader(book, expected, (last[0]._reader, last[1]) if last else None)

    def name(self, request: Request) -> str:
        """The plainest phrase of its option that is read as that option here."""
        if request.free_words:
            wordings = self._book.wordings(request)
            return next(
                (text for text in wordings if self._reader.read(text).requests == (request,)), wordings[0]
            )
        option = self._answers.get(request)
        requests = (option.request, request) if option and not self._resting else (request,)
        phrases = [item for one in requests for item in self._book.spoken(one).items()]
        for key, text in phrases:
            meant = self._reader.listed.get(key)
            if meant == request or (
                option and meant and meant in requests and self._answers.get(meant) == option
            ):
                return text
        return phrases[0][1]

    def phrases(self) -> tuple[Phrase, ...]:
        """All that a recogniser listens for."""
        phrases: list[Phrase] = []
        for request, role in self.roles.items():
            if (beside := self._beside.get(request)) and not beside.listed:
                continue
            option = self._answers.get(request)
            meaning, costly = (option.request, option.costly) if option else (request, False)
            own = _phrases(self._book, request, meaning, role, costly)
            if request.nouns and (beside or (option and option.in_passing)):
                own = own[:1]  # there are many of these
            phrases += [phrase for key, phrase in own if self._reader.listed[key] == request]
        for run in self._runs.likely if self._runs else ():
            phrases.append(Phrase(" ".join(map(self.name, run)), ", ".join(map(str, run))))
        return tuple(phrases)

    def read(self, text: str, typed: bool = False) -> Hearing:
        """Understands a sentence. The result holds plain phrases, and nothing of the sentence itself."""
        understood = self._reader.read(text, spoken=not typed)
        verdict, requests = _VERDICTS[understood.sureness], understood.requests
        asked = self.before if understood.corrects and self.before else self
        names = list(map(asked.name, requests))
        costly = any(asked._answers[request].costly for request in requests if request in asked._answers)
        phrase, *rival = names if verdict is Verdict.ASK else [THEN.join(names)]
        certain = typed and (understood.listed or _QUIT not in requests)
        hearing = Hearing(verdict, phrase, "".join(rival), understood.corrects, requests, certain)
        hearing = unasked(hearing) if typed else hearing
        options = [self._answers.get(request) for request in requests if not request.free_words]
        is_wished = self._together and verdict is Verdict.ACT and bool(options)
        wishes = is_wished and all(one and (one.shares_a_breath or one.in_passing) for one in options)
        return replace(hearing, clear=typed, costly=costly, wishes=wishes, numbers=self._reader.numbers(text))


def expected_at(
    answers: Mapping[Request, Option],
    general: Sequence[Request],
    illegal: Sequence[Request],
    question: Question | None,
    shown: tuple[Request, ...] = (),
) -> Expected:
    """All that the reader needs to know of a question."""
    options = answers.values()
    return Expected(
        {request: option.request for request, option in answers.items()},
        tuple(general),
        tuple(illegal),
        shown,
        {option.request: option.price for option in options if option.price is not None},
        frozenset(option.request for option in options if option.shares_a_breath),
        frozenset(_nouns((question.ask, *question.context)) if question else ()),
        runs=bool(question and question.runs),
        together=bool(question and question.together),
        repeating=frozenset(option.request for option in options if option.repeats),
        following=frozenset(request for request, option in answers.items() if option.afterwards),
        leading=frozenset(option.request for option in options if option.leads),
        in_passing=frozenset(option.request for option in options if option.in_passing),
        changing=frozenset(
            request for request, beside in (question.beside if question else {}).items() if beside.changes
        ),
        reports=frozenset(request for request, option in answers.items() if option.reports),
        guesses=frozenset(r for r in question.meanings if r.nouns)
        if question and question.secret
        else frozenset(),
        yielding=frozenset(r for r in answers if r.intent == "world"),
        objection=question.objection if question else None,
        free_words=tuple(question.words) if question else (),
    )


def _nouns(values: Iterable[object]) -> Iterator[Noun]:
    for value in values:
        if isinstance(value, Noun):
            yield value
        elif isinstance(value, Line | tuple):
            yield from _nouns(value.values.values() if isinstance(value, Line) else value)


@lru_cache(maxsize=1 << 12)
def _phrases(
    book: Phrasebook, request: Request, meaning: Request, role: Role, costly: bool
) -> tuple[tuple[str, Phrase], ...]:
    return tuple(
        (key, Phrase(text, str(meaning), role, costly)) for key, text in book.spoken(request).items()
    )
