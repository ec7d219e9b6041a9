"""Chances, against independent answers."""

import json
import runpy
from itertools import product
from pathlib import Path

import pytest

from sea_desktop.dice import DiceError, odds, raise_odds, roll_keep_odds
from sea_desktop.dice.odds import risk_odds
from sea_desktop.dice.raise_table import ROLLS
from sea_desktop.dice.risk import Risk
from sea_desktop.dice.search import Search

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "raise_table.py"))


def vectors(name):
    return [json.loads(line) for line in (Path(__file__).parent / "vectors" / name).read_text().splitlines()]


def test_the_raise_vectors():
    for case in vectors("raise-odds.jsonl"):
        found, expected = raise_odds(case["dice"], case["target"], case["double_at"]), [*case["at_least"], 0]
        assert [found.at_least(n) for n in range(len(expected))] == pytest.approx(expected, abs=1e-9)
        assert (found.mean, found.margin) == (pytest.approx(sum(expected[1:])), 0)


def test_the_roll_and_keep_vectors():
    for case in vectors("roll-and-keep-odds.jsonl"):
        found = roll_keep_odds(case["rolled"], case["kept"], explode=case["explode"])
        assert {tn: found.at_least(int(tn)) for tn in case["at_least"]} == pytest.approx(case["at_least"], abs=1e-6)
        assert found.mean == pytest.approx(case["mean"], abs=1e-5)


@pytest.mark.parametrize("mode", SCRIPT["MODES"])
def test_the_table_is_what_the_script_makes(mode):
    search = Search(*mode)
    assert ROLLS[mode] == tuple(SCRIPT["count_rolls"](dice, search) for dice in range(1, 11))


def test_every_total_without_explosions():
    totals = [sum(sorted(faces)[1:]) for faces in product(range(1, 11), repeat=3)]
    for tn in range(-1, 23):
        assert roll_keep_odds(3, 2, False).at_least(tn) == pytest.approx(sum(total >= tn for total in totals) / 1000)


def test_dice_over_ten_are_converted():
    assert roll_keep_odds(12, 6).at_least(50) == roll_keep_odds(10, 8).at_least(50)
    assert roll_keep_odds(15, 10, bonus=5).at_least(115) == roll_keep_odds(10, 10).at_least(60)
    assert roll_keep_odds(11, 11).mean == pytest.approx(10 * 55 / 9 + 20)
    assert roll_keep_odds(10, 10).at_least(10**9) == 0


@pytest.mark.parametrize("mode", SCRIPT["MODES"])
def test_sampling_agrees_with_the_table(mode, monkeypatch):
    exact = raise_odds(10, *mode)
    monkeypatch.setattr(odds, "ROLLS", {})
    sampled = risk_odds.__wrapped__(Risk(10, *mode))
    assert 0 < sampled.margin < 0.05
    assert all(abs(sampled.at_least(n) - exact.at_least(n)) < 1.5 * sampled.margin for n in range(12))


@pytest.mark.parametrize("boon", [{"explode": True}, {"reroll": True}, {"die_bonus": 1}, {"automatic_tens": 1}])
def test_boons_help_and_are_sampled_the_same_each_time(boon):
    found = risk_odds(Risk(6, **boon))
    assert found.margin > 0
    assert found.mean > raise_odds(6).mean + 0.1
    assert found.mean == risk_odds.__wrapped__(Risk(6, **boon)).mean


def test_no_dice_make_no_raises():
    none = raise_odds(0)
    assert (none.at_least(0), none.at_least(1), none.mean, none.margin) == (1, 0, 0, 0)


@pytest.mark.parametrize(
    ("call", "bad"), [(raise_odds, [61]), (raise_odds, [-1]), (roll_keep_odds, [0, 0]), (roll_keep_odds, [61, 2])]
)
def test_refusals(call, bad):
    with pytest.raises(DiceError):
        call(*bad)
