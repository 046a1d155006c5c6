"""Turn-taking: drops late answers, and takes a barge-in only if it is surely meant for the host."""

import re

from voice.hearing.breath import PAUSE, Breath, phrase_of
from voice.live.events import Heard
from voice.live.playback import Playback
from voice.messages.listening import DOUBT, Hearing, Listening, Role, Verdict

_WORD_REVERB = 0.25  # seconds for which a room may still sound with the host's last word
_SHORTEST_WORD = 0.12  # a leak of the echo is often a mere blip
_CHORUS = 1.5  # said twice, or by two: that must not play a turn of which nobody has heard yet


def taken(heard: Heard, listening: Listening, playback: Playback, breath: Breath) -> Hearing | None:
    """Returns the hearing that the host is to get of an utterance, or None to drop it."""
    if heard.hearing.corrects and heard.end - heard.start < _SHORTEST_WORD:
        return None
    beyond = heard.end > playback.words_end + _WORD_REVERB
    in_turn = beyond and heard.start >= min(playback.question, playback.words_end - _WORD_REVERB)
    pause = PAUSE if in_turn or not playback.sentences else _CHORUS
    if rest := breath.rest(heard.hearing, listening, heard.start, heard.end, pause):
        return rest if rest == DOUBT and heard.end - heard.start >= _SHORTEST_WORD else None
    counts = heard.hearing.corrects or _counts(heard, listening, playback, in_turn, beyond)
    return heard.hearing if counts else None


def _counts(heard: Heard, listening: Listening, playback: Playback, in_turn: bool, beyond: bool) -> bool:
    hearing = heard.hearing
    if heard.question != listening.id:
        return False
    if not playback.sentences:
        return True
    if in_turn:
        return hearing.verdict is Verdict.ACT or heard.end > playback.end + _WORD_REVERB / 2
    phrase = phrase_of(hearing, listening)
    if hearing.verdict is not Verdict.ACT or phrase is None or phrase.role is Role.ILLEGAL:
        return False
    if heard.end - heard.start < _SHORTEST_WORD:
        return False
    if heard.start < playback.began and phrase.role is Role.ANSWER:
        return False  # a late loudspeaker has not yet played a word of this reply
    return beyond or not _holds(playback.words_between(heard.start - _WORD_REVERB, heard.end), phrase.text)


def _holds(sentences: str, phrase: str) -> bool:
    """Whether the sentences hold every word of the phrase, which may then be the host's own voice."""
    return set(phrase.split()) <= set(re.findall(r"[\w']+", sentences.lower()))
