"""Trains the adapter by cross-entropy on the text."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from training.examples import Example, Examples
from training.network import Network
from training.speech import Take
from voice.hearing.engines.whisper.tokens import OPENING

_RATE, _WARM_UP, _DECAY = 3e-4, 30, 0.05
_CHECKPOINT_EVERY = 100  # steps


def train(
    network: Network, tokenizer: Tokenizer, takes: Sequence[Take], steps: int, checkpoint: Path
) -> None:
    """Goes on from the checkpoint, if there is one."""
    weights = list(network.adapter.values())
    optimiser, done = torch.optim.AdamW(weights, betas=(0.9, 0.98), weight_decay=_DECAY, fused=True), 0
    if checkpoint.exists():
        done, adapter, state = torch.load(checkpoint)
        optimiser.load_state_dict(state)
        for name, weight in network.adapter.items():
            weight.data = adapter[name].data
    losses, began = [], time.monotonic()
    for step, batch in zip(range(done + 1, steps + 1), Examples(takes, done).batches(), strict=False):
        optimiser.param_groups[0]["lr"] = _RATE * min(step / _WARM_UP, 1, 1.4 * (1 - step / steps) + 0.01)
        loss = _loss(network, tokenizer, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % _CHECKPOINT_EVERY == 0 or step == steps:
            torch.save((step, network.adapter, optimiser.state_dict()), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            print(f"Step {step}: loss {np.mean(losses):.3f}, {time.monotonic() - began:.0f} s", flush=True)
            losses = []


def _loss(network: Network, tokenizer: Tokenizer, batch: Sequence[Example]) -> Tensor:
    end, frames = tokenizer.token_to_id("<|endoftext|>"), max(one.mel.shape[1] for one in batch)
    texts = [
        [tokenizer.token_to_id(f"<|{name.format(one.language)}|>") for name in OPENING]
        + tokenizer.encode(f" {one.text}".rstrip(), add_special_tokens=False).ids
        + [end]
        for one in batch
    ]
    lengths = torch.tensor([len(text) for text in texts])
    tokens = torch.tensor([text + [end] * (int(lengths.max()) - len(text)) for text in texts])
    places = torch.arange(1, tokens.shape[1])
    wanted = (places >= len(OPENING)) & (places < lengths[:, None])
    mel = np.stack([np.pad(one.mel, ((0, 0), (0, frames - one.mel.shape[1]))) for one in batch])
    rows = torch.tensor([one.mel.shape[1] // 2 for one in batch])
    logits = network.logits(torch.from_numpy(mel), rows, tokens[:, :-1], wanted)
    return torch.nn.functional.cross_entropy(logits, tokens[:, 1:][wanted])
