"""Who may speak when: one ordered list of rules, for live play and for sound files.

One breath gives one answer, so that "yes, roll" does not answer the next question too. What follows an answer
at once, and may be its correction, gets that answer asked back. A barge-in must be surely meant for the host.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple

from grammars.phrases import Request
from voice.hearing.pauses import AT_ONCE
from voice.hearing.steps import StepCount
from voice.messages.listening import (
    DOUBT,
    IGNORED,
    MUTTERED,
    THEN,
    Drop,
    Hearing,
    Listening,
    Phrase,
    Role,
    Verdict,
)
from voice.messages.playback import Playback

# Seconds.
_BREATH = 0.65  # after a longer silence, a new breath begins
_CHORUS = 1.5  # said twice, or by two: that must not play a turn of which nobody has heard yet
_WORD_REVERB = 0.25  # for which a room may still sound with the host's last word
_MOVING = 2.0  # after the host's words, for which "red, red" is a child who looks for that field
_BLIP = 0.12  # a leak of the echo is often no longer

_OBJECTIONS = {Request(intent) for intent in ("no", "other", "repeat")}  # "sorry" is a "repeat"
_GOING_ON = ("yes", "resume")
_SILENT = Playback.done(-inf)


class Heard(NamedTuple):
    """An utterance. Its times are in seconds, by the clock of the host's `Playback`."""

    question: int  # the id of the question that was open when it began
    hearing: Hearing
    start: float
    end: float
    no_player: Drop | None = None  # whose sound it is instead, as far as the microphone can tell


