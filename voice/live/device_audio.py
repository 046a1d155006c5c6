"""The loop's `Audio` on a real sound card: joins the device, the playback and the microphone."""

import gc

from grammars.message_catalogue import catalogue
from voice.live.audio import Audio
from voice.live.events import Inbox
from voice.live.listeners import ClapListener
from voice.live.loading import Loading, RecogniserLoader
from voice.live.microphone import Microphone
from voice.live.playback_thread import PlaybackThread
from voice.messages.listening import Listening
from voice.messages.playback import Playback
from voice.messages.reply import Part, Say
from voice.messages.settings import Settings, Wiring
from voice.sound.device.device import Device
from voice.sound.device.hotplug import Hotplug
from voice.system.libraries import silence_libraries
from voice.system.memory import give_memory_back


class DeviceAudio(Audio):
    def __init__(self, wiring: Wiring, inbox: Inbox) -> None:
        silence_libraries()
        give_memory_back()
        self._wiring = wiring
        self.device = Device(echo_delay=lambda: self.lag)
        self._playback_thread = PlaybackThread(self.device, wiring.audio_out, inbox)
        self._hotplug: Hotplug | None = None
        self._microphone = Microphone(self.device, lambda: self.playback, inbox)
        self._recognisers = RecogniserLoader(self._microphone, inbox)
        self._had_microphone = False
        self._notices: list[str] = []

    def prepare(self, settings: Settings) -> None:
        listens = self._wiring.input in ("voice", "sound")
        if listens or not self._wiring.mute:
            microphone = settings.microphone if listens else None
            self._hotplug = Hotplug(self.device, microphone, None if self._wiring.mute else settings.speaker)
            self._notices += self.device.faults
            self.device.wake()
        if not listens:
            return
        if self._wiring.input == "sound":
            self._microphone.use(ClapListener())
        if self._needs_recogniser:
            self._await(self._recognisers.load(settings), settings)
        if self.device.microphone:
            self.device.restart()  # loading a library stalls the stream
        self._microphone.start()
        self._follow(settings)

    @property
    def _needs_recogniser(self) -> bool:
        """Without a microphone, no model is fetched."""
        return self._wiring.input == "voice" and bool(self.device.microphone)

    def _follow(self, settings: Settings) -> None:
        """Keeps the microphone and the recogniser in step with the settings."""
        self._had_microphone |= self.device.microphone is not None
        self._microphone.allow_barge_in(settings.interrupt)
        if self._needs_recogniser:
            self._recognisers.load(settings)
        self._notices += self._recognisers.install() + self._microphone.take_notices()

    def _await(self, loading: Loading, settings: Settings) -> None:
        """Waits for the recogniser, and tells of a download meanwhile."""
        messages = catalogue(settings.language)  # read meanwhile, since the first reply needs it
        while not loading.done.wait(0.05):
            self.device.wake()
            if news := loading.news():
                self.tell((Say(messages.text(news)),), settings, record=False)
        gc.freeze()  # a collection that walks all that was loaded would stall the sound

    @property
    def audible(self) -> bool:
        return self.device.speaker is not None and not self._playback_thread.voiceless

    @property
    def hears(self) -> bool:
        return self._had_microphone and not self._recognisers.without_model

    @property
    def speaking(self) -> bool:
        return self._microphone.speaking

    @property
    def now(self) -> float:
        return self.device.clock

    @property
    def lag(self) -> float:
        return self._microphone.echo_delay

    @property
    def playback(self) -> Playback:
        return self._playback_thread.playback

    def can_hear(self, language: str, phrase: str) -> bool:
        return self._recognisers.can_hear(language, phrase)

    def tell(
        self, parts: tuple[Part, ...], settings: Settings, *, record: bool = True, printed: str = ""
    ) -> None:
        self._playback_thread.tell(parts, settings, record, printed)

    def nod(self, settings: Settings) -> None:
        self._playback_thread.nod(settings)

    def hush(self) -> None:
        self._playback_thread.hush()

    def listen(self, listening: Listening | None) -> None:
        self._microphone.listen(listening)

    def look_after(self, settings: Settings) -> bool:
        hotplug, device = self._hotplug, self.device
        lag = max(device.latency, self.lag) if device.speaker else 0.0
        idle = self.now >= self.playback.end + lag and not self.speaking
        cut = False
        if hotplug and (hotplug.broken() or (idle and hotplug.search_is_due())):
            cut = self.now < self.playback.words_end
            self.hush()
            self._notices += hotplug.reopen()
            self._microphone.forget_the_echo()
        elif device.behind and (self.now < self.playback.words_end or not self.speaking):
            device.split()
        elif device.strained and idle:
            device.relax()
        self._follow(settings)
        return cut

    def take_language(self) -> str | None:
        return self._recognisers.take_language()

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices + self._playback_thread.take_notices()

    def finish(self) -> None:
        self.device.drain()

    def close(self) -> None:
        try:
            self._playback_thread.close()
        finally:
            self._microphone.close()
            self.device.close()
