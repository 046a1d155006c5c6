"""Trains the adapter, and writes it into the package."""

import argparse
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer

from models.catalogue import MODELS
from models.download import download
from models.progress import Progress, to_stderr
from models.whisper import adapter
from training import speech
from training.examples import Examples
from training.loop import train
from training.network import Network
from training.trace_map import trace_map


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the stock model, the speech and the checkpoint")
    parser.add_argument("--steps", type=int, default=9600)
    parser.add_argument("--strength", type=float, default=0.8, help="the share of the adapter that is merged")
    parser.add_argument(
        "--blend", type=Path, metavar="FILE", help="an earlier adapter, to take the mean with"
    )
    parser.add_argument("--out", type=Path, default=adapter.FILE)
    arguments = parser.parse_args()
    folder, stock = arguments.folder, MODELS["whisper"]
    folder.mkdir(parents=True, exist_ok=True)
    for file in stock.files:
        download(stock, file, folder, Progress(file.size, to_stderr))
    weights_file, tokenizer_file = (folder / file.name for file in stock.files)
    torch.manual_seed(1)
    network, takes = Network(weights_file), speech.takes(folder)
    train(network, Tokenizer.from_file(str(tokenizer_file)), takes, arguments.steps, folder / "checkpoint.pt")
    network.weaken(arguments.strength)
    if arguments.blend:
        network.blend({name: torch.from_numpy(part) for name, part in np.load(arguments.blend).items()})
    tensors = network.factors()
    tensors[adapter.TRACE_MAP] = trace_map(Network(weights_file), network, Examples(takes, 0))
    np.savez(arguments.out, **{name: tensor.numpy() for name, tensor in tensors.items()})


if __name__ == "__main__":
    main()
