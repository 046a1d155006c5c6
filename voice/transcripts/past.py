"""What the host knew of earlier games and own boards. The header has them in outline."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import count, takewhile
from typing import Any

from voice.dialogue.opening import OldGame, Past, Shelved, Unopened
from voice.games.setup import Setup
from voice.storage import game_data as data
from voice.storage.board_files import GAMES_WITH_BOARD_FILES
from voice.transcripts.values import json_value


def past_to_data(past: Past) -> dict[str, object]:
    """In outline: no board, no move and no file's name."""
    values: dict[str, object] = {"last game": past.last and _outline(past.last)}
    for n, game in enumerate(past.unfinished, 1):
        values[f"old game {n}"] = _outline(game.setup)
    for n, shelved in enumerate(past.shelf, 1):
        values[f"shelf {n}"] = {"game": shelved.game, "number": shelved.number}
    return values


def past_from(header: Mapping[str, str], interrupted: bool) -> Past:
    """What was never opened reads as broken. Raises ValueError."""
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
    """As format 1 has it."""
    game = data.one_of("game", given.get("game"), GAMES_WITH_BOARD_FILES)
    board = data.board_from_data(given, game)
    return Shelved(game, "", 1, lambda: board)
