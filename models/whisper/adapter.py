"""The adapter that tunes Whisper base: two low-rank factors (LoRA) for each layer. `training` makes it."""

import hashlib
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FILE = Path(__file__).with_name("adapter.npz")
TRACE_MAP = "trace_map"
_LAYOUT = 2


@cache
def digest() -> str:
    return hashlib.sha256(FILE.read_bytes()).hexdigest()


def edition() -> str:
    """Names the adapter and the layout of the graphs. An installed model of another is converted anew."""
    return f"{digest()}/{_LAYOUT}"


def change(file: Path, name: str) -> NDArray[np.float32] | None:
    """What an adapter adds to the tensor of that name, with one row for each output."""
    layer = name.removesuffix(".weight")
    with np.load(file) as factors:
        if f"{layer}.up" not in factors:
            return None
        return np.asarray(
            factors[f"{layer}.up"].astype(np.float32) @ factors[f"{layer}.down"].astype(np.float32)
        )


@cache
def trace_map() -> NDArray[np.float32]:
    """The matrix that turns a row of the stock encoder into about that of the tuned one."""
    with np.load(FILE) as factors:
        return np.asarray(factors[TRACE_MAP], np.float32)
