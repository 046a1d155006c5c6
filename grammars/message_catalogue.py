"""What the host says: every `.ftl` file of a language's `say` folder.

A message's value is its first wording. Attributes `.or1`, `.or2`, ... are other wordings of the same
facts, and `.short` is the wording for a family that asked for less talk. `.you`, `.you1`, ... speak to
`$who`, and are for a child who plays alone.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

Values = Mapping[str, str | int]

_ENTRY = re.compile(r"^(-?[a-z][\w-]*) *=.*(?:\n(?![a-z#-]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-z][\w-]*)")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_JOINER = "\u2060"


class Catalogue:
    """The Fluent messages of one language. Each is parsed when it is first needed: all would take 0.2 s."""

    def __init__(self, language: str) -> None:
        self._bundle = FluentBundle([language], use_isolating=False)
        texts = (file.read_text("utf-8") for file in (files("grammars") / language / "say").iterdir())
        self._sources = {entry[1]: entry[0] for text in texts for entry in _ENTRY.finditer(text)}
        self._parsed: set[str] = set()
        self.ids = {name for name in self._sources if not name.startswith("-")}

    def _parse(self, name: str) -> None:
        """A message or a term, and those that it refers to."""
        if name in self._sources and name not in self._parsed:
            self._parsed.add(name)
            self._bundle.add_resource(FluentResource(self._sources[name]))
            for other in _REFERENCE.findall(self._sources[name]):
                self._parse(other)

    def text(
        self,
        message: str,
        values: Values | None = None,
        *,
        pick: int = 0,
        short: bool = False,
        you: bool = False,
    ) -> str:
        """Formats a message. `pick` chooses among its wordings. A missing message or value raises."""
        self._parse(message)
        entry = self._bundle.get_message(message)
        wordings = [entry.value, *(p for name, p in entry.attributes.items() if name.startswith("or"))]
        direct = [p for name, p in entry.attributes.items() if you and name.startswith("you")]
        pattern = (direct or wordings)[pick % len(direct or wordings)]
        if short and not direct:
            pattern = entry.attributes.get("short", pattern)
        if pattern is None:
            raise LookupError(f"{message} has no wording")
        text, errors = self._bundle.format_pattern(pattern, dict(values or {}))
        if errors:
            raise LookupError(f"{message}: {errors[0]}")
        return " ".join(str(text).split())


@lru_cache(maxsize=1 << 12)
def unbroken(name: str) -> str:
    """Protects the marks in a name such as "der 3. Mai" or "Mia K.", so that `sentences` splits at none."""
    return re.sub(r"(?<=[.!?])(?= |$)", _JOINER, name)


def sentences(text: str) -> list[str]:
    """Splits a text into sentences, and capitalises each, since a name or a phrase may open one."""
    found = (sentence.replace(_JOINER, "") for sentence in _SENTENCE_END.split(text))
    return [sentence[0].upper() + sentence[1:] for sentence in found if sentence]


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)
