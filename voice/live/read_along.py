"""Recognises the voice of a screen reader that reads the printed reply into the room.

Such a voice sets in as the text appears, and goes on without a real pause. All of that is no input, but for
a voice of clearly another pitch or a much louder one. Times are the microphone's, in seconds.
"""

from collections import deque
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

import numpy as np

from voice.messages.playback import Playback
from voice.sound.echo.guard import EchoGuard
from voice.sound.echo.other_voice import Tone
from voice.sound.samples import FRAME, HEARING_RATE

_AT_ONCE, _SOON = 1.0, 2.5  # after the printing, a reader's first word comes, and is surely made out
_PAUSE = 1.1  # longer than any between its sentences and lines
_ONSET = 0.3  # of a word, before its tone
_HIDDEN = 0.6  # a word that the host's echo drowns
_SLOWEST, _USUAL, _FASTEST = 0.9, 0.25, 0.08  # seconds a word
# Counts are of frames with a tone.
_A_SOUND, _A_WORD, _SOME_WORDS = 4, 10, 40
_KEPT = 1500

_OTHER_PITCH, _LOUDER = 1.25, 3.0


class _Voice(NamedTuple):
    """A voice's range of pitch, and its level."""

    low: float
    pitch: float
    high: float
    level: float

    @classmethod
    def of(cls, tones: Iterable[Tone]) -> "_Voice":
        pitches, levels = zip(*tones, strict=True)
        low, pitch, high = np.quantile(pitches, (0.1, 0.5, 0.9)).tolist()
        return cls(low, pitch, high, float(np.quantile(levels, 0.9)))

    def is_not(self, reader: "_Voice") -> bool:
        in_range = reader.low / _OTHER_PITCH <= self.pitch <= reader.high * _OTHER_PITCH
        return not in_range or self.level > _LOUDER * reader.level


class ReadAlong:
    def __init__(self) -> None:
        self._heard: deque[tuple[float, Tone]] = deque(maxlen=_KEPT)
        self._reading: deque[tuple[float, Tone]] = deque(maxlen=_KEPT)  # of those, since the last printing
        self._known: _Voice | None = None  # it read the reply before this one
        self._playback: Playback | None = None
        self._printed, self._words = -inf, 0
        self._until = -inf  # the reading is over, unless it goes on before
        self._latest = -inf  # the slowest reader is done
        self._echo_end = -inf

    def follow(self, time: float, guard: EchoGuard, playback: Playback) -> None:
        """Takes what the guard made of the capture that began at that time."""
        if playback is not self._playback and playback.printed:
            self._playback = playback
            self._begin(max(time, playback.began), len(playback.printed.split()))
        self._echo_end = playback.words_end + guard.delay if guard.found else -inf
        for frame, tone in enumerate(guard.tones):
            if tone:
                now = time + frame * FRAME / HEARING_RATE
                self._heard.append((now, tone))
                if self._printed <= now < self._until:
                    self._reading.append((now, tone))
                    self._until = min(
                        max(self._until, self._next_by(now, 2 * _HIDDEN) + _ONSET), self._latest
                    )

    def said(self, start: float, end: float) -> bool:
        """Whether the sound between those times was the reader's."""
        if not (reader := self._reader_at(start, end)):
            return False
        own = self._tones(start, end)
        if len(own) < _A_SOUND:
            # A consonant of the reader's last word, or else a clap or a whisper.
            return start < self._echo_end or bool(self._tones(start - _ONSET, end))
        if not _Voice.of(own).is_not(reader):
            return True
        self._reading = deque((one for one in self._reading if not start <= one[0] <= end), _KEPT)
        return False

    def _tones(self, start: float, end: float) -> list[Tone]:
        return [tone for time, tone in self._heard if start <= time <= end]

    def _reader_at(self, start: float, end: float) -> _Voice | None:
        """The voice that may still be reading then."""
        if start >= self._until or end <= self._printed:
            return None
        before = [one for one in self._reading if one[0] < start]
        if len(before) < _A_SOUND:
            return self._known if start < self._printed + _AT_ONCE else None
        if start > self._next_by(before[-1][0], _HIDDEN):
            return None
        throughout = before[0][0] < self._printed + _AT_ONCE and end - before[0][0] > _USUAL * self._words
        if len(before) >= _SOME_WORDS or (throughout and len(before) >= _A_WORD):
            return _Voice.of(tone for _, tone in before)
        return self._known

    def _next_by(self, last: float, hidden: float) -> float:
        return max(last, min(last + hidden, self._echo_end)) + _PAUSE

    def _begin(self, now: float, words: int) -> None:
        """Starts on a newly printed reply, and remembers the voice that read the last one."""
        reading, unfinished = self._reading, now < self._until
        whole = bool(reading) and reading[-1][0] - reading[0][0] >= _FASTEST * self._words
        if len(reading) >= _SOME_WORDS and whole:
            self._known = _Voice.of(tone for _, tone in reading)
        elif not (whole or unfinished):
            self._known = None
        reading.clear()
        # A reader may queue the new lines behind the old ones.
        self._latest = max(now + _SOON, self._latest if unfinished else now) + _SLOWEST * words
        self._printed, self._words, self._until = now, words, now + _SOON
