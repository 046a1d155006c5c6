"""Children who cannot read sort by the pictures."""

import pytest

from grammars import file_data, languages
from rules.quiz.board_data import quiz_from_data
from tests.printing.cases import DEFAULTS
from tests.printing.ink import marks
from tests.printing.test_overlaps import assert_all_clear
from voice.games.quiz.built_in import built_in_quizzes
from voice.printing.drawing import Drawing
from voice.printing.edition import Edition
from voice.printing.pen import PlainPen
from voice.printing.things.catalogue import PICTURES, picture_for

SHIPPED = {"food": DEFAULTS["quiz"][1], **{name: make(0) for name, make in built_in_quizzes().items()}}


def pictures(piece):
    return [mark for mark in marks(piece) if mark.kind == "picture"]


def boxes_and_cards(board, language, **how):
    return [section.pieces for section in Edition("quiz", board, language, **how).kit.sections]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", SHIPPED)
def test_every_box_and_card_of_a_shipped_quiz_has_a_picture_of_its_own(name, language):
    boxes, cards = boxes_and_cards(SHIPPED[name], language)
    shown = [pictures(piece) for piece in (*boxes, *cards)]
    assert all(shown)
    assert len({tuple(part.get("d") for part in each[0].element) for each in shown}) == len(shown)
    if name == "food":  # a picture beside the stand's colour
        assert [len(pictures(box)) for box in boxes] == [2, 2, 2]


@pytest.mark.slow
@pytest.mark.parametrize("tactile", [False, True], ids=["plain", "tactile"])
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", built_in_quizzes())
def test_a_shipped_quiz_prints_clear(name, language, tactile):
    edition = Edition("quiz", SHIPPED[name], language, tactile=tactile)
    assert_all_clear(edition, tactile)
    assert all(pictures(piece) for section in edition.kit.sections for piece in section.pieces)


@pytest.mark.parametrize("language", languages())
def test_the_cards_of_the_colour_quiz_show_no_colour(language):
    boxes, cards = boxes_and_cards(SHIPPED["colours"], language)
    assert all(pictures(card)[0].paints <= {"#000", "#fff", "none"} for card in cards)
    assert all(pictures(box)[0].paints - {"#000", "#fff", "none"} for box in boxes)


def test_a_teachers_word_gets_a_picture_only_if_it_is_just_that_word():
    things = ["KUH", "eine Kuh", "Ka\u0308se", "Kuhstall", "Kühe", "kleine Kuh", "cow", "der LO\u0308WE"]
    groups = [{"name": "der wald", "things": things[:4]}, {"name": "Teich", "things": things[4:]}]
    boxes, cards = boxes_and_cards(quiz_from_data({"game": "quiz", "groups": groups}), "de")
    assert [len(pictures(box)) for box in boxes] == [1, 0]
    pictured = [mark for card in cards if pictures(card) for mark in marks(card) if mark.kind == "label"]
    assert {mark.element.text for mark in pictured} == {"KUH", "eine Kuh", "der LÖWE"}


@pytest.mark.parametrize("language", languages())
def test_each_picture_has_words_and_no_word_has_two_pictures(language):
    words = file_data(language, "pictures")["pictures"]
    assert words.keys() == PICTURES.keys()
    assert all(picture_for(word, language) is PICTURES[name] for name in words for word in words[name])


def test_each_picture_stays_in_its_square():
    def reach(picture):
        drawing = Drawing()
        PlainPen("en").picture(drawing, picture, 0, 21)
        return max(map(abs, marks(drawing)[0].ink.bounds))

    assert {name: far for name, picture in PICTURES.items() if not 8 < (far := reach(picture)) < 11.5} == {}
