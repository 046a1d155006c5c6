"""A transcript's header: the dialogue's opening as `key: value` lines, with long values as wrapped JSON."""

import json
import re
import textwrap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import count, takewhile
from pathlib import Path
from typing import Any, TypeVar

from grammars import languages
from rules.registry import GAMES
from voice.dialogue.opening import OldGame, Opening, Past, Shelved, Unopened, Wishes, opened
from voice.games.setup import Setup
from voice.messages.settings import PERSONAL, Settings
from voice.storage import game_data as data
from voice.storage.board_files import GAMES_WITH_BOARD_FILES, default_boards
from voice.storage.settings_file import differences, settings_from
from voice.system.files import check_format, file_failure

FORMAT = 3
Parsed = TypeVar("Parsed")
_KEY = re.compile(
    "format|language|seed|game|variant|players|computer|dice|pieces|cards|board|settings|start|last game"
    "|box|circle|varied|last board|own board|(old game|saved game|shelf|shelf name|own board) [1-9][0-9]{0,5}"
)
_SWITCHES = (*data.KINDS_OF_TABLE, "varied")
# The language has a line of its own, and what is known of the players comes when it is needed.
# No replay needs the rest.
_LEFT_OUT = ("language", *PERSONAL, "engine", "voice", "microphone", "speaker", "narrator")


def header_lines(opening: Opening) -> list[str]:
    """The header for an opening. A long value is wrapped, with its key on every line."""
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
        **{name: "yes" for name in _SWITCHES if getattr(wishes, name)},
        "board": wishes.board and wishes.board.to_data(),
        "settings": settings or None,
        "start": "resume" if opening.resume else "offer" if past.interrupted else None,
        **_past_to_data(past),
    }
    return [line for key, value in values.items() if value is not None for line in lines_of(key, value)]


def is_header_key(key: str) -> bool:
    return bool(_KEY.fullmatch(key))


def opening_from(path: Path, header: Mapping[str, str]) -> Opening:
    """The opening that a header describes. Raises Failure."""
    try:
        language = data.one_of("language", header.get("language", ""), languages())
        settings = (
            json_value(header, "settings", lambda given: settings_from(path, given, Settings())) or Settings()
        )
        start = data.one_of("start", header["start"], ("resume", "offer")) if "start" in header else None
        past = _past_from(header, interrupted=start == "offer")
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
    real: dict[str, Any] = {
        field: data.one_of(name, header[name], ("real", no)) == "real"
        for name, field, no in data.REAL_THINGS
        if name in header
    }
    real |= {name: data.one_of(name, header[name], ("yes",)) == "yes" for name in _SWITCHES if name in header}
    board = json_value(header, "board", lambda board: data.board_from_data(board, str(game)))
    return Wishes(game, variant, people, computers, board, **real)


def wrapped(value: object) -> list[str]:
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else str(value)
    return textwrap.wrap(text, 100, break_long_words=False, break_on_hyphens=False)


def lines_of(key: str, value: object) -> list[str]:
    return [f"{key}: {part}" for part in wrapped(value)]


def json_value(
    header: Mapping[str, str], key: str, parse: Callable[[dict[str, Any]], Parsed]
) -> Parsed | None:
    """Parses the JSON under a key. None if the key is missing. Raises ValueError."""
    if key not in header:
        return None
    text = header[key]
    try:
        return parse(data.json_object(text.lower() if text.isupper() else text))
    except ValueError as fault:
        raise ValueError(f"{key} is broken: {fault}") from None


def _past_to_data(past: Past) -> dict[str, object]:
    """Earlier games and the shelf in outline: no board, no move and no file's name."""
    values: dict[str, object] = {"last game": past.last and _outline(past.last)}
    for n, game in enumerate(past.unfinished, 1):
        values[f"old game {n}"] = _outline(game.setup)
    for n, shelved in enumerate(past.shelf, 1):
        values[f"shelf {n}"] = {"game": shelved.game, "number": shelved.number}
    return values


def _past_from(header: Mapping[str, str], interrupted: bool) -> Past:
    """Earlier games and the shelf. What the recording never opened reads as broken. Raises ValueError."""
    unfinished = tuple(_old_game(header, n) for n in _numbers(header, "old game", "saved game"))
    shelf = [
        json_value(header, f"shelf {n}", partial(_shelved, header, n)) for n in _numbers(header, "shelf")
    ]
    shelf.append(json_value(header, "own board", _only_board))
    last = json_value(header, "last game", partial(_last_game, header))
    return Past(unfinished, interrupted, last, tuple(filter(None, shelf)))


def _outline(setup: Setup) -> dict[str, Any]:
    return data.setup_to_data(replace(setup, board=None, then=None))


def _last_game(header: Mapping[str, str], given: dict[str, Any]) -> Setup:
    board = json_value(header, "last board", dict) or given.get("board")
    return data.setup_from_data({**given, "board": board}, with_board=bool(board))


def _numbers(header: Mapping[str, str], *keys: str) -> Iterator[int]:
    return takewhile(lambda n: any(f"{key} {n}" in header for key in keys), count(1))


def _old_game(header: Mapping[str, str], n: int) -> OldGame:
    history = json_value(header, f"saved game {n}", data.history_from_data)
    outline = json_value(header, f"old game {n}", partial(data.setup_from_data, with_board=False))
    if outline:
        return Unopened(outline, lambda: history)
    assert history
    return history


def _shelved(header: Mapping[str, str], n: int, given: dict[str, Any]) -> Shelved:
    game = data.one_of("game", given.get("game"), GAMES_WITH_BOARD_FILES)
    given = given | (json_value(header, f"shelf name {n}", dict) or {})
    number = given.get("number")
    name = given.get("name", "" if number else f"undisclosed {n}")
    if not isinstance(name, str) or type(number) is not int or not 0 <= number < 10**6:
        raise ValueError("it needs a name and a number")
    board = json_value(header, f"own board {n}", lambda board: data.board_from_data(board, game))
    return Shelved(game, name, number, lambda: board)


def _only_board(given: dict[str, Any]) -> Shelved:
    """The family's own board, of which format 1 knew only one."""
    game = data.one_of("game", given.get("game"), GAMES_WITH_BOARD_FILES)
    board = data.board_from_data(given, game)
    return Shelved(game, "", 1, lambda: board)
