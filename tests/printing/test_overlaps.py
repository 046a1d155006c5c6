"""Nothing overlaps, and on swell paper nothing comes near. docs/printing.md cites the measures."""

import random
from dataclasses import replace
from itertools import groupby, pairwise

import pytest

from grammars import languages
from rules.market.board import PLACES
from tests.printing.cases import DEFAULTS, STRAINED
from tests.printing.ink import SVG, clashes, marks, off_the_sheet
from tests.rules.boards import random_ladder_board
from voice.printing.drawing import Drawing
from voice.printing.edition import Edition
from voice.printing.kit import AREA
from voice.printing.pen import PlainPen

INCH = 25.4
CASES = {**DEFAULTS, **STRAINED}
# These have no label that another case lacks.
GERMAN_ONLY = ("surprise", "shortest path", "longest path", "shortest ring", "odd ring")
IN_LANGUAGES = [(case, each) for case in CASES for each in (["de"] if case in GERMAN_ONLY else languages())]


def assert_clear(drawing, tactile):
    found = marks(drawing)
    raised = [mark for mark in found if mark.kind != "print"]
    assert clashes(raised, INCH / 8 if tactile else 0) == []
    if drawing.size == AREA:
        assert off_the_sheet(found) == []
    if tactile:
        near = [pair for pair in clashes(found, 1) if [mark.kind for mark in pair].count("print") == 1]
        assert near == [] and clashes([mark for mark in found if mark.kind == "print"]) == []
        assert_each_label_has_its_print(found)
        for mark in raised:
            assert mark.paints <= {"#000", "#fff", "none"} and mark.element.tag != f"{SVG}text", mark
            assert min(mark.widths, default=1) >= 0.99, mark
            if mark.kind == "picture" and mark.element.get("transform"):
                left, top, right, bottom = mark.ink.bounds
                assert max(right - left, bottom - top) >= INCH / 2, mark


def assert_each_label_has_its_print(found):
    def letters(texts):
        return "".join(texts).replace(" ", "").replace("-", "")

    braille, prints = ([mark for mark in found if mark.kind == kind] for kind in ("label", "print"))
    assert letters(mark.element.text for mark in prints) == letters(
        mark.element.get("aria-label") for mark in braille
    )
    labels = [
        list(run) for is_text, run in groupby(found, lambda mark: mark.kind in ("label", "print")) if is_text
    ]
    for label in labels:
        for before, mark in pairwise(label):
            if (before.kind, mark.kind) == ("label", "print"):
                assert min(mark.ink.distance(line.ink) for line in label if line.kind == "label") < 15, mark


def assert_all_clear(edition, tactile):
    for drawing in {edition.kit.board, *(sheet.drawing for sheet in edition.sheets)} - {None}:
        assert_clear(drawing, tactile)


@pytest.mark.slow
@pytest.mark.parametrize("tactile", [False, True], ids=["plain", "tactile"])
@pytest.mark.parametrize(("case", "language"), IN_LANGUAGES)
def test_every_sheet_is_clear(case, language, tactile):
    assert_all_clear(Edition(*CASES[case], language, tactile=tactile), tactile)


@pytest.mark.slow
@pytest.mark.parametrize("game", DEFAULTS)
def test_every_large_sheet_is_clear(game):
    assert_all_clear(Edition(*DEFAULTS[game], "de", large=True), tactile=False)


@pytest.mark.slow
@pytest.mark.parametrize("tactile", [False, True], ids=["plain", "tactile"])
def test_paths_and_rings_of_many_lengths_are_clear(tactile):
    for length in (11, 17, 29, 58, 101):
        board = random_ladder_board(random.Random(length), length, arrows=length // 3)
        assert_clear(Edition("ladder", board, "de", tactile=tactile).kit.board, tactile)
    for steps in ((1, 1, 1, 1, 1, 2), (2, 1, 1, 3, 1, 1), (7, 5, 9, 4, 12, 2)):
        board = replace(DEFAULTS["market"][1], ring=tuple(zip(PLACES, steps, strict=True)))
        assert_clear(Edition("market", board, "de", tactile=tactile).kit.board, tactile)


@pytest.mark.parametrize("case", ["ladder", "market", "longest ring"])
def test_no_joint_cuts_a_tactile_field_and_no_field_is_left_out(case):
    edition = Edition(*CASES[case], "en", tactile=True)
    shown = 0
    for window in filter(None, (sheet.window for sheet in edition.sheets)):
        for mark in marks(window.drawing):
            if mark.kind in ("field", "label"):
                left, top, right, bottom = mark.ink.bounds
                for corner in (complex(left, top) - window.corner, complex(right, bottom) - window.corner):
                    assert 0 < corner.real < window.size.real and 0 < corner.imag < window.size.imag
                shown += mark.kind == "field"
    assert shown == {"ladder": 47, "market": 24, "longest ring": 72}[case]


def test_the_check_sees_a_label_that_leaves_its_card_or_the_sheet():
    sheet, pen = Drawing(AREA), PlainPen("en")
    pen.box(sheet, 0, 20 + 20j)
    pen.label(sheet, 10 + 10j, "Strawberry", 6, 50 + 10j)
    assert [(a.kind, b.kind) for a, b in clashes(marks(sheet))] == [("piece", "label")]
    assert [mark.kind for mark in off_the_sheet(marks(sheet))] == ["label"]
