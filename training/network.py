"""Whisper in PyTorch, with a low-rank adapter (LoRA) on every linear layer but the output."""

from collections.abc import Mapping
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from models.whisper import HEAD_WIDTH, LAYERS

_RANKS = {"encoder": 32, "decoder": 8}  # the decoder knows the languages, and must not forget them
_BLENDED_RANKS = {"encoder": 56, "decoder": 15}
_SCALE = 2.0


class Network:
    """The weights are frozen. `adapter` holds what is trained: "NAME.down" and "NAME.up" for each layer."""

    def __init__(self, weights_file: Path) -> None:
        # Without the processor's help, bfloat16 is slower than float32.
        self._type = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
        stored = {name.removeprefix("model."): value for name, value in load_file(weights_file).items()}
        self._weights = {name: w if "norm" in name else w.to(self._type) for name, w in stored.items()}
        self.adapter: dict[str, Tensor] = {}
        for name, weight in stored.items():
            if name.endswith(("_proj.weight", "fc1.weight", "fc2.weight", "conv1.weight", "conv2.weight")):
                rank, inputs = _RANKS[name.partition(".")[0]], weight[0].numel()
                layer = name.removesuffix(".weight")
                self.adapter[f"{layer}.down"] = (
                    torch.randn(rank, inputs) / (3 * inputs) ** 0.5
                ).requires_grad_()
                self.adapter[f"{layer}.up"] = torch.zeros(len(weight), rank, requires_grad=True)

    def weaken(self, strength: float) -> None:
        for name, factor in self.adapter.items():
            factor.data *= strength if name.endswith(".up") else 1

    def blend(self, other: Mapping[str, Tensor]) -> None:
        """Takes the mean with another adapter's `factors`, at the rank that the size limit leaves."""
        for layer in (name.removesuffix(".up") for name in self.adapter if name.endswith(".up")):
            up, down = (self.adapter[f"{layer}.{part}"].detach() for part in ("up", "down"))
            theirs = other[f"{layer}.up"].float() @ other[f"{layer}.down"].float() / _SCALE
            left, sizes, right = torch.linalg.svd((up @ down + theirs) / 2, full_matrices=False)
            rank = _BLENDED_RANKS[layer.partition(".")[0]]
            self.adapter[f"{layer}.up"] = left[:, :rank] * sizes[:rank].sqrt()
            self.adapter[f"{layer}.down"] = sizes[:rank, None].sqrt() * right[:rank]

    def factors(self) -> dict[str, Tensor]:
        """As they are shipped: their plain product is added to each layer's weights."""
        return {
            n: (w.detach() * (_SCALE if n.endswith(".up") else 1)).half() for n, w in self.adapter.items()
        }

    def logits(self, mel: Tensor, rows: Tensor, tokens: Tensor, wanted: Tensor) -> Tensor:
        """After each `wanted` token. `rows` has the number of each example's rows that are no padding."""
        positions = torch.arange(mel.shape[2] // 2)
        mask = (positions < rows[:, None])[:, None, None]
        sound, table = self._encoded(mel, positions, mask), self._weights["decoder.embed_tokens.weight"]
        x = table[tokens].float() + self._weights["decoder.embed_positions.weight"][: tokens.shape[1]]
        for layer in (f"decoder.layers.{n}" for n in range(LAYERS)):
            x = x + self._attention(x, None, None, f"{layer}.self_attn")
            x = x + self._attention(x, sound, mask, f"{layer}.encoder_attn")
            x = x + self._feed_forward(x, layer)
        return functional.linear(self._norm(x[wanted], "decoder.layer_norm"), table).float()

    def trace_rows(self, mel: Tensor, positions: Tensor, bias: Tensor | None = None) -> Tensor:
        """The rows that a trace is made of, for one example. `bias` is added to the attention's scores."""
        mask = (torch.zeros(len(positions)) if bias is None else bias)[None, None, None]
        return self._linear(self._encoded(mel, positions, mask), "decoder.layers.5.encoder_attn.v_proj")[0]

    def _encoded(self, mel: Tensor, positions: Tensor, mask: Tensor) -> Tensor:
        x = mel.to(self._type).transpose(1, 2)
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            windows = functional.pad(x, (0, 0, 1, 1)).unfold(1, 3, stride).flatten(2)
            x = functional.gelu(self._linear(windows, name))
        x = x.float() + self._weights["encoder.embed_positions.weight"][positions]
        for layer in (f"encoder.layers.{n}" for n in range(LAYERS)):
            x = x + self._attention(x, None, mask, f"{layer}.self_attn")
            x = x + self._feed_forward(x, layer)
        return self._norm(x, "encoder.layer_norm")

    def _linear(self, x: Tensor, name: str) -> Tensor:
        rows, weights = x.flatten(0, 1), self._weights
        plain = functional.linear(rows, weights[f"{name}.weight"].flatten(1), weights.get(f"{name}.bias"))
        down, up = (self.adapter[f"{name}.{part}"].to(self._type) for part in ("down", "up"))
        return plain.addmm_(rows @ down.T, up.T, alpha=_SCALE).unflatten(0, x.shape[:2])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        scale, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return functional.layer_norm(x, x.shape[-1:], scale, bias).to(self._type)

    def _attention(self, x: Tensor, sound: Tensor | None, mask: Tensor | None, name: str) -> Tensor:
        """To `sound`, or else to `x` itself. Without a mask, a row sees only those before it."""
        x = self._norm(x, f"{name}_layer_norm")
        source = x if sound is None else sound
        queries, keys, values = (
            self._linear(given, f"{name}.{part}_proj").unflatten(2, (-1, HEAD_WIDTH)).transpose(1, 2)
            for part, given in (("q", x), ("k", source), ("v", source))
        )
        # In bfloat16, this takes five times as long.
        mixed = functional.scaled_dot_product_attention(
            queries.float(), keys.float(), values.float(), mask, is_causal=mask is None
        ).to(self._type)
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _feed_forward(self, x: Tensor, layer: str) -> Tensor:
        wide = self._linear(self._norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self._linear(functional.gelu(wide), f"{layer}.fc2")
