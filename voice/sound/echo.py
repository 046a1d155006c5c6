"""Takes the host's own sound out of the microphone, and keeps judging how well that works.

WebRTC's canceller removes nearly all echo, and with it much of a voice that talks at the same time. Our
filter spares the voice and leaves a trace of the echo. So the filter's sound is passed on while it holds
far more than that trace, and the canceller's otherwise.
"""

from collections import deque
from enum import Enum, auto
from itertools import islice

import numpy as np
import numpy.typing as npt
from pywebrtc_audio import EchoCanceller

from voice.sound.capture import FRAME, Capture
from voice.sound.echo_filter import EchoFilter
from voice.sound.likeness import by_overtones, by_waveform
from voice.sound.samples import HEARING_RATE, Pcm

Levels = npt.NDArray[np.float64]

# Lengths are in frames of 10 ms.
_LONGEST_DELAY = 60  # wireless loudspeakers lag by up to half a second
_TAIL = 90  # after so much silence from the loudspeaker there is nothing left to cancel
_WINDOW = 450
# Of the host's sound, to tell the delay, that there is no echo, and that it is cancelled.
_FOR_DELAY, _FOR_ABSENCE, _FOR_TRUST = 40, 80, 200
_EVERY = 20
_HOLD = 25  # for which a voice keeps the filter's sound passed on
_HISTORY = 800

