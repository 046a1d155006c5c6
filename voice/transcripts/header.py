"""A transcript's header: the dialogue's opening as `key: value` lines."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from grammars import languages
from rules.registry import GAMES
from voice.dialogue.opening import Opening, Wishes, opened
from voice.messages.settings import Settings
from voice.storage import game_data as data
from voice.storage.board_files import GAMES_WITH_BOARD_FILES, default_boards
from voice.storage.settings_file import differences, settings_from
from voice.system.files import check_format, file_failure
from voice.transcripts.past import past_from, past_to_data
from voice.transcripts.values import json_value, lines_of

FORMAT = 3
_KEY = re.compile(
    "format|language|seed|game|variant|players|computer|dice|pieces|cards|board|settings|start|last game"
    "|last board|own board|(old game|saved game|shelf|shelf name|own board) [1-9][0-9]{0,5}"
)
# The language has a line of its own, and the names come when they are needed. No replay needs the rest.
_LEFT_OUT = ("language", "names", "engine", "voice", "microphone", "speaker", "narrator")


def header_lines(opening: Opening) -> list[str]:
    """A long value is wrapped, with its key on every line."""
    wishes, past = opening.wishes, opening.past
    settings = {k: v for k, v in differences(Settings(), opening.settings).items() if k not in _LEFT_OUT}
    values = {
        "format": FORMAT,
        "language": opening.settings.language,
        "seed": opening.seed,
        "game": wishes.game,
        "variant": wishes.variant,
        "players": wishes.people and ", ".join(wishes.people),
        "computer": wishes.computers and ", ".join(wishes.computers),
        **{
            name: {True: "real", False: no}.get(getattr(wishes, field))
            for name, field, no in data.REAL_THINGS
        },
        "board": wishes.board and wishes.board.to_data(),
        "settings": settings or None,
        "start": "resume" if opening.resume else "offer" if past.interrupted else None,
        **past_to_data(past),
    }
    return [line for key, value in values.items() if value is not None for line in lines_of(key, value)]


def is_header_key(key: str) -> bool:
    return bool(_KEY.fullmatch(key))


def opening_from(path: Path, header: Mapping[str, str]) -> Opening:
    try:
        language = data.one_of("language", header.get("language", ""), languages())
        settings = (
            json_value(header, "settings", lambda given: settings_from(path, given, Settings())) or Settings()
        )
        start = data.one_of("start", header["start"], ("resume", "offer")) if "start" in header else None
        past = past_from(header, interrupted=start == "offer")
        if start and not (past.unfinished and (start == "offer" or opened(past.unfinished[0]))):
            raise ValueError("start is given, but no saved game")
        settings = replace(settings, language=language)
        return Opening(settings, _seed(header), default_boards(), _wishes(header), past, start == "resume")
    except ValueError as fault:
        raise file_failure(path, f"in the header, {fault}. Mend it, or record the game again.") from None


def check_version(path: Path, version: str) -> None:
    check_format(path, int(version) if version.isdecimal() and len(version) < 20 else version, FORMAT)


def _seed(header: Mapping[str, str]) -> int:
    try:
        return int(header.get("seed", ""))
    except ValueError:
        raise ValueError("the seed is missing or no whole number") from None


def _wishes(header: Mapping[str, str]) -> Wishes:
    game = data.one_of("game", header["game"], tuple(GAMES)) if "game" in header else None
    variant = (
        data.one_of("variant", header["variant"], GAMES[game].variants if game else ())
        if "variant" in header
        else None
    )
    people, computers = (
        data.figures(key, header[key].replace(",", " ").split()) if key in header else None
        for key in ("players", "computer")
    )
    if people is not None or computers:
        data.check_seats(("a person",) if people is None else people, computers or ())
    if "board" in header and game not in GAMES_WITH_BOARD_FILES:
        raise ValueError("a board is given, but no game that takes one")
    real = {
        field: data.one_of(name, header[name], ("real", no)) == "real"
        for name, field, no in data.REAL_THINGS
        if name in header
    }
    board = json_value(header, "board", lambda board: data.board_from_data(board, str(game)))
    return Wishes(game, variant, people, computers, board, **real)
