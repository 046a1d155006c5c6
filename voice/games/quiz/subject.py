"""What a quiz is about: all the words in which one about food differs from one about a list."""

from collections.abc import Mapping
from typing import Protocol

from grammars.narration import Line
from grammars.phrases import Request
from voice.games.question import Lines, Option


class Subject(Protocol):
    """Made from one state, and so about its open question."""

    def goal(self) -> Line: ...

    def contents(self) -> tuple[Line, ...]:
        """What was read from a file, so that a misreading is heard at once."""
        return ()

    def rule(self) -> Line: ...

    def groups(self) -> list[Option]:
        """One for each group, in the board's order."""

    def unspoken(self) -> tuple[Option, ...]:
        return ()

    def refusals(self) -> Mapping[Request, Lines]:
        return {}

    def ask(self) -> Line:
        """With the options."""

    def ask_again(self) -> Line:
        """Without them."""

    def fact(self) -> Line:
        """The solution, to follow a word of praise."""

    def afterword(self) -> Lines:
        return ()

    def clue(self) -> Line: ...
