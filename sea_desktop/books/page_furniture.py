"""What is on a page besides its text (running heads, watermarks, shadows, numbers), and which column is first."""

import re
from collections import Counter
from collections.abc import Sequence

from sea_desktop.books.text import Line, letters

Pages = Sequence[Sequence[Line]]

_EDGE = 0.11  # of a page's height
_LEAST_REPEATS = 3
_NUMBERS = re.compile(r"\d+")
_FOLIO = re.compile(r"^\W*(\d{1,4})\b|\b(\d{1,4})\W*$")
_SHADOW = 3.0  # points


def _is_near_an_edge(line: Line, height: float) -> bool:
    return not _EDGE * height < line.baseline < (1 - _EDGE) * height


def _place(line: Line) -> tuple[int, str]:
    return round(line.baseline / 4), _NUMBERS.sub("", letters(line.text))


def _is_shadow(line: Line, last: Line) -> bool:
    close = abs(line.left - last.left) < _SHADOW and abs(line.baseline - last.baseline) < _SHADOW
    return close and line.text == last.text


def without_furniture(pages: Pages, heights: Sequence[float]) -> list[list[Line]]:
    edges = [
        {_place(line) for line in lines if _is_near_an_edge(line, h)} for lines, h in zip(pages, heights, strict=True)
    ]

    def runs_on(place: tuple[int, str], page: int) -> bool:
        """A running head is on its neighbours too. A line of text that merely recurs is not."""
        near = edges[max(0, page - 4) : page + 5]
        return sum(place in one for one in near) >= min(_LEAST_REPEATS, max(2, len(pages)))

    kept: list[list[Line]] = []
    for page, (lines, height) in enumerate(zip(pages, heights, strict=True)):
        kept.append(own := list[Line]())
        for line in lines:
            furniture = _is_near_an_edge(line, height) and runs_on(_place(line), page)
            if not (furniture or any(_is_shadow(line, last) for last in own[-3:])):
                own.append(line)
    return kept


def _comes_before(block: Sequence[Line], other: Sequence[Line]) -> bool:
    """Whether it is a column to the left of another."""
    top, bottom = max(block[0].baseline, other[0].baseline), min(block[-1].baseline, other[-1].baseline)
    shorter = min(one[-1].baseline - one[0].baseline for one in (block, other))
    return bottom - top > shorter / 2 and max(line.right for line in block) < min(line.left for line in other)


def in_reading_order(lines: Sequence[Line]) -> list[Line]:
    """The order in which they were drawn, unless the right column was drawn first."""
    blocks: list[list[Line]] = []
    for line in lines:
        if not blocks or line.baseline < blocks[-1][-1].baseline - 20:
            blocks.append([])
        blocks[-1].append(line)
    if len(blocks) == 2 and _comes_before(blocks[1], blocks[0]):
        blocks.reverse()
    return [line for block in blocks for line in block]


def printed_numbers(labels: Sequence[str], pages: Pages, heights: Sequence[float]) -> list[str]:
    """The PDF's own labels, unless they only count its pages. Then the numbers near the edges vote."""
    if any(label and label != str(at) for at, label in enumerate(labels, 1)):
        return list(labels)
    votes: Counter[int] = Counter()
    for at, (lines, height) in enumerate(zip(pages, heights, strict=True), 1):
        found = (one for line in lines if _is_near_an_edge(line, height) for one in _FOLIO.finditer(line.text))
        votes.update({int(one[1] or one[2]) - at for one in found})
    for offset, count in votes.most_common(1):
        if count >= max(2, len(pages) / 3):
            return [str(at + offset) if at + offset > 0 else "" for at in range(1, len(pages) + 1)]
    return list(labels)
