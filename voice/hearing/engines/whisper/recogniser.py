"""From an utterance's samples to the texts that Whisper finds in it."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from grammars.spelling import spelling
from models.errors import damaged
from voice.hearing import learnt
from voice.hearing.engines.interface import Evidence
from voice.hearing.engines.whisper.calibration import Candidate, Candidates, calibrated
from voice.hearing.engines.whisper.network import Floats, Memory, Network, Tree, rows_of_speech
from voice.hearing.engines.whisper.search import Found, Search
from voice.hearing.engines.whisper.spectrogram import spectrogram
from voice.hearing.engines.whisper.tokens import OPENING, Lexicon, Tokens, letters
from voice.hearing.phrase_index import PhraseIndex
from voice.hearing.word_odds import WordOdds
from voice.messages.listening import Phrase, Role
from voice.sound.samples import HEARING_RATE, Mono, Pcm

_ANSWERS_WIDTH, _OTHERS_WIDTH = 8, 5  # of the beams
_FEWEST_TOKENS, _FRAMES_A_TOKEN = (
    6,
    10,
)  # of fast German. They bound a text that would repeat itself without end
_ROW = HEARING_RATE // 50  # the samples for which the encoder gives one row
_LEAD = 12  # rows that are kept before the first sound
_LONGEST_WORD = 27  # rows, from its first loud one to its last
_SENTENCE = 3  # words
_BEFORE_LOUD, _AFTER_LOUD = 5, 3  # rows of a trace, for the consonants


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path, language: str) -> None:
        self.language = language
        self.network, self.tokens = _load(folder)

    def can_hear(self, phrase: str) -> bool:
        text = letters(phrase)
        return bool(text) and all(letter in self.tokens.spelling for letter in text)

    def prepare(self, index: PhraseIndex) -> "Decoder":
        return Decoder(self.network, self.tokens, index)


@lru_cache(maxsize=1)  # all languages share it
def _load(folder: Path) -> tuple[Network, Tokens]:
    try:
        return Network(folder), Tokens(folder)
    except Exception:  # ONNX Runtime's errors have no common class
        raise damaged(folder) from None


class Decoder:
    def __init__(self, network: Network, tokens: Tokens, index: PhraseIndex) -> None:
        self._network, self._tokens, self._index = network, tokens, index
        self._opening = [tokens.special[name.format(index.language)] for name in OPENING]
        answers = self._by_letters(index.answers)
        others = self._by_letters(phrase for phrase in index.phrases if phrase.role is not Role.ANSWER)
        self._phrases = others | answers
        self._odds = WordOdds(index.language, (phrase.text for phrase in index.answers))
        self._lexicons = [
            (Lexicon(tokens, answers), _ANSWERS_WIDTH),
            (Lexicon(tokens, others.keys() - answers.keys()), _OTHERS_WIDTH),
        ]

    def follow(self, utterance: int, samples: Pcm) -> None:
        """Whisper needs the whole utterance."""

    def hear(self, utterance: int, samples: Pcm, voice: float) -> Evidence:
        mel = prepared(samples)
        sound = self._network.encode(mel)
        texts, no_speech = calibrated(self.candidates(sound, mel, voice), self._index)
        return Evidence(texts, no_speech, trace(rows_of_speech(sound), mel))

    def candidates(self, sound: Memory, mel: Floats, voice: float) -> Candidates:
        """A single word goes by its sound alone, or any other word would pass for a common one."""
        loud = _loud_rows(mel)
        is_a_word = loud[-1] - loud[0] <= _LONGEST_WORD
        odds = _even_odds if is_a_word else self._odds.of
        search = Search(self._tokens, Tree(self._network, sound), self._opening, odds)
        found = search.run(self._lexicons, _FEWEST_TOKENS + mel.shape[1] // _FRAMES_A_TOKEN)
        texts = self._joined(found)
        return Candidates(texts if is_a_word else self._by_their_words(texts), found.nothing, voice)

    def _by_their_words(self, texts: tuple[Candidate, ...]) -> tuple[Candidate, ...]:
        """Free texts vie by all their words. Against a listed sentence only their odd words count."""
        free = {text.written for text in texts if not self._index.find(text.written)}
        texts = _shared_anew(texts, {written: self._odds.of(written, True) for written in free})
        sentences = (text.written for text in texts if len(text.written.split()) >= _SENTENCE)
        odd = {written: self._odds.of_odd_words(written) if written in free else 0.0 for written in sentences}
        return _shared_anew(texts, odd) if odd.keys() - free else texts

    def _joined(self, found: Found) -> tuple[Candidate, ...]:
        """Texts that differ only in case or punctuation are one, written like the likeliest."""
        free: dict[str, Candidate] = {}
        for path in found.free:
            written = path.letters.strip()
            key = letters(spelling(self._index.language).spoken(written))
            same = free.get(key, Candidate(written, -np.inf, len(path.tokens)))
            free[key] = same._replace(log_prob=float(np.logaddexp(same.log_prob, path.log_prob)))
        for spelled, path in found.phrases.items():
            text = self._phrases[spelled].text
            same = free.get(key := letters(text), Candidate(text, -np.inf, len(path.tokens)))
            free[key] = same._replace(log_prob=max(same.log_prob, path.log_prob))
        return tuple(free.values())

    def _by_letters(self, phrases: Iterable[Phrase]) -> dict[str, Phrase]:
        digits = _digits(self._index.language)
        written: dict[str, Phrase] = {}
        for phrase in phrases:
            written.setdefault(letters(phrase.text), phrase)
            in_digits = "".join(digits.get(word, word) for word in phrase.text.split())
            written.setdefault(letters(in_digits), phrase)
        return written


def _shared_anew(texts: tuple[Candidate, ...], log_odds: Mapping[str, float]) -> tuple[Candidate, ...]:
    """Weighs the texts that have odds, and keeps their sum."""
    some = [text for text in texts if text.written in log_odds]
    before = np.logaddexp.reduce([text.log_prob for text in some])
    after = np.logaddexp.reduce([text.log_prob + log_odds[text.written] for text in some])
    return tuple(
        text._replace(log_prob=float(text.log_prob + log_odds[text.written] + before - after))
        if text in some
        else text
        for text in texts
    )


def _even_odds(text: str, ended: bool) -> float:
    return 0.0


@cache
def _digits(language: str) -> dict[str, str]:
    return {spelling(language).number(value): str(value) for value in range(101)}


def prepared(samples: Pcm) -> Floats:
    """The spectrogram. A rustle may open an utterance long before the word, and every row costs time."""
    mono: Mono = (samples / 32768).astype(np.float32)
    power = np.square(mono[: len(mono) // _ROW * _ROW]).reshape(-1, _ROW).mean(axis=1)
    return spectrogram(mono[max(0, int(np.argmax(power > power.max() / 1000)) - _LEAD) * _ROW :])


def _loud_rows(mel: Floats) -> NDArray[np.intp]:
    """Those within 8 dB of the loudest, a click aside."""
    power = (10 ** (4 * mel[3:60])).sum(axis=0).reshape(-1, 2).mean(axis=1)
    steady = np.median(np.lib.stride_tricks.sliding_window_view(np.pad(power, 2), 5), axis=1)
    return np.flatnonzero(steady >= steady.max() / 10**0.8)


def trace(rows: Floats, mel: Floats) -> bytes:
    """The rows around the loud ones. Nothing for more than one answer."""
    loud = _loud_rows(mel)
    wanted = np.arange(loud[0] - _BEFORE_LOUD - learnt.MARGIN, loud[-1] + 1 + _AFTER_LOUD + learnt.MARGIN)
    return learnt.packed(rows[wanted.clip(0, len(rows) - 1)]) if len(wanted) <= learnt.LONGEST_ROWS else b""
