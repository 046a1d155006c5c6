"""The guide to dictating a ladder board."""

import itertools
from collections.abc import Iterable, Iterator

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import COLOURS, Move
from rules.ladder.board import FEWEST_FIELDS, LadderBoard
from rules.ladder.draft import AGREE, DROP, NEXT, REDO, RUN, LadderDraft, Stage
from voice.games.guide import DictationGuide
from voice.games.history import Step
from voice.games.ladder import dictation_arrows as arrows
from voice.games.ladder.dictation_arrows import DONE, FIELDS
from voice.games.question import NO, YES, Cue, Lines, Option, Question, Runs, Told, not_offered, short_cut
from voice.messages.reply import Earcon

_COLOUR_RUNS = Runs(
    "path", tuple(run for length in (2, 3) for run in itertools.product(FIELDS.values(), repeat=length))
)


class LadderDictationGuide(DictationGuide[LadderDraft]):
    @property
    def made_board(self) -> LadderBoard | None:
        return self.state.board if self.state.stage is Stage.DONE else None

    def opening(self) -> tuple[Line, ...]:
        return (Line("dictation-goal"),)

    def rules(self) -> tuple[Line, ...]:
        return tuple(Line(f"dictation-rule-{part}") for part in ("path", "ladder", "slide", "mend"))

    def question(self) -> Question:
        state = self.state
        if state.search:
            return arrows.ask_along(state, state.search)
        if state.stage is Stage.PATH:
            return self._check_run() if state.checking else self._ask_colour()
        return arrows.ask_by_number(state)

    def tell(self, step: Step[LadderDraft]) -> Lines:
        before, after = step.before, step.after
        lines = [*self._tell_move(step)]
        if after.stage is not before.stage and after.stage is not Stage.LOOSE_ENDS:
            lines.append(Line(f"dictation-{after.stage.name.lower()}", count=len(after.fields)))
        elif (search := after.search) and not search.walked:
            end = "upper" if after.stage is Stage.LOOSE_ENDS else "lower"
            lines.append(Line(f"dictation-seek-{end}", kind=search.kind, **self._field(after, search.known)))
        return lines

    def _tell_move(self, step: Step[LadderDraft]) -> Iterator[Told]:
        before, after, values = step.before, step.after, step.move.values
        if len(after.arrows.whole) > len(before.arrows.whole):
            yield from self._tell_arrow(step)
            return
        match step.move.kind:
            case "field" | "trace":
                yield from (Cue(Earcon.STEP), Line("dictation-field", colour=Noun("colour", str(values[0]))))
                if after.search and after.search.walked == 1:
                    goal = "tower" if after.stage is Stage.LOOSE_ENDS else after.search.kind
                    yield Line("dictation-walk-on", goal=goal)
            case "low":
                yield Line(f"dictation-low-{values[0]}", **self._field(after, len(after.fields)))
            case "mend":
                yield Line("dictation-mended", **self._field(after, int(values[0])))
            case "redo":
                yield from (Line("dictation-redo"), *self._finger(after))
            case "drop" | "forget":
                yield from (Cue(Earcon.UNDO), Line("undone"), *(self._finger(after) if before.search else ()))

    def _tell_arrow(self, step: Step[LadderDraft]) -> Iterator[Told]:
        start, end = step.after.arrows.whole[-1]
        kind, earcon = ("ladder", Earcon.CLIMB) if start < end else ("slide", Earcon.SLIDE)
        part = "dictation-part-field" if step.move.kind == "to" else "dictation-part-colour"
        first, last = (Line(part, **self._field(step.after, field)) for field in (start, end))
        yield from (Cue(earcon), Line("dictation-arrow", kind=kind, start=first, end=last))
        if step.before.search and step.after.stage is Stage.PATH:
            yield Line("dictation-back-up", kind=kind)

    def _finger(self, state: LadderDraft) -> Lines:
        """Tells where on the path the parent's finger must lie to go on."""
        if state.stage is not Stage.PATH:
            return ()
        if not state.fields:
            return [Line("dictation-nothing-yet")]
        return [Line("dictation-finger", run=tuple(Noun("colour", colour) for colour in state.fields[-2:]))]

    def where(self, player: str) -> Lines:
        state = self.state
        if state.stage is not Stage.PATH:
            ladders, slides = len(state.arrows.ladders), len(state.arrows.slides)
            return [Line("dictation-so-far", count=len(state.fields), ladders=ladders, slides=slides)]
        if not state.fields:
            return [Line("dictation-nothing-yet")]
        return [Line("dictation-last", **self._field(state, len(state.fields)))]

    def tip(self) -> Lines:
        if self.state.search:
            return [Line("dictation-hint-search", kind=self.state.search.kind)]
        return [Line("dictation-rule-path" if self.state.stage is Stage.PATH else "dictation-rule-numbers")]

    def put_back(self, old: LadderDraft, new: LadderDraft, by_hand: bool) -> Lines:
        return (not new.search and self._finger(new)) or self.where("")

    def _ask_colour(self) -> Question:
        state = self.state
        # The colour that was longest ago comes first: on most boards it is the likeliest.
        recent = state.fields[::-1]
        order = sorted(
            COLOURS, key=lambda colour: -(recent.index(colour) if colour in recent else len(recent))
        )
        options = [
            Option(
                FIELDS[c],
                (Move("field", c),),
                offer=Line("dictation-offer-colour", colour=Noun("colour", c)),
            )
            for c in order
            if Move("field", c) in state.choices()
        ]
        if NEXT in state.choices():
            options.append(Option(DONE, (NEXT,), offer=Line("dictation-offer-done")))
        options += arrows.marks(state)
        if DROP in state.choices() and not self._is_marked:
            options.append(short_cut(NO, DROP))
        return Question(
            (*options, *self._mendings()),
            Line("dictation-ask-colour" if state.fields else "dictation-ask-first"),
            Line("dictation-ask-colour-again"),
            hint=Line("dictation-rule-path"),
            suggestion=DONE if NEXT in state.choices() else None,
            refusals=self._path_refusals(),
            runs=_COLOUR_RUNS,
        )

    def _check_run(self) -> Question:
        """Reads the last few colours back, and asks whether they are right."""
        state = self.state
        run = tuple(Noun("colour", colour) for colour in state.fields[state.agreed :])
        going_on = [(r, Move("field", c)) for c, r in FIELDS.items()] + [(DONE, NEXT)]
        return Question(
            (
                Option(YES, (AGREE,), offer=Line("dictation-ask-right")),
                Option(NO, (REDO,), offer=Line("dictation-offer-redo")),
                *(
                    Option(request, (move,), offered=False)
                    for request, move in going_on
                    if move in state.choices()
                ),
                *not_offered(arrows.marks(state)),
                *self._mendings(),
            ),
            context=[Line("dictation-read-back", run=run)],
            refusals=self._path_refusals(),
            runs=_COLOUR_RUNS,
        )

    def _mendings(self) -> Iterable[Option]:
        """The options that change a field's colour. Only recent fields have them, to keep the phrases few."""
        count = len(self.state.fields)
        for field, colour in itertools.product(range(max(1, count - 2 * RUN + 1), count + 1), COLOURS):
            if self.state.may_mend(field, colour):
                also = (about("mend_last", colour=colour),) if field == count else ()
                mend = Move("mend", field, colour)
                yield short_cut(about("mend_field", number=field, colour=colour), mend)
                yield from (short_cut(request, mend) for request in also)

    @property
    def _is_marked(self) -> bool:
        """Whether an arrow has an end on the last field, so that a "no" may mean either."""
        told = self.state.arrows
        return len(self.state.fields) in {*map(max, told.whole), *(low for _, low in told.loose)}

    def _path_refusals(self) -> dict[Request, Lines]:
        missing = tuple(Noun("colour", colour) for colour in self.state.missing_colours)
        too_short = len(self.state.fields) < FEWEST_FIELDS
        why_not = Line("dictation-too-short" if too_short else "dictation-lacks-colour", colours=missing)
        refusals: dict[Request, Lines] = {
            request: [Line("dictation-too-long")] for request in FIELDS.values()
        }
        refusals |= arrows.mark_refusals(self.state)
        if self._is_marked and not self.state.checking:
            refusals[NO] = [Line("dictation-say-oops")]
        return refusals | {DONE: [why_not], about("field", colour="white"): [Line("dictation-no-white")]}

    def _field(self, state: LadderDraft, field: int) -> dict[str, int | Noun]:
        return {"field": field, "colour": Noun("colour", state.fields[field - 1])}
