"""Runs the two graphs that `models.whisper` makes. The tuned encoder needs the speech alone, not 30 s."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from models.whisper import HEAD_WIDTH

Floats = NDArray[np.float32]
Memory = dict[str, Floats]


class Network:
    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        self._encoder, self.decoder = _session(folder / "encoder.onnx"), _session(folder / "decoder.onnx")
        self.no_memory: Memory = {
            given.name: np.zeros((given.shape[0], 0, HEAD_WIDTH), np.float32)
            for given in self.decoder.get_inputs()
            if given.name.startswith(("keys", "values"))
        }

    def encode(self, spectrogram: Floats) -> Memory:
        """What the decoder needs of a sound."""
        names = [f"sound_{kind}" for kind in self.no_memory]
        return dict(zip(names, self._encoder.run(names, {"mel": spectrogram[None]}), strict=True))


def rows_of_speech(sound: Memory) -> Floats:
    """What the decoder's last layer is told of each 20 ms of the spectrogram."""
    rows = sound["sound_values5"]
    return rows.transpose(1, 0, 2).reshape(rows.shape[1], -1)


class Tree:
    """Texts that share their beginnings, as rows of tokens. Each row is computed once."""

    def __init__(self, network: Network, sound: Memory) -> None:
        self._decoder, self._sound = network.decoder, sound
        self._paths: list[list[int]] = []  # for each row, the rows that it sees
        self._tokens: list[int] = []
        self._memory = network.no_memory
        self._done = 0

    def add(self, parent: int | None, token: int) -> int:
        row = len(self._paths)
        self._paths.append([*([] if parent is None else self._paths[parent]), row])
        self._tokens.append(token)
        return row

    def begin(self, tokens: Sequence[int]) -> int:
        """The last row of the opening that all texts share."""
        return reduce(self.add, tokens[1:], self.add(None, tokens[0]))

    def next_log_probs(self, rows: Sequence[int]) -> Floats:
        """Every token's log-probability after each of these rows, which are new since the last call."""
        paths = self._paths[self._done :]
        bias = np.full((len(paths), len(self._paths)), -1e9, np.float32)
        for line, path in zip(bias, paths, strict=True):
            line[path] = 0
        given = {
            "tokens": np.array(self._tokens[self._done :], np.int64),
            "positions": np.array([len(path) - 1 for path in paths], np.int64),
            "wanted": np.array(rows, np.int64) - self._done,
            "bias": bias,
        }
        names = ["logits", *(f"new_{kind}" for kind in self._memory)]
        logits, *new = self._decoder.run(names, given | self._memory | self._sound)
        self._memory = {
            kind: np.concatenate([self._memory[kind], more], axis=1)
            for kind, more in zip(self._memory, new, strict=True)
        }
        self._done = len(self._paths)
        logits -= logits.max(axis=1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
        return np.asarray(logits, np.float32)


def _session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the other core is the sound's
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # it would keep a plan for every length that it meets
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
