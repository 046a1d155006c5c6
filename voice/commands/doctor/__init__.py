"""`spielkiste doctor`: checks all that play needs, and tells each result with its cure."""

import argparse
from contextlib import closing
from dataclasses import replace

from voice.commands.doctor import checks
from voice.commands.doctor.report import Report
from voice.commands.doctor.trial import try_hearing
from voice.sound.device.device import Device
from voice.speech.renderer import Renderer
from voice.storage.settings_file import read_settings
from voice.system.failure import Failure


def run(arguments: argparse.Namespace) -> int:
    settings, faults = read_settings()
    broken_settings = next(iter(faults), None)
    given = {"language": arguments.lang, "microphone": arguments.microphone, "speaker": arguments.speaker}
    given["engine"] = arguments.engine
    settings = replace(settings, **{name: value for name, value in given.items() if value is not None})
    with closing(Renderer()) as renderer, closing(Device()) as device:
        device.open(settings.microphone, settings.speaker)
        # A plain voice, since the natural one may be what is broken, and would be fetched.
        plain = "system" if settings.voice == "system" else "pico"
        report = Report(replace(settings, voice=plain, earcons=True), device, renderer)
        report.say("doctor-hello")
        if broken_settings:
            report.problem("doctor-settings")
            report.detail(broken_settings)
        checks.check_devices(report, device)
        checks.check_system_voices(report)
        checks.check_natural_voice(report, chosen=settings.voice == "natural")
        checks.check_downloads(report)
        checks.check_folders(report)
        recognisers = checks.check_models(report, arguments.engine or "auto")
        checks.tell_of_drops(report)
        if device.microphone:
            try_hearing(report, device, recognisers)
        report.say("doctor-end", problems=len(report.problems))
    if report.problems:
        raise Failure(report.problems[0])
    return 0
