"""The samples that wait for the loudspeaker, and the clock that they are played by."""

import threading
from collections import deque

import numpy as np

from voice.sound.samples import Pcm, rounded

_FADE = 0.01


class Playlist:
    """A queue of clips. Its clock counts the seconds handed to the device, silence included."""

    def __init__(self, rate: int, clock: float = 0.0) -> None:
        self.rate = rate
        self.clock = clock
        self.end = clock
        self._clips: deque[Pcm] = deque()
        self._hum: Pcm = np.zeros((0, 1), np.int16)
        self._lock = threading.Lock()

    def add(self, samples: Pcm) -> float:
        """Queues a clip, and returns when it will start."""
        with self._lock:
            start = max(self.clock, self.end)
            self.end = start + len(samples) / self.rate
            self._clips.append(samples)
            return start

    def hush(self) -> None:
        """Drops everything, with a fade so that the cut does not click."""
        with self._lock:
            self.end = self.clock
            if self._clips:
                last = self._clips[0][: round(_FADE * self.rate)]
                self._clips = deque([(last * np.linspace(1, 0, len(last))[:, None]).astype(np.int16)])
                self.end += len(last) / self.rate

    def hum(self, samples: Pcm) -> None:
        """Lays a sound under whatever is played from now on, unless the last one still runs."""
        if not len(self._hum):
            self._hum = samples

    def add_hum(self, out: Pcm) -> None:
        if len(hum := self._hum):
            out[: len(hum)] = rounded(out[: len(hum)] + hum[: len(out)].astype(np.float32))
            self._hum = hum[len(out) :]

    def advance(self, seconds: float) -> None:
        """Keeps the clock going where there is no loudspeaker to call `fill`."""
        self.clock += seconds

    def fill(self, out: Pcm) -> None:
        """Fills the audio callback's block with the next samples, or with silence."""
        with self._lock:
            done = 0
            while self._clips and done < len(out):
                clip = self._clips.popleft()
                count = min(len(clip), len(out) - done)
                out[done : done + count] = clip[:count]
                done += count
                if count < len(clip):
                    self._clips.appendleft(clip[count:])
            out[done:] = 0
            self.clock += len(out) / self.rate
