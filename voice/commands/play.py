"""`spielkiste`, `play` and `resume`: turns the flags into a session, and runs it."""

import argparse
import gc
import io
import secrets
import sys
from contextlib import closing
from dataclasses import replace

from voice.commands.play_flags import settings_of, wiring_of, wishes_of
from voice.dialogue.opening import Opening, Past, Wishes
from voice.live.run import converse
from voice.messages.listening import Example
from voice.session.circumstances import Circumstances
from voice.session.screen import JsonScreen, TextScreen
from voice.session.session import Session
from voice.storage.board_files import default_boards
from voice.storage.drops import note_drops
from voice.storage.keeper import Keeper
from voice.storage.name_keeper import NameKeeper
from voice.storage.settings_file import read_settings
from voice.storage.voice_file import read_voices
from voice.system import folders
from voice.system.failure import Failure
from voice.transcripts.recording import Recording


def run(arguments: argparse.Namespace) -> int:
    wiring = wiring_of(arguments)
    fixed_seed = getattr(arguments, "seed", None)
    seed = secrets.randbelow(10**9) if fixed_seed is None else fixed_seed
    wishes = wishes_of(arguments, seed) if arguments.command == "play" else Wishes()
    wishes, complaints = replace(wishes, varied=fixed_seed is None), _Complaints()
    with closing(Keeper(complaints.add)) as keeper:
        past = _past(arguments, wishes, keeper)
        stored, faults = read_settings()
        settings = settings_of(arguments, stored, wishes)
        names_that_stay = NameKeeper(stored.names).follow(settings.names)
        if fixed_seed is not None:
            settings = replace(settings, taught=())  # the same seed gives the same game, word for word
        opening = Opening(settings, seed, default_boards(), wishes, past, arguments.command == "resume")
        if wiring.input == "voice":
            opening = replace(opening, kept_voices=_kept_voices(complaints))
        if arguments.json and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        recording = Recording(arguments.record, opening) if arguments.record else None
        screen = JsonScreen() if arguments.json else TextScreen()
        circumstances = Circumstances(not arguments.json, bool(wiring.audio_out))
        session = Session(
            recording.opening if recording else opening, screen, keeper, recording, circumstances
        )
        complaints.release(faults)
        if faults:
            session.notice("cannot-read-settings")
        for message in names_that_stay:
            session.notice(message)
        if keeper.unreadable_saves:
            session.notice("cannot-read")
        for name in keeper.unreadable_boards:
            session.notice("shelf-broken", name=name)
        gc.freeze()  # or the first reply would pay for a collection of all that was loaded
        try:
            if wiring.audio_in:
                from voice.batch import sound_files

                sound_files.converse(session, wiring)
            else:
                converse(session, wiring)
        finally:
            if wiring.input == "voice":
                note_drops(session.drops)
    return 0


class _Complaints:
    """Holds back warnings about files until play begins, so that a failure to start is the only line."""

    def __init__(self) -> None:
        self._held: list[Failure] | None = []

    def add(self, fault: Failure) -> None:
        if self._held is None:
            print(f"spielkiste: {fault}", file=sys.stderr)
        else:
            self._held.append(fault)

    def release(self, more: list[Failure]) -> None:
        held, self._held = self._held or [], None
        for fault in (*more, *held):
            self.add(fault)


def _kept_voices(complaints: _Complaints) -> tuple[Example, ...] | None:
    try:
        return read_voices()
    except Failure as failure:
        complaints.add(failure)
        return None


def _past(arguments: argparse.Namespace, wishes: Wishes, keeper: Keeper) -> Past:
    past = Past(shelf=keeper.shelf()) if wishes.people or wishes.circle else keeper.past()
    if arguments.command == "resume" and not past.unfinished:
        if keeper.unreadable_saves:
            raise keeper.unreadable_saves[0]
        raise Failure(
            f"There is no unfinished game in {folders.saves()}. Start spielkiste to play a new one."
        )
    return past
