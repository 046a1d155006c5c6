"""How long a silence must be, in seconds, before an utterance has ended."""

from grammars.phrases import Request
from grammars.spelling import spelling
from voice.hearing.phrase_index import PhraseIndex
from voice.messages.listening import Hearing, Role, Verdict

DECODE = 0.09  # decoding begins, in case the speaker has ended
ACT = 0.28  # longer than a comma
BREATH = 0.5  # after a sentence, or where "no" may become "no, yes" to a purchase
GIVE_UP = 0.67  # a pause in mid-phrase may be this long
AT_ONCE = 0.9  # speech so soon after an answer cannot be meant for the next question
HALTING = 1.1  # an answer so soon after talk may be the end of a halting sentence
SHORTEST_WORD = 0.08  # a knock may pass for speech, but only for a moment
SHORTEST_TALK = 0.8

_NO, _STOP = Request("no"), Request("stop")


def needed_after(hearing: Hearing, written: str, index: PhraseIndex) -> float:
    """`written` is the likeliest text."""
    if hearing.verdict is not Verdict.ACT or index.may_go_on(hearing.phrase):
        return GIVE_UP
    words = spelling(index.language).spoken(written)
    plain = bool(index.find(words)) or " " not in words
    if _may_count_on(hearing.phrase if plain else words, index):
        return GIVE_UP
    is_answer = [phrase.role for phrase in index.named(hearing)] == [Role.ANSWER]
    if hearing.requests == (_NO,):  # "No, four" and "No, we are three" have a pause after the no
        return BREATH if is_answer else GIVE_UP
    if not is_answer and hearing.requests != (_STOP,):
        return BREATH  # "You choose, darling" is for somebody else
    two_ways = len({answer.meaning for answer in index.answers}) <= 2
    at_stake = two_ways and any(answer.costly for answer in index.answers)
    return ACT if plain and not at_stake else BREATH


def _may_count_on(words: str, index: PhraseIndex) -> bool:
    """Whether these may be the first dots of a die, counted aloud."""
    number, said = spelling(index.language).number, words.split()
    return said == [number(n + 1) for n in range(len(said))] and bool(index.find(number(len(said) + 1)))
