"""Gaps in the host's speech while people talk all through it, and another program keeps one core busy."""

import sys
import time
from dataclasses import replace
from itertools import cycle, islice
from statistics import median

import numpy as np

from benchmarks.speed.table import Contender, Table, table, wording
from tests.live.calls import BRISK, Call
from voice.sound.files import read_blocks
from voice.sound.samples import HEARING_RATE

_MINUTES = 10
_PIECE = HEARING_RATE // 4
_REACH = HEARING_RATE // 2  # how far from its expected place a piece is sought
_SETTINGS = replace(BRISK, rate=150, short=False, earcons=False)  # a pure tone would match in many places


def measure(contender: Contender) -> dict[str, str]:
    """A dropout shifts the speech against the program's own recording of it."""
    with table(contender, settings=_SETTINGS) as at:
        talk = cycle(call.samples for call in at.calls("en", "other") if _is_short_sentence(call))
        at.room.start(sys.executable, "-c", "while True: pass")
        spans, recording = [], at.home / "told.wav"
        with at.game("en", "--audio-out", str(recording)) as game:
            game.line()
            game.told()
            while time.monotonic() < game.started + 60 * _MINUTES * contender.share:
                start = game.ask(wording("en", "rules")).sounding()
                at.room.say(np.concatenate([np.pad(one, (0, _PIECE * 3)) for one in islice(talk, 3)]))
                end = game.told()[1]
                while game.line_if_any(0.1):  # the talk got a reply, which cut this one short
                    end = min(end, game.printed)
                spans.append((start, end))
            game.process.terminate()
            game.process.wait()
        reference = np.concatenate(list(read_blocks(recording)))
        shifts = [_shifts(at, reference, *span) for span in spans]
    count = sum(int((np.abs(np.diff(some)) > 0.002).sum()) for some in shifts)
    told, compared = sum(end - start for start, end in spans), sum(map(len, shifts)) * _PIECE / HEARING_RATE
    return {"dropouts": f"{count} in {told:.0f} s of speech, {compared:.0f} s of it loud enough to compare"}


def _is_short_sentence(call: Call) -> bool:
    """A single word might be a request, and cut the host short."""
    return " " in call.text and len(call.samples) < 4 * HEARING_RATE


def _shifts(at: Table, recording: np.ndarray, start: float, end: float) -> list[float]:
    """Of each piece against the recording. Words recur, so the reply is first found as a whole."""
    played = at.room.speaker.since(start)[0][: max(0, round((end - start) * HEARING_RATE))]
    recording = np.pad(recording, (_REACH, len(played) + _REACH))
    shifts: list[float] = []
    for first in range(0, len(played) - _PIECE, _PIECE):
        if (piece := played[first : first + _PIECE]).std() > 300:
            shift = round(median(shifts[-3:]) * HEARING_RATE) if shifts else _place(played, recording)
            low, high = max(0, first + shift - _REACH), first + shift + _REACH + _PIECE
            shifts.append((low + _place(piece, recording[low:high]) - first) / HEARING_RATE)
    # A single piece can be found in the wrong place. A dropout shifts all that follows.
    return [median(shifts[at : at + 3]) for at in range(len(shifts) - 2)]


def _place(piece: np.ndarray, sound: np.ndarray) -> int:
    size = 2 ** (len(sound) + len(piece)).bit_length()
    energy = np.cumsum(np.square(sound, dtype=np.float64))
    loudness = np.sqrt(energy[len(piece) :] - energy[: -len(piece)]) + 1000
    likeness = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(piece, size).conj())
    return int((likeness[: len(loudness)] / loudness).argmax())
