"""The program as a player meets it: started in `tests/virtual-room`, spoken to, and listened to.

Times are those of `time.monotonic`. The live benchmarks use this too.
"""

import json
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from math import inf
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from voice.messages.reply import Earcon
from voice.sound.effects.earcons import earcon
from voice.sound.samples import HEARING_RATE, RATE, Mono, Pcm, resample
from voice.speech.renderer import PING_GAP

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(sys.executable).with_name("spielkiste")
PATIENCE = 60.0  # seconds; only a program that is stuck comes near it

_REPORT_ENVIRONMENT = "import json, os; print(json.dumps(dict(os.environ)), flush=True); os.read(0, 1)"
_RAW = ("--raw", "--format=s16le", f"--rate={HEARING_RATE}", "--channels=1")
_MORTAL = ("setpriv", "--pdeathsig", "KILL")  # else a game would wait for its microphone after we were killed
_AUDIBLE = 12  # from one sample to the next, which leaves out the hum that wakes a loudspeaker
_PING = resample(earcon(Earcon.LISTEN), RATE, HEARING_RATE)

T = TypeVar("T")


def until(found: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.02)
    return result


class Track:
    """All that passes a device."""

    def __init__(self, recorder: "subprocess.Popen[bytes]") -> None:
        self._recorder = recorder
        self._sound = bytearray()
        self._origin = inf
        threading.Thread(target=self._collect, daemon=True).start()
        until(lambda: self._sound, "the room's sound")

    def _collect(self) -> None:
        assert self._recorder.stdout
        with suppress(ValueError):
            while chunk := self._recorder.stdout.read(HEARING_RATE // 50):
                # The piece that was delayed least tells the time best.
                self._origin = min(
                    self._origin, time.monotonic() - self._seconds(len(self._sound) + len(chunk))
                )
                self._sound += chunk

    @staticmethod
    def _seconds(size: int) -> float:
        return size / 2 / HEARING_RATE

    @property
    def end(self) -> float:
        return self._origin + self._seconds(len(self._sound))

    def since(self, start: float) -> tuple[NDArray[np.float64], Callable[[int], float]]:
        """The samples, and the time of each."""
        first = max(0, round((start - self._origin) * HEARING_RATE))
        samples = np.frombuffer(self._sound[2 * first :], np.int16).astype(np.float64)
        return samples, lambda index: self._origin + (first + int(index)) / HEARING_RATE

    def sounding(self, start: float) -> tuple[float, float] | None:
        """The first and the last sound since then."""
        samples, when = self.since(start)
        audible = np.flatnonzero(np.abs(np.diff(samples)) > _AUDIBLE)
        return (when(audible[0]), when(audible[-1])) if len(audible) else None

    def locate(self, clip: Pcm | Mono, start: float, seconds: float = PATIENCE) -> float:
        """When the clip began."""
        samples, when = self.since(start)
        samples = samples[: round(seconds * HEARING_RATE)]
        size = 2 ** int(len(samples) + len(clip)).bit_length()
        likeness = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(clip, size).conj())
        return when(int(likeness[: len(samples)].argmax()))

    def ends_with_ping(self, last_sound: float) -> bool:
        samples, _ = self.since(last_sound - 0.12)
        scale = np.linalg.norm(samples) * np.linalg.norm(_PING)
        return bool(np.correlate(samples, _PING, "full").max() > 0.85 * scale)


