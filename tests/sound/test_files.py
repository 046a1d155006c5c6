"""Reading and writing sound files."""

import io
import re
import wave
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from voice.sound import files
from voice.sound.files import Recorder, read_blocks
from voice.sound.samples import RATE
from voice.system.failure import Failure

FORMS = [("WAV", depth) for depth in ("PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE", "ULAW")]
FORMS += [("WAVEX", "PCM_24"), ("FLAC", "PCM_16"), ("AIFF", "PCM_16")]


def tone(rate, channels=1):
    return np.tile(0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate), (channels, 1)).T


def read(path):
    return np.concatenate([np.zeros(0, np.int16), *read_blocks(path)])


def assert_is_the_tone(samples, seconds_off=0.001):
    assert samples.dtype == np.int16
    assert len(samples) / 16000 == pytest.approx(1, abs=seconds_off)
    assert np.abs(np.fft.rfft(samples, 16000)).argmax() == 440
    assert samples.std() / 32768 == pytest.approx(0.354, abs=0.03)


@settings(max_examples=60)
@given(
    st.sampled_from(FORMS),
    st.sampled_from([8000, 11025, 16000, 22050, 44100, 48000, 96000, 192000]),
    st.integers(1, 6),
)
@pytest.mark.slow
def test_any_rate_depth_and_channel_count_reads_alike(tmp_path, form, rate, channels):
    path = tmp_path / "Würfel 1.wav"
    soundfile.write(path, tone(rate, channels), rate, form[1], format=form[0])
    assert_is_the_tone(read(path))


@pytest.mark.parametrize("gains", [(1, -1), (0, 1, 0, 0), (0, 0, 0, 0, 0, 0, 0, 1)])
def test_an_inverted_or_unused_channel_takes_nothing_away(tmp_path, gains):
    soundfile.write(tmp_path / "a.wav", tone(44100) * gains, 44100)
    assert_is_the_tone(read(tmp_path / "a.wav"))


@pytest.mark.parametrize("form", ["OGG", "MP3"])
def test_a_phones_recording_is_read_whatever_its_name(tmp_path, form):
    soundfile.write(tmp_path / "memo.raw", tone(44100, 2), 44100, format=form)
    assert_is_the_tone(read(tmp_path / "memo.raw"), seconds_off=0.1)


@pytest.mark.parametrize("length", [b"\0\0\0\0", b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f"])
def test_a_recorder_that_never_wrote_the_length_loses_nothing(tmp_path, length):
    file = io.BytesIO()
    soundfile.write(file, tone(16000), 16000, format="WAV")
    whole = file.getvalue()
    (tmp_path / "a.wav").write_bytes(whole[:4] + length + whole[8:40] + length + whole[44:])
    assert_is_the_tone(read(tmp_path / "a.wav"))


def test_wild_floats_are_tamed(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.array([np.nan, np.inf, -7, 0.5]), 16000, "FLOAT")
    assert list(read(tmp_path / "a.wav")) == [0, 32767, -32768, 16384]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "cannot be read"),
        (lambda path: path.touch(), "is empty"),
        (lambda path: path.write_text("red\nblue\n"), "not a sound file"),
        (lambda path: path.write_bytes(b"\xff\xfb\x90" + bytes(range(256)) * 40), "not a sound file"),
        (lambda path: soundfile.write(path, np.zeros(0), 16000), "holds no sound"),
        (lambda path: soundfile.write(path, np.zeros(100), 1), "samples a second"),
        (lambda path: soundfile.write(path, np.zeros((9, 65)), 16000), "65 channels"),
    ],
)
def test_a_bad_file_is_refused_at_once_in_one_line(tmp_path, capfd, make, cause):
    path = tmp_path / "bad.wav"
    make(path)
    with pytest.raises(Failure, match=f"^{re.escape(str(path))} .*{cause}.*$"):
        read_blocks(path)
    assert capfd.readouterr().err == ""


def test_a_file_past_the_longest_is_refused_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LONGEST_HOURS", 0.5 / 3600)
    soundfile.write(tmp_path / "a.wav", tone(8000), 8000)
    with pytest.raises(Failure, match="longer than"):
        read_blocks(tmp_path / "a.wav")


@given(
    st.sampled_from(["WAV", "FLAC", "AIFF", "OGG"]),
    st.integers(0, 200),
    st.binary(max_size=8),
    st.integers(0),
)
def test_a_damaged_file_is_read_or_refused_by_name(tmp_path, form, place, damage, length):
    file = io.BytesIO()
    soundfile.write(file, tone(8000), 8000, format=form)
    whole = file.getvalue()
    path = tmp_path / "damaged"
    path.write_bytes(
        (whole[:place] + damage + whole[place + len(damage) :])[: len(whole) - length % len(whole)]
    )
    try:
        assert len(read(path)) < 20 * 16000
    except Failure as failure:
        assert str(failure).startswith(str(path))


def test_a_recording_is_a_whole_wav_after_every_write(tmp_path):
    samples = np.arange(-100, 100, dtype=np.int16).reshape(-1, 2)
    with closing(Recorder(tmp_path / "game.wav")) as recorder:
        for writes in (1, 2):
            recorder.write(samples)
            with wave.open(str(tmp_path / "game.wav")) as file:
                assert file.getparams()[:4] == (2, 2, RATE, 100 * writes)
                assert file.readframes(1000) == samples.tobytes() * writes


@pytest.mark.parametrize(
    ("path", "cause"), [("/no/such/folder.wav", "No such file"), ("/dev/full", "No space")]
)
def test_a_place_that_cannot_be_written_is_named(path, cause):
    with (
        pytest.raises(Failure, match=f"{path} cannot be written: {cause}"),
        closing(Recorder(Path(path))) as out,
    ):
        out.write(np.zeros((9, 2), np.int16))
