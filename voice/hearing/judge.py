"""From an engine's evidence to a verdict: act, ask back, call it a miss, or keep quiet."""

from functools import cache
from itertools import pairwise

from grammars.phonetics import sounds
from grammars.spelling import spelling
from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.recogniser import Evidence, Guess
from voice.hearing.tuning import USUAL, Thresholds
from voice.messages.listening import IGNORED, Hearing, Phrase, Role, Verdict

_SHORT_SECONDS, _SHORT_WORDS = 1.8, 2


def judge(
    evidence: Evidence, index: PhraseIndex, seconds: float, thresholds: Thresholds = USUAL.thresholds
) -> Hearing:
    words = evidence.words.split()
    if not index.find(evidence.words):
        if _is_counting(words, index):
            return IGNORED
        if clash := _clash(evidence.words, index):
            return clash
    guesses = sorted(
        (g for g in evidence.guesses if not _denies(words, g.phrase, index)), key=lambda g: -g.score
    )
    short = seconds <= _SHORT_SECONDS and 0 < len(words) <= _SHORT_WORDS + (not evidence.clear)
    if guesses and guesses[0].score >= (thresholds.worth_asking if short else thresholds.worth_interrupting):
        return _choose(guesses, index, thresholds)
    return Hearing(Verdict.MISS) if short and not _negations(words, index) else IGNORED


def _choose(guesses: list[Guess], index: PhraseIndex, thresholds: Thresholds) -> Hearing:
    best = guesses[0]
    for other in guesses:
        if other.phrase.meaning != best.phrase.meaning and _is_close(best, other, index, thresholds):
            return Hearing(Verdict.ASK, best.phrase.text, other.phrase.text)
    sure = best.score >= (thresholds.costly if best.phrase.costly else 0)
    return Hearing(Verdict.ACT if sure else Verdict.ASK, best.phrase.text)


def _is_close(best: Guess, other: Guess, index: PhraseIndex, thresholds: Thresholds) -> bool:
    lead = best.score - other.score
    if lead >= thresholds.lead_over_alike:
        return False
    return lead < thresholds.lead or sounds(index.language).distance(best.phrase.text, other.phrase.text) <= 1


def _negations(words: list[str], index: PhraseIndex) -> set[str]:
    return set(words) & set(spelling(index.language).negations)


def _denies(words: list[str], phrase: Phrase, index: PhraseIndex) -> bool:
    """ "Nicht rot" is never "rot". A lone "nicht" may be a misheard word of its own."""
    if len(words) < 2 or not _negations(words, index) or _negations(phrase.text.split(), index):
        return False
    said = index.find(" ".join(words))
    return not said or said.meaning != phrase.meaning


def may_count_on(words: str, index: PhraseIndex) -> bool:
    """Whether these may be the first dots of a die, counted aloud."""
    number, said = spelling(index.language).number, words.split()
    return said == [number(n + 1) for n in range(len(said))] and bool(index.find(number(len(said) + 1)))


def _is_counting(words: list[str], index: PhraseIndex) -> bool:
    numbers = _numbers(index.language)
    values = [numbers[word] for word in words if word in numbers]
    if not values or len(words) > len(values) + 1:
        return False
    if len(values) == 1:  # slow counting comes a word at a time
        return len(words) == 1 and not any(phrase.text in numbers for phrase in index.phrases)
    return len(values) > 2 or all(second == first + 1 for first, second in pairwise(values))


@cache
def _numbers(language: str) -> dict[str, int]:
    return {spelling(language).number(value): value for value in range(21)}


def _clash(words: str, index: PhraseIndex) -> Hearing | None:
    """Two answers in one breath, with at most a word between them."""
    parts = list(index.parts(words))
    answers = {part.meaning: part for part in parts if part and part.role is Role.ANSWER}
    others = sum(not part or part.role is not Role.ANSWER for part in parts)
    if len(answers) != 2 or others > 1 or _negations(words.split(), index):
        return None
    first, second = answers.values()
    return Hearing(Verdict.ASK, first.text, second.text)
