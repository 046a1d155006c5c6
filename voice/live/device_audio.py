"""Real sound: puts the device, the playback and the ears together."""

import gc

from grammars.message_catalogue import catalogue
from voice.live.audio import Audio
from voice.live.ears import Ears
from voice.live.events import Inbox
from voice.live.loading import Loading
from voice.live.playback import Playback
from voice.live.playback_thread import PlaybackThread
from voice.messages.listening import Listening
from voice.messages.reply import Part, Say
from voice.messages.settings import Settings, Wiring
from voice.sound.device.device import Device
from voice.sound.device.hotplug import Hotplug
from voice.system.libraries import silence_libraries


class DeviceAudio(Audio):
    def __init__(self, wiring: Wiring, inbox: Inbox) -> None:
        silence_libraries()
        self._wiring = wiring
        self.device = Device()
        self._playback_thread = PlaybackThread(self.device, wiring.audio_out, inbox)
        self._hotplug: Hotplug | None = None
        self._ears = Ears(self.device, wiring.input, inbox)
        self._notices: list[str] = []

    def prepare(self, settings: Settings) -> None:
        listens = self._wiring.input in ("voice", "sound")
        if listens or not self._wiring.mute:
            microphone = settings.microphone if listens else None
            self._hotplug = Hotplug(self.device, microphone, None if self._wiring.mute else settings.speaker)
            self._notices += self.device.faults
        if not listens:
            return
        if loading := self._ears.load(settings):
            self._await(loading, settings)
        if self.device.microphone:
            self.device.restart()  # loading a library stalls the stream
        self._ears.open(lambda: self.playback)
        self._notices += self._ears.follow(settings)

    def _await(self, loading: Loading, settings: Settings) -> None:
        messages = catalogue(settings.language)  # read meanwhile, since the first reply needs it
        while not loading.done.wait(0.05):
            if news := loading.news():
                self.tell((Say(messages.text(news)),), settings, record=False)
        gc.freeze()  # a collection that walks all that was loaded would stall the sound

    @property
    def audible(self) -> bool:
        return self.device.speaker is not None and not self._playback_thread.voiceless

    @property
    def hears(self) -> bool:
        return self._ears.hear

    @property
    def speaking(self) -> bool:
        return self._ears.speaking

    @property
    def now(self) -> float:
        return self.device.clock

    @property
    def lag(self) -> float:
        return self.device.delay

    @property
    def playback(self) -> Playback:
        return self._playback_thread.playback

    def can_hear(self, language: str, phrase: str) -> bool:
        return self._ears.can_hear(language, phrase)

    def tell(
        self, parts: tuple[Part, ...], settings: Settings, *, record: bool = True, printed: str = ""
    ) -> None:
        self._playback_thread.tell(parts, settings, record, printed)

    def hush(self) -> None:
        self._playback_thread.hush()

    def listen(self, listening: Listening | None) -> None:
        self._ears.listen(listening)

    def look_after(self, settings: Settings) -> bool:
        hotplug, device = self._hotplug, self.device
        lag = max(device.latency, device.delay) if device.speaker else 0.0
        idle = self.now >= self.playback.end + lag and not self.speaking
        cut = False
        if hotplug and (hotplug.broken() or (idle and hotplug.search_is_due())):
            cut = self.now < self.playback.words_end
            self.hush()
            self._notices += hotplug.reopen()
            self._ears.forget_the_echo()
        elif device.behind and (self.now < self.playback.words_end or not self.speaking):
            device.split()
        device.delay = self._ears.echo_delay
        self._notices += self._ears.follow(settings)
        return cut

    def take_language(self) -> str | None:
        return self._ears.take_language()

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices + self._playback_thread.take_notices()

    def finish(self) -> None:
        self.device.drain()

    def close(self) -> None:
        try:
            self._playback_thread.close()
        finally:
            self._ears.close()
            self.device.close()
