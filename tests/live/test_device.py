"""Devices that refuse, come and go."""

import sys
import threading
import time
from contextlib import closing

import numpy as np
import pytest

from tests.live.fake_portaudio import Card
from voice.live import microphone
from voice.live.device_audio import DeviceAudio
from voice.live.events import Inbox
from voice.messages.settings import Settings, Wiring
from voice.sound.device.device import Device
from voice.sound.device.hotplug import Hotplug
from voice.sound.device.portaudio import find


def opened(**names):
    device = Device()
    device.open(**names)
    return device


def tone(hertz):
    return lambda times: 8000 * np.sin(2 * np.pi * hertz * times)


def stereo(hertz, seconds):
    return np.repeat(tone(hertz)(np.arange(seconds * 24000) / 24000)[:, None], 2, axis=1).astype(np.int16)


def pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


@pytest.mark.parametrize(
    ("cards", "streams"),
    [
        ([Card("USB", 1, 2)], 1),
        ([Card("raw USB on a Pi", 1, 1, rate=32000)], 1),
        ([Card("webcam", inputs=1, rate=16000), Card("HDMI", outputs=8, rate=44100)], 2),
        ([Card("MME", inputs=2, host_api=0), Card("WASAPI", outputs=2, host_api=2)], 2),
    ],
    ids=["duplex", "one odd rate, mono", "two rates", "two host APIs"],
)
def test_sound_keeps_its_pitch_and_length_on_any_pair_of_devices(plug, cards, streams):
    audio = plug(*cards)
    device = opened()
    device.play(stereo(440, 2), 24000)
    audio.run(1, tone(1000))
    capture, speaker = device.read(0), audio.streams[0]
    assert (len(audio.streams), device.faults) == (streams, [])
    assert device.clock == pytest.approx(1)
    assert len(capture.near) == len(capture.far) == pytest.approx(16000, abs=1000)
    assert capture.time == pytest.approx(0, abs=0.021)
    assert pitch(capture.near, 16000) == pytest.approx(1000, abs=2)
    assert pitch(capture.far, 16000) == pytest.approx(440, abs=2)
    assert pitch(np.concatenate(speaker.played)[:, 0], speaker.rate) == pytest.approx(440, abs=2)


@pytest.mark.parametrize(
    ("cards", "faults", "speaker", "microphone"),
    [
        ([], ["no-devices"], None, None),
        ([Card("box", outputs=2)], ["no-microphone"], "box", None),
        ([Card("box", outputs=2), Card("mic", inputs=1, busy=True)], ["no-microphone"], "box", None),
        ([Card("mic", inputs=1)], ["no-speaker"], None, "mic"),
    ],
)
def test_what_is_left_is_used(plug, cards, faults, speaker, microphone):
    audio = plug(*cards)
    device = opened()
    audio.run(0.1)
    assert (device.faults, device.speaker, device.microphone) == (faults, speaker, microphone)
    assert device.clock == pytest.approx(0.1 if cards else 0)


def test_without_portaudio_the_cure_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
    assert opened().faults == ["no-portaudio"]


def test_a_device_is_found_by_a_part_of_its_name_whatever_its_card_number(plug):
    plug(Card("Built-in", 1, 2), Card("Jabra 410 Pro (hw:1,0)", 1, 2), Card("Jabra 410 (hw:2,0)", 1, 2))
    assert find("JABRA", microphone=True).index == 1
    assert find("Jabra 410 (hw:5,0)", microphone=False).index == 2
    device = opened(microphone="Headset", speaker="pro")
    assert (device.faults, device.microphone) == (["other-microphone"], "Built-in")


def test_a_hush_fades_out_at_once(plug):
    audio = plug(Card("USB", 1, 2))
    device = opened()
    start = device.play(stereo(110, 5), 24000)
    audio.run(start + 0.02)
    device.hush()
    audio.run(0.1)
    played = np.concatenate(audio.streams[0].played)[:, 0].astype(int)
    assert np.abs(played[round((start + 0.031) * 48000) :]).max() <= 2
    assert np.abs(np.diff(played)).max() < 200


def test_a_reader_that_lags_loses_the_oldest_sound_and_not_the_time(plug):
    audio = plug(Card("USB", 1, 2))
    device = opened()
    audio.run(25)
    capture = device.read(0)
    assert len(capture.near) <= 10 * 16000
    assert capture.time == pytest.approx(15, abs=0.05)


def test_a_headset_that_is_unplugged_and_plugged_in_again_is_taken_back(plug):
    headset, now = Card("Headset", 1, 2), [0.0]
    audio = plug(Card("Laptop", outputs=2), headset)
    device = Device()
    hotplug = Hotplug(device, "headset", "headset", lambda: now[0])
    now[0] += 5
    assert not hotplug.broken() and not hotplug.search_is_due()
    audio.unplug(headset)
    assert hotplug.broken()
    assert hotplug.reopen() == ["other-speaker", "microphone-lost"]
    now[0] += 5
    assert hotplug.search_is_due() and hotplug.reopen() == []
    audio.plugged.insert(0, headset)  # at another index
    assert hotplug.reopen() == ["microphone-back"]
    assert (device.speaker, device.microphone) == ("Headset", "Headset")


def test_a_stream_that_stops_calling_is_dead(plug, monkeypatch):
    plug(Card("USB", 1, 2))
    device, later = opened(), time.monotonic() + 10
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert not device.running


