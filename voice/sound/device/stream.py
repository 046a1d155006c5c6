"""One running PortAudio stream. Its callback only copies samples and counts."""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from voice.sound.device import portaudio
from voice.sound.device.capture import CaptureBuffer
from voice.sound.device.keep_awake import break_the_silence
from voice.sound.device.playlist import Playlist
from voice.sound.device.portaudio import DeviceInfo
from voice.sound.samples import Pcm

_BLOCKS = 3  # in a buffer
_LATE, _LATE_FOR = 0.035, 0.2  # seconds
_TURN = 0.0005  # a callback waits so long for the interpreter's lock, and does so at every copy
_STALL = 2.0  # a stream without a callback for so long is dead


class Stream:
    def __init__(self, microphone: DeviceInfo | None, speaker: DeviceInfo | None, buffer: float) -> None:
        """`buffer`: the seconds of sound that the driver is asked to hold."""
        self.microphone, self.speaker, self._buffer = microphone, speaker, buffer
        self.dropouts = 0
        self.rate = 0
        self.latency = 0.0
        self._closed = False
        self._usual_age = buffer  # of the microphone's sound, as it reaches the callback
        self._late_blocks = 0
        self._called = time.monotonic()
        self._stream: Any = None
        self._playlist: Playlist
        self._captures: CaptureBuffer | None

    def open(self) -> bool:
        """Opens at the first sample rate that the devices accept. Returns whether there was one."""
        sounddevice = portaudio.library()
        microphone, speaker = self.microphone, self.speaker
        kind: Callable[..., Any]
        options: dict[str, Any]
        if microphone and speaker:
            kind = sounddevice.Stream
            options = {"device": (microphone.index, speaker.index), "channels": (1, min(2, speaker.outputs))}
            options["callback"] = self._copy_both
        elif microphone:
            kind = sounddevice.InputStream
            options = {"device": microphone.index, "channels": 1}
            options["callback"] = lambda heard, _count, _time, status: self._copy(heard, None, status)
        elif speaker:
            kind = sounddevice.OutputStream
            options = {"device": speaker.index, "channels": min(2, speaker.outputs)}
            options["callback"] = lambda out, _count, _time, status: self._copy(None, out, status)
        own_rates = [device.rate for device in (speaker, microphone) if device]
        for rate in dict.fromkeys([48000, *own_rates, 44100, 16000]):
            try:
                self._stream = kind(
                    samplerate=rate,
                    blocksize=round(rate * self._buffer / _BLOCKS),
                    dtype="int16",
                    latency=self._buffer,
                    **options,
                )
            except sounddevice.PortAudioError:
                continue
            self.rate, self.latency = rate, float(np.sum(self._stream.latency))
            return True
        return False

    def start(self, playlist: Playlist, captures: CaptureBuffer | None) -> bool:
        self._playlist, self._captures = playlist, captures
        sys.setswitchinterval(_TURN)
        try:
            self._stream.start()
        except portaudio.library().PortAudioError:
            return False
        self._called = time.monotonic()
        return True

    def _copy_both(self, heard: Pcm, out: Pcm, _count: int, times: Any, status: Any) -> None:
        """The duplex callback. It also notices a backlog, which never shrinks: it reads one block a call."""
        self._copy(heard, out, status)
        if times.inputBufferAdcTime:
            age = times.currentTime - times.inputBufferAdcTime
            self._usual_age = min(self._usual_age, age)
            self._late_blocks = self._late_blocks + 1 if age > self._usual_age + _LATE else 0

    def _copy(self, heard: Pcm | None, out: Pcm | None, status: Any) -> None:
        self._called = time.monotonic()
        playlist, captures = self._playlist, self._captures
        if status.output_underflow or status.input_overflow:
            self.dropouts += 1
            if captures:
                captures.note_dropout()
        if out is not None:
            playlist.fill(out)
        if captures and heard is not None:
            captures.heard(playlist.clock, heard)
        if captures and out is not None:
            captures.played(playlist.clock, out)
        if out is not None:
            playlist.add_hum(out)  # both only now, or the echo canceller would never rest
            break_the_silence(out)
        if captures and heard is not None and not captures.has_reference:
            playlist.advance(len(heard) / self.rate)

    @property
    def behind(self) -> bool:
        return self._late_blocks * self._buffer / _BLOCKS >= _LATE_FOR

    @property
    def alive(self) -> bool:
        try:
            return not self._closed and self._stream.active and time.monotonic() - self._called < _STALL
        except portaudio.library().PortAudioError:
            return False

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._stream.close(ignore_errors=True)
