"""Whisper's encoder and decoder as graphs: one for speech of any length, and one for a tree of tokens.

Keys and values are passed as `keys0`, `values0`, ... for each layer, shaped (head, row, width of a head).
"""

import json
import shutil
from pathlib import Path

from models.whisper import LAYERS, adapter, vocabulary
from models.whisper.graph import Graph, to_int8
from models.whisper.weights import Weights, adapted


def convert(stock: Weights, tokenizer_file: Path, target: Path) -> None:
    """The adapter is merged. A copy stays beside the graphs, so that a later one can take its place."""
    weights = adapted(stock, adapter.FILE)
    shutil.copyfile(adapter.FILE, target / adapter.FILE.name)
    _encoder(Graph(weights)).save(target / "encoder.onnx")
    written = vocabulary.of_tokenizer(tokenizer_file)
    (target / vocabulary.FILE).write_text(json.dumps(written))
    _decoder(Graph(weights), written["ids"]).save(target / "decoder.onnx")
    shutil.copyfile(tokenizer_file, target / "tokenizer.json")


def _encoder(g: Graph) -> Graph:
    """Builds the graph from a spectrogram to the sound's keys and values."""
    x = g.input("mel", 1, 80, None)
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, offset = g.parameter(f"{name}.weight"), g.parameter(f"{name}.bias")
        x = g.op("Gelu", g.op("Conv", x, kernel, offset, pads=[1, 1], strides=[stride]))
    x = g.op("Transpose", g.op("Squeeze", x, g.integers(0)), perm=[1, 0])
    positions = g.parameter("encoder.embed_positions.weight")
    x = g.op("Add", x, g.op("Slice", positions, g.integers(0), g.op("Shape", x, end=1)))
    for n in range(LAYERS):
        name = f"encoder.layers.{n}.self_attn"
        normed = g.rounded(g.norm(x, f"{name}_layer_norm"))
        x = g.op("Add", x, g.attention(normed, *g.memory(normed, name), name))
        x = g.feed_forward(x, f"encoder.layers.{n}")
    sound = g.rounded(g.norm(x, "encoder.layer_norm"))
    for n in range(LAYERS):
        keys, values = g.memory(sound, f"decoder.layers.{n}.encoder_attn")
        g.output(f"sound_keys{n}", keys)
        g.output(f"sound_values{n}", values)
    return g


def _decoder(g: Graph, written: list[int]) -> Graph:
    """Builds the graph from tokens to the `wanted` rows' logits of the `written` ones. `bias` is a mask."""
    tokens, positions = g.input("tokens", None, integer=True), g.input("positions", None, integer=True)
    table, scales = to_int8(g.weights("decoder.embed_tokens.weight"))
    x = g.op("Cast", g.op("Gather", g.constant(table), tokens), to=1)
    x = g.op("Mul", x, g.op("Gather", g.constant(scales[:, None]), tokens))
    x = g.op("Add", x, g.op("Gather", g.parameter("decoder.embed_positions.weight"), positions))
    bias = g.input("bias", None, None)
    for n in range(LAYERS):
        layer = f"decoder.layers.{n}"
        x = _self_attention(g, x, bias, n)
        asking = g.rounded(g.norm(x, f"{layer}.encoder_attn_layer_norm"))
        keys, values = g.memory_input(f"sound_keys{n}"), g.memory_input(f"sound_values{n}")
        x = g.op("Add", x, g.attention(asking, keys, values, f"{layer}.encoder_attn"))
        x = g.feed_forward(x, layer)
    x = g.op("Gather", x, g.input("wanted", None, integer=True))
    g.output("logits", g.product(g.rounded(g.norm(x, "decoder.layer_norm")), table[written], scales[written]))
    return g


def _self_attention(g: Graph, x: str, bias: str, n: int) -> str:
    """Adds attention to the cached keys and values and to `x` itself, whose own become outputs."""
    name = f"decoder.layers.{n}.self_attn"
    normed = g.rounded(g.norm(x, f"{name}_layer_norm"))
    keys, values = g.memory(normed, name)
    g.output(f"new_keys{n}", keys)
    g.output(f"new_values{n}", values)
    keys = g.joined(g.memory_input(f"keys{n}"), keys)
    values = g.joined(g.memory_input(f"values{n}"), values)
    return g.op("Add", x, g.attention(normed, keys, values, name, bias))
