"""Prepares a sentence for an engine: signs in words, no markup, hard words respelled, options apart."""

import re
import tomllib
import unicodedata
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from grammars.signs import in_words
from grammars.spelling import spelling
from voice.messages.reply import Say

USUAL_RATE = 150
LONGEST = 1000  # characters; the host's sentences have a tenth of that
_FIXED_SHARE = 0.21  # of a sentence's length, which neither Pico's speed nor Piper's changes
_SHORTEST = 0.2

# Brackets open eSpeak's and Piper's phonemes and Apple's commands, angles open SSML and SAPI tags.
_MARKUP = re.compile(r"[\[\]<>{}\\|*_#^~`]")
_WORD = re.compile(r"([^\w\s]*)([^\W\d_]+(?:'[^\W\d_]+)*)(\W*\s|\W*)")  # amid its marks


class Piece(NamedTuple):
    """What an engine renders in one go: a sentence, or one option of a list."""

    text: str
    rate: int  # words a minute
    pitch_factor: float  # the sound is played that much faster, which raises pitch and formants alike
    private: bool = False  # it holds a player's name

    @property
    def rendered_rate(self) -> float:
        return self.rate / self.pitch_factor


def plain(text: str) -> str:
    """Strips markup and control characters, which engines take as commands. Empty if no word is left."""
    text = unicodedata.normalize("NFKC", text[:LONGEST]).replace("\u00ad", "").replace("\u2019", "'")
    text = "".join(" " if unicodedata.category(letter).startswith("C") else letter for letter in text)
    text = " ".join(_MARKUP.sub(" ", text).split())
    return text if any(letter.isalnum() for letter in text) else ""


def respelled(text: str, language: str, engine: str) -> str:
    """Writes the words that this engine garbles as they sound."""
    table = _respellings(language, engine)

    def respell(found: re.Match[str]) -> str:
        before, word, after = found.groups()
        said = table.get(word.lower(), word)
        if not said.startswith("[["):
            return f"{before}{said}{after}"
        # eSpeak drops phonemes that follow a quote or a bracket, and may name a mark that follows them.
        lead = " " if text[: found.start()][-1:].strip() else ""
        mark, goes_on = "".join(re.findall("[.,:;!?]", after)[-1:]), found.end() < len(text)
        if engine == "piper":  # it takes marks for sounds, and knows ç only as two characters
            return f"{lead}{unicodedata.normalize('NFD', said[:-2])}{mark}]]{' ' * goes_on}"
        return f"{lead}{said}{mark.replace('.', ';')} " if goes_on else f"{lead}{said}{mark}"

    return _WORD.sub(respell, text)


def sound_swaps(language: str) -> dict[str, str]:
    """Returns the language's corrections of eSpeak's phonemes, for `espeak.Library.swapped`."""
    return _pronunciation(language).get("espeak-sounds", {})


def pieces(say: Say, language: str) -> list[str]:
    """Spells out a sentence's signs, and cuts a list of options into one text for each.

    All but the last end in a comma, which keeps the voice up.
    """
    text = in_words(say.text[:LONGEST], language)
    if not say.choices:
        return [text]
    last = re.escape(spelling(language).last_option)
    options = re.split(rf",\s+|\s+(?={last}\s(?!.*\s{last}\s))", text)
    return [f"{option}," for option in options[:-1]] + options[-1:]


def pace(language: str, voice: str) -> float:
    """The true words a minute of the "system", "pico" or "natural" voice at its usual setting."""
    return float(_pronunciation(language).get("pace", {}).get(voice, USUAL_RATE))


def stretch(language: str, voice: str, rate: float) -> float:
    """By how much Pico or Piper must lengthen its sounds to say `rate` words a minute."""
    return max(_SHORTEST, (pace(language, voice) / rate - _FIXED_SHARE) / (1 - _FIXED_SHARE))


@cache
def _respellings(language: str, engine: str) -> dict[str, str]:
    """Returns an engine's table. Piper has its phonemes from eSpeak, so eSpeak gets Piper's entries too."""
    tables = _pronunciation(language)
    shared = tables["piper"] if engine == "espeak" and "espeak-letters" in tables else {}
    for sound, letters in tables.get("espeak-letters", {}).items():
        shared = {word: re.sub(sound, letters, said) for word, said in shared.items()}
    return {**shared, **tables.get(engine, {})}


@cache
def _pronunciation(language: str) -> dict[str, dict[str, str]]:
    file = files("grammars") / language / "pronounce.toml"
    return tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
