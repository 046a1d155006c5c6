"""What hearing costs: CPU time beside stock Whisper, and how it grows with the number of phrases."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from statistics import mean, stdev

from benchmarks import people, rooms
from benchmarks.engines import hearings, recogniser
from benchmarks.figures import table
from benchmarks.peers import transcribe
from benchmarks.questions import offering
from benchmarks.run import Run
from voice.dialogue.asking.listed_question import listed_question
from voice.hearing.ear import Ear
from voice.hearing.phrase_list import read_phrases

_CLIPS = 40  # of each role
_STOCK_EVERY = 4  # its time hardly depends on the clip


def _milliseconds(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return (time.process_time() - began) * 1000


def _spread(values: Sequence[float]) -> str:
    return f"{mean(values):.0f} ± {2 * stdev(values) / len(values) ** 0.5:.0f} ms"


def report(run: Run) -> Iterator[str]:
    """The contenders take turns, so that a busy machine slows them alike."""
    rows = []
    for language, engine, role in product(run.languages, run.engines, ("command", "other")):
        words = listed_question(language, list(read_phrases(people.word_list(language), language)))
        market = offering("take_coin", "market", language, "expert", "real")
        among_many = replace(market, phrases=(*words.phrases, *market.phrases))
        clips = sorted(
            (clip for clip in run.clips(language) if clip.role == role), key=lambda clip: clip.seed
        )
        sounds = [rooms.recorded(clip, "quiet") for clip in clips[: max(8, _CLIPS // run.every)]]
        ears = [Ear(recogniser(engine, language), threaded=False) for _ in range(2)]
        ears[0].listen(words)
        ears[1].listen(among_many)
        transcribe(sounds[0], language)  # loads it
        stock, few, many = [], [], []
        for number, sound in enumerate(sounds):
            if number % _STOCK_EVERY == 0:
                stock.append(_milliseconds(partial(transcribe, sound, language)))
            few.append(_milliseconds(partial(hearings, ears[0], words, sound)))
            many.append(_milliseconds(partial(hearings, ears[1], among_many, sound)))
        ratio = f"{mean(few) / mean(stock):.2f}"
        rows.append([language, engine, role, len(few), _spread(stock), _spread(few), ratio, _spread(many)])
    head = ("language", "engine", "role", "clips", "stock Whisper", "the word list", "over stock")
    yield table(f"CPU a clip in quiet, {run.half}", (*head, "with a market question's phrases"), rows)
