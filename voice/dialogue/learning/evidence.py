"""Finds out in play what an utterance meant that was doubted, missed or misheard."""

from dataclasses import dataclass, field
from typing import NamedTuple

from grammars.phrases import Request
from voice.dialogue.agenda import BROWSING, Agenda
from voice.dialogue.asking.prompts import Asking
from voice.dialogue.learning.lessons import Place, VoiceLessons
from voice.dialogue.naming import holds_a_name
from voice.messages.listening import Example, Hearing, Verdict


class Input(NamedTuple):
    """A hearing, and how things stood when it came."""

    hearing: Hearing
    language: str
    asking: Asking  # the game's own question
    place: Place
    at_aside: bool
    narrowed: bool
    agreed_to: Request | None  # what a yes has just confirmed

    @classmethod
    def of(cls, hearing: Hearing, agenda: Agenda) -> "Input":
        aside, scene = agenda.aside, agenda.scene
        lead = aside.leads_to.get(hearing.requests[0]) if aside and hearing.requests else None
        place, agreed_to = (scene, scene.moment[1]), lead if isinstance(lead, Request) else None
        language = agenda.settings.language
        return cls(hearing, language, agenda.main, place, bool(aside), agenda.narrowed, agreed_to)


@dataclass(frozen=True)
class _Unsettled:
    """An utterance whose meaning may still come out."""

    trace: bytes = field(repr=False)
    asking: Asking  # at which its meaning may still come out
    asked_back: dict[Request, str] = field(default_factory=dict)  # with the wording that was heard
    mistaken_for: str = ""


class VoiceEvidence:
    """Pairs an unclear utterance with the answer that follows it, and hands both on as a lesson."""

    def __init__(self, agenda: Agenda, lessons: VoiceLessons) -> None:
        self._agenda, self._lessons = agenda, lessons
        self._unsettled: _Unsettled | None = None
        self._played: Input | None = None  # the last answer
        self._taken_back: Input | None = None

    def missed(self, now: Input) -> None:
        """Notes a miss, unless the host waited for a yes or no: then it was no answer to the game."""
        if not now.narrowed:
            self._unsettled = _Unsettled(now.hearing.trace, now.asking)

    def undone(self) -> None:
        scene = self._agenda.scene
        self._lessons.undo(scene, scene.moment[1])
        played, self._played, self._unsettled = self._played, None, None
        if played and scene.at_stake and played.place == (scene, scene.moment[1]):
            self._taken_back = played
            self._lessons.distrust(played.hearing.phrase)

    def replied(self, now: Input | None) -> None:
        """Notes any other input, after its reply. `now` is None for a key or a silence."""
        back, self._taken_back = self._taken_back, None
        if now and holds_a_name(f"{now.hearing.phrase} {now.hearing.rival}", self._agenda.settings):
            self.forget()  # names are kept in the settings alone
        elif now and now.hearing.verdict is not Verdict.ACT:
            hearing = now.hearing
            wordings = dict(zip(hearing.requests, (hearing.phrase, hearing.rival), strict=False))
            self._unsettled = _Unsettled(hearing.trace, now.asking, wordings)
        elif now and back and now.hearing.corrects:
            example = Example(now.language, now.hearing.phrase, back.hearing.trace)
            if _is_one_answer(now.hearing, back.asking) and example.phrase != back.hearing.phrase:
                self._lessons.guess(example, back.place, back.hearing.phrase)
        elif back and not (now and now.hearing.requests[1:]):
            self._unsettled = _Unsettled(back.hearing.trace, self._agenda.main, {}, back.hearing.phrase)
        elif now:
            self._settle(now)
        elif self._agenda.rest:
            self._unsettled = None

    def forget(self) -> None:
        self._unsettled = self._played = self._taken_back = None

    def _settle(self, now: Input) -> None:
        hearing, earlier = now.hearing, self._unsettled
        is_answer = _is_one_answer(hearing, now.asking)
        if self._agenda.main is not now.asking and not now.asking.question.busy:
            self._played = now if is_answer else None
        if not earlier or earlier.asking is not now.asking or not hearing.requests:
            return
        meant = now.agreed_to or hearing.requests[0]
        if now.at_aside and meant in earlier.asked_back and not meant.free_words:
            self._lessons.learn(Example(now.language, earlier.asked_back[meant], earlier.trace), now.place)
        elif is_answer and hearing.phrase != earlier.mistaken_for:
            example = Example(now.language, hearing.phrase, earlier.trace)
            self._lessons.guess(example, now.place, earlier.mistaken_for)
        elif meant in BROWSING:
            return
        self._unsettled = None


def _is_one_answer(hearing: Hearing, asking: Asking) -> bool:
    """Whether it names one answer of several. An only answer would follow whatever was said before."""
    question = asking.question
    if len(hearing.requests) != 1 or hearing.requests[0] in BROWSING or len(question.offered) < 2:
        return False
    option = question.meanings.get(hearing.requests[0])
    return option is not None and not option.costly and not question.secret
