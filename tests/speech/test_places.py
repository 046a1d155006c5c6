"""Ambience under the host's speech, the animals' tunes, and the sound of progress."""

import itertools
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from voice.games.setup import FIGURES
from voice.messages.reply import Earcon, Say, Sound
from voice.messages.settings import LOUDEST, Settings
from voice.sound.effects.ambience.registry import PLACES, ambience
from voice.sound.effects.earcons import earcon
from voice.sound.samples import RATE, loudness
from voice.speech.characters import pitch_factor
from voice.speech.renderer import SOUND_GAP, Renderer

SETTINGS = Settings(voice="pico", volume=LOUDEST)


@pytest.fixture(scope="module")
def renderer():
    with closing(Renderer()) as opened:
        yield opened


def reply(place):
    first, second = Say("The cat hops over the stones.", place=place), Say("Dog, will you roll?", place=place)
    return Sound(Earcon.DIE), first, Sound(Earcon.STEP), second, Sound(Earcon.LISTEN)


def clips(renderer, parts, settings=SETTINGS):
    return [clip.samples[:, 0] / 32768 for clip in renderer.clips(parts, settings)]


def behind(renderer, place, settings=SETTINGS):
    """What the place adds to each part."""
    pairs = zip(clips(renderer, reply(place), settings), clips(renderer, reply(""), settings), strict=True)
    return [placed - bare for placed, bare in pairs]


def picture(samples, seconds):
    frames = np.pad(samples, (0, seconds * RATE - len(samples))).reshape(25 * seconds, -1)
    spectrum = np.abs(np.fft.rfft(frames * np.hanning(frames.shape[1]))).ravel()
    return spectrum / np.linalg.norm(spectrum)


@pytest.mark.slow
@pytest.mark.parametrize("place", PLACES)
def test_a_place_lies_far_below_the_words_and_is_gone_when_listening_begins(renderer, place):
    *parts, ping = behind(renderer, place)
    words, last = clips(renderer, reply(""))[1], parts[-1]
    under_words = np.concatenate([part[round(SOUND_GAP * RATE) :] for part in parts[1::2]])
    assert 26 < 20 * np.log10(loudness(words) / loudness(under_words)) < 42
    assert np.abs(under_words).max() < loudness(words) / 6
    assert not last[-RATE // 10 :].any() and not ping.any()


@pytest.mark.slow
def test_a_place_has_no_hole_between_its_sentences(renderer):
    sounding = np.flatnonzero(np.concatenate(behind(renderer, "brook")))
    assert np.diff(sounding).max() < RATE // 100


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "change"), [("the moon", {}), ("brook", {"earcons": False}), ("brook", {"narrator": "reader"})]
)
def test_no_ambience_for_an_unknown_place_with_sounds_off_or_under_a_screen_reader(renderer, place, change):
    assert not np.concatenate(behind(renderer, place, replace(SETTINGS, **change))).any()


@pytest.mark.slow
def test_places_differ_and_loop_without_a_click():
    loops = {place: ambience(place) for place in PLACES}
    pictures = {place: picture(loop, 12) for place, loop in loops.items()}
    for one, other in itertools.combinations(PLACES, 2):
        assert pictures[one] @ pictures[other] < 0.7, (one, other)
    for loop in loops.values():
        assert abs(loop[0] - loop[-1]) < 5 * np.diff(loop).std()


def test_each_animal_has_a_short_tune_of_its_own():
    pictures = {animal: picture(earcon(Earcon.TUNE, animal), 1) for animal in FIGURES}
    pictures |= {name: picture(earcon(name), 1) for name in Earcon if name is not Earcon.TUNE}
    for one, other in itertools.combinations(pictures, 2):
        assert pictures[one] @ pictures[other] < 0.7, (one, other)


def test_the_sound_of_progress_rises_with_the_height():
    heights = np.linspace(0, 1, 13)
    pitches = [np.abs(np.fft.rfft(earcon(Earcon.PROGRESS, height=h), RATE)).argmax() for h in heights]
    assert all(higher > 1.05 * lower for lower, higher in itertools.pairwise(pitches))


@pytest.mark.parametrize("speaker", [*FIGURES, "bakery", "someone new"])
def test_no_character_is_within_three_semitones_of_the_host(speaker):
    assert abs(12 * np.log2(pitch_factor(speaker) / pitch_factor(""))) > 3
