"""Grouping, against answers found by integer programming and by trying every grouping."""

import json
from functools import cache
from pathlib import Path
from random import Random

import pytest

from sea_desktop.dice import DiceError, group_raises, search

MODES = [(10, None), (10, 15), (15, None), (15, 20)]


@pytest.fixture(params=["as it comes", "priced at the first dead end"])
def both_bounds(request, monkeypatch):
    if request.param != "as it comes":
        monkeypatch.setattr(search, "_PATIENCE", 1)


def worth(total, target, double_at):
    return 2 if double_at and total >= double_at else int(total >= target)


def checked(dice, target, double_at):
    best = group_raises(dice, target, double_at)
    assert sorted(sum(best.sets, best.leftover)) == sorted(dice)
    assert all(sum(one) >= target for one in best.sets)
    assert sum(worth(sum(one), target, double_at) for one in best.sets) == best.raises
    return best


def brute_force(dice, target, double_at):
    @cache
    def best(rest):
        if not rest:
            return 0, 0
        raises, over = best(rest[1:])
        answers = [(raises, over + 1)]
        for mask in range(1, 1 << len(rest), 2):
            if made := worth(sum(face for at, face in enumerate(rest) if mask >> at & 1), target, double_at):
                raises, over = best(tuple(face for at, face in enumerate(rest) if not mask >> at & 1))
                answers.append((raises + made, over))
        return max(answers)

    return best(tuple(sorted(dice)))


def test_the_vectors(both_bounds):
    for line in (Path(__file__).parent / "vectors" / "raises.jsonl").read_text().splitlines():
        case = json.loads(line)
        assert checked(case["dice"], case["target"], case["double_at"]).raises == case["raises"], case


@pytest.mark.parametrize("mode", [*MODES, (5, 16), (7, 8)])
def test_most_raises_then_most_left_over(mode, both_bounds):
    rng = Random(1)
    for _ in range(120):
        highest = rng.choice((5, 10, 10, 12, 22))
        dice = [rng.randint(1, highest) for _ in range(rng.randint(0, 8))]
        best = checked(dice, *mode)
        assert (best.raises, len(best.leftover)) == brute_force(dice, *mode), dice


@pytest.mark.parametrize("mode", MODES)
def test_sixty_dice(mode):
    rng = Random(2)
    for lowest, highest in ((1, 10), (2, 11), (1, 4), (6, 10), (10, 10)):
        checked([rng.randint(lowest, highest) for _ in range(60)], *mode)


def test_the_documented_example():
    assert group_raises([1, 7, 9, 10], target=10, double_at=15) == (3, ((10,), (9, 7)), (1,))


@pytest.mark.parametrize("bad", [([0],), ([-1],), ([2.5],), (["7"],), ([5] * 61,), ([5], 0), ([5], 10, 10), ([5], 99)])
def test_refusals(bad):
    with pytest.raises(DiceError, match=r"\.$"):
        group_raises(*bad)
