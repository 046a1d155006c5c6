"""Fits the weights of Whisper's scores by logistic regression, on the tuning half. It needs both Whispers."""

import argparse
import pickle
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks import commands, people, rooms
from benchmarks.figures import table
from grammars import languages
from grammars.phonetics import sounds
from grammars.spelling import spelling
from models import store
from voice.hearing.activity import Activity, Speech
from voice.hearing.detector import CHUNK
from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.phrase_list import read_phrases
from voice.hearing.tuning import USUAL, Features, Speaking
from voice.hearing.whisper.opinion import Model, Opinion, Spelled
from voice.hearing.whisper.recogniser import prepared
from voice.hearing.whisper.scores import shared_features, speaking_features
from voice.messages.listening import Phrase
from voice.sound.samples import Mono, pcm

# These recordings cannot show the first two. The last trades missed commands for false ones, after the fit.
_SET_BY_HAND = ("surplus", "no_answer", "noise")
_BOLDER_IN_QUIET = 0.8  # of the weight of noise, so that the bar stays about where it was in noise
_RIDGE = 0.5
_NO_SPEECH_COUNTS = 3  # there are few such sounds

Floats = NDArray[np.float64]


class Sample(NamedTuple):
    phrases: tuple[Phrase, ...]
    language: str
    said: str | None  # None if it is no speech
    opinions: list[Opinion]
    noise: float
    voice: float


def _recordings(language: str) -> Iterator[tuple[tuple[Phrase, ...], str | None, Mono]]:
    words = tuple(read_phrases(people.word_list(language), language))
    clips = [clip for clip in people.clips(language) if not clip.held_out and clip.role != "mention"]
    if language == "de":  # it has few speakers, so each gives a take more
        more = [people.repeats(name, 0, digit) for name in people.repeaters() for digit in range(10)]
        clips += [clip for clip in more if not clip.held_out]
    for clip in clips:
        for room in ("quiet", "noisy", "ordinary room"):
            yield words, None if clip.role == "noise" else people.bare(clip.text), rooms.recorded(clip, room)
    for sound in rooms.household_sounds(held_out=False).values():
        yield words, None, sound
    spoken = spelling(language).spoken
    listed = tuple(Phrase(text, text) for text in map(spoken, commands.sentences(language)[0]))
    for text, sound in commands.spoken(language, held_out=False):
        yield listed, spoken(text), sound


def _speeches(activity: Activity, sound: Mono) -> Iterator[Speech]:
    activity.forget(room=True)
    samples = pcm(rooms.padded(sound, 0))
    for end in range(CHUNK, len(samples), CHUNK):
        activity.take(samples[end - CHUNK : end], end)
        if (speech := activity.speech) and speech.quiet >= USUAL.pauses.give_up:
            activity.close_speech(answer=True)
            if speech.seconds >= USUAL.pauses.shortest_word and not speech.too_long:
                yield speech


def collected(every: int) -> Iterator[Sample]:
    models, activity = [Model(store.fetch(name)) for name in ("whisper", "whisper-small")], Activity()
    for language in languages():
        for phrases, said, sound in list(_recordings(language))[::every]:
            spelled = Spelled(models[0].tokens, PhraseIndex(language, phrases))
            speeches = sorted(_speeches(activity, sound), key=lambda speech: -speech.voice * speech.seconds)
            for speech in speeches[:1] if said else speeches:
                mel, noise = prepared(speech.samples())
                opinions = [
                    one.opinion(one.network.encode(mel), spelled, mel.shape[1] / 100) for one in models
                ]
                if all(opinion.free for opinion in opinions):
                    yield Sample(phrases, language, said, opinions, noise, speech.voice)


def regression(columns: Floats, outcomes: Floats, given: Floats | float = 0) -> Floats:
    """By Newton's method. `given` is the part of each score that is not fitted."""
    weights = np.zeros(columns.shape[1])
    for _ in range(30):
        likely = (1 + np.tanh((columns @ weights + given) / 2)) / 2
        curve = (columns.T * likely * (1 - likely)) @ columns + _RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curve, columns.T @ (likely - outcomes) + _RIDGE * weights)
    return weights


def phrase_weights(samples: Sequence[Sample], opinions: int) -> Floats:
    rows = [
        (features, phrase.meaning == one.said, sounds(one.language).whisper_bonus)
        for one in samples
        if one.said and len(one.opinions) >= opinions
        for phrase, features in shared_features(
            one.opinions[:opinions],
            PhraseIndex(one.language, one.phrases),
            one.noise,
            USUAL.weights.second_share,
        ).items()
        if phrase.text == phrase.meaning
    ]
    features, said, bonus = (np.array(column, np.float64) for column in zip(*rows, strict=True))
    free, weights = ~np.isin(Features._fields, _SET_BY_HAND), np.array(USUAL.weights.alone)
    surplus, noise = Features._fields.index("surplus"), Features._fields.index("noise")
    weights[free] = regression(features[:, free], said, bonus + weights[surplus] * features[:, surplus])
    weights[0] -= weights[noise] * _BOLDER_IN_QUIET
    return weights


def speaking_weights(samples: Sequence[Sample]) -> Floats:
    counted = [one for one in samples for _ in range(1 if one.said else _NO_SPEECH_COUNTS)]
    columns = np.array([[*speaking_features(one.opinions[0]), one.voice] for one in counted])
    return regression(columns, np.array([bool(one.said) for one in counted], np.float64))


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.fit", description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth recording only")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="keep the opinions here, or reuse them")
    arguments = parser.parse_args()
    kept = arguments.keep
    samples = pickle.loads(kept.read_bytes()) if kept and kept.exists() else list(collected(arguments.every))
    if kept:
        kept.write_bytes(pickle.dumps(samples))
    alone, together = (phrase_weights(samples, opinions).round(2) for opinions in (1, 2))
    rows = zip(Features._fields, alone, together, strict=True)
    print(table(f"From {len(samples)} utterances", ("feature", "alone", "together"), rows))
    speaking = zip((*Speaking._fields, "voice"), speaking_weights(samples).round(2), strict=True)
    print(table("Words against other sounds", ("feature", "weight"), speaking))


if __name__ == "__main__":
    main()
