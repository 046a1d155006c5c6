"""Writes the digits, signs and gaps of a sentence in words, so that every voice says the same.

The words are in a language's `signs.toml`, and in the `[symbols]` of its `language.toml`.
"""

# ruff: noqa: RUF001  # signs that look alike are the subject here
import re
import unicodedata
from functools import cache, partial
from string import Formatter
from typing import Any

from grammars import file_data
from grammars.spelling import spelling

_STOPS = ".!?:;, "
_GAP = r"""(?x)
    _+(?:\ _+)* | \.{3,} | (?<=\w)\.\.(?=\w) | …+ | -{3,} | [□☐▢◻⬜] | \[\ ?\] | \(\ ?\)
    # A question mark, where it cannot end a question.
    | (?: (?<=[-–−+×·*:÷/=<>,(]) | (?<=[-–−+×·*:÷/=<>,(]\ ) | (?<=\dx) | (?<=\d\ x\ ) ) \?+
    | (?<!\S)\?+(?![?!]*$) | (?<=\w)\?+(?=[\w+×·*÷=])
"""
_ALIKE = str.maketrans("‐‑‒—∙⋅•∗✕✖∶⁄∕º˚", "--––···*××://°°")
_OPERATORS = str.maketrans("-–xX*·:/", "−−××××÷÷")
_NUMBER = r"\d+(?:\.\d+)?"
_NAMED_DIGITS = 12  # a longer number is read digit by digit


def in_words(text: str, language: str) -> str:
    """The text as it is to be spoken: "5 - 3 = ?" becomes "five minus three equals what"."""
    return _signs(language).in_words(text) if any(map(str.isalnum, text)) else text


def without_stop(text: str) -> str:
    """The text without its closing punctuation. A gap to fill in stays, even at the end."""
    return text[: max([len(text.rstrip(_STOPS)), *(gap.end() for gap in re.finditer(_GAP, text))])]


