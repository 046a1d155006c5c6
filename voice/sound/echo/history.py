"""The last seconds of what was played and what was passed on, to tell whether an utterance was an echo."""

from collections import deque
from dataclasses import dataclass
from itertools import islice

import numpy as np

from voice.sound.echo.delay import LONGEST_LAG
from voice.sound.echo.other_voice import Tone
from voice.sound.echo.remover import levels
from voice.sound.echo.similarity import by_onsets, by_overtones, by_waveform
from voice.sound.samples import FRAME, HEARING_RATE, Pcm

_KEPT = 1100  # frames
_WANDER = 0.2  # seconds beyond the known delay. What comes later may be a player who repeats the last word
_CONTEXT = 0.7  # seconds. An echo repeats the words before too, and a player only one

_LOUD_REVERB = 0.4  # seconds for which a room sounds on loudly
_FAINT = 0.15  # of the echo's level
_A_SOUND, _A_SYLLABLE = 4, 12  # frames with another voice's tone

_SAME_WAVEFORM = 0.25
_SAME_OVERTONES = 0.33  # people who talk over the host stay below 0.3
_SAME_ONSETS = 1.4  # people stay below 1.2, and the worst echo above 1.6


@dataclass(frozen=True)
class Stretch:
    """A part of the history, and the tests of whether it is an echo."""

    heard: Pcm
    played: Pcm  # meanwhile, and for the longest lag before
    echo_level: float  # the microphone's highest, meanwhile and before
    tones: int  # frames in which another voice stood out

    def begins_in_echo(self, delay: float) -> bool:
        last = LONGEST_LAG * FRAME - round(delay * HEARING_RATE) + min(len(self.heard), 10 * FRAME)
        return bool(self.played[max(0, last - round((_LOUD_REVERB + 0.1) * HEARING_RATE)) : last].any())

    def holds_a_voice(self, cancelled: bool) -> bool:
        """Whether someone else speaks in it. A whisper has no tone, and shows only in a cancelled echo."""
        whole = self.heard[: len(self.heard) // FRAME * FRAME]
        if max(levels(whole), default=0) < _FAINT * self.echo_level:
            return self.tones >= _A_SYLLABLE
        return cancelled or self.tones >= _A_SOUND

    def has_the_waveform(self) -> bool:
        return len(self.heard) >= FRAME and by_waveform(self.heard, self.played) >= _SAME_WAVEFORM

    def has_the_overtones(self, delay: float) -> bool:
        reach = len(self.heard) + round((delay + _WANDER) * HEARING_RATE)
        return by_overtones(self.heard, self.played[-reach:]) >= _SAME_OVERTONES

    def echoes(self) -> bool:
        """Whether its onsets follow the host's at any delay, however unsteady and reverberant."""
        return by_onsets(self.heard, self.played) >= _SAME_ONSETS


class EchoHistory:
    def __init__(self) -> None:
        silence = np.zeros(FRAME, np.int16)
        self._frames: deque[tuple[Pcm, Pcm]] = deque([(silence, silence)] * _KEPT, _KEPT)
        self._raw_levels = deque([0.0] * _KEPT, _KEPT)
        self._tones = deque([False] * _KEPT, _KEPT)

    def add(self, played: Pcm, passed: Pcm, raw_level: float) -> None:
        self._frames.append((played, passed))
        self._raw_levels.append(raw_level)

    def add_tones(self, tones: list[Tone | None]) -> None:
        self._tones.extend(map(bool, tones))

    def played(self, frames_ago: int) -> Pcm:
        return self._frames[-frames_ago][0]

    def stretch(self, start: float, end: float) -> Stretch:
        """Returns the part from `start` to `end` seconds ago."""
        played, passed = (np.concatenate(side) for side in zip(*self._frames, strict=True))
        lead = LONGEST_LAG * FRAME
        first, last = (max(lead, len(passed) - round(ago * HEARING_RATE)) for ago in (start, end))
        echo_level = max(islice(self._raw_levels, (first - lead) // FRAME, last // FRAME), default=0)
        tones = sum(islice(self._tones, first // FRAME, last // FRAME + _A_SOUND))
        return Stretch(passed[first:last], played[first - lead : last], echo_level, tones)

    def around(self, start: float) -> Stretch:
        """Returns the part from a little before `start` seconds ago until now."""
        return self.stretch(start + _CONTEXT, 0)
