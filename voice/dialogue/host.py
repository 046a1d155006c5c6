"""The host: takes words, keys and silences, and answers with sentences, sounds and the next question."""

from dataclasses import replace
from typing import Any

from grammars.narration import Line
from grammars.phrases import Phrasebook, Request, phrasebook
from grammars.understanding.mood import ALLOW
from voice.dialogue.agenda import BROWSING, Agenda, Response, Rest
from voice.dialogue.asking.asides import QUIT, UNDO
from voice.dialogue.asking.prompts import nudge, patience
from voice.dialogue.asking.scan import Scan
from voice.dialogue.asking.unhearable import Unhearable
from voice.dialogue.asking.vocabulary import Vocabulary
from voice.dialogue.effects import Effect, Missed, Overheard
from voice.dialogue.learning.learner import VoiceLearner
from voice.dialogue.naming import with_names
from voice.dialogue.opening import Opening
from voice.dialogue.wording import Wording
from voice.games.question import NO, RESUME, YES, Lines
from voice.messages.conversation import CanHear
from voice.messages.listening import MUTTERED, THEN, Hearing, Listening, Role, Verdict
from voice.messages.reply import Earcon, Reply, Sound, in_print
from voice.messages.settings import Settings

_MOVED_ON = 2  # after so much table talk, a yes no longer answers what the host asked last
_PATIENCE = 6  # so many times as long, the host waits when it is asked to
_SHORT_PHRASE = 4  # words; two such fit in one sentence


