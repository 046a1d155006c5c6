"""Draws the examples of training. Each is altered anew, and cut as the ear would cut it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks import rooms
from training import alterations, texts
from training.speech import Take
from voice.hearing.engines.whisper.spectrogram import spectrogram
from voice.sound.samples import HEARING_RATE, Mono, silence

# How often each language and source is drawn. English gets more: its short words are more alike.
_SHARES = {
    ("de", "commons"): 7,
    ("de", "serlo"): 4,
    ("de", "heidelberg"): 5,
    ("de", "kerstin"): 2,
    ("de", "answers"): 6,
    ("de", "words"): 11,
    ("de", "sentences"): 8,
    ("en", "speech_commands"): 22,
    ("en", "art4apps"): 7,
    ("en", "heidelberg"): 1,
    ("en", "speechocean762"): 4,
    ("en", "answers"): 7,
    ("en", "words"): 10,
    ("en", "sentences"): 7,
}
_NO_SPEECH = 0.06
_FEW_TAKES = 8  # of one text
_ROOMS = 4000
_POOL = 400  # examples that are sorted by length, so that a batch needs little padding
_BATCH_FRAMES = 3200


class Example(NamedTuple):
    mel: NDArray[np.float32]
    language: str
    text: str


class Examples:
    def __init__(self, takes: Sequence[Take], seed: int) -> None:
        self._chance = np.random.default_rng(seed)
        self._by_source: dict[tuple[str, str], list[Take]] = defaultdict(list)
        self._words_of: dict[tuple[str, str], list[Take]] = defaultdict(list)
        for take in takes:
            self._by_source[take.language, take.source].append(take)
            if " " not in take.text and take.source != "words":
                self._words_of[take.language, take.speaker].append(take)
        self._odds = {source: _evened(listed) for source, listed in self._by_source.items()}
        self._talk = [take.samples for take in takes if take.source in ("kerstin", "speechocean762")]

    def batches(self) -> Iterator[list[Example]]:
        while True:
            batches: list[list[Example]] = [[]]
            for example in sorted((self.draw() for _ in range(_POOL)), key=lambda one: one.mel.shape[1]):
                if (len(batches[-1]) + 1) * example.mel.shape[1] > _BATCH_FRAMES:
                    batches.append([])
                batches[-1].append(example)
            yield from (batches[n] for n in self._chance.permutation(len(batches)))

    def draw(self) -> Example:
        chance, sources = self._chance, list(_SHARES)
        shares = np.array(list(_SHARES.values()))
        source = sources[chance.choice(len(sources), p=shares / shares.sum())]
        take = self._by_source[source][chance.choice(len(self._odds[source]), p=self._odds[source])]
        if chance.random() < _NO_SPEECH:
            length = round(chance.uniform(0.2, 1.4) * HEARING_RATE)
            sound = (
                alterations.noise(length, chance) if chance.random() < 0.4 else alterations.outburst(chance)
            )
            return Example(spectrogram(self._at_the_microphone(sound)), take.language, "")
        if " " not in take.text and chance.random() < 0.05:
            take = self._joined(take)
        samples, pitch = take.samples, 1.0
        if chance.random() < (0.03 if " " in take.text else 0.08):
            samples = alterations.stammered(samples, chance)
        if chance.random() < 0.75:
            pitch = chance.uniform(0.82, 1.2) if chance.random() < 0.6 else chance.uniform(1.2, 1.55)
            samples = alterations.raised(samples, pitch)
        length = pitch ** chance.random() * chance.uniform(0.8, 1.2)  # a high voice need not be fast
        if " " in take.text and chance.random() < 0.2:
            length *= 0.78
        mel = alterations.warped(spectrogram(self._at_the_microphone(samples)), length, chance)
        return Example(mel, take.language, take.text)

    def _joined(self, take: Take) -> Take:
        """With more words of the same speaker, as in counting and correcting."""
        chance, own = self._chance, self._words_of[take.language, take.speaker] or [take]
        parts = [take, *(own[n] for n in chance.integers(len(own), size=chance.integers(1, 3)))]
        gaps = [silence(chance.uniform(0, 0.35), HEARING_RATE) for _ in parts]
        sound = np.concatenate(
            [x for part, gap in zip(parts, gaps, strict=True) for x in (part.samples, gap)]
        )
        later = [texts.in_a_sentence(part.text[:-1], take.language) for part in parts[1:]]
        return take._replace(
            text=", ".join([take.text[:-1], *later]) + ".", samples=sound[: -len(gaps[-1]) or None]
        )

    def _at_the_microphone(self, samples: Mono) -> Mono:
        chance = self._chance
        in_a_room = chance.random() < 0.68
        before = chance.uniform(0, 0.2) if chance.random() < 0.6 else chance.uniform(0.2, 0.55)
        after = chance.uniform(0, 0.4 if in_a_room else 0.2)
        if chance.random() < 0.04:  # a noise has opened the utterance, or kept it open
            before, after = before + chance.uniform(0, 0.8), after + chance.uniform(0, 0.8)
        sound = rooms.padded(samples, before, after)
        if chance.random() < 0.05:  # cut into its last sound
            sound = sound[: -round((after + chance.uniform(0.03, 0.1)) * HEARING_RATE)]
        if in_a_room:
            sound = rooms.convolved(sound, alterations.room(int(chance.integers(_ROOMS))))
        if chance.random() < 0.75:
            below = chance.uniform(4, 20) if chance.random() < 0.75 else chance.uniform(20, 45)
            sound = rooms.mixed(sound, alterations.noise(len(sound), chance, self._talk), below)
        if chance.random() < 0.07:  # a television
            sound = rooms.mixed(sound, rooms.looped(self._talk, len(sound), chance), chance.uniform(13, 25))
        sound = alterations.coloured(sound, chance, chance.uniform(0, 6), chance.uniform(-10, 10))
        if chance.random() < 0.12:
            sound = alterations.narrowed(sound, chance)
        peak = chance.uniform(1, 10) if chance.random() < 0.05 else 10 ** chance.uniform(-2, 0)  # it may clip
        sound = sound * (peak / max(np.abs(sound).max(), 1e-9))
        return np.asarray(np.rint(np.clip(sound, -1, 1) * 32767) / 32768, np.float32)


def _evened(takes: Sequence[Take]) -> NDArray[np.float64]:
    """The odds of each take. A word that was recorded often would else be the model's guess in doubt."""
    counts = Counter(take.text for take in takes)
    odds = np.array([max(counts[take.text], _FEW_TAKES) for take in takes]) ** -0.7
    return np.asarray(odds / odds.sum())
