"""The echo game: the host says a few words, and the child says each of them twice."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from grammars.narration import Line
from grammars.phrases import Phrasebook, Request, about
from rules.core import COLOURS
from voice.dialogue.asking.asides import Aside
from voice.dialogue.asking.prompts import Asking
from voice.dialogue.learning.lessons import VoiceLessons
from voice.games.question import NO, RESUME, YES, Lines, Option, Question, short_cut
from voice.messages.listening import Example

MOST_WORDS, TAKES = 6, 2
ENOUGH = short_cut(Request("stop"), also=(NO, RESUME, Request("ready")))
_EVERYDAY = (YES, NO, *(about("rolled_colour", colour=colour) for colour in COLOURS))


def words_to_practise(
    questions: Iterable[Question], book: Phrasebook, practised: Sequence[str]
) -> dict[str, Request]:
    """The answers to these questions, then everyday words. Those of an earlier echo game come last."""
    answers = (option.request for question in questions for option in question.offered if option.listed)
    words: dict[str, Request] = {}
    for request in (*answers, *_EVERYDAY):
        text = next(iter(book.spoken(request).values()))
        if len(text.split()) <= 2:
            words.setdefault(text, request)
    return dict(sorted(words.items(), key=lambda word: practised.count(word[0]))[:MOST_WORDS])


class EchoGame:
    def __init__(self, words: dict[str, Request], language: str, lessons: VoiceLessons) -> None:
        self._words, self._language, self._lessons = list(words.items()), language, lessons
        self._learnt: list[list[Example]] = []  # of each word that is done
        self._takes: list[tuple[bytes, str]] = []
        self.aside: Aside | None = self._ask([Line("echo-begins")])  # None once the game is over

    @property
    def word(self) -> str:
        return self._words[len(self._learnt)][0]

    def take(self, trace: bytes, heard_as: str) -> None:
        """Takes one repetition. A clear other word may be a joke, and counts only if both sounded like it."""
        self._takes.append((trace, "" if heard_as == self.word else heard_as))
        if len(self._takes) == TAKES:
            alike = len({other for _, other in self._takes}) == 1
            learnt = [Example(self._language, self.word, t) for t, other in self._takes if alike or not other]
            for example in learnt:
                self._lessons.learn(example)
            self._learnt.append(learnt)
            self._takes = []
        self.aside = self._ask() if len(self._learnt) < len(self._words) else None

    def end(self) -> None:
        self.aside = None

    def undo(self) -> None:
        """Begins anew with the word that was said last."""
        if self._learnt and not self._takes:
            self._lessons.unlearn(self._learnt.pop())
        self._takes = []
        self.aside = self._ask()

    def _ask(self, context: Lines = ()) -> Aside:
        word = self._words[len(self._learnt)][1]
        ask = Line("echo-again" if self._takes else "echo-say", word=word)
        enough = replace(ENOUGH, also=tuple(request for request in ENOUGH.also if request != word))
        question = Question(
            (Option(word), enough), ask, context=context, hint=Line("echo-hint"), nudges=False
        )
        return Aside(Asking(question), {}, ends_corrections=True)
