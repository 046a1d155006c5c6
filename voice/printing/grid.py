"""Where the fields of a ladder board lie, and how ladders and slides get round them."""

import heapq
import math
from collections import Counter
from itertools import pairwise, product

from voice.printing.page import Point

Corner = tuple[int, int]  # where the lanes between columns and rows cross, counted from the bottom left

_BEND, _CROWDING = 0.4, 2.0  # what a route pays, in lengths of a lane


class Grid:
    """Square cells, as large as fit into the area. The path winds upwards from the bottom left."""

    def __init__(self, cells: int, top_left: Point, area: Point) -> None:
        def pitch(columns: int) -> float:
            return min(area.real / (columns + 0.2), area.imag / (math.ceil(cells / columns) + 0.2))

        self.columns = max(range(2, cells), key=pitch)
        self.rows = math.ceil(cells / self.columns)
        self.pitch = pitch(self.columns)
        self._origin = top_left + area / 2 + complex(-self.columns, self.rows) * self.pitch / 2
        self._used: Counter[Corner] = Counter()

    def centre(self, cell: int) -> Point:
        column, row = self._place(cell)
        return self._point(column + 0.5, row + 0.5)

    def route(self, start: int, end: int) -> list[Point]:
        """From centre to centre along the lanes, so that it hides no field. It avoids earlier routes."""
        goals = self._corners(end)
        queue = [(_CROWDING * self._used[corner], [corner]) for corner in self._corners(start)]
        heapq.heapify(queue)
        seen = set()
        while (way := heapq.heappop(queue))[1][-1] not in goals:
            cost, corners = way
            if corners[-1] in seen:
                continue
            seen.add(corners[-1])
            x, y = corners[-1]
            for step in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if 0 <= step[0] <= self.columns and 0 <= step[1] <= self.rows:
                    bends = len(corners) > 1 and corners[-2] != (2 * x - step[0], 2 * y - step[1])
                    toll = 1 + _BEND * bends + _CROWDING * self._used[step]
                    heapq.heappush(queue, (cost + toll, [*corners, step]))
        self._used.update(way[1])
        return [self.centre(start), *(self._point(*corner) for corner in way[1]), self.centre(end)]

    def _place(self, cell: int) -> tuple[int, int]:
        row, column = divmod(cell, self.columns)
        return self.columns - 1 - column if row % 2 else column, row

    def _corners(self, cell: int) -> list[Corner]:
        column, row = self._place(cell)
        return list(product((column, column + 1), (row, row + 1)))

    def _point(self, x: float, y: float) -> Point:
        return self._origin + complex(x, -y) * self.pitch


def towards(start: Point, end: Point, distance: float) -> Point:
    return start + (end - start) / abs(end - start) * distance


def rounded(corners: list[Point], radius: float) -> list[Point]:
    """The same line with its corners cut."""
    cut = []
    for start, end in pairwise(corners):
        reach = min(radius, abs(end - start) / 2)
        cut += [towards(start, end, reach), towards(end, start, reach)]
    return [corners[0], *cut[1:-1], corners[-1]]
