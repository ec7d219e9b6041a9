"""The top of a card: its band, the number that is rolled, and the figures wanted at a glance."""

from collections.abc import Sequence
from math import ceil

from sea_desktop.printing.blocks.prose import text_rows
from sea_desktop.printing.cards.style import CAPTION, FIGURE, FRAME, LEAD, PADDING, TITLE
from sea_desktop.printing.emblems import draw_emblem, outline
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, side_by_side, space
from sea_desktop.printing.styles import NAME, Style
from sea_desktop.printing.text import shortened, width_of, wrap
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.base.visible import one_line

Figures = Sequence[tuple[str, str]]

_SMALLEST_NAME, _MOST_LINES = 9.5, 3
_EMBLEM = 15.0
_BLEED = PADDING - FRAME
_FIGURES = 25.0


def _band(lines: Sequence[str], style: Style, width: float, least: float) -> Strip:
    height = max(least, 9 + len(lines) * style.size * 1.1)

    def draw(pen: Pen, x: float, top: float) -> None:
        ink = Ink.ACCENT if pen.theme.black else Ink.PAPER
        pen.box(x - _BLEED, top, width + 2 * _BLEED, height, None if pen.theme.black else Ink.ACCENT, Ink.ACCENT, 0.9)
        first = top + height / 2 + style.size * 0.36 - (len(lines) - 1) * style.size * 0.55
        for at, line in enumerate(lines):
            pen.text(x, first + at * style.size * 1.1, line, style.coloured(ink))
        if outline(emblem := pen.theme.look.emblem):
            draw_emblem(pen, emblem, x + width - _EMBLEM / 2, top + height / 2, min(_EMBLEM, height - 5), ink)

    return Strip(height + 3, draw)


def head(name: str, width: float) -> list[Strip]:
    """A name that is too long for the band goes on beneath it."""
    name, room = one_line(name), width - _EMBLEM - 3
    style = TITLE.sized(max(_SMALLEST_NAME, min(TITLE.size, TITLE.size * (room - 1) / max(1, width_of(name, TITLE)))))
    lines = ["".join(words for words, _ in line) for line in wrap([(name, style)], room)]
    rest = text_rows([("\n".join(lines[_MOST_LINES:]), style.coloured(Ink.TEXT))], width, size=style.size)
    return [_band(lines[:_MOST_LINES], style, width, 25), *rest]


def later_head(name: str, width: float) -> list[Strip]:
    style = TITLE.sized(_SMALLEST_NAME)
    return [_band([shortened(name, style, width - _EMBLEM - 3)], style, width, 0)]


def centred(text: str, style: Style, width: float, leading: float = 1.15) -> list[Strip]:
    def row(line: str) -> Strip:
        return Strip(
            style.size * leading,
            lambda pen, x, top: pen.text(x + width / 2, top + style.size * 0.9, line, style, "centre"),
        )

    return [row("".join(words for words, _ in line)) for line in wrap([(text, style)], width)]


def _large(label: str, value: str, width: float, size: float, caption: Style) -> list[Strip]:
    style = LEAD.sized(max(8, min(size, size * (width - 4) / max(1, width_of(one_line(value), LEAD.sized(size))))))
    number = Strip(
        size * 0.86, lambda pen, x, top: pen.text(x + width / 2, top + size * 0.74, one_line(value), style, "centre")
    )
    return [number, *centred(shortened(label, caption, 2 * width - 20), caption, width)]


def large_row(lead: Figures, width: float) -> list[Strip]:
    """The numbers of a card that is about nothing else."""
    cell, caption = width / max(1, len(lead)), CAPTION.sized(10 if len(lead) < 3 else 8).coloured(Ink.ACCENT)
    cells = [_large(label, value, cell, 52, caption) for label, value in lead]
    return [space(14), side_by_side(cells, cell), space(8)] if cells else [space(8)]


def _listed(label: str, value: str, width: float) -> list[Strip]:
    return text_rows([(label, CAPTION.sized(8.6)), (f"\u00a0{value}", NAME)], width, size=7)


def _needed(label: str, value: str) -> float:
    return max(width_of(one_line(label), CAPTION.sized(7)), width_of(one_line(value), FIGURE)) + 2


def fits_cell(label: str, value: str, width: float) -> bool:
    return _needed(label, value) <= width / 2.6


def _strip(figures: Figures, width: float) -> Strip:
    spare = (width - sum(_needed(*figure) for figure in figures)) / len(figures)

    def draw(pen: Pen, x: float, top: float) -> None:
        for label, value in figures:
            cell = _needed(label, value) + spare
            pen.box(x + 0.5, top, cell - 1, _FIGURES - 1, Ink.TINT, None)
            pen.text(x + cell / 2, top + 13, one_line(value), FIGURE, "centre")
            pen.text(x + cell / 2, top + 21.3, one_line(label), CAPTION.sized(7), "centre")
            x += cell

    return Strip(_FIGURES, draw)


def figure_rows(figures: Figures, width: float) -> list[Strip]:
    """One row if it will hold them, or else halves. Each must pass `fits_cell`."""
    if sum(_needed(*figure) for figure in figures) <= width:
        return [_strip(figures, width)] if figures else []
    half = ceil(len(figures) / 2)
    return figure_rows(figures[:half], width) + figure_rows(figures[half:], width)


def led_rows(lead: tuple[str, str], figures: Figures, width: float) -> list[Strip]:
    """The number that is rolled, large, with the others listed beside it."""
    side = min(72.0, width * 0.46)
    large = _large(*lead, side, LEAD.size, CAPTION.sized(8.6).coloured(Ink.ACCENT))
    listed = [row for label, value in figures for row in _listed(label, value, width - side - 8)]
    padding = (sum(row.height for row in large) - sum(row.height for row in listed)) / 2
    return [side_by_side([[space(max(0, -padding)), *large], [space(max(0, padding)), *listed]], side + 8)]
