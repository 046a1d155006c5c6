"""Learns the players' voices from the play, and proposes the echo game and to keep what it learnt."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from grammars.narration import Line
from grammars.phrases import Phrasebook, Request
from voice.dialogue.agenda import BROWSING, Agenda
from voice.dialogue.asking.asides import Aside, Lead
from voice.dialogue.effects import Effect, Missed, VoicesForgotten, VoicesKept
from voice.dialogue.learning import offers
from voice.dialogue.learning.echo_game import ENOUGH, EchoGame, words_to_practise
from voice.dialogue.learning.evidence import Input, VoiceEvidence
from voice.dialogue.learning.lessons import VoiceLessons
from voice.dialogue.play.afterwards import DECLINE
from voice.dialogue.play.scene import PlayScene
from voice.dialogue.scene import Scene
from voice.games.question import Question
from voice.messages.listening import Example, Hearing, Verdict
from voice.messages.settings import KEEPING

_LATELY, _OFTEN = 8, 4  # the host keeps missing someone if it had trouble with so many of so many words


class VoiceLearner:
    """It only reads the agenda. What it wants asked or set, it returns."""

    def __init__(
        self, agenda: Agenda, kept: Sequence[Example] | None, book: Callable[[], Phrasebook]
    ) -> None:
        """`kept` is None unless a parent has allowed keeping."""
        self.requests: dict[Request, Lead] = {
            Request("echo_game"): self._begin_echo,
            Request("keep_voice"): self._ask_to_keep,
            Request("forget_voice"): self._forget,
        }
        self._may_offer = False  # a program that drives the game expects no question of ours
        self._agenda, self._book = agenda, book
        self._effects: list[Effect] = []
        self._lessons = VoiceLessons(kept or ())
        self._evidence = VoiceEvidence(agenda, self._lessons)
        self._stored = None if kept is None else self._lessons.examples
        self._now: Input | None = None  # the input that is being answered
        self._troubles: deque[Question | None] = deque(maxlen=_LATELY)  # one for each word with a trace
        self._echo: EchoGame | None = None
        self._practised: list[str] = []
        self._echo_offered = False
        self._offered_after: Scene | None = None

    @property
    def examples(self) -> tuple[Example, ...]:
        return self._lessons.examples

    @property
    def echoing(self) -> bool:
        return bool(self._echo and self._agenda.aside and self._agenda.aside is self._echo.aside)

    def take_effects(self) -> list[Effect]:
        taken, self._effects = self._effects, []
        return taken

    def allow_offers(self, on: bool) -> None:
        self._may_offer = on

    def notice(self, hearing: Hearing | None) -> None:
        """Notes an input before it is answered, or with None that it gets no reply."""
        counts = hearing and hearing.verdict is not Verdict.IGNORE and (hearing.trace or self._troubles)
        self._now = Input.of(hearing, self._agenda) if hearing and counts else None

    def undone(self) -> None:
        self._evidence.undone()

    def missed(self) -> Aside | None:
        """Notes that the input was a miss. After many, returns the offer of the echo game."""
        scene, now, self._now = self._agenda.scene, self._now, None
        if not now:
            return None
        self._evidence.missed(now)
        self._count(now, trouble=True)
        has_begun = isinstance(scene, PlayScene) and scene.history.can_undo
        keeps_missing = now.hearing.trace and sum(map(bool, self._troubles)) >= _OFTEN
        if self._echo_offered or now.at_aside or not (self._may_ask and has_begun and keeps_missing):
            return None
        self._echo_offered = True
        return offers.offer_echo_game(self._begin_echo)

    def replied(self) -> None:
        """Learns from the input, now that it is known what came of it."""
        now, self._now = self._now, None
        self._evidence.replied(now)
        if now:
            self._count(now, trouble=now.hearing.verdict is not Verdict.ACT)
        if self._stored is not None and self._stored != self.examples:
            self._stored = self.examples
            self._effects.append(VoicesKept(self.examples))

    def offer_after_a_game(self) -> Aside | None:
        """The offer to keep the voices, once, before the question of another game."""
        agenda, scene = self._agenda, self._agenda.scene
        if not self._may_ask or not isinstance(scene, PlayScene) or scene is self._offered_after:
            return None
        if scene.at_stake or scene.history.setup.record.dictates or DECLINE in agenda.main.question.options:
            return None
        self._offered_after, offered = scene, agenda.settings.offered
        if self._lessons.any_new and KEEPING not in offered:
            return self._offer_to_keep()
        return None

    def play_echo_game(self) -> EchoGame | None:
        """Gives the input to a running echo game, and returns it. Requests such as "pause" are not taken."""
        agenda, echo = self._agenda, self._echo
        if not (self._now and echo and self.echoing):
            return None
        hearing = self._now.hearing
        request = hearing.requests[0] if hearing.verdict is Verdict.ACT and hearing.requests else None
        if not request:
            self._effects.append(Missed())
            echo.take(hearing.trace, "")
        elif hearing.phrase == echo.word:
            echo.take(hearing.trace, hearing.phrase)
        elif request.intent in ("undo", "back"):
            echo.undo()
        elif request in (ENOUGH.request, *ENOUGH.also):
            echo.end()
        elif request in BROWSING:
            echo.take(b"", "")  # a willing "yes" must never come to mean the word
        elif hearing.typed or (request in agenda.general and request not in agenda.answers):
            return None
        else:
            echo.take(hearing.trace, hearing.phrase)
        self._now = None
        return echo

    @property
    def _may_ask(self) -> bool:
        agenda = self._agenda
        return self._may_offer and not (agenda.aside or agenda.rest or agenda.switch or agenda.sitting.ended)

    @property
    def _can_learn(self) -> bool:
        return bool(self._troubles or self._now)

    def _count(self, now: Input, trouble: bool) -> None:
        if now.hearing.trace:
            self._troubles.append(now.asking.question if trouble else None)

    def _ask_to_keep(self) -> Lead:
        return self._offer_to_keep() if self._can_learn else Line("voice-cannot-learn")

    def _offer_to_keep(self) -> Aside:
        """The settings note that it was made."""
        offered = tuple(dict.fromkeys((*self._agenda.settings.offered, KEEPING)))
        return replace(offers.offer_to_keep(self._keep, self._keep_nothing), sets={"offered": offered})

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
        return self._echo.aside
