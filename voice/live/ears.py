"""The listening side of real sound: keeps microphone and recogniser in step with the settings."""

from collections.abc import Callable

from voice.live.events import Inbox
from voice.live.listeners import ClapListener, WordListener
from voice.live.loading import Loading
from voice.live.microphone_thread import MicrophoneThread
from voice.live.playback import Playback
from voice.messages.listening import Listening
from voice.messages.settings import Settings
from voice.sound.device.device import Device
from voice.sound.echo.guard import EchoGuard


class Ears:
    """They stay idle until `open`, and for good where the players type."""

    def __init__(self, device: Device, way_in: str, inbox: Inbox) -> None:
        self._device, self._way_in, self._inbox = device, way_in, inbox
        self._thread: MicrophoneThread | None = None
        self._loading: Loading | None = None
        self._installed: Loading | None = None
        self._heard_language: str | None = None
        self._back_to: str | None = None
        self._had_microphone = self._without_model = self._muted = False

    @property
    def hear(self) -> bool:
        return self._had_microphone and not self._without_model

    @property
    def speaking(self) -> bool:
        return self._thread is not None and self._thread.speaking

    @property
    def echo_delay(self) -> float:
        return self._thread.guard.delay if self._thread and self._thread.guard.found else 0.0

    def load(self, settings: Settings) -> Loading | None:
        """Begins to, unless it has. Without a microphone, no model is fetched."""
        loading = self._loading
        due = not loading or (loading.engine, loading.language) != (settings.engine, settings.language)
        if due and self._way_in == "voice" and self._device.microphone:
            self._loading = Loading(settings.engine, settings.language, self._inbox)
        return self._loading

    def open(self, playback: Callable[[], Playback]) -> None:
        self._thread = MicrophoneThread(self._device, playback, self._inbox)
        if self._way_in == "sound":
            self._thread.listener = ClapListener()

    def can_hear(self, language: str, phrase: str) -> bool:
        loading = self._loading
        return loading is None or loading.language != language or loading.can_hear(phrase)

    def listen(self, listening: Listening | None) -> None:
        if self._thread:
            self._thread.listening = listening

    def forget_the_echo(self) -> None:
        if self._thread:
            self._thread.guard = EchoGuard(self._device.latency)

    def follow(self, settings: Settings) -> list[str]:
        """Returns the catalogue ids of what the players should be told."""
        thread = self._thread
        if not thread:
            return []
        self._had_microphone |= self._device.microphone is not None
        thread.interrupt = settings.interrupt
        loading = self.load(settings)
        notices = self._install(loading, thread) if loading and loading is not self._installed else []
        was_muted, self._muted = self._muted, thread.muted
        return [*notices, "microphone-silent"] if self._muted and not was_muted else notices

    def take_language(self) -> str | None:
        language, self._back_to = self._back_to, None
        return language

    def close(self) -> None:
        if self._thread:
            self._thread.close()

    def _install(self, loading: Loading, thread: MicrophoneThread) -> list[str]:
        thread.listener = None
        if not loading.done.is_set():
            return [news] if (news := loading.news()) else []
        self._installed = loading
        if loading.ear:
            thread.listener = WordListener(loading.ear, loading.language)
            self._heard_language, self._without_model = loading.language, False
        elif self._heard_language not in (None, loading.language):
            self._back_to = self._heard_language
        else:
            self._without_model = True
            return ["no-model"]
        return []
