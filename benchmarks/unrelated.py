"""What is meant for nobody, at the questions of real games: household sounds, strangers, and a television."""

from collections.abc import Iterator, Sequence
from itertools import cycle, product

import numpy as np

from benchmarks import rooms
from benchmarks.engines import hearings, recogniser
from benchmarks.figures import share, table
from benchmarks.questions import offering
from benchmarks.run import Run
from grammars.understanding.gist import REMARKS
from voice.hearing.ear import Ear
from voice.messages.listening import Hearing, Listening, Verdict
from voice.sound.samples import HEARING_RATE, Mono, pcm

_TELEVISION_SECONDS, _ASKED_EVERY = 300, 20


def _questions(language: str) -> list[Listening]:
    """A roll, a real colour die, a real point die, and a purchase."""
    return [
        offering("roll", "ladder", language),
        offering("rolled", "ladder", language, None, "real"),
        offering("rolled", "ladder", language, "points", "real"),
        offering("done", "market", language),
    ]


def _shares(results: Sequence[Sequence[Hearing]]) -> list[str]:
    """A remark is only answered, and so counts as a reply."""
    sure = ([one for one in heard if one.verdict is Verdict.ACT] for heard in results)
    verdicts = [{hearing.verdict for hearing in heard} for heard in results]
    return [
        share(any(r.intent not in REMARKS for one in some for r in one.requests) for some in sure),
        share(bool(one - {Verdict.IGNORE}) for one in verdicts),
    ]


def report(run: Run) -> Iterator[str]:
    """Each sound comes at the next of the questions."""
    rows = []
    for language, engine in product(run.languages, run.engines):
        ear, clips = Ear(recogniser(engine, language), threaded=False), run.clips(language)
        kinds: dict[str, list[Mono]] = {
            "household sounds, twice": [
                sound for sound in rooms.household_sounds(run.held_out).values() for _ in range(2)
            ],
            "sentences": [
                rooms.padded(clip.samples())
                for clip in clips
                if clip.role == "other" and clip.text.count(" ") > 1
            ],
            "children's sentences with a game word": [
                rooms.padded(clip.samples()) for clip in clips if clip.role == "mention"
            ],
        }
        for kind, sounds in kinds.items():
            asked = zip(cycle(_questions(language)), sounds[:: run.every])
            if results := [hearings(ear, question, sound) for question, sound in asked]:
                rows.append([language, engine, kind, *_shares(results)])
    head = ("language", "engine", "what", "acted on", "any reply")
    yield table(f"Unrelated sound at real questions, {run.half}", head, rows)


def report_television(run: Run) -> Iterator[str]:
    rows = []
    for language, engine in product(run.languages, run.engines):
        ear, seconds = Ear(recogniser(engine, language), threaded=False), _TELEVISION_SECONDS // run.every
        listener = next(clip for clip in run.clips(language) if clip.role == "command")
        talk = rooms.programme(listener, seconds * HEARING_RATE, np.random.default_rng(1)) / 5
        verdicts = []
        for question, part in zip(cycle(_questions(language)), np.array_split(talk, seconds // _ASKED_EVERY)):
            ear.listen(question)
            ear.feed(pcm(part.astype(np.float32)))
            for said in ear.poll():
                ear.count(said)
                verdicts.append(said.hearing.verdict)
            ear.discard()  # the host speaks
        replies = len(verdicts) - verdicts.count(Verdict.IGNORE)
        rows.append(
            [language, engine, seconds, verdicts.count(Verdict.ACT), replies, *ear.take_notices()[:1]]
        )
    head = ("language", "engine", "seconds", "acted on", "any reply", "the host's notice")
    yield table(f"A television alone, with a new question every {_ASKED_EVERY} s, {run.half}", head, rows)
