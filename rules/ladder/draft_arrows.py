"""Ladders and slides in dictation, as a finger meets them on the path: lower end first, without numbers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.ladder.board import Arrow, dead_end

KINDS = ("ladder", "slide")


@dataclass(frozen=True)
class Search:
    """The search for an arrow's other end.

    The parent names the colours from that end onwards, until only one field fits them.
    """

    kind: str
    known: int
    ends: tuple[int, ...]  # the fields that still fit
    limit: int  # where the finger stops: at the known end, or on the last field
    walked: int = 0  # fields

    def after(self, colour: str, fields: tuple[str, ...]) -> "Search":
        """The search once one more colour has been named."""
        ends = (end for end in self.ends if end + self.walked <= self.limit)
        fitting = tuple(end for end in ends if fields[end + self.walked - 1] == colour)
        return replace(self, ends=fitting, walked=self.walked + 1)

    @property
    def arrived_from(self) -> int | None:
        """The sought end, if the finger is now at its limit, with or without that field's colour said."""
        possible = (self.limit + 1 - self.walked, self.limit - self.walked) if self.walked else ()
        return next((end for end in possible if end in self.ends), None)


@dataclass(frozen=True)
class Arrows:
    """The arrows so far: whole ones, and loose ones of which only the lower end is known."""

    whole: tuple[Arrow, ...] = ()
    loose: tuple[tuple[str, int], ...] = ()  # the kind and the lower end of those whose upper end is to come

    def may_open(self, kind: str, field: int) -> bool:
        """Whether the lower end of such an arrow may lie on this field."""
        starts = {start for start, _ in self.whole} | {low for k, low in self.loose if k == "ladder"}
        ends = {end for _, end in self.whole} | {low for k, low in self.loose if k == "slide"}
        return field not in starts and (kind == "slide" or field not in ends)

    def opened(self, kind: str, field: int) -> "Arrows":
        return replace(self, loose=(*self.loose, (kind, field)))

    def without(self, kind: str, low: int) -> "Arrows":
        loose = list(self.loose)
        if (kind, low) in loose:
            loose.remove((kind, low))
        return replace(self, loose=tuple(loose))

    def joined(self, kind: str, low: int, high: int) -> "Arrows":
        arrow = (low, high) if kind == "ladder" else (high, low)
        return replace(self.without(kind, low), whole=(*self.whole, arrow))

    def may_join(self, kind: str, low: int, high: int, fields: tuple[str, ...]) -> bool:
        """Whether an arrow between the two fields keeps the board valid."""
        others, (start, end) = self.without(kind, low), self.joined(kind, low, high).whole[-1]
        free = low < high and others.may_open("ladder", start) and others.may_open("slide", end)
        return free and (kind == "ladder" or dead_end(fields, (*self.slides, (start, end))) is None)

    def lows(self, kind: str, fields: tuple[str, ...]) -> Iterator[int]:
        """The possible lower ends for an upper end on the last field: the loose ones if any, else all."""
        lows = dict.fromkeys(low for k, low in self.loose if k == kind) or range(1, len(fields))
        return (low for low in lows if self.may_join(kind, low, len(fields), fields))

    def search_below(self, kind: str, fields: tuple[str, ...]) -> Search:
        return Search(kind, len(fields), tuple(self.lows(kind, fields)), len(fields))

    def search_above(self, fields: tuple[str, ...]) -> Search:
        """The search for the upper end of the first arrow that is still loose at the tower."""
        (kind, low), last = self.loose[0], len(fields)
        highs = tuple(high for high in range(low + 1, last + 1) if self.may_join(kind, low, high, fields))
        return Search(kind, low, highs, last)

    def up_to(self, last: int) -> "Arrows":
        """What is left when the fields after this one are taken back."""
        cut = [("ladder" if a < b else "slide", min(a, b)) for a, b in self.whole if max(a, b) > last]
        whole = tuple(arrow for arrow in self.whole if max(arrow) <= last)
        return Arrows(whole, tuple(end for end in (*self.loose, *cut) if end[1] <= last))

    @property
    def ladders(self) -> tuple[Arrow, ...]:
        return tuple((start, end) for start, end in self.whole if start < end)

    @property
    def slides(self) -> tuple[Arrow, ...]:
        return tuple((start, end) for start, end in self.whole if start > end)
