"""A family plays with its bought box, whose board the host does not know."""

import random
import re

import pytest

from grammars.phrases import Request, about
from rules.core import ANIMALS
from rules.market import events as did
from rules.market.box import Stage
from tests.dialogue.table import LANGUAGES, Table, monkey, sentences
from tests.games import KINDS
from voice.dialogue.opening import Past

THREE = ANIMALS[:3]
each_language = pytest.mark.parametrize("language", LANGUAGES)
BOXED = [kind for kind in KINDS if kind[0] != "quiz"]


def boxed(game, language="en", people=THREE, **more):
    return Table(game, language, people=people, box=True, **more)


def moves(table):
    return [str(step.move) for step in table.history.steps]


def shopping(*lines, people=("dog", "cat"), **more):
    """The dog has told its list, and stands at the baker."""
    table = boxed("market", people=people, **more)
    table.type("baker", "bread, cake and ham", "done", *lines)
    return table


@each_language
@pytest.mark.parametrize(
    "game", [("Sandkasten", "sandbox"), ("Leiterspiel", "ladders"), ("Einkaufen", "shopping")]
)
@pytest.mark.parametrize("box_first", [True, False])
def test_three_players_answer_four_questions_and_later_one(language, game, box_first):
    table = Table(None, language)
    first = [("wir haben das Spiel hier", "we have the game here"), game, ("drei", "three"), ("Löwe", "lion")]
    for answer in first if box_first else [game, ("nein", "no"), ("drei", "three"), ("ja", "yes")]:
        assert not table.state
        table.ask(*answer)
    setup = table.history.setup
    assert setup.box and setup.real_dice and len(setup.people) == 3 and not setup.computers
    later = Table(None, language, past=Past(last=setup))
    later.ask("ja", "yes")
    assert (later.history.setup.box, later.history.setup.people) == (True, setup.people)


@each_language
def test_each_roll_passes_the_turn_and_the_tower_ends_the_race_after_a_yes(language):
    table = boxed("ladder", language)
    table.type(
        *table.word(
            ("rot", "Leiter!", "blau, Rutsche", "weiß", "gelb", "grün"),
            ("red", "ladder!", "blue, slide", "white", "yellow", "green"),
        )
    )
    assert moves(table) == [
        "roll(red)",
        "climb(dog)",
        "roll(blue)",
        "slide(cat)",
        "roll(white)",
        "roll(yellow)",
        "roll(green)",
    ]
    assert table.state == {"game": "ladder", "turn": "lion", "finished": []}
    assert not table.ask("die Katze ist auf dem Turm", "the cat is on the tower").over
    assert table.ask("ja", "yes").over and table.state["finished"] == ["cat"]
    assert not re.search(
        "fertig|done|Feld \\w+\\.|space \\w+\\.",
        table.all_text.replace("space further.", "")
        .replace("Feld weiter.", "")
        .replace("Feld dahinter.", ""),
    )


def test_the_first_roll_shows_which_die_it_is():
    table = boxed("ladder")
    table.type("four")
    assert "with the dots" in table.type("red").text and moves(table) == ["roll(4)"]


@pytest.mark.parametrize("lines", [["ladder"], ["white", "slide"], ["the lion is on the tower"]])
def test_a_report_that_cannot_be_true_is_asked_back(lines):
    table = boxed("ladder")
    assert "missed a roll" in table.type(*lines).text
    assert all(move.startswith("roll") for move in moves(table))


def test_a_ladder_that_two_children_call_is_climbed_once():
    table = boxed("ladder")
    table.type("red", "ladder", "a ladder")
    assert moves(table) == ["roll(red)", "climb(dog)"]


def test_after_the_computers_roll_the_host_asks_whose_ladder_it_is():
    table = boxed("ladder", people=("dog",), seed=2)
    assert "Has Dog got to a ladder?" in table.type("red", "ladder").text
    table.type("no", "yes")
    assert moves(table)[-1] == "climb(cat)"


