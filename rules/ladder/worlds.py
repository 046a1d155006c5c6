"""The worlds of the ladder game: a built-in board for each, and a surprise that follows from a seed."""

from collections.abc import Callable, Mapping

from rules.chance import draw, shuffled
from rules.core import COLOURS
from rules.ladder.board import STRETCHES, LadderBoard


def _path(initials: str) -> tuple[str, ...]:
    """The colours of a path, from their first letters."""
    return tuple(colour for letter in initials for colour in COLOURS if colour[0] == letter)


VALLEY = LadderBoard(COLOURS * 9, ((3, 11), (24, 32)), ((16, 7), (42, 33)))
ISLAND = LadderBoard(
    _path("ybrgo rybog gyorb ogybr yogrb gyrob rgyob"), ((4, 12), (17, 23)), ((15, 8), (28, 21)), "island"
)
MOUNTAIN = LadderBoard(
    _path("bgyor gbroy rbgyo byrgo ygbro gyobr obygr yrgbo gyrob ryogb"),
    ((5, 16), (13, 22), (27, 37)),
    ((19, 10), (33, 25), (45, 39)),
    "mountain",
)


def surprise(seed: int) -> LadderBoard:
    """A random board. Every five fields hold all colours, and short arrows are spread along the path."""
    runs = 7 + draw(seed, "surprise length", 0) % 3
    fields = tuple(colour for run in range(runs) for colour in shuffled(COLOURS, seed, f"surprise run {run}"))
    ladders, slides = [], []
    kinds = [True, *shuffled([True, True, False, False], seed, "surprise arrows")]
    gap = (len(fields) - 10) // len(kinds)
    for n, is_ladder in enumerate(kinds):
        # Lower ends are even and upper ends odd, and each arrow has its own share of both, so none meet.
        low, high = (
            2 * ((before + n * gap) // 2 + 1 + draw(seed, f"surprise end {before}", n) % (gap // 2))
            for before in (0, 8)
        )
        if is_ladder:
            ladders.append((low, high + 1))
        else:
            slides.append((high + 1, low))
    world = shuffled(STRETCHES, seed, "surprise world")[0]
    return LadderBoard(fields, tuple(ladders), tuple(slides), world)


WORLDS: Mapping[str, Callable[[int], LadderBoard]] = {
    "valley": lambda _seed: VALLEY,
    "island": lambda _seed: ISLAND,
    "mountain": lambda _seed: MOUNTAIN,
    "surprise": surprise,
}
