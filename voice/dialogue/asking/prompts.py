"""How the open question is put: a few options at a time, and ever more simply."""

from collections.abc import Mapping

from grammars.narration import Either, Line, Value
from grammars.phrases import Request
from voice.games.question import NO, OTHER, YES, Lines, Option, Question, animal
from voice.messages.settings import Settings

PAGE = 3  # options in one breath
_WAITS = (1, 15 / 8, 30 / 8)  # until a nudge, an example and a pause, as multiples of the first
_AT_WORK = 3  # moving pieces takes so much longer than answering


class Listing(Line):
    """A line that ends in a list of options, which is spoken with pauses."""


class Asking:
    """An open question, with the options that are on offer now and the misses so far."""

    def __init__(self, question: Question, stepping: bool = False, misses: int = 0) -> None:
        self.question = question
        self.misses = misses
        self._first = 0  # of the options that are read out
        self._stepping = self._began_stepping = stepping  # one option at a time, by yes and no

    @property
    def answers(self) -> Mapping[Request, Option]:
        meanings = self.question.meanings
        if self.question.yes_or_no or not self._one_on_offer:
            return meanings
        return {
            **{request: option for request, option in meanings.items() if request != NO},
            YES: self._offered,
        }

    @property
    def default(self) -> Option:
        return self._offered if self._stepping else self.question.default

    @property
    def narrowed(self) -> bool:
        """Whether it has gone over to one option at a time."""
        return self._stepping != self._began_stepping

    @property
    def read_out(self) -> tuple[Request, ...]:
        """The options as they were read out, so that "the second one" can be understood."""
        if self._one_on_offer or (self.question.hint and not self._first):
            return ()
        more = self.question.other and self._first + len(self._shown) < len(self.question.offered)
        return (*(option.request for option in self._shown), *([OTHER] if more else []))

    def prompt(self, context: bool = True) -> Lines:
        lines = [*(self.question.context if context else ()), self._ask()]
        return addressed(self.question.who, lines)

    def briefly(self) -> Line:
        short = self.question.short
        if self._stepping or self._first or not short:
            return self._ask()
        return Listing(short.message, **short.values, options=self._page())

    def hint(self) -> Line:
        """The line that names the very words to say."""
        if self.question.yes_or_no or (self._one_on_offer and len(self.question.offered) > 1):
            return Line("say-yes-or-no")
        words = tuple(option.request for option in self._shown)
        more = "yes" if len(words) < len(self.question.offered) else "no"
        return self.question.hint or Listing("say-these", options=Either(words), more=more)

    def after_hint(self) -> Line:
        """The question, without the options that the hint has just read."""
        return Line("ask-choice") if isinstance(self.hint(), Listing) else self.briefly()

    def repair(self, clear: bool) -> Lines:
        """Counts a miss, and asks again more simply. The ears get no blame for words that were `clear`."""
        self.misses += 1
        if clear and self.misses <= 2:
            return [
                Line("unknown-words" if self.misses == 1 else "unknown-again"),
                self.hint(),
                self.after_hint(),
            ]
        if self.misses == 1:
            return [Line("missed-once"), self.briefly()]
        if self.misses == 2:
            return [Line("missed-twice"), self.hint(), self.after_hint()]
        self._step()
        return [
            Line("missed-often", again=2 * (self.misses > 3) if clear else (self.misses - 3) % 3),
            self._ask(),
        ]

    def browse(self, request: Request) -> Lines:
        """Moves through the options on a yes, a no or "something else" that is no answer itself."""
        count = len(self.question.offered)
        if count == 1:
            return [Line("waiting-for", phrase=self._offered.request)]
        if self.question.yes_or_no:
            return [self.hint(), self._ask()]
        if request == YES or (request == NO and count <= PAGE and not self._one_on_offer):
            self._step()
        elif self._one_on_offer:
            self._first = (self._first + 1) % count
        else:
            self._first += len(self._shown)
            self._first *= self._first < count
        return [self._ask()]

    @property
    def _one_on_offer(self) -> bool:
        return self._stepping or (self.question.ask is None and not self._first)

    @property
    def _offered(self) -> Option:
        return self.question.offered[self._first]

    @property
    def _shown(self) -> tuple[Option, ...]:
        rest = self.question.offered[self._first :]
        return rest[: PAGE - 1] if len(rest) > PAGE and self.question.other else rest[:PAGE]

    def _step(self) -> None:
        """Goes over to one option at a time. The sensible one comes first, unless it is a secret."""
        question = self.question
        if question.ask and YES in question.meanings and NO in question.meanings:
            return  # a yes could not take the option on offer, since it is an answer itself
        is_open = not (self._stepping or self._first or question.yes_or_no or question.secret)
        if is_open and question.default in question.offered:
            self._first = question.offered.index(question.default)
        self._stepping = True

    def _ask(self) -> Line:
        if self._one_on_offer:
            return offer(self._offered)
        ask = self.question.ask if self.question.ask and not self._first else Line("ask-options")
        return Listing(ask.message, **ask.values, options=self._page())

    def _page(self) -> Either:
        items: list[Value] = [option.label or option.request for option in self._shown]
        if self.question.other and self._first + len(items) < len(self.question.offered):
            items.append(self.question.other)
        return Either(tuple(items))


def offer(option: Option) -> Line:
    return option.offer or Line("ask-options", options=option.label or option.request)


def addressed(player: str, lines: Lines) -> Lines:
    """The lines with the player's name in front."""
    first, *rest = lines
    if not player or not isinstance(first, Line):
        return lines
    voice = {name: value for name, value in first.values.items() if name in ("speaker", "called")}
    return [type(first)("prompt-for", who=animal(player), line=first, **voice), *rest]


def patience(settings: Settings, asking: Asking, silences: int) -> float:
    """The seconds to wait for an answer, after so many silences."""
    steps = _WAITS[silences] if _nudges(settings, asking) else sum(_WAITS)
    return settings.wait * steps * (_AT_WORK if asking.question.busy else 1)


def nudge(settings: Settings, asking: Asking, silences: int) -> Lines:
    """The reminder after a silence. Empty once it is time to pause."""
    if not _nudges(settings, asking) or silences >= len(_WAITS):
        return ()
    return (
        [Line("take-your-time"), asking.briefly()] if silences == 1 else [asking.hint(), asking.after_hint()]
    )


def _nudges(settings: Settings, asking: Asking) -> bool:
    return settings.nudges and asking.question.nudges
