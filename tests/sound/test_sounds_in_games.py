"""The sounds of whole games: each has its words, and each seat its place."""

import re
from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import takewhile

import numpy as np
import pytest

from voice.cli import GAMES
from voice.messages.reply import Earcon, Say, Sound
from voice.messages.settings import Settings
from voice.session.session import sample_session
from voice.sound.effects.earcons import earcon
from voice.speech.renderer import Renderer

SEATS = ("dog", "cat", "lion", "elephant")
NAMES = {"en": ("dog", "cat", "lion", "elephant"), "de": ("hund", "katze", "löwe", "elefant")}
FACES = "red|orange|yellow|green|blue|white|one|two|three|four|five|six|cross|x"
FACES += "|rot|gelb|grün|blau|weiß|eins|zwei|drei|vier|fünf|sechs|kreuz"
WORDS = {
    Earcon.DIE: rf"\b({FACES})\b",
    Earcon.COIN: "coin|münze|pay|zahl",
    Earcon.CLIMB: "ladder|leiter",
    Earcon.SLIDE: "slide|rutsch",
    Earcon.UNDO: "back|zurück",
    Earcon.FINISH: "win|gewinn|gewonnen|home|hause|done|geschafft",
}
each_language = pytest.mark.parametrize("language", NAMES)


@cache
def replies(language):
    """Of a whole game of each kind at a full table, with one undo."""
    told = []
    for game in GAMES:
        session = sample_session(game, language, seed=3, players=SEATS)
        told += [
            session.start(),
            session.typed(""),
            session.typed({"en": "undo", "de": "rückgängig"}[language]),
        ]
        while not told[-1].over:
            told.append(session.typed(""))
    return told


def sounds_with_their_words(language):
    for reply in replies(language):
        for index, part in enumerate(reply.parts):
            if isinstance(part, Sound):
                following = takewhile(lambda later: isinstance(later, Say), reply.parts[index + 1 :])
                yield part, " ".join(say.text for say in following).lower(), reply


@each_language
@pytest.mark.slow
def test_every_sound_is_used_and_none_is_the_only_carrier_of_its_fact(language):
    assert {sound.earcon for sound, _, _ in sounds_with_their_words(language)} == set(Earcon) - {Earcon.NOD}
    for sound, words, reply in sounds_with_their_words(language):
        if sound.earcon is Earcon.LISTEN:
            assert sound is reply.parts[-1]
        else:
            assert words, reply.text
            assert re.search(WORDS.get(sound.earcon, ""), reply.text.lower()), (sound, reply.text)


@each_language
def test_a_seat_keeps_its_place_and_is_named_too(language):
    places = {name: set() for name in NAMES[language]}
    for sound, words, _ in sounds_with_their_words(language):
        if sound.earcon is Earcon.TURN:
            places[re.search("|".join(places), words)[0]].add(sound.pan)
    (dog,), (cat,), (lion,), (elephant,) = places.values()
    assert dog < cat < 0 < lion < elephant
    assert {sound.pan for sound, _, _ in sounds_with_their_words(language)} == {dog, cat, lion, elephant, 0}


@pytest.mark.slow
def test_no_sound_overlaps_speech():
    """What is played for a sound is that sound alone, and muting the sounds takes no speech away."""
    settings = Settings(language="en", stereo=False)
    busiest = sorted(replies("en"), key=lambda reply: len(reply.parts))[-5:]
    with closing(Renderer()) as renderer:
        for reply in busiest:
            parts = [replace(part, place="") if isinstance(part, Say) else part for part in reply.parts]
            clips = list(renderer.clips(parts, settings))
            muted = list(renderer.clips(parts, replace(settings, earcons=False)))
            for part, clip, plain in zip(parts, clips, muted, strict=True):
                if isinstance(part, Sound):
                    pure = earcon(part.earcon, part.of, part.height)
                    assert np.corrcoef(clip.samples[-len(pure) :, 0], pure)[0, 1] > 0.9999
                    assert not clip.samples[: -len(pure)].any()
                else:
                    assert np.count_nonzero(plain.samples) == pytest.approx(
                        np.count_nonzero(clip.samples), rel=0.05
                    )
