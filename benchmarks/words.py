"""The word task: people's recordings against a word list, through `spielkiste hear` and the peers."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import soundfile

from benchmarks import people, rooms
from benchmarks.figures import share, table
from benchmarks.peers import PEERS
from benchmarks.people import Clip, bare
from benchmarks.run import Run
from voice.sound.samples import HEARING_RATE, Mono, pcm

_SPIELKISTE = Path(sys.executable).with_name("spielkiste")
SCORES = ("right", "wrong", "falsely accepted")


class Heard(NamedTuple):
    clip: Clip
    phrase: str
    milliseconds: float


def through_hear(
    engine: str,
    language: str,
    phrases: Sequence[str],
    sounds: Sequence[Mono],
    examples: Sequence[tuple[Mono, str]] = (),
) -> list[tuple[str, float]]:
    """What `spielkiste hear` prints for each sound: the phrase, and the CPU milliseconds."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def written(file: str, sound: Mono) -> str:
            soundfile.write(folder / file, pcm(sound), HEARING_RATE)
            return str(folder / file)

        (folder / "phrases").write_text("\n".join(phrases), "utf-8")
        options = ["--engine", engine, "--lang", language, "--phrases", str(folder / "phrases")]
        if examples:
            lines = (f"{written(f'e{n}.wav', sound)}\t{text}" for n, (sound, text) in enumerate(examples))
            (folder / "examples").write_text("\n".join(lines), "utf-8")
            options += ["--examples", str(folder / "examples")]
        files = [written(f"{n}.wav", sound) for n, sound in enumerate(sounds)]
        printed = subprocess.check_output([_SPIELKISTE, "hear", *options, *files], encoding="utf-8")
    return [(phrase, float(cpu)) for _, phrase, cpu in (line.split("\t") for line in printed.splitlines())]


def listen(engine: str, clips: Sequence[Clip], room: str) -> list[Heard]:
    """Empty if the engine has no model for the clips' language."""
    language = clips[0].language
    if engine in PEERS:
        return list(_by_peer(engine, clips, room, people.word_list(language)))
    phrases = people.word_list(language).read_text("utf-8").splitlines()
    heard = through_hear(engine, language, phrases, [rooms.recorded(clip, room) for clip in clips])
    return [Heard(clip, *result) for clip, result in zip(clips, heard, strict=True)]


def _by_peer(name: str, clips: Sequence[Clip], room: str, phrases: Path) -> Iterator[Heard]:
    if peer := PEERS[name](clips[0].language, phrases.read_text("utf-8").splitlines()):
        for clip in clips:
            samples = rooms.recorded(clip, room)
            began = time.process_time()
            phrase = peer(samples)
            yield Heard(clip, phrase, (time.process_time() - began) * 1000)


def scores(results: Sequence[Heard]) -> list[str]:
    commands = [
        (bare(heard.phrase), bare(heard.clip.text)) for heard in results if heard.clip.role == "command"
    ]
    return [
        share(phrase == said for phrase, said in commands),
        share(phrase not in (said, "") for phrase, said in commands),
        share(bool(heard.phrase) for heard in results if heard.clip.role in ("other", "noise")),
    ]


def report(run: Run) -> Iterator[str]:
    yield _table(
        "Words", run, ("quiet", "noisy", "ordinary room", "harsh room"), ("command", "other", "noise")
    )


def report_hard(run: Run) -> Iterator[str]:
    hard = ("television", "offset", "headset", "clipped", "high voice", "stammered")
    yield _table(
        "Words over a television, with poor microphones, in a high voice and stammered",
        run,
        hard,
        ("command",),
    )


def _table(title: str, run: Run, places: Sequence[str], roles: Sequence[str]) -> str:
    rows = []
    for language, room, engine in product(run.languages, places, run.engines):
        clips = [clip for clip in run.clips(language) if clip.role in roles][:: run.every]
        if room in run.rooms and (results := listen(engine, clips, room)):
            cpu = mean(heard.milliseconds for heard in results)
            rows.append([language, room, engine, *scores(results), f"{cpu:.0f} ms"])
    return table(f"{title}, {run.half}", ("language", "room", "engine", *SCORES, "CPU a clip"), rows)
