"""Synthetic speakers: eSpeak's variants, and the natural voice where it is installed."""

import sys
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from itertools import cycle
from typing import Any

import numpy as np

from models import store
from voice.sound.samples import HEARING_RATE, RATE, Mono, levelled, resample, trimmed
from voice.speech.players import SyntheticPlayers

Speaker = Callable[[str], Mono]  # at the rate of hearing, with no silence around it

_UNTUNED = range(4, 8)  # the thresholds were set on the first four of eSpeak's variants


def speakers(language: str, players: SyntheticPlayers, mended: bool = False) -> dict[str, Speaker]:
    """`mended` is the clearer pronunciation of the host, which the tiny Vosk models do not know."""
    turns = cycle(_UNTUNED)
    found: dict[str, Speaker] = {
        "eSpeak": lambda text: resample(
            players.voice(text, language, next(turns), mended=mended), RATE, HEARING_RATE
        )
    }
    if (model := store.voice_file(language)) and find_spec("piper"):
        found["Piper"] = lambda text: _piper_says(str(model), text)
    else:
        print(f"No Piper voice for {language}: `spielkiste models fetch piper-{language}`.", file=sys.stderr)
    return found


def _piper_says(model: str, text: str) -> Mono:
    from piper import SynthesisConfig

    steady = SynthesisConfig(noise_scale=0, noise_w_scale=0)  # so that every run hears the same
    chunks = list(_piper(model).synthesize(f"{text}.", steady))
    samples = resample(np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate)
    return resample(levelled(trimmed(samples), -22), RATE, HEARING_RATE)


@cache
def _piper(model: str) -> Any:
    from piper import PiperVoice

    return PiperVoice.load(model)