def test_a_team_wins_once_all_are_on_the_tower():
    table = boxed("ladder", people=("dog", "cat"), variant="team")
    assert not table.type("red", "blue", "the dog is on the tower", "yes").over
    assert "Cat" in table.type("green").text
    assert table.type("tower", "yes").over and set(table.state["finished"]) == {"dog", "cat"}


def test_paying_comes_before_taking():
    table = shopping("bread for two")
    assert table.state["coins"]["dog"] == 6 and table.state["needs"]["dog"] == ["cake", "ham"]
    assert table.text.lower().index("two coins") < table.text.index("bread")


@pytest.mark.parametrize(
    "lines",
    [
        ["bread", "two"],
        ["Bread. Two."],
        ["two coins for the bread"],
        ["bread", "one, two"],
        ["at the baker I buy bread for two"],
    ],
)
def test_a_purchase_in_one_breath_or_two(lines):
    assert shopping(*lines).state["coins"] == {"dog": 6, "cat": 8}


def test_the_visit_ends_with_the_next_answer_or_when_the_stand_has_no_more():
    assert moves(shopping("bread for two", "butcher"))[-2:] == ["done", "arrive(butcher)"]
    assert shopping("bread for two and cake for one").state["turn"] == "cat"


@each_language
def test_a_list_may_have_goods_that_we_do_not_know(language):
    table = boxed("market", language)
    table.ask("Supermarkt", "supermarket")
    assert (
        "ohlrabi" in table.ask("Brot, Kohlrabi, Käse und Quitten", "bread, kohlrabi, cheese and quinces").text
    )
    assert table.state["needs"]["dog"] == ["bread", "cheese"]  # a new word is stored only after a yes
    table.ask("ja", "yes"), table.ask("fertig", "done"), table.ask("Kohlrabi für drei", "kohlrabi for three")
    assert table.state["needs"]["dog"] == ["bread", "cheese", table.word("quitten", "quinces")]


@pytest.mark.parametrize(
    ("lines", "asked"),
    [
        (["milk"], "on your list"),
        (["bread", "seven"], "really the price"),
        (["I have one coin", "I have 1 coins", "yes", "bread for three"], "enough all the same"),
        (["bread for two", "no", "on the way", "apple", "done", "home"], "bought everything"),
    ],
)
def test_what_cannot_be_true_of_the_market_is_asked_back(lines, asked):
    table = shopping(*lines)
    before = table.state
    assert asked in table.text
    table.type("no")
    assert (table.state["coins"], table.state["needs"]) == (before["coins"], before["needs"])


def test_undo_gives_the_coins_and_the_good_back():
    table = shopping("bread for two", "oops")
    assert table.state["coins"]["dog"] == 8 and "Give Dog two coins" in table.text


@each_language
@pytest.mark.slow
def test_three_shoppers_need_at_most_75_answers(language):
    """The family follows a game on our own market, and tells only what it is asked."""
    counts = [_told_from_our_market(language, seed) for seed in range(7)]
    print(f"\n{language}: {sorted(counts)} answers")
    assert sorted(counts)[3] <= 75


def _told_from_our_market(language, seed):
    real = Table("market", language, seed, people=THREE).finish().history
    table, name = boxed("market", language), lambda request: table.host._book.wordings(request)[0]
    for event in (event for step in real.steps for event in step.events):
        if not isinstance(event, did.Walked | did.Stayed | did.Bought | did.TookCoins):
            continue
        state = table.history.state
        if isinstance(event, did.Bought):
            table.type(name(about("buy_for", good=event.good, number=event.price)))
        elif isinstance(event, did.TookCoins):
            table.type(str(event.count))
        else:
            if state.stage is Stage.VISIT:
                table.type(name(Request("done")))
            at = event.place if isinstance(event, did.Stayed) else real.state.board.place_at(event.end)
            table.type(name(about("arrived", place=at) if at else Request("on_the_way")))
        if table.host.agenda.aside:  # passing home
            table.ask("nein", "no")
        if table.history.state.stage is Stage.LIST:
            listed = real.state.shoppers[event.player].goods
            table.type(", ".join(name(about("card", good=good)) for good in listed), name(Request("done")))
    assert table.state["finished"] == list(real.state.finished)
    assert table.state["coins"] == {player: one.coins for player, one in real.state.shoppers.items()}
    return len(table.replies) - 1 + 4  # with the questions before the game