class _Signs(Formatter):
    """Rewrites text in steps, each of which leaves fewer ambiguous signs.

    On the way, a gap to fill in is □, and the decimal mark is a point.
    """

    def __init__(self, language: str) -> None:
        self._data = file_data(language, "signs")
        self._spelling = spelling(language)
        self._words: dict[str, str] = self._data["words"]

    def in_words(self, text: str) -> str:
        text = self._rewritten(re.sub(_GAP, "□", _normalised(text)), "first")
        for step in (self._times, self._ranges, _operators, self._amounts, self._fractions, self._gaps):
            text = step(text)
        text = self._rewritten(self._symbols(text), "last")
        # Every voice knows an ending such as that of "3rd".
        text = re.sub(r"(\d++)(?:\.(\d++))?(?![^\W\d])", self._number, text)
        # Voices name a mark that follows no word.
        return re.sub(r"^[ .,:;!?]+|(?<=:) ?[,;]|[ .,:;!?]+(?=[.,:;!?](?!\w))", "", " ".join(text.split()))

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "month":
            return str(self._data["months"][int(value) - 1])
        return self._spelling.by_rules(int(value), format_spec) if format_spec else str(value or "")

    def _rewritten(self, text: str, when: str) -> str:
        for pattern, template in self._data[when]:
            text = re.sub(pattern, partial(self._filled, template), text)
        return text

    def _filled(self, template: str, found: re.Match[str]) -> str:
        return self.format(template, found[0], *found.groups())

    def _times(self, text: str) -> str:
        def time(found: re.Match[str]) -> str:
            hours, minutes = int(found[1]), int(found[2])
            if "=" in text and hours >= minutes >= 10 and hours % minutes == 0:  # 20:10 = 2
                return found[0]
            return str(self._data["times"][(minutes > 0) + (minutes > 9)].format(hours, minutes))

        text = re.sub(r"(?<=\d:\d\d) ?[-–] ?(?=\d\d?:\d\d)", f" {self._words['range']} ", text)
        return re.sub(r"(?<![\d.])([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)(?!\d)", time, text)

    def _ranges(self, text: str) -> str:
        """Writes a dash as "to" where it leads from a number to a higher one, and is part of no sum."""

        def span(found: re.Match[str]) -> str:
            before, after = text[: found.start()], text[found.end() :]
            in_sum = re.search(r"[-–−+×·*÷/=(] ?$", before) or re.match(r" ?[-–−+×·*÷/=]", after)
            named = re.search(self._data["before-range"], before) or re.match(
                self._data["after-range"], after
            )
            is_range = float(found[1]) < float(found[3]) and not in_sum and (named or " " not in found[2])
            return f"{found[1]} {self._words['range']} {found[3]}" if is_range else found[0]

        text = re.sub(r"\b([A-Z])[-–](?=[A-Z]\b(?!-))(?<!-..)", rf"\1 {self._words['range']} ", text)
        return re.sub(rf"({_NUMBER})( ?[-–] ?)({_NUMBER})", span, text)

    def _amounts(self, text: str) -> str:
        def amount(found: re.Match[str]) -> str:
            names = self._data["units"][found[2]].split("/")
            return f"{found[1] or ''} {names[0 if re.fullmatch(r'1(/[0-9]+)?', found[1] or '') else -1]}"

        def money(found: re.Match[str]) -> str:
            whole, cents = found[1].lstrip("0"), int(found[2].ljust(2, "0"))
            small = f" {cents} {self._data['small-change'][found[3]]}" if cents else ""
            return f"{whole or 0} {found[3]}{small}" if whole or not cents else small

        text = re.sub(rf"(?<!\d)([€$£¥]) ?({_NUMBER}|□)", r"\2 \1", text)
        text = re.sub(r"(\d+)\.(\d\d?) ?([€$£])", money, text)
        units = "|".join(map(re.escape, sorted(self._data["units"], key=len, reverse=True)))
        return re.sub(rf"(?:((?:\d+/)?{_NUMBER}|□) ?|(?=[€$£¥°]))({units})(?![\w'□])", amount, text)

    def _fractions(self, text: str) -> str:
        def fraction(found: re.Match[str]) -> str:
            above, below = int(found[2]), int(found[3])
            if below < 2 or (above > below and above % below == 0):  # 8/4 is a division
                return found[0].replace("/", "÷")
            names = self._data["fractions"].get(found[3], self._data["fractions"]["other"])
            name = self.format(names.split("/")[0 if above == 1 else -1], below)
            whole = f"{found[1]} {self._spelling.symbols['&']} " if found[1] else ""
            return f"{whole}{self._words['one'] if above == 1 else above} {name}"

        text = re.sub(r"(?<![\d./])(?:(\d+) )?(\d{1,3})/(\d{1,4})(?![\d/]|\.\d)", fraction, text)
        return re.sub(r"(?<=[\d□)])/(?=[\d□(])", "÷", text)

    def _gaps(self, text: str) -> str:
        if re.search(r"\d", text):
            text = re.sub(r"(?<=[+−×÷=]) ?□|□(?= ?[+−×÷=])", f" {self._words['unknown']} ", text)
        # What is left of a word is spelled, if it has no vowel.
        rest = "[b-df-hj-np-tv-xzß]+"
        text = re.sub(rf"(?i)\b{rest}(?=□)|(?<=□){rest}\b", lambda found: " ".join(found[0]), text)
        return text.replace("□", f", {self._words['gap']}, ")

    def _symbols(self, text: str) -> str:
        """Writes the remaining symbols in words, drops markup, and makes arrows and slashes short pauses."""
        text = re.sub(r"[-=]+>|[→←↔⇒/]| [-–·] ", "; ", re.sub(r"</?([a-z][^<>]*)>", r" \1 ", text))
        text = re.sub(r"[#^](?![\d−])", " ", text.replace("<=", "≤").replace(">=", "≥"))
        text = re.sub(r"(?<=[^\W\d][:!])(?=\w)", " ", text)
        words = self._spelling.symbols
        text = re.sub(
            r"[^\w\s.,]|π", lambda sign: f" {words[sign[0]]} " if sign[0] in words else sign[0], text
        )
        return " ".join(text.split())

    def _number(self, found: re.Match[str]) -> str:
        whole, decimals = found[1], found[2] or ""
        is_name = len(whole) <= _NAMED_DIGITS and not whole.startswith("0")
        said = [self._spelling.cardinal(int(part)) for part in ([whole] if is_name else whole)]
        if decimals:
            said += [self._spelling.symbols["."], *(self._spelling.cardinal(int(d)) for d in decimals)]
        return " " * found.string[: found.start()][-1:].isalpha() + " ".join(said)


def _operators(text: str) -> str:
    """Turns a dash, x, star, dot, colon or slash between two operands into its arithmetic sign."""
    left = r"(?:[\d□)]|\b[a-z](?= ))(?: ?[%°€$£]| [^\W\d]+)??"
    operator = r" ?[-–*·] ?|(?<=[\d□)]) ?[xX] ?| [xX:/] ?|/ |:"
    right = r"[-−(€$£]{0,2}[\d□]|(?<= )[a-z]\b(?! \w)"
    text = re.sub(rf"({left})({operator})(?={right})", lambda s: s[1] + s[2].translate(_OPERATORS), text)
    text = re.sub(r"(?<![\w)□])[-–](?=\d)", "−", text)
    return re.sub(r"\(([^()]*\d ?[+−×÷][^()]*)\)", r"⟮\1⟯", text)


def _normalised(text: str) -> str:
    """NFKC normalisation, but without making 1½ into 11/2 or 3² into 32."""
    text = re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text.translate(_ALIKE)))
    return " ".join(unicodedata.normalize("NFKC", text).translate(_ALIKE).split())


@cache
def _signs(language: str) -> _Signs:
    return _Signs(language)
