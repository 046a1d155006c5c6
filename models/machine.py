"""Whether this machine has the speed and the memory for a model, told before anything is fetched."""

from functools import cache
from timeit import repeat

_ROWS, _WIDTH, _WIDE = 128, 512, 2048  # of the product on which Whisper base spends most of its time
_PRODUCTS_AN_UTTERANCE = 60  # what hearing a word costs in all
_WHISPER_SECONDS, _WHISPER_BYTES = 0.8, 0.9e9


def suits_whisper() -> bool:
    return memory() >= _WHISPER_BYTES and whisper_seconds() <= _WHISPER_SECONDS


def memory() -> int:
    import psutil

    return int(psutil.virtual_memory().total)


@cache
def whisper_seconds() -> float:
    """Estimates Whisper's time for one word. The best of many tries counts, and no busy moment."""
    import numpy as np
    import onnxruntime
    from onnx import TensorProto, helper, numpy_helper

    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["rows", "matrix"], ["product"])],
        "pace",
        [helper.make_tensor_value_info("rows", TensorProto.UINT8, [_ROWS, _WIDTH])],
        [helper.make_tensor_value_info("product", TensorProto.INT32, None)],
        [numpy_helper.from_array(np.ones((_WIDTH, _WIDE), np.int8), "matrix")],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
    rows = {"rows": np.ones((_ROWS, _WIDTH), np.uint8)}
    return _PRODUCTS_AN_UTTERANCE * min(repeat(lambda: session.run(None, rows), number=1, repeat=20))
