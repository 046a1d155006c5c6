"""Cuts the microphone's sound into stretches of speech, and lifts a near voice out of other talk.

Silero calls a television speech, misses some short words, and is slow to notice that a word has ended.
So levels decide too.
"""

from collections import deque

import numpy as np

from voice.hearing.detector import CHUNK, Chunk, Detector
from voice.sound.samples import HEARING_RATE, Pcm

LONGEST_SECONDS, LONGEST_WISH = 6.0, 11.0  # of longer speech nothing is kept

_BEGINS, _GOES_ON, _IF_LOUD = 0.2, 0.3, 0.04  # Silero's probability of a voice
_LOUD, _OVER_ROOM = 15.0, 3.0  # decibels over the room
_FADED, _LEAST_FADED = 32.0, 12.0  # decibels under an utterance's peak
_NEARER = 9.0  # decibels over the loud moments of other talk
_LEAD_IN, _LEAD_IN_AMID_TALK, _TAIL = 16, 9, 4  # chunks that are kept before and after the speech
_TAIL_IN_FRONT = 9  # a word's faint end lies under the other talk, and is not seen to belong to it
_ROOM_KNOWN = 5  # chunks
_TALK_WINDOW, _LEAST_TALK = 125, 36  # chunks: there is other talk if 1.2 s of the last 4 s were speech
_LONG_WINDOW, _LEAST_LONG_TALK = 470, 220  # and it runs on if 7 s of the last 15 s were
_JUST_BEGUN = 0.4  # seconds


class Speech:
    """One utterance. Times count the samples that were fed, and levels are in decibels."""

    def __init__(self, number: int, start: int, lead_in: list[Chunk], room: float, longest: float) -> None:
        self.number, self.start, self.end = number, start, start
        self.room = room  # the level just before it
        self.talk: float | None = None  # the level of other talk as it began
        self.in_front = False  # of that talk
        self.amid_talk = False  # no nearer than talk that runs on
        self.quiet = 0.0  # seconds since the last sound of speech
        self.peak = -100.0
        self._chunks, self._voiced, self._longest = lead_in, len(lead_in), longest

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / HEARING_RATE

    @property
    def too_long(self) -> bool:
        return self.seconds > self._longest

    @property
    def voice(self) -> float:
        """How like a voice its loud part is, from 0 to 1."""
        return float(np.mean([one.voice for one in self._chunks if one.level > self.peak - 15] or [0]))

    def samples(self) -> Pcm:
        tail = _TAIL_IN_FRONT if self.in_front else _TAIL
        return np.concatenate([chunk.samples for chunk in self._chunks[: self._voiced + tail]])

    def add(self, chunk: Chunk, now: int) -> None:
        if not self.too_long:
            self._chunks.append(chunk)
        loud = chunk.level > max(self.room + _LOUD, self.peak - _LEAST_FADED)
        voiced = chunk.voice >= (_IF_LOUD if loud else _GOES_ON) and chunk.level > self._faintest()
        if voiced or self.end == self.start:
            self.end, self._voiced = now, len(self._chunks)
            # Endless talk must not hang on one loud moment of long ago.
            self.peak = max(self.peak - (0.1 if self.too_long else 0), chunk.level)
        self.quiet = (now - self.end) / HEARING_RATE

    def _faintest(self) -> float:
        faded = self.peak - _FADED
        if self.in_front and self.talk is not None:
            return max(faded, self.talk + min(max((self.peak - self.talk) / 3, 3), 7))
        return max(faded, min(self.room + _OVER_ROOM, self.peak - _LEAST_FADED))


class Activity:
    def __init__(self) -> None:
        self.speech: Speech | None = None
        self.longest = LONGEST_SECONDS  # for the next speech
        self._detector = Detector()
        self._recent: deque[Chunk] = deque(maxlen=_LEAD_IN)
        self._talk: deque[float | None] = deque(maxlen=_LONG_WINDOW)  # a level for each chunk of speech
        self._count = 0
        self._answered = 0  # when the last answer ended

    @property
    def talk_runs_on(self) -> bool:
        return len(self._talk) - self._talk.count(None) >= _LEAST_LONG_TALK

    def take(self, samples: Pcm, now: int) -> None:
        """`now` is the time of the chunk's end. A nearer voice replaces the open speech."""
        chunk = self._detector.take(samples)
        # An answer may begin with the very first chunk, and is not the room.
        known = len(self._recent) >= _ROOM_KNOWN
        room = sorted(one.level for one in self._recent)[len(self._recent) // 3] if known else -100.0
        loud = known and chunk.level > room + _LOUD
        is_voice = chunk.voice >= (_IF_LOUD if loud else _BEGINS)
        if is_voice and not (self.speech and self.speech.in_front):
            self._begin_if_due(chunk, now, room)
        if self.speech:
            self.speech.add(chunk, now)
        in_front = self.speech and self.speech.in_front and not self.speech.quiet
        if not in_front or (self.speech and self.speech.too_long):
            self._talk.append(chunk.level if is_voice else None)
        self._recent.append(chunk)

    def close_speech(self, answer: bool) -> None:
        """An answer is no talk against which the next one must stand out."""
        if answer and (speech := self.speech):
            self._answered = speech.end
            self.was_no_talk(speech)
        self.speech = None

    def was_no_talk(self, speech: Speech) -> None:
        """Of the speech that has just ended."""
        chunks = 0 if speech.in_front else round((speech.seconds + speech.quiet) * HEARING_RATE / CHUNK)
        for at in range(min(chunks, len(self._talk))):
            self._talk[-1 - at] = None

    def forget(self, room: bool = False) -> None:
        """The next chunk does not continue the last. With `room`, it is not even from the same place."""
        self.speech = None
        self._recent.clear()
        self._answered = 0
        self._detector.forget()
        if room:
            self._talk.clear()

    def _begin_if_due(self, chunk: Chunk, now: int, room: float) -> None:
        runs_on = self.talk_runs_on
        lately = list(self._talk)[-(_LONG_WINDOW if runs_on else _TALK_WINDOW) :]
        heard = sorted(level for level in lately if level is not None)
        talk = heard[len(heard) * 9 // 10] if len(heard) >= _LEAST_TALK else None
        nearer = talk is not None and chunk.level > talk + _NEARER
        if not self.speech or (nearer and (now - self.speech.start) / HEARING_RATE > _JUST_BEGUN):
            self._count += 1
            most = _LEAD_IN_AMID_TALK if self.speech or nearer else _LEAD_IN
            if self._answered:  # or that answer would be heard again
                most = min(most, (now - self._answered) // CHUNK - _TAIL)
            lead_in = list(self._recent)[-most:] if most > 0 else []
            self.speech = Speech(self._count, now - CHUNK, lead_in, room, self.longest)
            self.speech.talk, self.speech.amid_talk = talk, runs_on
        if nearer:
            self.speech.talk, self.speech.in_front, self.speech.amid_talk = talk, True, False
