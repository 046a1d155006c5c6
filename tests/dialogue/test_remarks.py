"""What a child says beside the game gets an answer, and moves nothing."""

import pytest

from grammars.glossary import explanations
from grammars.phrases import Request, phrasebook
from grammars.understanding.gist import REMARKS
from rules.registry import GAMES
from tests.dialogue.table import LANGUAGES, Table
from voice.messages.listening import Hearing, Verdict

PLAIN = (*REMARKS, "rules", "status", "objection", "set_up", "i_am_blind", "stop")


def plain(language, intent):
    return phrasebook(language).wordings(Request(intent))[0]


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "box"), [(None, None), *((game, None) for game in GAMES), ("ladder", True), ("market", True)]
)
def test_each_remark_is_answered_before_in_and_after_a_game(language, game, box):
    table = Table(game, language, people=("dog",), box=box)
    for last in (False, True)[: 1 + bool(game and not box)]:
        table.finish() if last else table.type(*[""] * 2 * bool(game) or ["hello"])
        for intent in PLAIN if game and not box else REMARKS:
            state, moves = table.state, len(table.moves)
            assert table.type(plain(language, intent)).heard, intent
            assert table.text and (table.state, len(table.moves)) == (state, moves), intent


@pytest.mark.parametrize(
    ("language", "words", "intent"),
    [
        ("de", "immer muss ich rutschen, das ist voll unfair", "unfair"),
        ("de", "bist du ein echter Mensch?", "who"),
        ("de", "das ist mir zu gruselig", "afraid"),
        ("en", "this is so boring", "bored"),
        ("en", "my tummy really hurts", "hurt"),
        ("en", "can we finish it tomorrow", "later"),
    ],
)
def test_any_wording_is_heard_as_its_plain_phrase(language, words, intent):
    one, other = (Table("ladder", language).type(text) for text in (words, plain(language, intent)))
    assert (one.heard, one.text) == (other.heard, other.text)


def test_a_cheer_before_any_purchase_is_not_praised_for_playing_to_the_end():
    assert "playing together" in Table("market").type("hooray").text


def test_a_cheer_beside_a_roll_keeps_the_roll():
    table = Table("ladder", real_dice=True)
    assert table.type("hooray, blue").heard == "blue"


def test_a_child_who_is_hurt_is_answered_before_any_roll():
    reply = Table("ladder", real_dice=True).type("blue, ouch my finger is bleeding")
    assert reply.heard == plain("en", "hurt")


def test_a_remark_leaves_a_question_back_open():
    table = Table("ladder", box=True)
    table.type("red", "tower", "hooray", "yes")
    assert table.state["finished"] == ["dog"]


def test_hope_is_true_of_the_board():
    table = Table("ladder", real_pieces=True)
    assert "ladder ahead" in table.type("that's not fair").text
    table.type("the dog is on forty four", "yes")
    assert "no more slides" in table.type("that's not fair").text


def test_fear_calms_the_sounds_and_points_to_a_grown_up():
    table = Table("ladder")
    assert "grown-up" in table.type("I'm scared").text
    assert not table.host.settings.earcons


def test_a_hurt_child_is_answered_even_in_a_pause():
    table = Table("ladder")
    assert "grown-up" in table.type("pause", "it hurts").text


def test_whoever_asks_for_time_gets_it():
    table = Table("ladder")
    usual = table.reply.wait
    assert table.type("wait").wait > 3 * usual


def test_later_says_that_it_is_saved_and_stops_after_a_yes():
    table = Table("ladder")
    assert "saved" in table.type("roll", "go on tomorrow").text
    assert table.type("yes").goodbye


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_of_the_last_reply_are_explained_in_turn(language):
    table = Table("market", language)
    first, second, *_ = explanations(language, table.text)
    assert table.type(plain(language, "meaning")).text.startswith(first)
    assert table.type(plain(language, "meaning")).text.startswith(second)


def test_the_ears_are_blamed_only_for_what_they_missed():
    assert Table("ladder").type("pink").text.startswith("Sorry")
    assert Table("ladder").host.take(Hearing(Verdict.MISS, clear=True)).text.startswith("Sorry")
    assert not Table("ladder").miss().text.startswith("Sorry")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "lovely, thank you"),
        ("en", "I'm nearly blind, so I go by touch"),
        ("en", "I have to nap, then I'll play more"),
        ("de", "nee, bei uns ist das Ziel woanders"),
    ],
)
def test_a_word_of_a_remark_is_not_taken_for_an_answer(language, words):
    table = Table("ladder", language)
    assert table.type(words).heard not in ("yes", "roll", "no", "nein") and not table.moves
