"""Learning a voice. German digits stand in for a child's own way of saying six English colours."""

from collections.abc import Iterator, Mapping, Sequence

from benchmarks import people, rooms
from benchmarks.figures import share, table
from benchmarks.run import Run
from benchmarks.words import SCORES, Heard, scores, through_hear
from grammars.spelling import spelling
from voice.sound.samples import Mono

_LEARNT = range(1, 7)
_COLOURS = dict(zip(_LEARNT, ("red", "blue", "yellow", "green", "orange", "white"), strict=True))
_NUMBERS = {digit: spelling("en").number(digit) for digit in _LEARNT}


def report(run: Run) -> Iterator[str]:
    speakers = [name for name in people.repeaters() if people.repeats(name, 0, 0).held_out == run.held_out]
    own = [heard for speaker in speakers for heard in _own(speaker, run.every)]
    title = f"Own voice, across a room, after two examples a word, {run.half}"
    yield table(title, ("speakers", *SCORES), [[len(speakers), *scores(own)]])
    title = f"Other people's English numbers across a room, {run.half}"
    head = ("right with no examples", "right with somebody else's", "lost by them")
    yield table(title, head, [_others(speakers[0], run)])


def _examples(speaker: str, words: Mapping[int, str]) -> list[tuple[Mono, str]]:
    takes = [(people.repeats(speaker, take, digit), digit) for digit in _LEARNT for take in (0, 1)]
    return [(rooms.recorded(clip, "in a room"), words[digit]) for clip, digit in takes]


def _hear(
    clips: Sequence[people.Clip], words: Mapping[int, str], examples: Sequence[tuple[Mono, str]]
) -> list[str]:
    sounds = [rooms.recorded(clip, "ordinary room") for clip in clips]
    return [phrase for phrase, _ in through_hear("whisper", "en", list(words.values()), sounds, examples)]


def _own(speaker: str, every: int) -> list[Heard]:
    clips = [people.repeats(speaker, take, digit) for take in (2, 3, 4) for digit in range(10)][::every]
    german = {word: spelling("de").number(digit) for digit, word in _COLOURS.items()}
    heard = _hear(clips, _COLOURS, _examples(speaker, _COLOURS))
    return [Heard(clip, german.get(phrase, ""), 0) for clip, phrase in zip(clips, heard, strict=True)]


def _others(speaker: str, run: Run) -> list[str]:
    clips = [clip for clip in run.clips("en") if clip.text in _NUMBERS.values() and clip.speaker != speaker]
    clips = clips[:: run.every]
    before, after = (
        [phrase == clip.text for phrase, clip in zip(_hear(clips, _NUMBERS, examples), clips, strict=True)]
        for examples in ((), _examples(speaker, _NUMBERS))
    )
    return [
        share(before),
        share(after),
        share(was and not now for was, now in zip(before, after, strict=True)),
    ]
