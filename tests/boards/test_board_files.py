import re
import tomllib
import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.board_data import InvalidBoard
from rules.core import COLOURS, Name
from rules.ladder.board import LadderBoard
from rules.market.board import PLACES, Stock
from rules.registry import GAMES
from rules.simulation import outcome, sensible_player
from tests.games import first_state
from tests.rules.boards import LADDER_BOARDS, MARKETS
from tests.support import ROOT
from voice.cli import main
from voice.storage.board_files import LARGEST_FILE, default_board, load_board, save_board
from voice.system.failure import Failure

# Every later release must read these files as they are.
FROZEN = {game: Path(__file__).parent / "frozen" / f"{game}-1.toml" for game in ("ladder", "market")}
TEXT = {game: path.read_text("utf-8") for game, path in FROZEN.items()}
MANUAL = (ROOT / "docs" / "boards.md").read_text("utf-8")


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("boards") / "unser Brett.toml"


def load(file, game, content):
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_board(file, game)


def refusal(file, game, content):
    with pytest.raises(Failure) as failure:
        load(file, game, content)
    message = str(failure.value)
    assert message.startswith(str(file)) and message.isprintable()
    return message


def test_the_frozen_ladder_board():
    fields = "red blue green yellow orange red green blue orange yellow blue red yellow green orange"
    expected = LadderBoard(tuple(fields.split()), ((2, 6), (8, 13)), ((14, 4),))
    assert load_board(FROZEN["ladder"], "ladder") == expected


def test_the_frozen_market():
    market = load_board(FROZEN["market"], "market")
    assert [market.spaces[place] for place in PLACES] == [0, 8, 15, 19, 3, 12]
    assert (market.size, market.die, market.lists[2]) == (24, (1, 2, 3, 4, 5, 6), ("roll", "sausage", "milk"))
    assert market.stands["bakery"] == Stock((1, 1, 2), ("bread",) * 4 + ("roll",) * 5)
    assert market.goods["roll"].names["de"] == Name("das Brötchen", also=("die Semmel", "die Schrippe"))
    assert market.goods["grapes"].names["en"] == Name("grapes", plural=True)


def test_the_examples_of_the_manual_can_be_played(file):
    *examples, quiz = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    start = first_state("quiz", ("dog", "cat"), load(file, "quiz", quiz))
    assert outcome(GAMES["quiz"], start, 1, sensible_player).turns == 3  # one for each thing
    for game, example in zip(FROZEN, examples, strict=True):
        start = first_state(game, ("dog", "cat"), load(file, game, example))
        assert outcome(GAMES[game], start, 1, sensible_player).winner
    message = refusal(file, "ladder", examples[0].replace("[14, 4]", "[4, 14]"))
    assert message.replace(str(file), "spielkiste: garden.toml") in MANUAL


def test_the_example_of_the_german_manual_can_be_played(file):
    manual = (ROOT / "docs" / "boards.de.md").read_text("utf-8")
    board = load(file, "market", re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[0])
    assert outcome(GAMES["market"], first_state("market", ("dog", "cat"), board), 1, sensible_player).winner


@pytest.mark.parametrize("game", FROZEN)
def test_the_defaults_are_board_files(game):
    assert load_board(ROOT / "grammars" / "boards" / f"{game}.toml", game) == default_board(game)


@given(LADDER_BOARDS)
@pytest.mark.slow
def test_a_saved_ladder_board_reads_back(file, board):
    save_board(file, "ladder", board)
    assert load_board(file, "ladder") == board


@settings(max_examples=30)
@given(MARKETS)
def test_any_valid_market_reads_back(file, market):
    assert load(file, "market", tomlkit.dumps(market.to_data())) == market
    assert load(file, "market", market.to_toml()) == market


def test_a_written_market_keeps_any_name_as_text(file):
    market = default_board("market")
    odd = replace(market.goods["ham"], names={"de": Name('der "rohe" \\ Schinken <b>=1+1')})
    market = replace(market, goods={**market.goods, "ham": odd})
    assert load(file, "market", market.to_toml()) == market


@pytest.mark.parametrize("game", FROZEN)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: unicodedata.normalize("NFD", text).replace(" = ", "\u00a0=\t"),
        lambda text: re.sub(r"(?m)^(?!de|en).*", lambda line: line[0].upper(), text).replace("true", "True"),
    ],
)
def test_a_board_reads_the_same_however_it_was_saved(file, game, save):
    assert load(file, game, save(TEXT[game])) == load_board(FROZEN[game], game)


