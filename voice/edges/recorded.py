"""Play with a sound file for a microphone. Time is the file's own, and narration takes none."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from math import inf
from pathlib import Path

from voice.dialogue.reply import Conversation, Reply
from voice.edges.switch import CoolDown
from voice.edges.wiring import Wiring
from voice.failure import Failure
from voice.hearing.ear import Ear
from voice.hearing.engines import open_recogniser
from voice.hearing.question import Listening
from voice.settings import Settings
from voice.sound.claps import ClapDetector
from voice.sound.files import Recorder, read_blocks
from voice.sound.samples import HEARING_RATE, Mono, Pcm, silence, stereo
from voice.sound.stage import Stage

_STEP = HEARING_RATE // 50  # so that a question is open before the next answer can begin
_REPLY_GAP = 0.8  # in the written file, which leaves out the players' time


class FedWords:
    """Passes what is said to the conversation, through the recogniser of its present language."""

    def __init__(self, conversation: Conversation, engine: str) -> None:
        self._conversation, self._wanted = conversation, engine
        self._recogniser = open_recogniser(engine, conversation.settings.language)
        self._ear = Ear(self._recogniser, threaded=False)

    @property
    def engine(self) -> str:
        return self._recogniser.name

    @property
    def busy(self) -> bool:
        return self._ear.speaking

    def start(self) -> Reply:
        return self._conversation.start(self._can_hear)

    def listen(self, listening: Listening) -> None:
        self._change_to(listening.language)
        self._ear.listen(listening)

    def feed(self, samples: Pcm | None, tell: Callable[[Reply], None]) -> None:
        """None ends the input."""
        if samples is None:
            self._ear.flush()
        else:
            self._ear.feed(samples)
        for utterance in self._ear.poll():
            tell(self._conversation.heard(utterance.hearing))

    def close(self) -> None:
        self._ear.close()

    def _can_hear(self, language: str, phrase: str) -> bool:
        self._change_to(language)
        return self._recogniser.can_hear(phrase)

    def _change_to(self, language: str) -> None:
        if language != self._recogniser.language:
            self._recogniser = open_recogniser(self._wanted, language)
            self._ear.close()
            self._ear = Ear(self._recogniser, threaded=False)


class FedClaps:
    """Passes each clap or hum to the conversation as a press of the switch."""

    busy = False

    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self._detector = ClapDetector()
        self._cool_down = CoolDown()

    def start(self) -> Reply:
        self._conversation.use_switch(True)
        return self._conversation.start()

    def listen(self, listening: Listening) -> None:
        """A clap means the same to every question."""

    def feed(self, samples: Pcm | None, tell: Callable[[Reply], None]) -> None:
        for time in [] if samples is None else self._detector.feed(samples):
            if self._cool_down.allows(time):
                tell(self._conversation.pressed())

    def close(self) -> None:
        pass


class FedGame:
    """A game that is fed 16 kHz mono samples, and keeps its waits by counting them."""

    def __init__(
        self, conversation: Conversation, way_in: FedWords | FedClaps, told: Callable[[Reply], list[str]]
    ) -> None:
        """`told` gets every reply that says something, and returns the notices that came of it."""
        self._conversation, self._way_in, self._told = conversation, way_in, told
        self._now = 0
        self._due = inf
        self.reply = way_in.start()
        self._tell(self.reply)

    def feed(self, samples: Pcm) -> None:
        for start in range(0, len(samples), _STEP):
            if self.reply.goodbye:
                return
            step = samples[start : start + _STEP]
            self._now += len(step)
            self._way_in.feed(step, self._tell)
            if self._now >= self._due and not self._way_in.busy and not self.reply.goodbye:
                self._due = inf
                self._tell(self._conversation.waited())

    def finish(self) -> None:
        """Hears the words that the file ends with."""
        if not self.reply.goodbye:
            self._way_in.feed(None, self._tell)

    def _tell(self, reply: Reply) -> None:
        if not reply.parts and not reply.goodbye:
            return
        self.reply = reply
        self._due = inf if reply.wait is None else self._now + reply.wait * HEARING_RATE
        notices = self._told(reply)
        if not reply.goodbye:
            self._way_in.listen(reply.listening)
            for notice in notices:
                self._tell(self._conversation.notice(notice))


class Written:
    """A sound file that takes the place of the loudspeaker."""

    def __init__(self, path: Path) -> None:
        self._recorder = Recorder(path)
        self._stage = Stage()

    def host(self, reply: Reply, settings: Settings) -> list[str]:
        """Returns the catalogue's ids of the voice's faults."""
        for clip in self._stage.clips(reply.parts, settings):
            self._recorder.write(clip.samples)
        return self._stage.take_notices()

    def player(self, samples: Mono) -> None:
        self._recorder.write(stereo(samples))

    def close(self) -> None:
        self._stage.close()
        self._recorder.close()


def converse(conversation: Conversation, wiring: Wiring) -> None:
    assert wiring.audio_in
    blocks = read_blocks(wiring.audio_in)
    if wiring.audio_out and wiring.audio_out.exists() and wiring.audio_out.samefile(wiring.audio_in):
        raise Failure(f"{wiring.audio_out} is the file to be heard. Give --audio-out another name.")
    with ExitStack() as opened:
        engine = conversation.settings.engine
        way_in = FedClaps(conversation) if wiring.input == "sound" else FedWords(conversation, engine)
        opened.callback(way_in.close)
        written = opened.enter_context(closing(Written(wiring.audio_out))) if wiring.audio_out else None

        def told(reply: Reply) -> list[str]:
            if not written:
                return []
            notices = written.host(reply, conversation.settings)
            written.player(silence(_REPLY_GAP))
            return notices

        fed = FedGame(conversation, way_in, told)
        for block in blocks:
            fed.feed(block)
            if fed.reply.goodbye:
                break
        fed.finish()
