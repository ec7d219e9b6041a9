"""Room for a pencil: ruled lines, labelled blanks, tick boxes and counters."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from sea_desktop.printing.acroform import Area
from sea_desktop.printing.blocks.passage import Passage
from sea_desktop.printing.blocks.prose import hairline, text_rows
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, adorned, side_by_side, space, spaced, stacked, together
from sea_desktop.printing.styles import ASIDE, FIGURE, NAME, PENCIL, TAG
from sea_desktop.printing.text import Span, width_of
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.fillable.targets import NOWHERE, Spare, Target
from sea_desktop.words import Text, tr_as

BOX_INDENT = 12.0
_WRITING = 11.5
_SLOT = 15.0
_LEAST_BLANK = 20.0  # room to write a small number
_COUNTER = (46.0, 24.0)


def tick_box(
    pen: Pen, x: float, top: float, *, ticked: bool, label: str = "", target: Target | None = None, about: str = ""
) -> None:
    def look(on: bool) -> None:
        pen.box(x + 0.3, top, 7.4, 7.4, Ink.PAPER)
        if on:
            pen.shape(
                [(x + 1.6, top + 3.6), (x + 3.5, top + 6), (x + 8.2, top - 0.4)], None, Ink.ACCENT, 1.3, closed=False
            )

    pen.fields.mark(
        label or tr_as("a box on a sheet", "Tick"),
        Area.around(x + 4, top + 3.7, 5),
        look,
        on=ticked,
        target=target,
        about=about,
    )


def write_on(
    pen: Pen,
    left: float,
    right: float,
    y: float,
    label: str = "",
    target: Target | None = None,
    about: str = "",
    room: float = _WRITING,
) -> None:
    """A rule with room above it for writing."""
    pen.rule(left, right, y)
    pen.fields.value(label, Area(left, y - room, right - left, room), target=target, about=about, wraps=True)


def ruled_line(
    width: float,
    *,
    indent: float = 0,
    boxed: bool = False,
    height: float = PENCIL,
    spare: Spare = NOWHERE,
    about: str = "",
) -> Strip:
    def draw(pen: Pen, x: float, top: float) -> None:
        if boxed:
            tick_box(pen, x, top + height - 9.5, ticked=False, target=spare.tick)
        write_on(
            pen,
            x + (BOX_INDENT if boxed else indent),
            x + width,
            top + height - 1,
            target=spare.words,
            about=about,
            room=max(_WRITING, height - 4.5),
        )

    return Strip(height, draw)


def blanks(
    labels: Sequence[Text],
    width: float,
    *,
    indent: float = 0,
    boxed: bool = False,
    targets: Sequence[Target] = (),
    tick: Target | None = None,
) -> Strip:
    """Labels across one row, each with a line to write on. `targets` are in the order of the labels.

    Labels that would leave no room to write take more rows.
    """
    indent = BOX_INDENT if boxed else indent
    step = (width - indent + 8) / len(labels)
    if len(labels) > 1 and any(width_of(str(label), ASIDE) + 11 + _LEAST_BLANK > step for label in labels):
        half = ceil(len(labels) / 2)
        upper = blanks(labels[:half], width, indent=indent, boxed=boxed, targets=targets[:half], tick=tick)
        return stacked([upper, blanks(labels[half:], width, indent=indent, targets=targets[half:])])

    def draw(pen: Pen, x: float, top: float) -> None:
        if boxed:
            tick_box(pen, x, top + PENCIL - 9.5, ticked=False, target=tick)
        for at, label in enumerate(map(str, labels)):
            left = x + indent + at * step
            end = pen.text(left, top + PENCIL - 2.5, label, ASIDE)
            write_on(pen, end + 3, left + step - 8, top + PENCIL - 1, label, targets[at] if targets else None)

    return Strip(PENCIL, draw)


def slot(number: int, text: str, width: float, target: Target | None = None) -> list[Strip]:
    """A numbered place that holds one thing, or is empty."""
    rows = Passage(text, width - 3, _SLOT + 5, target=target).rows
    if rows:
        rows = [replace(space(3), keep=True), *rows[:-1], replace(rows[-1], keep=True), hairline(width)]
    else:
        rows = [ruled_line(width, indent=_SLOT + 5, spare=Spare(target))]

    def draw(pen: Pen, x: float, top: float) -> None:
        pen.box(x + 0.4, top + 2, _SLOT, 12, Ink.TINT, Ink.ACCENT)
        pen.text(x + 0.4 + _SLOT / 2, top + 10.8, str(number), TAG, "centre")

    return spaced(adorned(rows, draw), 2)


def tick_row(labels: Sequence[Text], width: float, chosen: int | None = None, targets: Sequence[Target] = ()) -> Strip:
    """A choice of labels across one row, or one under another if they are long. `chosen` counts from 0."""

    def choice(at: int, label: str) -> Strip:
        def draw(pen: Pen, x: float, top: float) -> None:
            tick_box(pen, x, top + 1.6, ticked=at == chosen, label=label, target=targets[at] if targets else None)
            pen.text(x + BOX_INDENT, top + 8.4, label, NAME)

        return Strip(11, draw)

    step = width / len(labels)
    choices = [choice(at, str(label)) for at, label in enumerate(labels)]
    if any(BOX_INDENT + width_of(str(label), NAME) + 4 > step for label in labels):
        return stacked(choices)
    return side_by_side([[one] for one in choices], step)


def counter(
    value: int | None, words: Sequence[Span], width: float, target: Target | None = None, *, about: str = ""
) -> list[Strip]:
    """A number that changes in play, with room beside it for the new one and words that explain it."""
    box_width, box_height = _COUNTER
    shown = "" if value is None else str(value)
    style = FIGURE.sized(15) if width_of(shown, FIGURE) < box_width - 8 else NAME
    box_width = max(box_width, width_of(shown, style) + 10)

    def draw(pen: Pen, x: float, top: float) -> None:
        pen.box(x + 0.4, top + 1, box_width, box_height, Ink.PAPER, Ink.TEXT, 0.8)
        area = Area(x + 3, top + 2, box_width - 4, box_height - 2)
        pen.fields.value(
            tr_as("a box to count in", "Number"),
            area,
            shown,
            style,
            lambda: pen.text(x + 5, top + 18, shown, style),
            target=target,
            about=about,
        )

    lines = text_rows(words, width, indent=box_width + 8)
    beside = [space(max(1, box_height + 2 - sum(row.height for row in lines)) / 2), *lines[:3]]
    first = side_by_side([beside, [space(box_height + 2)]], 0)
    return spaced(together(adorned([first, *lines[3:]], draw)), 3)
