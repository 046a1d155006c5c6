"""The natural voice, with the real Piper, and how it comes and goes."""

import os
import signal
import threading
import time
from contextlib import closing, suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from models import background, store
from models.catalogue import MODELS
from tests.speech.pitch import pitch
from tests.speech.processes import workers
from voice.messages.reply import Say
from voice.messages.settings import Settings
from voice.session.session import sample_session
from voice.sound.samples import RATE
from voice.speech import host_voice
from voice.speech.renderer import Renderer
from voice.speech.worker import SpeechFault, Worker
from voice.storage.settings_file import load_settings

pytestmark = pytest.mark.slow

NATURAL = Settings(language="en", voice="natural")
SENTENCE = "The cat gets a yellow bucket."
LONG = "Thank you for the lovely shovel, and now I am hoping for a yellow one."


@pytest.fixture
def openings(monkeypatch):
    """What is rendered ahead: nothing, unless a test adds to it."""
    texts, ask = [], Worker.ask
    monkeypatch.setattr(
        Worker,
        "ask",
        lambda worker, what: {"openings": texts} if [*what] == ["language"] else ask(worker, what),
    )
    return texts


@pytest.fixture
def renderer(piper_model, openings):
    store.folder("piper-en").symlink_to(piper_model.parent)
    with closing(Renderer()) as opened:
        yield opened


def spoken(renderer, text=SENTENCE, settings=NATURAL):
    return next(renderer.clips([Say(text)], settings)).samples[:, 0] / 32768


def is_natural(samples):
    """Pico has nothing above 8 kHz, and eSpeak is a man."""
    power = np.abs(np.fft.rfft(samples, RATE * 10)) ** 2
    return power[85_000:].sum() > 1e-5 * power.sum() and pitch(samples) > 150


def until(holds):
    deadline = time.monotonic() + 90
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def test_it_is_another_voice_and_follows_the_rate(renderer):
    slow, usual, fast = (spoken(renderer, settings=replace(NATURAL, rate=rate)) for rate in (100, 150, 300))
    assert is_natural(usual)
    assert len(slow) > 1.2 * len(usual) > 1.2 * 1.4 * len(fast)
    assert renderer.take_notices() == []


def test_it_is_the_default_and_a_chosen_voice_stays(renderer, home):
    assert is_natural(spoken(renderer, settings=load_settings()))
    for voice in ("system", "pico"):
        (home / "settings.toml").write_text(f'format = 1\nvoice = "{voice}"\n')
        assert not is_natural(spoken(renderer, settings=load_settings()))


@pytest.mark.parametrize("voice", ["natural", "pico", "system"])
def test_a_character_has_another_pitch_at_the_same_pace(renderer, voice):
    settings = replace(NATURAL, voice=voice)
    host, cat, bear = (
        next(renderer.clips([Say(LONG, speaker=who)], settings)).samples[:, 0] / 32768
        for who in ("", "cat", "bear")
    )
    assert pitch(cat) > 1.12 * pitch(host) > 1.12**2 * pitch(bear)
    assert [len(cat), len(bear)] == pytest.approx([len(host)] * 2, rel=0.2)


def test_a_name_is_not_kept_on_disk(renderer, home):
    spoken(renderer, "Hello, Zoë!")
    spoken(renderer, "Hello!")
    renderer.close()
    assert len(list(home.glob("cache/*"))) == 1


def test_a_name_that_is_one_of_the_hosts_own_words_is_not_kept_either(renderer, home):
    session = sample_session("ladder", "en")
    session.start()
    for line in ("my name is Bruno", "yes", "whose turn is it"):
        named = [part for part in session.typed(line).parts if "Bruno" in getattr(part, "text", "")]
        assert list(renderer.clips(named, replace(session.settings, voice="natural")))
    renderer.close()
    assert list(home.glob("cache/*")) == []


def test_what_was_rendered_ahead_needs_no_engine_at_the_next_start(renderer, openings, home, monkeypatch):
    openings.append(SENTENCE)
    spoken(renderer, "Hello!")
    until(lambda: len(list(home.glob("cache/speech-" + "?" * 32 + ".flac"))) == 2)
    renderer.close()
    monkeypatch.setattr(Worker, "render", lambda *_: pytest.fail("rendered again"))
    with closing(Renderer()) as later:
        assert is_natural(spoken(later))


