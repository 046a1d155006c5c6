"""What live play costs, measured from outside the program in `tests/virtual-room`. Linux only.

`whisper` and `vosk` use the installed models and recordings of people. `test-vosk` uses the tests' tiny
models and synthetic speech, so it shows what the code around Vosk costs, and not an official model.
"""

import argparse
import time
from functools import partial
from statistics import median

import numpy as np

from benchmarks import figures
from benchmarks.live_table import ENGINES, Table, cpu_seconds, megabytes, table, wording
from tests.live.calls import Call
from tests.live.room import LiveGame, until
from voice.messages.settings import Settings
from voice.sound.files import read_blocks
from voice.sound.samples import HEARING_RATE, pcm
from voice.storage.settings_file import save_settings

_STARTS = 5
_QUIET_SECONDS = 15
_ROOM_NOISE = 10 ** (-60 / 20)
_PIECE = HEARING_RATE // 4


def first_words(at: Table) -> str:
    """The opening begins with a word, not with an earcon."""
    seconds = []
    for _ in range(_STARTS):
        with at.game("de") as game:
            game.line()
            seconds.append(game.sounding() - game.started)
        time.sleep(0.3)
    return f"median {median(seconds):.2f} s, worst {max(seconds):.2f} s ({_STARTS} starts)"


def wait_for(game: LiveGame, call: Call, undo: str) -> float | None:
    """None unless the host understood, since only then its sound follows from what was said."""
    last_sound = game.room.say(call.samples) + call.span[1]
    if not (line := game.line_if_any(3)):
        return None
    first_sound = game.told()[0]
    # Back to the die's question, after a win or after being asked back.
    if line["over"] or not line["heard"]:
        game.ask(undo if line["over"] else "1").told()
        if game.last["over"]:
            game.ask(undo).told()
    return first_sound - last_sound if line["heard"] == call.text else None


def waits(at: Table, count: int) -> dict[str, str]:
    seconds, peak = [], 0.0
    for language in ("de", "en"):
        with at.game(language) as game:
            game.line()
            game.told()
            seconds += [
                wait_for(game, call, wording(language, "undo")) for call in at.calls(language)[: count // 2]
            ]
            peak = max(peak, megabytes(game.process.pid, "VmHWM"))
    heard = [one for one in seconds if one is not None]
    return {
        "wait for the reply": f"median {median(heard):.2f} s, worst {max(heard):.2f} s"
        f" ({len(heard)} answers played of {len(seconds)})",
        "peak memory, with the speech worker": f"{peak:.0f} MB",
    }


def key_stops(at: Table) -> str:
    seconds = []
    with at.game("de") as game:
        game.line()
        for _ in range(_STARTS):
            time.sleep(max(0.0, game.ask("wiederholen").sounding() + 0.6 - time.monotonic()))
            pressed = time.monotonic()
            game.type("")
            time.sleep(0.7)
            seconds.append(until(partial(at.room.speaker.sounding, pressed - 0.5), "the host")[1] - pressed)
    return f"median {median(seconds):.2f} s, worst {max(seconds):.2f} s ({_STARTS} presses)"


def quiet_room(at: Table) -> str:
    noise = np.random.default_rng(1).normal(0, _ROOM_NOISE, _QUIET_SECONDS * HEARING_RATE)
    with at.game("de") as game:
        game.line()
        game.told()
        before, start = cpu_seconds(game.process.pid), time.monotonic()
        at.room.say(pcm(noise.astype(np.float32)))
        share = (cpu_seconds(game.process.pid) - before) / (time.monotonic() - start)
    return f"{share:.1%} of one core ({_QUIET_SECONDS} s of noise at -60 dBFS)"


def dropouts(at: Table) -> str:
    """People talk all through the host's words. A dropout shifts these against the program's recording."""
    talk = [call.samples for call in at.calls("de", "other") if _is_short_sentence(call)][:4]
    talk_with_gaps = np.concatenate([np.pad(samples, (0, HEARING_RATE * 3 // 4)) for samples in talk])
    count, seconds = 0, 0.0
    save_settings(Settings(nudges=False, earcons=False))  # a pure tone would match in many places
    for _ in range(3):
        with at.game("de", "--audio-out", str(recording := at.home / "told.wav")) as game:
            game.line()
            game.sounding()
            time.sleep(3)  # until it knows that there is no echo, and listens while it speaks
            start = game.ask("3").printed + 0.3  # the opening has been cut off by then
            at.room.say(talk_with_gaps)
            end = game.told()[1]
            if game.line_if_any(0):
                end = game.printed
            game.process.terminate()
            game.process.wait()
        shifts = _shifts(at, np.concatenate(list(read_blocks(recording))), start, end)
        count += int((np.abs(np.diff(shifts)) > 0.002).sum())
        seconds += len(shifts) * _PIECE / HEARING_RATE
    return f"{count} in {seconds:.0f} s of speech"


def _is_short_sentence(call: Call) -> bool:
    """A single word might be a request, and cut the host short."""
    return " " in call.text and len(call.samples) < 4 * HEARING_RATE


def _shifts(at: Table, recording: np.ndarray, start: float, end: float) -> list[float]:
    played = at.room.speaker.since(start)[0][: round((end - start) * HEARING_RATE)]
    size = 2 ** (len(recording) + _PIECE).bit_length()
    spectrum = np.fft.rfft(recording, size)
    energy = np.cumsum(np.square(recording, dtype=np.float64))
    loudness = np.sqrt(energy[_PIECE:] - energy[:-_PIECE]) + 1000
    shifts = []
    for first in range(0, len(played) - _PIECE, _PIECE):
        if (piece := played[first : first + _PIECE]).std() > 300:
            likeness = np.fft.irfft(spectrum * np.fft.rfft(piece, size).conj())
            place = (likeness[: len(loudness)] / loudness).argmax()
            shifts.append(float(place - first) / HEARING_RATE)
    # A word that the host says twice can be found in the wrong place. A dropout shifts all that follows.
    return [median(shifts[at : at + 3]) for at in range(len(shifts) - 2)]


def measure(engine: str, answers: int) -> dict[str, str]:
    with table(engine) as at:
        return {
            **waits(at, answers),
            "start to first spoken word": first_words(at),
            "Enter to the host's silence": key_stops(at),
            "listening to a quiet room": quiet_room(at),
            "dropouts while decoding": dropouts(at),
        }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.live", description=__doc__)
    parser.add_argument("--engine", choices=ENGINES, action="append", help="default: whisper and test-vosk")
    parser.add_argument("--answers", type=int, default=30, help="half in each language")
    arguments = parser.parse_args()
    for engine in arguments.engine or ("whisper", "test-vosk"):
        rows = measure(engine, arguments.answers).items()
        print(figures.table(f"Live play, {engine}", ("cost", "measured"), rows), flush=True)


if __name__ == "__main__":
    main()
