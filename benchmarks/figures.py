"""Shares with their uncertainty, and tables in Markdown."""

from collections.abc import Iterable, Sequence
from math import sqrt

_Z = 1.96


def interval(hits: int, count: int) -> tuple[float, float]:
    """Wilson's, at 95%. It takes clips as independent, so it is too narrow where one speaker gave many."""
    middle = (hits + _Z**2 / 2) / (count + _Z**2)
    spread = _Z * sqrt(hits * (count - hits) / count + _Z**2 / 4) / (count + _Z**2)
    return max(0, middle - spread), min(1, middle + spread)


def share(outcomes: Iterable[bool]) -> str:
    listed = list(outcomes)
    if not listed:
        return "no clips"
    hits, count = sum(listed), len(listed)
    low, high = interval(hits, count)
    return f"{hits / count:.1%} ({hits}/{count}; {low * 100:.0f}-{high * 100:.0f})"


def table(title: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return f"### {title}\n\n" + "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)
