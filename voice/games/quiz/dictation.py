"""The guide to dictating a quiz."""

from grammars.lexicon import WORDS, Noun
from grammars.narration import Line
from grammars.phrases import Request, free_words
from rules.core import IllegalMove, Move
from rules.quiz.draft import GROUP, NEXT, THING, QuizDraft
from rules.quiz.lists import QuizList
from voice.games.guide import DictationGuide
from voice.games.history import Step
from voice.games.question import NO, YES, Cue, Lines, Option, Question
from voice.games.quiz.group_names import group_key, unclear_groups
from voice.messages.reply import Earcon

_DONE = Request("quiz_done")
_WORD = "quiz_word"
_LAST_THINGS = 3  # of a group, that are told on request


class QuizDictationGuide(DictationGuide[QuizDraft]):
    @property
    def made_board(self) -> QuizList | None:
        return self.state.board if self.state.done else None

    def opening(self) -> tuple[Line, ...]:
        return (Line("quiz_dictation-goal"),)

    def rules(self) -> tuple[Line, ...]:
        return Line("quiz_dictation-rule-words"), Line("quiz_dictation-rule-mend")

    def question(self) -> Question:
        state, hint = self.state, self.tip()[0]
        refusals = dict.fromkeys((YES, NO), (hint,))
        if state.open is None:
            too_few = () if NEXT in state.choices() else (Line("quiz_dictation-too-few"),)
            done = Option(
                _DONE, () if too_few else (NEXT,), offer=Line("quiz_dictation-offer-done"), reply=too_few
            )
            ask = Line("quiz_dictation-ask-group", count=len(state.groups))
            return Question((done,), ask, hint=hint, refusals=refusals, words={_WORD: self._group})
        group = _words(state.open)
        done = Option(_DONE, (NEXT,), offer=Line("quiz_dictation-offer-full", group=group))
        first = Line("quiz_dictation-ask-thing", group=group)
        ask = Line("quiz_dictation-ask-more", group=group) if state.things_of(state.open) else first
        return Question((done,), ask, first, hint=hint, refusals=refusals, words={_WORD: self._thing})

    def tell(self, step: Step[QuizDraft]) -> Lines:
        before, after = step.before, step.after
        if after.done:
            return [Cue(Earcon.FINISH), Line("quiz_dictation-done", things=len(after.things))]
        if step.move == NEXT and before.open is not None:
            count = len(after.things_of(before.open))
            return [Line("quiz_dictation-closed", group=_words(before.open), count=count)]
        return [Cue(Earcon.TOY), Line("quiz_dictation-noted")]

    def where(self, player: str) -> Lines:
        state = self.state
        if not state.groups:
            return [Line("quiz_dictation-nothing-yet")]
        group = state.open or state.groups[-1]
        last = tuple(map(_words, state.things_of(group)[-_LAST_THINGS:]))
        so_far = Line("quiz_dictation-so-far", groups=len(state.groups), things=len(state.things))
        return [so_far, *([Line("quiz_dictation-last", things=last)] if last else [])]

    def tip(self) -> list[Line]:
        return [Line("quiz_dictation-hint-group" if self.state.open is None else "quiz_dictation-hint-thing")]

    def put_back(self, old: QuizDraft, new: QuizDraft, by_hand: bool) -> Lines:
        gone = [*(name for name, _ in old.things[len(new.things) :]), *old.groups[len(new.groups) :]]
        return [Line("quiz_dictation-struck", words=_words(name)) for name in gone]

    def _group(self, text: str) -> Option:
        known = next((name for name in self.state.groups if group_key(name) == group_key(text)), None)
        request, move = free_words(_WORD, text), Move(GROUP.kind, known or text)
        try:
            board = self.state.apply(move)[0].board
        except IllegalMove:
            return Option(request, reply=[Line("quiz_dictation-no-room")])
        if any(unclear_groups(board)):
            return Option(request, reply=[Line("quiz_dictation-other-name", words=_words(text))])
        message = "quiz_dictation-check-known" if known else "quiz_dictation-check-group"
        return Option(request, (move,), read_back=Line(message, words=_words(known or text)))

    def _thing(self, text: str) -> Option:
        request, move = free_words(_WORD, text), Move(THING.kind, text)
        if group := self.state.group_of(text):
            return Option(
                request, reply=[Line("quiz_dictation-twice", words=_words(text), group=_words(group))]
            )
        try:
            self.state.apply(move)
        except IllegalMove:
            return Option(request, reply=[Line("quiz_dictation-no-room")])
        return Option(request, (move,), read_back=Line("quiz_dictation-check-thing", words=_words(text)))


def _words(text: str) -> Noun:
    return Noun(WORDS, text)
