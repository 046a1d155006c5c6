"""What the host has learnt of its players' voices, and from which answer, so that an undo takes it back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from voice.dialogue.scene import Scene
from voice.messages.listening import Example, with_example

Place = tuple[Scene, int]  # with the number of moves before the answer


@dataclass(frozen=True, eq=False)
class _Lesson:
    example: Example
    place: Place | None  # None in the echo game
    mistaken_for: str | None = None  # of a guess; empty if the word was missed


class VoiceLessons:
    """The examples learnt so far. No decision looks into a trace, since a transcript has none."""

    def __init__(self, kept: Sequence[Example] = ()) -> None:
        self.examples = self._kept = tuple(kept)
        self._lessons: list[_Lesson] = []
        self._guesses: list[_Lesson] = []  # that nothing bears out yet

    @property
    def any_new(self) -> bool:
        return bool(self._lessons)

    def learn(self, example: Example, place: Place | None = None) -> None:
        if example.trace:
            self._lessons.append(_Lesson(example, place))
            self.examples = with_example(self.examples, example)

    def guess(self, example: Example, place: Place, mistaken_for: str = "") -> None:
        """Learns an example only when the same happens again: it may have been a change of mind."""
        if not example.trace:
            return
        new = _Lesson(example, place, mistaken_for)
        waiting = [old for old in self._guesses if _same_case(old, new)]
        if waiting or any(_same_case(old, new) for old in self._lessons):
            self._guesses = [old for old in self._guesses if old not in waiting]
            self._lessons += [*waiting, new]
            self._gather()
        else:
            self._guesses.append(new)

    def undo(self, scene: Scene, moves: int) -> None:
        """Drops the lessons of the answers that an undo took back. `moves` are left."""
        self._drop(lambda old: old.place is not None and old.place[0] is scene and old.place[1] >= moves)

    def distrust(self, phrase: str) -> None:
        """Drops the guesses for a phrase that was played and taken back."""
        self._drop(lambda old: old.mistaken_for is not None and old.example.phrase == phrase)

    def unlearn(self, examples: Sequence[Example]) -> None:
        self._drop(lambda old: any(old.example is example for example in examples))

    def forget(self) -> None:
        self._kept = ()
        self._drop(lambda lesson: True)

    def _drop(self, unwanted: Callable[[_Lesson], bool]) -> None:
        self._lessons = [lesson for lesson in self._lessons if not unwanted(lesson)]
        self._guesses = [guess for guess in self._guesses if not unwanted(guess)]
        self._gather()

    def _gather(self) -> None:
        """Rebuilds the examples, so that one which had given way to a dropped one comes back."""
        self.examples = reduce(with_example, (lesson.example for lesson in self._lessons), self._kept)


def _same_case(one: _Lesson, other: _Lesson) -> bool:
    cases = {(each.example.language, each.example.phrase, each.mistaken_for) for each in (one, other)}
    return len(cases) == 1
