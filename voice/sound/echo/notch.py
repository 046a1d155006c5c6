"""A notch filter for the ping, so that an uncancelled one hides no quick answer."""

import numpy as np

from voice.messages.reply import Earcon
from voice.sound.effects.earcons import earcon
from voice.sound.samples import FRAME, HEARING_RATE, RATE, Pcm, rounded


def _basis() -> np.ndarray:
    """Spans a tone of the ping's pitch, of any phase, that swells or fades within a frame."""
    hertz = np.abs(np.fft.rfft(earcon(Earcon.LISTEN), RATE)).argmax()
    steps = np.arange(FRAME)
    angle = 2 * np.pi * hertz * steps / HEARING_RATE
    waves = [wave(angle) * slope for wave in (np.sin, np.cos) for slope in (1, steps)]
    return np.asarray(np.linalg.qr(np.transpose(waves))[0])


_BASIS = _basis()


def without_ping(frames: Pcm) -> Pcm:
    rows = frames.reshape(-1, FRAME)
    return rounded((rows - rows @ _BASIS @ _BASIS.T).ravel())
