"""Boards as TOML files: the defaults, a family's own, and those that it dictated."""

from functools import cache
from pathlib import Path
from typing import Any

from grammars import file_data
from rules.board_data import FORMAT, NEWEST_FORMAT, InvalidBoard, refuse_quoted_number, shown, word
from rules.core import Board
from rules.registry import GAMES
from voice.games.registry import GUIDES, worlds_of
from voice.storage.registry import PLAIN_BOARDS
from voice.system.files import file_failure, write_atomically
from voice.system.toml_files import read_toml

LARGEST_FILE = 256_000  # bytes; the default market has under 2,000
GAMES_WITH_BOARD_FILES = tuple(name for name, game in GAMES.items() if game.boards)


def chosen_board(game: str, path: Path | None) -> Board | None:
    """What `--board` names, or else the default."""
    return load_board(path, game) if path else default_board(game)


def load_board(path: Path, game: str, seed: int = 0) -> Board:
    """The board that a file holds, or the built-in one with this id. Raises Failure."""
    if game not in GAMES_WITH_BOARD_FILES:
        raise file_failure(path, f"the game {game} takes no board file. Leave out --board.")
    if not path.is_file() and (world := worlds_of(game).get(str(path))):
        return world(seed)
    if game in PLAIN_BOARDS and path.suffix.lower() != ".toml":
        return PLAIN_BOARDS[game](path)
    data = read_toml(path, LARGEST_FILE)
    try:
        return _board(data, game)
    except InvalidBoard as fault:
        raise file_failure(path, f"{fault}.") from None


@cache
def default_board(game: str) -> Board | None:
    if not (boards := GAMES[game].boards):
        return None
    return boards.read(file_data("boards", boards.default))


def default_boards() -> dict[str, Board | None]:
    return {game: default_board(game) for game in GAMES}


def save_board(path: Path, game: str, board: Board) -> None:
    boards = GAMES[game].boards
    assert boards and boards.write
    write_atomically(path, boards.write(board))


def _board(data: dict[str, Any], game: str) -> Board:
    boards = GAMES[game].boards
    assert boards
    named = _game_named(data, game, boards.borrows)
    board = boards.read(data)
    GUIDES[named].check_words(board)
    return board


def _game_named(data: dict[str, Any], game: str, borrows: tuple[str, ...]) -> str:
    """Checks the keys `format` and `game`, and returns the game that the file is written for."""
    # The version comes first: a later format may have keys that mean nothing to this one.
    version = data.get("format")
    if version is None:
        raise InvalidBoard("format", "this key is missing", f"begin the file with the line format = {FORMAT}")
    refuse_quoted_number(version, "format")
    if type(version) is not int or version < 1:
        raise InvalidBoard("format", f"{shown(version)} is no version", f"write format = {FORMAT}")
    if version > NEWEST_FORMAT:
        cause = f"version {shown(version)} is newer than this program knows"
        raise InvalidBoard("format", cause, "update spielkiste")
    if "game" not in data:
        raise InvalidBoard("game", "this key is missing", f'add game = "{game}" below the format')
    named = word(data["game"], "game", GAMES_WITH_BOARD_FILES)
    if named not in (game, *borrows):
        cure = f"choose the game {named}, or a {game} board"
        raise InvalidBoard("game", f"this is a {named} board", cure)
    return named
