"""Rolls and shuffles that follow from a seed alone, the same on every machine and in every release."""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

from rules.core import DEAL, ROLL, Move, State, moves

Item = TypeVar("Item")


def draw(seed: int, purpose: str, n: int) -> int:
    """The nth 64-bit random number of the stream that the seed and the purpose name."""
    return int.from_bytes(hashlib.sha256(f"{seed}/{purpose}/{n}".encode()).digest()[:8], "big")


def shuffled(items: Iterable[Item], seed: int, purpose: str) -> list[Item]:
    return [item for _, item in sorted(enumerate(items), key=lambda pair: draw(seed, purpose, pair[0]))]


def complete(state: State, choice: Move, seed: int, rolls: int) -> Move:
    """Gives a bare ROLL its face and a bare DEAL its cards. `rolls` counts the game's rolls so far."""
    if choice == ROLL:
        faces = moves("roll", state.die)
        return faces[draw(seed, "roll", rolls) % len(faces)]
    return state.deal(seed) if choice == DEAL else choice