_PLAYING = 30.0  # levels are of the differenced signal, which keeps rumble out
_INAUDIBLE = 8.0
_ABOVE_ROOM = 2.0
_ABOVE_TRACE = 8.0
_DECAY = 0.89  # a frame: an echo that dies away within 0.6 s
_LOUDEST_HISS = 25.0  # the canceller fills what it removes with steady noise
_TRUST_BELOW, _DISTRUST_ABOVE = 0.08, 0.35  # shares of the host's sound during which something is heard
_ALIKE = 0.6  # correlation of two loudness curves
_SAME_WAVEFORM = 0.25
_WANDER = 0.2  # seconds beyond the known delay. What comes later may be a player who repeats the last word
_SAME_OVERTONES = 0.33  # people who talk over the host stay below 0.3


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
        self._canceller = EchoCanceller(HEARING_RATE)
        self._filter = EchoFilter(round(latency * HEARING_RATE / FRAME) - 4)
        # Of the loudspeaker, the microphone and the canceller; then what the filter left of the echo.
        self._levels: deque[tuple[float, float, float, float]] = deque(maxlen=_WINDOW)
        self._history: deque[tuple[Pcm, Pcm]] = deque(maxlen=_HISTORY)  # played, and passed on
        self._recent: list[float] = []
        self._room: deque[float] = deque(maxlen=150)  # the microphone's level, five a second
        self._audible = _INAUDIBLE
        self._expected = 0.0  # the echo's loudness curve, in the loudspeaker's levels
        self._trace = 1.0  # the share of that which the filter usually leaves
        self._played = 0  # frames
        self._since_sound, self._since_voice = _TAIL, _HOLD

    @property
    def trusted(self) -> bool:
        """Whether what `clean` returns is free of the host."""
        return self.echo in (Echo.ABSENT, Echo.CANCELLED)

    def clean(self, capture: Capture) -> Pcm:
        if capture.shifted:
            self._start_over()
        near, far = capture.near, capture.far
        frames = zip(near.reshape(-1, FRAME), far.reshape(-1, FRAME), _levels(near), strict=True)
        return np.concatenate([self._frame(*frame) for frame in frames])

    def _start_over(self) -> None:
        """After a dropout, the echo is somewhere else. That it is gone has to be shown anew."""
        self._levels.clear()
        self._played = 0
        if self.echo is Echo.CANCELLED:
            self.echo = Echo.UNKNOWN

    def is_own(self, start: float, end: float) -> bool:
        """Whether the cleaned sound between so many seconds ago was the host's. That ends the trust."""
        if not self._history:
            return False
        played, passed = (np.concatenate(side) for side in zip(*self._history, strict=True))
        first, last = (max(0, len(passed) - round(ago * HEARING_RATE)) for ago in (start, end))
        played = np.pad(played, (_LONGEST_DELAY * FRAME, 0))[first : last + _LONGEST_DELAY * FRAME]
        if last - first < FRAME or not self._is_echo(passed[first:last], played):
            return False
        self.echo = Echo.LEAKING
        self._levels.clear()
        return True

    def _is_echo(self, heard: Pcm, played: Pcm) -> bool:
        if by_waveform(heard, played) >= _SAME_WAVEFORM:
            return True
        # Where echo is known to leak, a true answer carries some of it, overtones and all.
        if not self.trusted:
            return False
        reach = len(heard) + round((self.delay + _WANDER) * HEARING_RATE)
        return by_overtones(heard, played[-reach:]) >= _SAME_OVERTONES

    def _frame(self, near: Pcm, far: Pcm, level: float) -> Pcm:
        self._since_sound = 0 if far.any() else self._since_sound + 1
        cleaned = self._cancel(near, far, level) if self._since_sound < _TAIL else near
        self._history.append((far, cleaned))
        self._recent.append(level)
        if len(self._recent) == _EVERY:
            self._room.append(sum(self._recent) / _EVERY)
            self._audible = max(_INAUDIBLE, _ABOVE_ROOM * min(self._room))
            self._recent.clear()
            if self._since_sound < _TAIL and self._levels:
                self._judge()
        return cleaned

    def _cancel(self, near: Pcm, far: Pcm, level: float) -> Pcm:
        cancelled, filtered = self._canceller.process(near, far), self._filter.subtract(near, far)
        far_level, cancelled_level, filtered_level = _levels(np.concatenate([far, cancelled, filtered]))
        lag = round(self.delay * HEARING_RATE / FRAME)
        arriving = [levels[0] for levels in islice(reversed(self._levels), max(0, lag - 4), lag + 2)]
        self._expected = max([self._expected * _DECAY, *arriving])
        left = max(0.0, filtered_level - self._audible / _ABOVE_ROOM) / max(self._expected, _PLAYING)
        self._played += far_level > _PLAYING
        self._levels.append((far_level, level, cancelled_level, left))
        voice = filtered_level > self._audible + _ABOVE_TRACE * self._trace * self._expected
        self._since_voice = 0 if voice else self._since_voice + 1
        if self.echo is Echo.ABSENT:
            return near
        return cancelled if self.trusted and self._since_voice >= _HOLD else filtered

    def _judge(self) -> None:
        far, near, cancelled, left = np.array(self._levels).T
        evidence = (far[: -_LONGEST_DELAY // 2] > _PLAYING).sum()
        if evidence < _FOR_DELAY:
            return
        lag, likeness = _best_lag(far, near)
        follows = likeness > _ALIKE
        if follows:
            self.delay = lag * FRAME / HEARING_RATE
            self._filter.expect(lag)
        lag = round(self.delay * HEARING_RATE / FRAME)
        playing = np.flatnonzero(far[: len(far) - lag] > _PLAYING) + lag
        if not len(playing) or evidence < _FOR_ABSENCE:
            return
        self._trace = max(0.005, float(np.quantile(left[playing], 0.6)))
        raw = (near[playing] > self._audible).mean()
        hiss = min(_LOUDEST_HISS, float(np.quantile(cancelled[playing], 0.3)))
        heard = (cancelled[playing] > max(self._audible, _LOUDEST_HISS, 3 * hiss)).mean()
        # People who talk over the host are heard too, but their loudness does not follow the host's.
        if not follows and (raw < _TRUST_BELOW or (self.echo is Echo.ABSENT and raw < 0.9)):
            self.echo, self.delay = Echo.ABSENT, self._latency / 2
        elif heard >= (_DISTRUST_ABOVE if self.echo is Echo.CANCELLED else _TRUST_BELOW):
            self.echo = Echo.LEAKING
        elif self.echo is not Echo.CANCELLED:
            # A new canceller silences everything, which proves nothing.
            self.echo = Echo.CANCELLED if self._played >= _FOR_TRUST else Echo.UNKNOWN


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
