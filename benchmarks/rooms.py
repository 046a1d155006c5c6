"""What a room, a microphone or a smaller throat does to a recording.

Like the speakers, the household sounds come in two halves, of which one is held out.
"""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from benchmarks import people
from benchmarks.people import Clip
from voice.sound.samples import HEARING_RATE, Mono, loudness, resample, silence

Chance = np.random.Generator
_STEADY = ("clock", "fire", "rain")
_ORDINARY = ("college-front", "colonial-bedroom", "old-home")  # they ring for 0.4 to 0.5 s


def padded(samples: Mono, before: float = 0.3, after: float = 1.0) -> Mono:
    return np.concatenate([silence(before, HEARING_RATE), samples, silence(after, HEARING_RATE)])


def quiet(clip: Clip, chance: Chance) -> Mono:
    return padded(clip.samples())


def noisy(clip: Clip, chance: Chance) -> Mono:
    """10 dB above a household noise."""
    sound = padded(clip.samples())
    return mixed(sound, looped(_noises(), len(sound), chance), 10)


def in_a_room(clip: Clip, chance: Chance) -> Mono:
    """Convolved with the response of a real home."""
    return convolved(padded(clip.samples()), _response(chance, ordinary=True))


def ordinary_room(clip: Clip, chance: Chance) -> Mono:
    return across(clip.samples(), chance, clip.held_out)


def harsh_room(clip: Clip, chance: Chance) -> Mono:
    """One that rings longer, or further from the microphone."""
    return across(clip.samples(), chance, clip.held_out, ordinary=False)


def across(samples: Mono, chance: Chance, held_out: bool, ordinary: bool = True) -> Mono:
    """In a room, and 15 dB above a steady household sound."""
    sound = convolved(padded(samples), _response(chance, ordinary))
    steady = [_read(path) for path in _half("sounds", held_out) if path.name.startswith(_STEADY)]
    return mixed(sound, looped(steady, len(sound), chance), 15)


def _response(chance: Chance, ordinary: bool) -> Mono:
    responses = sorted((people.rooms_folder() / "responses").glob("*.flac"))
    suited = [path for path in responses if (path.stem in _ORDINARY) == ordinary]
    return _read(suited[chance.integers(len(suited))])


def stammered(clip: Clip, chance: Chance) -> Mono:
    """The first 100 to 200 ms of the word come two to four times before it, with short gaps."""
    samples = clip.samples()
    word = samples[max(0, np.argmax(np.abs(samples) > np.abs(samples).max() / 20) - 160) :]
    start = word[: round(chance.uniform(0.1, 0.2) * HEARING_RATE)]
    tries = [padded(start, 0, chance.uniform(0.05, 0.15)) for _ in range(chance.integers(2, 5))]
    return padded(np.concatenate([*tries, word]))


def television(clip: Clip, chance: Chance) -> Mono:
    """20 dB above other people's sentences, which run from 4 s before to 3 s after."""
    sound = padded(clip.samples(), 4, 3)
    return mixed(sound, programme(clip, len(sound), chance), 20)


def offset(clip: Clip, chance: Chance) -> Mono:
    """26 dB quieter, and 3% of full scale off centre."""
    return np.asarray(padded(clip.samples()) / 20 + 0.03, np.float32)


def headset(clip: Clip, chance: Chance) -> Mono:
    """Only 300 to 3,400 Hz."""
    sound = padded(clip.samples())
    hertz = np.fft.rfftfreq(len(sound), 1 / HEARING_RATE)
    passed = np.interp(hertz, [250, 300, 3400, 3500], [0, 1, 1, 0])
    return np.asarray(np.fft.irfft(np.fft.rfft(sound) * passed, len(sound)), np.float32)


def clipped(clip: Clip, chance: Chance) -> Mono:
    """Shouted into the microphone: its peak is 18 dB past full scale."""
    sound = padded(clip.samples())
    return np.asarray(np.clip(sound * 8 / max(np.abs(sound).max(), 1e-6), -1, 1), np.float32)


def high_voice(clip: Clip, chance: Chance) -> Mono:
    """Pitch and formants 41% higher, at the same pace."""
    return padded(_stretched(resample(clip.samples(), 1.41 * HEARING_RATE, HEARING_RATE), 1.41))


def programme(listener: Clip, length: int, chance: Chance) -> Mono:
    """Equally loud sentences of other people in the clip's language and half, with pauses of 0.2 s."""
    sentences = [
        clip
        for clip in people.clips(listener.language)
        if clip.text.count(" ") > 2
        and clip.held_out == listener.held_out
        and clip.speaker != listener.speaker
    ]

    def talk() -> Iterator[Mono]:
        done = 0
        while done < length:
            said = _spoken_part(sentences[chance.integers(len(sentences))].samples())
            yield (part := padded(said * (0.05 / _loudness(said)), 0, 0.2))
            done += len(part)

    return np.concatenate(list(talk()))[:length]


def household_sounds(held_out: bool) -> dict[str, Mono]:
    return {path.stem: padded(_read(path)) for path in _half("sounds", held_out)}


def _spoken_part(samples: Mono) -> Mono:
    loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 10)
    return samples[max(0, loud[0] - 800) : loud[-1] + 800]


def looped(sounds: list[Mono], length: int, chance: Chance) -> Mono:
    sound = sounds[chance.integers(len(sounds))]
    return np.resize(np.roll(sound, -chance.integers(len(sound))), length)


def mixed(sound: Mono, under: Mono, decibels: float) -> Mono:
    if not sound.any() or not under.any():
        return sound
    both = sound + under * (_loudness(sound) / _loudness(under) / 10 ** (decibels / 20))
    return np.asarray(both / max(1, np.abs(both).max()), np.float32)


def convolved(sound: Mono, response: Mono) -> Mono:
    size = 1 << (len(sound) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)[: len(sound)]
    return np.asarray(wet * np.abs(sound).max() / max(np.abs(wet).max(), 1e-9), np.float32)


def _stretched(samples: Mono, factor: float, size: int = 400, play: int = 100) -> Mono:
    """Overlaps frames, each moved to where it best continues the last."""
    hop, window = size // 2, np.hanning(size + 1)[:-1]
    source = np.pad(samples, (play, 2 * size + play))
    result = np.zeros(round(len(samples) * factor) + size, np.float32)
    last = play - hop
    for at in range(0, len(result) - size, hop):
        near = round(at / factor)
        fit = np.correlate(source[near : near + size + 2 * play], source[last + hop : last + hop + size])
        last = near + int(fit.argmax())
        result[at : at + size] += source[last : last + size] * window
    return result


def _loudness(samples: Mono) -> float:
    return loudness(resample(samples, HEARING_RATE))


@cache
def _noises() -> list[Mono]:
    return [clip.samples() for clip in people.clips("en") if clip.source == "tuxpaint"]


def _half(kind: str, held_out: bool) -> list[Path]:
    return sorted((people.rooms_folder() / kind).glob("*.flac"))[held_out::2]


@cache
def _read(path: Path) -> Mono:
    samples: Mono = soundfile.read(path, dtype="float32")[0]
    return samples


ROOMS: dict[str, Callable[[Clip, Chance], Mono]] = {
    room.__name__.replace("_", " "): room
    for room in (
        *(quiet, noisy, in_a_room, ordinary_room, harsh_room, television),
        *(offset, headset, clipped, high_voice, stammered),
    )
}


def recorded(clip: Clip, room: str, draw: int = 0) -> Mono:
    return ROOMS[room](clip, np.random.default_rng(clip.seed + draw))
