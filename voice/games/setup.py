"""A game's set-up, and the table moves that change it in mid-game without being a turn."""

from dataclasses import dataclass, replace

from grammars.nouns import Nouns
from rules.core import ANIMALS, Board, Game, Move, State, Table, require
from rules.registry import RECORDS

MOST_SEATS = 4
FIGURES = Nouns("en").ids("animal")  # every language names the same ones


@dataclass(frozen=True)
class Setup:
    """Who plays which game, on what board, with which real things, and from which seed."""

    game: str
    people: tuple[str, ...] = ()
    computers: tuple[str, ...] = ()
    variant: str | None = None
    board: Board | None = None
    real_dice: bool = False
    real_pieces: bool = False
    real_cards: bool = False
    seed: int = 0
    first: str = ""  # who begins a rematch; a table's first game begins at its first seat
    then: "Setup | None" = None  # of a dictation: the game that waits for its board

    @property
    def players(self) -> tuple[str, ...]:
        return self.people + self.computers

    @property
    def record(self) -> Game:
        return RECORDS[self.game]

    @property
    def as_a_team(self) -> bool:
        return self.variant in self.record.team_variants.values()

    def first_state(self) -> State:
        seat = self.players.index(self.first) if self.first else 0
        in_turn = self.players[seat:] + self.players[:seat]
        return self.record.start(Table(in_turn, self.board, self.variant, self.real_cards))


def computer_seats(game: str, people: tuple[str, ...], wished: tuple[str, ...]) -> tuple[str, ...]:
    """The computer's animals: those wished for, or a mate for a lone player where somebody can win."""
    if not RECORDS[game].competitive:
        return ()
    if wished or len(people) > 1:
        return wished
    return (next(animal for animal in ANIMALS if animal not in people),)


REAL_THINGS = ("dice", "pieces")  # real cards lie in another order than the host's, so they cannot change
TABLE_MOVES = ("correct", "leave", "join", "use", "put_away")


def apply_table_move(setup: Setup, state: State, move: Move) -> tuple[Setup, State]:
    """Plays a correction, a change of who plays a seat, or one of real things. Raises IllegalMove."""
    require(bool(state.choices()), move)
    if move.kind == "correct":
        require(bool(setup.record.correct), move)
        assert setup.record.correct
        return setup, setup.record.correct(state, move)
    require(len(move.values) == 1, move)
    named = str(move.values[0])
    if move.kind in ("use", "put_away"):
        require(named in REAL_THINGS and named in setup.record.real_things, move)
        real = move.kind == "use"
        return replace(setup, real_dice=real) if named == "dice" else replace(setup, real_pieces=real), state
    people = {*setup.people} ^ {named}
    require(setup.record.competitive and bool(people), move)
    require(named in (setup.people if move.kind == "leave" else setup.computers), move)
    seats = [player for player in state.players if player in people]
    computers = tuple(player for player in state.players if player not in people)
    return replace(setup, people=tuple(seats), computers=computers), state
