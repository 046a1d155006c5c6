"""Searches for games that explain the moves of a format-1 transcript.

Format 1 names neither a set-up that was spoken, nor the place where one game was left for another. So every
set-up of its time is tried, and a game may end wherever enough inputs stand between two moves.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from rules.core import DEAL, Board
from rules.registry import RECORDS
from voice.dialogue.opening import Opening, opened
from voice.dialogue.play.afterwards import next_seed
from voice.games.history import History
from voice.games.registry import guide_for
from voice.games.setup import FIGURES, MOST_SEATS, Setup, computer_seats
from voice.transcripts.old_formats.moves import UNDO, Recorded, movers, play
from voice.transcripts.old_formats.registry import FORMAT_1_GAMES

# The fewest inputs that it took.
_TO_LEAVE = 2  # "restart", "yes"
_TO_BEGIN = 1  # "same as last time"
_MOST_TRIES = 1000  # games; a true transcript needs a few for each that it holds


@dataclass(frozen=True)
class _Game:
    seed: int
    known: History | None = None  # as the header gives it
    moves: tuple[Recorded, ...] = ()  # since then


@dataclass(frozen=True)
class _Guess:
    """The assumption that a game begins or is resumed at one of the moves."""

    position: int  # among the recorded moves
    game: _Game  # that goes on from there
    left: tuple[_Game, ...]  # those that could be resumed


def explained_by_search(opening: Opening, moves: Sequence[Recorded]) -> int:
    """How many of the moves, from the first on, can have been played."""
    return _Search(opening, moves).run()


class _Search:
    """A depth-first search over guesses, with a limit on its tries."""

    def __init__(self, opening: Opening, moves: Sequence[Recorded]) -> None:
        self._opening, self._moves = opening, moves
        self._boards: dict[str, list[Board | None]] = {
            name: [opening.default_boards.get(name)] for name in FORMAT_1_GAMES
        }
        past = opening.past
        for setup in (opening.wishes, past.last):
            if setup and setup.game and setup.board:
                self._add_board(setup.game, setup.board)
        self._saved = [history for history in map(opened, past.unfinished) if history]
        for history in self._saved:
            self._add_board(history.setup.game, history.setup.board)
        for shelved in past.shelf:
            self._add_board(shelved.game, shelved.read())

    def run(self) -> int:
        furthest, tries = 0, 0
        open_guesses = [self._first_guesses()] if self._moves else []
        while open_guesses and furthest < len(self._moves) and tries < _MOST_TRIES:
            if guess := next(open_guesses[-1], None):
                reach, endings = self._try(guess)
                furthest, tries = max(furthest, reach), tries + 1
                open_guesses.append(self._guesses_after(guess, reach, endings))
            else:
                open_guesses.pop()
        return furthest

    def _first_guesses(self) -> Iterator[_Guess]:
        opening, inputs = self._opening, self._moves[0].inputs
        left = tuple(_Game(history.setup.seed, history) for history in self._saved)
        if opening.resume:
            first = left[0]
        elif wished := _wished_setup(opening):
            first = _Game(opening.seed, History(wished))
        else:
            yield from self._next_games(0, opening.seed, left, inputs)
            return
        yield _Guess(0, first, tuple(game for game in left if game is not first))
        yield from self._next_games(0, next_seed(first.seed), left, inputs - _TO_LEAVE)

    def _guesses_after(self, guess: _Guess, reach: int, endings: set[int]) -> Iterator[_Guess]:
        for position in range(reach, guess.position, -1):
            ended = position in endings
            inputs = self._moves[position].inputs - (0 if ended else _TO_LEAVE)
            if inputs >= _TO_BEGIN:
                game = replace(guess.game, moves=(*guess.game.moves, *self._moves[guess.position : position]))
                left = guess.left if ended else (game, *guess.left)
                yield from self._next_games(position, next_seed(game.seed), left, inputs)

    def _next_games(self, position: int, seed: int, left: tuple[_Game, ...], inputs: int) -> Iterator[_Guess]:
        """The games that may follow: a new or a resumed one. Each one left unplayed has moved the seed on."""
        move = self._moves[position].move
        spare = inputs - _TO_BEGIN - (not move or move.kind != DEAL.kind)
        seeds = [seed]
        if spare >= 0:
            yield _Guess(position, _Game(seed), left)
        for game in left if inputs >= _TO_BEGIN else ():
            yield _Guess(position, game, tuple(other for other in left if other is not game))
        seeds += [game.seed for game in left]
        for _ in range(spare // (_TO_BEGIN + _TO_LEAVE)):
            seeds = list(dict.fromkeys(map(next_seed, seeds)))
            yield from (_Guess(position, _Game(later), left) for later in seeds)

    def _try(self, guess: _Guess) -> tuple[int, set[int]]:
        """The position that the game can reach, and those at which it may have ended."""
        moves = (*guess.game.moves, *self._moves[guess.position :])
        offset = guess.position - len(guess.game.moves)
        reach, endings = guess.position, set()
        for history in _histories(guess.game, moves, self._boards):
            for position, recorded in enumerate(moves, offset + 1):
                if not play(history, recorded):
                    break
                reach = max(reach, position)
                if not history.state.choices():
                    endings.add(position)
                    if made_for := history.setup.record.dictates:
                        self._add_board(made_for, guide_for(history).made_board)
            if reach == len(self._moves):
                break
        return reach, endings

    def _add_board(self, game: str, board: Board | None) -> None:
        if board and game in self._boards and board not in self._boards[game]:
            self._boards[game].append(board)


def _wished_setup(opening: Opening) -> Setup | None:
    wishes = opening.wishes
    if not wishes.game or not wishes.people:
        return None
    return Setup(
        wishes.game,
        wishes.people,
        computer_seats(wishes.game, wishes.people, wishes.computers or ()),
        wishes.variant,
        wishes.board or opening.default_boards[wishes.game],
        real_dice=bool(wishes.real_dice),
        real_cards=bool(wishes.real_cards),
        seed=opening.seed,
    )


def _histories(
    game: _Game, moves: Sequence[Recorded], boards: dict[str, list[Board | None]]
) -> Iterator[History]:
    """Every way in which the game may have stood before these moves."""
    if game.known:
        history = History(game.known.setup)
        history.steps = list(game.known.steps)
        yield history
        return
    for name, variants in FORMAT_1_GAMES.items():
        record = RECORDS[name]
        cards = (False, True) if "cards" in record.real_things else (False,)
        seatings = [((), ())] if record.dictates else _seatings(moves, record.competitive)
        for seats, variant, board, real in product(seatings, variants, boards[name], cards):
            setup = Setup(name, *seats, variant, board, real_dice=True, real_cards=real, seed=game.seed)
            yield History(setup)


def _seatings(moves: Sequence[Recorded], competitive: bool) -> list[tuple[tuple[str, ...], tuple[str, ...]]]:
    """The possible people and computers. Any animal stands in for one that never got to move."""
    seen, seatings = [player for player in movers(moves) if player in FIGURES], []
    undone = any(recorded.move == UNDO for recorded in moves)  # only then does it matter who is a computer
    for moved in range(1, min(len(seen), MOST_SEATS) + 1):
        for count in range(max(moved, 1 + competitive), MOST_SEATS + 1):
            players = tuple(islice(dict.fromkeys((*seen[:moved], *FIGURES)), count))
            people = range(count, 0, -1) if undone and competitive else (count,)
            seatings += [(players[:number], players[number:]) for number in people]
    return list(dict.fromkeys(seatings))
