"""Reads one tensor at a time from a safetensors file, so that converting needs little memory."""

import json
from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


class Weights:
    """Whisper's tensors by name. The checksum was verified, so the header is trusted and all are float32."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            self._header = json.loads(file.read(size))
        self._start = 8 + size

    def __contains__(self, name: str) -> bool:
        return f"model.{name}" in self._header

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        entry = self._header[f"model.{name}"]
        first, last = entry["data_offsets"]
        values = np.fromfile(self._path, "<f4", count=(last - first) // 4, offset=self._start + first)
        return values.reshape(entry["shape"])

    @property
    def width(self) -> int:
        width: int = self._header["model.encoder.layer_norm.weight"]["shape"][0]
        return width

    @property
    def layers(self) -> int:
        """The number of the encoder's layers, and of the decoder's."""
        return next(n for n in count() if f"encoder.layers.{n}.fc1.weight" not in self)
