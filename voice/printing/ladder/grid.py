"""Where the fields of a ladder board lie, and how ladders and slides get round them."""

import heapq
import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise, product

from voice.printing.drawing import Point, towards

Corner = tuple[int, int]  # where the lanes between columns and rows cross, counted from the bottom left

_HEADINGS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_BEND, _CROSSING, _AVOIDED = 0.4, 3.0, 0.7  # what a route pays, in lengths of a lane


@dataclass(frozen=True)
class Route:
    """The line of a ladder or a slide."""

    points: list[Point]  # from centre to centre, with a point at each bend
    crossings: list[Point]  # with earlier routes


@dataclass(frozen=True)
class Grid:
    """A grid of square cells. The path winds upwards from the bottom left."""

    cells: int
    columns: int
    pitch: float
    origin: Point  # the bottom left corner
    joints: frozenset[Corner] = frozenset()  # where two sheets meet, which routes avoid

    @property
    def rows(self) -> int:
        return math.ceil(self.cells / self.columns)

    def centre(self, cell: int) -> Point:
        column, row = self._place(cell)
        return self._point(column + 0.5, row + 0.5)

    def routes(self, arrows: Mapping[int, int]) -> dict[int, Route]:
        """Each arrow's route, by its first cell. Routes may cross; one with no free lane is left out."""
        passable: dict[Corner, set[Corner]] = {}  # the headings in which a used corner can still be crossed
        doorways = {corner for ends in arrows.items() for cell in ends for corner in self._corners(cell)}
        avoided = doorways | self.joints
        routes = {}
        # Short arrows choose their way first, since a detour would show most on them.
        for start, end in sorted(
            arrows.items(), key=lambda ends: abs(self.centre(ends[0]) - self.centre(ends[1]))
        ):
            if not (way := self._way(start, end, passable, avoided)):
                continue
            crossings = [self._point(*corner) for corner in way if corner in passable]
            bends = []
            for n, (x, y) in enumerate(way):
                dx, dy = x - way[n - 1][0], y - way[n - 1][1]
                straight = 0 < n < len(way) - 1 and way[n + 1] == (x + dx, y + dy)
                passable[x, y] = {(dy, dx), (-dy, -dx)} if straight and (x, y) not in passable else set()
                bends += [] if straight else [self._point(x, y)]
            routes[start] = Route([self.centre(start), *bends, self.centre(end)], crossings)
        return routes

    def _way(
        self, start: int, end: int, passable: Mapping[Corner, set[Corner]], avoided: set[Corner]
    ) -> list[Corner]:
        """The cheapest chain of corners between two cells (Dijkstra's algorithm). Empty if none."""
        goals = set(self._corners(end)) - set(passable)
        free = [corner for corner in self._corners(start) if corner not in passable]
        queue = sorted((_AVOIDED * (corner in self.joints), [corner], (0, 0)) for corner in free)
        seen = set()
        while queue and goals:
            cost, way, heading = heapq.heappop(queue)
            if (here := way[-1]) in goals:
                return way
            if (here, heading) in seen:
                continue
            seen.add((here, heading))
            for turn in [heading] if here in passable else _HEADINGS:
                x, y = there = here[0] + turn[0], here[1] + turn[1]
                inside = 0 <= x <= self.columns and 0 <= y <= self.rows
                if inside and turn in passable.get(there, _HEADINGS) and there not in way:
                    toll = (
                        _BEND * (turn != heading)
                        + _CROSSING * (there in passable)
                        + _AVOIDED * (there in avoided)
                    )
                    heapq.heappush(queue, (cost + 1 + toll, [*way, there], turn))
        return []

    def _place(self, cell: int) -> tuple[int, int]:
        row, column = divmod(cell, self.columns)
        return self.columns - 1 - column if row % 2 else column, row

    def _corners(self, cell: int) -> list[Corner]:
        column, row = self._place(cell)
        return list(product((column, column + 1), (row, row + 1)))

    def _point(self, x: float, y: float) -> Point:
        return self.origin + complex(x, -y) * self.pitch


def trimmed(line: list[Point], start: float, end: float) -> list[Point]:
    """The same line, shortened by so much at its start and its end."""
    return [towards(line[0], line[1], start), *line[1:-1], towards(line[-1], line[-2], end)]


def rounded(corners: list[Point], radius: float) -> list[Point]:
    """The same line with its corners cut."""
    cut = []
    for start, end in pairwise(corners):
        reach = min(radius, 0.45 * abs(end - start))
        cut += [towards(start, end, reach), towards(end, start, reach)]
    return [corners[0], *cut[1:-1], corners[-1]]
