"""What models wrote as a family's words at its own box, and some older requests by the same writer."""

import tomllib
from fnmatch import fnmatchcase
from typing import NamedTuple

from tests.understanding.families import FOLDER, Outcome, Said, meanings
from voice.messages.listening import THEN, Hearing, Verdict

_LABELS = tomllib.loads((FOLDER / "box.toml").read_text("utf-8"))
_TRUE_ANYWAY = ("rolled_number *", "i_am *")  # "I rolled a four, and I am at the baker"


class BoxLine(NamedTuple):
    said: Said
    kind: str
    needed: tuple[str, ...]

    @property
    def group(self) -> str:
        """The table's sentence stands apart, since it counts only if all its wishes are kept."""
        return next((name for name in ("old", "table", "talk") if self.kind.startswith(name)), "new")

    def outcome(self, hearings: list[Hearing]) -> Outcome:
        acted = [one for one in hearings if one.verdict is Verdict.ACT]
        if self.said.is_talk or not acted:
            return self.said.outcome(hearings)
        played = [name for one in acted for name in self._names(one)]
        is_whole = all(any(_fits(name, needed) for name in played) for needed in self.needed)
        is_true = all(any(_fits(name, one) for one in (*self.needed, *_TRUE_ANYWAY)) for name in played)
        return Outcome.RIGHT if is_whole and is_true else Outcome.WRONG

    def _names(self, hearing: Hearing) -> list[str]:
        """Each request by the option that it takes. One that no recogniser is given keeps its own name."""
        texts = hearing.phrase.split(THEN)
        names = (meanings(self.said.listening, text) for text in texts)
        each = zip(names, texts, hearing.requests, strict=True)
        return [str(request) if name == text else name for name, text, request in each if name]


def _fits(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns.split("|"))


def box_lines(language: str) -> list[BoxLine]:
    rows = (FOLDER / f"{language}-box.tsv").read_text("utf-8").splitlines()
    return [_line(language, *row.split("\t")) for row in rows]


def _line(language: str, kind: str, text: str, wishes: str = "") -> BoxLine:
    label = _LABELS["kinds"][kind]
    pairs = (wish.split("=") for wish in wishes.split())
    wished = [_LABELS["wishes"][f"{key}={value}"] for key, values in pairs for value in values.split(",")]
    needed = tuple(label.get("means", wished))
    return BoxLine(Said(language, label["question"], text, kind if needed else "talk"), kind, needed)
