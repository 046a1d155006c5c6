"""The guide to dictating a market."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from grammars.lexicon import Lexicon
from grammars.narration import Line
from rules.market.board import MarketBoard
from rules.market.draft import MarketDraft, Stage
from voice.games.guide import DictationGuide
from voice.games.history import Step
from voice.games.market import dictation_questions, good_names
from voice.games.market.dictation_questions import prices
from voice.games.market.knowledge import good, goods, place
from voice.games.question import Cue, Lines, Question, Told
from voice.messages.reply import Earcon

_PARTS = ("cards", "prices", "lists", "ring", "die")


class MarketDictationGuide(DictationGuide[MarketDraft]):
    @property
    def lexicon(self) -> Lexicon:
        return good_names.lexicon(self.state)

    @property
    def made_board(self) -> MarketBoard | None:
        draft = self.state
        return draft.board(partial(good_names.names, draft)) if draft.stage is Stage.DONE else None

    def opening(self) -> tuple[Line, ...]:
        return (Line("market_dictation-goal"),)

    def rules(self) -> tuple[Line, ...]:
        return tuple(Line(f"market_dictation-rule-{part}") for part in _PARTS)

    def question(self) -> Question:
        return dictation_questions.ask(self.state, self.lexicon)

    def tell(self, step: Step[MarketDraft]) -> Lines:
        before, after = step.before, step.after
        begins = after.stage is not before.stage and after.stage in (Stage.LISTS, Stage.RING, Stage.DONE)
        name = f"market_dictation-begin-{after.stage.name.lower()}"
        return [*_echo(step), *([Line(name, count=len(after.card_counts))] if begins else [])]

    def where(self, player: str) -> Lines:
        draft = self.state
        if draft.stage in (Stage.CARDS, Stage.PRICES):
            counts = Counter(draft.cards).items()
            so_far = Line("market_dictation-cards-so-far", place=place(draft.stand), count=len(draft.cards))
            return [so_far, *(Line("market_dictation-cards", good=good(g), count=n) for g, n in counts)]
        if draft.named:
            return [Line("market_dictation-list-so-far", goods=goods(draft.named))]
        return [Line("market_dictation-so-far", count=len(draft.card_counts), lists=len(draft.lists))]

    def tip(self) -> Lines:
        stage = self.state.stage
        return (
            self.where("") if stage is Stage.DONE else [Line(f"market_dictation-rule-{stage.name.lower()}")]
        )


def _echo(step: Step[MarketDraft]) -> Iterator[Told]:
    before, after, values = step.before, step.after, step.move.values
    if step.move.kind in ("card", "cards"):
        last = after.cards[-1]
        yield Cue(Earcon.STEP)
        yield Line("market_dictation-cards", good=good(last), count=after.cards.count(last))
        if not step.index:
            yield Line("market_dictation-say-a-number")
        if after.stage is Stage.PRICES:
            yield Line("market_dictation-stand-full", place=place(after.stand))
    elif len(after.stands) > len(before.stands):
        yield Line("market_dictation-prices", prices=prices(after.stands[before.stand].prices))
    elif len(after.lists) > len(before.lists):
        yield Line("market_dictation-list", number=len(after.lists), goods=goods(after.lists[-1]))
    elif step.move.kind == "note":
        yield Line("market_dictation-noted", good=good(str(values[0])))
    elif step.move.kind in ("number", "steps"):
        yield Line("market_dictation-number", number=values[0])
