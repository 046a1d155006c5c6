"""Naming real lists and cards in one's own words, and choosing real cards by voice."""

import pytest

from tests.dialogue.table import LANGUAGES, Table


def cards(language="en"):
    return Table("market", language, seed=3, real_cards=True)


def at_the_first_card(language):
    return cards(language).play_until(lambda table: all(table.state["needs"].values()))


def test_a_whole_printed_list_is_taken_at_once():
    table = cards()
    assert table.type("bread, ham, apple and strawberry").text.count("bread") == 1
    assert table.state["needs"]["dog"] == ["bread", "ham", "apple", "strawberry"]


def test_a_list_that_goes_on_past_a_printed_one_is_not_cut_off():
    table = cards()
    assert "I know this list" not in table.type("bread, ham, apple, strawberry and cake").text
    table.type("done")
    assert len(table.state["needs"]["dog"]) == 5


def test_a_part_of_a_list_is_read_back_once():
    assert cards().type("bread, ham and apple").text.count("I know this list") == 1


@pytest.mark.parametrize("question", [cards, at_the_first_card])
@pytest.mark.parametrize("line", ["fertig", "zum Bäcker", "der Hund ist dran", "auf dem Markt", "kaufen"])
def test_the_games_own_words_are_no_missing_goods(question, line):
    table = question("de")
    state = table.state
    assert "auf meinem Markt nicht" not in table.type(line).text and table.state == state


@pytest.mark.parametrize(
    ("language", "line"), [("de", "zwei Brezeln"), ("de", "zweimal Brezel"), ("en", "two pretzels")]
)
def test_a_count_gives_as_many_cards(language, line):
    table = at_the_first_card(language)
    table.type(line)
    assert table.state["stands"]["bakery"] == ["pretzel", "pretzel", None]


def test_a_count_of_one_and_a_hesitation_lose_no_good():
    table = cards()
    table.type("one strawberry and, uh, one pretzel")
    assert [str(step.move) for step in table.history.steps] == ["note(strawberry)", "note(pretzel)"]


def test_too_many_cards_get_a_reason():
    table = at_the_first_card("en")
    assert "no room" in table.type("four pretzels").text and table.state["stands"]["bakery"] == [None] * 3


def test_a_count_on_a_list_is_answered():
    table = cards("de")
    assert "nur einmal" in table.type("zwei Brezeln").text
    assert [str(step.move) for step in table.history.steps] == ["note(pretzel)"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("breaths", [1, 2])
def test_real_cards_can_be_chosen_after_another_game(language, breaths):
    table = Table("sandbox", language).finish()
    parts = table.word(["einkaufen", "mit echten Karten"], ["shopping", "with real cards"])
    table.type(*([" ".join(parts)] if breaths == 1 else parts))
    assert table.history.setup.real_cards and table.history.setup.people == ("dog", "cat")


def test_in_mid_game_other_cards_need_a_yes_to_a_new_game():
    table = Table("market")
    history = table.play_until(lambda table: table.state["turn"] == "cat").history
    table.type("with real cards", "no")
    assert table.history is history
    table.type("with real cards", "yes")
    assert table.history.setup.real_cards and history.can_undo


@pytest.mark.parametrize(
    ("language", "line", "cards"),
    [
        ("en", "cake in the middle", [None] * 3),
        ("de", "rechts liegt Kuchen", [None] * 3),
        ("de", "links Brot, in der Mitte Kuchen, rechts Brezel", ["bread", "cake", "pretzel"]),
        ("en", "bread on the left and cake in the middle", ["bread", "cake", None]),
    ],
)
def test_a_card_goes_only_where_it_is_said_to_lie(language, line, cards):
    table = at_the_first_card(language)
    assert table.type(line).text and table.state["stands"]["bakery"] == cards


def test_a_good_that_is_denied_is_not_noted():
    table = cards()
    table.type("bread but no ham")
    assert [str(step.move) for step in table.history.steps] == ["note(bread)"]
