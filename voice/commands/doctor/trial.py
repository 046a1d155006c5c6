"""Has the user say a few words, shows what each engine hears, and offers the better one."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from grammars.spelling import spelling
from voice.commands.doctor.microphone import Recording, level_fault, record
from voice.commands.doctor.report import Report
from voice.dialogue.asking.listed_question import listed_question
from voice.hearing.ear import Ear, hear
from voice.hearing.engines import Recogniser
from voice.live.events import Inbox, Typed
from voice.live.keyboard import read_keyboard
from voice.messages.listening import Drop, Phrase, Verdict
from voice.messages.reply import Earcon, Sound
from voice.sound.device.device import Device
from voice.storage.settings_file import load_settings, save_settings
from voice.system.failure import Failure

_SILENT_TRIES = 2


def try_hearing(report: Report, device: Device, recognisers: Sequence[Recogniser]) -> None:
    words = report.text("doctor-words").split()
    choices = words + report.text("doctor-other-words").split()
    right = {recogniser.name: 0 for recogniser in recognisers}
    recordings: list[Recording] = []
    report.say("doctor-trial")
    for word in words if recognisers else words[:_SILENT_TRIES]:
        report.say("doctor-say", word=word)
        recordings.append(recording := _answer(report, device))
        if not device.running:
            report.problem("microphone-lost")
            return
        if not recording.has_answer:
            report.say("doctor-nothing")
            if sum(not one.has_answer for one in recordings) == _SILENT_TRIES:
                break
            continue
        for recogniser in recognisers:
            heard, reasons = _heard(recogniser, recording, choices)
            right[recogniser.name] += heard == word
            report.say(
                "doctor-heard" if heard else "doctor-unheard", engine=recogniser.name.title(), word=heard
            )
            for reason in () if heard else reasons:
                report.say(f"doctor-drop-{reason}")
    answers = [one for one in recordings if one.has_answer]
    if fault := level_fault(recordings):
        report.problem(fault)
    else:
        report.say("doctor-level")
    if answers:
        peak, room = (max(one.peak for one in answers), max(one.room for one in answers))
        report.detail(report.text("doctor-decibels", peak=round(peak), room=round(room)))
    if answers and recognisers:
        _judge(report, device, recognisers, right, len(answers))


def _judge(
    report: Report, device: Device, recognisers: Sequence[Recogniser], right: dict[str, int], said: int
) -> None:
    for engine, count in right.items():
        report.say("doctor-score", engine=engine.title(), right=count, said=said)
    best = max(recognisers, key=lambda recogniser: right[recogniser.name])
    in_use = report.settings.engine if report.settings.engine in right else recognisers[0].name
    if 2 * right[best.name] <= said:
        report.problem("doctor-few-words")
    if right[best.name] > right[in_use]:
        _offer(report, device, best)
    elif len(recognisers) > 1:
        report.say("doctor-engine-stays", engine=in_use.title())


def _offer(report: Report, device: Device, better: Recogniser) -> None:
    """Offers the better engine. Only a clear yes, spoken or typed, changes the setting."""
    engine = better.name.title()
    yes, no = report.text("doctor-yes"), report.text("doctor-no")
    inbox, typed = Inbox(), list[str]()
    inbox.start_thread("keyboard", lambda: read_keyboard(inbox))

    def has_typed() -> bool:
        if isinstance(event := inbox.get(0), Typed):
            typed.append(spelling(better.language).key(event.text))
        return bool(typed)

    report.say("doctor-offer", engine=engine)
    report.play(Sound(Earcon.LISTEN))
    recording = record(device, has_typed)
    if (typed[0] if typed else _heard(better, recording, [yes, no])[0]) not in (yes, yes[0]):
        report.say("doctor-offer-declined")
        report.detail(f"spielkiste --engine {better.name}")
        return
    try:
        save_settings(replace(load_settings(), engine=better.name))
    except Failure as failure:
        report.problem("doctor-not-remembered")
        report.detail(failure)
    else:
        report.say("doctor-offer-taken", engine=engine)


def _answer(report: Report, device: Device) -> Recording:
    report.play(Sound(Earcon.LISTEN))
    return record(device)


def _heard(recogniser: Recogniser, recording: Recording, choices: Sequence[str]) -> tuple[str, list[Drop]]:
    """Returns the choice on which a game would act, or "", and why any sound would get no reply."""
    written = {spelling(recogniser.language).spoken(choice): choice for choice in choices}
    with closing(Ear(recogniser, threaded=False)) as ear:
        ear.listen(listed_question(recogniser.language, [Phrase(text, text) for text in written]))
        hearings = hear(ear, [recording.samples])
    acted = (written[hearing.phrase] for hearing in hearings if hearing.verdict is Verdict.ACT)
    return next(acted, ""), list(dict.fromkeys(hearing.reason for hearing in hearings if hearing.reason))
