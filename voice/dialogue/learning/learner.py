"""The host's side of learning voices: it follows the play, and slips in the echo game and its offers."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from grammars.narration import Line
from grammars.phrases import Phrasebook, Request
from voice.dialogue.agenda import BROWSING, Agenda, Response
from voice.dialogue.asking.asides import Aside
from voice.dialogue.effects import Effect, Missed, VoicesForgotten, VoicesKept
from voice.dialogue.learning import offers
from voice.dialogue.learning.echo_game import ENOUGH, EchoGame, words_to_practise
from voice.dialogue.learning.evidence import Input, VoiceEvidence
from voice.dialogue.learning.lessons import VoiceLessons
from voice.dialogue.play.afterwards import DECLINE
from voice.dialogue.play.scene import PlayScene
from voice.dialogue.scene import Scene
from voice.games.question import Question
from voice.messages.examples import Example
from voice.messages.listening import Hearing, Verdict
from voice.messages.settings import KEEPING, SECOND_MODEL

_LATELY, _OFTEN = 8, 4  # the host keeps missing someone if it had trouble with so many of so many words


class Voices:
    def __init__(
        self,
        agenda: Agenda,
        kept: Sequence[Example] | None,
        book: Callable[[], Phrasebook],
    ) -> None:
        """`kept` is None unless a parent has allowed keeping."""
        self.may_offer = False  # a program that drives the game expects no question of ours
        self.download = 0  # the second model's megabytes, where it is worth offering
        self._agenda, self._book = agenda, book
        self._effects: list[Effect] = []
        self._lessons = VoiceLessons(kept or ())
        self._evidence = VoiceEvidence(agenda, self._lessons)
        self._stored = None if kept is None else self._lessons.examples
        self._now: Input | None = None
        self._troubles: deque[Question | None] = deque(maxlen=_LATELY)  # one for each word with a trace
        self._echo: EchoGame | None = None
        self._practised: list[str] = []
        self._echo_offered = False
        self._offered_after: Scene | None = None
        agenda.on_undo = self._evidence.undone
        agenda.add_request(Request("echo_game"), self._begin_echo)
        agenda.add_request(Request("keep_voice"), self._ask_to_keep)
        agenda.add_request(Request("forget_voice"), self._forget)

    @property
    def examples(self) -> tuple[Example, ...]:
        return self._lessons.examples

    @property
    def echoing(self) -> bool:
        return bool(self._echo and self._agenda.aside and self._agenda.aside is self._echo.aside)

    def take_effects(self) -> list[Effect]:
        taken, self._effects = self._effects, []
        return taken

    def hear(self, hearing: Hearing | None) -> Response | None:
        """Notes the input, or with None that it gets no reply. A response is the echo game's."""
        self._now = None
        if not hearing or hearing.verdict is Verdict.IGNORE or not (hearing.trace or self._troubles):
            return None
        self._now = now = Input.of(hearing, self._agenda)
        return self._play_echo(self._echo, now.hearing) if self._echo and self.echoing else None

    def missed(self, repair: Response) -> Response:
        agenda, now, self._now = self._agenda, self._now, None
        if not now:
            return repair
        self._evidence.missed(now)
        self._count(now, trouble=True)
        has_begun = isinstance(agenda.scene, PlayScene) and agenda.scene.history.can_undo
        keeps_missing = now.hearing.trace and sum(map(bool, self._troubles)) >= _OFTEN
        if self._echo_offered or now.at_aside or not (self._may_ask and has_begun and keeps_missing):
            return repair
        self._echo_offered, agenda.aside = True, offers.offer_echo_game(self._begin_echo)
        return Response()

    def before_reply(self, response: Response) -> None:
        now, self._now = self._now, None
        self._evidence.replied(now)
        if now:
            self._count(now, trouble=now.hearing.verdict is not Verdict.ACT)
        if self._stored is not None and self._stored != self.examples:
            self._stored = self.examples
            self._effects.append(VoicesKept(self.examples))
        if response.prompt is None and self._may_ask:
            self._offer_after_a_game()

    @property
    def _may_ask(self) -> bool:
        agenda = self._agenda
        return self.may_offer and not (agenda.aside or agenda.rest or agenda.switch or agenda.sitting.ended)

    @property
    def _can_learn(self) -> bool:
        return bool(self._troubles or self._now)

    def _count(self, now: Input, trouble: bool) -> None:
        if now.hearing.trace:
            self._troubles.append(now.asking.question if trouble else None)

    def _offer_after_a_game(self) -> None:
        """One at most, before the question of another game."""
        agenda, scene = self._agenda, self._agenda.scene
        finished = isinstance(scene, PlayScene) and not (
            scene.at_stake or scene.history.setup.record.dictates
        )
        if not finished or scene is self._offered_after or DECLINE in agenda.main.question.options:
            return
        self._offered_after, offered = scene, agenda.settings.offered
        if self._lessons.any_new and KEEPING not in offered:
            agenda.aside = self._offer_to_keep()
        elif self.download and SECOND_MODEL not in offered:
            self._note_offer(SECOND_MODEL)
            agenda.aside = offers.offer_second_model(self.download, self._fetch)

    def _note_offer(self, offer: str) -> None:
        settings = self._agenda.settings
        self._agenda.settings = replace(settings, offered=tuple(dict.fromkeys((*settings.offered, offer))))

    def _fetch(self) -> Line:
        self._agenda.settings = replace(self._agenda.settings, fetch_second_model=True)
        return Line("download-begins")

    def _ask_to_keep(self) -> Aside | Line:
        return self._offer_to_keep() if self._can_learn else Line("voice-cannot-learn")

    def _offer_to_keep(self) -> Aside:
        self._note_offer(KEEPING)
        return offers.offer_to_keep(self._keep, self._keep_nothing)

    def _keep(self) -> Line:
        self._stored = self.examples
        self._effects.append(VoicesKept(self.examples, just_allowed=True))
        return Line("voice-kept", forget=Request("forget_voice"))

    def _keep_nothing(self, still_used: bool = True) -> Line:
        self._stored = None
        self._effects.append(VoicesForgotten(still_used))
        return Line("going-on")

    def _forget(self) -> Line:
        self._lessons.forget()
        self._evidence.forget()
        self._practised = []
        return self._keep_nothing(still_used=False)

    def _begin_echo(self) -> Aside | Line | None:
        if not self._can_learn:
            return Line("voice-cannot-learn")
        agenda, book = self._agenda, self._book()
        lately = [question for question in reversed(self._troubles) if question]
        words = words_to_practise([*lately, agenda.main.question], book, self._practised)
        self._practised += words
        self._echo, self._echo_offered = EchoGame(words, book.language, self._lessons), True
        self._evidence.forget()
        agenda.answered = None  # "no, red" now corrects no move
        return self._echo.aside

    def _play_echo(self, echo: EchoGame, hearing: Hearing) -> Response | None:
        """No spoken answer reaches the game. Requests such as "pause" do, and end the echo game."""
        agenda = self._agenda
        request = hearing.requests[0] if hearing.verdict is Verdict.ACT and hearing.requests else None
        if not request:
            self._effects.append(Missed())
            echo.take(hearing.trace, "")
        elif hearing.phrase == echo.word:
            echo.take(hearing.trace, hearing.phrase)
        elif request.intent in ("undo", "back"):
            echo.undo()
        elif request in (ENOUGH.request, *ENOUGH.also):
            echo.aside = None
        elif request in BROWSING:
            echo.take(b"", "")  # a willing "yes" must never come to mean the word
        elif hearing.typed or (request in agenda.general and request not in agenda.answers):
            return None
        else:
            echo.take(hearing.trace, hearing.phrase)
        agenda.aside, self._now = echo.aside, None
        return Response(() if echo.aside else [Line("echo-thanks")])
