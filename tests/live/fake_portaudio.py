"""Stands in for sounddevice where a fault needs hardware that the virtual room lacks."""

from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np


class PortAudioError(Exception):
    pass


@dataclass
class Card:
    name: str
    inputs: int = 0
    outputs: int = 0
    rate: int = 48000  # the only one that it takes
    host_api: int = 0
    busy: bool = False


class FakePortAudio:
    PortAudioError = PortAudioError

    def __init__(self, *cards):
        self.plugged = list(cards)
        self.streams = []
        self.backlog = 0  # seconds that the microphone's sound has waited
        self.runs_dry = False
        self.default = SimpleNamespace(device=(-1, -1))
        self._initialize()

    def _initialize(self):
        self._initialized, self.listed = 1, list(self.plugged)

    def _terminate(self):
        assert not self.streams
        self._initialized = 0

    def query_devices(self):
        return [
            {
                "name": card.name,
                "max_input_channels": card.inputs,
                "max_output_channels": card.outputs,
                "default_samplerate": float(card.rate),
                "hostapi": card.host_api,
            }
            for card in self.listed
        ]

    def unplug(self, card):
        self.plugged.remove(card)
        for stream in self.streams:
            stream.active &= card not in stream.cards

    def Stream(self, device, channels, **options):
        return FakeStream(self, [self.listed[index] for index in device], True, channels[1], **options)

    def InputStream(self, device, channels, **options):
        return FakeStream(self, [self.listed[device]], True, 0, **options)

    def OutputStream(self, device, channels, **options):
        return FakeStream(self, [self.listed[device]], False, channels, **options)

    def run(self, seconds, microphone=lambda times: 0 * times):
        for _ in range(round(seconds / 0.02)):
            for stream in self.streams:
                stream.step(microphone)


class FakeStream:
    latency = 0.05

    def __init__(self, owner, cards, listens, outputs, samplerate, blocksize, callback, **_):
        if any(card.rate != samplerate for card in cards):
            raise PortAudioError("Invalid sample rate", -9997)
        if len({card.host_api for card in cards}) > 1:
            raise PortAudioError("Illegal combination of I/O devices", -9993)
        if outputs > cards[-1].outputs or any(card.busy or card not in owner.plugged for card in cards):
            raise PortAudioError("Device unavailable", -9985)
        self.owner, self.cards, self.listens, self.outputs = owner, cards, listens, outputs
        self.rate, self.size, self.callback = samplerate, blocksize, callback
        self.active, self.frames, self.played = False, 0, []
        owner.streams.append(self)

    def start(self):
        self.active = True

    def close(self, ignore_errors):
        self.owner.streams.remove(self)

    def step(self, microphone):
        """Runs for 20 ms, or for one longer block."""
        for _ in range(max(1, round(0.02 * self.rate / self.size))):
            self._call(microphone)

    def _call(self, microphone):
        buffers = []
        if self.listens:
            buffers.append(
                microphone((self.frames + np.arange(self.size)) / self.rate).astype(np.int16)[:, None]
            )
        if self.outputs:
            buffers.append(np.ones((self.size, self.outputs), np.int16))
            self.played.append(buffers[-1])
        times = SimpleNamespace(currentTime=100, inputBufferAdcTime=100 - self.owner.backlog)
        status = SimpleNamespace(output_underflow=self.owner.runs_dry, input_overflow=False)
        self.callback(*buffers, self.size, times, status)
        self.frames += self.size
