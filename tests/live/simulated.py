"""A table on a virtual clock. Only the sound card is missing: loop, playback, echo and listeners are real."""

import heapq
import inspect
import itertools
import time
from contextlib import closing
from dataclasses import replace
from math import inf
from unittest.mock import patch

import numpy as np
import soxr

from voice.dialogue.asking.listed_question import listed_question
from voice.live.audio import Audio
from voice.live.events import EndOfTyping, Inbox, Typed
from voice.live.loop import Loop
from voice.live.playback_thread import PlaybackThread
from voice.messages.listening import Phrase, Role, Verdict
from voice.messages.reply import Earcon, Reply, Say, Sound
from voice.messages.settings import Settings
from voice.sound.device.capture import Capture
from voice.sound.device.playlist import Playlist
from voice.sound.echo.guard import EchoGuard
from voice.sound.samples import HEARING_RATE as RATE
from voice.speech.renderer import Renderer

BLOCK = 320
LATENCY = 0.1

ROOMS = {
    "headphones": {"noise": 20},
    "laptop": {"gain": 0.5, "noise": 20},
    "hall": {"gain": 1.0, "reverberation": 0.5, "noise": 20, "distortion": 3},
    "stuttering": {"gain": 1.0, "wander": 0.01},  # no canceller can follow this echo
    "stairwell": {"gain": 1.0, "wander": 0.01, "reverberation": 0.6, "ringing": 3, "noise": 20},
}


class Air:
    """How the loudspeaker reaches the microphone."""

    def __init__(
        self, gain=0.0, delay=0.12, reverberation=0.0, noise=0.0, distortion=0.0, wander=0.0, ringing=0.5
    ):
        self.gain, self.noise, self.distortion, self.wander = gain, noise, distortion, wander
        self.random = np.random.default_rng(1)
        self.delay = round(delay * RATE)
        tail = np.arange(1, round(reverberation * RATE) + 1) / RATE
        tail = self.random.normal(size=len(tail)) * 10 ** (-3 * tail / (reverberation or 1))
        response = np.concatenate([[1.0], ringing * tail / (np.linalg.norm(tail) or 1)])
        response /= max(1, ringing)
        self.size = 2 ** (BLOCK + len(response)).bit_length()
        self.response = np.fft.rfft(response, self.size)
        self.sounding = np.zeros(5 * RATE)

    def carry(self, played):
        if self.distortion:
            played = np.tanh(played * self.distortion / 32768) * 32768 / self.distortion
        if played.any() and self.gain:
            start = self.delay + int(self.random.integers(round(self.wander * RATE) + 1))
            echo = self.gain * np.fft.irfft(np.fft.rfft(played, self.size) * self.response)
            self.sounding[start : start + len(echo)] += echo
        now, self.sounding = self.sounding[:BLOCK], np.concatenate([self.sounding[BLOCK:], np.zeros(BLOCK)])
        return now + self.random.normal(size=BLOCK) * self.noise


class Card:
    speaker = "simulated"

    def __init__(self):
        self.playlist = Playlist(RATE)
        self.hush = self.playlist.hush

    @property
    def clock(self):
        return self.playlist.clock

    def play(self, samples, rate):
        mono = soxr.resample(samples.mean(axis=1), rate, RATE) if len(samples) else np.zeros(0)
        return self.playlist.add(mono.astype(np.int16)[:, None])


_rendered = {}


class RememberingRenderer:
    """Renders each reply once for all tests, by a new engine: what eSpeak has said colours its sound."""

    def clips(self, parts, settings):
        if (key := repr((parts, settings))) not in _rendered:
            with closing(Renderer()) as renderer:
                _rendered[key] = list(renderer.clips(parts, settings))
        return iter(_rendered[key])

    def take_notices(self):
        return []

    def close(self):
        pass


