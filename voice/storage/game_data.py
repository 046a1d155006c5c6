"""A game as plain data, the same in saves and transcripts. Faults are ValueErrors that name the cause."""

import json
from collections.abc import Sequence
from typing import Any

from rules.board_data import InvalidBoard, shown
from rules.core import Board, IllegalMove, Move
from rules.registry import GAMES, RECORDS
from voice.games.history import History, Waiting
from voice.games.registry import GUIDES
from voice.games.setup import FIGURES, MOST_SEATS, Setup

UNDO = {"undo": True}
# Each flag's name in a file, its field, and its word for "no"; "real" is the word for "yes".
REAL_THINGS = (
    ("dice", "real_dice", "program"),
    ("pieces", "real_pieces", "none"),
    ("cards", "real_cards", "program"),
)
KINDS_OF_TABLE = ("box", "circle")  # each is true, or left out


def json_object(text: str) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValueError:
        data = None
    if not isinstance(data, dict):
        raise ValueError("it is no JSON object")
    return data


def board_from_data(data: object, game: str) -> Board:
    if not (boards := RECORDS[game].boards):
        raise ValueError(f"the game {game} takes no board")
    try:
        return boards.read(data)
    except InvalidBoard as fault:
        raise ValueError(f"its board is broken ({fault})") from None


def setup_to_data(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.game,
        "variant": setup.variant,
        "players": list(setup.people),
        "computer": list(setup.computers),
        **{name: "real" if getattr(setup, field) else no for name, field, no in REAL_THINGS},
        "seed": setup.seed,
        **{name: True for name in KINDS_OF_TABLE if getattr(setup, name)},
        **({"first": setup.first} if setup.first else {}),
        **({"tale": setup.tale} if setup.tale else {}),
        **({"world_chosen": True} if setup.world_chosen else {}),
        **({"then": setup_to_data(setup.then)} if setup.then else {}),
        "board": setup.board.to_data() if setup.board else None,
    }


def setup_from_data(data: dict[str, Any], with_board: bool = True) -> Setup:
    """Checks and reads a set-up. Leaving out the board is quicker, where an outline is enough."""
    game = one_of("game", data.get("game"), tuple(RECORDS))
    record = RECORDS[game]
    variant = one_of("variant", data["variant"], record.variants) if data.get("variant") else None
    people, computers = (figures(key, data.get(key)) for key in ("players", "computer"))
    box, circle = (data.get(name) is True for name in KINDS_OF_TABLE)
    if box and (not record.has_box or (computers and not record.mates_on_a_box)):
        raise ValueError(f"this game of {game} cannot be played with a box")
    if not record.dictates:
        check_seats(people, computers, fewest=2 if record.competitive and not (box and record.boards) else 1)
    if type(data.get("seed")) is not int:
        raise ValueError("its seed is no whole number")
    board = board_from_data(data.get("board"), game) if record.boards and with_board else None
    real: dict[str, Any] = {
        field: one_of(name, data.get(name), ("real", no)) == "real" for name, field, no in REAL_THINGS
    }
    tale = data.get("tale", 0)
    if type(tale) is not int or not 0 <= tale <= GUIDES[game].tales.many:
        raise ValueError("its tale is unknown")
    real |= {"box": box, "circle": circle, "tale": tale, "world_chosen": data.get("world_chosen") is True}
    first = one_of("first", data["first"], FIGURES) if "first" in data else ""
    then = _game_after(data["then"]) if "then" in data else None
    if first:
        one_of("first", first, people + computers)
    return Setup(game, people, computers, variant, board, seed=data["seed"], first=first, then=then, **real)


def _game_after(data: object) -> Setup:
    if not isinstance(data, dict) or "then" in data or data.get("game") not in tuple(GAMES):
        raise ValueError("then is no game")
    return setup_from_data(data)


def history_to_data(history: History, moves: int | None = None) -> dict[str, Any]:
    """A game's set-up and moves: all of them, or only the first `moves`."""
    entries = [move_to_data(step.move, step.answer) for step in history.steps[:moves]]
    if history.waiting and moves is None:
        entries.append(waiting_to_data(history.waiting))
    return {**setup_to_data(history.first_setup), "moves": entries}


def history_from_data(data: dict[str, Any]) -> History:
    history, entries = History(setup_from_data(data)), data.get("moves")
    if not isinstance(entries, list):
        raise ValueError("its moves are missing")
    for entry in entries:
        play_entry(history, entry)
    return history


def waiting_to_data(waiting: Waiting | None) -> dict[str, Any]:
    return {"waiting": waiting.thing, "since": waiting.since} if waiting else {"waiting": None}


def _waiting_from_data(entry: dict[str, Any], moves: int) -> Waiting | None:
    if entry["waiting"] is None:
        return None
    if type(since := entry.get("since")) is not int or not 0 <= since <= moves:
        raise ValueError("since is no number of moves")
    return Waiting(one_of("waiting", entry["waiting"], ("pieces", "die")), since)


def move_to_data(move: Move, answer: bool) -> dict[str, Any]:
    return {"move": str(move), **({"answer": True} if answer else {})}


def play_entry(history: History, entry: object) -> None:
    """Applies one line of a save to the history: a move, an undo or a wait."""
    if entry == UNDO and history.can_undo:
        history.undo()
        return
    if isinstance(entry, dict) and "waiting" in entry:
        history.waiting = _waiting_from_data(entry, len(history.steps))
        return
    if not isinstance(entry, dict) or not isinstance(entry.get("move"), str):
        raise ValueError("it is neither a move nor a possible undo")
    try:
        history.play(Move.parse(entry["move"]), answer=entry.get("answer") is True)
    except (IllegalMove, ValueError):
        raise ValueError(f"the move {shown(entry['move'])} cannot be played there") from None


def one_of(key: str, value: object, known: Sequence[str]) -> str:
    """The value in lower case, if it is one of the known words."""
    if not isinstance(value, str) or value.lower() not in known:
        raise ValueError(f"{key} is {shown(value)}, and should be {' or '.join(known) or 'left out'}")
    return value.lower()


def figures(key: str, value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise ValueError(f"{key} is no list of animals")
    return tuple(one_of(key, item, FIGURES) for item in value)


def check_seats(people: Sequence[str], computers: Sequence[str], fewest: int = 1) -> None:
    seats = [*people, *computers]
    if not people or not fewest <= len(seats) <= MOST_SEATS or len(set(seats)) < len(seats):
        raise ValueError(f"a game needs a person, and has {fewest} to {MOST_SEATS} different animals")
