"""The quiz asks each thing once, in words that fit any list, and gives nothing away."""

import re
from itertools import pairwise
from statistics import median

import pytest

from rules.quiz.board_data import quiz_from_data
from tests.dialogue.table import LANGUAGES, Table, sentences
from voice.games.quiz.built_in import built_in_quizzes

each_language = pytest.mark.parametrize("language", LANGUAGES)
TREES = ["oak", "elm", "pine", "birch", "maple", "willow", "cedar", "beech", "larch", "poplar"]


def listed(groups):
    return quiz_from_data({"game": "quiz", "groups": [{"name": n, "things": t} for n, t in groups.items()]})


def quiz(board, language="en", seed=1, people=("dog",), **more):
    return Table("quiz", language, seed, people=people, board=board, **more)


def say_yes(table):
    table.type("yes")


def yes_after_misses(table):
    for _ in range(3):
        table.miss()
    table.type("")


def press_after(waits):
    def press(table):
        for _ in range(waits if table.history.state.tried is None else 0):
            table.wait()
        table.press()

    return press


def say_option_that_is_read(place):
    def say(table):
        read = re.findall(
            r"\b(oak|elm|pine|baker|butcher|fruit|baked|meat)", sentences(table.reply)[-1].lower()
        )
        table.type(read[place])

    return say


BLIND_WAYS = {
    "yes": (say_yes, False),
    "misses": (yes_after_misses, False),
    "first read": (say_option_that_is_read(0), False),
    "last read": (say_option_that_is_read(-1), False),
    "first listed": (lambda table: table.type(table.reply.options[0]), False),
    "first press": (press_after(0), True),
    "last press": (press_after(2), True),
}
# Nearly all in one group, so that a fixed order would tell.
LOPSIDED = listed({"oak": [f"thing {n}" for n in range(16)], "elm": ["one"], "pine": ["another"]})


@pytest.mark.parametrize("board", [None, LOPSIDED], ids=["food", "list"])
@pytest.mark.parametrize("way", BLIND_WAYS)
@pytest.mark.slow
def test_answering_without_knowing_scores_about_chance(board, way):
    answer, switch = BLIND_WAYS[way]
    right = 0
    for seed in range(4):
        table = quiz(board, seed=seed, switch=switch)
        while not table.reply.over:
            answer(table)
        right += table.state["right"]
    assert 12 <= right <= 36  # of 72: a third, give or take three standard deviations


def test_an_empty_line_still_takes_the_answer_of_the_computer():
    assert quiz(None).finish().state["right"] == quiz(LOPSIDED).finish().state["right"] == 18


def test_a_tip_gives_a_clue_only_after_the_try_that_counts():
    table = quiz(None)
    clue = "oven|made of|plant"
    assert not re.search(clue, table.type("tip").text)
    table.type(next(stand for stand in ("baker", "butcher") if stand != table.host.suggestion()))
    assert re.search(clue, table.type("tip").text)


def test_each_thing_is_asked_once_and_its_sentence_follows_the_answer():
    board = listed(
        {"farm": [["cow", "It says moo"], "hen"], "sea": [["<b>=1+1", "{ $who } & <i>."], "whale"]}
    )
    table = quiz(board, people=("dog", "cat"))
    assert sorted(table.reply.options) == ["farm", "sea"]
    texts = [reply.text for reply in table.finish().replies]
    asked = [re.findall(r"cow|hen\b|<b>=1\+1|whale", text) for text in texts]
    assert sorted(asked) == [[], ["<b>=1+1"], ["cow"], ["hen"], ["whale"]]
    assert "It says moo." in texts[asked.index(["cow"]) + 1]
    assert "{ $who } & <i>." in texts[asked.index(["<b>=1+1"]) + 1]


