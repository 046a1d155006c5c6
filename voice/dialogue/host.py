"""The host: takes words, keys and time, and answers with sentences, sounds and the next question."""

from dataclasses import replace
from typing import Any

from grammars.phrases import Phrasebook, Request, phrasebook
from grammars.understanding.mood import ALLOW
from voice.dialogue.agenda import BROWSING, Agenda, Response, Rest
from voice.dialogue.asking.asides import QUIT, UNDO
from voice.dialogue.asking.prompts import nudge, patience
from voice.dialogue.asking.scan import Scan
from voice.dialogue.asking.vocabulary import Vocabulary
from voice.dialogue.effects import Effect, Missed, Overheard
from voice.dialogue.learning.learner import Voices
from voice.dialogue.naming import with_names
from voice.dialogue.one_breath import act_on_several
from voice.dialogue.opening import Opening
from voice.dialogue.unhearable import Unhearable
from voice.dialogue.wording import Wording
from voice.games.question import NO, RESUME, YES, Lines
from voice.messages.conversation import CanHear
from voice.messages.listening import THEN, Hearing, Listening, Role, Verdict
from voice.messages.reply import Earcon, Reply, Sound
from voice.messages.settings import Settings

_MOVED_ON = 2  # after so much table talk, a yes no longer answers what the host asked last
_SHORT_PHRASE = 4  # words; two such fit in one sentence


