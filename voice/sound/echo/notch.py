"""A notch filter for the ping and the nod, so that an uncancelled one hides no word."""

from functools import cache

import numpy as np

from voice.messages.reply import Earcon
from voice.sound.effects.earcons import earcon
from voice.sound.samples import FRAME, HEARING_RATE, RATE, Pcm, rounded


@cache
def _basis(tone: Earcon) -> np.ndarray:
    """Spans a tone of its pitch, of any phase, that swells or fades within a frame."""
    hertz = np.abs(np.fft.rfft(earcon(tone), RATE)).argmax()
    steps = np.arange(FRAME)
    angle = 2 * np.pi * hertz * steps / HEARING_RATE
    waves = [wave(angle) * slope for wave in (np.sin, np.cos) for slope in (1, steps)]
    return np.asarray(np.linalg.qr(np.transpose(waves))[0])


def without(tone: Earcon, frames: Pcm) -> Pcm:
    rows, basis = frames.reshape(-1, FRAME), _basis(tone)
    return rounded((rows - rows @ basis @ basis.T).ravel())
