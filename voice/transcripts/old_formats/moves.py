"""Checks recorded moves against a game's rules and its seed."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from grammars import languages
from grammars.message_catalogue import sentences
from grammars.phrases import phrasebook
from rules.core import COLOUR_DIE, DEAL, ROLL, IllegalMove, Move, Value
from voice.dialogue.opening import Opening, opened
from voice.dialogue.play.afterwards import next_seed
from voice.games.guide import call
from voice.games.history import History
from voice.storage.game_data import history_from_data
from voice.transcripts.entries import Entry, Label
from voice.transcripts.header import json_value

UNDO = Move("undo")
_FACES: tuple[Value, ...] = (*COLOUR_DIE, *range(1, 7), "x")
_FIRST_LINE = re.compile(r'{"game": "\w+", "variant"', re.IGNORECASE)
_ANSWERS = (Label.TYPED, Label.SAID, Label.CORRECTED, Label.ENTER, Label.PRESS)


@dataclass(frozen=True)
class Recorded:
    """A `Move` line, with what the transcript holds between it and the move before."""

    player: str
    move: Move | None  # None if the line holds no move
    inputs: int  # since the move before
    talk: str  # those inputs, and the questions that they answered
    answer: str  # the last of the inputs
    setups: tuple[str, ...]  # of the games that were opened since the move before
    kept: str = ""  # of an undo

    @cached_property
    def called(self) -> set[Value]:
        """The faces that the last answer is a plain call of."""
        return {face for face, key, names in _calls() if key(self.answer) in names}

    @cached_property
    def mentioned(self) -> set[Value]:
        """The faces that the inputs or their questions name anywhere."""
        keys = {key: key(self.talk) for key in {key for _, key, _ in _calls()}}
        return {face for face, key, names in _calls() if any(name in keys[key] for name in names)}


def recorded_moves(entries: Iterable[Entry]) -> list[Recorded]:
    """The moves among a transcript's entries. All moves of one reply share its input."""
    moves, answers, talk, setups = list[Recorded](), list[str](), list[str](), list[str]()
    inputs, moved = 0, False
    for entry in entries:
        if entry.label is Label.MOVE:
            player, move = _player_and_move(entry.text)
            moves.append(Recorded(player, move, inputs, " ".join(talk), "".join(answers[-1:]), tuple(setups)))
            inputs, setups, moved = 0, [], True
        elif entry.label is Label.KEPT and moves:
            moves[-1] = replace(moves[-1], kept=entry.text)
        elif entry.label is Label.SETUP:
            goes_on = setups and not _FIRST_LINE.match(entry.text)
            setups.append(f"{setups.pop()} {entry.text}" if goes_on else entry.text)
        elif entry.label is Label.HOST:
            if moved:
                answers, talk, moved = [], [], False
            talk += sentences(entry.text)[-1:]
        else:
            if entry.label in _ANSWERS:
                inputs, answers = inputs + 1, [*answers, entry.text]
            talk.append(entry.text)
    return moves


def play(history: History, recorded: Recorded) -> bool:
    """Plays a recorded move. False if it cannot have been played here; the history is then of no use."""
    state, move = history.state, recorded.move
    if move == UNDO:
        return history.can_undo and bool(history.undo())
    if not move or recorded.player != state.turn:
        return False
    computers_turn = state.turn in history.setup.computers and not state.asks_table
    automatic = computers_turn or move.kind == DEAL.kind
    # In a run of colours or cards, each is an answer of its own.
    answer = not automatic and (recorded.inputs > 0 or state.asks_table)
    try:
        if move.kind not in (ROLL.kind, DEAL.kind):
            return bool(history.play(move, answer))
        if not automatic and history.setup.real_dice:
            # Only a real die's face does not follow from the seed, and somebody must have named it.
            if any(move == Move(ROLL.kind, face) for face in recorded.called or recorded.mentioned):
                return bool(history.play(move, answer))
            if recorded.called:
                return False
        return history.play(Move(move.kind), answer).move == move
    except IllegalMove:
        return False


def movers(moves: Sequence[Recorded]) -> list[str]:
    """The players in the order of their first moves, which is that of their seats."""
    return list(dict.fromkeys(recorded.player for recorded in moves if recorded.player))


@cache
def _calls() -> list[tuple[Value, Callable[[str], str], set[str]]]:
    """For each face and language, how text is compared, and the ways to call the face."""
    books = map(phrasebook, languages())
    return [(face, book.spelling.key, set(book.spoken(call(face)))) for book in books for face in _FACES]


def _player_and_move(text: str) -> tuple[str, Move | None]:
    first, _, rest = text.lower().partition(" ")
    player, move = (first, rest) if rest and "(" not in first else ("", text)
    try:
        return player, Move.parse(move)
    except ValueError:
        return player, None


def explained_by_setups(opening: Opening, moves: Sequence[Recorded]) -> int:
    """How many of the moves, from the first on, can have been played. Raises ValueError.

    From format 2 on, `Setup` lines name each game, and `Kept` lines tell what an undo left.
    """
    saved = filter(None, map(opened, opening.past.unfinished))
    seeds = {opening.seed, *(history.setup.seed for history in saved)}
    history: History | None = None
    for position, recorded in enumerate(moves):
        for text in recorded.setups:
            history = json_value({"Setup": text}, "Setup", history_from_data)
            if not history or history.setup.seed not in seeds:
                return position
            seeds.add(next_seed(history.setup.seed))
        if not history or not (
            _undo(history, recorded) if recorded.move == UNDO else play(history, recorded)
        ):
            return position
    return len(moves)


def _undo(history: History, recorded: Recorded) -> bool:
    if not recorded.kept.isdecimal() or int(recorded.kept[:9]) >= len(history.steps):
        return False
    del history.steps[int(recorded.kept) :]
    return True
