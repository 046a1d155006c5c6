"""Notices a device that went or came back, and opens the sound again."""

import time
from collections.abc import Callable
from math import inf

from voice.sound.device.device import Device

_RETRY = 1.0  # a stream that dies at once is not tried in a spin
# Seconds between searches. Each costs a moment of deafness, and ALSA keeps a few kilobytes of it.
_SOONEST, _LATEST = 2.0, 15.0


class Hotplug:
    """Opens the device, and tells when to open it again."""

    def __init__(
        self,
        device: Device,
        microphone: str | None,
        speaker: str | None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._device, self._clock = device, clock
        self._names = microphone, speaker
        device.open(microphone, speaker)
        self._at_first = set(device.faults)
        self._opened = clock()
        self._lost = -inf if device.microphone else self._opened

    def broken(self) -> bool:
        faulty = not self._device.running or self._device.misrouted()
        return faulty and self._clock() > self._opened + _RETRY

    def search_is_due(self) -> bool:
        """Whether to look for a missing device. PortAudio shows it only after all streams were closed."""
        device = self._device
        faults = set(device.faults) - (self._at_first & {"other-speaker", "other-microphone"})
        if not faults or "no-portaudio" in faults:
            return False
        pause = min(max(_SOONEST, (self._opened - self._lost) / 20), _LATEST)
        return self._clock() > self._opened + pause

    def reopen(self) -> list[str]:
        """Opens the device again, and returns the message ids of what has changed."""
        device = self._device
        before = device.speaker, device.microphone, device.faults
        device.open(*self._names)
        self._opened = self._clock()
        notices = []
        for kind, was, now in (
            ("speaker", before[0], device.speaker),
            ("microphone", before[1], device.microphone),
        ):
            if was and not now:
                notices.append(f"{kind}-lost")
            elif f"other-{kind}" in device.faults and f"other-{kind}" not in before[2]:
                notices.append(f"other-{kind}")
            elif now and not was:
                notices.append(f"{kind}-back")
        if set(device.faults) - set(before[2]):
            self._lost = self._opened
        self._at_first &= set(device.faults)
        return notices