@pytest.mark.parametrize("game", ["sandbox", "ladder", "market"])
@each_language
def test_setting_up_is_offered_once_and_goes_a_step_at_a_time(language, game):
    table = boxed(game, language)
    offer = table.word("sagt: aufbauen", "say: set up")
    assert offer in table.text
    assert offer not in boxed(game, language, settings={"offered": table.host.settings.offered}).text
    steps = [table.ask("wie bauen wir auf", "how do we set up").text]
    while table.reply.options == (table.word("fertig", "done"),):
        steps.append(table.ask("fertig", "done").text)
    assert len(set(steps)) == len(steps) >= 5 and not table.moves


@pytest.mark.parametrize("game", ["sandbox", "ladder", "market"])
@pytest.mark.parametrize("box", [True, False])
def test_a_third_player_joins_and_gets_a_turn(game, box):
    table = Table(game, box=box)
    table.type("", "can Grandma join in", "yes")
    table.play_until(lambda table: table.state["turn"] == "lion", most=30)


@pytest.mark.parametrize("game", ["ladder", "market"])
def test_whoever_leaves_a_bought_board_is_skipped_until_an_undo(game):
    table = boxed(game)
    table.type("the dog is leaving", "yes")
    assert (table.state["turn"], table.history.setup.players) == ("cat", ("cat", "lion"))
    table.type("oops")
    assert table.state["turn"] == "dog"


def test_one_fallen_piece_is_put_back_alone():
    table = Table("ladder", real_dice=True, real_pieces=True)
    text = table.type("red", "green", "the cat fell over").text
    assert "Put Cat on space four" in text and "Put Dog" not in text


@pytest.mark.parametrize("line", ["I put him on red", "Okay, he's on the red one"])
def test_telling_where_a_piece_was_put_is_not_the_next_roll(line):
    table = Table("ladder", real_dice=True, real_pieces=True)
    table.type("blue", "green", "red", line)
    assert len(table.moves) == 3


def test_a_done_from_habit_does_not_end_a_visit():
    def is_offered_more_after_a_move(table):
        return table.host.agenda.scene._just_moved and "nothing" in table.reply.options

    table = Table("market", people=("dog",), real_pieces=True, seed=1).play_until(
        is_offered_more_after_a_move
    )
    played = len(table.moves)
    table.type("done")
    assert len(table.moves) == played


@pytest.mark.slow
@each_language
@pytest.mark.parametrize(("game", "variant"), BOXED)
def test_whatever_is_said_at_a_box_gets_short_sentences(language, game, variant):
    people = tuple(random.Random(f"{game}{variant}").sample(ANIMALS, 3))
    table = boxed(game, language, people, variant=variant, settings={"blind": people[1:2]})
    said = {sentence for reply in monkey(table, 1, 120) for sentence in sentences(reply)}
    assert len(said) > 15
    assert [sentence for sentence in said if len(sentence.split()) > 12 and sentence.count(",") < 3] == []


@pytest.mark.parametrize("game", ["sandbox", "ladder", "market"])
@pytest.mark.slow
def test_a_box_is_played_to_its_end_with_one_switch(game):
    table, chance = boxed(game, people=("dog", "cat"), switch=True), random.Random(1)
    for _ in range(3000):
        wanted = table.host.agenda.aside is None and not re.search(
            r"Menu\?|Status\?|Undo\?|Settings\?|Quit\?", table.text
        )
        table.press() if (
            wanted and chance.random() < 0.4
        ) or table.host.agenda.aside or table.host.agenda.rest else table.wait()
        if table.reply.over:
            return
    pytest.fail("the game did not end")


def test_a_sigh_before_a_slide_takes_no_roll_back():
    table = Table("ladder", box=True)
    table.type("red", "blue", "oh no, a slide")
    assert [str(step.move) for step in table.history.steps] == ["roll(red)", "roll(blue)", "slide(cat)"]


