"""Piper's voice. It is slow, so one thread renders ahead, the most urgent first, into a cache."""

import itertools
import queue
import threading
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import closing, suppress
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from voice.sound.samples import Mono, silence, trimmed
from voice.speech.cache import SpeechCache, is_shipped_text
from voice.speech.pronouncing import Piece, plain, respelled, stretch
from voice.speech.worker import SpeechFault, Worker
from voice.system import folders

_KEPT_IN_MEMORY = 64


class Urgency(IntEnum):
    CLOSING = 0
    NOW = 1
    THIS_REPLY = 2
    SOME_DAY = 3


class Sentence(NamedTuple):
    """A request to Piper's worker, and the key of its sound in the caches."""

    model: str
    length: float
    text: str
    kept: bool  # on disk. A name or a family's own text is not, so that it can be forgotten


class NaturalVoice:
    """Piper's voice for one language. It raises SpeechFault from the first fault on."""

    def __init__(self, model: Path, language: str) -> None:
        self.language = language
        self.loaded = False  # or has failed to
        self._model = model.absolute()
        self._cache = SpeechCache(folders.speech_cache())
        self._worker = Worker("voice.speech.natural_worker", patience=3)
        self._rehearsal = Worker("voice.session.rehearsal", patience=30)
        self._jobs: queue.PriorityQueue[tuple[Urgency, int, Sentence | None]] = queue.PriorityQueue()
        self._order = itertools.count()
        self._lock = threading.Lock()
        self._results: OrderedDict[Sentence, Future[Mono]] = OrderedDict()
        self._fault: SpeechFault | None = None
        self._rate = 0
        self._disk_works = True
        self._thread = threading.Thread(target=self._work, name="natural voice", daemon=True)
        self._thread.start()

    def prepare(self, rate: int) -> None:
        """Starts on the sentences with which replies often open. Later ones render while those play."""
        if rate != self._rate:
            self._rate = rate
            threading.Thread(target=self._rehearse, args=(rate,), daemon=True).start()

    def expect(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            self._result(piece, Urgency.THIS_REPLY)

    def render(self, piece: Piece) -> Mono:
        return self._result(piece, Urgency.NOW).result()

    def close(self) -> None:
        self._rehearsal.close()
        self._worker.close()
        self._jobs.put((Urgency.CLOSING, next(self._order), None))
        self._thread.join()

    def _sentence(self, text: str, rate: float, private: bool = False) -> Sentence:
        length = stretch(self.language, "natural", rate)
        spoken = respelled(plain(text), self.language, "piper")
        return Sentence(
            str(self._model), round(length, 2), spoken, not private and is_shipped_text(text, self.language)
        )

    def _result(self, piece: Piece, urgency: Urgency) -> Future[Mono]:
        sentence = self._sentence(piece.text, piece.rendered_rate, piece.private)
        with self._lock:
            if self._fault:
                raise self._fault
            result = self._results.setdefault(sentence, Future())
            self._results.move_to_end(sentence)
            if not result.done():
                kept = self._cache.get(repr(sentence)) if sentence.text else silence(0)
                if kept is None:
                    self._jobs.put((urgency, next(self._order), sentence))
                else:
                    result.set_result(kept)
            for old in list(self._results)[:-_KEPT_IN_MEMORY]:
                if self._results[old].done():
                    del self._results[old]
            return result

    def _work(self) -> None:
        fault = SpeechFault("the natural voice is closed")
        try:
            self._worker.ask({"model": str(self._model)})  # loads now, even if the cache serves the greeting
            self.loaded = True
            while sentence := self._jobs.get()[2]:
                self._render(sentence)
        except SpeechFault as error:
            fault = error
        finally:
            with self._lock:
                self._fault, self.loaded = fault, True
                for result in self._results.values():
                    if not result.done():
                        result.set_exception(fault)

    def _render(self, sentence: Sentence) -> None:
        with self._lock:
            result = self._results.get(sentence)
        if result is None and not (self._disk_works and self._is_at_present_rate(sentence)):
            return
        if result.done() if result else self._cache.has(repr(sentence)):
            return
        samples = self._cache.get(repr(sentence))
        fresh = samples is None
        if samples is None:
            samples = trimmed(self._worker.render(sentence._asdict()))
        with self._lock:
            if (result := self._results.get(sentence)) and not result.done():
                result.set_result(samples)
        if fresh and sentence.kept:
            self._disk_works = self._cache.put(repr(sentence), samples)

    def _is_at_present_rate(self, sentence: Sentence) -> bool:
        return sentence.length == self._sentence("", self._rate).length

    def _rehearse(self, rate: int) -> None:
        with suppress(SpeechFault):  # without it, some replies are a little later
            for text in self._openings:
                if (sentence := self._sentence(text, rate)).text and sentence.kept:
                    self._jobs.put((Urgency.SOME_DAY, next(self._order), sentence))

    @cached_property
    def _openings(self) -> list[str]:
        with closing(self._rehearsal):
            request = {"language": self.language}
            return self._cache.openings(self.language, lambda: self._rehearsal.ask(request)["openings"])
