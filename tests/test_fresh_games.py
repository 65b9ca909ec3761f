"""A sample of the benchmark that gives each game a process of its own."""

import subprocess
import sys

import pytest

from tests.benchmarks import fresh_games
from tests.benchmarks.fresh_games import Case, check
from tests.tables import catalog


def starting(word, lines):
    return [line for line in lines if line.startswith(word)]


def test_a_first_game_of_cribbage_between_bots_gets_past_the_home_straight():
    words = ["simulate", "cribbage", "--seats", "hard,medium", "--games", "1", "--seed", "20"]
    run = subprocess.run([sys.executable, "-m", "cardtable", *words], capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.slow
def test_a_first_game_of_cribbage_can_be_played_by_its_hints():
    assert starting("Hint", check(Case("cribbage", "hard", 301, follow=1)))


@pytest.mark.parametrize(
    ("game", "level"),
    [
        ("holdem", "random"),
        ("five-card-draw", "easy"),
        ("hidden-crown", "medium"),
        ("speed", "easy"),
        ("crazy-eights", "medium"),
    ],
)
def test_a_first_game_is_played_to_its_end_with_hints(game, level):
    assert starting("Hint", check(Case(game, level, 1)))


@pytest.mark.parametrize(
    ("game", "seed"), [("blackjack", 1), ("gin-rummy", 1), ("kings-corner", 3), ("memory", 1)]
)
@pytest.mark.slow
def test_a_seed_gives_the_same_game_hints_and_review_in_a_fresh_process_and_a_used_one(game, seed):
    assert starting("Review", check(Case(game, "hard", seed, follow=0.5), warm=True))


def test_a_game_without_bots_is_played_by_people():
    (game,) = (entry.id for entry in catalog() if not entry.manifest.bots)
    assert '"over":true' in check(Case(game, "random", 1))[-1]


def test_a_failure_is_printed_with_the_command_that_repeats_it(monkeypatch, capsys):
    monkeypatch.setattr(fresh_games, "Case", lambda _, *rest: Case("no-such-game", *rest))
    assert fresh_games.main(["war", "--levels", "easy", "--seed", "7", "--seeds", "1"])
    failure, _, total = capsys.readouterr().out.splitlines()
    assert "fresh_games no-such-game --levels easy --seed 7 --seeds 1" in failure
    assert "Problem" in failure
    assert total == "0 passed, 1 failed"
