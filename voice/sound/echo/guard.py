"""Cancels the host's echo in the microphone's sound, and keeps judging how well that works."""

from collections import deque
from enum import Enum, auto
from itertools import starmap

import numpy as np

from voice.sound.device.capture import Capture
from voice.sound.echo.delay import LONGEST_LAG, EchoDelay
from voice.sound.echo.history import EchoHistory
from voice.sound.echo.other_voice import OtherVoice, Tone
from voice.sound.echo.remover import ABOVE_ROOM, PLAYING, EchoRemover, levels
from voice.sound.echo.spectra import Spectrograph
from voice.sound.samples import FRAME, HEARING_RATE, Pcm

# Lengths are in frames of 10 ms.
_PROMPT = 30  # for a later echo, the remover gets the reference late too
_HEAD_START = 12  # but so much before the echo
_TAIL = 90  # after so much silence from the loudspeaker there is nothing left to cancel
_WINDOW = 450
# Of the host's sound, to tell whether there is an echo, and that it is cancelled.
_FOR_VERDICT, _FOR_TRUST = 80, 200
_EVERY = 20

_INAUDIBLE = 8.0
_LOUDEST_HISS = 25.0  # the canceller fills what it removes with steady noise
_TRUST_BELOW, _DISTRUST_ABOVE = 0.08, 0.35  # shares of the host's sound during which something is heard
_CAUTION = 0.1  # seconds beyond what the driver admits


class Echo(Enum):
    """What is known of the echo."""

    UNKNOWN = auto()
    ABSENT = auto()  # headphones, or a device that cancels by itself
    CANCELLED = auto()
    LEAKING = auto()


