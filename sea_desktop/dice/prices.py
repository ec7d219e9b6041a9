"""Prices for faces that bound the Raises in a roll: the dual of the grouping problem with fractional sets allowed.

The search works out for itself what the cheapest set costs, so poor prices can slow it but never make it wrong.
"""

from collections.abc import Mapping, Sequence

_TINY = 1e-9
_MOST_PIVOTS = 80


def face_prices(counts: Mapping[int, int], goals: Sequence[int]) -> dict[int, float]:
    """Run the simplex method, adding sets as they prove worthwhile. `goals` are the totals for 1 and 2 Raises."""
    faces = sorted(counts, reverse=True)
    size = len(faces)
    # A row is one of the inverse basis followed by its amount; `prices` is the objective's row.
    rows = [[float(row == at) for at in range(size)] + [float(counts[faces[row]])] for row in range(size)]
    prices = [0.0] * (size + 1)
    for _ in range(_MOST_PIVOTS):
        lowest = min(range(size), key=prices.__getitem__)
        gain, members = (-prices[lowest], [lowest]) if prices[lowest] < -_TINY else _bargain(faces, prices, goals)
        if gain < _TINY:
            break
        column = [sum([row[at] for at in members]) for row in rows]
        limits = [(rows[at][-1] / column[at], at) for at in range(size) if column[at] > _TINY]
        if not limits:
            break
        leaving = min(limits)[1]
        pivot = [value / column[leaving] for value in rows[leaving]]
        for at, factor in enumerate(column):
            if factor:
                rows[at] = [value - factor * step for value, step in zip(rows[at], pivot, strict=True)]
        rows[leaving] = pivot
        prices = [value + gain * step for value, step in zip(prices, pivot, strict=True)]
    return {face: max(0.0, price) for face, price in zip(faces, prices, strict=False)}


def _bargain(faces: Sequence[int], prices: Sequence[float], goals: Sequence[int]) -> tuple[float, list[int]]:
    """The set whose Raises most exceed its price: by how much, and its dice as positions in `faces`."""
    costs, picks = [0.0], [0]
    offers = list(zip(range(len(faces)), faces, prices, strict=False))
    for total in range(1, goals[-1] + 1):
        best, pick = float("inf"), 0
        for at, face, price in offers:
            cost = price + costs[total - face] if face < total else price
            if cost < best - _TINY:
                best, pick = cost, at
        costs.append(best)
        picks.append(pick)
    gain, total = max((raises - costs[goal], goal) for raises, goal in enumerate(goals, 1))
    members = []
    while total > 0:
        members.append(picks[total])
        total -= faces[picks[total]]
    return gain, members