def test_no_good_of_a_breath_is_lost():
    table = Table("market", box=True)
    table.type("at the supermarket", "salami, bananas, rolls and tomatoes", "done")
    assert table.state["needs"]["dog"] == ["salami", "banana", "roll", "tomato"]
    assert "cheese" in table.type("bananas for two and cheese for one").text
    assert table.state["coins"]["dog"] == 6


def test_the_blind_player_is_the_animal_that_the_sentence_names():
    table = Table("ladder", "de", people=("dog", "cat", "lion"), box=True)
    table.type("Papa ist der Löwe und er ist blind", "ja")
    assert table.host.settings.blind == ("lion",)


def test_the_tower_counts_as_the_result_of_a_roll():
    table = Table("ladder", "de", box=True)
    table.type("rot", "gelb", "Grün, und damit bin ich auf dem Turm", "ja")
    assert table.state["finished"] == ["dog"]


def test_a_list_that_is_told_before_it_is_asked_for_is_kept_whole():
    table = boxed("market")
    table.type("bread, cheese, apple and sausage", "done")
    assert table.state["needs"]["dog"] == ["bread", "cheese", "apple", "sausage"]


@pytest.mark.parametrize(
    ("language", "line"), [("en", "the dog's back home"), ("de", "Ida hat den Hund nach Hause gebracht")]
)
def test_a_shopper_who_goes_home_does_not_leave_the_game(language, line):
    heard = boxed("market", language).host.read(line)
    assert heard.requests == (about("arrived", place="home"),)


def test_a_list_may_end_in_the_same_breath():
    table = boxed("market")
    table.type("baker", "bread, cake and ham, that's all", "bread for two")
    assert table.state["needs"]["dog"] == ["cake", "ham"]


def test_whoever_stays_at_a_stand_may_name_a_good_and_then_its_price():
    table = shopping("nothing", "on the way", "apples", "done", "there is cake now, it costs three")
    assert table.state["needs"]["dog"] == ["bread", "ham"] and table.state["coins"]["dog"] == 5


def test_a_roll_is_not_lost_to_a_wish_behind_it():
    table = boxed("sandbox")
    assert table.type("I got blue, I'll take the bucket").heard == "blue"


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "no slide"),
        ("en", "No ladder there"),
        ("en", "no, nobody is on a slide"),
        ("de", "Keine Leiter"),
    ],
)
def test_that_there_is_no_ladder_or_slide_changes_nothing(language, line):
    table = boxed("ladder", language)
    table.ask("blau", "blue")
    table.ask("rot", "red")
    before = moves(table)
    table.type(line)
    assert moves(table) == before


@pytest.mark.parametrize("end", ["Nein, das war's", "Nein, das waren alle", "Nein, mehr war da nicht"])
def test_the_end_of_a_list_takes_nothing_back(end):
    table = boxed("market", "de")
    table.type("Bäcker", "Brot, Äpfel, Wurst und Käse", end)
    assert table.state["needs"]["dog"] == ["bread", "apple", "sausage", "cheese"]


def test_a_price_goes_to_the_good_that_is_named_with_it():
    table = shopping("cake", "I buy the bread, it costs two coins")
    assert table.state["needs"]["dog"] == ["cake", "ham"] and table.state["coins"]["dog"] == 6


def test_the_blind_player_may_be_named_in_place_of_a_no():
    table = boxed("ladder")
    table.type("my husband is blind", "no, the lion", "yes")
    assert table.host.settings.blind == ("lion",)


@pytest.mark.parametrize("game", ["ladder", "sandbox"])
def test_another_players_roll_is_asked_about_and_not_played_for_the_one_who_is_up(game):
    table = Table(game, people=("dog", "cat", "lion"), box=True)
    table.type("the cat rolled blue")
    assert not table.moves and "Is Cat next instead?" in table.text
    table.type("yes")
    assert table.state["turn"] == "lion"
    table.type("oops")
    assert table.state["turn"] == "dog"