class EchoGuard:
    """Cleans each capture, and tells afterwards whether a stretch of it was only the host's echo."""

    def __init__(self, latency: float) -> None:
        self.echo = Echo.UNKNOWN
        self.delay = latency + _CAUTION  # seconds until played sound is captured; a cautious guess at first
        self.tones: list[Tone | None] = []  # of anyone but the host, in each frame of the last capture
        self._latency = latency
        self._near_spectra, self._far_spectra, self._rest_spectra = (Spectrograph() for _ in range(3))
        self._finder, self._other_voice = EchoDelay(), OtherVoice()
        self._quiet = False  # the microphone was, as the host last spoke
        self._changed = False  # the echo is no longer what it was, and has not been found again
        self._held_back = 0  # frames by which the remover gets the reference late
        self._remover = EchoRemover(round(latency * HEARING_RATE / FRAME) - 4)
        # Of the loudspeaker, the microphone and the canceller; then what the filter left of the echo.
        self._levels: deque[tuple[float, float, float, float]] = deque(maxlen=_WINDOW)
        self._history = EchoHistory()
        self._recent: list[float] = []
        self._room: deque[float] = deque(maxlen=150)  # the microphone's level, five a second
        self._audible = _INAUDIBLE
        self._played = 0  # frames
        self._since_sound = LONGEST_LAG + _TAIL

    @property
    def trusted(self) -> bool:
        """Whether what `clean` returns is free of the host."""
        return self.echo in (Echo.ABSENT, Echo.CANCELLED)

    @property
    def found(self) -> bool:
        """Whether there is an echo, and `delay` is its own."""
        return self._finder.lag is not None

    def clean(self, capture: Capture) -> Pcm:
        """Returns the microphone's sound with the echo removed as far as it can be, and updates `tones`."""
        if capture.shifted:
            self._start_over()
        near, far = capture.near, capture.far
        played = self._far_spectra.feed(far)
        self._finder.feed(self._near_spectra.feed(near), played)
        self._changed &= not (self._finder.settled or self._finder.follows)
        if self._finder.follows and self._finder.lag is not None:
            self._expect(self._finder.lag)
        elif not self.found:
            self.delay, self._held_back = self._latency / 2 if self._quiet else self._latency + _CAUTION, 0
        frames = zip(near.reshape(-1, FRAME), far.reshape(-1, FRAME), levels(near), strict=True)
        cleaned, filtered = (np.concatenate(kind) for kind in zip(*starmap(self._frame, frames), strict=True))
        audible = [level > self._audible for level in levels(filtered)]
        self.tones = self._other_voice.feed(
            self._rest_spectra.feed(filtered), played, self._finder.lag, audible
        )
        self._history.add_tones(self.tones)
        return cleaned

    @property
    def _lag(self) -> int:
        """Frames by which the echo follows the reference that the remover gets."""
        return max(0, round(self.delay * HEARING_RATE / FRAME) - self._held_back)

    def _expect(self, lag: int) -> None:
        moved = abs(lag - self._held_back - self._lag) > _HEAD_START
        self.delay = lag * FRAME / HEARING_RATE
        if not min(lag, 2) <= lag - self._held_back <= _PROMPT:
            self._held_back, moved = (lag - _HEAD_START if lag > _PROMPT else 0), True
            self._remover = EchoRemover(self._lag)
        if moved or self.echo is Echo.ABSENT:
            self._start_over()
            self.echo = Echo.UNKNOWN
        self._remover.expect(self._lag)

    def _start_over(self) -> None:
        """Forgets the evidence. After a dropout the echo is elsewhere, and its cancellation unproven."""
        self._levels.clear()
        self._played = 0
        if self.echo is Echo.CANCELLED:
            self.echo = Echo.UNKNOWN

    def is_own(self, start: float, end: float, over_host: bool) -> bool:
        """Whether the sound from `start` to `end` seconds ago was the host's. If so, `trusted` ends."""
        if self._since_sound > start * HEARING_RATE / FRAME + LONGEST_LAG:
            return False
        sound = self._history.stretch(start, end)
        # Where echo is known to leak, a true answer carries some of it, overtones and all.
        unexpected = self.trusted or self._changed
        if not (
            sound.has_the_waveform()
            or (unexpected and sound.has_the_overtones(self.delay))
            or (unexpected and (over_host or self._changed) and self._history.around(start).echoes())
        ):
            return False
        self._distrust()
        self._levels.clear()
        return True

    def is_leftover(self, start: float, end: float) -> bool:
        """Whether that sound was only residual echo. A recogniser makes a "yeah" of any such blip."""
        if self.echo is Echo.ABSENT or not self.found:
            return False
        sound = self._history.stretch(start, end)
        return sound.begins_in_echo(self.delay) and not sound.holds_a_voice(self.trusted)

    def _distrust(self) -> None:
        if self.trusted:
            self._finder.doubt()
            self._changed, self._quiet = True, False
        self.echo = Echo.LEAKING

    def _frame(self, near: Pcm, far: Pcm, level: float) -> tuple[Pcm, Pcm]:
        """Processes one frame. Returns what is passed on, and what the filter alone left."""
        reference = self._history.played(self._held_back) if self._held_back else far
        self._since_sound = 0 if reference.any() else self._since_sound + 1
        # Until an echo is ruled out, the silence in which the latest might still come is evidence too.
        tail = _TAIL if self._finder.settled else LONGEST_LAG + _TAIL
        cleaned, filtered = self._cancel(near, reference, level) if self._since_sound < tail else (near, near)
        self._history.add(far, cleaned, level)
        self._recent.append(level)
        if len(self._recent) == _EVERY:
            self._room.append(sum(self._recent) / _EVERY)
            self._audible = max(_INAUDIBLE, ABOVE_ROOM * min(self._room))
            self._recent.clear()
            if self._since_sound < tail and self._levels:
                self._judge()
        return cleaned, filtered

    def _cancel(self, near: Pcm, far: Pcm, level: float) -> tuple[Pcm, Pcm]:
        removed = self._remover.remove(near, far, self._lag, self._audible)
        self._played += removed.far_level > PLAYING
        self._levels.append((removed.far_level, level, removed.cancelled_level, removed.left))
        if self.echo is Echo.ABSENT:
            return near, near
        return removed.best if self.trusted else removed.filtered, removed.filtered

    def _judge(self) -> None:
        """Updates `echo` from the levels of the last seconds in which the host sounded."""
        far, near, cancelled, left = np.array(self._levels).T
        follows, lag = self._finder.follows, self._lag
        playing = np.flatnonzero(far[: max(0, len(far) - lag)] > PLAYING) + lag
        if not len(playing) or (far[:-_PROMPT] > PLAYING).sum() < _FOR_VERDICT:
            return
        self._remover.calibrate(left[playing])
        raw = (near[playing] > self._audible).mean()
        hiss = min(_LOUDEST_HISS, float(np.quantile(cancelled[playing], 0.3)))
        heard = (cancelled[playing] > max(self._audible, _LOUDEST_HISS, 3 * hiss)).mean()
        # People who talk over the host are heard too, but their sound does not follow the host's.
        self._quiet = not follows and raw < (0.9 if self.echo is Echo.ABSENT else _TRUST_BELOW)
        if self._quiet:
            # That no echo comes is known only when the latest would have.
            if self.echo is Echo.ABSENT or (far[:-LONGEST_LAG] > PLAYING).sum() >= _FOR_VERDICT:
                self.echo = Echo.ABSENT
                self._finder.rule_out()
        elif heard >= (_DISTRUST_ABOVE if self.echo is Echo.CANCELLED else _TRUST_BELOW):
            self._distrust()
        elif self.echo is not Echo.CANCELLED:
            # A new canceller silences everything, which proves nothing.
            self.echo = Echo.CANCELLED if follows and self._played >= _FOR_TRUST else Echo.UNKNOWN
