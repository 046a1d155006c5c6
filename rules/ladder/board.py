"""A ladder board, checked when it is made.

An "arrow" is a ladder or a slide, and a "stretch" is a named part of the path, such as the meadow.
"""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from rules.board_data import FORMAT, NEWEST_FORMAT, InvalidBoard, items, number, table, word
from rules.core import COLOURS, Names

FEWEST_FIELDS, MOST_FIELDS = 10, 200

# The stretches that a path leads through in each world. Every world ends on the tower's steps.
STRETCHES = {
    "valley": ("meadow", "brook", "forest", "steps"),
    "island": ("beach", "ship", "cave", "steps"),
    "mountain": ("snow", "ice", "stars", "steps"),
}
USUAL_WORLD = "valley"

_FIELDS_A_LINE = 5
_STEPS_PART = 6  # the steps are about a sixth of the path

Arrow = tuple[int, int]


@dataclass(frozen=True)
class LadderBoard:
    """A path of coloured fields with its arrows. The start is field 0, and the tower follows the last."""

    fields: tuple[str, ...]
    ladders: tuple[Arrow, ...] = ()
    slides: tuple[Arrow, ...] = ()
    world: str = USUAL_WORLD

    def __post_init__(self) -> None:
        word(self.world, "world", STRETCHES)
        self._check_fields()
        self._check_arrows()
        self._check_way_on()

    @cached_property
    def tower(self) -> int:
        return len(self.fields) + 1

    @cached_property
    def arrows(self) -> Mapping[int, int]:
        """The end of each ladder and slide, by its start."""
        return dict(self.ladders + self.slides)

    @cached_property
    def stretches(self) -> Mapping[str, range]:
        """The fields of each named part of the path, in their order."""
        below = len(self.fields) - round(len(self.fields) / _STEPS_PART)
        names = STRETCHES[self.world]
        firsts = [1 + round(n * below / (len(names) - 1)) for n in range(len(names))]
        return {name: range(*ends) for name, ends in zip(names, pairwise([*firsts, self.tower]), strict=True)}

    def stretch(self, field: int) -> str:
        """The name of the stretch that a field lies on. The start and the tower count to the nearest."""
        on_path = min(max(field, 1), len(self.fields))
        return next(name for name, fields in self.stretches.items() if on_path in fields)

    @property
    def names(self) -> Names:
        return {}

    def colour(self, field: int) -> str:
        return self.fields[field - 1]

    def ahead(self, field: int, colour: str) -> tuple[int, ...]:
        """The fields of this colour after the given one."""
        fields = self._fields_of[colour]
        return fields[bisect(fields, field) :]

    @cached_property
    def _fields_of(self) -> Mapping[str, tuple[int, ...]]:
        return {c: tuple(n for n, other in enumerate(self.fields, 1) if other == c) for c in COLOURS}

    @classmethod
    def from_data(cls, data: object) -> "LadderBoard":
        keys = table(data, "", ["fields"], ["format", "game", "ladders", "slides", "world"])
        colours = items(keys["fields"], "fields", '["red", "blue", "green"]')
        fields = tuple(word(colour, f"fields, entry {n}", COLOURS) for n, colour in enumerate(colours, 1))
        world = word(keys.get("world", USUAL_WORLD), "world", STRETCHES)
        return cls(fields, _arrows(keys, "ladders"), _arrows(keys, "slides"), world)

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT if self.world == USUAL_WORLD else NEWEST_FORMAT,
            "game": "ladder",
            "fields": list(self.fields),
            "ladders": [list(arrow) for arrow in self.ladders],
            "slides": [list(arrow) for arrow in self.slides],
            **({} if self.world == USUAL_WORLD else {"world": self.world}),
        }

    def to_toml(self) -> str:
        """The text of the board's file, five fields a line, so that a person can find one and change it."""
        data = self.to_data()
        lines = [f"format = {data['format']}", 'game = "ladder"', "fields = ["]
        for before in range(0, len(self.fields), _FIELDS_A_LINE):
            run = self.fields[before : before + _FIELDS_A_LINE]
            colours = " ".join(f'"{colour}",' for colour in run)
            lines.append(f"    {colours}  # {before + 1}-{before + len(run)}")
        lines += ["]", f"ladders = {data['ladders']}", f"slides = {data['slides']}"]
        lines += [f'world = "{self.world}"'] if "world" in data else []
        return "\n".join(lines) + "\n"

    def _check_fields(self) -> None:
        if not FEWEST_FIELDS <= len(self.fields) <= MOST_FIELDS:
            cure = f"a board has {FEWEST_FIELDS} to {MOST_FIELDS}"
            raise InvalidBoard("fields", f"there are {len(self.fields)} fields", cure)
        for colour in self.fields:
            word(colour, "fields", COLOURS)
        for colour in COLOURS:
            if colour not in self.fields:
                raise InvalidBoard("fields", f"no field is {colour}", "use each of the five colours")

    def _check_arrows(self) -> None:
        starts = [start for start, _ in self.ladders + self.slides]
        for key, arrows, way in (("ladders", self.ladders, "up"), ("slides", self.slides, "down")):
            for start, end in arrows:
                name = f"[{start}, {end}]"
                if not (0 < start < self.tower and 0 < end < self.tower):
                    raise InvalidBoard(key, f"{name} leaves the board", f"use fields 1 to {len(self.fields)}")
                if start == end or (start < end) != (way == "up"):
                    raise InvalidBoard(key, f"{name} does not lead {way}", "write it as [from, to]")
                if starts.count(start) > 1:
                    raise InvalidBoard(key, f"two arrows begin on field {start}", "move or remove one")
                if end in starts:
                    raise InvalidBoard(key, f"{name} ends where another arrow begins", "move one of them")

    def _check_way_on(self) -> None:
        if (field := dead_end(self.fields, self.slides)) is not None:
            cause = f"from field {field} every roll leads to a slide"
            raise InvalidBoard("slides", cause, "remove one of the slides after it")


def dead_end(fields: tuple[str, ...], slides: tuple[Arrow, ...]) -> int | None:
    """The first field from which every roll of one die leads to a slide."""
    starts = {start for start, _ in slides}
    for field in range(len(fields) if len(starts) >= len(COLOURS) else 0):
        by_colour = {fields.index(c, field) + 1 if c in fields[field:] else None for c in COLOURS}
        if by_colour <= starts or set(range(field + 1, field + 6)) <= starts:
            return field
    return None


def _arrows(keys: Mapping[str, Any], key: str) -> tuple[Arrow, ...]:
    arrows = []
    for n, entry in enumerate(items(keys.get(key, []), key, "[[2, 6], [8, 12]]"), 1):
        where = f"{key}, entry {n}"
        pair = items(entry, where, "[2, 6]")
        if len(pair) != 2:
            raise InvalidBoard(where, f"it has {len(pair)} numbers", "write it as [from, to]")
        arrows.append((number(pair[0], where, 1, MOST_FIELDS), number(pair[1], where, 1, MOST_FIELDS)))
    return tuple(arrows)
