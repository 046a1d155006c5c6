"""The room with real sound: puts device, teller, listener and recogniser together."""

import gc

from grammars.catalogue import catalogue
from voice.dialogue.reply import Part, Say
from voice.edges.events import Inbox
from voice.edges.listener import Listener
from voice.edges.recognisers import Loading
from voice.edges.room import Room
from voice.edges.senses import Claps, Words
from voice.edges.teller import Teller
from voice.edges.telling import Telling
from voice.edges.upkeep import Upkeep
from voice.edges.wiring import Wiring
from voice.hearing.question import Listening
from voice.quiet import silence_libraries
from voice.settings import Settings
from voice.sound.device import Device
from voice.sound.echo import EchoGuard


class SoundRoom(Room):
    def __init__(self, wiring: Wiring, inbox: Inbox) -> None:
        silence_libraries()
        self._wiring, self._inbox = wiring, inbox
        self.device = Device()
        self._teller = Teller(self.device, wiring.audio_out, inbox)
        self._upkeep: Upkeep | None = None
        self._listener: Listener | None = None
        self._loading: Loading | None = None
        self._installed: Loading | None = None
        self._heard_language: str | None = None
        self._back_to: str | None = None
        self._had_microphone = self._without_model = False
        self._told_of_zeros = False
        self._notices: list[str] = []

    def prepare(self, settings: Settings) -> None:
        listens = self._wiring.input in ("voice", "sound")
        if listens or not self._wiring.mute:
            microphone = settings.microphone if listens else None
            self._upkeep = Upkeep(self.device, microphone, None if self._wiring.mute else settings.speaker)
            self._notices += self.device.faults
        if not listens:
            return
        self._load(settings)
        if self._loading:
            self._await(self._loading, settings)
        if self.device.microphone:
            self.device.restart()  # loading a library stalls the stream
        self._listener = Listener(self.device, lambda: self.telling, self._inbox)
        if self._wiring.input == "sound":
            self._listener.sense = Claps()
        self._follow(settings)

    def _await(self, loading: Loading, settings: Settings) -> None:
        messages = catalogue(settings.language)  # read meanwhile, since the first reply needs it
        while not loading.done.wait(0.05):
            if news := loading.news():
                self.tell((Say(messages.text(news)),), settings, record=False)
        gc.freeze()  # a collection that walks all that was loaded would stall the sound

    @property
    def audible(self) -> bool:
        return self.device.speaker is not None and not self._teller.voiceless

    @property
    def hears(self) -> bool:
        return self._had_microphone and not self._without_model

    @property
    def speaking(self) -> bool:
        return self._listener is not None and self._listener.speaking

    @property
    def now(self) -> float:
        return self.device.clock

    @property
    def telling(self) -> Telling:
        return self._teller.telling

    def can_hear(self, language: str, phrase: str) -> bool:
        loading = self._loading
        return loading is None or loading.language != language or loading.can_hear(phrase)

    def tell(self, parts: tuple[Part, ...], settings: Settings, *, record: bool = True) -> None:
        self._teller.tell(parts, settings, record)

    def hush(self) -> None:
        self._teller.hush()

    def listen(self, listening: Listening | None) -> None:
        if self._listener:
            self._listener.listening = listening

    def look_after(self, settings: Settings) -> bool:
        upkeep, device = self._upkeep, self.device
        idle = self.now >= self.telling.end + device.latency * bool(device.speaker) and not self.speaking
        cut = False
        if upkeep and (upkeep.broken() or (idle and upkeep.search_is_due())):
            cut = self.now < self.telling.words_end
            self.hush()
            self._notices += upkeep.reopen()
            if self._listener:
                self._listener.guard = EchoGuard(device.latency)
        elif device.behind and (self.now < self.telling.words_end or not self.speaking):
            device.split()
        self._follow(settings)
        return cut

    def _load(self, settings: Settings) -> None:
        """Without a microphone, no model is fetched."""
        if self._wiring.input != "voice" or not self.device.microphone:
            return
        loading = self._loading
        if not loading or (loading.engine, loading.language) != (settings.engine, settings.language):
            self._loading = Loading(settings.engine, settings.language, self._inbox)

    def _follow(self, settings: Settings) -> None:
        """Keeps the listener in step with the settings."""
        listener = self._listener
        if not listener:
            return
        self._had_microphone |= self.device.microphone is not None
        listener.interrupt = settings.interrupt
        self._load(settings)
        loading = self._loading
        if loading and loading is not self._installed:
            self._install(loading, listener)
        if listener.only_zeros and not self._told_of_zeros:
            self._told_of_zeros = True
            self._notices.append("microphone-silent")

    def _install(self, loading: Loading, listener: Listener) -> None:
        listener.sense = None
        if not loading.done.is_set():
            self._notices += filter(None, [loading.news()])
            return
        self._installed = loading
        if loading.ear:
            listener.sense = Words(loading.ear, loading.language)
            self._heard_language, self._without_model = loading.language, False
        elif self._heard_language not in (None, loading.language):
            self._back_to = self._heard_language
        else:
            self._without_model = True
            self._notices.append("no-model")

    def take_language(self) -> str | None:
        language, self._back_to = self._back_to, None
        return language

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices + self._teller.take_notices()

    def finish(self) -> None:
        self.device.drain()

    def close(self) -> None:
        try:
            self._teller.close()
        finally:
            if self._listener:
                self._listener.close()
            self.device.close()