@pytest.mark.parametrize("game", ["ladder", "sandbox", "market"])
@pytest.mark.parametrize(("answer", "turn"), [("ja", "lion"), ("nein", "dog")])
def test_the_table_can_say_whose_turn_it_is(game, answer, turn):
    table = Table(game, "de", people=("dog", "cat", "lion"), box=True)
    table.type("Der Löwe ist dran", answer)
    assert table.state["turn"] == turn


def test_a_list_may_end_with_done_in_the_same_breath():
    table = Table("market", box=True)
    table.type("at the baker", "bread, cheese and ham, done")
    assert table.history.state.bag.listed


NAMED = {"names": {"cat": "Mum", "lion": "Dad"}}


@pytest.mark.parametrize("line", ["Mum landed on a ladder too", "Mummy got to the top of a big ladder"])
def test_a_report_goes_to_whoever_it_names(line):
    table = boxed("ladder", settings=NAMED)
    table.type("red", "blue", "green", line)
    assert moves(table)[3:] == ["climb(cat)"]


@pytest.mark.parametrize("line", ["no, Mum", "no, not Dad, Mum", "Mum climbed, not Dad"])
def test_a_report_about_the_wrong_player_is_corrected(line):
    table = boxed("ladder", settings=NAMED)
    table.type("red", "blue", "green", "ladder", line)
    assert moves(table)[3:] == ["climb(cat)"]


@pytest.mark.parametrize(
    ("language", "line", "report"),
    [
        ("de", "Rot und Leiter", "climb(dog)"),
        ("de", "rot rutsche", "slide(dog)"),
        ("en", "red and a ladder", "climb(dog)"),
        ("en", "red and slide", "slide(dog)"),
        ("en", "I got red oh no a slide", "slide(dog)"),
        ("de", "rot oh nein die Rutsche", "slide(dog)"),
    ],
)
def test_a_roll_and_its_report_need_no_comma(language, line, report):
    table = boxed("ladder", language)
    table.type(line)
    assert moves(table) == ["roll(red)", report]


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("de", "Rot, kurz vor der Leiter"),
        ("de", "rot neben der Rutsche"),
        ("de", "rot da steht aber schon einer"),
        ("en", "red next to the ladder"),
        ("en", "red and occupied"),
        ("en", "red but someone is on there"),
    ],
)
def test_a_roll_beside_a_ladder_or_a_piece_is_only_a_roll(language, line):
    table = boxed("ladder", language)
    table.type(line)
    assert moves(table) == ["roll(red)"]


@pytest.mark.parametrize(
    ("language", "lines"),
    [("de", ["rot", "blau und ich bin oben gewonnen", "ja"]), ("en", ["red", "blue and I won", "yes"])],
)
def test_whoever_rolls_and_wins_in_one_breath_is_the_winner(language, lines):
    table = boxed("ladder", language)
    table.type(*lines)
    assert moves(table) == ["roll(red)", "roll(blue)", "tower(cat)"]


def test_a_roll_after_the_first_win_begins_no_new_game():
    table = boxed("ladder", "de")
    table.type("rot", "Turm", "ja", "blau und auch im Turm")
    assert moves(table) == ["roll(red)", "tower(dog)"]
    table.type("blau")
    assert moves(table)[2:] == ["play_on"]


@pytest.mark.parametrize("line", ["bread for three no two", "bread for three, no, for two"])
def test_a_price_is_corrected_in_the_same_breath(line):
    assert shopping(line).state["coins"]["dog"] == 6


def test_no_more_ends_a_visit_and_not_the_game():
    assert shopping("bread for two", "no more").state["turn"] == "cat"


def test_names_and_their_animals_need_no_commas():
    table = Table(None)
    table.type(
        "ladders with our box", "mum dad and Ollie", "Ollie is the cat mum is the dog and dad is the owl"
    )
    table.type("yes")
    assert table.host.settings.names == {"cat": "Ollie", "dog": "Mum", "owl": "Dad"}


def test_whoever_leaves_is_seen_off_by_name():
    assert "Bye-bye, Mum" in boxed("ladder", settings=NAMED).type("red", "Mum has to go", "yes").text


