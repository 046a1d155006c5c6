"""Text in print: which font has its letters, how wide it is, and how it breaks into lines."""

import io
import unicodedata
from collections.abc import Callable
from functools import cache

import pymupdf_fonts
from fontTools.ttLib import TTFont
from pyphen import Pyphen

FAMILIES = {"FiraGO": "figbo", "Noto Sans": "notosbo"}  # the second has Latin letters that the first lacks

_SLACK = 1.2  # a viewer that has neither shows an SVG in another font, and DejaVu Sans is this much wider


def font_file(family: str) -> bytes:
    return bytes(pymupdf_fonts.myfont(FAMILIES[family]))


def family_for(text: str) -> str:
    return min(FAMILIES, key=lambda family: sum(letter not in _widths(family) for letter in text))


def text_width(text: str) -> float:
    """The text's width in units of the font size, with room for a wider font."""
    widths = _widths(family_for(text))
    return _SLACK * sum(widths.get(letter, 1) for letter in text)


def unprintable(text: str) -> set[str]:
    """The characters that the font lacks, and those of right-to-left scripts, which would be reversed."""
    widths = _widths(family_for(text))
    return {c for c in text if c not in widths or unicodedata.bidirectional(c) in ("R", "AL")}


@cache
def _widths(family: str) -> dict[str, float]:
    font = TTFont(io.BytesIO(font_file(family)), lazy=True)
    unit, metrics = font["head"].unitsPerEm, font["hmtx"]
    return {chr(code): metrics[glyph][0] / unit for code, glyph in font.getBestCmap().items()}


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def wrap(text: str, fits: Callable[[str], bool], language: str) -> list[str]:
    """Breaks text into lines. A word is divided only if it is too long for a line, best between syllables."""
    lines: list[str] = []
    for word in text.split():
        if lines and fits(f"{lines[-1]} {word}"):
            lines[-1] += f" {word}"
            continue
        start = 0
        while start < len(word) - 1 and not fits(word[start:]):
            hyphens = [n + 1 for n, letter in enumerate(word[:-1]) if letter == "-"]
            choices = [
                *hyphens[::-1],
                *_syllables(language).positions(word)[::-1],
                *range(len(word) - 1, 0, -1),
            ]
            end = next((n for n in choices if n > start and fits(_divided(word[start:n]))), start + 1)
            lines.append(_divided(word[start:end]))
            start = end
        lines.append(word[start:])
    return lines


def _divided(part: str) -> str:
    return part.removesuffix("-") + "-"


@cache
def _syllables(language: str) -> Pyphen:
    return Pyphen(lang=language, right=3)
