"""The sound device: one duplex stream where that can be had, else two, else what is left.

Through PulseAudio it is two: there a duplex stream writes only as the microphone delivers, and runs dry.
"""

import time
from collections.abc import Callable
from math import inf

import numpy as np
import soxr

from voice.sound.device import portaudio
from voice.sound.device.capture import Capture, CaptureBuffer
from voice.sound.device.keep_awake import WAKING, may_doze, wake_up_hum
from voice.sound.device.playlist import Playlist
from voice.sound.device.portaudio import DeviceInfo
from voice.sound.device.route import Route, RouteWatch
from voice.sound.device.stream import Stream
from voice.sound.samples import Pcm, rounded

# Seconds. Every reply waits for the buffer, so only a machine that needs it gets a larger one.
# A still larger one would leave no room to stop the sound within 200 ms of a key.
_BUFFERS = (0.03, 0.06, 0.12)
_MOST_DROPOUTS = 1  # one may be an accident


class Device:
    """The microphone and the loudspeaker in use. It can be opened again at any time; its clock runs on."""

    def __init__(self, echo_delay: Callable[[], float] = lambda: 0.0) -> None:
        """`echo_delay` gives the seconds until a sound is heard, where the echo has shown that."""
        self.microphone: str | None = None  # the names of the devices in use
        self.speaker: str | None = None
        self.faults: list[str] = []  # message ids, one for each thing that is not as it was asked for
        self._echo_delay = echo_delay
        self._woken = self._awake = -inf  # when the last hum began, and from when the loudspeaker sounds
        self._streams: list[Stream] = []
        self._playlist = Playlist(48000)
        self._captures: CaptureBuffer | None = None
        self._channels = 2
        self._opened_before = False
        self._duplex = True
        self._buffers = list(_BUFFERS)  # the present one first
        self._watch: RouteWatch | None = None
        self._pair: tuple[DeviceInfo | None, DeviceInfo | None] = None, None

    def open(self, microphone: str | None = "", speaker: str | None = "") -> None:
        """Opens devices by name: "" is the default, and None is none. Sets `faults`, never raises."""
        self.close()
        try:
            if self._opened_before:
                portaudio.look_again()
            portaudio.library()
        except portaudio.NoPortAudio:
            self.faults = ["no-portaudio"]
            return
        self._opened_before, self._woken = True, -inf
        microphones, speakers = _choices(microphone, True), _choices(speaker, False)
        pairs = [(one, other) for other in [*speakers, None] for one in [*microphones, None]]
        self._playlist, self._duplex = Playlist(48000, self.clock), True
        heard, played = self._pair = next(pair for pair in pairs if self._start(*pair))
        self._watch = RouteWatch() if self._streams else None
        route = self._route
        self._duplex = not route.source  # from the next start
        if route.silent:
            played = None
        if route.deaf:
            heard = None
        self.microphone = heard.name if heard else None
        self.speaker = played.name if played else None
        self.faults = _fault("speaker", speaker, played) + _fault("microphone", microphone, heard)
        if self.faults == ["no-speaker", "no-microphone"]:
            self.faults = ["no-devices"]

    def split(self) -> None:
        """Replaces a duplex stream with two, which catch up by themselves after a dropout."""
        self._duplex = False
        self.restart()

    def relax(self) -> None:
        """Restarts with a larger buffer."""
        del self._buffers[0]
        self.restart()

    def restart(self) -> None:
        """Restarts on the same devices; what is queued plays on. If they refuse, `running` turns false."""
        stopped = self._stop()
        if not self._start(*self._pair):
            self._streams = stopped

    def _start(self, microphone: DeviceInfo | None, speaker: DeviceInfo | None) -> bool:
        buffer = self._buffers[0]
        apart = ((None, speaker), (microphone, None))
        plans = [[Stream(one, other, buffer) for one, other in apart if one or other]]
        if self._duplex and microphone and speaker and microphone.host_api == speaker.host_api:
            plans.insert(0, [Stream(microphone, speaker, buffer)])
        for streams in plans:
            self._streams = [stream for stream in streams if stream.open()]
            if self._streams == streams:
                rate = streams[0].rate if speaker else None
                if rate and rate != self._playlist.rate:
                    self._playlist = Playlist(rate, self.clock)
                self._channels = min(2, speaker.outputs) if speaker else 2
                self._captures = CaptureBuffer(streams[-1].rate, rate) if microphone else None
                if all(stream.start(self._playlist, self._captures) for stream in streams):
                    return True
            self._stop()
        return False

    def _stop(self) -> list[Stream]:
        streams, self._streams, self._captures = self._streams, [], None
        for stream in streams:
            stream.close()
        return streams

    def close(self) -> None:
        if self._watch:
            self._watch.close()
        self.microphone = self.speaker = self._watch = None
        self._stop()

    @property
    def clock(self) -> float:
        """Seconds of sound so far, counted in samples."""
        return self._playlist.clock

    @property
    def latency(self) -> float:
        """Seconds from the playlist to the air and back to a capture, as the driver reports them."""
        return sum(stream.latency for stream in self._streams)

    @property
    def behind(self) -> bool:
        """Whether a duplex stream has fallen behind the microphone, or is bound to."""
        both = bool(self.microphone and self.speaker)
        return both and len(self._streams) == 1 and (self._streams[0].behind or not self._duplex)

    @property
    def strained(self) -> bool:
        """Whether the sound drops out, and a larger buffer can be tried now. A hum that is cut off clicks."""
        may_relax = len(self._buffers) > 1 and self.clock > self._woken + WAKING + self.latency
        return may_relax and any(stream.dropouts > _MOST_DROPOUTS for stream in self._streams)

    @property
    def _route(self) -> Route:
        return self._watch.route if self._watch else Route()

    @property
    def running(self) -> bool:
        """Whether every stream is alive. It has to be polled: PortAudio raises nothing when a device goes."""
        return all(stream.alive for stream in self._streams)

    def misrouted(self) -> bool:
        """Whether the sound server has moved a stream to something that only looks like a device."""
        route = self._route
        return bool((route.deaf and self.microphone) or (route.silent and self.speaker))

    def play(self, samples: Pcm, rate: int) -> float:
        """Queues stereo samples, and returns the clock's time at which they will start."""
        playlist, channels = self._playlist, self._channels
        if not self.speaker or not len(samples):
            return max(playlist.clock, playlist.end)
        sound = samples.astype(np.float32)
        if channels == 1:
            sound = sound.mean(axis=1, keepdims=True)
        if rate != playlist.rate:
            sound = soxr.resample(sound, rate, playlist.rate)
        if self._may_doze:
            self.wake()
        if (waking := self._awake - max(playlist.clock, playlist.end)) > 0:
            playlist.add(np.zeros((round(waking * playlist.rate), channels), np.int16))
        return playlist.add(rounded(sound))

    def wake(self) -> None:
        """A sound is to come soon. If the loudspeaker is woken now, that sound need not wait for it."""
        if self.speaker:
            if self._may_doze:
                self._awake = self.clock + WAKING
            self._woken = self.clock
            self._playlist.hum(wake_up_hum(self._playlist.rate))

    @property
    def _may_doze(self) -> bool:
        sounded = max(self._playlist.end, self._woken + WAKING) if self._woken > -inf else -inf
        return may_doze(self.clock - sounded, self._echo_delay())

    def hush(self) -> None:
        """Stops the sound, and drops what is queued."""
        self._playlist.hush()

    def drain(self) -> None:
        """Waits until everything has left the loudspeaker."""
        while self.speaker and self.running and self.clock < self._playlist.end + self.latency:
            time.sleep(0.02)

    def read(self, timeout: float) -> Capture | None:
        """All that the microphone gave since the last call. One thread only may read."""
        captures = self._captures
        if captures and self.microphone:
            return captures.read(timeout)
        time.sleep(min(timeout, 0.02) if self.microphone else timeout)
        return None

    def forget(self) -> None:
        """Drops what the microphone has given so far."""
        self.read(0)


def _choices(name: str | None, microphone: bool) -> list[DeviceInfo]:
    """The named device, then the system's as a stand-in."""
    if name is None:
        return []
    found = (portaudio.find(wanted, microphone=microphone) for wanted in (name, ""))
    return list(dict.fromkeys(device for device in found if device))


def _fault(kind: str, name: str | None, used: DeviceInfo | None) -> list[str]:
    if name is None:
        return []
    if not used:
        return [f"no-{kind}"]
    return [] if used == portaudio.find(name, microphone=kind == "microphone") else [f"other-{kind}"]
