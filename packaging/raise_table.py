"""Write the table of exact chances of Raises by going through every roll. With --check, only compare it."""

import sys
from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod
from pathlib import Path

from sea_desktop.dice.search import Search

TABLE = Path(__file__).resolve().parent.parent / "sea_desktop" / "dice" / "raise_table.py"
MODES = ((10, None), (10, 15), (15, None), (15, 20))
MOST_DICE = 10
HEADING = '''"""Written by packaging/raise_table.py. Do not edit."""

# By (target, double_at), then from 1 die up: how many of the possible rolls make 0 Raises, 1 Raise and so on.
ROLLS: dict[tuple[int, int | None], tuple[tuple[int, ...], ...]] = {'''


def count_rolls(dice: int, search: Search) -> tuple[int, ...]:
    counts: Counter[int] = Counter()
    for faces in combinations_with_replacement(range(1, 11), dice):
        counts[search.count(faces)] += factorial(dice) // prod([factorial(faces.count(face)) for face in set(faces)])
    return tuple(counts[raises] for raises in range(max(counts) + 1))


def source() -> str:
    lines = [HEADING]
    for mode in MODES:
        search = Search(*mode)
        lines += [f"    {mode}: (", *(f"        {count_rolls(n, search)}," for n in range(1, MOST_DICE + 1)), "    ),"]
    return "\n".join([*lines, "}", ""])


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit(__doc__)
    if not sys.argv[1:]:
        TABLE.write_text(source(), encoding="utf-8", newline="\n")
    elif TABLE.read_text(encoding="utf-8") != source():
        sys.exit("The table of Raises is out of date.")
