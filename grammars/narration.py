"""Turns a line, which is in no language, into sentences."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from grammars.lexicon import Noun
from grammars.message_catalogue import catalogue, unbroken
from grammars.phrases import Phrasebook, Request

_OF_A_LINE = ("", "some", "one")  # "a four" may stand where "a star" does


@dataclass(frozen=True)
class Either:
    """Things joined by "or". Those in a plain tuple are joined by "and"."""

    items: tuple["Value", ...]


@dataclass(frozen=True, init=False)
class Line:
    """A message and its values.

    A value `who` that is a noun also gives `$who_the` and its other forms, a number `n` gives `$n_word` and
    `$n_ordinal`, and a tuple `goods` gives `$goods_count`. A request is told in its plainest wording.
    Every message knows `$marks`: whether the host speaks of `colours` or of `shapes`.
    """

    message: str
    values: Mapping[str, "Value"]

    def __init__(self, message: str, **values: "Value") -> None:
        object.__setattr__(self, "message", message)
        object.__setattr__(self, "values", values)

    def given(self, **values: "Value") -> "Line":
        return type(self)(self.message, **{**self.values, **values})


Value = str | int | Noun | Request | Line | Either | tuple["Value", ...]


class Narrator:
    """Words lines in the language and with the nouns of one phrasebook."""

    def __init__(self, phrasebook: Phrasebook, you: Noun | None = None) -> None:
        """`you`: the player who is spoken to where a line is about them."""
        self._phrasebook, self._you = phrasebook, you
        self._catalogue = catalogue(phrasebook.nouns.language)

    def text(self, line: Line, pick: int | Callable[[Line], int] = 0, short: bool = False) -> str:
        """The line as text. `pick` chooses among the wordings, of this line and of those among its values."""
        values: dict[str, str | int] = {"marks": "shapes" if self._phrasebook.nouns.shapes else "colours"}
        for name, value in line.values.items():
            forms = (
                dict.fromkeys(_OF_A_LINE, self.text(value, pick, short))
                if isinstance(value, Line)
                else self._forms(value)
            )
            values |= {f"{name}_{form}".rstrip("_"): text for form, text in forms.items()}
        chosen = pick if isinstance(pick, int) else pick(line)
        you = self._you is not None and line.values.get("who") == self._you
        return self._catalogue.text(line.message, values, pick=chosen, short=short, you=you)

    def _forms(self, value: Value) -> Mapping[str, str | int]:
        match value:
            case str():
                return {"": unbroken(value)}
            case int():
                spelling = self._phrasebook.spelling
                return {"": value, "word": spelling.cardinal(value), "ordinal": spelling.ordinal(value)}
            case Noun():
                return {form: unbroken(text) for form, text in self._phrasebook.nouns.forms(value).items()}
            case Request():
                return {"": unbroken(self._phrasebook.wordings(value)[0])}
            case Line():
                return {"": self.text(value)}
            case Either(items):
                return self._joined(items, "part-or")
            case _:
                return self._joined(value, "part-and")

    def _joined(self, items: tuple[Value, ...], joint: str) -> Mapping[str, str | int]:
        each = [self._forms(item) for item in items]
        if len(each) < 2:
            return {"": "", "number": "many", **(each[0] if each else {}), "count": len(each)}
        joined: dict[str, str | int] = {}
        for form in set(each[0]).intersection(*each):
            *most, last = (str(forms[form]) for forms in each)
            joined[form] = self._catalogue.text(joint, {"most": ", ".join(most), "last": last})
        return {**joined, "number": "many", "count": len(each)}
