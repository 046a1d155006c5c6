"""The dialogue's state, and what each request does to it. It knows no language and no way of input."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from itertools import takewhile
from typing import Any

from grammars.narration import Line
from grammars.phrases import Request
from voice.dialogue.adjusting import ADJUSTMENTS
from voice.dialogue.asking import asides
from voice.dialogue.asking.asides import QUIT, RESTART, UNDO, Aside, Confirmed, Instead, Lead
from voice.dialogue.asking.prompts import Asking
from voice.dialogue.effects import CollectionTold, Effect
from voice.dialogue.naming import Naming, forgetting
from voice.dialogue.opening import Opening
from voice.dialogue.remarks import AFRAID, ANSWERED, COLLECTION, HURT, LATER, Remarks
from voice.dialogue.scene import Scene
from voice.dialogue.sight import Sight
from voice.dialogue.sitting import Sitting
from voice.games.question import NO, OTHER, READY, RESUME, YES, Lesson, Lines, Option, Question, Told

BROWSING = (YES, NO, OTHER)
_WAIT = Request("stop")
_HELP_PAGES = 4


class Rest(Enum):
    """The two kinds of pause."""

    PAUSED = auto()  # on request: only "carry on" and "quit" count
    DOZING = auto()  # after silence: any phrase wakes the host


@dataclass(frozen=True)
class Response:
    """What the host has to say, in no language yet."""

    lines: Lines = ()
    prompt: Lines | None = None  # by default the open question, whole
    show: bool = False  # the player asked to see it in print
    patient: bool = False  # the table needs a while, so no nudge comes soon


class Agenda:
    """Owns the settings and what is open: the scene's question, an aside before it, or a pause."""

    def __init__(
        self, opening: Opening, needs_stepping: Callable[[Question], bool], on_undo: Callable[[], None]
    ) -> None:
        self.settings = opening.settings
        self.sitting = Sitting(opening, lambda: self.settings)
        self.remarks = Remarks(lambda: self.settings)
        self.aside: Aside | None = None
        self.rest: Rest | None = None
        self.switch = False
        self.answered: tuple[Question, Request] | None = None  # what a late correction would take back
        self._needs_stepping, self._on_undo = needs_stepping, on_undo
        self._naming = Naming(lambda: self.settings)
        self._sight = Sight(lambda: self.settings)
        self._saving = True
        self._effects: list[Effect] = []
        self._report: Lines = ()  # what "again" repeats
        self._helped = 0  # pages of help, since the last move
        # The requests that count at every question.
        self._general: dict[Request, Callable[[], Response]] = {
            Request("repeat"): lambda: Response(self._report),
            Request("show"): lambda: Response(self._report, show=True),
            Request("help"): self._help,
            Request("rules"): lambda: self._slip_in(asides.explain(self.scene.rules())),
            Request("games"): lambda: self._inform(self.scene.games()),
            Request("menu"): lambda: self._slip_in(asides.menu([*self.general, *self.main.answers])),
            UNDO: self._undo,
            Request("back"): self._undo,
            _WAIT: lambda: Response(prompt=[Line("take-your-time"), self.asking.briefly()], patient=True),
            **{request: partial(self._remark, request) for request in ANSWERED},
            LATER: lambda: self._slip_in(asides.confirm(QUIT, [Line("remark-later", saved=self._saved)])),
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
            return [QUIT, HURT]
        refused, beside = self.main.question.refusals, () if self.rest else self.main.question.beside
        return [r for r in (*self._general, *self.scene.queries, *BROWSING, *beside) if r not in refused]

    @property
    def refusals(self) -> Mapping[Request, Lines]:
        return {} if self.rest is Rest.PAUSED else self.main.question.refusals

    @property
    def narrowed(self) -> bool:
        """Whether a yes now means something else than it did at the question as first put."""
        return bool(self.aside) or self.main.narrowed

    def take_effects(self) -> list[Effect]:
        own, self._effects = self._effects, []
        return [*self.sitting.take_effects(), *own]

    def add_requests(self, leads: Mapping[Request, Lead]) -> None:
        self._general |= {request: partial(self._follow, lead, False) for request, lead in leads.items()}

    def set_saving(self, saving: bool) -> None:
        """Notes whether the disk works, so that the host never claims falsely that a game is saved."""
        self._saving = saving

    def use_switch(self, on: bool) -> None:
        self.switch = on

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def set_aside(self, aside: Aside | None) -> None:
        """Opens an aside, or with None closes it. "Again" still repeats what was told before."""
        self.aside = aside
        if aside:
            self.change_settings(**aside.sets)
            self.answered = None if aside.ends_corrections else self.answered

    def catch_up(self) -> bool:
        """Opens the aside that had to wait for the seats, if there is one and no other is open."""
        option = None if self.aside or self.rest else self._sight.open_question(self.scene)
        if option and option.read_back:
            self.set_aside(asides.read_back(option.read_back, option))
        return bool(option)

    def widen(self) -> None:
        """Returns to the scene's question as first put. One more miss narrows it again."""
        self.aside = None
        self._ask_anew(self.main.misses)

    def begin(self) -> Response:
        return self._changed(self.sitting.begin())

    def act(self, request: Request, spoken: bool) -> Response:
        """Carries out one request. A spoken "quit" is confirmed, since it may have been misheard."""
        if self.rest and request == HURT:
            return Response(self.remarks.answer(HURT, self.scene, self.asking), prompt=())
        if self.rest is Rest.DOZING and request not in (RESUME, QUIT):
            self.rest = None
            return self._slip_in(asides.wake(self.scene.recap()))
        aside, self.aside = self.aside, None
        if aside and (option := aside.asking.answers.get(request)):
            if aside.interrupts and option.request == YES:
                return self._inform(aside.interrupts)
            return self._with_the_rest(self._follow(aside.leads_to.get(option.request), spoken), aside.then)
        if aside and isinstance(asked := aside.leads_to.get(YES), Option) and asked.request == request:
            return self._take(asked)  # to say it again is a yes
        if aside and request == QUIT and aside.leads_to.get(YES) == Confirmed(QUIT):
            return self.goodbye()
        if request == QUIT and spoken and QUIT not in self.main.answers:
            return self.confirm(QUIT)
        if self.rest and request == RESUME:
            self.rest = None
            return self._changed([Line("going-on"), *self.scene.recap()])
        if not self.rest and (option := self._option_for(request)):
            return self._take(option)
        if request in self.refusals:
            return self._inform(self.refusals[request])
        if aside and (
            request in (*BROWSING, *ANSWERED) or request.intent in ("repeat", "show", "help", "stop")
        ):
            self.aside = aside
        if request in BROWSING:
            return Response(prompt=self.asking.browse(request))
        if answer := self.scene.queries.get(request):
            return self._inform(answer())
        return self._general[request]()

    def act_on_several(self, requests: Sequence[Request], spoken: bool) -> tuple[Response, list[Request]]:
        """Carries out the requests of one breath, as far as the turn allows. Returns those it played."""
        first, response, lines, played = self.main.question, Response(), list[Told](), list[Request]()
        if first.together and not self.rest and (played := [r for r in requests if r in self.main.answers]):
            parts = tuple(self.main.answers[request] for request in played)
            response = self._take(replace(parts[-1], parts=parts))
            lines += response.lines
        rest = [request for request in requests if request not in played]
        own = takewhile(lambda one: not ((option := self._option_for(one)) and option.is_the_next_turn), rest)
        early = [r for r in own if (option := self._option_for(r)) and (option.early or option.in_passing)]
        ordered = [*early, *(request for request in rest if request not in early)]
        for place, request in enumerate(ordered, 1):
            question, option = self.main.question, self._option_for(request)
            is_held_up = self.rest or self.aside or self.sitting.ended
            if played and self.aside:
                waiting = (
                    one
                    for one in ordered[place - 1 :]
                    if (o := self._option_for(one)) and (o.read_back or o.sets)
                )
                self.aside = replace(self.aside, then=tuple(waiting))
            if played and (is_held_up or not _is_same_turn(first, question, option)):
                break
            if not option and request not in self.general:
                lines += question.refusals.get(request, ()) if question.runs else ()
                break
            lines += question.context if played and question.runs else ()
            if option and option.midway and any(map(self._option_for, ordered[place:])):
                response = self._take(replace(option, moves=option.midway))
            elif option and request in early:
                response = self._take(replace(option, moves=option.early))
            else:
                response = self.act(request, spoken)
            lines += _untold(response.lines, lines)
            if option and (option.is_the_next_turn or (option.afterwards and not played)):
                first = self.main.question
            played.append(request)
        self._report = lines
        return replace(response, lines=lines), [request for request in requests if request in played]

    def ask_back(self, requests: list[Request]) -> Response:
        if len(requests) == 1 and (option := self._option_for(requests[0])) and option.read_back:
            return self._take(option)  # one question will do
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
        lines = [Line("corrected", phrase=request), *self._undo().lines]
        if option := self._option_for(request):
            lines += self._take(option).lines
        self._report = lines
        return Response(lines)

    def miss(self, clear: bool) -> Response:
        """Answers speech that was not understood. An aside is asked once more, and then given up."""
        given_up = self.aside if self.aside and self.aside.asking.misses else None
        if given_up or (self.aside and self.aside.beside_game):
            self.aside = None
        if self.rest and not self.aside:
            return self.pause(self.rest)
        if given_up:
            return Response(
                [Line("unknown-words" if clear else "missed-once"), Line("going-on"), *given_up.interrupts]
            )
        return Response(prompt=self.asking.repair(clear))

    def pause(self, rest: Rest) -> Response:
        self.rest, self.aside = rest, None
        line = Line(
            "paused" if rest is Rest.PAUSED else "dozing",
            saved=self._saved,
            by="switch" if self.switch else "voice",
        )
        return Response([line], prompt=())

    def goodbye(self) -> Response:
        self.sitting.end()
        return Response([Line("goodbye", saved=self._saved)], prompt=())

    def _ask_anew(self, misses: int = 0) -> None:
        question = self._sight.added_to(self._naming.added_to(self.scene.question(), self.scene), self.scene)
        self.main: Asking = Asking(question, self._needs_stepping(question), misses)

    @property
    def _saved(self) -> str:
        return "yes" if self._saving and self.scene.at_stake else "no"

    def _option_for(self, request: Request) -> Option | None:
        frame = Request(request.intent, request.nouns[:-1]) if len(request.nouns) > 1 else request.intent
        if request.free_words and (taking := self.main.question.words.get(frame)):
            return taking(request.free_words)
        beside = self.main.question.beside.get(request)
        return self.main.answers.get(request) or (beside.option() if beside else None)

    def _take(self, option: Option) -> Response:
        self.aside = None
        if option.read_back:
            return self._slip_in(asides.read_back(option.read_back, option))
        self._sight.noted(option, self.scene)
        if option.sets:
            self.change_settings(**option.sets)
            self._effects += forgetting(option)
            self._ask_anew()
        if option.reply and not option.moves:
            return self._inform(option.reply)
        question, scene, answered, people = self.main.question, self.scene, self.answered, self.scene.people
        can_be_undone = bool(option.moves) or not scene.at_stake
        told = [*option.reply, *self.sitting.take(option)]
        if not option.moves:
            chose = any(one.request.intent in ("seat", "i_am") for one in (option, *option.parts))
            self.settings = self._naming.moved(people, self.scene, chose)
            self.settings, guessed = self._sight.moved(self.scene)
            told += guessed
        response = self._changed(told)
        if self.scene is scene and option.request == READY:
            self.answered = answered
        elif self.scene is scene and option.request not in question.beside and can_be_undone:
            self.answered = question, option.request
        return response

    def _with_the_rest(self, response: Response, rest: tuple[Request, ...]) -> Response:
        """Goes on with a breath of which each part is read back, such as names and being blind."""
        if not rest:
            return response
        if not self.aside and (option := self._option_for(rest[0])):
            response, rest = Response([*response.lines, *self._take(option).lines]), rest[1:]
        self.aside = self.aside and replace(self.aside, then=rest)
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
                return self._general[request]()
            case Instead(request):
                return self.correct(request)
            case Option():
                return self._take(lead)
            case Request():
                return self.act(lead, spoken)
            case _ if callable(lead):
                return self._follow(lead(), spoken)
        return self.pause(self.rest) if self.rest else Response([Line("all-right")])

    def _changed(self, lines: Lines) -> Response:
        """Tells of a change in the scene, and asks its new question."""
        if self.sitting.ended:
            return self.goodbye()
        self.settings = self.sitting.learnt()
        self._report, self._helped, self.answered = lines, 0, None
        self._ask_anew()
        return Response(lines)

    def _inform(self, lines: Lines) -> Response:
        """Tells something that changes nothing, and asks the same question again."""
        self._report = lines
        return Response(lines, self.main.prompt(context=False))

    def _remark(self, request: Request) -> Response:
        """Answers it, and returns to the open question."""
        if request == AFRAID:
            self.change_settings(earcons=False)
        elif request == COLLECTION and self.scene.people:
            self._effects.append(CollectionTold(self.scene.speaker))
        self._report = self.remarks.answer(request, self.scene, self.asking)
        has_hinted = self._report[-1] == self.asking.hint()
        prompt = [self.asking.after_hint()] if has_hinted else self.asking.prompt(context=False)
        return Response(self._report, prompt, patient=request in (AFRAID, HURT))

    def _slip_in(self, aside: Aside) -> Response:
        self.set_aside(aside)
        self._report = ()
        return Response()

    def _undo(self) -> Response:
        lines = self.scene.undo()
        self._on_undo()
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


def _is_same_turn(first: Question, now: Question, option: Option | None) -> bool:
    """Whether the rest of a breath that began at the `first` question may still be played."""
    if option and option.afterwards:
        return True
    if now.runs and option and option.repeats and option.request in first.meanings:
        return True  # its first part has begun a list
    if first.runs:
        return bool(now.runs and now.runs.name == first.runs.name)
    return not option or (now.who == first.who and (option.shares_a_breath or now.options == first.options))


def _untold(new: Lines, told: Lines) -> Lines:
    """The new lines, less a rule that the same reply has just taught."""
    taught = {line.message for line in told if isinstance(line, Lesson)}
    return [line for line in new if not isinstance(line, Line) or line.message not in taught]