class Host:
    """The dialogue's one entry point. It does no I/O: what must be stored, it hands over as effects."""

    def __init__(self, opening: Opening) -> None:
        self._unhearable = Unhearable()
        self._wording = Wording()
        self.agenda: Agenda = Agenda(
            opening,
            needs_stepping=lambda question: self._unhearable.is_in(question, self._book),
            on_undo=lambda: self.learner.undone(),
        )
        self.learner: VoiceLearner = VoiceLearner(self.agenda, opening.kept_voices, lambda: self._book)
        self.agenda.add_requests(self.learner.requests)
        self._noted: list[Effect] = []
        self._scan: Scan | None = None
        self._silences = self._talk = 0  # since the last reply to an input
        self._last = Reply((), Listening(0, opening.settings.language, ()))
        self._vocabulary = Vocabulary(self._book, {})

    @property
    def settings(self) -> Settings:
        return self.agenda.settings

    def state(self) -> dict[str, Any] | None:
        return self.agenda.scene.snapshot()

    def take_effects(self) -> list[Effect]:
        noted, self._noted = self._noted, []
        return [*self.agenda.take_effects(), *self.learner.take_effects(), *noted]

    def start(self, can_hear: CanHear | None = None) -> Reply:
        self._unhearable = Unhearable(can_hear)
        return self._reply(self.agenda.begin())

    def read(self, line: str) -> Hearing:
        """Reads a typed line as the hearing would hand it over."""
        return self._vocabulary.read(line, typed=True)

    def take(self, hearing: Hearing) -> Reply:
        """Answers typed or spoken words. It goes by the phrases alone, as a replay must."""
        vocabulary = (hearing.corrects and self._vocabulary.before) or self._vocabulary
        phrases = filter(None, (*hearing.phrase.split(THEN), hearing.rival))
        agenda, requests = self.agenda, [r for text in phrases for r in vocabulary.read(text).requests]
        hearing = replace(hearing, requests=tuple(requests))
        if hearing.corrects and hearing.verdict is not Verdict.ACT and not self.learner.echoing:
            return self._doubt_move(hearing.typed)
        self.learner.notice(hearing)
        if echo := self.learner.play_echo_game():
            agenda.set_aside(echo.aside)
            return self._reply(Response(() if echo.aside else [Line("echo-thanks")]))
        if hearing.verdict is Verdict.ACT and requests:
            if hearing.corrects and agenda.answered:
                return self._reply(agenda.correct(requests[0]), hearing.phrase)
            return self._act(requests, spoken=not hearing.typed)
        if hearing.verdict is Verdict.IGNORE:
            return self._overhear()
        if agenda.rest:
            return self._miss(hearing.clear) if hearing.typed else self._no_reply()
        if requests and self._worth_asking(requests[0]):
            both = list({self._vocabulary.name(request): request for request in requests[:2]}.values())
            short = all(len(self._vocabulary.name(request).split()) <= _SHORT_PHRASE for request in both)
            clash = short and all(map(self._worth_asking, both))
            return self._reply(agenda.ask_back(both if clash else requests[:1]))
        return (
            self._no_reply()
            if agenda.asking.question.busy and not hearing.typed
            else self._miss(hearing.clear)
        )

    def entered(self) -> Reply:
        """Answers an empty line, which takes the default."""
        return self._act([self._default()], spoken=False)

    def pressed(self, late: bool = False) -> Reply:
        """Answers the switch. A `late` press means the option before the one on offer."""
        agenda, scan = self.agenda, self._scan
        if agenda.rest or not scan:
            return self._act([self._default()], spoken=False)
        if not (option := scan.press(late)):
            return self._reply(Response(), scan=scan)
        if option.request in (UNDO, QUIT):
            return self._reply(agenda.confirm(option.request), self._vocabulary.name(option.request))
        return self._act([option.request], spoken=False)

    def waited(self) -> Reply:
        """Answers a silence: with the switch's next option, a nudge, or a pause."""
        agenda = self.agenda
        if agenda.rest and not agenda.aside:
            return self._no_reply()
        if self._scan:
            self._scan.advance()
            if self._scan.exhausted:
                return self._reply(agenda.pause(Rest.DOZING))
            return self._reply(Response(), scan=self._scan)
        if agenda.rest:
            return self._reply(agenda.pause(agenda.rest))
        silences, aside = self._silences + 1, agenda.aside
        agenda.set_aside(None)
        reminder = nudge(self.settings, agenda.main, silences)
        if not reminder:
            return self._reply(agenda.pause(Rest.DOZING))
        return self._reply(
            Response(aside.interrupts) if aside else Response(prompt=reminder), silences=silences
        )

    def ask_again(self) -> Reply:
        """Repeats the open question after an interruption."""
        return self._reply(Response())

    def leave(self) -> Reply:
        return self._reply(self.agenda.goodbye())

    def suggestion(self) -> str:
        """The phrase that a sensible player would say now."""
        agenda, request = self.agenda, self._default()
        asked_back = agenda.aside.leads_to.get(YES) if agenda.aside else None
        if request == YES and asked_back:
            meant = (
                isinstance(asked_back, Request) and agenda.main.answers.get(asked_back) is agenda.main.default
            )
            request = YES if meant else NO
        return self._vocabulary.name(request)

    def _default(self) -> Request:
        agenda = self.agenda
        if agenda.aside and not agenda.aside.beside_game:
            return agenda.aside.asking.question.default.request
        if agenda.rest:
            return RESUME
        request = agenda.main.default.request
        return NO if agenda.aside and request in agenda.aside.asking.answers else request

    def _act(self, requests: list[Request], spoken: bool) -> Reply:
        agenda = self.agenda
        if all(request in agenda.refusals and not agenda.refusals[request] for request in requests):
            return self._no_reply()
        if spoken and self._is_muttered(requests[0]) and requests[0] not in agenda.answers:
            return self._no_reply()
        if len(requests) == 1 or agenda.rest:
            return self._act_on(requests[0], spoken)
        names = {request: self._vocabulary.name(request) for request in requests}
        response, played = agenda.act_on_several(requests, spoken)
        return self._reply(response, names[played[-1]] if played else None)

    def _is_muttered(self, request: Request) -> bool:
        """Whether it is a yes, no or hello that people say to each other while they move pieces."""
        at_work = self.agenda.asking.question.busy and not self.agenda.rest
        return at_work and request.intent in MUTTERED

    def _act_on(self, request: Request, spoken: bool) -> Reply:
        agenda = self.agenda
        confirmed = agenda.aside.leads_to.get(request) if agenda.aside else None
        heard = self._vocabulary.name(confirmed if isinstance(confirmed, Request) else request)
        refused = self._vocabulary.roles.get(request) is Role.ILLEGAL
        return self._reply(agenda.act(request, spoken), None if refused else heard)

    def _doubt_move(self, typed: bool) -> Reply:
        if response := self.agenda.doubt_move():
            return self._reply(response)
        return self._miss(clear=False) if typed else self._no_reply()

    def _worth_asking(self, request: Request) -> bool:
        """Whether to ask a doubtful request back. Nobody could answer "Did you say yes?" more clearly."""
        role = self._vocabulary.roles.get(request, Role.ILLEGAL)
        if self.agenda.asking.question.busy:  # those who move pieces count and mutter
            return role is Role.ANSWER and request not in BROWSING
        return request not in (*BROWSING, ALLOW) and role is not Role.ILLEGAL

    def _miss(self, clear: bool) -> Reply:
        if self.agenda.rest and not self.agenda.aside:
            return self._no_reply()
        self._noted.append(Missed(clear))
        repair = self.agenda.miss(clear)
        if offer := self.learner.missed():
            self.agenda.set_aside(offer)
        return self._reply(Response() if offer else repair)

    def _overhear(self) -> Reply:
        """Lets table talk pass. After enough of it, a stray yes no longer answers an aside."""
        if self.agenda.narrowed and not self.learner.echoing:
            self._noted.append(Overheard())
            self._talk += 1
            if self._talk >= _MOVED_ON:
                self.agenda.widen()
                self._renew_vocabulary()
                listening = replace(self._last.listening, read=self._vocabulary.read)
                self._last = replace(self._last, listening=listening, options=self._options())
        return self._no_reply()

    def _renew_vocabulary(self) -> None:
        agenda, book, last = self.agenda, self._book, None
        if agenda.answered and not agenda.rest:
            question, played = agenda.answered
            last = Vocabulary(book, question.meanings, agenda.general), played
        self._vocabulary = Vocabulary(
            book,
            agenda.answers,
            agenda.general,
            tuple(agenda.refusals),
            None if agenda.rest else agenda.main.question,
            agenda.asking.read_out,
            last,
        )

    def _no_reply(self) -> Reply:
        self.learner.notice(None)
        last = self._last
        return Reply((), last.listening, last.wait, None, last.options, last.over)

    def _reply(
        self, response: Response, heard: str | None = None, silences: int = 0, scan: Scan | None = None
    ) -> Reply:
        agenda, scene, book = self.agenda, self.agenda.scene, self._book
        self.learner.replied()
        if agenda.catch_up():
            response = replace(response, prompt=None)
        elif response.prompt is None and (offer := self.learner.offer_after_a_game()):
            agenda.set_aside(offer)
        ended, examples = agenda.sitting.ended, self.learner.examples
        asks = not ended and (not agenda.rest or bool(agenda.aside))
        self._silences, self._scan, self._talk = silences, None, 0
        prompt, wait = self._put_question(response.prompt, scan) if asks else ((), None)
        lines = [*response.lines, *self._unhearable.point_out(book), *prompt]
        told = self._wording.parts(lines, book, scene, self.settings.short)
        agenda.remarks.told(in_print(told))
        if not ended:
            self._renew_vocabulary()
        self._last = Reply(
            parts=(*told, *([Sound(Earcon.LISTEN)] if asks else [])),
            listening=Listening(
                self._last.listening.id + 1,
                book.language,
                self._vocabulary.phrases(),
                self._vocabulary.read,
                examples=examples,
                takes_wishes=agenda.asking.question.together and not agenda.rest,
                counts=agenda.asking.question.counts if response.prompt is None else (),
            ),
            wait=wait * _PATIENCE if wait and response.patient and not self._scan else wait,
            heard=heard,
            options=() if ended else self._options(),
            over=scene.over,
            goodbye=ended,
            show=response.show,
        )
        return self._last

    def _put_question(self, prompt: Lines | None, scan: Scan | None) -> tuple[Lines, float | None]:
        """Returns the question's words, and how long to wait for an answer."""
        agenda = self.agenda
        if agenda.switch:
            self._scan = scan or Scan(agenda.asking.question, with_general=not agenda.aside)
            return self._scan.prompt(), self.settings.pace
        wait = patience(self.settings, agenda.asking, self._silences)
        return agenda.asking.prompt() if prompt is None else prompt, wait

    def _options(self) -> tuple[str, ...]:
        agenda = self.agenda
        if agenda.rest and not agenda.aside:
            return (self._vocabulary.name(RESUME),)
        questions = [agenda.main.question] if not agenda.aside or agenda.aside.beside_game else []
        questions += [agenda.aside.asking.question] if agenda.aside else []
        listed = (option.request for question in questions for option in question.options if option.listed)
        return tuple(dict.fromkeys(map(self._vocabulary.name, listed)))

    @property
    def _book(self) -> Phrasebook:
        settings = self.settings
        return phrasebook(settings.language, with_names(self.agenda.scene, settings), settings.shapes)