def test_news_of_another_player_corrects_nothing():
    table = boxed("ladder", settings=NAMED)
    table.type("red", "blue", "green", "slide", "oh no, Mum is on a slide too")
    assert moves(table)[3:] == ["slide(lion)", "slide(cat)"]


def test_nothing_there_takes_no_roll_back():
    table = boxed("ladder")
    table.type("red", "blue", "no ladder, nothing there")
    assert len(moves(table)) == 2


@pytest.mark.parametrize("purchase", [["bread for two"], ["bread", "two"]])
@pytest.mark.parametrize("line", ["oh sorry, it was three", "no, three", "no, it costs three coins"])
def test_a_price_is_corrected_and_not_taken_for_the_next_roll(purchase, line):
    table = shopping(*purchase, line)
    assert (table.state["coins"]["dog"], table.state["turn"]) == (5, "dog")


def test_a_good_is_corrected_after_paying():
    table = shopping("bread for two", "no, not the bread, the cake")
    assert (table.state["coins"]["dog"], table.state["needs"]["dog"]) == (6, ["bread", "ham"])


@pytest.mark.parametrize(
    "lines", [["bread, a roll, ham, that's it"], ["bread, a roll", "ham", "no that's it"]]
)
def test_thats_it_ends_a_list(lines):
    table = boxed("market")
    table.type("baker", *lines)
    assert table.state["needs"]["dog"] == ["bread", "roll", "ham"] and table.history.state.bag.listed


@pytest.mark.parametrize("stand", ["baker", "butcher"])
def test_the_next_player_may_arrive_and_buy_in_one_breath(stand):
    table = shopping(
        "nothing", "on the way", "cake, ham, done", "baker", f"the cat is at the {stand}, ham for two"
    )
    assert table.state["coins"] == {"dog": 8, "cat": 6}


def test_an_arrival_out_of_turn_is_asked_about():
    table = shopping("the lion is at the bank", people=THREE)
    assert table.state["turn"] == "dog"
    table.type("yes")
    assert (table.state["turn"], table.history.state.bag.spot) == ("lion", "bank")


def test_whoever_comes_back_has_their_list_and_purse():
    table = shopping("bread for two", "done", "play without the dog", "yes", people=THREE)
    assert "dog" not in table.state["coins"]
    table.type("the dog is back", "yes")
    assert (table.state["coins"]["dog"], table.state["needs"]["dog"]) == (6, ["cake", "ham"])


def test_whoever_comes_back_to_a_race_is_not_sent_to_the_start():
    table = boxed("ladder", settings=NAMED)
    table.type("red", "blue", "Mum has to answer the door, we play on without her", "yes")
    assert table.history.setup.people == ("dog", "lion")
    assert "start" not in table.type("Mum is back", "yes").text and "cat" in table.history.setup.people


def test_who_is_blind_is_asked_once_the_seats_are_known():
    table = Table(None)
    table.type(
        "Hello, Mum is blind", "ladders with our box, I'm the dog, Mum is the cat and Dad is the mouse"
    )
    assert not table.host.settings.blind
    table.type("no, Mum", "yes")
    assert table.host.settings.blind == ("cat",)
    table.type("Mum isn't blind, it's Dad who is blind", "yes", "yes")
    assert table.host.settings.blind == ("mouse",)


@pytest.mark.parametrize("is_over", [False, True])
def test_another_game_keeps_the_table(is_over):
    table = boxed("sandbox", "de")
    if is_over:
        table.finish().type("Ja, jetzt das Leiterspiel mit dem Punktewürfel")
    else:
        table.type("rot", "Wir wollen lieber das Leiterspiel spielen", "ja")
    setup = table.history.setup
    assert (setup.game, setup.people, setup.box) == ("ladder", THREE, True)


def test_the_same_people_have_the_same_box():
    table = Table(None, past=Past(last=boxed("ladder").history.setup))
    table.type("no", "ladders", "three of us", "yes")
    assert (table.history.setup.people, table.history.setup.box) == (THREE, True)