class Host:
    """It touches nothing: what must be kept, it hands over as effects."""

    def __init__(self, opening: Opening) -> None:
        self._unhearable = Unhearable()
        self._wording = Wording()
        self.agenda = Agenda(opening, lambda question: self._unhearable.is_in(question, self._book))
        self.voices = Voices(self.agenda, opening.kept_voices, lambda: self._book)
        self._noted: list[Effect] = []
        self._scan: Scan | None = None
        self._silences = self._talk = 0
        self._last = Reply((), Listening(0, opening.settings.language, ()))
        self._vocabulary = Vocabulary(self._book, {})

    @property
    def settings(self) -> Settings:
        return self.agenda.settings

    def state(self) -> dict[str, Any] | None:
        return self.agenda.scene.snapshot()

    def take_effects(self) -> list[Effect]:
        noted, self._noted = self._noted, []
        return [*self.agenda.sitting.take_effects(), *self.voices.take_effects(), *noted]

    def start(self, can_hear: CanHear | None = None) -> Reply:
        self._unhearable = Unhearable(can_hear)
        return self._reply(self.agenda.begin())

    def read(self, line: str) -> Hearing:
        """A typed line as the ears would hand it over."""
        return self._vocabulary.read(line, typed=True)

    def take(self, hearing: Hearing) -> Reply:
        """The one door for typed and spoken words. It goes by the phrases alone, as a replay must."""
        vocabulary = (hearing.corrects and self._vocabulary.before) or self._vocabulary
        phrases = filter(None, (*hearing.phrase.split(THEN), hearing.rival))
        agenda, requests = self.agenda, [r for text in phrases for r in vocabulary.read(text).requests]
        hearing = replace(hearing, requests=tuple(requests))
        if hearing.corrects and hearing.verdict is not Verdict.ACT and not self.voices.echoing:
            return self._doubt_move(hearing.typed)
        if echo := self.voices.hear(hearing):
            return self._reply(echo)
        if hearing.verdict is Verdict.ACT and requests:
            if hearing.corrects and agenda.answered:
                return self._reply(agenda.correct(requests[0]), hearing.phrase)
            return self._act(requests, spoken=not hearing.typed)
        if hearing.verdict is Verdict.IGNORE:
            return self._overhear()
        if agenda.rest:
            return self._miss() if hearing.typed else self._no_reply()
        if requests and self._worth_asking(requests[0]):
            both = list({self._vocabulary.name(request): request for request in requests[:2]}.values())
            short = all(len(self._vocabulary.name(request).split()) <= _SHORT_PHRASE for request in both)
            clash = short and all(map(self._worth_asking, both))
            return self._reply(agenda.ask_back(both if clash else requests[:1]))
        return self._no_reply() if agenda.asking.question.busy and not hearing.typed else self._miss()

    def entered(self) -> Reply:
        """An empty line."""
        return self._act([self._default()], spoken=False)

    def pressed(self, late: bool = False) -> Reply:
        """`late`: the press came before the option on offer could be heard, and means the one before."""
        agenda, scan = self.agenda, self._scan
        if agenda.rest or not scan:
            return self._act([self._default()], spoken=False)
        if not (option := scan.press(late)):
            return self._reply(Response(), scan=scan)
        if option.request in (UNDO, QUIT):
            return self._reply(agenda.confirm(option.request), self._vocabulary.name(option.request))
        return self._act([option.request], spoken=False)

    def waited(self) -> Reply:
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
        silences, aside = self._silences + 1, agenda.drop_aside()
        reminder = nudge(self.settings, agenda.main, silences)
        if not reminder:
            return self._reply(agenda.pause(Rest.DOZING))
        return self._reply(
            Response(aside.interrupts) if aside else Response(prompt=reminder), silences=silences
        )

    def ask_again(self) -> Reply:
        """After an interruption."""
        return self._reply(Response())

    def leave(self) -> Reply:
        return self._reply(self.agenda.goodbye())

    def suggestion(self) -> str:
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
        response, played = act_on_several(agenda, requests, spoken)
        return self._reply(response, names[played[-1]] if played else None)

    def _is_muttered(self, request: Request) -> bool:
        """Those who move pieces say yes and no to each other."""
        at_work = self.agenda.asking.question.busy and not self.agenda.rest
        return at_work and (request in BROWSING or request.intent == "hello")

    def _act_on(self, request: Request, spoken: bool) -> Reply:
        agenda = self.agenda
        confirmed = agenda.aside.leads_to.get(request) if agenda.aside else None
        heard = self._vocabulary.name(confirmed if isinstance(confirmed, Request) else request)
        refused = self._vocabulary.roles.get(request) is Role.ILLEGAL
        return self._reply(agenda.act(request, spoken), None if refused else heard)

    def _doubt_move(self, typed: bool) -> Reply:
        if response := self.agenda.doubt_move():
            return self._reply(response)
        return self._miss() if typed else self._no_reply()

    def _worth_asking(self, request: Request) -> bool:
        """Nobody can answer "Did you say yes?" any more clearly."""
        role = self._vocabulary.roles.get(request, Role.ILLEGAL)
        if self.agenda.asking.question.busy:  # those who move pieces count and mutter
            return role is Role.ANSWER and request not in BROWSING
        return request not in (*BROWSING, ALLOW) and role is not Role.ILLEGAL

    def _miss(self) -> Reply:
        if self.agenda.rest and not self.agenda.aside:
            return self._no_reply()
        self._noted.append(Missed())
        return self._reply(self.voices.missed(self.agenda.miss()))

    def _overhear(self) -> Reply:
        if self.agenda.narrowed and not self.voices.echoing:
            self._noted.append(Overheard())
            self._talk += 1
            if self._talk >= _MOVED_ON:
                self.agenda.widen()
                self._learn_vocabulary()
                listening = replace(self._last.listening, read=self._vocabulary.read)
                self._last = replace(self._last, listening=listening, options=self._options())
        return self._no_reply()

    def _learn_vocabulary(self) -> None:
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
        self.voices.hear(None)
        last = self._last
        return Reply((), last.listening, last.wait, None, last.options, last.over)

    def _reply(
        self, response: Response, heard: str | None = None, silences: int = 0, scan: Scan | None = None
    ) -> Reply:
        agenda, scene, book = self.agenda, self.agenda.scene, self._book
        self.voices.before_reply(response)
        ended, examples = agenda.sitting.ended, self.voices.examples
        asks = not ended and (not agenda.rest or bool(agenda.aside))
        self._silences, self._scan, self._talk = silences, None, 0
        prompt, wait = self._put_question(response.prompt, scan) if asks else ((), None)
        lines = [*response.lines, *self._unhearable.point_out(book), *prompt]
        told = self._wording.parts(lines, book, scene, self.settings.short)
        if not ended:
            self._learn_vocabulary()
        self._last = Reply(
            parts=(*told, *([Sound(Earcon.LISTEN)] if asks else [])),
            listening=Listening(
                self._last.listening.id + 1,
                book.language,
                self._vocabulary.phrases(),
                self._vocabulary.read,
                examples=examples,
            ),
            wait=wait,
            heard=heard,
            options=() if ended else self._options(),
            over=scene.over,
            goodbye=ended,
            show=response.show,
        )
        return self._last

    def _put_question(self, prompt: Lines | None, scan: Scan | None) -> tuple[Lines, float | None]:
        """Its words, and how long to wait for an answer."""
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
