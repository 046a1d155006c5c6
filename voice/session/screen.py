"""What goes to standard output: plain appended lines, or JSON lines."""

import json
import sys
from typing import Any

from voice.messages.reply import Earcon, Reply, Say, in_print
from voice.system.files import printable


class Screen:
    """Prints replies. This base class prints nothing."""

    def show(self, reply: Reply, state: dict[str, Any] | None, answers_input: bool, wanted: bool) -> None:
        """`wanted`: the player reads along, or asked for this reply in print."""

    def echo(self, phrase: str) -> None:
        """Prints what the host heard."""


class TextScreen(Screen):
    def show(self, reply: Reply, state: dict[str, Any] | None, answers_input: bool, wanted: bool) -> None:
        """Prints a line for each turn, which suits a braille display better than one long line."""
        lines: list[list[Say]] = [[]]
        for part in reply.parts if wanted else ():
            if isinstance(part, Say):
                lines[-1].append(part)
            elif part.earcon is Earcon.TURN:
                lines.append([])
        for sentences in filter(None, lines):
            print(printable(in_print(sentences)), flush=True)

    def echo(self, phrase: str) -> None:
        print(printable(f"> {phrase}"), flush=True)


class JsonScreen(Screen):
    def show(self, reply: Reply, state: dict[str, Any] | None, answers_input: bool, wanted: bool) -> None:
        """Prints a line for each input. What the host says by itself goes to standard error."""
        if answers_input:
            line = {"heard": reply.heard, "say": reply.text, "options": reply.options, "over": reply.over}
            print(json.dumps({**line, "state": state}, ensure_ascii=False), flush=True)
        elif reply.text:
            print(printable(reply.text), file=sys.stderr, flush=True)
