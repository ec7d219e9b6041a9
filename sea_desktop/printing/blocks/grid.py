"""A table with captions over its columns, such as weapons and their dice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from sea_desktop.printing.blocks.pencil import write_on
from sea_desktop.printing.blocks.prose import hairline, text_rows
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, side_by_side, spaced, together
from sea_desktop.printing.styles import ASIDE, BODY, PENCIL, Style
from sea_desktop.words import Text

_GAP = 6.0


@dataclass(frozen=True)
class Column:
    caption: Text
    share: float  # of the width
    style: Style = BODY


def _places(columns: Sequence[Column], width: float) -> list[tuple[float, float]]:
    """Each column's left and right edges. The last has no gap after it."""
    starts = [0, *accumulate(column.share * width for column in columns[:-1])]
    return list(zip(starts, [*(start - _GAP for start in starts[1:]), width], strict=True))


def _cells(texts: Sequence[str], columns: Sequence[Column], width: float) -> list[Strip]:
    cells = [
        text_rows([(text, column.style)], right, indent=left)
        for text, column, (left, right) in zip(texts, columns, _places(columns, width), strict=True)
    ]
    return [side_by_side([cell[at : at + 1] for cell in cells], 0) for at in range(max(map(len, cells)))]


def empty_record(columns: Sequence[Column], width: float) -> Strip:
    def draw(pen: Pen, x: float, top: float) -> None:
        for column, (left, right) in zip(columns, _places(columns, width), strict=True):
            write_on(pen, x + left, x + right, top + PENCIL - 1, str(column.caption))

    return Strip(PENCIL, draw)


def grid(columns: Sequence[Column], records: Iterable[Sequence[str]], width: float, *, spare: int = 0) -> list[Strip]:
    """`spare` is how many empty records follow, for a pencil."""
    captions = _cells([str(one.caption) for one in columns], [replace(one, style=ASIDE) for one in columns], width)
    rows = [replace(row, keep=True) for row in captions]
    for record in records:
        rows += spaced(together([*_cells(record, columns, width), hairline(width)]), 1.8)
    return rows + [empty_record(columns, width)] * spare
