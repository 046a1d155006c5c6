"""Rolls that people call across an ordinary room, each as the first roll of a real ladder game."""

from collections.abc import Iterator
from contextlib import closing
from itertools import product

from benchmarks import rooms
from benchmarks.figures import share, table
from benchmarks.run import Run
from grammars.lexicon import Noun
from grammars.nouns import Nouns
from rules.core import COLOURS
from voice.batch.feeding import FedGame, FedWords
from voice.messages.reply import Reply
from voice.session.session import sample_session
from voice.sound.samples import Mono, pcm

_DRAWS = 2  # of a room and a noise, for each clip


def variants(language: str) -> dict[str, str | None]:
    """Each word that can be called, with the variant of the game whose die shows it."""
    nouns = Nouns(language)
    colours = {nouns.forms(Noun("colour", colour))[""]: None for colour in COLOURS}
    return colours | {nouns.forms(Noun("number", str(face)))[""]: "points" for face in range(1, 6)}


def played(engine: str, language: str, variant: str | None, sound: Mono) -> str | None:
    """What the host acts on first, as with `--audio-in`."""
    heard: list[str | None] = []

    def note(reply: Reply) -> list[str]:
        heard.append(reply.heard)
        return []

    session = sample_session("ladder", language, 1, variant, dice="real")
    with closing(FedWords(session, engine)) as words:
        game = FedGame(session, words, note)
        game.feed(pcm(sound))
        game.finish()
    return next(filter(None, heard), None)


def report(run: Run) -> Iterator[str]:
    rows = []
    for language, engine in product(run.languages, run.engines):
        calls = variants(language)
        clips = [clip for clip in run.clips(language) if clip.text in calls and clip.role == "command"]
        results = [
            (
                clip.text,
                played(engine, language, calls[clip.text], rooms.recorded(clip, "ordinary room", draw)),
            )
            for clip, draw in product(clips[:: run.every], range(_DRAWS))
        ]
        right = share(heard == said for said, heard in results)
        rows.append([language, engine, right, share(heard not in (said, None) for said, heard in results)])
    yield table(
        f"Rolls called across an ordinary room, {run.half}", ("language", "engine", "right", "wrong"), rows
    )
