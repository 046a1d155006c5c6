"""The dots on the paper, read back with the measures of Specification 800, say what liblouis says."""

# ruff: noqa: RUF001  # signs that look alike are the subject here
import re
import subprocess
from xml.etree import ElementTree

import pytest

from grammars import languages
from rules.quiz.board_data import quiz_from_data
from tests.printing.cases import DEFAULTS, LONG_NAMES, STRAINED
from tests.printing.ink import dots
from voice.printing.braille import braille, lacks
from voice.printing.drawing import Drawing
from voice.printing.edition import Edition
from voice.printing.kit import AREA
from voice.printing.tactile import TactilePen

TABLES = {"de": "de-g0.utb", "en": "en-ueb-g1.ctb"}
DOT, DOT_PITCH, CELL_PITCH, LINE_PITCH = 1.44, 2.34, 6.2, 10.0
TEXTS = [
    *LONG_NAMES,
    *("Äpfel, Öl und Süßes", "STRASSE", "ein ICE-Zug", "THE BIG RED bus", "McDonald's", "iPad", "Zoë & José"),
    *("1, 2, 3", "3a", "7 Zwerge", "3,50 €", "1.000", "50%", "2 + 3 = 5", "12:30", "A1", "und/oder", "Nr. 5"),
    *("Wer wohnt wo?", "Hallo!", 'das "Haus"', "rot; grün: blau", "T-Shirt", "crème brûlée", "piñata", "1-2"),
    *("8 : 4 = 2", "8:4=2", "3 × 4 = 12", "5 − 3", "3 + ? = 5", "3 + _ = 5", "(2 + 3) × 4", "1½", "20 °C"),
    *("£5", "5 £", "£3.50", "10 %", "»Hund«", "«Hund»", "“dog”", "‘dog’", '"Hallo!"', "Der … bellt", "H_nd"),
]
# All that Latin keyboards, word processors and sums bring.
CODES = (*range(0x21, 0x180), *range(0x2010, 0x203B), *range(0x20A0, 0x20AD), *range(0x2150, 0x215F))
SIGNS = [sign for sign in (*map(chr, CODES), *"™←→↔−⋅√∞≈≠≤≥□π\u0301") if sign.isprintable()]
NEEDED = "£€$¢¥%&§°²³½¼¾⅓+-−×·*:÷/=≠<>≤≥±…–—_»«„“”‚‘’'()[]{}?!¿¡@#→éèêëñçåøæœßšžčł"
PLACES = ("{}", "a {} b", "{}ab", "ab{}", "3{}4", "3 {} 4", "{}3", "3{}", "3 {}")
# liblouis drops these, spaces them, turns to computer braille, or takes a closing mark for an opening one.
OUR_OWN = {"de": "·~@'“‘", "en": ""}
ESCAPE = re.compile("[⡀-⣿]|⠭.{4}[⠄⠠]$|⠭.{4}[⠄⠠] ")
QUOTES = '"«»‹›’'  # each stands at a word's edge, and TEXTS has them there


def liblouis(texts, language):
    command = ["lou_translate", f"unicode.dis,{TABLES[language]}"]
    lines = "".join(text.replace("\\", "\\\\") + "\n" for text in texts)
    run = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", check=True)
    return dict(zip(texts, run.stdout.replace("\u2800", " ").splitlines(), strict=True))


def raised(cells):
    """Where the dots of these cells lie, from the first of them."""
    places = [
        complex(n * CELL_PITCH + dot // 3 * DOT_PITCH, dot % 3 * DOT_PITCH)
        for n, cell in enumerate(cells.replace(" ", "\u2800"))
        for dot in range(6)
        if ord(cell) - 0x2800 & 1 << dot
    ]
    return [place - places[0] for place in places]


def lines(drawing):
    return [part for part in ElementTree.fromstring(drawing.svg(AREA, "en")).iter() if part.get("aria-label")]


@pytest.mark.parametrize("language", languages())
def test_names_agree_with_liblouis(language):
    assert {text: braille(text, language) for text in TEXTS} == liblouis(TEXTS, language)


@pytest.mark.parametrize("language", languages())
def test_every_sign_agrees_with_liblouis_or_is_named_as_lacking(language):
    assert [sign for sign in NEEDED if lacks(sign, language)] == []
    signs = [sign for sign in SIGNS if not lacks(sign, language) and sign not in OUR_OWN[language] + QUOTES]
    texts = [place.format(sign) for sign in signs for place in (PLACES[:2] if sign.isalnum() else PLACES)]
    # liblouis writes a character that it lacks as its code, such as '\x201e'.
    known = {text: cells for text, cells in liblouis(texts, language).items() if not ESCAPE.search(cells)}
    assert len(known) > 900
    assert {text: braille(text, language) for text in known} == known


def test_german_marks_that_liblouis_gets_wrong():
    assert braille("„Hund“", "de") == braille('"Hund"', "de")
    assert braille("‚Hund‘", "de") == braille("›Hund‹", "de") == "⠠⠦⠓⠥⠝⠙⠠⠴"
    assert braille("geht’s", "de") == braille("geht's", "de")
    assert braille("3 · 4", "de") == liblouis(["3 ⋅ 4"], "de")["3 ⋅ 4"]


@pytest.mark.parametrize(
    ("language", "name", "lacking"), [("en", "Żuk", "Ż"), ("de", "q\u0301 ☃", "\u0301☃")]
)
def test_a_sign_without_braille_leaves_a_full_cell_and_is_named(language, name, lacking):
    groups = [{"name": "a", "things": [name]}, {"name": "b", "things": ["8 : 4 × £2 …"]}]
    edition = Edition("quiz", quiz_from_data({"game": "quiz", "groups": groups}), language, tactile=True)
    assert edition.lacking == set(lacking)
    assert braille(name, language).count("⠿") == len(lacking)


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_every_label_of_every_game_agrees_with_liblouis(language):
    labels = []
    for case in {**DEFAULTS, **STRAINED}.values():
        edition = Edition(*case, language, tactile=True)
        for drawing in {edition.kit.board, *(sheet.drawing for sheet in edition.sheets)} - {None}:
            labels += lines(drawing)
    expected = liblouis(sorted({label.get("aria-label") for label in labels}), language)
    assert len(expected) > 250
    for label in labels:
        found, text = dots(label.get("d")), label.get("aria-label")
        assert [dot - found[0] for dot in found] == pytest.approx(raised(expected[text]), abs=0.02), text
        assert float(label.get("stroke-width")) == DOT


def test_a_long_word_is_divided_between_syllables_and_its_lines_keep_their_distance():
    card = Drawing()
    TactilePen("de").label(card, 0, "Sternenbrücke", 0, 50)
    first, second = lines(card)
    assert (first.get("aria-label"), second.get("aria-label")) == ("Sternen-", "brücke")
    assert min(dot.imag for dot in dots(second.get("d"))) - min(dot.imag for dot in dots(first.get("d"))) == (
        pytest.approx(LINE_PITCH, abs=0.02)
    )
