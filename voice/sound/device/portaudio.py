"""PortAudio itself: loading it late, and finding its devices by name."""

from dataclasses import dataclass
from typing import Any

from voice.system.libraries import silence_libraries


class NoPortAudio(Exception):
    """The system library is missing, or cannot start."""


@dataclass(frozen=True)
class DeviceInfo:
    index: int  # holds only until the next look
    name: str
    inputs: int
    outputs: int
    rate: int
    host_api: int


def library() -> Any:
    """Imports and returns the sounddevice module. Raises NoPortAudio."""
    silence_libraries()
    try:
        import sounddevice
    except Exception as error:  # OSError, or a PortAudioError whose class is lost with the import
        raise NoPortAudio(str(error)) from error
    return sounddevice


def look_again() -> None:
    """Restarts PortAudio, which lists the devices only as it starts. No stream may be open."""
    sounddevice = library()
    try:
        if sounddevice._initialized:
            sounddevice._terminate()
        sounddevice._initialize()
    except sounddevice.PortAudioError as error:
        raise NoPortAudio(str(error)) from error


def list_devices() -> list[DeviceInfo]:
    sounddevice = library()
    try:
        found = sounddevice.query_devices()
    except (sounddevice.PortAudioError, UnicodeError):
        return []
    return [
        DeviceInfo(
            index,
            device["name"],
            device["max_input_channels"],
            device["max_output_channels"],
            round(device["default_samplerate"]),
            device["hostapi"],
        )
        for index, device in enumerate(found)
    ]


def find(name: str, *, microphone: bool) -> DeviceInfo | None:
    """Finds a device by any part of its name, in any letter case. An empty name is the system's choice."""
    devices = [device for device in list_devices() if (device.inputs if microphone else device.outputs)]
    if not devices:
        return None
    index = library().default.device[0 if microphone else 1]
    usual = next((device for device in devices if device.index == index), devices[0])
    if not name:
        return usual
    wanted = _lasting(name)
    matches = [device for device in devices if wanted in _lasting(device.name)]
    # Windows lists each device once for every host API; the system's own is the most forgiving.
    return min(
        matches,
        key=lambda device: (_lasting(device.name) != wanted, device.host_api != usual.host_api),
        default=None,
    )


def _lasting(name: str) -> str:
    """The name without ALSA's card number, as in "USB Audio (hw:2,0)", which changes on plugging in."""
    return " ".join((name.partition("(hw:")[0] or name).lower().split())
