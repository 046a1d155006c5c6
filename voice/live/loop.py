"""The real-time loop: passes inputs to the conversation, has its replies told, and keeps its waits.

It touches no device, and reads the time only through its clock.
"""

import time
from collections.abc import Callable
from math import inf

from voice.hearing.turns import Heard, Turns, gets_a_reply
from voice.live.audio import Audio
from voice.live.events import Clap, Crash, EndOfTyping, Event, Inbox, LongLine, Trouble, Typed, Understood
from voice.live.screen_reader import ScreenReader
from voice.messages.conversation import Conversation
from voice.messages.listening import Drop, Listening, Verdict
from voice.messages.reply import Earcon, Reply, Say, Sound
from voice.messages.switch import CoolDown, KeyRepeat, Press

_TICK, _IDLE_TICK = 0.05, 0.25  # waking up is most of what a quiet room costs
_QUIET = 0.5  # the host lets so much silence pass after someone spoke
_LONGEST_FAREWELL = 8
_LATE = 1.0  # seconds into an option's words, until which a press still means the option before
_PING = Sound(Earcon.LISTEN)


class Loop:
    """Takes one event after another, on the main thread, and owns the open reply and its timeout."""

    def __init__(
        self,
        conversation: Conversation,
        way_in: str,
        audio: Audio,
        inbox: Inbox,
        clock: Callable[[], float] = time.monotonic,
        at_a_terminal: bool = False,
    ) -> None:
        self._conversation, self._audio, self._inbox, self._clock = conversation, audio, inbox, clock
        self._way_in = way_in
        self._switch = way_in in ("keys", "sound")
        self._cool_down, self._key = CoolDown(), KeyRepeat()
        self._reply = Reply((), Listening(-1, conversation.settings.language, ()))
        self._skipped = self._retold = self._is_ready = False
        self._turns = Turns()
        self._notices: list[str] = []
        self._due: float | None = None  # when the wait runs out; None while the host still talks
        self._last_voice = -inf
        self._screen_reader = ScreenReader(conversation)
        self._typing, self._at_a_terminal = True, at_a_terminal
        self._told_at = -inf

    def run(self) -> None:
        """Returns after the goodbye, when no input is left, or when a signal came."""
        audio, conversation = self._audio, self._conversation
        for message in audio.take_notices():
            conversation.notice(message)
        conversation.print_all(not audio.audible)
        if self._switch:
            conversation.use_switch(True)
        self._tell(conversation.start(audio.can_hear if self._by_voice else None))
        while not self._inbox.signal:
            self._look_around()
            ending = self._reply.goodbye or not (self._typing or audio.hears)
            told = audio.now >= audio.playback.end + (0 if ending else audio.lag)
            if told and self._notices and not self._reply.goodbye and not audio.speaking:
                self._tell(conversation.notice(self._notices.pop(0)))
            elif told and ending and not self._key.undecided:
                return
            elif event := self._inbox.get(self._tick()):
                self._take(event)
            elif self._key.undecided:
                self._press_key(self._key.due(self._clock()))
            elif not self._is_ready:
                self._get_ready()
            elif told:
                self._keep_time()
            elif self._due != inf:
                self._due = None  # the loudspeaker has turned out to be late

    def say_farewell(self, farewell: Reply) -> None:
        """Plays the last reply, until it ends or another signal comes."""
        self._inbox.signal = 0
        self._audio.listen(None)
        self._audio.tell(self._screen_reader.audible_parts(farewell), self._conversation.settings)
        deadline = self._clock() + _LONGEST_FAREWELL
        while (
            self._audio.now < self._audio.playback.end and self._clock() < deadline and not self._inbox.signal
        ):
            self._inbox.get(_TICK)
        self._audio.hush()

    @property
    def _by_voice(self) -> bool:
        return self._way_in == "voice" and self._audio.hears

    def _tick(self) -> float:
        """Seconds until the loop looks around again, unless an event comes first."""
        is_idle = self._due is not None and self._due > self._clock() + _IDLE_TICK and not self._key.undecided
        return _IDLE_TICK if is_idle and not self._audio.speaking else _TICK

    def _get_ready(self) -> None:
        """The reader builds its tables for the first sentence, so give it one while the players think."""
        self._is_ready = True
        self._reply.listening.read("lorem ipsum dolor")

    def _look_around(self) -> None:
        """Follows changes of the devices, and collects their notices."""
        audio, conversation = self._audio, self._conversation
        if audio.look_after(conversation.settings):
            self._retell()
        conversation.print_all(not audio.audible)
        if not self._reply.goodbye and (language := audio.take_language()):
            conversation.use_language(language)
            self._tell(conversation.notice("no-model-for-language"))
        self._notices += [notice for notice in audio.take_notices() if notice not in self._notices]

    def _take(self, event: Event) -> None:
        match event:
            case Crash(error):
                raise error
            case EndOfTyping():
                self._typing = False
            case Typed() if self._reply.goodbye and self._way_in != "text":
                self._audio.hush()
            case _ if self._reply.goodbye:
                pass
            case LongLine():
                self._tell(self._conversation.notice("line-too-long"))
            case Typed(text, time) if not text.strip():
                self._enter(time)
            case Typed(text):
                self._audio.hush()
                self._tell(self._conversation.typed(text))
            case Clap(start):
                self._press(self._clock() - (self._audio.now - start), start)
            case Trouble(message):
                self._notices.append(message)
            case Understood(question, hearing) if question == self._reply.listening.id:
                if gets_a_reply(hearing, self._reply.listening):
                    self._audio.nod(self._conversation.settings)
            case Heard():
                self._hear(event)

    def _enter(self, time: float) -> None:
        """Handles an empty line: a press of the switch, push-to-talk, a hush, or an answer."""
        audio = self._audio
        if self._switch:
            self._press_key(self._key.take(Press(time, audio.now)))
        elif self._by_voice and self._screen_reader.microphone_closed:
            self._screen_reader.open_microphone(time)
            audio.tell((_PING,), self._conversation.settings)
            self._listen()
        elif self._by_voice and audio.now < audio.playback.words_end:
            audio.hush()
        else:
            audio.hush()
            self._tell(self._conversation.typed(""))

    def _press_key(self, presses: list[Press]) -> None:
        for press in presses:
            if not self._reply.goodbye:
                self._press(*press)

    def _press(self, time: float, at: float) -> None:
        """Handles a press of the switch, at `time` by the loop's clock and `at` by the device's."""
        if not self._cool_down.allows(time):
            return
        parts = self._screen_reader.audible_parts(self._reply)
        sentences = [index for index, part in enumerate(parts) if isinstance(part, Say)]
        playback = self._audio.playback
        # Only earcons come before a lone option, and a press during those was not meant for it either.
        if sentences and sentences[-1] > 0 and at < playback.question and not self._skipped:
            self._audio.tell(parts[sentences[-1] :], self._conversation.settings, record=False)
            self._skipped = True
        else:
            is_spoken = bool(playback.sentences) or playback.words_end == inf
            if is_spoken:
                late = at < min(playback.words_end, playback.question + _LATE)
            else:  # a person needs a moment to read, but a program that sends Enter needs none
                late = (self._at_a_terminal or self._screen_reader.speaks) and time < self._told_at + _LATE
            self._audio.hush()
            self._tell(self._conversation.pressed(late))

    def _hear(self, heard: Heard) -> None:
        if self._screen_reader.microphone_closed:
            self._conversation.dropped(Drop.SCREEN_READER)
            return
        barge_in = self._conversation.settings.interrupt
        hearing = self._turns.take(heard, self._reply.listening, self._audio.playback, barge_in)
        if isinstance(hearing, Drop):
            self._conversation.dropped(hearing)
            return
        if hearing.verdict is Verdict.ACT:
            self._audio.hush()
        self._tell(self._conversation.heard(hearing))
        if self._screen_reader.close_microphone():
            self._listen()

    def _keep_time(self) -> None:
        """Starts the wait for an answer, and tells the conversation when it runs out in silence."""
        now = self._clock()
        if self._due is None:
            self._due = now + self._wait()
        if self._audio.speaking:
            self._last_voice = now
        if now < self._last_voice + _QUIET:
            return
        if self._screen_reader.close_microphone(now):
            self._listen()
        if now >= self._due:
            self._due = inf
            self._tell(self._conversation.waited())

    def _wait(self) -> float:
        wait = self._reply.wait
        if wait is None:
            return inf
        if self._screen_reader.speaks:
            return wait + self._screen_reader.reading_time(self._reply) if self._switch else inf
        return wait if self._switch or self._audio.audible or self._audio.hears else inf

    def _listen(self) -> None:
        deaf = self._reply.goodbye or self._screen_reader.microphone_closed
        self._audio.listen(None if deaf else self._reply.listening)

    def _tell(self, reply: Reply) -> None:
        if not reply.parts and not reply.goodbye:
            return
        self._reply, self._told_at = reply, self._clock()
        self._due = None
        self._screen_reader.close_microphone()
        self._skipped = self._retold = self._is_ready = False
        self._audio.tell(
            self._screen_reader.audible_parts(reply), self._conversation.settings, printed=reply.text
        )
        self._listen()

    def _retell(self) -> None:
        """Plays the reply again after a change of device. Only once, since a device may keep failing."""
        if not self._retold:
            self._retold, self._skipped = True, False
            self._audio.tell(
                self._screen_reader.audible_parts(self._reply), self._conversation.settings, record=False
            )
