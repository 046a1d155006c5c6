"""Takes the host's own sound out of the microphone, and keeps judging how well that works."""

from collections import deque
from enum import Enum, auto

import numpy as np
import numpy.typing as npt
from pywebrtc_audio import EchoCanceller

from voice.sound.capture import FRAME, RATE
from voice.sound.samples import Pcm

Levels = npt.NDArray[np.float64]

# Lengths are in frames of 10 ms.
_LONGEST_DELAY = 60  # wireless loudspeakers lag by up to half a second
_TAIL = 90  # after so much silence from the loudspeaker there is nothing left to cancel
_WINDOW = 450
_EVIDENCE = 80  # frames of the host's sound that a judgement needs
_EVERY = 20

_PLAYING = 30.0  # levels are of the differenced signal, which keeps rumble out
_INAUDIBLE = 8.0
_ABOVE_ROOM = 2.0
_LOUDEST_HISS = 25.0  # the canceller fills what it removes with steady noise
_TRUST_BELOW, _DISTRUST_ABOVE = 0.08, 0.35  # shares of the host's sound during which something is heard
_ALIKE = 0.6  # correlation of the two loudness curves


class Echo(Enum):
    UNKNOWN = auto()
    ABSENT = auto()  # headphones, or a device that cancels by itself
    CANCELLED = auto()
    LEAKING = auto()


class EchoGuard:
    def __init__(self, latency: float) -> None:
        self.echo = Echo.UNKNOWN
        self.delay = latency + 0.1  # seconds until played sound is captured; a cautious guess at first
        self._latency = latency
        self._canceller = EchoCanceller(RATE)
        self._levels: deque[tuple[float, float, float]] = deque(maxlen=_WINDOW)  # far, near, cleaned
        self._recent: list[float] = []
        self._room: deque[float] = deque(maxlen=150)  # the microphone's level, five a second
        self._since_sound = _TAIL

    @property
    def trusted(self) -> bool:
        """Whether what `clean` returns is free of the host."""
        return self.echo in (Echo.ABSENT, Echo.CANCELLED)

    def clean(self, near: Pcm, far: Pcm) -> Pcm:
        """Takes whole frames."""
        frames = zip(near.reshape(-1, FRAME), far.reshape(-1, FRAME), _levels(near), strict=True)
        return np.concatenate([self._frame(*frame) for frame in frames])

    def _frame(self, near: Pcm, far: Pcm, level: float) -> Pcm:
        self._since_sound = 0 if far.any() else self._since_sound + 1
        cleaned = near
        if self._since_sound < _TAIL:
            cleaned = self._canceller.process(near, far)
            far_level, cleaned_level = _levels(np.concatenate([far, cleaned]))
            self._levels.append((far_level, level, cleaned_level))
        self._recent.append(level)
        if len(self._recent) == _EVERY:
            self._room.append(sum(self._recent) / _EVERY)
            self._recent.clear()
            if self._since_sound < _TAIL:
                self._judge()
        # The canceller muffles a voice that talks over the host, even where there is no echo.
        return near if self.echo is Echo.ABSENT else cleaned

    def _judge(self) -> None:
        far, near, cleaned = np.array(self._levels).T
        if (far[: -_LONGEST_DELAY // 2] > _PLAYING).sum() < _EVIDENCE:
            return
        lag, likeness = _best_lag(far, near)
        follows = likeness > _ALIKE
        if follows:
            self.delay = lag * FRAME / RATE
        lag = round(self.delay * RATE / FRAME)
        playing = np.flatnonzero(far[: len(far) - lag] > _PLAYING) + lag
        if not len(playing):
            return
        audible = max(_INAUDIBLE, _ABOVE_ROOM * min(self._room))
        raw = (near[playing] > audible).mean()
        hiss = min(_LOUDEST_HISS, float(np.quantile(cleaned[playing], 0.3)))
        left = (cleaned[playing] > max(audible, _ABOVE_ROOM * 1.5 * hiss)).mean()
        # People who talk over the host are heard too, but their loudness does not follow the host's.
        if not follows and (raw < _TRUST_BELOW or (self.echo is Echo.ABSENT and raw < 0.9)):
            self.echo, self.delay = Echo.ABSENT, self._latency / 2
        elif left < (_DISTRUST_ABOVE if self.echo is Echo.CANCELLED else _TRUST_BELOW):
            self.echo = Echo.CANCELLED
        else:
            self.echo = Echo.LEAKING


def _levels(samples: Pcm) -> list[float]:
    steps = np.diff(samples.reshape(-1, FRAME).astype(np.float32))
    levels: list[float] = np.sqrt((steps * steps).mean(axis=1)).tolist()
    return levels


def _best_lag(far: Levels, near: Levels) -> tuple[int, float]:
    far, near = np.sqrt(far), np.sqrt(near)
    far, near = far - far.mean(), near - near.mean()
    scale = float(np.linalg.norm(far) * np.linalg.norm(near))
    if not scale:
        return 0, 0.0
    likeness = np.correlate(np.pad(near, (0, _LONGEST_DELAY)), far, "valid") / scale
    return int(likeness.argmax()), float(likeness.max())
