"""Trains the adapter, and writes it into the package."""

import argparse
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer

from models.catalogue import MODELS
from models.download import download
from models.progress import Progress, to_stderr
from training import speech
from training.loop import train
from training.network import Network


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the stock model, the speech and the checkpoint")
    parser.add_argument("--steps", type=int, default=4000)
    parser.add_argument("--strength", type=float, default=1.0, help="the share of the adapter that is merged")
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    folder, stock = arguments.folder, MODELS["whisper"]
    folder.mkdir(parents=True, exist_ok=True)
    for file in stock.files:
        download(stock, file, folder, Progress(file.size, to_stderr))
    weights_file, tokenizer_file = (folder / file.name for file in stock.files)
    torch.manual_seed(1)
    network, takes = Network(weights_file), speech.takes(folder)
    train(network, Tokenizer.from_file(str(tokenizer_file)), takes, arguments.steps, folder / "checkpoint.pt")
    factors = network.shipped(network.adapter, arguments.strength)
    np.savez(arguments.out, **{name: value.numpy() for name, value in factors.items()})


if __name__ == "__main__":
    main()
