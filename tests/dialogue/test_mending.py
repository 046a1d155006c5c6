"""Pieces fall over, the host is mistaken, and people come and go."""

import random

import pytest

from rules.core import IllegalMove, Move
from rules.registry import GAMES
from tests.dialogue.table import LANGUAGES, Table, random_table
from tests.games import KINDS
from tests.storage.sitting import Sitting, played
from voice.games.history import History
from voice.games.setup import Setup
from voice.messages.listening import Hearing, Verdict
from voice.storage.board_files import default_boards

each_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize(
    ("language", "game", "line", "key", "value"),
    [
        ("de", "ladder", "Der Hund steht auf fünf", "positions", 5),
        ("de", "ladder", "nein, der Hund steht aber auf Feld 21", "positions", 21),
        ("de", "ladder", "ich stehe doch auf der Sieben", "positions", 7),
        ("de", "ladder", "der Hund steht auf dem Herz", "positions", 1),
        ("en", "ladder", "Dog is actually on square twenty-one", "positions", 21),
        ("de", "sandbox", "der Hund hat schon ein rotes Spielzeug", "toys", ["red"]),
        ("en", "sandbox", "the dog has blue", "toys", ["blue"]),
        ("de", "market", "der Hund hat nur noch eine Münze", "coins", 1),
        ("en", "market", "I only have three coins", "coins", 3),
        ("en", "market", "the dog has no money left", "coins", 0),
        ("de", "market", "der Hund steht auf zwei", "positions", 2),
    ],
)
@pytest.mark.slow
def test_a_correction_counts_after_a_yes_and_can_be_undone(language, game, line, key, value):
    table = Table(game, language)
    before = table.state
    table.type(line)
    assert table.state == before
    table.ask("nein", "no")
    assert table.state == before
    table.type(line, table.word("ja", "yes"))
    assert (table.state[key]["dog"], table.state["turn"]) == (value, "dog")
    table.ask("hoppla", "oops")
    assert table.state == before


@each_language
def test_a_shopper_is_put_at_a_place_and_no_coin_is_lost(language):
    table = Table("market", language)
    table.type(*table.word(("die Katze ist beim Bäcker", "ja"), ("the cat is at the baker", "yes")))
    table.type(*table.word(("die Katze hat zwei Münzen", "ja"), ("the cat has two coins", "yes")))
    assert table.state["positions"]["cat"] == default_boards()["market"].spaces["bakery"]
    assert table.state["box"] + sum(table.state["coins"].values()) == 52


@pytest.mark.parametrize(
    ("game", "lines", "reason"),
    [
        ("ladder", ["the cat is on five", "yes", "the dog is on five"], "I have Cat on that space"),
        ("ladder", ["the dog is on the tower"], "only reached by playing"),
        ("ladder", ["the dog is on 49"], "no such space"),
        ("ladder", ["the dog is at the start"], "what I have too"),
        ("market", ["the dog has ten coins"], "don't fit"),
        (
            "sandbox",
            [
                *(line for c in ("red", "blue", "green", "yellow") for line in (f"dog has {c}", "yes")),
                "dog has orange",
            ],
            "only reached by playing",
        ),
    ],
)
def test_an_impossible_table_gets_its_reason(game, lines, reason):
    table = Table(game)
    for line in lines:
        before = table.state
        table.type(line)
    assert reason in table.text
    assert table.state == before


@each_language
def test_with_a_real_die_a_colour_of_the_player_who_is_up_is_a_roll(language):
    table = Table("sandbox", language, real_dice=True)
    table.ask("der Hund hat Rot", "the dog has red")
    assert [str(step.move) for step in table.moves] == ["roll(red)"]


