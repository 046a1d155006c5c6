"""The checks that need nobody to speak."""

import os
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from grammars import languages
from models import failures, store
from models.catalogue import MODELS
from voice.commands.doctor.report import Report
from voice.hearing.engines import Recogniser, installed_engines, open_recogniser
from voice.messages.reply import Earcon, Sound
from voice.sound.device import portaudio
from voice.sound.device.device import Device
from voice.speech.host_voice import SYSTEM, has_piper
from voice.speech.pronouncing import USUAL_RATE
from voice.speech.system import SystemVoice
from voice.speech.worker import SpeechFault, Worker
from voice.storage.drops import read_drops
from voice.system import folders
from voice.system.failure import Failure

FREE_MEGABYTES = 20  # far more than the saves of a childhood need


def check_devices(report: Report, device: Device) -> None:
    for fault in device.faults:
        report.problem(fault)
    if device.speaker:
        report.say("doctor-speaker", name=device.speaker)
        report.play(Sound(Earcon.TURN, -1), Sound(Earcon.TURN, 1))
        report.say("doctor-speaker-silent")
    if device.microphone:
        report.say("doctor-microphone", name=device.microphone)
    try:
        devices = portaudio.list_devices()
    except portaudio.NoPortAudio:
        return
    choices = [f'--speaker "{one.name}"' for one in devices if one.outputs]
    choices += [f'--microphone "{one.name}"' for one in devices if one.inputs]
    if choices:
        report.say("doctor-devices")
    for choice in dict.fromkeys(choices):
        report.detail(choice)


def check_system_voices(report: Report) -> None:
    with closing(SystemVoice()) as system:
        try:
            for language in languages():
                if voice := system.voice(language):
                    if not system.render("1", language, USUAL_RATE).any():
                        raise SpeechFault(f"{voice.name} gives only silence")
                    report.say("doctor-voice", language=language, name=voice.name)
                elif language == report.settings.language:
                    report.problem(f"speech-no-language-{SYSTEM}")
                else:
                    report.say("doctor-no-other-voice", language=language)
        except SpeechFault as fault:
            report.problem(f"speech-no-voice-{SYSTEM}")
            report.detail(fault)


def check_natural_voice(report: Report, chosen: bool) -> None:
    """Tries Piper. Its lack is a problem only for a family that chose it."""
    language = report.settings.language
    tell_lack = report.problem if chosen else report.say
    model = store.voice_file(language)
    if not has_piper():
        tell_lack("doctor-natural-not-installed")
        report.detail(f"{'run.cmd' if SYSTEM == 'windows' else './run'} --voice natural")
        report.detail("pipx inject spielkiste piper-tts")
    elif model is None:
        tell_lack("doctor-natural-missing")
        report.detail(f"spielkiste models fetch piper-{language}")
    else:
        with closing(Worker("voice.speech.natural_worker", patience=3)) as worker:
            try:
                worker.render({"model": str(model.absolute()), "length": 1.0, "text": "1"})
            except SpeechFault as fault:
                tell_lack("doctor-natural-broken")
                report.detail(model.parent)
                report.detail(fault)
            else:
                report.say("doctor-natural")


def check_downloads(report: Report) -> None:
    """Tells of failed downloads. The other checks know whether the family misses such a model."""
    for model in MODELS.values():
        if failed := failures.last(model):
            report.say("doctor-unfetched", name=model.name)
            report.say(f"unfetched-cause-{failed.cause}")
            report.detail(failed.text or f"spielkiste models fetch {model.name}")


def check_models(report: Report, only: str) -> list[Recogniser]:
    """Loads each installed engine, or `only` that one, and returns them in the order of "auto".

    It fetches nothing.
    """
    language = report.settings.language
    installed = [engine for engine in installed_engines(language) if only in ("auto", engine)]
    chosen = report.settings.engine
    if not installed or chosen not in ("auto", *installed):
        report.problem("doctor-no-model")
        report.detail(f"spielkiste models fetch --lang {language} --engine {chosen}")
    working = []
    for engine in installed:
        try:
            working.append(open_recogniser(engine, language, fetch=False))
        except Failure as failure:
            report.problem("doctor-model-broken", engine=engine.title())
            report.detail(failure)
        else:
            report.say("doctor-model", engine=engine.title())
    return working


def tell_of_drops(report: Report) -> None:
    """Why sounds got no reply in the last spoken game, the commonest reason first."""
    if drops := read_drops():
        report.say("doctor-drops")
    for reason, count in drops.most_common():
        report.say("doctor-drop-count", count=count, reason=report.text(f"doctor-drop-{reason}"))


def check_folders(report: Report) -> None:
    home = folders.home()
    try:
        free = min(_megabytes_free(folder) for folder in (home, folders.saves()))
    except OSError as error:
        report.problem("doctor-home-unwritable")
        report.detail(f"{home}: {error.strerror}")
    else:
        if free < FREE_MEGABYTES:
            report.problem("doctor-home-full")
        else:
            report.say("doctor-home")
        report.detail(home)
    try:
        _megabytes_free(store.root())
    except OSError as error:
        report.say("doctor-models-unwritable")  # no problem for the models that are there
        report.detail(f"{store.root()}: {error.strerror}")
    else:
        report.say("doctor-models-folder")
        report.detail(store.root())


def _megabytes_free(folder: Path) -> int:
    """Returns the free space, or raises OSError if nothing can be written. It makes no folder."""
    existing = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    with tempfile.TemporaryFile(dir=existing, buffering=0) as trial:
        trial.write(b"trial")
    return shutil.disk_usage(existing).free // 1_000_000