def test_a_killed_engine_is_started_again(renderer):
    spoken(renderer, "Hello!")
    os.kill(workers("voice.speech.natural_worker")[-1], signal.SIGTERM)
    assert is_natural(spoken(renderer))
    assert renderer.take_notices() == []


def test_phonemes_in_a_name_stay_text(renderer):
    assert len(spoken(renderer, "[[w w w w]]")) > 1.2 * RATE  # four times "double u", not the bare sounds


def no_piper(monkeypatch, tmp_path):
    monkeypatch.setattr(host_voice, "find_spec", lambda name: None)


def no_download(monkeypatch, tmp_path):
    store.folder("piper-en").unlink()


def damaged_model(monkeypatch, tmp_path):
    (tmp_path / "voice.onnx").write_bytes(b"not a model")
    monkeypatch.setattr(store, "voice_file", lambda language: tmp_path / "voice.onnx")


def fault_in_mid_game(monkeypatch, tmp_path):
    def fail(worker, request):
        if "model" in request:
            raise SpeechFault("out of memory")
        return render(worker, request)

    render = Worker.render
    monkeypatch.setattr(Worker, "render", fail)


@pytest.mark.parametrize(
    ("fault", "notice"),
    [
        (no_piper, "speech-natural-not-installed"),
        (no_download, "speech-natural-missing"),
        (damaged_model, "speech-natural-broken"),
        (fault_in_mid_game, "speech-natural-broken"),
    ],
)
def test_after_any_failure_another_voice_speaks_and_says_why_once(
    renderer, monkeypatch, tmp_path, fault, notice
):
    fault(monkeypatch, tmp_path)
    for notices in ([notice], []):
        samples = spoken(renderer)
        assert len(samples) > RATE
        assert not is_natural(samples)
        assert renderer.take_notices() == notices


def test_a_language_without_it_gets_another_voice(renderer):
    spoken(renderer, "Hello!")
    assert spoken(renderer, "Hallo!", replace(NATURAL, language="de")).any()
    assert renderer.take_notices() == ["speech-natural-missing"]
    assert is_natural(spoken(renderer))


@pytest.fixture
def hub(piper_model, openings, monkeypatch):
    """A hub on loopback with the English voice. It holds its answers back while `open` is not set."""

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            server.open.wait()
            file = piper_model.with_name(self.path.rpartition("/")[2])
            with suppress(ConnectionError):
                if file.exists():
                    self.send_response(200)
                    self.end_headers()
                    self.wfile.write(file.read_bytes())
                else:
                    self.send_error(404)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests, server.open = 0, threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE")
        yield server
        server.open.set()
        server.shutdown()


def test_the_first_start_speaks_while_the_voice_comes_and_then_takes_it(hub, vosk_models, capsys):
    with closing(Renderer()) as renderer:
        first = spoken(renderer, settings=Settings())
        assert len(first) > RATE and not is_natural(first)
        assert "piper-en, 64 MB" in capsys.readouterr().err
        hub.open.set()
        until(lambda: is_natural(spoken(renderer, settings=Settings())))
        assert renderer.take_notices() == []


def test_a_fetch_ends_with_the_host_and_is_taken_up_at_the_next_start(hub, vosk_models):
    with closing(Renderer()) as renderer:
        spoken(renderer)
        assert renderer.take_notices() == ["speech-natural-coming"]
        until(lambda: hub.requests)
        assert workers("models.background")
    assert not workers("models.background")
    assert host_voice.voice_to_fetch(NATURAL) and not background.resting_cause(MODELS["piper-en"])


def test_a_failed_fetch_is_reported_with_its_cause_and_not_repeated(hub, vosk_models):
    hub.open.set()
    for _ in range(2):
        with closing(Renderer()) as renderer:
            assert spoken(renderer, "Hallo!", Settings(language="de")).any()
            until(lambda: not workers("models.background"))
            assert spoken(renderer, "Hallo!", Settings(language="de")).any()
            assert renderer.take_notices() == ["unfetched-voice-refused"]
    assert hub.requests == 2  # the revision, and main


@pytest.mark.parametrize("choice", [{"voice": "system"}, {"voice": "pico"}, {"narrator": "reader"}])
def test_nothing_is_fetched_for_a_family_that_chose_another_voice(hub, choice):
    assert host_voice.voice_to_fetch(Settings()) and not host_voice.voice_to_fetch(Settings(**choice))