class Turns:
    """Remembers the speech that brought about the host's last reply."""

    def __init__(self) -> None:
        self._end = -inf
        self._steps = StepCount()
        self._phrase: Phrase | None = None
        self._played: tuple[Hearing, Listening] | None = None  # an answer that has not been doubted yet

    def take(
        self, heard: Heard, listening: Listening, playback: Playback = _SILENT, barge_in: bool = True
    ) -> Hearing | Drop:
        """Returns the hearing that the host is to get, or why it gets none."""
        rules = self._rules(heard, listening, playback, barge_in)
        outcome = next((outcome for applies, outcome in rules if applies), heard.hearing)
        if outcome in (Drop.SAME_BREATH, DOUBT):
            self._end = heard.end
        if isinstance(outcome, Hearing):
            self._note(outcome, listening, heard.end)
        return outcome

    def _rules(
        self, heard: Heard, listening: Listening, playback: Playback, barge_in: bool
    ) -> Iterator[tuple[object, Hearing | Drop]]:
        """Each condition with its outcome. The first that holds decides."""
        _, hearing, start, end, no_player = heard
        phrase, sure = _phrase_of(hearing, listening), hearing.verdict is Verdict.ACT
        is_blip, gap = end - start < _BLIP, start - self._end
        beyond = end > playback.words_end + _WORD_REVERB
        began_in_turn = start >= min(playback.question, playback.words_end - _WORD_REVERB)
        over_host = bool(playback.sentences) and not (beyond and began_in_turn)
        breath = _CHORUS if over_host else _BREATH

        if no_player:
            yield True, no_player
        if gap < AT_ONCE and (further := self._counted_on(hearing)):
            yield True, further
        yield self._steps.takes(hearing.numbers, listening, start, end), Drop.COUNTING
        is_moving = listening.counts and start < playback.words_end + _MOVING
        yield is_moving and self._played and hearing.phrase == self._played[0].phrase, Drop.COUNTING
        yield gap < AT_ONCE and sure and listening.takes_wishes and self._adds_a_wish(hearing), hearing
        yield hearing.corrects and is_blip, Drop.TOO_SHORT
        yield hearing.corrects, hearing if sure else DOUBT
        yield gap < max(breath, AT_ONCE) and not is_blip and self._casts_doubt(hearing), DOUBT
        yield gap < breath and not (sure and self._stands_alone(phrase)), Drop.SAME_BREATH
        yield gap < AT_ONCE and phrase and self._adds_nothing(hearing, phrase), Drop.SAME_BREATH
        yield heard.question != listening.id, Drop.LATE
        yield not barge_in and (start + end) / 2 < playback.words_end, Drop.OVER_HOST
        yield playback.sentences and not sure and end <= playback.end + _WORD_REVERB / 2, Drop.OVER_HOST
        if over_host:
            yield not sure or not phrase or phrase.role is Role.ILLEGAL or is_blip, Drop.OVER_HOST
            # A late loudspeaker has not yet played a word of this reply.
            yield start < playback.began and phrase and phrase.role is Role.ANSWER, Drop.LATE
            hosts = re.findall(r"[\w']+", playback.words_between(start - _WORD_REVERB, end).lower())
            yield not beyond and phrase and set(phrase.text.split()) <= set(hosts), Drop.ECHO

    def _counted_on(self, hearing: Hearing) -> Hearing | None:
        """A slow count of the dots: "two" puts right the "one" that was played."""
        if not (self._played and hearing.numbers and hearing.verdict is Verdict.ACT):
            return None
        played, asked = self._played
        is_a_count = played.numbers[:1] == (1,) or played.corrects
        if not is_a_count or played.numbers[-1:] != (hearing.numbers[0] - 1,):
            return None
        further = asked.read(str(hearing.numbers[-1]))
        return replace(further, corrects=True) if further.verdict is Verdict.ACT else None

    def _adds_a_wish(self, hearing: Hearing) -> bool:
        """As "three of us" does, after "ladders" and a pause."""
        before = self._played[0] if self._played else IGNORED
        return hearing.wishes and before.wishes and not set(hearing.requests) <= set(before.requests)

    def _stands_alone(self, phrase: Phrase | None) -> bool:
        """A request such as "stop" does. So does the rest of "wait, blue": its start has answered nothing."""
        before = self._phrase
        if not phrase or (before and before.meaning == phrase.meaning):
            return False
        return Role.GENERAL in (phrase.role, before and before.role)

    def _adds_nothing(self, hearing: Hearing, phrase: Phrase) -> bool:
        """As after "five": "five dots", or "please". Neither may play for the next player."""
        if not self._played:
            return False
        names_it_again = hearing.phrase == self._played[0].phrase and any(r.nouns for r in hearing.requests)
        return names_it_again or (phrase.role is Role.GENERAL and phrase.meaning in _GOING_ON)

    def _casts_doubt(self, hearing: Hearing) -> bool:
        """It was not understood, is an objection, or is another answer to the same question."""
        if not self._played or hearing.verdict is Verdict.IGNORE:
            return False
        played, asked = self._played
        then = asked.read(hearing.phrase) if hearing.phrase else hearing
        if then.phrase == played.phrase:
            return False
        is_rival = bool((phrase := _phrase_of(then, asked)) and phrase.role is Role.ANSWER)
        return hearing.verdict is not Verdict.ACT or is_rival or not _OBJECTIONS.isdisjoint(then.requests)

    def _note(self, hearing: Hearing, listening: Listening, end: float) -> None:
        """After a miss the question is the same, so the rest of the breath may still answer it."""
        if hearing == DOUBT:
            self._played = None
        elif hearing.phrase:
            self._end, self._phrase = end, _phrase_of(hearing, listening)
            is_answer = hearing.corrects or (self._phrase and self._phrase.role is Role.ANSWER)
            asked = self._played[1] if hearing.corrects and self._played else listening
            self._played = (hearing, asked) if is_answer and hearing.verdict is Verdict.ACT else None


def gets_a_reply(hearing: Hearing, listening: Listening) -> bool:
    """Whether that is certain. The host may let a stray yes, a count or an illegal move pass."""
    phrase = _phrase_of(hearing, listening)
    if hearing.numbers and listening.counts:
        return False
    if not phrase or phrase.role is Role.ILLEGAL:
        return hearing.corrects
    return phrase.role is Role.ANSWER or phrase.meaning not in MUTTERED


def _phrase_of(hearing: Hearing, listening: Listening) -> Phrase | None:
    """Of several in one breath, an answer goes first."""
    said = [phrase for phrase in listening.phrases if phrase.text in hearing.phrase.split(THEN)]
    return min(said, key=lambda phrase: phrase.role is not Role.ANSWER, default=None)
