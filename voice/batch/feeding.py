"""Feeds samples to a conversation. Time is counted in samples, and narration takes none."""

from collections.abc import Callable
from math import inf

from voice.hearing.ear import Ear
from voice.hearing.engines import open_recogniser
from voice.hearing.turns import Heard, Turns
from voice.messages.conversation import Conversation
from voice.messages.listening import Drop, Listening
from voice.messages.reply import Reply
from voice.messages.switch import CoolDown
from voice.sound.claps import ClapDetector
from voice.sound.samples import HEARING_RATE, Pcm

_STEP = HEARING_RATE // 50  # so that a question is open before the next answer can begin


class FedWords:
    """Passes what is said to the conversation, through the recogniser of its present language."""

    def __init__(self, conversation: Conversation, engine: str) -> None:
        self._conversation, self._wanted = conversation, engine
        self._recogniser = open_recogniser(engine, conversation.settings.language)
        self._ear = Ear(self._recogniser, threaded=False)
        self._listening = Listening(-1, self._recogniser.language, ())
        self._turns = Turns()
        self._fed = self._origin = 0  # samples in all, and before the present ear's first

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
        self._listening = listening

    def feed(self, samples: Pcm | None, tell: Callable[[Reply], None]) -> None:
        """Hears the samples, and calls `tell` with each reply. None ends the input."""
        if samples is None:
            self._ear.flush()
        else:
            self._ear.feed(samples)
            self._fed += len(samples)
        origin = self._origin
        for said in self._ear.poll():
            start, end = ((origin + sample) / HEARING_RATE for sample in (said.speech.start, said.speech.end))
            self._ear.count(said)
            taken = self._turns.take(Heard(said.question, said.hearing, start, end), self._listening)
            if isinstance(taken, Drop):
                self._conversation.dropped(taken)
            else:
                tell(self._conversation.heard(taken))
        for notice in self._ear.take_notices():
            tell(self._conversation.notice(notice))

    def close(self) -> None:
        self._ear.close()

    def _can_hear(self, language: str, phrase: str) -> bool:
        self._change_to(language)
        return self._recogniser.can_hear(phrase)

    def _change_to(self, language: str) -> None:
        if language != self._recogniser.language:
            self._recogniser = open_recogniser(self._wanted, language)
            self._ear.close()
            self._ear, self._origin = Ear(self._recogniser, threaded=False), self._fed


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
        """Does nothing, since a clap means the same to every question."""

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
