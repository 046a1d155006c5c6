"""The interfaces by which the dialogue uses a game, and helpers that guides share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar, cast

from grammars.lexicon import Lexicon, Noun
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import ROLL, Board, Event, Move, Rolled, State, Value, seats_after
from voice.games.characters import one_wins, says, team_ends
from voice.games.history import History, Step
from voice.games.question import Cue, Flourish, Lesson, Lines, Option, Question, animal, animals
from voice.games.setup import Setup
from voice.games.tales import Tales
from voice.messages.reply import Earcon

GameState = TypeVar("GameState", bound=State)

Queries = Mapping[Request, Callable[[str], Lines]]  # each is called with the player who asks

_LONGEST_HOP = 20  # steps: the way to a colour is counted too
ROLL_REQUEST = Request("roll")
ROLL_FOR_ME = Request("roll_for_me")


class Guide(Protocol[GameState]):
    """Puts one game's questions and tells its events.

    A guide keeps no state: whatever it remembers follows from the history.
    """

    history: History
    blind: Callable[[], tuple[str, ...]]
    # The intent that chooses each variant, with "" for the basic game. Without any, the set-up does not ask.
    variant_intents: ClassVar[Mapping[str, str]] = {}
    tales: ClassVar[Tales] = Tales()

    def __init__(self, history: History, blind: Callable[[], tuple[str, ...]] = tuple) -> None:
        """`blind` gives the animals of those who have said that they are."""
        self.history, self.blind = history, blind

    @property
    def state(self) -> GameState:
        return cast(GameState, self.history.state)

    def opening(self) -> tuple[Line, ...]:
        """The goal, in a sentence."""

    def opening_with(self, tale: Lines) -> Lines:
        return [*self.opening(), *tale]

    def aim(self) -> tuple[Line, ...]:
        """The opening without any scenery. The goal comes first."""
        return self.opening()

    def rules(self) -> tuple[Line, ...]:
        """The rules, in parts that are each short enough for one reply. The first tells how a turn goes."""

    def setting_up(self) -> tuple[Line, ...]:
        """What to take out of a bought box and where it goes, a step at a time."""
        return ()

    def question(self) -> Question:
        """The open question, as if the program rolled. The dialogue adds what a real die needs."""

    def tell(self, step: Step[GameState]) -> Lines:
        """What the host says about a move that has just been played."""

    def retell(self, step: Step[GameState]) -> Lines:
        """The facts of an earlier move, for a player who asks what happened."""
        return facts(self.tell(step))

    def ending(self, step: Step[GameState]) -> Lines:
        """The closing lines if this step decided the game, and else nothing."""
        if self.is_decided(step.before) or not self.is_decided(step.after):
            return ()
        setup, finished = self.history.setup, step.after.finished
        if setup.as_a_team:
            return team_ends(setup, bool(finished), self.praise)
        return one_wins(setup, finished[0], self.praise)

    def encore(self) -> Option | None:
        """A way to play on after the end. It is offered once, before the rematch."""
        return None

    def where(self, player: str) -> Lines:
        """How this player is doing."""

    def has(self, player: str) -> Lines:
        """What this player has collected."""
        return self.where(player)

    def needs(self, player: str) -> Lines:
        """What this player still needs to finish."""

    def ahead(self, player: str) -> Lines:
        """What lies before this player."""
        return self.needs(player)

    def welcome(self, player: str) -> Lines:
        """How somebody who joins in mid-game begins."""
        return self.where(player)

    def counts(self) -> tuple[int, ...]:
        """The steps or coins since the last answer, which a table may count out aloud."""
        faces = (event.face for event in self._latest_events() if isinstance(event, Rolled))
        return tuple(value if isinstance(value, int) else _LONGEST_HOP for value in faces)

    def tip(self) -> Lines:
        """Advice on the open question."""

    def reminder(self, player: str) -> Lines:
        """What this player must know, beside everyone's place, to go on after a break."""
        return ()

    def progress(self, state: GameState, player: str) -> int:
        """A score by which players are ranked: the highest leads."""
        return 0

    def praise(self, player: str) -> Line:
        """One true thing that this player did."""
        return Line("praise-took-part", who=animal(player))

    def good_news(self, player: str) -> Line:
        """The likeliest reason for this player's joy."""
        if not self.progress(self.state, player):
            return Line("good-to-play")
        if self.leaders(self.state) == (player,) and len(self.state.players) > 1:
            return Line("leads", who=animals([player]))
        praise = self.praise(player)
        return (
            Line("good-to-play") if praise == Guide.praise(self, player) else praise
        )  # the end is yet to come

    def hope(self, player: str) -> Line:
        """Something good that may still come, and that promises no roll."""
        return Line("hope-new-game")

    def found(self, player: str) -> Iterator[str]:
        """The ids of the treasures that this player has come across."""
        return iter(())

    def changes(self, old: GameState, new: GameState, by_hand: bool) -> Lines:
        """What differs on the table: as a request to move it there, or as a plain fact."""
        return ()

    def put_back(self, old: GameState, new: GameState, by_hand: bool) -> Lines:
        """What differs on the table after an undo."""
        return self.changes(old, new, by_hand)

    def snapshot(self) -> dict[str, Any] | None:
        """This game's own keys of the JSON state."""

    def queries(self) -> Queries:
        """The questions that players can ask in this game alone, each with what answers it."""
        return {}

    @property
    def faces(self) -> tuple[Value, ...]:
        """What a real die may show."""
        return ()

    @property
    def lexicon(self) -> Lexicon:
        """The words that the board brings along."""
        return self._board_words

    @cached_property
    def _board_words(self) -> Lexicon:
        return Lexicon.of(self.history.setup.board)

    @property
    def is_felt(self) -> bool:
        """Whether somebody at this table is blind."""
        return not set(self.blind()).isdisjoint(self.history.setup.people) and not self.history.setup.circle

    def eyes_for(self, player: str) -> str:
        """The next person who can see for a blind player. Empty if none is needed, or none is there."""
        people, blind = self.history.setup.people, self.blind()
        if not self.is_felt or player not in blind or player not in people:
            return ""
        return next((one for one in seats_after(people, player) if one not in blind), "")

    def unseen(self, player: str, plea: str = "box-eyes-tell") -> Lines:
        """The host cannot see a bought board. For a blind player it asks somebody who can."""
        helped = [one for one in (player, *self.blind()) if self.eyes_for(one)]
        pleas = (Line(plea, eyes=animal(self.eyes_for(one)), who=animal(one)) for one in helped[:1])
        return [Line("box-unseen"), *pleas]

    def _latest_events(self) -> list[Event]:
        """Those of the last answer, and of all that followed it."""
        steps = self.history.steps
        first = next((step.index for step in reversed(steps) if step.answer), 0)
        return [event for step in steps[first:] for event in step.events]

    @property
    def place(self) -> str:
        """Where the game is now, for the sounds under the host's words."""
        return self.history.setup.game

    @staticmethod
    def check_words(board: Any) -> None:
        """Raises InvalidBoard if players could not tell the things of a board file apart."""
        return

    @property
    def over(self) -> bool:
        return self.is_decided(self.state)

    def is_decided(self, state: GameState) -> bool:
        return bool(state.finished)

    @property
    def made_board(self) -> Board | None:
        """The board that a finished dictation has made, to keep and to play on."""
        return None

    def leaders(self, state: GameState) -> tuple[str, ...]:
        best = max((self.progress(state, player) for player in state.players), default=0)
        return tuple(player for player in state.players if self.progress(state, player) == best)

    def roll_question(self, refusals: Mapping[Request, Lines]) -> Question:
        roll = Option(ROLL_REQUEST, (ROLL,), (ROLL_FOR_ME,), offer=Line("ask-roll"))
        return replace(only_roll(roll), who=self.state.turn, refusals=refusals)


