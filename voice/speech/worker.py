"""A speech engine in a process of its own, which is started again when it dies, hangs or fails."""

import io
import json
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, TypeVar

import soundfile

from voice.sound.samples import Mono, resample
from voice.speech.serve import Answer, Message

START_SECONDS = 20.0  # loading an engine, on a slow and busy machine
ANSWER_SECONDS = 5.0

_Result = TypeVar("_Result")


class SpeechFault(Exception):
    """The engine gave no sound, not even after a new start."""


class Worker:
    """The process that runs `module`. It starts with the first request, and any thread may ask.

    `patience` multiplies the time that an answer may take.
    """

    def __init__(self, module: str, patience: float = 1.0) -> None:
        self._module = module
        self._patience = patience
        self._process: subprocess.Popen[bytes] | None = None
        self._answers: queue.SimpleQueue[Answer] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._closed = False

    def ask(self, request: Message) -> Message:
        return self._with_retry(request, lambda header, _: header)

    def render(self, request: Message) -> Mono:
        return self._with_retry(request, lambda _, sound: decode(sound))

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()  # frees a thread that waits for an answer
        with self._lock:
            self._stop()

    def _with_retry(self, request: Message, read: Callable[[Message, bytes], _Result]) -> _Result:
        with self._lock:
            with suppress(SpeechFault):
                return self._attempt(request, read)
            return self._attempt(request, read)

    def _attempt(self, request: Message, read: Callable[[Message, bytes], _Result]) -> _Result:
        try:
            return read(*self._exchange(request))
        except BaseException:
            self._stop()  # also after Ctrl-C, or the next request would get this one's answer
            raise

    def _exchange(self, request: Message) -> Answer:
        seconds = (ANSWER_SECONDS + len(request.get("text", "")) / 100) * self._patience
        try:
            if self._process is None and not self._closed:
                seconds += START_SECONDS
                self._start()
            if self._closed or self._process is None or self._process.stdin is None:
                raise SpeechFault("the speech worker is closed")
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
            header, sound = self._answers.get(timeout=seconds)
        except OSError as error:
            raise SpeechFault(f"the speech worker cannot be reached: {error}") from error
        except queue.Empty:
            raise SpeechFault("the speech worker hangs") from None
        if "error" in header:
            raise SpeechFault(header["error"])
        return header, sound

    def _start(self) -> None:
        # A new interpreter, never a fork. Neither it nor a relative PYTHONPATH may see the player's folder.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", self._module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=Path(sys.executable).parent,
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,
        )
        self._answers = queue.SimpleQueue()
        threading.Thread(target=_collect, args=(self._process.stdout, self._answers), daemon=True).start()

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            with suppress(OSError):
                process.stdin.close()
            process.wait()


def _collect(pipe: IO[bytes], answers: queue.SimpleQueue[Answer]) -> None:
    with pipe, suppress(OSError, ValueError):
        for line in pipe:
            if line.startswith(b"{"):  # else something printed while the interpreter started
                header = json.loads(line)
                sound = pipe.read(header["size"])
                if len(sound) == header["size"]:
                    answers.put((header, sound))
    answers.put(({"error": "the speech worker ended"}, b""))


def decode(sound: bytes) -> Mono:
    """Reads a sound file by its content, since macOS writes AIFF under any name."""
    try:
        samples, rate = soundfile.read(io.BytesIO(sound), dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise SpeechFault("the voice wrote no sound file") from error
    if not len(samples):
        raise SpeechFault("the voice wrote an empty sound file")
    return resample(samples.mean(axis=1), rate)
