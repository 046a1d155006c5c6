"""From samples to judged utterances. One thread feeds and polls an ear; another may decode for it.

Decoding starts at the first short silence. The result is held back until the silence is long enough for
what was heard, and is dropped if the speaker goes on.
"""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import NamedTuple, TypeVar

import numpy as np

from voice.hearing import pauses
from voice.hearing.activity import LONGEST_SECONDS, LONGEST_WISH, Activity, Speech
from voice.hearing.decide import Setting, decide
from voice.hearing.detector import CHUNK
from voice.hearing.engines.interface import Decoder, Recogniser
from voice.hearing.learnt import with_likeness
from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.trouble import Trouble
from voice.messages.listening import Drop, Hearing, Listening, Verdict, ignored
from voice.sound.samples import HEARING_RATE, Pcm

_MOST_WAITING = 4  # utterances; a machine that falls further behind ignores the next ones
_FOLLOW_CHUNKS = 4

T = TypeVar("T")


class Utterance(NamedTuple):
    question: int  # the id of the question that was open when it began
    hearing: Hearing
    speech: Speech  # its times count the samples fed to this ear


class _Question(NamedTuple):
    listening: Listening
    prepared: Future[tuple[PhraseIndex, Decoder]]


class _Result(NamedTuple):
    hearing: Hearing
    silence: float  # seconds, after which it stands


class _Attempt(NamedTuple):
    question: int
    speech: Speech
    result: Future[_Result]


