"""The speed of the dice, in CPU time. The comparison needs icepool, from the `bench` extra."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from time import process_time

from sea_desktop.dice import group_raises, keep_chances, odds, roll_keep_odds, search
from sea_desktop.dice.risk import Risk

MODES = ((10, None), (10, 15), (15, None), (15, 20))
POOLS = [(rolled, kept) for rolled in range(1, 11) for kept in range(1, rolled + 1)]


def _milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def _forget() -> None:
    for module in (keep_chances, odds, search):
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def _slowest_grouping(dice: int) -> float:
    _forget()
    rng = Random(dice)
    rolls = [[rng.randint(1, 10) for _ in range(dice)] for _ in range(1000)]
    return max(_milliseconds(partial(group_raises, roll, *mode)) for mode in MODES for roll in rolls)


def _first_chart(risk: Risk) -> float:
    """A chart shows the pool, and the pool with one more die."""
    _forget()
    return _milliseconds(lambda: [odds.risk_odds(replace(risk, dice=risk.dice + more)) for more in (0, 1)])


def _times_icepool() -> float:
    import icepool

    ours, theirs = [], []
    _forget()
    our_time = _milliseconds(lambda: ours.extend(roll_keep_odds(*pool).at_least(30) for pool in POOLS))
    die = icepool.d10.explode(depth=9)
    their_time = _milliseconds(lambda: theirs.extend(die.highest(*pool).probability(">=", 30) for pool in POOLS))
    assert all(abs(one - other) < 1e-6 for one, other in zip(ours, theirs, strict=True))
    return their_time / our_time


def figures() -> list[tuple[str, float, float, str]]:
    """Name, measured, target and unit. Times must be under their targets, and the ratio over its own."""
    risks = [
        Risk(dice, *mode, explode=explode, reroll=reroll)
        for dice in (5, 8, 12, 16, 20)
        for mode in MODES
        for explode, reroll in ((False, False), (False, True), (True, True))
    ]
    return [
        ("Slowest grouping of 20 dice", _slowest_grouping(20), 16, "ms"),
        ("Slowest grouping of 40 dice", _slowest_grouping(40), 250, "ms"),
        ("Slowest first odds chart, up to 20 dice", max(map(_first_chart, risks)), 100, "ms"),
        ("TN 30 for 55 pools, against icepool", _times_icepool(), 100, "times as fast"),
    ]


if __name__ == "__main__":
    for name, measured, target, unit in figures():
        print(f"{name}: {measured:.1f} {unit} (target {target:g})")
