"""Live play: the wait for a reply, the start, the memory, and the CPU time of listening."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from statistics import median

import numpy as np

from benchmarks import untrained_voices
from benchmarks.speed.table import Contender, Table, cpu_seconds, megabytes, table, wording
from grammars.spelling import spelling
from tests.live.calls import BRISK, Call
from tests.live.room import LiveGame, until
from voice.sound.samples import HEARING_RATE, pcm
from voice.storage.settings_file import save_settings

_ANSWERS, _STARTS = 24, 5
_QUIET_SECONDS = 15
_ROOM_NOISE = 10 ** (-60 / 20)
_ROLLED = {"de": "Ich habe eine {} gewürfelt.", "en": "I have rolled a {}."}


def _spread(seconds: Sequence[float]) -> str:
    return f"median {median(seconds):.2f} s, worst {max(seconds):.2f} s ({len(seconds)} times)"


def _wait_for(game: LiveGame, call: Call, undo: str) -> float | None:
    """None unless the host understood, since only then its sound follows from what was said."""
    last_sound = game.room.say(call.samples) + call.span[1]
    if not (line := game.line_if_any(3)):
        return None
    game.told()
    first_sound = until(partial(game.room.speaker.sounding, last_sound), "the reply")[0]
    # Back to the die's question, after a win or after being asked back.
    if line["over"] or not line["heard"]:
        game.ask(undo if line["over"] else "1").told()
        if game.last["over"]:
            game.ask(undo).told()
    return first_sound - last_sound if line["heard"] == call.text else None


def _waits(at: Table, calls: dict[str, list[Call]], sizes: list[float]) -> str:
    seconds = []
    for language, some in calls.items():
        with at.game(language) as game, _sampling(game, sizes if language == "en" else []):
            game.line()
            game.told()
            seconds += [_wait_for(game, call, wording(language, "undo")) for call in some]
    return _spread([one for one in seconds if one is not None])


@contextmanager
def _sampling(game: LiveGame, sizes: list[float]) -> Iterator[None]:
    def sample() -> None:
        while not done.wait(0.5):
            sizes.append(megabytes(game.process.pid))

    done = threading.Event()
    (thread := threading.Thread(target=sample)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _sentences(language: str, count: int) -> list[Call]:
    numbers = [spelling(language).number(2 + n % 4) for n in range(count)]
    sounds = untrained_voices.spoken([_ROLLED[language].format(one) for one in numbers], language, True)
    return [Call(number, pcm(sound)) for number, sound in zip(numbers, sounds, strict=True)]


def _starts(at: Table) -> str:
    """The opening begins with a word, not with an earcon."""
    seconds = []
    for _ in range(_STARTS):
        with at.game("en") as game:
            game.line()
            seconds.append(game.sounding() - game.started)
        time.sleep(0.3)
    return _spread(seconds)


def _key_stops(at: Table) -> str:
    seconds = []
    with at.game("de") as game:
        game.line()
        for _ in range(_STARTS):
            time.sleep(max(0.0, game.ask("wiederholen").sounding() + 0.6 - time.monotonic()))
            pressed = time.monotonic()
            game.type("")
            time.sleep(0.7)
            seconds.append(until(partial(at.room.speaker.sounding, pressed - 0.5), "the host")[1] - pressed)
    return _spread(seconds)


def _quiet_room(at: Table) -> str:
    """At first the echo canceller still runs."""
    noise = np.random.default_rng(1).normal(0, _ROOM_NOISE, _QUIET_SECONDS * HEARING_RATE)
    shares = []
    with at.game("en") as game:
        game.line()
        game.told()
        for _ in range(2):
            before, start = cpu_seconds(game.process.pid), time.monotonic()
            at.room.say(pcm(noise.astype(np.float32)))
            shares.append((cpu_seconds(game.process.pid) - before) / (time.monotonic() - start))
    return f"{shares[0]:.1%} of one core, after {_QUIET_SECONDS} s {shares[1]:.1%}"


def measure(contender: Contender) -> dict[str, str]:
    """English has the natural voice, and so gives the start, the memory and the listening."""
    count, sizes = round(_ANSWERS * contender.share / 2), list[float]()
    with table(contender) as at:
        words = {language: at.calls(language)[:count] for language in _ROLLED}
        rows = {
            "plain answer to the first sound": _waits(at, words, sizes),
            "sentence to the first sound": _waits(at, {k: _sentences(k, count // 2) for k in _ROLLED}, sizes),
            "start to the first word": _starts(at),
            "Enter to the host's silence": _key_stops(at),
            "listening to a quiet room": _quiet_room(at),
        }
        save_settings(replace(BRISK, earcons=False))
        rows["plain answer to the first word, with the sounds off"] = _waits(at, words, [])
    return rows | {"memory (PSS), median and peak": f"{median(sizes):.0f} MB, {max(sizes):.0f} MB"}
