"""Whisper base for CTranslate2 in int8, as it is usually run. Made once, beside the other models."""

import json
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from huggingface_hub import hf_hub_download

from models import store
from models.catalogue import MODELS
from models.whisper.weights import Weights, stock

HEADS, LAYERS = 8, 6

_FILES = ("model.safetensors", "tokenizer.json", "generation_config.json")


def folder() -> Path:
    place = store.root() / "stock-whisper"
    if not place.is_dir():
        store.root().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=store.root()) as scratch:
            files = [
                Path(hf_hub_download(MODELS["whisper"].repository, f, local_dir=scratch)) for f in _FILES
            ]
            made = Path(scratch) / "made"
            made.mkdir()
            _convert(stock(files[0]), *(json.loads(file.read_bytes()) for file in files[1:])).save(str(made))
            made.rename(place)
    return place


def _convert(weights: Weights, tokenizer: Any, generation: Any) -> Any:
    spec = WhisperSpec(LAYERS, HEADS, LAYERS, HEADS)

    def fill(layer: Any, *names: str) -> None:
        matrices = [weights(f"{name}.weight") for name in names]
        biases = [
            np.zeros(len(matrix), np.float32) if name.endswith("k_proj") else weights(f"{name}.bias")
            for name, matrix in zip(names, matrices, strict=True)
        ]
        layer.weight, layer.bias = np.concatenate(matrices), np.concatenate(biases)

    def norm(owner: Any, name: str) -> None:
        owner.layer_norm.gamma, owner.layer_norm.beta = weights(f"{name}.weight"), weights(f"{name}.bias")

    def attention(block: Any, name: str, *groups: list[str]) -> None:
        norm(block, f"{name}_layer_norm")
        for linear, group in zip(block.linear, groups, strict=True):
            fill(linear, *(f"{name}.{part}_proj" for part in group))

    for side, half in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        half.position_encodings.encodings = weights(f"{side}.embed_positions.weight")
        norm(half, f"{side}.layer_norm")
        for number, layer in enumerate(half.layer):
            name = f"{side}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", ["q", "k", "v"], ["out"])
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", ["q"], ["k", "v"], ["out"])
            norm(layer.ffn, f"{name}.final_layer_norm")
            fill(layer.ffn.linear_0, f"{name}.fc1")
            fill(layer.ffn.linear_1, f"{name}.fc2")
    fill(spec.encoder.conv1, "encoder.conv1")
    fill(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights("decoder.embed_tokens.weight")
    numbers = tokenizer["model"]["vocab"] | {
        token["content"]: token["id"] for token in tokenizer["added_tokens"]
    }
    spec.register_vocabulary(sorted(numbers, key=numbers.get))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    return spec
