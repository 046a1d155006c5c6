"""Weighs each phrase by Whisper's odds for it, against its odds for whatever else may have been said."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import numpy as np

from grammars.spelling import spelling
from models.errors import damaged
from voice.hearing.menu import Menu
from voice.hearing.question import Phrase, Role
from voice.hearing.recogniser import Evidence, Guess
from voice.hearing.sounds import sounds
from voice.hearing.whisper.acoustics import noisiness, throat
from voice.hearing.whisper.clipping import unclipped
from voice.hearing.whisper.habits import Habits
from voice.hearing.whisper.network import Network, Tree
from voice.hearing.whisper.scores import Reading, score
from voice.hearing.whisper.search import Found, Search
from voice.hearing.whisper.spectrogram import spectrogram
from voice.hearing.whisper.tokens import Lexicon, Tokens, letters
from voice.sound.samples import HEARING_RATE, Pcm

_BEAM_WIDTH = 5
_MOST_WEIGHED = 6
_COUNTING = re.compile(r"\b(?:1234?5?6?|2345?6?|3456?|456)\b")  # it may be written as one number
_CLEAR = -3.0  # the log-probability from which the free text can be relied on


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path, language: str) -> None:
        self.language = language
        self.network, self.tokens = _load(folder)
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        self.opening = [self.tokens.special[name] for name in names]
        self.habits = Habits(self.network, self.opening, self.tokens.end)
        self.digits = {spelling(language).number(value): str(value) for value in range(101)}

    def can_hear(self, phrase: str) -> bool:
        text = letters(phrase)
        return bool(text) and all(letter in self.tokens.spelling for letter in text)

    def prepare(self, menu: Menu) -> "_Decoder":
        return _Decoder(self, menu)


@lru_cache(maxsize=1)  # all languages share it
def _load(folder: Path) -> tuple[Network, Tokens]:
    try:
        return Network(folder), Tokens(folder / "tokenizer.json")
    except Exception:  # ONNX Runtime's errors have no common class
        raise damaged(folder) from None


class _Decoder:
    def __init__(self, whisper: Whisper, menu: Menu) -> None:
        self._whisper, self._menu = whisper, menu
        answers = self._by_letters(menu.answers)
        others = self._by_letters(phrase for phrase in menu.phrases if phrase.role is not Role.ANSWER)
        self._phrases = others | answers
        self._lexicons = [
            (Lexicon(whisper.tokens, answers), _BEAM_WIDTH),
            (Lexicon(whisper.tokens, others.keys() - answers.keys()), _BEAM_WIDTH),
        ]

    def follow(self, utterance: int, samples: Pcm) -> None:
        """Whisper needs the whole utterance."""

    def hear(self, utterance: int, samples: Pcm) -> Evidence:
        whisper = self._whisper
        mono = unclipped((samples / 32768).astype(np.float32))
        sound = whisper.network.encode(spectrogram(mono, throat(mono)))
        search = Search(whisper.tokens, Tree(whisper.network, sound), whisper.opening)
        found = search.run(self._lexicons, 4 + 6 * len(samples) // HEARING_RATE)
        return self._weigh(found, noisiness(mono))

    def _weigh(self, found: Found, noise: float) -> Evidence:
        if not found.free:
            return Evidence()
        free = found.free[0]
        text = "".join(self._whisper.tokens.texts[token] for token in free.tokens)
        words = spelling(self._menu.language).spoken(_COUNTING.sub(lambda run: " ".join(run[0]), text))
        likeliest = sorted(found.phrases.values(), key=lambda path: -path.odds)[:_MOST_WEIGHED]
        held = [(self._phrases[path.letters], path) for path in likeliest]
        if said := self._menu.find(words):
            held.append((said, free))
        habits = self._whisper.habits.odds([free.tokens, *(path.tokens for _, path in held)])
        fillers = spelling(self._menu.language).fillers
        bare = " ".join(word for word in words.split() if word not in fillers) or words
        own = Reading(bare, free.odds, habits[free.tokens])
        guesses = []
        for phrase, path in held:
            reading = Reading(bare if phrase == said else phrase.text, path.odds, habits[path.tokens])
            guesses.append(Guess(phrase, score(phrase, reading, own, noise, sounds(self._menu.language))))
        return Evidence(words, tuple(guesses), free.odds > _CLEAR)

    def _by_letters(self, phrases: Iterable[Phrase]) -> dict[str, Phrase]:
        digits = self._whisper.digits
        written: dict[str, Phrase] = {}
        for phrase in phrases:
            written.setdefault(letters(phrase.text), phrase)
            written.setdefault(
                letters("".join(digits.get(word, word) for word in phrase.text.split())), phrase
            )
        return written
