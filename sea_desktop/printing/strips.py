"""What a layout is made of. Blocks give strips, which are the rows of panels; panels make bands."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sea_desktop.printing.fields import Owner
from sea_desktop.printing.job import Part
from sea_desktop.printing.pen import Pen
from sea_desktop.rules.fillable.targets import NOWHERE, Spare
from sea_desktop.words import Text

Draw = Callable[[Pen, float, float], object]  # given its left edge and its top
_SHORT = 170.0


@dataclass(frozen=True)
class Strip:
    """It is never split. Strips are about a line high, so any amount of text can flow between them."""

    height: float
    draw: Draw
    gap: float = 0.0  # the space above it, dropped at the top of a column
    keep: bool = False  # it stays in the same column as the next row


@dataclass(frozen=True)
class Panel:
    title: Text
    rows: Sequence[Strip] = ()
    aside: Text = ""  # a few words at the right of the heading
    pencil: int = 0  # its share of the column's spare room, which becomes ruled lines
    optional: bool = False  # in a band that ends its page, it is printed only if the page has room to spare
    spare_line: Strip | None = None  # what fills its pencil room, in place of a ruled line
    spare: Spare = NOWHERE  # what each ruled line under it stands for
    part: Part | None = None  # by which it can be left out
    owner: Owner | None = None  # of its fields, where that is not the sheet


@dataclass(frozen=True)
class Band:
    """Panels across the page, in one column or flowing down two."""

    panels: Sequence[Panel]
    columns: Literal[1, 2] = 2
    # It takes the rest of its page. What does not fit leads the next band, which must have as many columns.
    ends_page: bool = False
    part: Part | None = None


def across(rows: Sequence[Strip], title: Text = "") -> Band:
    return Band([Panel(title, rows)], columns=1)


def spaced(rows: Sequence[Strip], gap: float) -> list[Strip]:
    return [replace(rows[0], gap=gap), *rows[1:]] if rows else []


def together(rows: Sequence[Strip]) -> list[Strip]:
    """Keep a short run of rows in one column, and leave no single row of a long one stranded."""
    last = len(rows) - 1
    return [replace(row, keep=at < last and (last < 6 or at in (0, last - 2, last - 1))) for at, row in enumerate(rows)]


def height_of(rows: Iterable[Strip]) -> float:
    return sum(row.gap + row.height for row in rows)


def whole_if_short(rows: Sequence[Strip]) -> list[Strip]:
    """Keep all of a small panel in one column."""
    if height_of(rows) > _SHORT:
        return list(rows)
    return [replace(row, keep=at < len(rows) - 1) for at, row in enumerate(rows)]


def owned(rows: Sequence[Strip], owner: Owner) -> list[Strip]:
    """Rows whose fields belong to someone else than their panel's do."""
    return [row for one in rows for row in adorned([one], lambda pen, x, top: pen.fields.begin(owner))]


def adorned(rows: Sequence[Strip], extra: Draw) -> list[Strip]:
    """Draw something more from the first row's corner, such as a box in the indent."""
    first = rows[0]

    def draw(pen: Pen, x: float, top: float) -> None:
        extra(pen, x, top)
        first.draw(pen, x, top)

    return [replace(first, draw=draw), *rows[1:]]


def space(height: float) -> Strip:
    return Strip(height, lambda pen, x, top: None)


def side_by_side(cells: Sequence[Sequence[Strip]], step: float) -> Strip:
    """One row from short stacks of rows, each `step` to the right of the last."""

    def draw(pen: Pen, x: float, top: float) -> None:
        for at, cell in enumerate(cells):
            y = top
            for row in cell:
                row.draw(pen, x + at * step, y)
                y += row.height

    return Strip(max(sum(row.height for row in cell) for cell in cells), draw)


def stacked(rows: Sequence[Strip]) -> Strip:
    return side_by_side([rows], 0)


def abreast(left: Sequence[Strip], right: Sequence[Strip]) -> list[Strip]:
    """Two runs of rows, line by line. The right one must be indented to clear the left."""
    return [side_by_side([left[at : at + 1], right[at : at + 1]], 0) for at in range(max(len(left), len(right)))]
