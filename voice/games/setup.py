"""A game's set-up, and the table moves that change it in mid-game without being a turn."""

from dataclasses import dataclass, replace

from grammars.nouns import Nouns
from rules.core import ANIMALS, Board, CannotCorrect, Game, Move, State, Table, require
from rules.registry import RECORDS

MOST_SEATS, MOST_IN_A_CIRCLE = 4, 30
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
    box: bool = False  # the family's bought one
    circle: bool = False  # any number play together, and the seats are only figures
    tale: int = 0  # the number of its story, if it has one
    world_chosen: bool = False  # else the worlds may take turns

    @property
    def players(self) -> tuple[str, ...]:
        return self.people + self.computers

    @property
    def record(self) -> Game:
        return RECORDS[self.game]

    @property
    def as_a_team(self) -> bool:
        return self.variant in self.record.team_variants.values()

    @property
    def board_is_unknown(self) -> bool:
        return self.box and bool(self.record.boards)

    @property
    def kind(self) -> str:
        """What a family learns as one game."""
        return f"{self.game} box" if self.board_is_unknown else self.game

    def table(self, players: tuple[str, ...]) -> Table:
        return Table(players, self.board, self.variant, self.real_cards, self.box)

    def first_state(self) -> State:
        seat = self.players.index(self.first) if self.first in self.players else 0
        return self.record.start(self.table(self.players[seat:] + self.players[:seat]))

    def in_the_box(self) -> "Setup":
        """The same game with the family's bought box."""
        computers = self.computers if self.record.mates_on_a_box else ()
        cards = "cards" in self.record.real_things
        return replace(
            self, box=True, computers=computers, real_dice=True, real_pieces=True, real_cards=cards
        )


def computer_seats(game: str, people: tuple[str, ...], wished: tuple[str, ...]) -> tuple[str, ...]:
    """The computer's animals: those wished for, or a mate for a lone player where somebody can win."""
    if not RECORDS[game].competitive:
        return ()
    if wished or len(people) > 1:
        return wished
    return (next(animal for animal in ANIMALS if animal not in people),)


REAL_THINGS = ("dice", "pieces")  # real cards lie in another order than the host's, so they cannot change
SEARCH, SIDES = "search", ("a", "b")  # the choice in a tale
HAND_TO = "hand_to"
TABLE_MOVES = ("correct", HAND_TO, "leave", "join", "add_seat", "drop_seat", "use", "put_away", SEARCH)


def apply_table_move(setup: Setup, state: State, move: Move) -> tuple[Setup, State]:
    """Plays a correction, a change of turn, seats or real things, or a tale's choice. Raises IllegalMove."""
    require(bool(state.choices()), move)
    if move.kind == "correct":
        require(bool(setup.record.correct), move)
        assert setup.record.correct
        return setup, setup.record.correct(state, move)
    require(len(move.values) == 1, move)
    named = str(move.values[0])
    if move.kind == HAND_TO:
        require(setup.box and named in setup.people, move)
        return setup, setup.record.hand_to(state, named)
    if move.kind == SEARCH:
        require(bool(setup.tale) and named in SIDES, move)
        return setup, state
    if move.kind in ("use", "put_away"):
        require(named in REAL_THINGS and named in setup.record.real_things, move)
        real = move.kind == "use"
        require(real or named == "dice" or not setup.board_is_unknown, move)
        return replace(setup, real_dice=real) if named == "dice" else replace(setup, real_pieces=real), state
    if move.kind in ("add_seat", "drop_seat"):
        return _reseated(setup, state, move)
    people = {*setup.people} ^ {named}
    require(move.kind == "join" or not setup.box or setup.record.mates_on_a_box, move)
    require(setup.record.competitive and bool(people), move)
    require(named in (setup.people if move.kind == "leave" else setup.computers), move)
    seats = [player for player in state.players if player in people]
    computers = tuple(player for player in state.players if player not in people)
    return replace(setup, people=tuple(seats), computers=computers), state


def _reseated(setup: Setup, state: State, move: Move) -> tuple[Setup, State]:
    """A new seat comes last. One is dropped only where the computer cannot see enough to play on for it."""
    named, reseat = str(move.values[0]), setup.record.reseat
    require(bool(reseat), move)
    assert reseat
    if move.kind == "add_seat":
        require(named in FIGURES and named not in state.players and len(state.players) < MOST_SEATS, move)
        players = (*state.players, named)
    else:
        require(setup.board_is_unknown and named in setup.people and len(setup.people) > 1, move)
        players = tuple(player for player in state.players if player != named)
    after = reseat(state, setup.table(players))
    if not after.choices():
        raise CannotCorrect("decides")
    return replace(setup, people=tuple(one for one in players if one not in setup.computers)), after
