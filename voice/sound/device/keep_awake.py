"""Wireless loudspeakers doze off in silence, and swallow the first syllable as they wake."""

import numpy as np

from voice.sound.samples import Pcm

_WAKING = 0.4  # seconds
_HERTZ, _HEIGHT = 30, 300  # too deep and too soft to be heard, yet far above what such a loudspeaker ignores
_HISS = np.random.default_rng(0).integers(-2, 3, (9600, 1), np.int16)  # at -87 dBFS

_LATE = 0.3  # seconds of delay that give a wireless loudspeaker away
_DOZES_AFTER, _ANY_MAY_DOZE_AFTER = 1.0, 6.0  # seconds of silence. The second keeps brisk play from waiting


def may_doze(silence: float, delay: float) -> bool:
    return silence > (_DOZES_AFTER if delay > _LATE else _ANY_MAY_DOZE_AFTER)


def wake_up_hum(rate: int, channels: int) -> Pcm:
    """For loudspeakers that go by the level."""
    steps = np.arange(round(_WAKING * rate))
    hum = _HEIGHT * np.sin(2 * np.pi * _HERTZ * steps / rate)
    return np.repeat(hum.astype(np.int16)[:, None], channels, axis=1)


def break_the_silence(block: Pcm) -> None:
    """For those that only wait for digital silence."""
    if not block.any():
        block[: len(_HISS)] = _HISS[: len(block)]
