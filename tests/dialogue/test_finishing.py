"""Every game can be finished: by typing, with one switch, and by a player whom the host hears badly."""

import random
import statistics

import pytest

from rules.registry import GAMES
from tests.dialogue.table import LANGUAGES, Table
from tests.games import KINDS
from voice.messages.listening import Verdict

LOST, MISHEARD = 0.30, 0.05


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


def noisy_game(game, variant, seed):
    """The answers that it takes, and those that the same game takes when all is heard."""
    table = Table(game, LANGUAGES[seed % 2], seed, variant=variant)
    chance, undo, needed, slips = random.Random(seed), table.word("rückgängig", "undo"), 0, 0
    while slips or not table.reply.over:
        assert len(table.replies) < 2000
        meant, luck, moves = undo if slips else table.host.suggestion(), chance.random(), len(table.moves)
        others = [option for option in table.reply.options if option != meant and not table.reply.over]
        if luck < LOST:
            table.say("", chance.choice([Verdict.MISS, Verdict.MISS, Verdict.IGNORE]))
        elif luck < LOST + MISHEARD and others:
            table.say(chance.choice(others))
            slips += len(table.moves) > moves
        else:
            table.say(meant)
            needed, slips = needed + (not slips), max(0, slips - 1)
    return len(table.replies) - 1, needed


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_badly_heard_player_finishes_200_games(game):
    """Run with -s for the figures."""
    variants = [variant for name, variant in KINDS if name == game]
    games = [noisy_game(game, variants[seed // 2 % len(variants)], seed) for seed in range(200)]
    said, needed = (statistics.mean(counts) for counts in zip(*games, strict=True))
    print(f"\n{game}: {said:.1f} answers a game in place of {needed:.1f}, {said / needed - 1:.0%} more")
    assert said < 2 * needed
