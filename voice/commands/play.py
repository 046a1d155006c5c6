"""`spielkiste`, `play` and `resume`: turns the flags into a session, and runs it."""

import argparse
import io
import secrets
import sys
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

from grammars import languages
from grammars.lexicon import Noun
from grammars.names import tidy
from grammars.nouns import Nouns
from grammars.spelling import spelling
from rules.board_data import shown
from rules.registry import GAMES
from voice.commands.names_flag import with_given_names
from voice.dialogue.opening import Opening, Past, Wishes
from voice.games.setup import FIGURES, MOST_SEATS
from voice.live.run import converse
from voice.messages.listening import Example
from voice.messages.settings import FLAGS, Settings, Wiring
from voice.session.circumstances import Circumstances
from voice.session.screen import JsonScreen, TextScreen
from voice.session.session import Session
from voice.storage.board_files import default_boards, load_board
from voice.storage.keeper import Keeper
from voice.storage.name_keeper import NameKeeper
from voice.storage.settings_file import read_settings, remember
from voice.storage.voice_file import read_voices
from voice.system import folders
from voice.system.failure import Failure
from voice.transcripts.recording import Recording


def run(arguments: argparse.Namespace) -> int:
    wiring = _wiring(arguments)
    fixed_seed = getattr(arguments, "seed", None)
    seed = secrets.randbelow(10**9) if fixed_seed is None else fixed_seed
    wishes = _wishes(arguments, seed) if arguments.command == "play" else Wishes()
    complaints = _Complaints()
    with closing(Keeper(complaints.add)) as keeper, ExitStack() as opened:
        past = _past(arguments, wishes, keeper)
        stored, faults = read_settings()
        settings = _settings(arguments, stored, wishes)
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
        circumstances = _circumstances(arguments, wiring, opened)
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
        if wiring.audio_in:
            from voice.batch import sound_files

            sound_files.converse(session, wiring)
        else:
            converse(session, wiring)
    return 0


class _Complaints:
    """Faults of files, for standard error. They wait until play begins, since a failure is one line."""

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


def _circumstances(arguments: argparse.Namespace, wiring: Wiring, opened: ExitStack) -> Circumstances:
    writes_sound = bool(wiring.audio_out)
    if arguments.json or wiring.input != "voice" or wiring.audio_in:
        return Circumstances(not arguments.json, None, writes_sound)
    from voice.session.second_model import SecondModel

    return Circumstances(True, opened.enter_context(closing(SecondModel())), writes_sound)


def _wiring(arguments: argparse.Namespace) -> Wiring:
    if arguments.audio_in and arguments.input in ("text", "keys"):
        arguments.usage_error(
            f"--audio-in stands in for the microphone, which --input {arguments.input} does not use"
        )
    read = [path.resolve() for path in (arguments.audio_in, getattr(arguments, "board", None)) if path]
    written = [path.resolve() for path in (arguments.record, arguments.audio_out) if path]
    if len({*read, *written}) < len(set(read)) + len(written):
        raise Failure(f"{written[-1]} would overwrite another file of this command. Give it its own name.")
    way_in = arguments.input or ("text" if arguments.json and not arguments.audio_in else "voice")
    mute = bool(arguments.mute or (arguments.json and way_in == "text"))
    return Wiring(way_in, mute, arguments.audio_in, arguments.audio_out)


def _wishes(arguments: argparse.Namespace, seed: int) -> Wishes:
    game, refuse = arguments.game, arguments.usage_error
    record = GAMES[game]
    if arguments.variant and arguments.variant not in record.variants:
        refuse(
            f"the game {game} has {' and '.join(record.variants) or 'no variants'}, not {arguments.variant}"
        )
    if arguments.cards == "real" and "cards" not in record.real_things:
        refuse(f"the game {game} has no cards")
    people, computers = (_animals(arguments, names) for names in (arguments.players, arguments.computer))
    seats = [*(people or ("a person",)), *(computers or ())]
    if len(seats) > MOST_SEATS or len(set(seats)) < len(seats):
        refuse(f"a game has at most {MOST_SEATS} seats, one of them a person's, and each animal once")
    real = [
        None if flag is None else flag == "real"
        for flag in (arguments.dice, arguments.pieces, arguments.cards)
    ]
    board = load_board(arguments.board, game, seed) if arguments.board else None
    return Wishes(game, arguments.variant, people, computers, board, *real)


def _animals(arguments: argparse.Namespace, names: str | None) -> tuple[str, ...] | None:
    """By id, by name in any language, or by a player's remembered name."""
    if names is None:
        return None
    chosen = []
    for name in names.replace(",", " ").split() or [""]:
        figure = next((figure for figure in FIGURES if _is_called(figure, name)), None) or _whose(name)
        if not figure:
            arguments.usage_error(f"{shown(name)} is no animal of the game: choose from {', '.join(FIGURES)}")
        chosen.append(str(figure))
    return tuple(chosen)


def _whose(name: str) -> str | None:
    known = read_settings()[0].names
    return next((figure for figure in known if known[figure].casefold() == tidy(name).casefold()), None)


def _is_called(figure: str, name: str) -> bool:
    keys = ((spelling(code).key, Nouns(code).forms(Noun("animal", figure))[""]) for code in languages())
    return name.lower() == figure or any(key(name) == key(word) for key, word in keys)


def _past(arguments: argparse.Namespace, wishes: Wishes, keeper: Keeper) -> Past:
    past = Past(shelf=keeper.shelf()) if wishes.people else keeper.past()
    if arguments.command == "resume" and not past.unfinished:
        if keeper.unreadable_saves:
            raise keeper.unreadable_saves[0]
        raise Failure(
            f"There is no unfinished game in {folders.saves()}. Start spielkiste to play a new one."
        )
    return past


def _settings(arguments: argparse.Namespace, stored: Settings, wishes: Wishes) -> Settings:
    flags = {"language": arguments.lang, **{name: getattr(arguments, name) for name in FLAGS}}
    language = arguments.lang or stored.language
    flags["names"] = with_given_names(arguments, wishes.people or (), stored.names, language)
    chosen = {
        key: value for key, value in flags.items() if value is not None and value != getattr(stored, key)
    }
    with suppress(Failure):  # a disk that refuses this refuses the save too, and the host tells of that
        remember(chosen, stored.names)
    return replace(stored, **chosen)