class Ear:
    def __init__(self, recogniser: Recogniser, threaded: bool) -> None:
        self._recogniser = recogniser
        self._worker = ThreadPoolExecutor(1, "decoder") if threaded else None
        self._activity = Activity()
        self._trouble = Trouble()
        self._question: _Question | None = None
        self._asked: _Question | None = None  # when the open speech began
        self._attempt: _Attempt | None = None  # at the open speech
        self._announced: _Attempt | None = None
        self._ended: deque[_Attempt] = deque()
        self._last: _Attempt | None = None  # the latest that ended
        self._after_talk = False  # then a clear word may be the first of a halting sentence
        self._following: Future[None] | None = None
        self._rest = np.zeros(0, np.int16)
        self._fed = 0

    @property
    def speaking(self) -> bool:
        """From the first sound of an utterance until `poll` has given it. Endless talk does not count."""
        speech = self._activity.speech
        return bool(self._ended or (speech and not speech.too_long))

    def listen(self, listening: Listening) -> None:
        """Gets ready at once. Speech that has begun still belongs to the question before."""
        before = self._question
        same = before and before.listening.phrases == listening.phrases
        prepared = before.prepared if before and same else self._run(lambda: self._prepare(listening))
        self._question = _Question(listening, prepared)
        self._activity.longest = LONGEST_WISH if listening.takes_wishes else LONGEST_SECONDS

    def feed(self, samples: Pcm) -> None:
        """16 kHz mono, in blocks of any size."""
        self._fed += len(samples)
        self._rest = np.concatenate([self._rest, samples])
        while len(self._rest) >= CHUNK:
            chunk, self._rest = self._rest[:CHUNK].copy(), self._rest[CHUNK:]
            before = self._activity.speech
            self._activity.take(chunk, self._fed - len(self._rest))
            self._trouble.talk_ran(CHUNK / HEARING_RATE, self._activity.talk_runs_on)
            if self._activity.speech is not before:
                self._asked = self._question
            if self._activity.speech:
                self._advance(self._activity.speech)

    def poll(self) -> list[Utterance]:
        self._end_if_due()
        utterances = []
        while self._ended and self._ended[0].result.done():
            question, speech, result = self._ended.popleft()
            utterances.append(Utterance(question, result.result().hearing, speech))
        return utterances

    def take_likely(self) -> Utterance | None:
        """Once for each pause: what will be played, unless the speaker goes on."""
        attempt = self._attempt
        if not attempt or attempt is self._announced or not attempt.result.done():
            return None
        self._announced, hearing = attempt, attempt.result.result().hearing
        is_likely = hearing.verdict is Verdict.ACT and not self._may_be_talk(attempt.speech)
        return Utterance(attempt.question, hearing, attempt.speech) if is_likely else None

    def count(self, said: Utterance) -> None:
        """It was a player's, and so tells how well the host hears."""
        self._trouble.judged(said.speech, said.hearing.verdict)

    def disown(self, said: Utterance) -> None:
        """It was the host's own echo, and no talk that the next answer may be part of."""
        self._activity.was_no_talk(said.speech)
        if self._last and self._last.speech is said.speech:
            self._last, self._after_talk = None, False

    def take_notices(self) -> list[str]:
        """Catalogue ids that say why the host cannot hear. Each comes once."""
        return self._trouble.take_notices()

    def flush(self) -> None:
        """The sound ends here. The next `poll` gives all that was said."""
        fed = self._fed
        while self._activity.speech:
            self.feed(np.zeros(CHUNK, np.int16))
        self._fed, self._after_talk = fed, False
        wait([attempt.result for attempt in self._ended])
        self.discard()
        self._activity.forget(room=True)

    def discard(self) -> None:
        """Forgets speech that has not ended, as when the host begins to talk."""
        self._drop_attempt()
        self._activity.forget()
        self._last = None
        self._rest = self._rest[:0]

    def close(self) -> None:
        if self._worker:
            self._worker.shutdown(wait=False, cancel_futures=True)
            self._worker = None
        self._ended.clear()
        self.discard()

    def _advance(self, speech: Speech) -> None:
        if not speech.quiet:
            self._drop_attempt()
        if self._asked and not self._attempt:
            if speech.quiet >= self._decoding_due(speech):
                self._attempt = _Attempt(self._asked.listening.id, speech, self._decode(self._asked, speech))
            elif not speech.too_long and speech.quiet < pauses.DECODE:
                self._follow(self._asked, speech)
        self._end_if_due()

    def _decoding_due(self, speech: Speech) -> float:
        """Decoding early costs a wasted attempt at every pause. That pays only where someone waits."""
        if self._may_be_talk(speech):
            return pauses.GIVE_UP - pauses.ACT
        return pauses.DECODE if self._worker and not speech.in_front else pauses.ACT

    def _may_be_talk(self, speech: Speech) -> bool:
        return not speech.in_front and (self._after_talk or speech.talk is not None)

    def _end_if_due(self) -> None:
        speech, attempt = self._activity.speech, self._attempt
        known = attempt.result.result() if attempt and attempt.result.done() else None
        if not speech:
            return
        if speech.quiet >= (known.silence if known and not self._may_be_talk(speech) else pauses.GIVE_UP):
            answered = bool(known and known.hearing.verdict is Verdict.ACT)
            self._after_talk = not answered and (self._after_talk or speech.seconds >= pauses.SHORTEST_TALK)
            self._activity.close_speech(answered)
            self._attempt, self._last = None, attempt
            if attempt:
                self._ended.append(attempt)

    def _drop_attempt(self) -> None:
        if self._attempt:
            self._attempt.result.cancel()
        self._attempt = None

    def _prepare(self, listening: Listening) -> tuple[PhraseIndex, Decoder]:
        index = PhraseIndex(listening.language, listening.phrases)
        return index, self._recogniser.prepare(index)

    def _follow(self, question: _Question, speech: Speech) -> None:
        due = (speech.end - speech.start) // CHUNK % _FOLLOW_CHUNKS == 0
        if due and (not self._following or self._following.done()):
            samples = speech.samples()
            self._following = self._run(lambda: question.prepared.result()[1].follow(speech.number, samples))

    def _decode(self, question: _Question, speech: Speech) -> Future[_Result]:
        if reason := self._undecodable(speech):
            return _at_once(lambda: _Result(ignored(reason), pauses.GIVE_UP))
        samples, voice, last, asked = speech.samples(), speech.voice, self._last, question.listening

        def decode() -> _Result:
            index, decoder = question.prepared.result()
            evidence = with_likeness(decoder.hear(speech.number, samples, voice), asked.examples, index)
            hearing = decide(evidence, index, asked.read, speech.seconds, _setting(last, speech))
            likeliest = evidence.texts[0].written if evidence.texts else ""
            return _Result(hearing, pauses.needed_after(hearing, likeliest, index))

        return self._run(decode)

    def _undecodable(self, speech: Speech) -> Drop | None:
        if speech.too_long or speech.seconds < pauses.SHORTEST_WORD:
            return Drop.TOO_LONG if speech.too_long else Drop.TOO_SHORT
        return Drop.BEHIND if sum(not one.result.done() for one in self._ended) >= _MOST_WAITING else None

    def _run(self, job: Callable[[], T]) -> Future[T]:
        return self._worker.submit(job) if self._worker else _at_once(job)


def _setting(last: _Attempt | None, speech: Speech) -> Setting:
    if speech.amid_talk:
        return Setting.AMID_TALK
    if not last:
        return Setting.CALM
    gap, before = (speech.start - last.speech.end) / HEARING_RATE, last.result.result().hearing
    if gap < pauses.AT_ONCE and before.verdict is Verdict.ACT:
        return Setting.AFTER_ANSWER
    was_talk = not before.phrase and before.reason is not Drop.NO_SPEECH
    is_halting = was_talk and last.speech.seconds >= pauses.SHORTEST_TALK and gap < pauses.HALTING
    return Setting.AFTER_TALK if is_halting and not speech.in_front else Setting.CALM


def _at_once(job: Callable[[], T]) -> Future[T]:
    future: Future[T] = Future()
    future.set_result(job())
    return future


def hear(ear: Ear, blocks: Iterable[Pcm]) -> list[Hearing]:
    """All that the ear makes of one recording. Nothing of it is left for the next."""
    try:
        for block in blocks:
            ear.feed(block)
    finally:
        ear.flush()
        utterances = ear.poll()
    return [utterance.hearing for utterance in utterances]