@pytest.mark.parametrize(
    ("language", "names", "size", "told"),
    [
        ("de", ["Obst", "Gemüse", "Saft"], 4, "Zwölf Dinge, drei Gruppen: Obst, Gemüse und Saft."),
        ("en", ["on the farm", "in the sea"], 1, "Two things, two groups: on the farm and in the sea."),
        ("en", TREES[:7], 1, "Seven things, seven groups: oak, elm, pine, birch, maple, willow and cedar."),
        ("en", TREES, 2, "Twenty things, ten groups, including oak, elm and pine."),
        (
            "de",
            [f"Kiste {n}" for n in range(1, 201)],
            10,
            "Zweitausend Dinge, zweihundert Gruppen, darunter: Kiste 1 und Kiste 2.",
        ),
    ],
)
def test_the_host_says_what_it_read_before_the_first_question(language, names, size, told):
    board = listed({name: [f"t{n}x{k}" for k in range(size)] for n, name in enumerate(names)})
    table = quiz(board, language)
    assert told in sentences(table.reply)[:-1]
    assert told not in table.type("").text


def test_a_shipped_quiz_is_not_counted_out():
    assert "groups" not in quiz(built_in_quizzes()["homes"](0)).text + quiz(None).text


def test_of_many_groups_three_are_read_out_and_any_counts():
    table = quiz(listed({tree: [f"leaf {n}"] for n, tree in enumerate(TREES)}))
    while not table.reply.over:
        read, right = re.findall("|".join(TREES), sentences(table.reply)[-1]), table.host.suggestion()
        assert sorted(table.reply.options) == sorted(TREES)
        assert len(read) == 3 and right in read
        assert table.type(unread := next(tree for tree in TREES if tree not in read)).heard == unread
        table.type(right)
    assert (table.state["asked"], table.state["right"]) == (10, 0)


def test_an_answer_that_did_not_fit_is_not_offered_again():
    table = quiz(LOPSIDED)
    tried = next(option for option in table.reply.options if option != table.host.suggestion())
    assert tried not in table.type(tried).text


@pytest.mark.parametrize(
    ("group", "said"),
    [
        ("auf dem Bauernhof", "Bauernhof"),
        ("Bauernhof", "der Bauernhof"),
        ("die roten Dinge", "die roten Dinge"),
        ("Obst & Gemüse", "Gemüse"),
        ("4", "vier"),
        ("die", "die"),
    ],
)
def test_a_group_as_people_say_it(group, said):
    table = quiz(listed({group: ["Eins"], "das": ["Zwei"]}), "de")
    table.type(said)
    assert str(table.moves[-1].move) == "answer(1)"


@each_language
@pytest.mark.parametrize("name", [None, *built_in_quizzes()])
@pytest.mark.slow
def test_replies_are_short_and_varied(language, name):
    table = quiz(built_in_quizzes()[name](0) if name else None, language, people=("dog", "cat"))
    while not table.reply.over:
        table.type(table.reply.options[0])
    lengths = [len(reply.text.split()) for reply in table.replies[1:]]
    assert median(lengths) <= 25 and max(lengths) <= 50
    assert [text for reply in table.replies for text in sentences(reply) if len(text.split()) > 12] == []
    openings = [reply.text.split()[:2] for reply in table.replies]
    assert all(one != other for one, other in pairwise(openings))


def test_an_answer_may_repeat_the_thing():
    table = quiz(listed({"Wald": ["das Reh"], "Meer": ["der Wal"]}), "de")
    thing = table.history.state.item.name.said_in("de")
    assert table.type(f"{thing} wohnt im Meer").heard == "meer"


def test_the_language_changes_in_mid_quiz():
    table = quiz(built_in_quizzes()["homes"](0), "de")
    assert "does" in table.type("englisch").text
    assert table.type("the sea").heard == "sea"


def test_the_praise_at_the_end_is_true():
    table = quiz(listed({"farm": ["cow"], "sea": ["whale"]}), people=("dog", "cat"))
    table.type("")
    table.type(next(option for option in table.reply.options if option != table.host.suggestion()), "")
    assert "one of two at the first try" in table.text
    assert re.search(r"Dog (did some good|had good).* Cat (kept going|tried again)", table.text)
