"""Renders replies in a thread of its own, so that a slow voice never holds up a key."""

import queue
import threading
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from grammars.signs import in_words
from voice.live.events import Inbox
from voice.messages.playback import Playback, SpokenSentence
from voice.messages.reply import Earcon, Part, Say
from voice.messages.settings import Settings
from voice.sound.device.device import Device
from voice.sound.effects.earcons import earcon
from voice.sound.files import Recorder
from voice.sound.samples import RATE, stereo
from voice.speech.renderer import Clip, Renderer, gain

_BETWEEN_REPLIES = np.zeros((RATE // 2, 2), np.int16)


@dataclass(frozen=True)
class _Job:
    parts: tuple[Part, ...]
    settings: Settings
    playback: Playback
    record: bool


class PlaybackThread:
    """Renders replies, queues them on the device, and writes them to the recording, if any.

    The recording holds every reply whole, also one that was cut short or had no loudspeaker.
    """

    def __init__(self, device: Device, recording: Path | None, inbox: Inbox) -> None:
        self.playback = Playback.done(0.0)
        self.voiceless = False  # the last sentence came without sound
        self._device = device
        self._recorder = Recorder(recording) if recording else None
        self._renderer = Renderer()
        self._notices: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._jobs: queue.Queue[_Job | None] = queue.Queue(8)
        self._lock = threading.Lock()  # no clip of a playback may be queued after it was cut
        self._thread = inbox.start_thread("playback_thread", self._work)

    def tell(self, parts: tuple[Part, ...], settings: Settings, record: bool, printed: str) -> None:
        self.hush()
        self.playback = Playback(self._device.clock, printed=printed)
        self._submit(_Job(parts, settings, self.playback, record and self._recorder is not None))

    def nod(self, settings: Settings) -> None:
        """It is no reply: it cuts none short, and is not recorded."""
        if settings.earcons and self._device.clock >= self.playback.words_end:
            self._device.play(stereo(earcon(Earcon.NOD) * gain(settings)), RATE)

    def hush(self) -> None:
        with self._lock:
            if self._device.clock < self.playback.end:
                self.playback.cut_short(self._device.clock)
                self._device.hush()

    def take_notices(self) -> list[str]:
        return [self._notices.get() for _ in range(self._notices.qsize())]

    def close(self) -> None:
        self.hush()
        self._submit(None)
        self._thread.join(None if self._recorder else 1)
        self._renderer.close()
        if self._recorder:
            self._recorder.close()

    def _submit(self, job: _Job | None) -> None:
        while self._thread.is_alive():
            try:
                return self._jobs.put(job, timeout=0.1)
            except queue.Full:
                continue
        return None

    def _work(self) -> None:
        while job := self._jobs.get():
            self._render(job)

    def _render(self, job: _Job) -> None:
        playback = job.playback
        says = [part for part in job.parts if isinstance(part, Say)]
        left, end = len(says), playback.began
        clips = self._renderer.clips(job.parts, job.settings)
        if not says:
            playback.question = playback.words_end = end
        for part in job.parts:
            if not job.record and (playback.cut or not self._device.speaker):
                break
            clip = next(clips)
            if clip.speech:
                self.voiceless = not len(clip.samples)
            if job.record and self._recorder:
                self._recorder.write(clip.samples)
            with self._lock:
                if playback.cut:
                    continue
                start, end = self._play(clip)
                if isinstance(part, Say):
                    left -= 1
                    if end > start:
                        spoken = in_words(part.text, job.settings.language)
                        playback.sentences.append(SpokenSentence(spoken, start, end))
                    if not left:
                        playback.question, playback.words_end = start, end
        if job.record and self._recorder:
            self._recorder.write(_BETWEEN_REPLIES)
        for notice in self._renderer.take_notices():
            self._notices.put(notice)
        with self._lock:
            playback.ends_by(end)

    def _play(self, clip: Clip) -> tuple[float, float]:
        """Queues the clip, and returns when its first and last sound will be played."""
        start = self._device.play(clip.samples, RATE)
        sounding = np.flatnonzero(clip.samples.any(axis=1))
        if not self._device.speaker or not len(sounding):
            return start, start
        return start + int(sounding[0]) / RATE, start + int(sounding[-1]) / RATE
