"""Every game can be finished: by typing, with one switch, and by a player whom the host hears badly."""

import pytest

from benchmarks.badly_heard import mean_answers
from rules.registry import GAMES
from tests.dialogue.table import LANGUAGES, Table
from tests.games import KINDS


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "variant"), KINDS)
class TestWaysIn:
    @pytest.mark.slow
    def test_typing(self, language, game, variant):
        table = Table(game, language, variant=variant)
        for _ in range(400):
            if not table.reply.over:
                assert table.type(table.host.suggestion().upper() + "!").heard
        assert table.reply.over

    @pytest.mark.slow
    def test_a_switch_pressed_at_every_first_option(self, language, game, variant):
        for seed in range(3):
            table = Table(game, language, seed, variant=variant, switch=True, people=("dog",))
            assert any(table.press().over for _ in range(400))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_switch_does_set_up_status_undo_and_quitting(language):
    table = Table(None, language, switch=True)

    def choose(de, en):
        for _ in range(20):
            if table.text.endswith(table.word(de, en)):
                return table.press()
            assert table.wait().wait == 3
        raise AssertionError(f"{en} was never on offer")

    choose("Leiterspiel?", "ladders?")
    choose("allein?", "alone?")
    start = table.state
    table.press()
    assert table.state != start
    choose("Menü?", "Menu?")
    assert table.word("Der Hund steht", "Dog is") in choose("Spielstand?", "Status?").text
    choose("Menü?", "Menu?")
    choose("Rückgängig?", "Undo?")
    assert table.state != start
    table.press()
    assert table.state == start
    choose("Menü?", "Menu?")
    choose("Einstellungen?", "Settings?")
    choose("Etwas anderes?", "Something else?")
    choose("Langsamer?", "Slower?")
    assert table.host.settings.rate == 125
    choose("Menü?", "Menu?")
    assert not choose("Aufhören?", "Quit?").goodbye and table.press().goodbye


def test_a_switch_that_nobody_presses_ends_in_a_pause():
    table = Table("ladder", switch=True)
    state = table.state
    assert any(table.wait().wait is None for _ in range(30))
    table.press()
    assert (table.state, table.reply.wait) == (state, 3)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_badly_heard_player_finishes_with_fewer_than_twice_the_answers(game):
    """Each variant at least four times in either language. The benchmark plays 200 games."""
    said, needed = mean_answers(game, 32)
    assert needed < said < 2 * needed
