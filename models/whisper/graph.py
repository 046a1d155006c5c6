"""The building blocks of a transformer, written as ONNX nodes."""

from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from models.whisper import HEAD_WIDTH, WIDTH
from models.whisper.weights import Weights

_RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's own operators
# Processors without VNNI add two products of a byte and a weight in 16 bits. Larger weights would overflow.
_LARGEST_WEIGHT = 64

Rounded = tuple[str, str]  # rows as bytes, and each row's largest magnitude


def to_int8(rows: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Quantises each row, and returns the scales too. Overwrites `rows`: the token table is large."""
    scales = np.maximum(np.maximum(rows.max(axis=1), -rows.min(axis=1)), 1e-8) / _LARGEST_WEIGHT
    rows /= scales[:, None]
    return np.rint(rows, out=rows).astype(np.int8), scales.astype(np.float32)


class Graph:
    """An ONNX model under construction. Its methods add nodes, and return the names of their results."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)]
        self._model = helper.make_model(helper.make_graph([], "whisper", [], []), opset_imports=opsets)
        self._model.ir_version = 9
        self._graph = self._model.graph
        self._names = (f"v{number}" for number in count())
        self._byte_scale = [self.constant(np.float32(1 / 127)), self.constant(np.uint8(128))]

    def input(self, name: str, *shape: int | None, integer: bool = False) -> str:
        kind = onnx.TensorProto.INT64 if integer else onnx.TensorProto.FLOAT
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def memory_input(self, name: str) -> str:
        return self.input(name, WIDTH // HEAD_WIDTH, None, HEAD_WIDTH)

    def output(self, name: str, value: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))

    def constant(self, value: Any) -> str:
        name = next(self._names)
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def parameter(self, name: str) -> str:
        return self.constant(self.weights(name))

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = next(self._names)
        self._graph.node.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def norm(self, x: str, name: str) -> str:
        scale, bias = self.parameter(f"{name}.weight"), self.parameter(f"{name}.bias")
        return self.op("LayerNormalization", x, scale, bias)

    def rounded(self, x: str) -> Rounded:
        """Quantises activations, each row by its own scale, so that no row depends on the others."""
        largest = self.op("ReduceMax", self.op("Abs", x), self.integers(-1))
        return self.op("QuantizeLinear", self.op("Div", x, largest), *self._byte_scale), largest

    def product(self, x: Rounded, matrix: NDArray[np.int8], scales: NDArray[np.float32]) -> str:
        step, zero = self._byte_scale
        inputs = x[0], self.constant(matrix.T), step, self.constant(scales), zero
        return self.op("Mul", self.op("MatMulIntegerToFloat", *inputs, domain=_RUNTIME), x[1])

    def linear(self, x: Rounded, name: str) -> str:
        y = self.product(x, *to_int8(self.weights(f"{name}.weight")))
        return y if name.endswith("k_proj") else self.op("Add", y, self.parameter(f"{name}.bias"))

    def _heads(self, x: str) -> str:
        return self.op(
            "Transpose",
            self.op("Reshape", x, self.integers(-1, WIDTH // HEAD_WIDTH, HEAD_WIDTH)),
            perm=[1, 0, 2],
        )

    def memory(self, x: Rounded, name: str) -> tuple[str, str]:
        """Keys and values, each as (head, row, width of a head)."""
        return self._heads(self.linear(x, f"{name}.k_proj")), self._heads(self.linear(x, f"{name}.v_proj"))

    def joined(self, first: str, second: str) -> str:
        return self.op("Concat", first, second, axis=1)

    def attention(self, x: Rounded, keys: str, values: str, name: str, mask: str | None = None) -> str:
        queries = self._heads(self.linear(x, f"{name}.q_proj"))
        scores = self.op("FusedMatMul", queries, keys, transB=1, alpha=HEAD_WIDTH**-0.5, domain=_RUNTIME)
        mixed = self.op(
            "MatMul", self.op("Softmax", self.op("Add", scores, mask) if mask else scores), values
        )
        rows = self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), self.integers(-1, WIDTH))
        return self.linear(self.rounded(rows), f"{name}.out_proj")

    def feed_forward(self, x: str, layer: str) -> str:
        wide = self.linear(self.rounded(self.norm(x, f"{layer}.final_layer_norm")), f"{layer}.fc1")
        return self.op("Add", x, self.linear(self.rounded(self.op("Gelu", wide)), f"{layer}.fc2"))

    def save(self, path: Path) -> None:
        # Weights in a file of their own are mapped into memory instead of being parsed.
        onnx.save(self._model, path, save_as_external_data=True, location=f"{path.stem}.weights")
