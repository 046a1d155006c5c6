"""Finds how late the loudspeaker's sound comes back, within its first word.

Two comparisons run for every delay. Which overtones set in tells the echo from any person, even one who says
the same word. Which bands set in is less sure, but outlasts an echo that is both unsteady and reverberant.
"""

from collections.abc import Callable

import numpy as np

from voice.sound.echo.similarity import band_onsets, overtone_onsets, proof
from voice.sound.echo.spectra import BINS, Spectra

# Lengths are in frames of 10 ms.
LONGEST_LAG = 240  # two seconds in a wireless loudspeaker, and the buffers on both sides
_BEFORE = 8  # that an onset may look back
_FOR_OVERTONES, _FOR_BANDS, _TO_CHANGE = 20, 35, 70  # of the host's sound

_MEMORY = 0.994  # a frame of the host's sound
_PROOF, _HINT = 1.85, 0.9  # people who talk over the host stay below 1.65
_BETTER = 1.5  # than the known lag, so that two loudspeakers do not take turns


class _Comparison:
    """A running correlation of one kind of onset between microphone and loudspeaker, at every lag."""

    def __init__(self, onsets: Callable[[Spectra], Spectra]) -> None:
        self._onsets = onsets
        self._before = np.zeros((2, _BEFORE, BINS), np.float32)
        self._played = onsets(np.zeros((LONGEST_LAG + _BEFORE, BINS), np.float32))[-LONGEST_LAG:]
        # From the longest lag down: how far both sounds agreed, how much was played, and in how many frames.
        self._sums = np.zeros((3, LONGEST_LAG + 1))

    def feed(self, near: Spectra, far: Spectra) -> None:
        both = np.concatenate([self._before, [near, far]], axis=1)
        self._before = both[:, -_BEFORE:]
        heard, played = (self._onsets(side)[-len(near) :] for side in both)
        played = np.concatenate([self._played, played])
        self._played, sizes = played[-LONGEST_LAG:], np.linalg.norm(played, axis=1)
        # Each frame of the microphone weighs the same, so that a loud answer outvotes nothing.
        for first, onset in enumerate(heard / (np.linalg.norm(heard, axis=1, keepdims=True) + 1e-6)):
            reach = slice(first, first + LONGEST_LAG + 1)
            sounded = sizes[reach] > 0
            self._sums *= _MEMORY**sounded
            self._sums += played[reach] @ onset, sizes[reach], sounded

    def forget(self) -> None:
        self._sums[:] = 0

    def proofs(self, least_frames: int) -> np.ndarray:
        """Returns the evidence for each lag; 0 where it rests on fewer than `least_frames`."""
        agreement, played, frames = self._sums[:, ::-1]
        return np.asarray(proof(agreement, played, frames) * (frames >= least_frames))


class EchoDelay:
    """Estimates the echo's delay from the spectra of both ends."""

    def __init__(self) -> None:
        self.lag: int | None = None  # in frames
        self.follows = False  # whether the microphone has lately followed the loudspeaker at that lag
        self.settled = False  # something is known, be it that there is no echo; one word does not upset that
        self._overtones, self._bands = _Comparison(overtone_onsets), _Comparison(band_onsets)
        self._sure = False  # the overtones have borne the lag out
        self._silent_for = LONGEST_LAG

    def feed(self, near: Spectra, far: Spectra) -> None:
        self._silent_for = 0 if far.any() else self._silent_for + len(far)
        if self._silent_for > LONGEST_LAG + len(far):
            return
        self._overtones.feed(near, far)
        self._bands.feed(near, far)
        overtones = self._overtones.proofs(_TO_CHANGE if self.settled else _FOR_OVERTONES)
        bands = self._bands.proofs(_TO_CHANGE if self.settled else _FOR_BANDS)
        if overtones.max() > _PROOF:
            self._take(overtones, sure=True)
        elif bands.max() > _PROOF:
            self._take(bands, sure=False)
        self.follows = self.lag is not None and self._bands.proofs(0)[self.lag] > _HINT
        if not (self.follows or self._sure):
            self.lag = None

    def doubt(self) -> None:
        """Forgets the evidence, since the echo has changed. It would outvote the new for seconds."""
        self.settled = False
        self._overtones.forget()
        self._bands.forget()

    def rule_out(self) -> None:
        """Notes that there is no echo: the microphone has stayed quiet while the host spoke."""
        self.lag, self.settled, self._sure = None, True, False

    def _take(self, proofs: np.ndarray, sure: bool) -> None:
        best = int(proofs.argmax())
        if self.lag is None or proofs[best] > _BETTER * proofs[self.lag]:
            self.lag, self._sure = best, sure
        self._sure |= sure
        self.settled |= sure
