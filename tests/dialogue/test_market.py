"""At the market, the host carries the memory."""

import random
import re
from dataclasses import replace

import pytest

from rules.market.board import STANDS
from rules.market.state import Phase
from tests.dialogue.markets import BOARD, dealt, play
from tests.dialogue.table import LANGUAGES, Table, random_play, sentences
from voice.messages.listening import Role

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def test_naming_a_good_heads_for_it_and_then_buys_it(language):
    table = dealt(language)
    play(table, "4, Brot", "4, bread")
    assert table.state["positions"]["dog"] == 4
    assert re.search(table.word("Brot (kostet|bekommst du für) zwei", "bread (costs|is) two"), table.text)
    play(table, "Brot", "bread")
    assert (table.state["coins"]["dog"], "bread" in table.state["needs"]["dog"]) == (6, False)


def test_naming_a_hidden_good_heads_for_an_exchange(language):
    table = dealt(language)
    play(table, "4, Apfel", "4, apple")
    assert table.state["positions"]["dog"] == 20


def test_a_good_can_be_named_before_the_roll(language):
    table = dealt(language)
    play(table, "Brot, 3", "bread, 3")
    assert table.state["positions"]["dog"] == 3


@pytest.mark.slow
def test_a_fallen_price_is_told_and_a_futile_stay_is_not_offered(language):
    table = dealt(language)
    play(table, "4, Bäcker, Brot, fertig", "4, baker, bread, done")
    assert re.search(table.word("Brezel .* jetzt .* zwei", "pretzel (costs only|is down to) two"), table.text)
    for seed in range(8):
        table = Table("market", language, seed)
        for _ in random_play(table, seed):
            state = table.history.state
            if state.phase is Phase.TURN and state.place in STANDS:
                useful = state.affordable(state.place, state.turn) or state.may_exchange(
                    state.place, state.turn
                )
                assert useful or table.word("bleiben", "stay") not in sentences(table.reply)[-1]


@pytest.mark.slow
def test_the_bank_is_offered_when_money_is_short(language):
    offered = 0
    for seed in range(10):
        table = Table("market", language, seed, variant="six-coins")
        while not table.reply.over:
            state = table.history.state
            if state.phase is Phase.TURN and state.shopper.needs and not state.shopper.coins:
                asked = " ".join(sentences(table.reply)[-2:]).lower()
                assert state.place == "bank" or "bank" in asked
                offered += 1
            table.type("")
    assert offered


def test_the_host_never_buys_or_rolls_unasked(language):
    table = Table("market", language, 2)
    while not table.reply.over:
        asked, seen = sentences(table.reply)[-1], len(table.history.steps)
        table.type("")
        first, *following = table.history.steps[seen:]
        assert asked.endswith("?") and first.answer
        assert {step.before.turn for step in following} <= {first.before.turn}


@pytest.mark.parametrize(
    ("de", "en", "de_answer", "en_answer"),
    [
        (
            "Was brauche ich?",
            "What do I need?",
            "Brot, eine Brezel, Wurst und einen Apfel",
            "bread, a pretzel, a sausage and an apple",
        ),
        ("Wie viel Geld habe ich?", "How much money do I have?", "acht Münzen", "eight coins"),
        ("Was kostet die Breze?", "How much is the pretzel?", "beim Bäcker drei", "three coins at the baker"),
        ("Was kostet die Wurst?", "What does the sausage cost?", "noch im Stapel", "still in the pile"),
        ("Wo gibt es Äpfel?", "Where are the apples?", "am Obststand", "at the fruit stand"),
        ("Was hat der Bäcker?", "What does the bakery have?", "Brot kostet zwei", "bread costs two"),
        (
            "Was hat der Schlachter?",
            "What does the butcher have?",
            "Salami kostet drei",
            "salami costs three",
        ),
        ("Wie weit ist die Bank?", "How far is the bank?", "zwölf Schritte", "twelve steps"),
        ("Wie weit ist der Fleischer?", "How far is the shop?", "acht Schritte", "eight steps"),
        ("Was kostet alles?", "What will my list cost?", "acht bis elf Münzen", "eight to eleven coins"),
        ("Gib mir einen Tipp", "Give me a tip", "zum Bäcker", "to the baker"),
    ],
)
@pytest.mark.slow
def test_questions_are_answered_at_any_time(language, de, en, de_answer, en_answer):
    table = dealt(language)
    for _ in range(2):
        state = table.state
        assert table.word(de_answer, en_answer) in table.ask(de, en).text
        assert table.text.endswith("?")
        assert table.state == state
        table.type("3")


