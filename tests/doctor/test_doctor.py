"""The doctor, with real voices and recognisers, and a user who answers through a stand-in device."""

import io
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
import soundfile

from grammars.message_catalogue import catalogue
from models import machine
from tests import people
from tests.support import ROOT, SPIELKISTE
from voice.cli import main
from voice.commands import doctor
from voice.commands.doctor import checks, microphone, report
from voice.messages.listening import Drop
from voice.sound.device import portaudio
from voice.sound.device.capture import Capture
from voice.sound.samples import pcm
from voice.speech.players import SyntheticPlayers
from voice.storage.settings_file import load_settings

WORDS = {
    "en": ["yellow", "roll", "three", "cat", "green"],
    "de": ["gelb", "würfeln", "drei", "katze", "grün"],
}


class Desk:
    """A device whose microphone gives the next of `answers` after each ping."""

    def __init__(self):
        self.speaker, self.microphone, self.running = "Desk loudspeaker", "Desk microphone", True
        self.faults, self.answers, self.played, self._next = [], [], [], None

    def play(self, samples, rate):
        self.played.append(samples)

    def forget(self):
        self._next = self.answers.pop(0) if self.answers else None

    def read(self, timeout):
        samples, self._next = self._next, None
        return None if samples is None else Capture(0, samples, 0 * samples)

    def open(self, *names):
        self.asked_for = names

    def drain(self):
        pass

    close = drain


@pytest.fixture
def desk(monkeypatch):
    device = Desk()
    monkeypatch.setattr(doctor, "Device", lambda: device)
    monkeypatch.setattr(
        portaudio, "list_devices", lambda: [portaudio.DeviceInfo(0, "USB Box", 1, 2, 48000, 0)]
    )
    monkeypatch.setattr("sys.stdin", io.StringIO())
    return device


@pytest.fixture(scope="module")
def said():
    with SyntheticPlayers() as players:
        return {name: [players.say(word, name, after=1.2) for word in words] for name, words in WORDS.items()}


@pytest.fixture
def examine(capfd):
    def run(*arguments):
        status = main(["doctor", "--lang", "en", *arguments])
        out, error = capfd.readouterr()
        assert error.count("\n") == status
        return status, out

    return run


def changed(takes, gain=1.0, noise=0.0):
    hiss = np.random.default_rng(1).normal(0, noise, max(map(len, takes)))
    return [pcm(take / 32768 * gain + hiss[: len(take)]) for take in takes]


@pytest.mark.parametrize(("language", "score"), [("en", "understood 5 of 5"), ("de", "5 von 5")])
@pytest.mark.slow
def test_a_sound_machine_passes_and_shows_what_it_heard(vosk_models, desk, said, examine, language, score):
    desk.answers = list(said[language])
    status, out = examine("--lang", language)
    assert status == 0
    assert score in out
    assert all(out.lower().count(f": {word}.") == 2 for word in WORDS[language])
    assert '--speaker "USB Box"' in out
    assert '--microphone "USB Box"' in out


@pytest.mark.slow
def test_every_result_is_spoken_too(desk, examine, monkeypatch):
    spoken, clips = [], report.Renderer.clips

    def overheard(renderer, parts, settings):
        spoken.extend(getattr(part, "text", "") for part in parts)
        return clips(renderer, parts, settings)

    monkeypatch.setattr(report.Renderer, "clips", overheard)
    desk.microphone, desk.faults = None, ["no-microphone"]
    _, out = examine()
    printed = [line for line in out.splitlines() if not line.startswith("  ")]
    assert " ".join(printed).split() == " ".join(spoken).split()
    assert len(desk.played) == len(spoken)
    assert all(samples.any() for samples in desk.played)


@pytest.mark.parametrize(
    ("gain", "noise", "verdict"),
    [(0.03, 0, "very quiet"), (30, 0, "too loud"), (1, 0.03, "almost as loud as you"), (1, 0.001, "is good")],
)
@pytest.mark.slow
def test_the_level_is_judged_without_a_model(desk, said, examine, gain, noise, verdict):
    desk.answers = changed(said["en"], gain, noise)
    status, out = examine()
    assert verdict in out
    assert status == 1
    assert "  spielkiste models fetch --lang en" in out
    assert not os.listdir(os.environ["SPIELKISTE_MODELS"])


@pytest.mark.parametrize(("noise", "verdict"), [(0, "privacy settings"), (0.001, "I heard no voice")])
@pytest.mark.slow
def test_a_silent_user_is_asked_only_twice(vosk_models, desk, said, examine, monkeypatch, noise, verdict):
    monkeypatch.setattr(microphone, "WAIT_SECONDS", 0.3)
    desk.answers = changed(said["en"], 0, noise)
    status, out = examine()
    assert (status, out.count("Please say")) == (1, 2)
    assert verdict in out


