"""What is open right now, and what each request does to it. It knows no language and no way of input."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from grammars.narration import Line
from grammars.phrases import Request
from voice.dialogue.adjusting import ADJUSTMENTS
from voice.dialogue.asking import asides
from voice.dialogue.asking.asides import QUIT, RESTART, UNDO, Aside, Confirmed, Instead, Lead
from voice.dialogue.asking.prompts import Asking
from voice.dialogue.naming import Naming, forgetting
from voice.dialogue.opening import Opening
from voice.dialogue.scene import Scene
from voice.dialogue.sitting import Sitting
from voice.games.question import NO, OTHER, RESUME, YES, Lines, Option, Question

BROWSING = (YES, NO, OTHER)
_HELP_PAGES = 4


class Rest(Enum):
    PAUSED = auto()  # on request: only "carry on" and "quit" count
    DOZING = auto()  # after silence: any phrase wakes the host


@dataclass(frozen=True)
class Response:
    lines: Lines = ()
    prompt: Lines | None = None  # by default the open question, whole
    show: bool = False


class Agenda:
    def __init__(self, opening: Opening, needs_stepping: Callable[[Question], bool]) -> None:
        self.settings = opening.settings
        self.sitting = Sitting(opening)
        self.aside: Aside | None = None
        self.rest: Rest | None = None
        self._saving = True
        self.switch = False
        self._needs_stepping = needs_stepping
        self._naming = Naming(lambda: self.settings)
        self._report: Lines = ()
        self._helped = 0
        self.answered: tuple[Question, Request] | None = None  # what a late correction would take back
        self.on_undo: Callable[[], None] = lambda: None
        self._standing: dict[Request, Callable[[], Response]] = {
            Request("repeat"): lambda: Response(self._report),
            Request("show"): lambda: Response(self._report, show=True),
            Request("help"): self._help,
            Request("rules"): lambda: self._slip_in(asides.explain(self.scene.rules())),
            Request("games"): lambda: self._inform(self.scene.games()),
            Request("menu"): lambda: self._slip_in(asides.menu()),
            UNDO: self.undo,
            Request("back"): self.undo,
            Request("stop"): lambda: Response(prompt=[self.asking.briefly()]),
            Request("hello"): lambda: self._inform([Line("hello")]),
            Request("pause"): lambda: self.pause(Rest.PAUSED),
            RESUME: Response,
            QUIT: self.goodbye,
            RESTART: self._restart,
            **{request: partial(self._adjust, request) for request in ADJUSTMENTS},
        }

    @property
    def scene(self) -> Scene:
        return self.sitting.scene

    @property
    def asking(self) -> Asking:
        """The question that was put last."""
        return self.aside.asking if self.aside else self.main

    @property
    def answers(self) -> Mapping[Request, Option]:
        own = self.aside.asking.answers if self.aside else {}
        if self.rest is Rest.PAUSED:
            return own or {RESUME: Option(RESUME)}
        return {
            **own,
            **{request: option for request, option in self.main.answers.items() if request not in own},
        }

    @property
    def general(self) -> list[Request]:
        if self.rest is Rest.PAUSED:
            return [QUIT]
        refused, beside = self.main.question.refusals, () if self.rest else self.main.question.beside
        return [r for r in (*self._standing, *self.scene.queries, *BROWSING, *beside) if r not in refused]

    @property
    def refusals(self) -> Mapping[Request, Lines]:
        return {} if self.rest is Rest.PAUSED else self.main.question.refusals

    @property
    def narrowed(self) -> bool:
        """Whether a yes now means something else than it did at the question as first put."""
        return bool(self.aside) or self.main.narrowed

    def add_request(self, request: Request, lead: Lead) -> None:
        self._standing[request] = partial(self._follow, lead, False)

    def set_saving(self, saving: bool) -> None:
        """So that the host never says that a game is saved when it is not."""
        self._saving = saving

    def use_switch(self, on: bool) -> None:
        self.switch = on

    def use_language(self, language: str) -> None:
        self.settings = replace(self.settings, language=language)

    def drop_aside(self) -> Aside | None:
        aside, self.aside = self.aside, None
        return aside

    def widen(self) -> None:
        """The misses still count, so one more narrows the question again."""
        misses, self.aside = self.main.misses, None
        self.ask_anew()
        self.main.misses = misses

    def begin(self) -> Response:
        return self._changed(self.sitting.begin())

    def act(self, request: Request, spoken: bool) -> Response:
        """A spoken "quit" is confirmed, since it may have been misheard."""
        if self.rest is Rest.DOZING and request not in (RESUME, QUIT):
            self.rest = None
            return self._slip_in(asides.wake(self.scene.recap()))
        aside, self.aside = self.aside, None
        if aside and (option := aside.asking.answers.get(request)):
            if aside.interrupts and option.request == YES:
                return self._inform(aside.interrupts)
            return self._follow(aside.leads_to.get(option.request), spoken)
        if aside and request == QUIT and aside.leads_to.get(YES) == Confirmed(QUIT):
            return self.goodbye()
        if request == QUIT and spoken and QUIT not in self.main.answers:
            return self.confirm(QUIT)
        if self.rest and request == RESUME:
            self.rest = None
            return self._changed([Line("going-on"), *self.scene.recap()])
        if not self.rest and (option := self.option_for(request)):
            return self.take(option)
        if request in self.refusals:
            return self._inform(self.refusals[request])
        if aside and (request in BROWSING or request.intent in ("repeat", "show", "help", "stop")):
            self.aside = aside
        if request in BROWSING:
            return Response(prompt=self.asking.browse(request))
        if answer := self.scene.queries.get(request):
            return self._inform(answer())
        return self._standing[request]()

    def told_in_all(self, lines: Lines) -> None:
        """What "again" repeats, where several requests made one reply."""
        self._report = lines

    def ask_back(self, requests: list[Request]) -> Response:
        costly = {request for request, option in self.main.answers.items() if option.costly}
        return self._slip_in(asides.ask_back(requests, costly))

    def doubt_move(self) -> Response | None:
        """Asks the last answer back, if it was a move and there was another."""
        if not self.answered or self.aside or self.rest or not self.scene.players:
            return None
        question, played = self.answered
        if len({option.moves for option in question.options if option.moves}) < 2:
            return None
        return self._slip_in(asides.doubt_move(question, played, self._report))

    def confirm(self, request: Request) -> Response:
        return self._slip_in(asides.confirm(request))

    def correct(self, request: Request) -> Response:
        """Takes the last answer back, and plays this one in its place."""
        self.aside = None
        lines = [Line("corrected", phrase=request), *self.undo().lines]
        if self.main.question.busy:  # the pieces are put back and moved anew in one go
            self.take(self.main.default)
        if option := self.option_for(request):
            lines += self.take(option).lines
        self._report = lines
        return Response(lines)

    def miss(self) -> Response:
        """An aside is asked once more, and then given up."""
        given_up = self.aside if self.aside and self.aside.asking.misses else None
        if given_up or (self.aside and self.aside.beside_game):
            self.aside = None
        if self.rest and not self.aside:
            return self.pause(self.rest)
        if given_up:
            return Response([Line("missed-once"), Line("going-on"), *given_up.interrupts])
        return Response(prompt=self.asking.repair())

    def pause(self, rest: Rest) -> Response:
        self.rest, self.aside = rest, None
        line = Line(
            "paused" if rest is Rest.PAUSED else "dozing",
            saved=self._saved,
            by="switch" if self.switch else "voice",
        )
        return Response([line], prompt=())

    def goodbye(self) -> Response:
        self.sitting.ended = True
        return Response([Line("goodbye", saved=self._saved)], prompt=())

    def ask_anew(self) -> None:
        question = self._naming.added_to(self.scene.question(), self.scene)
        self.main: Asking = Asking(question, self._needs_stepping(question))

    @property
    def _saved(self) -> str:
        return "yes" if self._saving and self.scene.at_stake else "no"

    def option_for(self, request: Request) -> Option | None:
        frame = Request(request.intent, request.nouns[:-1]) if len(request.nouns) > 1 else request.intent
        if request.free_words and (taking := self.main.question.words.get(frame)):
            return taking(request.free_words)
        beside = self.main.question.beside.get(request)
        return self.main.answers.get(request) or (beside.option() if beside else None)

    def take(self, option: Option) -> Response:
        self.aside = None
        if option.read_back:
            self.answered = None  # a correction now means these words, and not the answer before them
            return self._slip_in(asides.read_back(option.read_back, option))
        if option.sets:
            self.settings = replace(self.settings, **option.sets)
            self.sitting.note(forgetting(option))
            self.ask_anew()
        if option.reply and not option.moves:
            return self._inform(option.reply)
        question, scene, answered, people = self.main.question, self.scene, self.answered, self.scene.people
        can_be_undone = bool(option.moves) or not scene.at_stake
        response = self._changed([*option.reply, *self.sitting.take(option)])
        if option.request.intent in ("seat", "i_am") and not option.moves:
            self.settings = self._naming.moved(people[0], self.scene.people[0], bool(scene.players))
        if self.scene is scene and option.request not in question.beside and (question.busy or can_be_undone):
            self.answered = answered if question.busy else (question, option.request)
        return response

    def _follow(self, lead: Lead | None, spoken: bool) -> Response:
        match lead:
            case Aside():
                return self._slip_in(lead)
            case Line():
                return self._inform([lead])
            case Confirmed(request) if request == RESTART:
                return self._changed(self.sitting.restart())
            case Confirmed(request):
                return self._standing[request]()
            case Instead(request):
                return self.correct(request)
            case Option():
                return self.take(lead)
            case Request():
                return self.act(lead, spoken)
            case _ if callable(lead):
                return self._follow(lead(), spoken)
        return self.pause(self.rest) if self.rest else Response([Line("all-right")])

    def _changed(self, lines: Lines) -> Response:
        if self.sitting.ended:
            return self.goodbye()
        self.settings = replace(self.settings, taught=self.sitting.taught)
        self._report, self._helped, self.answered = lines, 0, None
        self.ask_anew()
        return Response(lines)

    def _inform(self, lines: Lines) -> Response:
        self._report = lines
        return Response(lines, self.main.prompt(context=False))

    def _slip_in(self, aside: Aside) -> Response:
        self.aside, self._report = aside, ()
        return Response()

    def undo(self) -> Response:
        lines = self.scene.undo()
        self.on_undo()
        return self._changed(lines)

    def _restart(self) -> Response:
        if not self.scene.at_stake:
            return self._changed(self.sitting.restart())
        return self._slip_in(asides.confirm(RESTART, [Line("restart-consequence")]))

    def _adjust(self, request: Request) -> Response:
        self.settings, line = ADJUSTMENTS[request](self.settings)
        return Response([line], self.main.prompt(context=request.intent == "language"))

    def _help(self) -> Response:
        page = self._helped % _HELP_PAGES
        self._helped += 1
        lines = [*([] if page else [self.asking.hint()]), Line(f"help-{page + 1}")]
        return Response(lines, [self.asking.briefly() if page else self.asking.after_hint()])