class Table(Audio, Inbox):
    """Time passes while the loop waits for an event. `on_playback` lets a player react to each reply."""

    def __init__(self, conversation, way_in, listener=None, air=None):
        Inbox.__init__(self)
        self.conversation, self.way_in, self.listener, self.air = conversation, way_in, listener, air or Air()
        self.card, self.guard = Card(), EchoGuard(LATENCY)
        with patch.object(inspect.getmodule(PlaybackThread), "Renderer", RememberingRenderer):
            self.playback_thread = PlaybackThread(self.card, None, self)
        self.playbacks, self.played = [], []
        self.on_playback = lambda playback: None
        self.listening = None
        self._plans, self._order, self._voices = [], itertools.count(), np.zeros(0)

    audible = True
    hears = property(lambda self: self.way_in in ("voice", "sound"))
    speaking = property(lambda self: bool(self.listener and self.listener.speaking))
    now = property(lambda self: self.card.clock)
    lag = property(lambda self: self.guard.delay * self.guard.found)
    playback = property(lambda self: self.playback_thread.playback)

    def tell(self, parts, settings, *, record=True, printed=""):
        self.playback_thread.tell(parts, settings, record, printed)
        while self.playback.end == inf:
            time.sleep(0.001)
        self.playbacks.append(self.playback)
        self.on_playback(self.playback)

    def nod(self, settings):
        self.playback_thread.nod(settings)

    def hush(self):
        self.playback_thread.hush()

    def listen(self, listening):
        self.listening = listening

    def at(self, when, action):
        heapq.heappush(self._plans, (when, next(self._order), action))

    def type(self, when, text=""):
        self.at(when, lambda: self.put(Typed(text, self.now)))

    def end_typing(self, when):
        self.at(when, lambda: self.put(EndOfTyping()))

    def sound(self, when, samples):
        """`when` is by the host's own sound as the players hear it."""

        def mix():
            self._voices = np.pad(self._voices, (0, max(0, len(samples) - len(self._voices))))
            self._voices[: len(samples)] += samples

        self.at(when + LATENCY, mix)

    def answer_each(self, clips, after=0.0, hear_out=False):
        """Plays the next clip, unless it is None, so long after each reply's last word. Then the run ends."""
        clips = list(clips)

        def answer(playback):
            if not clips:
                self.stop(playback.end + 1 if hear_out else self.now)
            elif (clip := clips.pop(0)) is not None:
                self.sound(playback.words_end + after, clip)

        self.on_playback = answer

    def stop(self, when):
        self.at(when, lambda: setattr(self, "signal", 15))

    def get(self, timeout):
        until = self.now + timeout
        while (event := Inbox.get(self, 0)) is None and self.now < until:
            self._step()
        return event

    def _step(self):
        while self._plans and self._plans[0][0] <= self.now + 1e-6:
            heapq.heappop(self._plans)[2]()
        start, out = self.now, np.zeros((BLOCK, 1), np.int16)
        self.card.playlist.fill(out)
        self.played.append(out[:, 0])
        if self.listener:
            near = self.air.carry(out[:, 0].astype(float))
            voices, self._voices = self._voices[:BLOCK], self._voices[BLOCK:]
            near[: len(voices)] += voices
            capture = Capture(start, near.clip(-32768, 32767).astype(np.int16), out[:, 0])
            self.listener.listen(self.listening)
            for event in self.listener.take(
                capture, self.guard, self.playback, self.conversation.settings.interrupt
            ):
                self.put(event)

    def run(self, seconds):
        """Returns whether the loop ended by itself within that time."""
        self.stop(seconds)
        try:
            Loop(self.conversation, self.way_in, self, self, lambda: self.now).run()
        finally:
            self.playback_thread.close()
            if self.listener:
                self.listener.close()
        return not self.signal

    def silent_between(self, start, end):
        return not np.concatenate(self.played)[round(start * RATE) : round(end * RATE)].any()


STORY = (
    Say("The dog hops along the path to the next field."),
    Sound(Earcon.DIE),
    Say("There is a ladder, and up it goes to the top."),
    Say("Now the dog leads, far ahead of everybody else."),
    Say("The others are still waiting down by the old tree."),
    Say("Cat, will you roll?"),
    Sound(Earcon.LISTEN),
)
# Each sentence is, or sounds like, something that the host listens for.
BAIT = (*map(Say, ("Three!", "Yellow.", "Sticks.", "Stop!", "Fire!", "Roll?")), Sound(Earcon.LISTEN))
QUESTION = STORY[-2:]
PHRASES = (
    *(Phrase(word, word) for word in ("roll", "one", "two", "three", "four", "five", "six", "yellow")),
    Phrase("stop", "stop", Role.GENERAL),
    Phrase("blue", "blue", Role.ILLEGAL),
)


class Script:
    """A conversation that gives the same reply to everything, and notes what it was told."""

    def __init__(self, parts=STORY, wait=None, phrases=PHRASES, **settings):
        self.settings = Settings(**{"voice": "system", **settings})  # the only one that the tiny model hears
        self.parts, self.wait, self.phrases = parts, wait, phrases
        self.calls, self.drops = [], []
        self.question = listed_question(self.settings.language, phrases)

    def _reply(self, *call):
        self.calls.append(call)
        self.listening = replace(self.question, id=len(self.calls), language=self.settings.language)
        return Reply(self.parts, self.listening, self.wait, goodbye=call == ("typed", "quit"))

    @property
    def inputs(self):
        return [call for call in self.calls if call[0] not in ("start", "switch")]

    def start(self, can_hear=None):
        return self._reply("start")

    def typed(self, line):
        return self._reply("typed", line)

    def dropped(self, reason):
        self.drops.append(reason)

    def heard(self, hearing):
        if hearing.verdict is Verdict.IGNORE:
            return Reply((), self.listening)
        return self._reply(
            "heard", hearing.phrase if hearing.verdict is Verdict.ACT else hearing.verdict.name
        )

    def pressed(self, late=False):
        return self._reply("pressed")

    def waited(self):
        return self._reply("waited")

    def notice(self, message, **values):
        return self._reply("notice", message)

    def leave(self):
        return self.typed("quit")

    def use_language(self, language):
        self.settings = replace(self.settings, language=language)

    def print_all(self, on):
        self.printing = on

    def use_switch(self, on):
        self.calls.append(("switch", on))


def clap(peak=12000):
    return np.random.default_rng(2).uniform(-peak, peak, 1600) * np.exp(-np.arange(1600) / 250)