class VirtualRoom(ExitStack):
    def __init__(self, echo: bool = False, environment: Mapping[str, str] | None = None) -> None:
        super().__init__()
        command = [str(ROOT / "tests" / "virtual-room"), *["--echo"] * echo, sys.executable, "-c"]
        pipe = subprocess.PIPE
        room = subprocess.Popen([*command, _REPORT_ENVIRONMENT], stdin=pipe, stdout=pipe, env=environment)
        self.enter_context(room)  # the room ends with its standard input
        assert room.stdout
        self.environment: dict[str, str] = json.loads(room.stdout.readline())
        self.speaker, self.microphone = self._track("speaker"), self._track("microphone")

    def start(self, *command: str, **options: Any) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen([*_MORTAL, *command], env=self.environment, **options)
        self.callback(_end, process)
        return process

    def _track(self, device: str) -> Track:
        command = ("parec", *_RAW, "--latency-msec=20", "-d", f"{device}.monitor")
        return Track(self.start(*command, stdout=subprocess.PIPE))

    def say(self, samples: Pcm, at: float = 0.0) -> float:
        """Returns, once the samples were played, when they reached the microphone."""
        player = self.start("pacat", *_RAW, "-d", "microphone", stdin=subprocess.PIPE)
        time.sleep(max(0.0, at - time.monotonic()))
        before = time.monotonic()
        player.communicate(samples.tobytes(), PATIENCE)
        after = time.monotonic()
        until(lambda: self.microphone.end > after, "the microphone")
        return self.microphone.locate(samples, before - 0.1)

    def told(self, start: float) -> tuple[float, float]:
        """Waits for the end of a reply that began after `start`; returns its first and last sound."""

        def whole() -> tuple[float, float] | None:
            if not (span := self.speaker.sounding(start)):
                return None
            silent = self.speaker.end - span[1]
            return span if silent > 3 or (silent > 0.1 and self.speaker.ends_with_ping(span[1])) else None

        return until(whole, "the end of a reply")

    def question_end(self, about: float) -> float:
        """The end of the last word before the ping that sounded near that time."""
        return self.speaker.locate(_PING, about - 0.5, 1.0) - PING_GAP

    def pactl(self, *arguments: str) -> str:
        return subprocess.check_output(["pactl", *arguments], env=self.environment, text=True)

    def unplug(self, device: str) -> None:
        modules = self.pactl("list", "short", "modules").splitlines()
        self.pactl("unload-module", next(one for one in modules if f"sink_name={device}" in one).split()[0])

    def plug(self, device: str) -> None:
        self.pactl(
            "load-module", "module-null-sink", "rate=48000 channels=1 norewinds=1", f"sink_name={device}"
        )
        setattr(self, device, self._track(device))


class LiveGame:
    """`spielkiste ... --json`, which ends with its room at the latest."""

    def __init__(self, room: VirtualRoom, *arguments: str, program: Path = PROGRAM) -> None:
        self.room = room
        self.started = time.monotonic()
        pipe = subprocess.PIPE
        self.process = room.start(str(program), *arguments, "--json", stdin=pipe, stdout=pipe, stderr=pipe)
        self.lines: queue.SimpleQueue[tuple[float, dict[str, Any]]] = queue.SimpleQueue()
        self.last: dict[str, Any] = {}
        self.printed = self.started  # when the last line came
        self.remarks: list[str] = []  # standard error, where the host's unasked words go
        threading.Thread(target=self._collect, daemon=True).start()
        threading.Thread(target=self._collect_remarks, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        _end(self.process)

    def _collect(self) -> None:
        assert self.process.stdout
        with suppress(ValueError):
            for line in self.process.stdout:
                self.lines.put((time.monotonic(), json.loads(line)))

    def _collect_remarks(self) -> None:
        assert self.process.stderr
        with suppress(ValueError):
            for line in self.process.stderr:
                self.remarks.append(line.decode().strip())

    def line_if_any(self, timeout: float) -> dict[str, Any] | None:
        try:
            self.printed, self.last = self.lines.get(timeout=timeout)
        except queue.Empty:
            return None
        return self.last

    def reply_if_any(self, timeout: float) -> dict[str, Any] | None:
        """Passes over the lines of sounds that were ignored. On a busy machine, the room itself crackles."""
        deadline = time.monotonic() + timeout
        while line := self.line_if_any(max(0.0, deadline - time.monotonic())):
            if line["say"] or line["heard"]:
                return line
        return None

    def line(self) -> dict[str, Any]:
        if not self.reply_if_any(PATIENCE):
            raise TimeoutError(f"no line came; standard error had {self.remarks}")
        return self.last

    def sounding(self) -> float:
        """Waits for the first sound after the last line."""
        return until(lambda: self.room.speaker.sounding(self.printed), "a reply")[0]

    def speaks_for(self, seconds: float) -> bool:
        """Waits until the last line was spoken for so long."""
        first = self.sounding()
        return bool(until(lambda: self.room.speaker.sounding(first + seconds), "a longer reply"))

    def told(self) -> tuple[float, float]:
        """Waits until the last line was spoken to its end."""
        return self.room.told(self.printed)

    def type(self, text: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(f"{text}\n".encode())
        self.process.stdin.flush()

    def ask(self, text: str) -> Self:
        self.type(text)
        self.line()
        return self


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    process.wait()
    for pipe in (process.stdin, process.stdout, process.stderr):
        with suppress(OSError):
            if pipe:
                pipe.close()


def family(pid: int) -> list[int]:
    """The process and its speech workers."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(int(child) for path in lists for child in path.read_text().split())]
