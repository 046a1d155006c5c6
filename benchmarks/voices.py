"""The host's voices: the words that Whisper does not get back, the true pace, and the length of games."""

import argparse
import random
import statistics
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import cycle, product

import numpy as np

from benchmarks.peers import transcribe
from grammars import languages
from grammars.spelling import spelling
from rules.registry import GAMES
from voice.games.setup import FIGURES
from voice.messages.listening import Role
from voice.messages.reply import Part, Reply, Say
from voice.messages.settings import VOICES, Settings
from voice.session.rehearsal import openings
from voice.session.session import sample_session
from voice.sound.effects.ambience.registry import PLACES
from voice.sound.samples import HEARING_RATE, RATE, Mono, resample
from voice.speech.pronouncing import pieces
from voice.speech.renderer import Renderer

_TABLES = [(game, None) for game in GAMES] + [("ladder", "points"), ("market", "expert")]
_EXAMPLES = 2  # sentences for each word
_TOGETHER = 3  # sentences in one of Whisper's windows
_SEEDS = range(1, 10)


def game(name: str, language: str, seed: int) -> Iterator[Reply]:
    """Two people who answer sensibly, in their first game, so with all the teaching."""
    session = sample_session(name, language, seed)
    yield (reply := session.start())
    while not reply.over:
        yield (reply := session.typed(session.suggestion()))


def curious_game(name: str, variant: str | None, language: str, dice: str) -> Iterator[Reply]:
    """Every other answer is a question or a request, picked at random."""
    chance = random.Random(f"{name} {variant} {dice}")
    session = sample_session(name, language, 1, variant, ("dog", "cat", "lion", "elephant"), dice)
    yield (reply := session.start())
    for _ in range(300):
        requests = {p.meaning: p.text for p in reversed(reply.listening.phrases) if p.role is Role.GENERAL}
        asks = requests and chance.random() < 0.5
        reply = session.typed(chance.choice(list(requests.values())) if asks else session.suggestion())
        session.use_language(language)
        if reply.over or reply.goodbye:
            return
        if reply.listening.language == language:
            yield reply


def sentences(language: str) -> list[Say]:
    """Few of them, which hold every word that came up."""
    games = product(_TABLES, ("program", "real"))
    replies = (r for (name, variant), dice in games for r in curious_game(name, variant, language, dice))
    said = dict.fromkeys(part for reply in replies for part in reply.parts if isinstance(part, Say))
    seen: Counter[str] = Counter()
    chosen = []
    for say in sorted(said, key=lambda say: -len(say.text)):
        words = _words(say.text, language)
        if any(seen[word] < _EXAMPLES for word in words):
            seen.update(set(words))
            chosen.append(say)
    random.Random(1).shuffle(chosen)
    return chosen


def garbled(renderer: Renderer, settings: Settings, every: int = 1, change: str = "") -> None:
    """The bare host, or with `change` every sentence in one of the places or by one of the animals."""
    language, says = settings.language, sentences(settings.language)[::every]
    places, speakers = (
        cycle(PLACES if change == "places" else [""]),
        cycle(FIGURES if change == "animals" else [""]),
    )
    said: Counter[str] = Counter()
    lost: dict[str, list[str]] = {}
    for start in range(0, len(says), _TOGETHER):
        place, speaker = next(places), next(speakers)
        group = [replace(say, place=place, speaker=speaker) for say in says[start : start + _TOGETHER]]
        meant = _words(" ".join(say.text for say in group), language)
        heard = _words(
            transcribe(resample(_sound(renderer, group, settings), RATE, HEARING_RATE), language), language
        )
        said.update(meant)
        for edit, first, last, begin, end in SequenceMatcher(None, meant, heard, False).get_opcodes():
            if edit != "equal" and "".join(meant[first:last]) != "".join(heard[begin:end]):
                for word in meant[first:last]:
                    lost.setdefault(word, []).append(" ".join(heard[begin:end][:4]))
    for word, instead in sorted(lost.items(), key=lambda item: -len(item[1])):
        if len(instead) > 1 and 2 * len(instead) > said[word]:
            print(f"{word}: lost {len(instead)} of {said[word]}, heard as {' | '.join(instead[:4])}")
    print(f"{sum(map(len, lost.values()))} of {said.total()} words lost, in {len(says)} sentences")


def length(renderer: Renderer, settings: Settings) -> None:
    for name in GAMES:
        minutes = []
        for seed in _SEEDS:
            replies = list(game(name, settings.language, seed))
            minutes.append(sum(len(_sound(renderer, reply.parts, settings)) for reply in replies) / RATE / 60)
        print(f"{name}: {statistics.median(minutes):.1f} minutes ({min(minutes):.1f} to {max(minutes):.1f})")


def pace(renderer: Renderer, settings: Settings) -> None:
    replies = [reply for name in GAMES for reply in list(game(name, settings.language, 1))[:12]]
    spoken = [[part for part in reply.parts if isinstance(part, Say)] for reply in replies]
    minutes = sum(len(_sound(renderer, says, settings)) for says in spoken) / RATE / 60
    words = sum(len(reply.text.split()) for reply in replies)
    print(f"{words / minutes:.0f} words a minute, where {settings.rate} are set")


def ahead(renderer: Renderer, settings: Settings) -> None:
    """With other seeds than the rehearsal's."""
    language, ready = settings.language, set(openings(settings.language))
    for name in GAMES:
        replies = [reply for seed in range(101, 106) for reply in game(name, language, seed)]
        firsts = [next(part for part in reply.parts if isinstance(part, Say)) for reply in replies]
        share = statistics.mean(pieces(say, language)[0] in ready for say in firsts)
        print(f"{name}: {share:.0%} of {len(firsts)} replies open with a sentence that is rendered ahead")


def _sound(renderer: Renderer, parts: Sequence[Part], settings: Settings) -> Mono:
    samples = np.concatenate([clip.samples for clip in renderer.clips(parts, settings)])
    if faults := renderer.take_notices():
        raise SystemExit(f"This voice does not work: {', '.join(faults)}")
    return np.asarray(samples.mean(axis=1) / 32768, np.float32)


def _words(text: str, language: str) -> list[str]:
    return spelling(language).spoken(text).split()


def main() -> None:
    measures: dict[str, Callable[[Renderer, Settings], None]] = {
        "garbled": lambda renderer, settings: garbled(renderer, settings, arguments.every, arguments.change),
        "pace": pace,
        "length": length,
        "ahead": ahead,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--lang", choices=languages(), required=True)
    parser.add_argument("--voice", choices=[voice for voice in VOICES if voice != "auto"], default="pico")
    parser.add_argument("--with", dest="change", choices=("places", "animals"), default="")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth sentence")
    arguments = parser.parse_args()
    with closing(Renderer()) as renderer:
        measures[arguments.measure](renderer, Settings(language=arguments.lang, voice=arguments.voice))


if __name__ == "__main__":
    main()
