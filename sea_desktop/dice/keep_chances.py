"""Exact chances for roll and keep.

A roll is split by the value of its lowest kept die and by how many dice beat that one. The total is then that value
for each kept die, plus what the higher dice have over it. Only totals below the TN are summed, so explosions need no
cut-off.
"""

from functools import cache, lru_cache
from math import comb
from operator import mul

_STRIDE = 32  # tables grow in steps, so that neighbouring TNs share one
_MOST_TENS = 20  # the chance of more explosions than this, on ten dice, is below 1e-13


def chance_of_total(rolled: int, kept: int, explode: bool, total: int) -> float:
    """The chance that the kept dice add up to `total` or more."""
    if total <= kept:
        return 1.0
    if total > 10 * (kept + _MOST_TENS * explode):
        return 0.0
    length = -(-total // _STRIDE) * _STRIDE
    below = 0.0
    for lowest in range(1, (total - 1) // kept + 1):
        if not (equal := _exactly(lowest, explode)):
            continue
        under = 1 - _at_least(lowest, explode)
        tens, face = divmod(lowest, 10)
        for higher in range(kept):
            rest = rolled - higher
            ties = sum([comb(rest, n) * equal**n * under ** (rest - n) for n in range(kept - higher, rest + 1)])
            # Past each 10 a die looks the same again, only ten times rarer.
            excess = _excess(face, higher, explode, length)[total - 1 - kept * lowest] * 0.1 ** (tens * higher)
            below += comb(rolled, higher) * excess * ties
    return min(1.0, max(0.0, 1 - below))


@cache
def mean_total(rolled: int, kept: int, explode: bool) -> float:
    """Each kept die adds 1 for each value that it reaches."""
    reached = [_at_least(value, explode) for value in range(1, 10 * _MOST_TENS if explode else 11)]
    return sum(
        min(n, kept) * comb(rolled, n) * sum([chance**n * (1 - chance) ** (rolled - n) for chance in reached])
        for n in range(1, rolled + 1)
    )


def _exactly(value: int, explode: bool) -> float:
    if not explode:
        return 0.1 if value <= 10 else 0.0
    return 0.1 ** (value // 10 + 1) if value % 10 else 0.0


def _at_least(value: int, explode: bool) -> float:
    tens, under = divmod(value - 1, 10)
    return 0.1**tens * (10 - under) / 10 if explode or not tens else 0.0


@cache
def _steps(face: int, explode: bool, length: int) -> list[float]:
    return [_exactly(face + step, explode) for step in range(length, 0, -1)]


@lru_cache(maxsize=2048)
def _excess(face: int, dice: int, explode: bool, length: int) -> list[float]:
    """At each index, the chance that all of `dice` beat `face`, by no more than the index in all."""
    if not dice:
        return [1.0] * length
    fewer, steps = _excess(face, dice - 1, explode, length), _steps(face, explode, length)
    return [sum(map(mul, fewer, steps[length - index :])) for index in range(length)]
