"""The spoken set-up."""

from dataclasses import replace

import pytest

from tests.dialogue.table import BOARDS, LANGUAGES, Table, sentences
from voice.dialogue.opening import Past, Shelved
from voice.games.setup import Setup

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

GROUP = Setup("ladder", ("owl", "fox"), ("dog",), "points", BOARDS["ladder"], real_dice=True, seed=1)
OWN = Shelved("ladder", "", 1, lambda: BOARDS["ladder"])


def unfinished(game="market"):
    table = Table(game, people=("owl", "fox"))
    table.type("", "", "")
    return table


@pytest.mark.parametrize(
    "game", [("Sandtasten", "sandbox"), ("Leiterspiel", "ladders"), ("Einkaufen", "shopping")]
)
@pytest.mark.parametrize("past", [Past(), Past(last=GROUP, shelf=(OWN,))])
def test_a_lone_child_answers_at_most_three_questions(language, game, past):
    table = Table(None, language, past=past)
    if past.last:
        table.ask("nein", "no")
    table.ask(*game)
    table.ask("ja", "yes")
    assert (table.history.setup.people, table.history.setup.computers) == (("dog",), ("cat",))
    assert table.reply.options == (table.word("würfeln", "roll"),)


def test_every_question_has_a_default(language):
    table = Table(None, language)
    table.type("", "")
    assert table.state["game"] == "sandbox"


def test_a_group_names_its_animals_youngest_first(language):
    table = Table(None, language)
    de = "Leiterspiel, nein, zwei, nein, ich bin die Eule, Eule, Fuchs, ja, Punkte, ja"
    table.type(*table.word(de, "ladders, no, two, no, I am the owl, owl, fox, yes, dots, yes").split(", "))
    assert replace(table.history.setup, tale=0) == GROUP
    assert table.word("jüngste", "youngest") in table.all_text
    assert table.word("Die Eule spielt schon mit.", "Owl is playing already.") in table.all_text


def test_real_things_are_offered(language):
    table = Table(None, language)
    de = "Einkaufen für Profis, zu zweit, ausgedruckt, Katze"
    table.type(*table.word(de, "expert shopping, two, printed, cat").split(", "))
    setup = table.history.setup
    assert (setup.variant, setup.real_pieces, setup.real_dice, setup.real_cards) == (
        "expert",
        True,
        True,
        True,
    )


def test_the_next_time_one_answer_is_enough(language):
    table = Table(None, language, past=Past(last=GROUP))
    assert table.word("wie letztes Mal?", "Same as last time?") in table.text
    table.ask("ja", "yes")
    assert replace(table.history.setup, tale=0) == GROUP


def test_an_unfinished_game_is_offered_and_summed_up(language):
    old = unfinished()
    table = Table(None, language, past=Past((old.history,), True, old.history.setup))
    assert table.word("nicht zu Ende: Einkaufen", "shopping game isn't finished") in table.text
    table.ask("ja", "yes")
    assert table.state == old.state
    assert table.text.count(table.word("Münzen.", "coins.")) >= 2


def test_a_game_that_was_left_can_be_asked_for(language):
    table = Table("ladder", language)
    table.type("")
    state = table.state
    table.type(
        *table.word(("neues Spiel", "ja", "altes Spiel", "ja"), ("new game", "yes", "old game", "yes"))
    )
    assert table.state == state


def test_undo_help_and_quit_work_before_a_game(language):
    table = Table(None, language)
    first = sentences(table.reply)[-1]
    table.ask("Einkaufen", "shopping")
    assert sentences(table.ask("hoppla", "oops"))[-1] == first
    assert table.ask("Hilfe", "help").text.endswith("?")
    assert table.ask("wo bin ich", "where am I").text.endswith(first)
    assert table.ask("tschüss", "goodbye").goodbye
