"""Turns the callbacks' raw blocks into 16 kHz pairs of what was heard and what was played."""

import threading
from collections import deque
from dataclasses import dataclass

import numpy as np
import soxr

from voice.sound.samples import FRAME, HEARING_RATE, Pcm, rounded

_BACKLOG = 1000  # blocks, ten seconds or more; beyond that the oldest are lost
# Two streams part when one drops out, or their clocks differ. Then the reference is realigned.
_AT_ONCE, _IF_LASTING = HEARING_RATE // 5, HEARING_RATE // 30  # samples
_LASTING = HEARING_RATE * 2 // 5


@dataclass(frozen=True)
class Capture:
    """A stretch of the microphone's sound (the near end), and what was played meanwhile (the far end)."""

    time: float  # the playlist's clock as the first sample arrived
    near: Pcm  # the microphone, in whole frames
    far: Pcm  # what went to the loudspeaker meanwhile
    shifted: bool = False  # the echo may now come sooner or later than before


class _Lane:
    """The blocks of one direction, resampled to 16 kHz. The resampler answers in bursts, so they queue."""

    def __init__(self, rate: int) -> None:
        self.blocks: deque[tuple[float, Pcm]] = deque(maxlen=_BACKLOG)
        self.ready: Pcm = np.zeros(0, np.int16)
        self.time = 0.0  # of the first sample that is ready
        self._rate = rate
        self._resampler = soxr.ResampleStream(rate, HEARING_RATE, 1, dtype="float32", quality="LQ")
        self._held = 0.0  # seconds that came in and were not taken yet

    def convert(self) -> None:
        if not (taken := [self.blocks.popleft() for _ in range(len(self.blocks))]):
            return
        # In floats, since the resampler would add dither to digital silence.
        sound = np.concatenate([block for _, block in taken], dtype=np.float32)
        channels = sound.shape[1]
        mono = self._resampler.resample_chunk(sound @ np.full(channels, 1 / channels, np.float32))
        self.ready = np.concatenate([self.ready, rounded(mono)])
        self._held += len(sound) / self._rate
        self.time = taken[-1][0] - self._held

    def shift(self, count: int) -> None:
        """Drops that many samples, or adds silence for a negative count."""
        self.ready = self.ready[count:] if count > 0 else np.pad(self.ready, (0, -count))

    def take(self, count: int) -> Pcm:
        taken, self.ready = self.ready[:count], self.ready[count:]
        self._held -= len(taken) / HEARING_RATE
        self.time += len(taken) / HEARING_RATE
        return taken


class CaptureBuffer:
    """Pairs up the microphone's and the loudspeaker's blocks.

    The audio callbacks call `heard`, `played` and `note_dropout`; one other thread reads.
    """

    def __init__(self, microphone_rate: int, speaker_rate: int | None) -> None:
        self._near = _Lane(microphone_rate)
        self._far = _Lane(speaker_rate) if speaker_rate else None
        self._arrived = threading.Event()
        self._started = False
        self._leads: list[int] = []  # of the reference, while it is too far off
        self._apart_for = 0
        self._dropouts_told = -1  # a new stream has a delay of its own
        self._dropouts = 0
        self.has_reference = self._far is not None

    def heard(self, clock: float, block: Pcm) -> None:
        self._started = True
        self._near.blocks.append((clock, block.copy()))
        self._arrived.set()

    def played(self, clock: float, block: Pcm) -> None:
        if self._far and self._started:
            self._far.blocks.append((clock, block.copy()))

    def note_dropout(self) -> None:
        self._dropouts += 1

    def read(self, timeout: float) -> Capture | None:
        self._arrived.wait(timeout)
        self._arrived.clear()
        near, far = self._near, self._far
        near.convert()
        count = len(near.ready)
        if far:
            far.convert()
            self._align(far, len(far.ready) - count)
            count = min(count, len(far.ready))
        count -= count % FRAME
        if not count:
            return None
        self._apart_for += count
        told, self._dropouts_told = self._dropouts_told, self._dropouts
        played = far.take(count) if far else np.zeros(count, np.int16)
        return Capture(near.time, near.take(count), played, told != self._dropouts_told)

    def _align(self, far: _Lane, lead: int) -> None:
        """Shifts the far end if it leads or trails the near end by much, or by a little for long."""
        if abs(lead) > _IF_LASTING:
            self._leads.append(lead)
            if abs(lead) <= _AT_ONCE and (len(self._leads) < 3 or self._apart_for < _LASTING):
                return
            shift = lead if abs(lead) > _AT_ONCE else min(self._leads, key=abs)
            far.shift(shift)
            self.note_dropout()
        self._leads, self._apart_for = [], 0
