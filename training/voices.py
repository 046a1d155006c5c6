"""The synthetic voices that training hears. No figure is measured on them."""

import io
import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import soundfile

from models.catalogue import MODELS, File, Model
from models.download import download
from models.progress import Progress, to_stderr
from voice.sound.samples import Mono, resample
from voice.speech.pico import PicoVoice
from voice.speech.players import SyntheticPlayers

Chance = np.random.Generator

_FLITE = ("awb", "rms", "slt", "kal16")
_LJSPEECH = MODELS["piper-en"]
_JOHN = replace(
    _LJSPEECH,
    files=(
        File(
            "en/en_US/john/medium/en_US-john-medium.onnx",
            63_531_379,
            "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        ),
        File(
            "en/en_US/john/medium/en_US-john-medium.onnx.json",
            4_965,
            "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
        ),
    ),
)
_CORI = replace(
    _LJSPEECH,
    files=(
        File(
            "en/en_GB/cori/high/en_GB-cori-high.onnx",
            114_219_352,
            "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903",
        ),
        File(
            "en/en_GB/cori/high/en_GB-cori-high.onnx.json",
            4_963,
            "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec",
        ),
    ),
)


class Voice(NamedTuple):
    say: Callable[[str], Mono]
    share: float  # of the texts
    fewest_words: int = 1


@contextmanager
def voices(language: str, folder: Path, chance: Chance) -> Iterator[dict[str, Voice]]:
    with SyntheticPlayers() as players, closing(PicoVoice()) as pico:

        def by_pico(text: str) -> Mono:
            rate, pitch = chance.uniform(115, 215), np.exp(chance.uniform(-0.6, 0.5))
            return pico.render(text, language, rate, int(chance.integers(2)), float(pitch))

        def by_espeak(text: str) -> Mono:
            player, rate = int(chance.integers(8)), int(chance.integers(120, 200))
            return players.voice(text, language, player, rate, respell=True)

        def piper(model: Model, share: float) -> Voice:
            """It garbles a lone word, or babbles on after it."""
            return Voice(lambda text: _by_piper(_piper(model, folder, language), text, chance), share, 3)

        yield {
            "de": {
                "pico": Voice(by_pico, 1.0),
                "espeak": Voice(by_espeak, 0.25),
                "ljspeech": piper(_LJSPEECH, 0.2),
                "john": piper(_JOHN, 0.25),
            },
            "en": {
                "pico": Voice(by_pico, 0.6),
                "espeak": Voice(by_espeak, 0.1),
                **{name: Voice(partial(_by_flite, name, chance=chance), 0.22) for name in _FLITE},
                "ljspeech": piper(_LJSPEECH, 0.35),
                "john": piper(_JOHN, 0.45),
                "cori": piper(_CORI, 0.12),
            },
        }[language]


def _by_flite(name: str, text: str, chance: Chance) -> Mono:
    stretch = f"duration_stretch={chance.uniform(0.8, 1.3):.2f}"
    wave = subprocess.check_output(["flite", "-voice", name, "--setf", stretch, "-t", text, "/dev/stdout"])
    return resample(*soundfile.read(io.BytesIO(wave), dtype="float32"))


@cache
def _piper(model: Model, folder: Path, language: str) -> Any:
    """Given German phonemes, an English voice speaks German with an accent."""
    from piper import PiperVoice

    for file in model.files:
        download(model, file, folder, Progress(file.size, to_stderr))
    voice = PiperVoice.load(folder / model.files[0].name)
    if language != model.language:
        voice.config = replace(voice.config, espeak_voice=language)
    return voice


def _by_piper(voice: Any, text: str, chance: Chance) -> Mono:
    from piper import SynthesisConfig

    parts = voice.synthesize(text, SynthesisConfig(length_scale=chance.uniform(0.85, 1.3)))
    return resample(np.concatenate([part.audio_float_array for part in parts]), voice.config.sample_rate)
