"""Whisper's tensors by name: as OpenAI ships them, as an installed model holds them, and with the adapter."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import numpy_helper

from models.whisper import LAYERS, adapter

Weights = Callable[[str], NDArray[np.float32]]  # each call gives a new array


def stock(path: Path) -> Weights:
    """Reads one tensor at a time, so that converting needs little memory. The checksum was verified."""
    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(size))

    def read(name: str) -> NDArray[np.float32]:
        entry = header[f"model.{name}"]
        first, last = entry["data_offsets"]
        return np.fromfile(path, "<f4", count=(last - first) // 4, offset=8 + size + first).reshape(
            entry["shape"]
        )

    return read


def installed(folder: Path) -> Weights:
    """The stock tensors again, from a converted model: rounded, but with no download."""
    stored = {}
    for part in ("encoder", "decoder"):
        constants = onnx.load(folder / f"{part}.onnx").graph.initializer
        tensors = (numpy_helper.to_array(one) for one in constants if one.data_type != onnx.TensorProto.INT64)
        arrays = (tensor for tensor in tensors if tensor.ndim)
        for name in _in_order_of_storing(part):
            values = next(arrays)
            stored[name] = values, next(arrays) if values.dtype == np.int8 else None

    def read(name: str) -> NDArray[np.float32]:
        values, scales = stored[name]
        if scales is None:
            return np.array(values, np.float32)
        return np.asarray(values * scales if scales.ndim == 2 else (values * scales).T, np.float32)

    merged = folder / adapter.FILE.name
    return adapted(read, merged, -1) if merged.exists() else read


def _in_order_of_storing(part: str) -> Iterator[str]:
    """The graphs of every release hold their tensors in this order, a rounded one with its scales."""

    def both(*layers: str) -> list[str]:
        names = (f"{layer}.{kind}" for layer in layers for kind in ("weight", "bias"))
        return [name for name in names if not name.endswith("k_proj.bias")]

    yield from (
        both("encoder.conv1", "encoder.conv2") if part == "encoder" else ["decoder.embed_tokens.weight"]
    )
    yield f"{part}.embed_positions.weight"
    own = ["self_attn_layer_norm", *(f"self_attn.{kind}_proj" for kind in ("k", "v", "q", "out"))]
    cross = ["encoder_attn_layer_norm", "encoder_attn.q_proj", "encoder_attn.out_proj"]
    for n in range(LAYERS):
        names = [*own, *(cross if part == "decoder" else ()), "final_layer_norm", "fc1", "fc2"]
        yield from both(*(f"{part}.layers.{n}.{name}" for name in names))
    yield from both(f"{part}.layer_norm")
    for n in range(LAYERS) if part == "encoder" else ():
        yield from both(*(f"decoder.layers.{n}.encoder_attn.{kind}_proj" for kind in "kv"))


def adapted(weights: Weights, file: Path, strength: float = 1.0) -> Weights:
    def read(name: str) -> NDArray[np.float32]:
        values, change = weights(name), adapter.change(file, name)
        return values if change is None else values + np.float32(strength) * change.reshape(values.shape)

    return read
