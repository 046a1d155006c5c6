"""Each game is a small story, and the host remembers from day to day."""

import statistics
from dataclasses import replace
from itertools import pairwise

import pytest

from grammars.lexicon import Noun
from grammars.message_catalogue import catalogue
from grammars.narration import Line, Narrator
from grammars.phrases import phrasebook
from rules.registry import GAMES
from tests.dialogue.table import LANGUAGES, Table, sentences
from tests.dialogue.test_telling import alike
from voice.games.registry import GUIDES, guide_for, worlds_of
from voice.games.tales import Tale, Tales

WITH_TALES = [game for game in GAMES if GUIDES[game].tales.many]
PARTS = (
    "open",
    "ask",
    "trouble",
    "end",
    *(f"{part}-{side}" for part in ("found", "use", "thing") for side in "ab"),
)


def lone(game="ladder", language="en", seed=1, **more):
    return Table(game, language, seed, people=("dog",), **more)


def days(game, language, count, **wishes):
    settings = {}
    for seed in range(count):
        table = lone(game, language, 77 * seed, settings=settings, varied=True, **wishes).finish()
        settings = vars(table.host.settings)
        yield table


def said(table, part):
    setup = table.history.setup
    return catalogue(table.language).text(f"tale-{setup.game}-{setup.tale}-{part}")


def at_the_choice(table):
    return table.play_until(lambda table: said(table, "ask")[1:] in table.text)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", WITH_TALES)
def test_every_tale_is_whole_and_its_question_names_its_two_places(language, game):
    for seed in range(GUIDES[game].tales.many):
        table = lone(game, language, seed)
        assert all(said(table, part) for part in PARTS)
        places = at_the_choice(table).reply.options[-2:]
        ask = said(table, "ask").lower()
        assert 0 < ask.find(places[0]) < ask.find(places[1]), ask
        assert all(
            place in said(table, f"found-{side}").lower() for place, side in zip(places, "ab", strict=True)
        )


@pytest.mark.parametrize("side", [0, 1])
def test_the_choice_comes_back_and_changes_no_move(side):
    table, plain = at_the_choice(lone()), lone().finish()
    assert said(table, f"found-{'ab'[side]}") in table.type(table.reply.options[side - 2]).text
    text = table.finish().all_text
    places = [text.index(said(table, part)) for part in ("open", "trouble", f"use-{'ab'[side]}", "end")]
    assert places == sorted(places)
    assert [step.move for step in table.history.steps if step.is_a_turn] == [
        s.move for s in plain.history.steps
    ]


@pytest.mark.parametrize("answer", ["", "roll", "yes"])
def test_the_usual_answers_pass_the_choice_over(answer):
    table = at_the_choice(lone())
    rolls = table.history.steps[-1].rolls
    assert "We find" in table.type(answer).text
    assert table.history.steps[-1].rolls > rolls


def test_the_choice_can_be_taken_back():
    table = at_the_choice(lone())
    options = table.reply.options
    assert table.type(options[-1], "undo").options == options


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_ten_days_stay_new_and_short(language):
    """Run with -s for the figures."""
    games, seen, new, told = list(days("ladder", language, 10)), set(), 0, 0
    for day, game in enumerate(games, 1):
        today = {alike(language)(sentence) for reply in game.replies for sentence in sentences(reply)}
        new, told = (new + len(today - seen), told + len(today)) if day > 7 else (0, 0)
        seen |= today
    counts = [len(reply.text.split()) for game in games for reply in game.replies]
    print(f"\n{language}: {new / told:.0%} new, median {statistics.median(counts)}, worst {max(counts)}")
    assert new / told >= 0.3
    assert statistics.median(counts) <= 24 and max(counts) <= 50
    assert [game.history.setup.board.world for game in games[:4]] == [
        "valley",
        "island",
        "mountain",
        "valley",
    ]
    assert len({game.history.setup.tale for game in games}) == 10


@pytest.mark.parametrize("wishes", [{"real_pieces": True}, {"board": worlds_of("ladder")["valley"](0)}])
def test_a_chosen_or_a_real_board_stays(wishes):
    assert {game.history.setup.board.world for game in days("ladder", "en", 2, **wishes)} == {"valley"}


def test_a_seed_gives_the_same_words_whatever_is_remembered():
    known = vars(replace(next(days("ladder", "en", 1)).host.settings, taught=()))
    assert lone(settings=known).finish().all_text == lone().finish().all_text


def test_the_mate_remembers_what_the_collection_holds():
    first, second = days("sandbox", "en", 2)
    thing = said(first, f"thing-{first.host.settings.treasures['dog'][-1][-1]}")
    assert thing in second.replies[0].text
    assert thing in second.type("what have I collected").text


def test_treasures_follow_a_name_and_are_forgotten_with_it():
    settings = {"names": {"dog": "Mia"}, "treasures": {"dog": ("ladder 1 a",), "owl": ("ladder 2 b",)}}
    table = lone(settings=settings)
    table.type("I am the horse")
    assert table.host.settings.treasures == {"horse": ("ladder 1 a",), "owl": ("ladder 2 b",)}
    table.type("forget my name", "yes")
    assert [*table.host.settings.treasures] == ["owl"]
    table.type("forget the names", "yes")
    assert not table.host.settings.treasures


def test_an_unknown_treasure_is_passed_over():
    table = lone(settings={"treasures": {"dog": ("ladder 999 a", "rubbish", "ladder meadow 1")}}, varied=True)
    assert "You have collected a dandelion clock." in table.type("what have I collected").text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lone_child_is_spoken_to_at_the_market(language):
    table = lone("market", language).finish()
    dog = Narrator(phrasebook(language)).text(
        Line("market-arrives", who=Noun("animal", "dog"), place=Noun("place", "bakery"))
    )
    third_person = {
        "de": ("Der Hund hat noch", "Der Hund kommt", " ist der Hund"),
        "en": ("Dog has", "Dog arrives", "Dog is at"),
    }
    assert not any(words in table.all_text for words in (dog, *third_person[language]))


def test_each_day_has_its_own_greeting_and_another_find_on_the_tower_steps():
    games = list(days("ladder", "en", 8))
    for before, game in pairwise(games):
        assert any(said(before, f"thing-{side}") in game.replies[0].text for side in "ab")
    finds = [
        {thing for thing in guide_for(game.history).found("dog") if " steps " in thing} for game in games
    ]
    assert all(one.isdisjoint(other) for one, other in pairwise(finds))


def test_a_trouble_that_lasts_to_the_end_is_mended_before_the_last_move():
    history, report = lone().finish().history, Line("hello")
    tales = (Tale(history, Tales(30, choice=2, trouble=rolls)) for rolls in range(1, 60))
    (help_, last), *others = (
        told for tale in tales if len(told := tale.around(history.steps[-1], [report])) > 1
    )
    assert "-use-" in help_.message and last == report and not others


def test_a_lone_child_hears_the_errand_first_and_the_mates_list_on_request():
    table = lone("market")
    assert table.text.index(said(table, "open")) < table.text.index("You need")
    assert "Cat needs" not in table.text and "Cat has to" not in table.text
    assert "Cat still needs" in table.type("what does the cat need").text
