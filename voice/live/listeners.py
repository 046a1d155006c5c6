"""Turns captures into events: utterances or claps, never the host's own sound. No device, no thread."""

from math import inf
from typing import TYPE_CHECKING

from voice.hearing.pauses import AT_ONCE
from voice.hearing.turns import Heard
from voice.live.events import Clap, Event, Trouble, Understood
from voice.live.read_along import ReadAlong
from voice.messages.listening import Drop, Listening, Verdict
from voice.messages.playback import Playback
from voice.sound.claps import ClapDetector
from voice.sound.device.capture import Capture
from voice.sound.echo.guard import EchoGuard
from voice.sound.echo.notch import without_ping
from voice.sound.echo.other_voice import VoiceGate
from voice.sound.samples import HEARING_RATE

if TYPE_CHECKING:
    from voice.hearing.ear import Ear, Utterance

_EARCON_REVERB = 0.2  # seconds for which a room may still sound with an earcon
_CORRECTION = 3.5  # after an answer, for "no, four" to be said and made out
_SEAM = 0.25  # captures further apart than this do not belong to one utterance


class WordListener:
    """Feeds the `Ear`, and turns its utterances into `Heard` events.

    While the host speaks, the ear gets nothing, unless the echo is known to be gone. Only just after an
    answer it listens through any echo, for a correction alone.
    """

    def __init__(self, ear: "Ear", language: str) -> None:
        self.ear, self._language = ear, language
        self._listening: Listening | None = None
        self._fed = 0
        self._next = -inf  # the time at which the next sample continues what the ear has had
        self._open = False
        self._answered = -inf
        self._gate = VoiceGate()
        self._read_along = ReadAlong()

    @property
    def speaking(self) -> bool:
        return self._open and self.ear.speaking

    def listen(self, listening: Listening | None) -> None:
        if listening and listening.language != self._language:
            listening = None  # the other language's recogniser is on its way
        if listening and listening is not self._listening:
            self.ear.listen(listening)
        self._listening = listening

    def take(self, capture: Capture, guard: EchoGuard, playback: Playback, barge_in: bool) -> list[Event]:
        samples = guard.clean(capture)
        self._read_along.follow(capture.time, guard, playback)
        start = capture.time - guard.delay
        if not guard.trusted and start < playback.end + _EARCON_REVERB / 2:
            samples = without_ping(samples)
        hidden = 0.0 if guard.trusted else (playback.words_end - start) * HEARING_RATE
        if hidden > 0 and not (playback.sentences or playback.words_end == inf):
            hidden = 0.0
        through_echo = hidden > _SEAM * HEARING_RATE and capture.time < self._answered + _CORRECTION
        if through_echo:
            hidden = 0.0
        if hidden > 0 or not self._listening or abs(capture.time - self._next) > _SEAM:
            self._shut()
        self._next = capture.time + len(samples) / HEARING_RATE
        if hidden >= len(samples) or not self._listening:
            return []
        samples = samples[max(0, int(hidden)) :]
        if through_echo:
            samples = self._gate.let_through(samples, guard.tones)
        self._open = True
        self.ear.feed(samples)
        self._fed += len(samples)
        events: list[Event] = []
        for said in self.ear.poll():
            (first, last), no_player = self._times(said), self._whose(said, guard, playback)
            # A mumble in the host's words tells nothing of how well it hears.
            is_mumble = last - guard.delay < playback.words_end and said.hearing.verdict is Verdict.MISS
            if not (no_player or is_mumble):
                self.ear.count(said)
            elif no_player is Drop.ECHO:
                self.ear.disown(said)
            self._answered = last if said.hearing.phrase and not no_player else self._answered
            events.append(
                Heard(said.question, said.hearing, first - guard.delay, last - guard.delay, no_player)
            )
        likely = self.ear.take_likely() if guard.trusted else None  # else a nod's echo would join the answer
        is_in_turn = likely and self._times(likely)[0] - guard.delay > playback.question
        if likely and is_in_turn and not self._whose(likely, guard, playback):
            events.append(Understood(likely.question, likely.hearing))
        return [*events, *map(Trouble, self.ear.take_notices())]

    def _times(self, said: "Utterance") -> tuple[float, float]:
        """Returns the utterance's start and end by the device's clock."""
        start, end = (
            self._next - (self._fed - sample) / HEARING_RATE
            for sample in (said.speech.start, said.speech.end)
        )
        return start, end

    def _whose(self, said: "Utterance", guard: EchoGuard, playback: Playback) -> Drop | None:
        """The host's or a screen reader's, or None for a player's."""
        start, end = self._times(said)
        over_host = (start + end) / 2 - guard.delay < playback.words_end
        ago = self._next - start, self._next - end
        if over_host and not guard.trusted:
            at_once = start - self._answered < AT_ONCE  # it may be a correction, however badly heard
            before_host = not playback.words_between(-inf, start - guard.delay + _EARCON_REVERB)
            is_echo = not (guard.found and (said.hearing.corrects or (at_once and before_host)))
        else:
            is_echo = guard.is_own(*ago, over_host)
        if is_echo or guard.is_leftover(*ago):
            return Drop.ECHO
        return Drop.SCREEN_READER if self._read_along.said(start, end) else None

    def close(self) -> None:
        self.ear.close()

    def _shut(self) -> None:
        if self._open:
            self._open = False
            self.ear.discard()


class ClapListener:
    """Turns claps into `Clap` events. While the host sounds, only if the echo is known to be gone."""

    def __init__(self) -> None:
        self._detector = ClapDetector()
        self._read_along = ReadAlong()
        self._fed = 0

    @property
    def speaking(self) -> bool:
        return self._detector.sounding

    def listen(self, listening: Listening | None) -> None:
        pass

    def close(self) -> None:
        pass

    def take(self, capture: Capture, guard: EchoGuard, playback: Playback, barge_in: bool) -> list[Event]:
        samples = guard.clean(capture)
        self._read_along.follow(capture.time, guard, playback)
        origin = capture.time - guard.delay - self._fed / HEARING_RATE
        self._fed += len(samples)
        host_sounds = (
            capture.time - guard.delay < playback.end + _EARCON_REVERB and playback.end > playback.began
        )
        deaf = host_sounds and not (barge_in and guard.trusted)
        onsets = self._detector.feed(samples, host_sounds=host_sounds, deaf=deaf)
        starts, now = [origin + onset for onset in onsets], origin + self._fed / HEARING_RATE
        return [
            Clap(at)
            for at in starts
            if not guard.is_own(now - at, 0, at < playback.words_end)
            and not self._read_along.said(at + guard.delay, now + guard.delay)
        ]
