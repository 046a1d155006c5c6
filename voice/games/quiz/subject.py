"""A quiz's subject, which supplies the words of each question, and the subject of a quiz list."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from grammars import languages
from grammars.lexicon import WORDS, Noun
from grammars.narration import Line
from grammars.phrases import Request, about
from grammars.signs import without_stop
from rules.quiz.lists import BLANK, ListQuiz, Text
from voice.games.question import Lines, Option
from voice.games.quiz.built_in import built_in_quizzes
from voice.games.quiz.group_names import truths


class Subject(Protocol):
    """The words for one state's open question. A quiz about a list and one about food differ only here."""

    def goal(self) -> Line: ...

    def contents(self) -> tuple[Line, ...]:
        """A summary of what was read from a file, so that a misreading is heard at once."""
        return ()

    def rule(self) -> Line: ...

    def groups(self) -> list[Option]:
        """An option for each group, in the board's order."""

    def unspoken(self) -> tuple[Option, ...]:
        """Further answers that count, but are not read out."""
        return ()

    def refusals(self) -> Mapping[Request, Lines]:
        return {}

    def ask(self) -> Line:
        """The question, with its options."""

    def ask_again(self) -> Line:
        """The question, without its options."""

    def fact(self) -> Line:
        """The solution, to follow a word of praise."""

    def afterword(self) -> Lines:
        """What is told after the solution."""
        return ()

    def clue(self) -> Line: ...


_ALWAYS_NAMED = 4  # groups
_ROOM_FOR_ALL, _ROOM_FOR_SOME = 7, 5  # words of their names, in a sentence of twelve


def as_written(text: Text, shape: Callable[[str], str] = without_stop) -> Line:
    return Line("quiz-text", **{language: shape(text.said_in(language)) for language in languages()})


@dataclass(frozen=True)
class ListSubject(Subject):
    """The words for a list. Its texts have no known gender or number, so no sentence declines them."""

    state: ListQuiz

    def goal(self) -> Line:
        return Line("quiz-list-goal")

    def contents(self) -> tuple[Line, ...]:
        board = self.state.board
        if board.question and any(board == built_in(0) for built_in in built_in_quizzes().values()):
            return ()
        names = [group.name for group in board.groups]
        if len(names) > _ALWAYS_NAMED and _length(names) > _ROOM_FOR_ALL:
            names = next((names[:n] for n in (3, 2) if _length(names[:n]) <= _ROOM_FOR_SOME), names[:1])
        message = "quiz-list-contents" if len(names) == len(board.groups) else "quiz-list-contents-some"
        told = tuple(map(as_written, names))
        return (Line(message, things=len(board.things), groups=len(board.groups), names=told),)

    def rule(self) -> Line:
        return Line("quiz-list-rule")

    def groups(self) -> list[Option]:
        options, asking = [], self._line("offer")
        for group, move in zip(self.state.board.groups, self.state.answers, strict=True):
            label, request = as_written(group.name), about("answer_group", group=move.values[0])
            options.append(Option(request, (move,), label=label, offer=asking.given(group=label)))
        return [
            replace(o, also=(truth,)) for o, truth in zip(options, truths(self.state.board), strict=False)
        ] or options

    def ask(self) -> Line:
        """The question. It carries the thing as a noun, so that an answer may repeat it."""
        names = self.state.item.name.by_language.values()
        topics = dict.fromkeys(Noun(WORDS, word) for name in names for word in (name, *name.split()[-1:]))
        return self._line("ask").given(topics=tuple(topics))

    def ask_again(self) -> Line:
        return self._line("again")

    def fact(self) -> Line:
        name = as_written(self.state.board.groups[self.state.item.group].name)
        return Line("quiz-list-truth", group=name) if truths(self.state.board) else name

    def afterword(self) -> Lines:
        sentence = self.state.item.sentence
        return [as_written(sentence, _with_an_end)] if sentence else []

    def clue(self) -> Line:
        return Line("quiz-list-tip")

    def _line(self, name: str) -> Line:
        """A line of the question: the thing itself if it is one, else the list's own, else the usual one."""
        thing, pattern = self.state.item.name, self.state.board.question
        if all(said.endswith("?") and without_stop(said) != said for said in thing.by_language.values()):
            return Line(f"quiz-question-{name}", question=as_written(thing, _after_a_name))
        if not pattern:
            return Line(f"quiz-list-{name}", thing=as_written(thing))
        filled = {code: pattern.said_in(code).replace(BLANK, thing.said_in(code)) for code in languages()}
        return Line(f"quiz-question-{name}", question=as_written(Text(filled)))


def _length(names: list[Text]) -> int:
    return sum(max(len(said.split()) for said in name.by_language.values()) for name in names)


def _after_a_name(question: str) -> str:
    return without_stop(question[0].lower() + question[1:])


def _with_an_end(sentence: str) -> str:
    return sentence if sentence.rstrip("\"'“”»«)").endswith((".", "!", "?")) else f"{without_stop(sentence)}."
