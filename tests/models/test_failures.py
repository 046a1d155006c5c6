"""A fetch that fails for good is told once with its cause, rests, and is shown by the doctor."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from grammars import languages
from grammars.message_catalogue import catalogue
from models import background, failures, store
from models.catalogue import MODELS
from models.errors import Cause, ModelError
from tests.speech.processes import workers
from voice.commands.doctor import checks
from voice.commands.doctor.report import Report
from voice.messages.settings import Settings
from voice.session.session import sample_session
from voice.sound.device.device import Device

UNSERVED = MODELS["vosk-en"]


def until(holds):
    deadline = time.monotonic() + 90
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def fetched_in_the_background():
    with closing(background.BackgroundFetch(UNSERVED)) as fetch:
        until(lambda: fetch.done)
        return fetch.lasting_cause


@pytest.mark.parametrize(
    ("faults", "cause", "words"),
    [
        (["404"] * 2, Cause.REFUSED, "does not hand out"),
        (["403"] * 2, Cause.REFUSED, "does not hand out"),
        (["garble", "404"], Cause.CHECKSUM, "a different file"),
        (["404", "garble"], Cause.CHECKSUM, "a different file"),
        (["404", *["503"] * 6], None, "busy"),
        (["429 wait 3600"], None, "busy"),
        ([], Cause.FULL, "not enough room"),
    ],
)
def test_the_doctor_shows_the_cause_until_the_model_has_come(hub, monkeypatch, capsys, faults, cause, words):
    def examined():
        capsys.readouterr()
        checks.check_downloads(Report(Settings(), Device(), None))
        return capsys.readouterr().out

    hub.faults += faults
    with monkeypatch.context() as disk, pytest.raises(ModelError):
        if cause is Cause.FULL:
            usage = shutil.disk_usage(store.root())._replace(free=1000)
            disk.setattr(shutil, "disk_usage", lambda _: usage)
        store.fetch("vosk-de")
    assert background.resting_cause(MODELS["vosk-de"]) is cause
    assert words in examined() and "vosk-de" in examined()
    store.fetch("vosk-de")
    assert examined() == "" and not list(store.root().glob("*.failed"))


@pytest.mark.slow
def test_a_refused_model_rests_for_a_week(hub, capfd, monkeypatch):
    assert [fetched_in_the_background() for _ in range(2)] == [Cause.REFUSED] * 2
    assert hub.revisions == [UNSERVED.revision, "main"] and capfd.readouterr() == ("", "")
    later = time.time() + 8 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert not background.resting_cause(UNSERVED)


@pytest.mark.slow
def test_having_no_network_is_no_failure_for_good(hub):
    hub.shutdown()
    hub.server_close()
    assert fetched_in_the_background() is None and not background.resting_cause(UNSERVED)
    assert failures.last(UNSERVED).cause is Cause.OFFLINE


@pytest.mark.slow
def test_a_folder_that_takes_no_note_still_gives_the_cause(hub, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SPIELKISTE_MODELS", str(tmp_path / "file" / "models"))
    assert fetched_in_the_background() is Cause.FOLDER


@pytest.mark.skipif(sys.platform != "linux", reason="finds the process in /proc")
@pytest.mark.parametrize(("name", "cause"), [("SIGKILL", Cause.OTHER), ("SIGTERM", None)])
def test_a_fetch_that_dies_has_failed_unless_the_machine_shuts_down(hub, name, cause):
    with closing(background.BackgroundFetch(UNSERVED)) as fetch:
        until(lambda: workers("models.background"))
        os.kill(workers("models.background")[-1], getattr(signal, name))
        until(lambda: fetch.done)
        assert fetch.lasting_cause is cause is background.resting_cause(UNSERVED)


@pytest.mark.slow
def test_a_fetch_ends_with_a_host_that_is_killed(hub):
    code = "from models import background as b; f = b.BackgroundFetch(b.MODELS['whisper']); print(); input()"
    command = [sys.executable, "-u", "-c", code]
    with (
        store.disk.staging(print),  # so that the fetch would wait for ever
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host,
    ):
        host.stdout.readline()
        fetch = psutil.Process(host.pid).children()[-1]
        host.kill()
        until(lambda: has_ended(fetch))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("language", languages())
def test_each_cause_is_told_once_in_the_players_language(language):
    causes, told = [cause for cause in Cause if cause.lasts], []
    for _ in range(2):
        session = sample_session("ladder", language)
        session.start()
        told.append([session.notice(f"unfetched-voice-{cause}").text for cause in causes])
    for cause, first, second in zip(causes, *told, strict=True):
        assert catalogue(language).text(f"unfetched-cause-{cause}") in first and second == ""