@pytest.mark.slow
def test_no_answer_gives_away_a_face_down_card(language):
    def all_answers(shuffle):
        table, answers = dealt(language, shuffle=shuffle), []
        for line in table.word(
            ("4", "Obststand", "2", "Bäcker", "2"), ("4", "fruit stand", "2", "baker", "2")
        ):
            table.type(line)
            phrases = [*table.phrases(Role.GENERAL), *table.phrases(Role.ILLEGAL)]
            asked = (
                "price",
                "list_cost",
                "where",
                "stock",
                "tip",
                "need",
                "good",
                "buy",
                "exchange",
                "distance",
                "everyone",
            )
            texts = {p.meaning: p.text for p in phrases if p.meaning.startswith(asked)}
            answers += [table.text, table.reply.options, *(table.say(text).text for text in texts.values())]
        return answers

    first, *others = (all_answers(random.Random(seed).shuffle) for seed in range(4))
    assert len(first) > 100
    assert all(other == first for other in others)


def test_the_others_may_finish_after_the_win(language):
    table = Table("market", language, people=("dog", "cat", "lion")).finish()
    winner = table.state["finished"]
    table.ask("ja", "yes")
    table.play_until(lambda table: len(table.state["finished"]) == 3)
    assert table.state["finished"][:1] == winner
    assert table.all_text.count(table.word("Willkommen daheim", "Welcome home")) == 2


def test_real_cards_an_impossible_card_gets_its_reason_and_undo_works(language):
    table = Table("market", language, real_cards=True)
    play(table, "Brot Wurst, ja, Kuchen Wurst, ja", "bread sausage, yes, cake sausage, yes")
    assert table.state["needs"]["cat"] == ["cake", "sausage", "tomato", "strawberry"]
    assert (
        table.word("gibt es beim Bäcker nicht", "baker doesn't sell") in play(table, "Wurst", "sausage").text
    )
    play(table, "Brot, Brot, hoppla, Kuchen Brezel", "bread, bread, oops, cake pretzel")
    assert table.state["stands"]["bakery"] == ["bread", "cake", "pretzel"]


def test_a_guessed_list_is_read_back_and_a_familys_own_is_taken_as_it_is_named(language):
    table = Table("market", language, real_cards=True)
    play(table, "Brot, Wurst", "bread, sausage")
    assert table.state["needs"]["dog"] == []
    assert table.word("Brot, Brezel, Wurst und Apfel", "bread, pretzel, sausage and apple") in table.text
    play(table, "nein, Tomate, fertig", "no, tomato, done")
    assert table.state["needs"]["dog"] == ["bread", "sausage", "tomato"]


def test_a_good_that_the_market_lacks_is_named_as_the_matter(language):
    table = Table("market", language, real_cards=True)
    for lines in (("Brot", "bread"), ("Wurst, ja, Kuchen Wurst, ja", "sausage, yes, cake sausage, yes")):
        play(table, *lines)
        moves, text = len(table.moves), table.ask("Käse", "cheese").text
        assert table.word("Käse gibt es auf meinem Markt nicht", "My market has no cheese") in text
        assert table.word("Markt diktieren", "dictate a market") in text and len(table.moves) == moves


def test_table_talk_is_no_unknown_good_and_a_sentence_may_hold_one(language):
    table = Table("market", language, real_cards=True)
    named = table.word("auf meinem Markt nicht", "My market has no")
    for talk in table.word(
        ("Mama ich hab Hunger", "äh", "wo ist der Ball"), ("look mum", "um", "where is it")
    ):
        assert named not in table.type(talk).text
    text = table.ask("da ist Käse drauf", "it says cheese").text
    assert text.startswith(table.word("Käse gibt es", "My market has no cheese."))


def test_the_round_of_goods_by_yes_and_no_ends_in_the_same_advice(language):
    table = Table("market", language, real_cards=True)
    for _ in range(3):
        table.miss()
    for _ in BOARD.goods:
        table.ask("nein", "no")
    assert table.word("Markt diktieren", "dictate a market") in table.ask("ja", "yes").text


def test_a_name_that_cannot_be_heard_is_pointed_out_and_reached_by_yes_and_no(language):
    bread = BOARD.goods["bread"]
    names = {code: replace(name, name="Knuspi", also=()) for code, name in bread.names.items()}
    board = replace(BOARD, goods={**BOARD.goods, "bread": replace(bread, names=names)})
    table = Table(
        "market", language, board=board, real_cards=True, can_hear=lambda _, text: "knuspi" not in text
    )
    assert table.word("Knuspi kann ich leider nicht hören", "can't hear the word Knuspi") in table.text
    while "Knuspi" not in sentences(table.reply)[-1]:
        table.say(table.word("nein", "no"))
    table.say(table.word("ja", "yes"))
    assert table.history.state.named == ("bread",)
    assert table.all_text.count(table.word("nicht hören", "can't hear")) == 1
