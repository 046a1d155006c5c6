import numpy as np
import pytest

from voice.hearing.whisper.acoustics import formant_shift, noisiness, pitch
from voice.hearing.whisper.clipping import unclipped
from voice.hearing.whisper.spectrogram import spectrogram
from voice.sound.samples import HEARING_RATE

TIME = np.arange(HEARING_RATE // 2) / HEARING_RATE


def vowel(hertz):
    sound = sum(np.sin(2 * np.pi * hertz * n * TIME) / n for n in range(1, 9)) / 4
    return np.pad(sound, 4800).astype(np.float32)


@pytest.mark.parametrize(("hertz", "shift"), [(100, 1), (210, 1), (275, 1.15), (400, 1.3)])
def test_only_a_high_voice_is_shifted(hertz, shift):
    assert pitch(vowel(hertz)) == pytest.approx(hertz, rel=0.03)
    assert formant_shift(vowel(hertz)) == shift


def test_a_man_is_no_child_through_a_headset():
    overtones = range(3, 28)  # of 120 Hz, with a formant on the third
    sound = sum(np.sin(2 * np.pi * 120 * n * TIME) / (1 + 8 * (n - 3)) for n in overtones)
    assert formant_shift(sound.astype(np.float32)) == 1


@pytest.mark.parametrize("size", [1, 640, 9000])
def test_silence_and_hiss_have_no_pitch(size):
    assert pitch(np.zeros(size, np.float32)) == 0 == pitch(np.random.default_rng(1).normal(size=size))


def test_a_shifted_tone_lands_in_the_band_of_the_lower_one():
    def band(hertz, shift):
        return spectrogram(np.sin(2 * np.pi * hertz * TIME).astype(np.float32), shift)[:, 20].argmax()

    assert band(2400, 1.2) == band(2000, 1) < band(2400, 1)


def test_noise_is_told_from_quiet():
    hiss = np.random.default_rng(1).normal(size=len(vowel(200)))
    assert (noisiness(vowel(200) + hiss / 1000), noisiness(vowel(200) + hiss / 20)) == (0, 1)


def test_a_shout_gets_its_peaks_back_and_loud_speech_is_left_alone(say):
    samples = say("yellow", "en").astype(np.float32)
    loud = samples / np.abs(samples).max()
    shout = loud * 6
    cut = np.clip(shout, -1, 1)
    assert np.square(unclipped(cut) - shout).sum() < np.square(cut - shout).sum() * 0.7
    assert np.array_equal(unclipped(loud), loud)
