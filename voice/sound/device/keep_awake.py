"""Keeps a wireless loudspeaker from its standby, out of which it would swallow the first syllable."""

from functools import cache

import numpy as np

from voice.sound.samples import Pcm

WAKING = 0.4  # seconds
_HERTZ, _HEIGHT = 30, 300  # too deep and too soft to be heard, yet far above what such a loudspeaker ignores
_HISS = np.random.default_rng(0).integers(-2, 3, (9600, 1), np.int16)  # at -87 dBFS

_LATE = 0.3  # seconds of delay that give a wireless loudspeaker away
_DOZES_AFTER, _ANY_MAY_DOZE_AFTER = 1.0, 6.0  # seconds of silence. The second keeps brisk play from waiting


def may_doze(silence: float, delay: float) -> bool:
    """Whether a loudspeaker with that delay may be in standby after so many seconds of silence."""
    return silence > (_DOZES_AFTER if delay > _LATE else _ANY_MAY_DOZE_AFTER)


@cache
def wake_up_hum(rate: int) -> Pcm:
    """Returns an inaudible hum, to wake a loudspeaker that goes by the level."""
    steps = np.arange(round(WAKING * rate))
    hum = _HEIGHT * np.sin(2 * np.pi * _HERTZ * steps / rate)
    return hum.astype(np.int16)[:, None]


def break_the_silence(block: Pcm) -> None:
    """Fills a silent block with faint noise, for a loudspeaker that waits for digital silence."""
    if not block.any():
        block[: len(_HISS)] = _HISS[: len(block)]
