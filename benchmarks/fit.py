"""Fits the calibration of Whisper, on speakers that are neither trained on nor reported on."""

import argparse
import pickle
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle, product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks import commands, people, rooms, understanding
from benchmarks.figures import table
from benchmarks.questions import offering
from grammars import languages
from models import store
from tests.understanding.families import Outcome, Said, lines
from voice.dialogue.asking.listed_question import listed_question
from voice.hearing import pauses
from voice.hearing.activity import Activity, Speech
from voice.hearing.detector import CHUNK
from voice.hearing.engines.whisper.calibration import Candidates, Features, features
from voice.hearing.engines.whisper.recogniser import Whisper, prepared
from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.phrase_list import read_phrases
from voice.messages.listening import Listening, Phrase, Verdict
from voice.sound.samples import Mono, pcm

UNTRAINED_LINES = 6  # every so many lines of the corpus are left out of training, for this fit
_ROOMS = ("quiet", "noisy", "ordinary room", "harsh room")
_RIDGE = 0.002

Floats = NDArray[np.float64]


class Trial(NamedTuple):
    kind: str
    room: str
    question: Listening
    said: str | None  # a phrase of the question, "" for other words, or None for no speech
    sound: Mono


class Sample(NamedTuple):
    kind: str
    features: Floats
    right: list[bool]  # for each of their rows


@cache
def _word_question(language: str, more: str = "") -> Listening:
    words = read_phrases(people.word_list(language), language)
    return listed_question(language, [*words, *([Phrase(more, more)] if more else [])])


def trials(language: str) -> Iterator[Trial]:
    words, rolls = _word_question(language), offering("rolled", "ladder", language, "points", "real")
    clips = [clip for clip in people.clips(language) if not clip.held_out and not clip.may_train]
    crowd = {clip.speaker for clip in clips if clip.source == "speech_commands"}
    clips += [clip for clip in people.training_clips() if clip.speaker in crowd and language == "en"]
    if language == "de":  # it has few speakers, so each gives more takes
        more = (people.repeats(name, n // 10, n % 10) for name in people.repeaters() for n in range(30))
        clips += [clip for clip in more if not clip.held_out and not clip.may_train]
    for number, clip in enumerate(clip for clip in clips if clip.role != "mention"):
        for draw, room in enumerate(_ROOMS):
            sound = rooms.recorded(clip, room)
            if clip.role == "noise":
                yield Trial("no speech", room, words, None, sound)
            elif clip.role == "other":
                yield Trial("other words", room, (words, rolls)[" " in clip.text], "", sound)
                if " " not in clip.text:
                    yield Trial(
                        "a teacher's word", room, _word_question(language, clip.text), clip.text, sound
                    )
            elif (number + draw) % 2 or language == "de":
                is_roll = draw >= 2 and rolls.read(clip.text).verdict is Verdict.ACT
                yield Trial("command", room, rolls if is_roll and number % 3 else words, clip.text, sound)
    at_a_yes = offering("roll", "ladder", language)  # so many words mean yes that a noise easily fits one
    for sound, question in product(rooms.household_sounds(held_out=False).values(), (rolls, at_a_yes)):
        yield Trial("no speech", "quiet", question, None, sound)
    listed = commands.sentences(language)[0]
    question = listed_question(language, [Phrase(text, text) for text in listed])
    for text, sound in commands.spoken(language, held_out=False):
        yield Trial("whole command", "quiet", question, text if text in listed else "", sound)
    typed_well = [
        one
        for one in lines(language, "develop")[:: 2 * UNTRAINED_LINES]
        if (one.read().verdict is Verdict.ACT) != one.is_talk and one.typed() is not Outcome.WRONG
    ]
    yield from _sentences(typed_well)


def _sentences(said: Sequence[Said]) -> Iterator[Trial]:
    chance = np.random.default_rng(1)
    for (one, sound), far in zip(understanding.synthetic(said, held_out=False), cycle((False, True))):
        sound = rooms.across(sound, chance, held_out=False) if far else rooms.padded(sound)
        yield Trial(
            "talk" if one.is_talk else "sentence",
            _ROOMS[2 * far],
            one.listening,
            "" if one.is_talk else one.text,
            sound,
        )


def speeches(activity: Activity, sound: Mono) -> Iterator[Speech]:
    activity.forget(room=True)
    samples = pcm(rooms.padded(sound, 0))
    for end in range(CHUNK, len(samples), CHUNK):
        activity.take(samples[end - CHUNK : end], end)
        if (speech := activity.speech) and speech.quiet >= pauses.GIVE_UP:
            activity.close_speech(answer=True)
            if speech.seconds >= pauses.SHORTEST_WORD and not speech.too_long:
                yield speech


def heard(trial: Trial, activity: Activity) -> Iterator[Candidates]:
    """Of words, only the longest stretch of speech."""
    question = trial.question
    whisper = Whisper(store.fetch("whisper"), question.language)
    decoder = whisper.prepare(PhraseIndex(question.language, question.phrases))
    found = sorted(speeches(activity, trial.sound), key=lambda speech: -speech.peak)
    for speech in found if trial.said is None else found[:1]:
        mel = prepared(speech.samples())
        yield decoder.candidates(whisper.network.encode(mel), mel, speech.voice)


def sample(trial: Trial, candidates: Candidates) -> Sample:
    question = trial.question
    index = PhraseIndex(question.language, question.phrases)

    def meaning(text: str) -> tuple[str, ...]:
        hearing = question.read(text)
        return index.meaning(hearing) if hearing.verdict is Verdict.ACT else ()

    meant = meaning(trial.said) if trial.said else ()
    right = [trial.said is not None and meaning(text.written) == meant for text in candidates.texts]
    return Sample(trial.kind, features(candidates, index), [*right, trial.said is None, trial.said == ""])


def fitted(samples: Sequence[Sample]) -> Floats:
    """The weights under which the right rows are likeliest, by gradient ascent."""
    usable = [one for one in samples if any(one.right)]
    rows, right = (
        np.concatenate([one.features for one in usable]),
        np.concatenate([one.right for one in usable]),
    )
    owner = np.repeat(np.arange(len(usable)), [len(one.right) for one in usable])
    start = np.array(Features(log_prob=1), np.float64)
    weights = start.copy()
    for _ in range(4000):
        odds = np.exp(np.maximum(rows @ weights, -200))
        wanted, given = (some / np.bincount(owner, some)[owner] for some in (odds * right, odds))
        weights += 0.4 * ((wanted - given) @ rows / len(usable) - _RIDGE * (weights - start))
    return weights


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.fit", description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="FILE", help="keep the samples here, or reuse them")
    kept, activity = parser.parse_args().keep, Activity()
    if kept and kept.exists():
        samples = pickle.loads(kept.read_bytes())
    else:
        every = (trial for language in languages() for trial in trials(language))
        samples = [sample(trial, candidates) for trial in every for candidates in heard(trial, activity)]
    if kept:
        kept.write_bytes(pickle.dumps(samples))
    rows = zip(Features._fields, fitted(samples).round(2), strict=True)
    print(table(f"From {len(samples)} utterances", ("feature", "weight"), rows))


if __name__ == "__main__":
    main()