@pytest.fixture
def both_engines(whisper_folder, vosk_models, monkeypatch):
    """On a machine so slow that `auto` takes Vosk."""
    monkeypatch.setattr(machine, "whisper_seconds", lambda: 3)
    (vosk_models / "whisper").symlink_to(whisper_folder / "whisper")


@pytest.mark.parametrize(("answer", "engine"), [("yes", "whisper"), ("no", "auto"), (None, "auto")])
def test_the_better_engine_is_offered_and_taken_only_on_a_yes(
    both_engines, speech, desk, examine, monkeypatch, answer, engine
):
    """The tiny Vosk model cannot hear people, so Whisper is truly the better one here."""
    recordings = [clip for clip in people.clips(speech, "en") if clip.role == "command" and not clip.child]

    def person(word):
        return pcm(np.pad(next(clip for clip in recordings if clip.text == word).samples(), 20000))

    words = ["one", "two", "three", "four", "five"]
    text = report.Report.text
    monkeypatch.setattr(
        report.Report,
        "text",
        lambda self, message, **values: (
            " ".join(words) if message == "doctor-words" else text(self, message, **values)
        ),
    )
    monkeypatch.setattr(microphone, "WAIT_SECONDS", 6 if answer else 1)
    desk.answers = [person(word) for word in (*words, answer) if word]
    _, out = examine()
    assert "Whisper understood you better" in out
    assert load_settings().engine == engine


def broken_settings(home, monkeypatch):
    (home / "settings.toml").write_text("rate = = 3")


def unwritable_home(home, monkeypatch):
    (home / "saves").touch()


def full_disk(home, monkeypatch):
    monkeypatch.setattr(checks, "FREE_MEGABYTES", 10**12)


def damaged_model(home, monkeypatch):
    link = Path(os.environ["SPIELKISTE_MODELS"]) / "vosk-en"
    link.unlink()
    for file in (ROOT / "tests/vosk-test-model/en").rglob("*.*"):
        copy = link / file.relative_to(ROOT / "tests/vosk-test-model/en")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text("damaged")


def no_voice(home, monkeypatch):
    (home / "sitecustomize.py").write_text("import pyttsx3; pyttsx3.init = lambda: 1 / 0")
    monkeypatch.setenv("PYTHONPATH", str(home))


def chosen_voice_missing(home, monkeypatch):
    (home / "settings.toml").write_text('format = 1\nvoice = "natural"')


@pytest.mark.parametrize(
    ("fault", "cure"),
    [
        (broken_settings, "Mend it or delete it"),
        (unwritable_home, "set SPIELKISTE_HOME"),
        (full_disk, "Make some room"),
        (damaged_model, "Vosk does not load"),
        (no_voice, "I can only write"),
        (chosen_voice_missing, "spielkiste models fetch piper-"),
    ],
)
@pytest.mark.slow
def test_a_fault_gets_its_cure_and_the_other_checks_go_on(
    vosk_models, desk, examine, home, monkeypatch, fault, cure
):
    desk.microphone = desk.speaker = None
    fault(home, monkeypatch)
    status, out = examine()
    assert status == 1
    assert cure in out
    assert "One thing needs mending" in out


@pytest.mark.slow
def test_it_ends_by_itself_with_no_devices_and_no_input(home, tmp_path):
    (tmp_path / "none.conf").write_text("pcm.default { type pulse }")  # hides real sound cards
    nothing = {"ALSA_CONFIG_PATH": str(tmp_path / "none.conf"), "PULSE_SERVER": f"unix:{tmp_path}/none"}
    ended = subprocess.run(
        [SPIELKISTE, "doctor", "--lang", "de"],
        env={**os.environ, **nothing},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=100,
    )
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert "Lautsprecher" in ended.stdout
    assert "Die deutsche Stimme funktioniert" in ended.stdout
    assert not os.listdir(home)


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_reason_to_drop_an_utterance_can_be_told(language):
    assert len({catalogue(language).text(f"doctor-drop-{reason}") for reason in Drop}) == len(Drop)


@pytest.mark.slow
def test_it_tells_why_sounds_got_no_reply_in_the_last_game(vosk_models, desk, examine, tmp_path):
    with SyntheticPlayers() as players:
        talk = players.say("we are having dinner in the garden", "en", player=1, after=2)
    soundfile.write(tmp_path / "tape.wav", np.tile(talk, 2), 16000)
    assert (
        main(["play", "ladder", "--players", "dog", "--lang", "en", "--audio-in", str(tmp_path / "tape.wav")])
        == 0
    )
    desk.microphone = None
    assert "2 times: That sounded like talk at the table." in examine()[1]
