"""Room for a pencil: ruled lines, labelled blanks, tick boxes and counters."""

from collections.abc import Sequence

from sea_desktop.printing.blocks.prose import text_rows
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.rows import Row, adorned, side_by_side, space, spaced, together
from sea_desktop.printing.text import Span, width_of
from sea_desktop.printing.theme import ACCENT, ASIDE, FIGURE, INK, NAME, PENCIL, WHITE

BOX_INDENT = 12.0
_COUNTER = (46.0, 24.0)


def tick_box(pen: Pen, x: float, top: float, *, ticked: bool) -> None:
    pen.box(x + 0.3, top, 7.4, 7.4, WHITE)
    if ticked:
        pen.shape([(x + 1.6, top + 3.6), (x + 3.5, top + 6), (x + 8.2, top - 0.4)], None, ACCENT, 1.3, closed=False)


def ruled_line(width: float, *, indent: float = 0, boxed: bool = False, height: float = PENCIL) -> Row:
    def draw(pen: Pen, x: float, top: float) -> None:
        if boxed:
            tick_box(pen, x, top + height - 9.5, ticked=False)
        pen.rule(x + (BOX_INDENT if boxed else indent), x + width, top + height - 1)

    return Row(height, draw)


def blanks(labels: Sequence[str], width: float, *, indent: float = 0, boxed: bool = False) -> Row:
    """Short labels across one row, each with a line to write on."""
    indent = BOX_INDENT if boxed else indent
    step = (width - indent + 8) / len(labels)

    def draw(pen: Pen, x: float, top: float) -> None:
        if boxed:
            tick_box(pen, x, top + PENCIL - 9.5, ticked=False)
        for at, label in enumerate(labels):
            left = x + indent + at * step
            end = pen.text(left, top + PENCIL - 2.5, label, ASIDE)
            pen.rule(end + 3, left + step - 8, top + PENCIL - 1)

    return Row(PENCIL, draw)


def tick_row(labels: Sequence[str], width: float) -> Row:
    """A choice of short labels across one row."""

    def draw(pen: Pen, x: float, top: float) -> None:
        for at, label in enumerate(labels):
            left = x + at * width / len(labels)
            tick_box(pen, left, top + 1.6, ticked=False)
            pen.text(left + BOX_INDENT, top + 8.4, label, NAME)

    return Row(11, draw)


def counter(value: int | None, words: Sequence[Span], width: float) -> list[Row]:
    """A number that changes in play, with room beside it for the new one and words that explain it."""
    box_width, box_height = _COUNTER
    shown = "" if value is None else str(value)
    style = FIGURE.sized(15) if width_of(shown, FIGURE) < box_width - 8 else NAME
    box_width = max(box_width, width_of(shown, style) + 10)

    def draw(pen: Pen, x: float, top: float) -> None:
        pen.box(x + 0.4, top + 1, box_width, box_height, WHITE, INK, 0.8)
        pen.text(x + 5, top + 18, shown, style)

    lines = text_rows(words, width, indent=box_width + 8)
    beside = [space(max(1, box_height + 2 - sum(row.height for row in lines)) / 2), *lines[:3]]
    first = side_by_side([beside, [space(box_height + 2)]], 0)
    return spaced(together(adorned([first, *lines[3:]], draw)), 3)
