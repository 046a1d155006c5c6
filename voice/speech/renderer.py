"""Turns the parts of a reply into the samples that are played."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from voice.messages.reply import Earcon, Part, Say
from voice.messages.settings import LOUDEST, Settings
from voice.sound.effects.earcons import earcon
from voice.sound.samples import Mono, Pcm, levelled, silence, stereo
from voice.speech.backdrop import Backdrop, places_under
from voice.speech.characters import pitch_factor
from voice.speech.host_voice import HostVoice
from voice.speech.pronouncing import Piece, pieces

SPEECH_DECIBELS = -17.0  # at full volume; any louder, and eSpeak's peaks would have to be squeezed
VOLUME_STEP_DECIBELS = 2.5
OPTION_GAP = 0.37
SENTENCE_GAP_WORDS = 0.75  # the pause after a sentence is as long as this many words
SOUND_GAP = 0.1
PING_GAP = 0.03


@dataclass(frozen=True)
class Clip:
    """The sound of one part of a reply."""

    samples: Pcm  # (n, 2), with its gap in front; empty for a part that is switched off or cannot be spoken
    speech: bool


class Renderer:
    def __init__(self) -> None:
        self._voice = HostVoice()
        self._backdrop = Backdrop(SPEECH_DECIBELS)

    def clips(self, parts: Sequence[Part], settings: Settings) -> Iterator[Clip]:
        """Yields one clip a part, rendered when it is asked for. No silence leads or trails the whole."""
        volume = gain(settings)
        says = [part for part in parts if isinstance(part, Say)]
        self._voice.expect([piece for say in says for piece in _pieces(say, settings)], settings)
        previous: Part | None = None
        places = (
            places_under(parts) if settings.earcons and settings.narrator != "reader" else [""] * len(parts)
        )
        self._backdrop.begin()
        for part, place, next_place in zip_longest(parts, places, places[1:]):
            if isinstance(part, Say):
                samples, pan = self._speech(part, settings), 0.0
            else:
                samples = earcon(part.earcon, part.of, part.height) if settings.earcons else silence(0)
                pan = part.pan if settings.stereo else 0.0
            gap = silence(_gap(previous, part, settings.rate) if len(samples) else 0)
            previous = part if len(samples) else previous
            words = isinstance(part, Say)
            behind = self._backdrop.under(place, len(gap), len(samples), words, goes_on=place == next_place)
            played = stereo(np.concatenate([gap, samples]) * volume, pan) + stereo(behind * volume)
            yield Clip(played, words)

    def take_notices(self) -> list[str]:
        """Returns the message ids of the voice's faults since the last call. Each comes once a run."""
        return self._voice.take_notices()

    def close(self) -> None:
        self._voice.close()

    def _speech(self, say: Say, settings: Settings) -> Mono:
        spoken: list[Mono] = []
        for piece in _pieces(say, settings):
            if len(samples := self._voice.render(piece, settings)):
                spoken += [silence(OPTION_GAP), levelled(samples, SPEECH_DECIBELS)]
        return np.concatenate(spoken[1:]) if spoken else silence(0)


def gain(settings: Settings) -> float:
    return float(10 ** ((settings.volume - LOUDEST) * VOLUME_STEP_DECIBELS / 20))


def _pieces(say: Say, settings: Settings) -> list[Piece]:
    if settings.narrator == "reader":
        return []
    named = (
        re.search(rf"(?i)(?<!\w){re.escape(name)}s?(?!\w)", say.text) for name in settings.names.values()
    )
    private = say.private or any(named)
    return [
        Piece(piece, settings.rate, pitch_factor(say.speaker), private)
        for piece in pieces(say, settings.language)
    ]


def _gap(previous: Part | None, part: Part, rate: int) -> float:
    if previous is None:
        return 0.0
    if isinstance(part, Say):
        return SENTENCE_GAP_WORDS * 60 / rate if isinstance(previous, Say) else SOUND_GAP
    return PING_GAP if part.earcon is Earcon.LISTEN else SOUND_GAP
