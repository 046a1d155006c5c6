"""Tells each result in print and aloud."""

from grammars.message_catalogue import catalogue, sentences
from voice.messages.reply import Part, Say
from voice.messages.settings import Settings
from voice.sound.device.device import Device
from voice.sound.samples import RATE
from voice.speech.renderer import Renderer
from voice.system.files import printable


class Report:
    def __init__(self, settings: Settings, device: Device, renderer: Renderer) -> None:
        self.settings = settings
        self.problems: list[str] = []
        self._device, self._renderer = device, renderer

    def text(self, message: str, /, **values: str | int) -> str:
        return printable(catalogue(self.settings.language).text(message, values))

    def say(self, message: str, /, **values: str | int) -> None:
        text = self.text(message, **values)
        print(text, flush=True)
        self.play(*map(Say, sentences(text)))

    def problem(self, message: str, /, **values: str | int) -> None:
        """Tells of a problem, and counts it. The message names the cure."""
        self.problems.append(self.text(message, **values))
        self.say(message, **values)

    def detail(self, line: object) -> None:
        """Prints, without speaking it, something to copy: a path, a device's name or a library's error."""
        print(f"  {printable(' '.join(str(line).split()))}", flush=True)

    def play(self, *parts: Part) -> None:
        if self._device.speaker:
            for clip in self._renderer.clips(parts, self.settings):
                self._device.play(clip.samples, RATE)
            self._device.drain()
