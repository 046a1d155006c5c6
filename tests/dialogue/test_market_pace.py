"""Shopping without the chores: few answers, and characters that speak for themselves."""

import statistics

import pytest

from grammars.narration import Line
from tests.dialogue.markets import TOPS, dealt, play
from tests.dialogue.table import LANGUAGES, Table, sentences
from tests.storage import cli
from voice.games.question import PassingWord, Quote
from voice.games.registry import guide_for
from voice.messages.reply import Say

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def moves(table):
    return [str(step.move) for step in table.history.steps[1:]]


@pytest.mark.slow
def test_the_basic_game_for_two_takes_at_most_16_answers_a_player(language):
    """Run with -s for the figure."""
    answers = statistics.median(
        len(Table("market", language, seed).finish().replies[1:]) / 2 for seed in range(21)
    )
    print(f"\n{language}: {answers} answers a player")
    assert answers <= 16


def test_a_roll_walks_on_to_the_place_that_was_named(language):
    table = dealt(language)
    play(table, "2, Bäcker, 2, Bank", "2, baker, 2, bank")
    assert table.word("zum Bäcker", "to the baker") in " ".join(sentences(table.reply)[-3:])
    table.type("2")
    assert table.state["positions"]["dog"] == 4


def test_the_long_way_round_is_kept_to(language):
    table = dealt(language)
    play(table, "2, Bäcker rückwärts, 2, Bank, 3", "2, baker backwards, 2, bank, 3")
    assert table.state["positions"]["dog"] == 19


@pytest.mark.parametrize(("de", "en"), [("nein", "no"), ("woandershin", "somewhere else")])
def test_a_child_who_objects_is_asked_the_way_again(language, de, en):
    table = dealt(language, real_dice=False)
    play(table, "Supermarkt, Bank", "supermarket, bank")
    before = table.state
    table.ask(de, en)
    assert table.state == before
    table.ask("würfeln", "roll")
    assert table.state == before and table.word("metzger", "butcher") in table.reply.options


def test_the_way_is_asked_again_when_the_good_has_gone(language):
    table = dealt(language, {**TOPS, "butcher": ("sausage", "ham", "ham", "salami")})
    play(table, "2, Metzger, 6, Metzger, 1, 2, Wurst", "2, butcher, 6, butcher, 1, 2, sausage")
    assert table.word("Metzger", "butcher") in " ".join(sentences(table.reply)[-3:])
    table.type("2")
    assert (table.state["turn"], table.state["positions"]["dog"]) == ("dog", 3)


def test_a_place_named_at_a_stand_is_the_next_stop_and_costs_no_purchase(language):
    table = dealt(language)
    play(table, "4, Bäcker, zur Bank", "4, baker, to the bank")
    assert table.state["turn"] == "dog"
    play(table, "beides, 2, Obststand, 3", "both, 2, fruit stand, 3")
    assert (table.state["positions"]["dog"], table.state["needs"]["dog"]) == (7, ["sausage", "apple"])


def test_a_place_named_after_a_purchase_ends_the_visit(language):
    table = dealt(language)
    play(table, "4, Bäcker, Brot, zur Bank", "4, baker, bread, to the bank")
    assert table.state["turn"] == "cat"


@pytest.mark.slow
def test_a_place_named_before_a_real_roll_is_saved(language):
    bank = "zur Bank" if language == "de" else "to the bank"
    cli.play(
        "play", "market", "--lang", language, "--players", "dog,cat", "--dice", "real", typed=f"{bank}\n"
    )
    assert cli.play("resume", typed="3\n")[-1]["state"]["positions"]["dog"] == 3


def test_one_answer_does_what_it_plainly_means(language):
    table = dealt(language)
    play(table, "4, Brezel kaufen, fertig", "4, buy the pretzel, done")
    assert moves(table) == ["roll(4)", "go(bakery)", "buy(pretzel)", "done"]
    play(table, "2, Bank, kaufen", "2, bank, buy")
    assert moves(table)[-2:] == ["stay", "buy(bread)"]


def test_a_no_to_both_leads_on_to_each_good(language):
    table = dealt(language)
    play(table, "4, Bäcker, nein", "4, baker, no")
    assert table.state["turn"] == "dog"
    assert table.word("Brezel", "pretzel") in sentences(table.reply)[-1]


@pytest.mark.parametrize("variant", [None, "expert"])
@pytest.mark.slow
def test_the_computers_turn_is_told_in_one_sentence_and_perhaps_one_of_its_own(language, variant):
    table = Table("market", language, 3, people=("dog",), variant=variant).finish()
    guide, turns, words = guide_for(table.history), 0, 0
    for step in (step for step in table.history.steps if step.before.turn == "cat"):
        told = [line for line in guide.tell(step) if type(line) in (Line, Quote, PassingWord)]
        assert [isinstance(line, Quote) for line in told] in (
            [],
            [False],
            [False, True],
        ) or step.after.finished
        turns, words = turns + bool(told), words + (len(told) == 2)
    assert turns > 5 and words > 2


def test_the_shopkeeper_greets_and_sells_in_a_voice_of_his_own(language):
    table = dealt(language, {**TOPS, "butcher": ("sausage", "ham", "ham")})
    play(table, "6, Metzger, 2, Bank, 2", "6, butcher, 2, bank, 2")
    for reply in (table.reply, table.ask("ja", "yes")):
        assert "butcher" in {part.speaker for part in reply.parts if isinstance(part, Say)}
    assert table.word("ich bin", "I'm") in table.replies[-2].text and "Maxi" in table.replies[-2].text


def test_the_computer_comes_home_in_few_words_once_nobody_else_shops(language):
    table = next(
        table
        for seed in range(9)
        if (table := Table("market", language, seed, people=("dog",)).finish()).state["finished"] == ["dog"]
    )
    assert len(table.ask("ja", "yes").text.split()) <= 25
    assert table.state["finished"] == ["dog", "cat"]
