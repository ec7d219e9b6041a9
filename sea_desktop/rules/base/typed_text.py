"""How one text differs from the one before it, and how much writing an edit took away."""

from collections import Counter
from collections.abc import Iterator

from sea_desktop.frozen import frozen

LARGE_DELETION = 12  # in letters: more than the slips that people correct as they type
_MOST_COMPARED = 20


def _shared_start(one: str, other: str) -> int:
    """By halving, because this runs at every key and the text may be a whole book."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        if one[low:middle] == other[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low


@frozen
class Splice:
    """The one stretch of a text that was replaced."""

    start: int
    removed: str
    added: str
    slack: int  # how much earlier it could have begun: which “l” of “hello” went cannot be told

    @classmethod
    def between(cls, old: str, new: str) -> "Splice":
        start = _shared_start(old, new)
        ending = _shared_start(old[::-1], new[::-1])
        kept = min(ending, len(old) - start, len(new) - start)
        return cls(start, old[start : len(old) - kept], new[start : len(new) - kept], ending - kept)


def writing_in(data: object) -> Iterator[str]:
    """Every text in a document's plain data, but for its copies of catalog entries."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        for key, value in data.items():
            if key not in ("carried", "id", "lineage"):
                yield from writing_in(value)
    elif isinstance(data, list):
        for value in data:
            yield from writing_in(value)


def letters_lost(old: object, new: object) -> int:
    """How many letters of one version's plain data the next lacks."""
    before, after = Counter(writing_in(old)), Counter(writing_in(new))
    successors = ["", *list(after - before)[:_MOST_COMPARED]]
    return sum(min(len(Splice.between(text, other).removed) for other in successors) for text in before - after)
