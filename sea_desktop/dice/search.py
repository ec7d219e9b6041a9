"""The exact search for sets.

Some best grouping uses the highest die, in a set with no die to spare, so only those sets are tried. A branch ends
when the remaining dice add up to too little. If that proves slow, the search starts again with the dice also priced
by `face_prices`, a bound that is nearly always tight.

A handful of dice is one integer with a byte for the count of each face. Taking a set away is a subtraction, and the
top bit of each byte shows whether the dice were there to take.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from sea_desktop.dice.prices import face_prices

MOST_FACES = 127  # what a byte can count beside its top bit
_PATIENCE = 40  # dead ends that take about as long as pricing the dice
_PRICE_SCALE = 1 << 20


class Option(NamedTuple):
    """A way to make a set."""

    waste: int
    packed: int
    total: int
    price: int
    raises: int
    faces: tuple[int, ...]


class _TooSlow(Exception):
    pass


def _pack(faces: Iterable[int]) -> int:
    return sum([1 << 8 * face for face in faces])


def _least_cost(raises: int, single: int, double: int) -> int:
    pair = min(double, 2 * single)
    return raises // 2 * pair + raises % 2 * min(single, pair)


@cache
def _endings(short: int, highest: int) -> list[tuple[int, int, tuple[int, ...]]]:
    """Each falling run of faces that reaches `short` with its last die: packed, its total, and as faces."""
    if short <= 0:
        return [(0, 0, ())]
    return [
        (packed + (1 << 8 * face), total + face, (face, *rest))
        for face in range(highest, 0, -1)
        for packed, total, rest in _endings(short - face, face)
    ]


@cache
def _options(goals: tuple[int, ...], highest: int) -> list[Option]:
    """The sets led by a die of `highest`, least wasteful first."""
    per_two = min(2 * goals[0], goals[-1]) if len(goals) > 1 else 2 * goals[0]
    options = [
        Option(2 * (total + highest) - raises * per_two, packed + lead, total + highest, 0, raises, (highest, *rest))
        for lead in [1 << 8 * highest]
        for raises, goal in enumerate(goals, 1)
        for packed, total, rest in _endings(goal - highest, highest)
        if raises == len(goals) or total + highest < goals[-1]
    ]
    return sorted(options, key=lambda option: (option.waste, len(option.faces)))


class Search:
    """Groups dice under one rule. It remembers dead ends, so many rolls are quicker through one Search."""

    def __init__(self, target: int, double_at: int | None) -> None:
        self._goals = (target,) if double_at is None else (target, double_at)
        self.top = self._goals[-1]  # a higher face is worth no more than this
        self._single, self._double = target, min(2 * target, double_at or 2 * target)
        self._guard = _pack(range(self.top + 1)) << 7
        self._totals = [_least_cost(raises, target, self._double) for raises in range(2 * MOST_FACES + 2)]
        self._too_many: dict[int, int] = {}  # the fewest Raises that a handful is known not to make
        self._counted: dict[int, int] = {}
        self._patience = 0

    def count(self, faces: Sequence[int]) -> int:
        """The most Raises in `faces`, none of which is above `top`."""
        packed = _pack(faces)
        if (raises := self._counted.get(packed)) is None:
            pairs, rest = divmod(sum(faces), self._double)
            raises = 2 * pairs + (rest >= self._single)
            while self._find(faces, packed, raises) is None:
                raises -= 1
            self._counted[packed] = raises
        return raises

    def sets(self, faces: Sequence[int], raises: int) -> list[tuple[int, ...]] | None:
        """Sets that make `raises`, if there are any."""
        return self._find(faces, _pack(faces), raises)

    def _find(self, faces: Sequence[int], packed: int, raises: int) -> list[tuple[int, ...]] | None:
        if raises <= 0:
            return []
        total = sum(faces)
        if total < self._totals[raises] or self._too_many.get(packed, raises + 1) <= raises:
            return None
        self._patience = _PATIENCE
        try:
            return self._descend(packed, raises, total, 0, self._plain, None)
        except _TooSlow:
            self._patience = -1  # never reaches 0
            return self._find_priced(faces, packed, raises)

    def _plain(self, highest: int) -> list[Option]:
        return _options(self._goals, highest)

    def _find_priced(self, faces: Sequence[int], packed: int, raises: int) -> list[tuple[int, ...]] | None:
        counts, guard = Counter(faces), self._guard
        prices = {face: round(price * _PRICE_SCALE) for face, price in face_prices(counts, self._goals).items()}
        priced = [
            (sum([prices[face] for face in option.faces]), option)
            for highest in counts
            for option in self._plain(highest)
            if (packed + guard - option.packed) & guard == guard
        ]
        purse = sum([prices[face] for face in faces])
        single, double = (
            min((price for price, option in priced if option.raises == worth), default=purse + 1) for worth in (1, 2)
        )
        costs = [_least_cost(wanted, single, double) for wanted in range(raises + 1)]
        if purse < costs[raises]:
            return None
        options: dict[int, list[Option]] = {face: [] for face in counts}
        for price, option in sorted(priced, key=lambda pair: round(50 * (pair[0] / _PRICE_SCALE - pair[1].raises))):
            if purse - price >= costs[max(0, raises - option.raises)]:
                options[option.faces[0]].append(option._replace(price=price))
        return self._descend(packed, raises, sum(faces), purse, options.__getitem__, costs)

    def _descend(
        self,
        packed: int,
        raises: int,
        total: int,
        purse: int,
        options: Callable[[int], list[Option]],
        costs: list[int] | None,
    ) -> list[tuple[int, ...]] | None:
        guard, totals, too_many = self._guard, self._totals, self._too_many
        guarded, slack = packed + guard, 2 * total - raises * self._double
        for option in options((packed.bit_length() - 1) >> 3):
            if (guarded - option[1]) & guard != guard:
                continue
            waste, taken, spent, price, made, faces = option
            wanted, rest = raises - made, packed - taken
            if wanted <= 0:
                return [faces]
            if costs is None:
                if waste > slack:
                    break
            elif purse - price < costs[wanted]:
                continue
            if total - spent < totals[wanted] or too_many.get(rest, raises) <= wanted:
                continue
            if (found := self._descend(rest, wanted, total - spent, purse - price, options, costs)) is not None:
                found.append(faces)
                return found
        too_many[packed] = raises
        self._patience -= 1
        if not self._patience:
            raise _TooSlow
        return None
