"""Second-edition dice, grouped into Raises."""

from collections.abc import Iterable
from typing import NamedTuple

from sea_desktop.dice.errors import check_faces, check_sets
from sea_desktop.dice.search import Search


class Grouping(NamedTuple):
    raises: int
    sets: tuple[tuple[int, ...], ...]
    leftover: tuple[int, ...]


def group_raises(dice: Iterable[int], target: int = 10, double_at: int | None = None) -> Grouping:
    """The most Raises, with the most dice left over. A set of `target` makes one Raise, and of `double_at` two."""
    faces = tuple(dice)
    check_faces(faces)
    check_sets(target, double_at)
    return best_grouping(faces, target, double_at)


def best_grouping(dice: Iterable[int], target: int, double_at: int | None) -> Grouping:
    """`group_raises` for checked dice, which explosions may have taken over the limit."""
    search = Search(target, double_at)
    faces = sorted(dice, reverse=True)
    capped = [min(face, search.top) for face in faces]
    raises = search.count(capped)
    # A higher die can always stand in for a lower one, so the fewest dice that will do are the highest.
    sets: list[tuple[int, ...]] = []
    used = len(faces) + 1
    while used and (fewer := search.sets(capped[: used - 1], raises)) is not None:
        sets, used = fewer, sum(map(len, fewer))
    places = sorted(((face, at) for at, one in enumerate(sets) for face in one), reverse=True)
    filled: list[list[int]] = [[] for _ in sets]
    for face, (_, at) in zip(faces, places, strict=False):
        filled[at].append(face)
    return Grouping(raises, tuple(sorted(map(tuple, filled), reverse=True)), tuple(faces[used:]))
