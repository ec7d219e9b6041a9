"""`roll` and `odds`."""

import json
import shlex

import pytest

from sea_desktop.cli.main import main
from sea_desktop.dice import raise_odds, roll_keep_odds


@pytest.fixture
def run(capsys):
    def run(line):
        assert main(shlex.split(line)) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in line else out

    return run


@pytest.mark.parametrize(
    ("pool", "keys"), [("8 --skill 5 --die-bonus 1 --automatic-tens 1", "raises sets"), ("12k6+5", "total kept")]
)
def test_typed_faces_give_the_same_answer_as_rolled_ones(run, pool, keys):
    for seed in range(10):
        rolled = run(f"roll {pool} --seed {seed} --json")
        assert rolled == run(f"roll {pool} --seed {seed} --json")
        typed = run(f"roll {pool} --faces {','.join(map(str, rolled['faces']))} --json")
        assert all(typed[key] == rolled[key] for key in keys.split())


def test_rolls_in_words(run):
    assert run("roll --faces '1,7, 9 10' --skill 4").endswith("Sets: 10, 9+7\nLeft over: 1\n3 Raises\n")
    assert run("roll --faces '9 7' --danger --raises 2").endswith("1 Raise, 2 needed: failure\n")
    assert run("roll 4K2 + 5 --faces '3 10+7 8 2' --tn 25 --raises 1").endswith("30 against TN 30: success\n")
    assert "Drama Dice: " in run("roll 4k2 --drama 2 --seed 1")


def test_odds_show_one_more_die_and_one_more_raise(run):
    first, second = run("odds 7k4 --tn 25 --raises 1 --json"), run("odds 7 --raises 3 --json")
    assert first["chance"] == first["at_least"]["30"] == roll_keep_odds(7, 4).at_least(30)
    assert first["one_more_die"]["chance"] == roll_keep_odds(8, 4).at_least(30)
    assert first["one_more_raise"] == roll_keep_odds(7, 4).at_least(35)
    assert second["one_more_die"]["chance"] == raise_odds(8).at_least(3)
    assert second["one_more_raise"] == raise_odds(7).at_least(4)
    assert run("odds 60k10 --json")["one_more_die"] is None


def test_only_sampled_odds_show_a_margin(run):
    assert "±" not in run("odds 7")
    assert "±" in run("odds 3 --skill 3")


@pytest.mark.parametrize(
    "line",
    [
        *(f"{command} {pool}" for command in ("roll", "odds") for pool in ("", "7k", "0k0", "0", "61", "61k3", "x")),
        "roll --faces '0 4'",
        "roll 3 --faces '4 4'",
        "roll 3k2 --faces '4 4'",
        "roll 7 --tn 15",
        "roll 7k4 --drama 9999999999",
        "odds 7k4 --skill 3",
        "odds 7k4 --raises -1",
        "odds 2 --automatic-tens 3",
    ],
)
def test_bad_input_gets_one_message(line, capsys):
    assert main(shlex.split(line)) == 2
    out, err = capsys.readouterr()
    assert not out and err.startswith("sea-desktop: ") and err.count("\n") == 1
