"""Prepares a sentence for an engine: no markup, hard words respelled, options apart."""

import re
import tomllib
import unicodedata
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from grammars.spelling import spelling
from voice.messages.reply import Say

USUAL_RATE = 150
LONGEST = 1000  # characters; the host's sentences have a tenth of that
_FIXED_SHARE = 0.21  # of a sentence's length, which neither Pico's speed nor Piper's changes
_SHORTEST = 0.2

# Brackets open eSpeak's and Piper's phonemes and Apple's commands, angles open SSML and SAPI tags.
_MARKUP = re.compile(r"[\[\]<>{}\\|*_#^~`]")
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")


class Utterance(NamedTuple):
    text: str
    rate: int  # words a minute
    lift: float  # of a character's pitch. The sound is played that much faster, and resonances rise with it
    private: bool = False  # it holds a player's name

    @property
    def rendered_rate(self) -> float:
        return self.rate / self.lift


def plain(text: str) -> str:
    """Empty if there is nothing to say. Control characters go too: eSpeak takes them as commands."""
    text = unicodedata.normalize("NFKC", text[:LONGEST]).replace("\u00ad", "").replace("\u2019", "'")
    text = "".join(" " if unicodedata.category(letter).startswith("C") else letter for letter in text)
    text = " ".join(_MARKUP.sub(" ", text).split())
    return text if any(letter.isalnum() for letter in text) else ""


def respelled(text: str, language: str, engine: str) -> str:
    """With the words that this engine garbles written as they sound."""
    table = _pronunciation(language).get(engine, {})
    return _WORD.sub(lambda word: table.get(word[0].lower(), word[0]), text)


def sound_swaps(language: str) -> dict[str, str]:
    return _pronunciation(language).get("espeak-sounds", {})


def pieces(say: Say, language: str) -> list[str]:
    """Options are cut at each comma and before the last one. The commas stay, and keep the voice up."""
    if not say.choices:
        return [say.text]
    last = re.escape(spelling(language).last_option)
    options = re.split(rf",\s+|\s+(?={last}\s(?!.*\s{last}\s))", say.text)
    return [f"{option}," for option in options[:-1]] + options[-1:]


def pace(language: str, voice: str) -> float:
    """The true words a minute of the "system", "pico" or "natural" voice at its usual setting."""
    return float(_pronunciation(language).get("pace", {}).get(voice, USUAL_RATE))


def stretch(language: str, voice: str, rate: float) -> float:
    """By how much Pico or Piper must lengthen its sounds to say `rate` words a minute."""
    return max(_SHORTEST, (pace(language, voice) / rate - _FIXED_SHARE) / (1 - _FIXED_SHARE))


@cache
def _pronunciation(language: str) -> dict[str, dict[str, str]]:
    file = files("grammars") / language / "pronounce.toml"
    return tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
