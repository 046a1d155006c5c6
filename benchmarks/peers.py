"""The other offline recognisers that run here, used as their makers describe."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from grammars.spelling import spelling
from models.whisper.vocabulary import text_of
from voice.hearing.engines.whisper.spectrogram import log_mel
from voice.sound.samples import HEARING_RATE, Mono, pcm

Peer = Callable[[Mono], str]  # the phrase that it hears, or nothing


@cache
def _stock_model() -> Any:
    import ctranslate2

    from benchmarks import stock_model

    return ctranslate2.models.Whisper(str(stock_model.folder()), compute_type="int8", intra_threads=1)


def transcribe(samples: Mono, language: str) -> str:
    """Stock Whisper base: int8, a window of 30 seconds, greedy, free text."""
    import ctranslate2

    window = np.pad(samples, (0, 30 * HEARING_RATE))[: 30 * HEARING_RATE]
    level = log_mel(window)
    features = np.ascontiguousarray((np.maximum(level, level.max() - 8) + 4) / 4, np.float32)[None]
    opening = [f"<|{name}|>" for name in ("startoftranscript", language, "transcribe", "notimestamps")]
    result = _stock_model().generate(
        ctranslate2.StorageView.from_array(features), [opening], beam_size=1, max_length=96
    )
    return text_of("".join(result[0].sequences[0])).strip()


def stock_whisper(language: str, phrases: Sequence[str]) -> Peer | None:
    def hear(samples: Mono) -> str:
        text = spelling(language).spoken(transcribe(samples, language))
        return text if text in phrases else ""

    _stock_model()
    return hear


def pocketsphinx(language: str, phrases: Sequence[str]) -> Peer | None:
    """Its package brings an English model only."""
    from pocketsphinx import Decoder

    if language != "en":
        return None
    decoder = Decoder(samprate=HEARING_RATE, lm=None, loglevel="FATAL")
    decoder.add_jsgf_string(
        "phrases", f"#JSGF V1.0; grammar phrases; public <phrase> = {' | '.join(phrases)};"
    )
    decoder.activate_search("phrases")

    def hear(samples: Mono) -> str:
        decoder.start_utt()
        decoder.process_raw(pcm(samples).tobytes(), full_utt=True)
        decoder.end_utt()
        return str(decoder.hyp().hypstr) if decoder.hyp() else ""

    return hear


PEERS = {"stock-whisper": stock_whisper, "pocketsphinx": pocketsphinx}