@pytest.mark.parametrize(
    ("game", "right", "wrong", "message"),
    [
        ("ladder", "format = 1", "", "format: this key is missing; begin the file with"),
        ("ladder", "format = 1", 'format = "1"', "format: '1' is text; write the number without quotes"),
        ("ladder", "format = 1", "format = 0", "format: 0 is no version; write format = 1"),
        ("ladder", "[2, 6]", '[2, "6"]', "ladders, entry 1: '6' is text; write the number without quotes"),
        ("ladder", 'game = "ladder"', "", "game: this key is missing"),
        ("ladder", '"ladder"', '"market"', "game: this is a market board; choose"),
        ("ladder", "ladders", "ladder", "ladder: there is no such key; use one of"),
        ("ladder", '"red", "green"', '"rot", "green"', "fields, entry 6: 'rot' is not known; use one of red"),
        ("ladder", '"red", "green"', '"red" "green"', "line 5: not valid TOML"),
        ("ladder", '"red"', '"blue"', "fields: no field is red; use each"),
        ("ladder", '    "red"', '#   "red"', "fields: there are 5 fields; a board has 10 to 200"),
        ("ladder", "fields = [", "fields = [" + '"red",' * 186, "fields: there are 201 fields"),
        ("ladder", "[2, 6]", "[6, 2]", "ladders: [6, 2] does not lead up; write it as [from, to]"),
        ("ladder", "[2, 6]", "[2, 16]", "ladders: [2, 16] leaves the board; use fields 1 to 15"),
        ("ladder", "[2, 6]", "[0, 6]", "ladders, entry 1: 0 does not fit"),
        ("ladder", "[2, 6]", "[2, 6, 7]", "ladders, entry 1: it has 3 numbers"),
        ("ladder", "[2, 6]", "[8, 9]", "ladders: two arrows begin on field 8; move or remove one"),
        ("ladder", "[2, 6]", "[2, 14]", "ladders: [2, 14] ends where another arrow begins"),
        ("ladder", "[[14, 4]]", "[14, 4]", "slides, entry 1: this is not a list; write it like"),
        (
            "ladder",
            "[[2, 6], [8, 13]]\nslides = [",
            "[]\nslides = [[6,1],[7,1],[8,1],[9,1],[10,1],",
            "field 5",
        ),
        ("market", '["home", 3], ', "", "ring: a place is missing or doubled"),
        ("market", '["home", 3], ["fruit_stand", 5]', '["fruit_stand", 5], ["home", 3]', "put home first"),
        (
            "market",
            '"bank", 3',
            '"bank", 13',
            "ring, entry 4: 13 does not fit; use a whole number from 1 to 12",
        ),
        ("market", "5, 6]", "5]", "die: these are not a die's faces; give six"),
        ("market", "5, 6]", "5, 7]", "die: 7 does not fit"),
        ("market", "[1, 1, 2]", "[2, 1, 2]", "stands.bakery.prices: they fall from left to right"),
        ("market", "[1, 1, 2]", "[1, 1, 4]", "stands.bakery.prices: 4 does not fit"),
        ("market", "[1, 1, 2]", "[1, 1]", "stands.bakery.prices: these do not fit the display"),
        ("market", "roll = 5", "roll = 4", "stands.bakery.cards: there are 8 cards; give 9"),
        (
            "market",
            "roll = 5",
            "roll = 4, milk = 1",
            "stands.bakery.cards: they mix the groups baked and dairy",
        ),
        ("market", "roll = 5", "bun = 5", "stands.bakery.cards: 'bun' is not known"),
        ("market", "stands.butcher", "stands.fish", "stands.fish: there is no such key"),
        ("market", '["roll", "chicken", "pear"],', "", "lists: there are 3 lists; give at least 4"),
        ("market", '"roll", "chicken"', '"roll", "roll"', "lists, entry 1: this is no shopping list"),
        (
            "market",
            "milk = 4, bread = 2",
            "milk = 1, bread = 5",
            "lists that name it; give it 2 in place of 1",
        ),
        ("market", 'group = "dairy"', "", "goods.milk.group: this key is missing"),
        ("market", 'de = "die Milch"\nen = "milk"', "", "goods.milk: it has no name"),
        (
            "market",
            'de = "die Milch"',
            'dt = "die Milch"',
            "goods.milk: 'dt' is not known; use one of de, en",
        ),
        ("market", "die Milch", "das BROT!", "goods.milk.de: 'BROT!' already names the good bread; choose"),
        ("market", "die Milch", "die Bank", "goods.milk.de: 'Bank' already names the place bank"),
        ("market", "die Milch", "\\u001b[2JMilch", "goods.milk.de: this is not a word that can be spoken"),
        ("market", "die Milch", "M" * 41, "goods.milk.de: this has 41 letters; use at most 40"),
        ("market", "{ bread = 4, ", "{\n bread = 4, ", "Write all from { to } on one line"),
        (
            "market",
            "[goods.milk]",
            "".join(f'[goods.g{n}]\ngroup = "g"\nen = "g{n}"\n' for n in range(94)) + "[goods.milk]",
            "goods: there are 101 goods; give at most 100",
        ),
        ("market", "goods.milk", 'goods."a, b"', "goods.a, b: this cannot be an id"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_fault_is_told_with_its_place_cause_and_cure(file, game, right, wrong, message):
    assert right in TEXT[game]
    assert message in refusal(file, game, TEXT[game].replace(right, wrong))


def test_an_id_with_an_umlaut_and_a_last_comma_need_no_mending(file):
    text = TEXT["market"].replace("roll = 5 }", "Brötchen = 5, }").replace("goods.roll", "goods.brötchen")
    market = load(file, "market", text.replace('["roll"', '["brötchen"'))
    assert market.stands["bakery"].cards.count("brötchen") == 5


def test_the_way_on_is_checked_for_each_die():
    fields = COLOURS + ("red",) * 5 + COLOURS[1:]
    LadderBoard(fields, slides=((6, 1), (7, 1), (8, 1), (9, 1)))
    with pytest.raises(InvalidBoard, match="from field 5 every roll"):  # 1 to 5 points
        LadderBoard(fields, slides=tuple((field, 1) for field in range(6, 11)))
    with pytest.raises(InvalidBoard, match="from field 5 every roll"):  # the five colours
        LadderBoard(fields, slides=tuple((field, 1) for field in (6, 11, 12, 13, 14)))


ANY_VALUE = st.recursive(
    st.booleans() | st.integers(-1, 13) | st.integers() | st.floats() | st.dates() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text("den", max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)


@pytest.mark.parametrize("game", FROZEN)
@settings(max_examples=250)
@given(rng=st.randoms(use_true_random=True), value=st.none() | ANY_VALUE)
@pytest.mark.slow
def test_any_value_in_any_place_gives_a_playable_board_or_one_line(file, game, rng, value):
    data = parent = tomllib.loads(TEXT[game])
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not isinstance(parent[key], dict | list) or rng.random() < 0.25:
            break
        parent = parent[key]
    if value is None:
        del parent[key]
    else:
        parent[key] = value
    try:
        board = load(file, game, tomlkit.dumps(data))
    except Failure as failure:
        assert str(failure).startswith(str(file)) and str(failure).isprintable() and len(str(failure)) < 400
    else:
        assert outcome(GAMES[game], first_state(game, ("dog", "cat"), board), 1, sensible_player).winner


@pytest.mark.parametrize(
    ("game", "content", "cause"),
    [
        ("ladder", b"format = 3\npath = 'new'\n", "version 3 is newer than this program knows; update"),
        ("market", TEXT["market"].replace("format = 1", "format = 3").encode(), "version 3 is newer"),
        ("ladder", b"", "empty"),
        ("ladder", bytes(range(256)), "not a text file"),
        ("ladder", b"fields = " + b"[" * 5000, "nested"),
        ("ladder", b"#\n" * LARGEST_FILE, "larger than 256,000 bytes"),
        ("sandbox", TEXT["ladder"].encode(), "takes no board file"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_refused_file_is_left_untouched_and_gets_one_line(file, capsys, game, content, cause):
    file.write_bytes(content)
    assert main(["simulate", game, "--board", str(file)]) == 1
    out, error = capsys.readouterr()
    assert error.startswith(f"spielkiste: {file}") and cause in error and error.count("\n") == 1
    assert (out, file.read_bytes()) == ("", content)
