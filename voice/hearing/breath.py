"""One breath gives one answer. "Yes, roll" or "one, two, three" must not answer the next question too.

What follows an answer at once and may be its correction gets that answer asked back.
"""

from math import inf

from grammars.phrases import Request
from voice.messages.listening import DOUBT, IGNORED, THEN, Hearing, Listening, Phrase, Role, Verdict

PAUSE = 0.65  # seconds. After a longer silence, a new breath begins
AT_ONCE = 0.9  # speech so soon after an answer cannot be meant for the next question
_OBJECTIONS = {Request(intent) for intent in ("no", "other", "repeat")}  # "sorry" is a "repeat"


def phrase_of(hearing: Hearing, listening: Listening) -> Phrase | None:
    """Of several in one breath, an answer goes first."""
    said = [phrase for phrase in listening.phrases if phrase.text in hearing.phrase.split(THEN)]
    return min(said, key=lambda phrase: phrase.role is not Role.ANSWER, default=None)


class Breath:
    """The speech that brought about the host's last reply. Times are in seconds."""

    def __init__(self) -> None:
        self.end = -inf
        self._phrase: Phrase | None = None
        self._played: tuple[Hearing, Listening] | None = None  # an answer that has not been doubted yet

    def answered(self, hearing: Hearing, listening: Listening, end: float) -> None:
        """After a miss the question is the same, so the rest of the breath may still answer it."""
        if hearing == DOUBT:
            self._played = None
        elif hearing.phrase:
            self.end, self._phrase = end, phrase_of(hearing, listening)
            is_answer = hearing.corrects or (self._phrase and self._phrase.role is Role.ANSWER)
            asked = self._played[1] if hearing.corrects and self._played else listening
            self._played = (hearing, asked) if is_answer and hearing.verdict is Verdict.ACT else None

    def rest(
        self, hearing: Hearing, listening: Listening, start: float, end: float, pause: float = PAUSE
    ) -> Hearing | None:
        """What more of the same breath comes to: `DOUBT` or `IGNORED`.

        None for a new breath, and for what stands by itself: a correction, or a request such as "stop".
        """
        if hearing.corrects:
            return None if hearing.verdict is Verdict.ACT else DOUBT
        gap = start - self.end
        doubts = gap < max(pause, AT_ONCE) and self._casts_doubt(hearing)
        if gap >= pause and not doubts:
            return None
        self.end = end
        if doubts:
            return DOUBT
        phrase = phrase_of(hearing, listening)
        # "Wait, blue" and "No, to the bank": what came first has answered nothing.
        is_open = self._phrase is not None and self._phrase.role is Role.GENERAL
        if hearing.verdict is not Verdict.ACT or not phrase:
            return IGNORED
        is_new = not self._phrase or phrase.meaning != self._phrase.meaning
        return None if is_new and (is_open or phrase.role is Role.GENERAL) else IGNORED

    def _casts_doubt(self, hearing: Hearing) -> bool:
        """It was not understood, is an objection, or is another answer to the same question."""
        if not self._played or hearing.verdict is Verdict.IGNORE:
            return False
        played, asked = self._played
        then = asked.read(hearing.phrase) if asked.read and hearing.phrase else hearing
        if then.phrase == played.phrase:
            return False
        phrase = phrase_of(then, asked)
        is_rival = bool(asked.read and phrase and phrase.role is Role.ANSWER)
        return hearing.verdict is not Verdict.ACT or is_rival or not _OBJECTIONS.isdisjoint(then.requests)