@each_language
@pytest.mark.parametrize(("game", "parts"), [("ladder", 2), ("sandbox", 2), ("market", 4)])
def test_fallen_pieces_are_put_back_one_by_one(language, game, parts):
    table = Table(game, language, real_pieces=True)
    table.type("", "", "")
    done = (table.word("fertig", "done"),)
    before = table.play_until(lambda table: table.reply.options != done).state
    options = table.reply.options
    told = [table.ask("Oh nein, die Figuren sind umgefallen!", "oh no, the pieces fell over").text]
    while table.reply.options == done:
        told.append(table.type(*done).text)
    assert len(told) == parts + 1
    assert table.word("Hund", "Dog") in told[0]
    assert table.word("Katze", "Cat") in told[-2]
    assert (table.state, table.reply.options) == (before, options)


@each_language
def test_a_seat_goes_to_the_computer_and_back(language):
    table = Table("ladder", language)
    table.type(
        *table.word(("die Katze spielt nicht mehr mit", "ja", ""), ("can you play for the cat", "yes", ""))
    )
    assert [step.player for step in table.moves if step.move.kind == "roll"] == ["dog", "cat"]
    assert table.word("Ganz allein", "all by myself") in table.ask("ich steige aus", "I'm leaving").text
    table.type(*table.word(("Papa will mitspielen", "ja", ""), ("can I join in", "yes", "")))
    assert table.state["turn"] == "cat"
    table.type(*[table.word("hoppla", "oops")] * 2, "")
    assert table.state["turn"] == "dog"


@each_language
def test_a_lone_child_takes_a_real_die_and_real_pieces(language):
    table = Table(None, language)
    table.ask("Leiterspiel mit echtem Würfel", "ladders with a real die")
    table.ask("ja", "yes")
    assert table.word("rot", "red") in table.reply.options
    table.ask("ich will mit echten Figuren spielen", "I want to play with real pieces")
    table.ask("Rot", "red")
    assert table.reply.options == (table.word("fertig", "done"),)
    table.ask("ohne Figuren", "without pieces")
    table.ask("würfel immer für mich", "always roll for me")
    assert table.reply.options == (table.word("würfeln", "roll"),)


def test_a_recogniser_listens_for_likely_corrections_and_on_request_for_all():
    def listed(table):
        return {phrase.text for phrase in table.reply.listening.phrases if " is on " in phrase.text}

    assert not listed(Table("ladder"))
    table = Table("ladder", real_pieces=True)
    assert "the dog is on five" in listed(table)
    assert len(listed(table)) <= 12
    table.type("correction")
    assert "the dog is on thirty" in listed(table)


def test_all_of_it_is_saved():
    lines = ("the dog is on five", "yes", "play for the cat", "yes", "with a real die")
    played("ladder", *lines)
    resumed = Sitting("red", resume=True)
    assert resumed.replies[0].options[0] == "red"
    assert resumed.state["positions"]["dog"] > 5
    assert resumed.state["turn"] == "dog"
    undone = Sitting("oops", "oops", "oops", "oops", "roll", resume=True)
    assert undone.state["turn"] == "cat"


@pytest.mark.parametrize(
    "move",
    ["leave(lion)", "leave(dog)", "join(dog)", "use(cards)", "correct(dog)", "correct(dog, field, red)"],
)
def test_a_save_cannot_hold_an_impossible_change(move):
    history = History(Setup("ladder", ("dog",), ("cat",), board=default_boards()["ladder"]))
    with pytest.raises(IllegalMove):
        history.play(Move.parse(move), answer=True)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "variant"), [kind for kind in KINDS if GAMES[kind[0]].correct])
@pytest.mark.parametrize("seed", range(2))
def test_a_game_that_is_changed_at_any_question_still_ends(game, variant, seed):
    table, chance = random_table(game, variant, LANGUAGES[seed % 2], seed), random.Random(seed)
    for _ in range(40):
        if beside := table.host.agenda.main.question.beside:
            intent = chance.choice(sorted({request.intent for request in beside}))
            request = chance.choice([request for request in beside if request.intent == intent])
            table.host.take(Hearing(Verdict.ACT, requests=(request,), typed=True))
        for line in ("", "", chance.choice(["", "", table.word("hoppla", "oops")])):
            if table.type(line).over:
                return
    assert table.finish().reply.over
