"""What the host sounds like: levels, gaps, places and the faults of its voice."""

import itertools
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammars import languages
from grammars.message_catalogue import catalogue
from tests.speech.pitch import pitch
from voice.messages.reply import Earcon, Say, Sound
from voice.messages.settings import LOUDEST, QUIETEST, Settings
from voice.sound.samples import RATE, loudness
from voice.speech import host_voice
from voice.speech.pronouncing import pieces, plain
from voice.speech.renderer import Renderer

pytestmark = pytest.mark.slow

ENGLISH, GERMAN = Settings(language="en"), Settings(language="de")
REPLY = (Sound(Earcon.DIE, -1), Say("Green!"), Say("Cat, it is your turn."), Sound(Earcon.LISTEN))


@pytest.fixture(scope="module")
def renderer():
    with closing(Renderer()) as opened:
        yield opened


def played(renderer, *parts, settings=ENGLISH):
    return np.concatenate([clip.samples for clip in renderer.clips(parts, settings)]) / 32768


def decibels(samples):
    return 20 * np.log10(loudness(samples))


def pauses(samples, shortest=0.25):
    steps = np.diff(np.flatnonzero(np.abs(samples[:, 0]) > 0.002)) / RATE
    return list(steps[steps > shortest])


@pytest.mark.parametrize("name", Earcon)
def test_an_earcon_is_short_and_has_no_click(renderer, name):
    samples = played(renderer, Sound(name, 1), settings=replace(ENGLISH, volume=LOUDEST))[:, 1]
    assert 0.05 < len(samples) / RATE < (0.15 if name is Earcon.LISTEN else 1)
    assert 0.1 < np.abs(samples).max() < 0.95
    power = np.abs(np.fft.rfft(np.pad(samples, RATE // 10))) ** 2
    assert power[len(power) * 3 // 4 :].sum() < 1e-6 * power.sum()  # a click would reach the top


def test_earcons_differ_in_their_course(renderer):
    def picture(name):
        samples = played(renderer, Sound(name))[:, 0]
        frames = np.pad(samples, (0, RATE - len(samples))).reshape(25, -1)
        spectrum = np.abs(np.fft.rfft(frames * np.hanning(frames.shape[1]))).ravel()
        return spectrum / np.linalg.norm(spectrum)

    for one, other in itertools.combinations(Earcon, 2):
        assert picture(one) @ picture(other) < 0.7, (one, other)


def test_each_seat_has_its_place_and_speech_the_middle(renderer):
    sounds = [played(renderer, Sound(Earcon.TURN, pan)) for pan in (-1, -0.3, 0.3, 1)]
    leans = [decibels(sound[:, 1]) - decibels(sound[:, 0]) for sound in sounds]
    assert min(np.diff(leans)) > 5
    assert leans[0] == pytest.approx(-leans[-1], abs=0.1)
    left, right = played(renderer, Say("Green!")).T
    assert np.array_equal(left, right)


def test_mono_keeps_every_sound(renderer):
    left, right = played(renderer, *REPLY, settings=replace(ENGLISH, stereo=False)).T
    assert np.array_equal(left, right)
    assert len(left) == pytest.approx(len(played(renderer, *REPLY)), rel=0.02)


@pytest.mark.parametrize(
    ("change", "audible"), [({"earcons": False}, [0, 1, 1, 0]), ({"narrator": "reader"}, [1, 0, 0, 1])]
)
def test_sounds_and_speech_are_muted_apart(renderer, change, audible):
    clips = list(renderer.clips(REPLY, replace(ENGLISH, **change)))
    assert [clip.speech for clip in clips] == [False, True, True, False]
    assert [len(clip.samples) > 0 for clip in clips] == audible


@pytest.mark.parametrize("earcons", [True, False])
def test_no_silence_leads_or_trails_a_reply(renderer, earcons):
    samples = played(renderer, *REPLY[:3], settings=replace(ENGLISH, earcons=earcons))
    audible = np.flatnonzero(np.abs(samples[:, 0]) > 0.001)
    assert audible[0] < 0.01 * RATE
    assert len(samples) - audible[-1] < 0.02 * RATE


def test_parts_begin_and_end_at_rest_and_stand_apart(renderer):
    first, *later = renderer.clips(REPLY, ENGLISH)
    for clip in (first, *later):
        assert np.abs(clip.samples[[0, -1]]).max() <= 2
    for clip in later:
        assert not clip.samples[: RATE // 50].any()


@pytest.mark.parametrize("rate", [100, 150, 400])
@pytest.mark.parametrize(
    ("settings", "text"),
    [(ENGLISH, "Red, yellow or another colour?"), (GERMAN, "Rot, Gelb oder eine andere?")],
)
def test_options_stand_350_to_400_ms_apart(renderer, settings, text, rate):
    gaps = pauses(played(renderer, Say(text, choices=True), settings=replace(settings, rate=rate)))
    assert len(gaps) == 2
    assert all(0.35 <= gap <= 0.4 for gap in gaps), gaps


def test_options_are_cut_only_before_the_last_or():
    assert pieces(Say("Heads or tails, or orange?", choices=True), "en") == ["Heads or tails,", "or orange?"]
    assert pieces(Say("Red, or blue?"), "en") == ["Red, or blue?"]


def test_the_level_is_even_and_nothing_clips(renderer):
    loudest = replace(GERMAN, volume=LOUDEST)
    texts = ("Ja!", "Sechs.", "Fünf!", "Der Elefant bekommt eine blaue Schaufel.", "Hund, willst du würfeln?")
    sounds = [played(renderer, Say(text), settings=loudest)[:, 0] for text in texts]
    assert np.ptp([decibels(sound) for sound in sounds]) < 1
    assert max(np.abs(sound).max() for sound in sounds) < 0.9


def test_every_step_of_the_volume_can_be_heard(renderer):
    volumes = range(QUIETEST, LOUDEST + 1)
    levels = [decibels(played(renderer, *REPLY, settings=replace(ENGLISH, volume=v))[:, 0]) for v in volumes]
    assert np.diff(levels) == pytest.approx(2.5, abs=0.5)


@pytest.mark.parametrize(
    "text", ["[[h@l'oU]]", '<break time="5s"/>', "<silence msec='5000'/>", "[[slnc 5000]]", "\x0110S one"]
)
def test_markup_is_read_as_its_letters(renderer, text):
    letters = "".join(letter if letter.isalnum() or letter in "@'\"=/" else " " for letter in text)
    assert len(played(renderer, Say(text))) == pytest.approx(len(played(renderer, Say(letters))), rel=0.05)


@given(st.text(st.one_of(st.characters(), st.sampled_from("<>[]\x00\x01\uff1c\uff3b\ud800a"))))
def test_no_markup_survives(text):
    assert plain(text).isprintable()
    assert not set(plain(text)) & set("<>[]")


@pytest.mark.parametrize("text", ["", " ", "...", "[[]]"])
def test_nothing_to_say_is_no_fault(renderer, text):
    assert len(played(renderer, Say(text))) == 0
    assert renderer.take_notices() == []


def test_without_piper_pico_speaks_and_without_pico_the_system(renderer, in_workers):
    def pitch_of(renderer, voice):
        return pitch(
            played(renderer, Say("Die Katze ist dran."), settings=replace(GERMAN, voice=voice))[:, 0]
        )

    assert pitch_of(renderer, "system") < 130 < pitch_of(renderer, "auto") == pitch_of(renderer, "pico")
    in_workers("import sys; sys.modules['py_nanotts'] = None")
    with closing(Renderer()) as without:
        assert pitch_of(without, "auto") < 130
        assert renderer.take_notices() == without.take_notices() == []


def test_off_linux_pico_speaks_only_a_language_that_the_system_lacks(in_workers, monkeypatch):
    monkeypatch.setattr(host_voice, "SYSTEM", "windows")
    in_workers(
        "from pyttsx3.engine import Engine; real = Engine.getProperty\n"
        "Engine.getProperty = lambda self, name: [v for v in real(self, name) if v.id == 'gmw/en']"
    )
    with closing(Renderer()) as renderer:
        english, german = (played(renderer, Say("Hallo Katze!"), settings=s)[:, 0] for s in (ENGLISH, GERMAN))
    assert pitch(english) < 130 < pitch(german)


@pytest.mark.parametrize("listing", ["1 / 0", "[v for v in real(self, name) if v.id == 'gmw/en']"])
def test_without_a_german_voice_another_speaks_after_one_notice(in_workers, listing):
    code = f"""
from pyttsx3.engine import Engine
real = Engine.getProperty
Engine.getProperty = lambda self, name: {listing}
"""
    in_workers(code)
    with closing(Renderer()) as renderer:
        for notices in ([f"speech-no-language-{host_voice.SYSTEM}"], []):
            assert played(renderer, Say("Hallo!"), settings=replace(GERMAN, voice="system")).any()
            assert renderer.take_notices() == notices


@pytest.mark.parametrize("fault", ["os._exit(1)", "1 / 0"])
def test_without_any_voice_the_sounds_go_on_and_speech_comes_back(in_workers, monkeypatch, fault):
    in_workers(f"import os, pyttsx3; pyttsx3.init = lambda: {fault}")
    system = replace(ENGLISH, voice="system")
    monkeypatch.setattr(host_voice, "REST_SECONDS", 0)
    with closing(Renderer()) as renderer:
        assert [len(clip.samples) > 0 for clip in renderer.clips(REPLY, system)] == [True, False, False, True]
        assert renderer.take_notices() == [f"speech-no-voice-{host_voice.SYSTEM}"]
        monkeypatch.delenv("PYTHONPATH")
        assert played(renderer, Say("Hello!"), settings=system).any()


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("system", ["linux", "windows", "mac"])
def test_each_system_has_its_cure(language, system):
    assert {f"speech-no-voice-{system}", f"speech-no-language-{system}"} <= catalogue(language).ids