class DictationGuide(Guide[GameState]):
    """The base of the guides that take a board down from a parent's words."""

    def needs(self, player: str) -> Lines:
        return self.tip()

    def put_back(self, old: GameState, new: GameState, by_hand: bool) -> Lines:
        return self.where("")

    def snapshot(self) -> None:
        return None


def told_roll(setup: Setup, event: Rolled) -> Lines:
    """The sound and the line for a roll. The computer's animal calls out its own."""
    values = {"who": animal(event.player), "face": face(event.face)}
    own = event.player in setup.computers
    return [
        Cue(Earcon.DIE, event.player),
        says(event.player, "mate-rolled", **values) if own else Line("rolled", **values),
    ]


def facts(told: Lines) -> Lines:
    """The lines without sounds, lessons and flourishes. Each roll names its player, since no prompt does."""
    lines = [line for line in told if isinstance(line, Line) and not isinstance(line, Lesson | Flourish)]
    return [
        Line("rolled-by", **line.values) if line.message in ("rolled", "mate-rolled") else line
        for line in lines
    ]


def only_roll(roll: Option, *unspoken: Option, context: Lines = ()) -> Question:
    """A question whose only offered answer is to roll."""
    return Question((roll, *unspoken), short=Line("ask-roll-again"), context=context, hint=Line("hint-roll"))


def call(value: Value) -> Request:
    """The request of someone who calls out this face."""
    if value == "x":
        return Request("rolled_x")
    return (
        about("rolled_number", number=value)
        if isinstance(value, int)
        else about("rolled_colour", colour=value)
    )


def face(value: Value) -> Noun | Line:
    """The words for a face of a die."""
    if value == "x":
        return Line("part-cross")
    return Line("part-points", points=value) if isinstance(value, int) else Noun("colour", value)


class Claim(NamedTuple):
    """Something that a family may say about its table, and the move that makes it so."""

    request: Request
    move: Move
    likely: bool = False  # a recogniser listens for it unasked, where there are real pieces
    unless: Request | None = None  # where this answers the question, the same words are meant as that


class Corrector(Protocol):
    """Knows how a family can correct one game's state to match its real table."""

    def claims(self, state: Any, speaker: str) -> Iterator[Claim]:
        """All that the family may say about its table now."""
        return iter(())

    def statement(self, state: Any, move: Move) -> Line:
        """The fact that a correction makes true, to read back. `state` is the one after it."""

    def example(self, state: Any, speaker: str) -> Request:
        """One claim, to show the family how to make a correction."""

    def layout(self, state: Any) -> Sequence[Lines]:
        """How to lay the whole table, in parts that each wait for a "done"."""

    def piece(self, state: Any, player: str) -> Lines:
        """Where one player's fallen piece goes."""
