"""Takes one answer from the microphone, and judges its level. It needs no model."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voice.sound.device.device import Device
from voice.sound.samples import HEARING_RATE, Pcm

WAIT_SECONDS = 6.0
QUIET_DECIBELS = -42  # of the answer's loudest part
CLEAR_DECIBELS = 15  # between that and the room
CLIPPED_SHARE = 0.002

_FRAME = HEARING_RATE // 50
_STANDS_OUT = 9  # dB above the room
_FAINTEST = -60
_SHORTEST_FRAMES = 6  # more than the ping, should its echo come late
_END_FRAMES = 45


@dataclass(frozen=True)
class Recording:
    """The microphone's sound after one question, and its levels."""

    samples: Pcm

    @property
    def levels(self) -> list[float]:
        """The level of each 20 ms, in dBFS."""
        frames = self.samples[: len(self.samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
        return list(20 * np.log10(np.maximum(frames.std(axis=1), 1) / 32768))

    @property
    def room(self) -> float:
        """The level of the background noise."""
        return float(np.percentile(self.levels or [_FAINTEST], 20))

    @property
    def peak(self) -> float:
        return max(self.levels, default=_FAINTEST)

    @property
    def spoken(self) -> list[bool]:
        """For each 20 ms, whether it stands out from the noise."""
        threshold = max(self.room + _STANDS_OUT, _FAINTEST)
        return [level > threshold for level in self.levels]

    @property
    def has_answer(self) -> bool:
        return sum(self.spoken) >= _SHORTEST_FRAMES

    @property
    def is_over(self) -> bool:
        return self.has_answer and not any(self.spoken[-_END_FRAMES:])


def record(device: Device, interrupted: Callable[[], bool] = lambda: False) -> Recording:
    """Records until an answer has ended, or none came. The clock ends it even if the device has gone."""
    device.forget()
    recording = Recording(np.zeros(0, np.int16))
    started = time.monotonic()
    while not recording.is_over and not interrupted():
        if time.monotonic() - started > WAIT_SECONDS * (1.5 if recording.has_answer else 1):
            break
        if capture := device.read(0.1):
            recording = Recording(np.concatenate([recording.samples, capture.near]))
    return recording


def level_fault(recordings: list[Recording]) -> str | None:
    """Returns the message id of what is wrong with the microphone's level, if anything."""
    answers = [one for one in recordings if one.has_answer]
    if not answers:
        return "doctor-heard-nobody" if any(one.samples.any() for one in recordings) else "microphone-silent"
    samples = np.concatenate([one.samples for one in answers]).astype(np.int32)
    if np.mean(np.abs(samples) > 32000) > CLIPPED_SHARE:
        return "doctor-too-loud"
    if np.median([one.peak for one in answers]) < QUIET_DECIBELS:
        return "doctor-too-quiet"
    if np.median([one.peak - one.room for one in answers]) < CLEAR_DECIBELS:
        return "doctor-noisy"
    return None
