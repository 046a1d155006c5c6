"""A ladder board while it is dictated. It is a `State`, so it can be saved and undone like a game."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from rules.core import COLOURS, Dictated, Events, Move, require
from rules.ladder.board import FEWEST_FIELDS, MOST_FIELDS, LadderBoard, dead_end
from rules.ladder.draft_arrows import KINDS, Arrows, Search

RUN = 5  # so many fields are read back at once

AGREE = Move("agree")
REDO = Move("redo")
NEXT = Move("next")
DROP = Move("drop")  # the last field
ARRIVE = Move("arrive")  # the searching finger is at its limit
FORGET = Move("forget")  # the arrow whose end is sought


class Stage(Enum):
    """Which part of the board is being dictated."""

    PATH = auto()
    LOOSE_ENDS = auto()
    # By their numbers, for those who told of none on the way.
    LADDERS = auto()
    SLIDES = auto()
    DONE = auto()


@dataclass(frozen=True)
class LadderDraft(Dictated):
    fields: tuple[str, ...] = ()
    agreed: int = 0  # the fields that were read back, and not disputed
    closing: bool = False  # the tower was reached, and the last run awaits its check
    stage: Stage = Stage.PATH
    arrows: Arrows = field(default_factory=Arrows)
    search: Search | None = None
    start: int | None = None  # of the numbered arrow that still lacks its end

    @property
    def checking(self) -> bool:
        """Whether the last few fields are being read back, and await a yes or a no."""
        return self.stage is Stage.PATH and (self.closing or len(self.fields) - self.agreed == RUN)

    @property
    def missing_colours(self) -> tuple[str, ...]:
        return tuple(colour for colour in COLOURS if colour not in self.fields)

    @property
    def board(self) -> LadderBoard:
        return LadderBoard(self.fields, self.arrows.ladders, self.arrows.slides)

    @property
    def numbered_kind(self) -> str:
        return "ladder" if self.stage is Stage.LADDERS else "slide"

    def choices(self) -> tuple[Move, ...]:
        """The legal moves. `mend(field, colour)` is legal too, for any field of an unfinished path."""
        if self.search:
            traces = (Move("trace", c) for c in COLOURS if self.search.after(c, self.fields).ends)
            return (*traces, *((ARRIVE,) if self.search.arrived_from else ()), FORGET)
        if self.stage is Stage.DONE:
            return ()
        if self.stage is Stage.PATH:
            return self._on_the_path()
        fields = range(1, len(self.fields) + 1)
        if self.start is None:
            return (NEXT, *(Move("from", a) for a in fields if any(self._may_lead(a, b) for b in fields)))
        return tuple(Move("to", end) for end in fields if self._may_lead(self.start, end))

    def apply(self, move: Move) -> tuple["LadderDraft", Events]:
        if move.kind == "mend":
            return self._mended(move), ()
        require(move in self.choices(), move)
        return self._searched(self.search, move) if self.search else self._after(move), ()

    def may_mend(self, number: int, colour: str) -> bool:
        """Whether a field may get this colour without making a dead end."""
        return dead_end(self._painted(number, colour), self.arrows.slides) is None

    def _painted(self, number: int, colour: str) -> tuple[str, ...]:
        return (*self.fields[: number - 1], colour, *self.fields[number:])

    def _on_the_path(self) -> tuple[Move, ...]:
        """The moves along the path. `low(kind)` and `high(kind)` put an arrow's end on the last field."""
        count = len(self.fields)
        whole = count >= FEWEST_FIELDS and not self.missing_colours
        return (
            *((AGREE, REDO) if self.checking else ()),
            *(Move("field", colour) for colour in COLOURS if count < MOST_FIELDS),
            *((DROP,) if self.agreed < count and not self.checking else ()),
            *((NEXT,) if whole else ()),
            *(Move("low", kind) for kind in KINDS if count and self.arrows.may_open(kind, count)),
            *(Move("high", kind) for kind in KINDS if any(self.arrows.lows(kind, self.fields))),
        )

    def _mended(self, move: Move) -> "LadderDraft":
        require(self.stage is Stage.PATH and not self.search and len(move.values) == 2, move)
        number, colour = move.values
        require(number in range(1, len(self.fields) + 1) and colour in COLOURS, move)
        require(self.may_mend(int(number), str(colour)), move)
        mended = replace(self, fields=self._painted(int(number), str(colour)))
        return replace(mended, closing=self.closing and not mended.missing_colours)

    def _after(self, move: Move) -> "LadderDraft":
        count, value = len(self.fields), move.values[0] if move.values else ""
        going_on = replace(self, agreed=count if self.checking else self.agreed, closing=False)
        match move.kind:
            case "field":
                return replace(going_on, fields=(*self.fields, str(value)))
            case "low":
                return replace(going_on, arrows=self.arrows.opened(str(value), count))
            case "high":
                return going_on._searching(self.arrows.search_below(str(value), self.fields))
            case "agree":
                return self._at_the_tower() if self.closing else going_on
            case "redo" | "drop":
                last = self.agreed if move == REDO else count - 1
                return replace(self, fields=self.fields[:last], arrows=self.arrows.up_to(last), closing=False)
            case "from":
                return replace(self, start=int(value))
            case "to":
                ends = sorted((self.start or 0, int(value)))
                return replace(self, arrows=self.arrows.joined(self.numbered_kind, *ends), start=None)
            case _ if self.stage is not Stage.PATH:
                return replace(self, stage=Stage.SLIDES if self.stage is Stage.LADDERS else Stage.DONE)
            case _ if self.checking or self.agreed == count:
                return self._at_the_tower()
            case _:
                return replace(self, closing=True)

    def _at_the_tower(self) -> "LadderDraft":
        """Goes on to what follows the path: loose arrows, else arrows by number, else the end."""
        state = replace(self, agreed=len(self.fields))
        if self.arrows.loose:
            return replace(state, stage=Stage.LOOSE_ENDS, search=self.arrows.search_above(self.fields))
        told_on_the_way = self.arrows.whole or self.stage is Stage.LOOSE_ENDS
        return replace(state, stage=Stage.DONE if told_on_the_way else Stage.LADDERS)

    def _searched(self, search: Search, move: Move) -> "LadderDraft":
        if move == FORGET:
            sought_above = self.stage is Stage.LOOSE_ENDS
            return self._with(self.arrows.without(search.kind, search.known) if sought_above else self.arrows)
        if move == ARRIVE:
            return self._searching(replace(search, ends=(search.arrived_from or 0,)))
        return self._searching(search.after(str(move.values[0]), self.fields))

    def _searching(self, search: Search) -> "LadderDraft":
        """Goes on with the search, or joins the arrow once only one field fits."""
        if len(search.ends) > 1:
            return replace(self, search=search)
        return self._with(self.arrows.joined(search.kind, *sorted((search.known, *search.ends))))

    def _with(self, arrows: Arrows) -> "LadderDraft":
        state = replace(self, arrows=arrows, search=None)
        return state._at_the_tower() if self.stage is Stage.LOOSE_ENDS else state

    def _may_lead(self, start: int, end: int) -> bool:
        low, high = (start, end) if self.stage is Stage.LADDERS else (end, start)
        return low < high and self.arrows.may_join(self.numbered_kind, low, high, self.fields)
