"""Fits the matrix by which voices that were learnt with the stock encoder keep working.

That encoder was given silence around the speech, and a few weighted rows for the rest of its 30 seconds.
"""

from math import log

import torch
from torch import Tensor

from training.examples import Examples
from training.network import Network
from voice.hearing.engines.whisper.spectrogram import SILENCE

_EXAMPLES, _RIDGE = 700, 0.3
_BEFORE, _AFTER, _FAR, _WINDOW = 20, 28, 56, 1500  # rows


def trace_map(stock: Network, tuned: Network, examples: Examples) -> Tensor:
    """By least squares between the directions of both encoders' rows."""
    words = (one for one in iter(examples.draw, None) if one.text and " " not in one.text)
    mels = [torch.from_numpy(next(words).mel)[None] for _ in range(_EXAMPLES)]
    with torch.no_grad():
        old = torch.cat([_stock_rows(stock, mel) for mel in mels])
        new = torch.cat([tuned.trace_rows(mel, torch.arange(mel.shape[2] // 2)) for mel in mels])
    old, new = (torch.nn.functional.normalize(rows.double()) for rows in (old, new))
    return torch.linalg.solve(old.T @ old + _RIDGE * torch.eye(old.shape[1]), old.T @ new).half()


def _stock_rows(stock: Network, mel: Tensor) -> Tensor:
    near = _BEFORE + mel.shape[2] // 2 + _AFTER
    share = (_WINDOW - near) / _FAR
    positions = torch.cat([torch.arange(near), (near + share * (torch.arange(_FAR) + 0.5)).long()])
    bias = torch.cat([torch.zeros(near), torch.full((_FAR,), log(share))])
    padded = torch.nn.functional.pad(mel, (2 * _BEFORE, 2 * (_AFTER + _FAR)), value=SILENCE)
    return stock.trace_rows(padded, positions, bias)[_BEFORE : near - _AFTER]
