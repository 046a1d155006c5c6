import re

import pytest

from rules.core import ANIMALS, COLOURS
from rules.ladder.board import LadderBoard
from rules.registry import GAMES
from rules.simulation import outcome, sensible_player
from tests.games import first_state
from tests.rules.tables import market, stand
from tests.storage.cli import run, run_process
from voice.cli import main
from voice.storage.board_files import save_board

LINE = re.compile(r"(.+), (\d) seats: median (\d+) turns, 95% within (\d+); wins by seat ([^;]+)(?:; (\S+))?")


def simulate(capsys, *arguments):
    assert main(["simulate", *map(str, arguments)]) == 0
    return capsys.readouterr().out.splitlines()


# From an independent simulator of the same rules, for 2, 3 and 4 seats.
@pytest.mark.parametrize(
    ("arguments", "games", "medians", "first_wins", "bank_visits"),
    [
        ("sandbox", 600, (11, 14, 17), (53, 36, 28), None),
        ("sandbox --random", 600, (11, 14, 17), (53, 37, 28), None),
        ("ladder --variant points", 200, (34, 47, 60), (52, 36, 27), None),
        ("market --variant six-coins", 100, (20, 28, 37), (57, 40, 31), (1.1, 1.0, 1.0)),
        ("market --variant expert", 100, (31, 44, 57), (57, 40, 31), (1.8, 1.7, 1.6)),
    ],
)
@pytest.mark.slow
def test_the_figures_agree_with_the_reference(capsys, arguments, games, medians, first_wins, bank_visits):
    printed = simulate(capsys, *arguments.split(), "--games", games)[1:]
    lines = [LINE.match(line) for line in printed if "(team)" not in line]  # the reference has no team game
    shares = [[float(share.strip(" %")) for share in line[5].split(",")] for line in lines]
    assert [len(seats) for seats in shares] == [2, 3, 4]
    assert [sum(seats) for seats in shares] == pytest.approx([100] * 3, abs=0.2)
    assert [int(line[3]) for line in lines] == pytest.approx(medians, abs=1, rel=0.06)
    assert [seats[0] for seats in shares] == pytest.approx(first_wins, abs=3 * 50 / games**0.5)
    if bank_visits:
        assert [float(line[6]) for line in lines] == pytest.approx(bank_visits, abs=0.2)


def test_a_turn_with_several_moves_counts_once():
    # The dog buys and walks four spaces home with a die of 2 to 4; the cat has a turn after each.
    start = market("bakery", "bread cake", bakery=stand("bread cake"))
    assert {outcome(GAMES["market"], start, seed, sensible_player).turns for seed in range(30)} == {3, 5}
    assert outcome(GAMES["quiz"], first_state("quiz", ANIMALS, start.board), 1, sensible_player).turns == 18


def test_every_variant_is_reported_and_the_seed_decides(capsys):
    lines = simulate(capsys, "market", "--games", 3)
    assert [line.partition(",")[0] for line in lines[1::3]] == [
        "market",
        "market (expert)",
        "market (six-coins)",
    ]
    assert (
        lines
        == simulate(capsys, "market", "--games", 3)
        != simulate(capsys, "market", "--games", 3, "--seed", 2)
    )


def test_the_quiz_has_a_length_and_no_winner(capsys):
    assert simulate(capsys, "quiz", "--games", 2)[1].endswith("median 18 turns, 95% within 18; no winner")


@pytest.mark.slow
def test_a_short_board_gives_short_games(capsys, tmp_path):
    save_board(tmp_path / "board", "ladder", LadderBoard(COLOURS * 2))
    lines = simulate(capsys, "ladder", "--board", tmp_path / "board", "--games", 50)
    assert int(LINE.match(lines[1])[3]) < 10


@pytest.mark.slow
def test_a_board_that_is_nearly_all_slides_is_given_up(capsys, tmp_path):
    slides = tuple((field, 1) for field in range(2, 101) if field % 5 != 1)
    save_board(tmp_path / "board", "ladder", LadderBoard(COLOURS * 20, slides=slides))
    assert main(["simulate", "ladder", "--board", str(tmp_path / "board")]) == 1
    assert "board: a game was not over after 50,000 moves" in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments", ["sandbox --variant points", "ladder --variant expert", "quiz --games 0"]
)
def test_wrong_usage_ends_with_status_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", *arguments.split()])


def test_the_figures_do_not_depend_on_how_the_games_are_shared_out(monkeypatch):
    arguments = ("simulate", "sandbox", "--variant", "team", "--games", "120")
    on_all_cores = run_process(*arguments)
    monkeypatch.setattr("voice.commands.simulate._BATCH", 1000)
    assert on_all_cores.stdout == run(*arguments).stdout != ""