@pytest.mark.slow
@pytest.mark.parametrize(
    ("alive", "told_at"),
    [((), [30]), (range(40), []), ((0, 1, 35), [32, 66])],
    ids=["denied from the start", "a quiet room", "muted twice in mid-game"],
)
def test_a_muted_microphone_is_told_of_after_half_a_minute(plug, monkeypatch, alive, told_at):
    monkeypatch.setattr(microphone, "_IDLE_SLEEP", 0.001)  # real seconds, beside the simulated ones
    audio = plug(Card("Mac", 1, 2))
    room, idle = DeviceAudio(Wiring("sound"), Inbox()), threading.Event()
    read = room.device.read
    room.device.read = lambda timeout: read(0) or idle.set()
    try:
        room.prepare(Settings())
        told = []
        for second in range(max([35, *told_at]) + 3):
            audio.run(1, lambda times, on=second in alive: on * 3 * np.sin(3000 * times))
            idle.clear()
            idle.wait()
            room.look_after(Settings())
            told += [(notice, pytest.approx(room.now, abs=2.5)) for notice in room.take_notices()]
        assert told == [("microphone-silent", second + 1) for second in told_at] and room.hears
    finally:
        room.close()


@pytest.mark.parametrize(("silence", "delay"), [(0, 0), (8, 0), (2, 0.9)], ids=["start", "pause", "wireless"])
def test_a_loudspeaker_that_dozes_is_woken_before_the_first_syllable(plug, silence, delay):
    audio = plug(Card("Bluetooth", outputs=2))
    device = Device(echo_delay=lambda: delay)
    device.open()
    if silence:
        device.play(stereo(440, 0.1), 24000)
        audio.run(silence)
    start = round(device.play(stereo(440, 0.1), 24000) * 48000)
    audio.run(1)
    played = np.concatenate(audio.streams[0].played)[:, 0]
    before = played[start - 16000 : start].reshape(10, -1)
    assert before.max(axis=1).min() > 100 and pitch(before.ravel(), 48000) < 35
    assert pitch(played[start : start + 4800], 48000) == pytest.approx(440, abs=10)


def test_a_loudspeaker_that_was_woken_ahead_sounds_at_once(plug):
    audio = plug(Card("Bluetooth", outputs=2))
    device = Device()
    device.open()
    device.wake()
    audio.run(0.5)
    assert device.play(stereo(440, 0.1), 24000) == device.clock
    assert np.concatenate(audio.streams[0].played)[:16000].reshape(10, -1).max(axis=1).min() > 100


def test_brisk_play_does_not_wait_and_its_silences_are_not_digital(plug):
    audio = plug(Card("USB", 1, 2))
    device = opened()
    device.play(stereo(440, 0.1), 24000)
    audio.run(3)
    assert device.play(stereo(440, 0.1), 24000) == device.clock
    assert all(0 < np.abs(block).max() <= 2 for block in audio.streams[0].played[-100:])
    assert not device.read(0).far[-16000:].any()


def test_a_duplex_stream_that_fell_behind_gives_way_to_two_and_the_sound_plays_on(plug):
    audio = plug(Card("PulseAudio", 1, 2))
    room = DeviceAudio(Wiring("sound"), Inbox())
    try:
        room.prepare(Settings())
        room.device.play(stereo(440, 2), 24000)
        for backlog, streams in ((0, 1), (0.02, 1), (0.3, 2)):
            audio.backlog = backlog
            audio.run(0.3)
            assert not room.look_after(Settings()) and len(audio.streams) == streams
        audio.run(1)
        assert pitch(np.concatenate(audio.streams[0].played)[:, 0], 48000) == pytest.approx(440, abs=2)
        assert room.take_notices() == []
    finally:
        room.close()


def test_a_machine_whose_sound_drops_out_gets_larger_buffers_once_the_host_is_silent(plug):
    audio = plug(Card("box", 1, 2))
    with closing(DeviceAudio(Wiring("text"), Inbox())) as room:
        room.prepare(Settings())
        audio.run(0.6)  # past the hum
        sizes = []
        for runs_dry, talks in ((False, False), (True, True), (False, False), (True, False), (True, False)):
            audio.runs_dry = runs_dry
            audio.run(0.1)
            room.playback.end = room.now + 1 if talks else 0
            assert not room.look_after(Settings())
            sizes.append(audio.streams[0].size)
    assert sizes == [480, 480, 960, 1920, 1920]


def test_the_hum_that_wakes_a_loudspeaker_is_not_cut_off_for_larger_buffers(plug):
    audio = plug(Card("box", 1, 2))
    audio.runs_dry, device = True, opened()
    device.wake()
    audio.run(0.2)
    assert not device.strained
    audio.run(0.5)
    assert device.strained


@pytest.mark.parametrize("stalled", [0, 1], ids=["loudspeaker", "microphone"])
@pytest.mark.parametrize("blocks", [5, 25])
def test_two_streams_are_realigned_after_one_has_stalled(plug, stalled, blocks):
    audio = plug(Card("webcam", inputs=1), Card("HDMI", outputs=2, host_api=1))
    device, shifts, heard = opened(), [], 0
    device.wake()
    for block in range(100):
        for number, stream in enumerate(audio.streams):
            if number != stalled or not 20 <= block < 20 + blocks:
                stream.step(tone(1000))
        if capture := device.read(0):
            shifts += [block] * capture.shifted
            heard += len(capture.near)
    assert heard / 16000 == pytest.approx(audio.streams[1].frames / 48000, abs=0.06)
    assert shifts[-1] > 20
    device.play(stereo(440, 0.1), 24000)
    audio.run(0.1)
    assert device.read(0).far[:1100].any()  # no old reference waits before the new
