"""The heading of a panel."""

from dataclasses import replace

from sea_desktop.printing.blocks.prose import aside, text_rows
from sea_desktop.printing.ornament import star
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip
from sea_desktop.printing.styles import ASIDE, HEADING
from sea_desktop.printing.text import shortened, width_of
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.base.visible import one_line
from sea_desktop.words import Text, tr

_INDENT = 12.0


def _bar(title: str, width: float, note: str) -> Strip:
    def draw(pen: Pen, x: float, top: float) -> None:
        pen.fields.heading = title
        pen.shape(star(x + 4.2, top + 7.2, 4.4, 4, 0.36), Ink.ACCENT, None)
        pen.text(x + _INDENT, top + 11, title, HEADING)
        pen.text(x + width, top + 11, note, ASIDE, "right")
        pen.rule(x, x + width, top + 15, Ink.ACCENT, 0.8)

    return Strip(17, draw, keep=True)


def _underline(title: str, width: float) -> Strip:
    def draw(pen: Pen, x: float, top: float) -> None:
        pen.fields.heading = title
        pen.rule(x, x + width, top + 1, Ink.ACCENT, 0.8)

    return Strip(3, draw)


def heading(title: Text, width: float, note: Text = "") -> list[Strip]:
    title, note = one_line(str(title)), one_line(str(note))
    spare = width - _INDENT - width_of(title, HEADING)
    if spare >= width_of(note, ASIDE) + 8:
        return [_bar(title, width, note)]
    if spare >= 0:
        rows = [_bar(title, width, "")]
    else:
        rows = text_rows([(title, HEADING)], width, size=HEADING.size)
        rows.append(_underline(title, width))
    return [replace(row, keep=True) for row in (*rows, *aside(note, width))]


def continued(title: Text, width: float) -> Strip:
    note = tr("continued")
    words = shortened(str(title), HEADING, width - _INDENT)
    return _bar(words, width, note if _INDENT + width_of(words, HEADING) + 8 + width_of(note, ASIDE) <= width else "")
