"""The head of a sheet's first page."""

from collections.abc import Sequence

from sea_desktop.printing.blocks.pencil import blanks
from sea_desktop.printing.blocks.prose import text_rows
from sea_desktop.printing.emblems import outline, seal
from sea_desktop.printing.ornament import trim
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, adorned, space
from sea_desktop.printing.styles import ASIDE, SUBTITLE, TITLE
from sea_desktop.printing.text import width_of
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.base.visible import one_line
from sea_desktop.words import Text

LONGEST_MOTTO = 200  # a longer concept would crowd out what is needed in play, so it goes overleaf
_PORTRAIT = (57.5, 69.0)
_SEAL = 28.0
_SMALL = 0.72
_NARROW = 340.0
_MOTTO = ASIDE.sized(9.5)
_SMALLEST_NAME = 16.0


def _size(portrait: bytes | None, *, small: bool) -> tuple[float, float]:
    """Of the portrait or the seal."""
    width, height = _PORTRAIT if portrait else (2 * _SEAL, 2 * _SEAL)
    return (width * _SMALL, height * _SMALL) if small else (width, height)


def draw_portrait(pen: Pen, portrait: bytes, x: float, top: float, width: float, height: float) -> None:
    pen.picture(portrait, x, top, width, height)
    pen.box(x, top, width, height, None, Ink.TEXT, 0.5)


def _framed(words: Sequence[Strip], width: float, portrait: bytes | None, *, small: bool) -> list[Strip]:
    wide, height = _size(portrait, small=small)
    padding = max(0, height - sum(row.height for row in words)) / 2

    def emblem(pen: Pen, x: float, top: float) -> None:
        if portrait is None:
            seal(pen, x + wide / 2, top + wide / 2, wide / 2)
            return
        draw_portrait(pen, portrait, x, top, wide, height)
        pen.box(x - 2, top - 2, wide + 4, height + 4, None, Ink.ACCENT, 1)
        if outline(pen.theme.look.emblem):
            seal(pen, x + wide - 3, top + height - 8, 11)

    line = Strip(10, lambda pen, x, top: trim(pen, x, x + width, top + 7))
    return [*adorned([space(max(1.5, padding)), *words, space(padding)], emblem), line]


def masthead(
    name: str, subtitle: str, motto: str, width: float, portrait: bytes | None = None, *, small: bool = False
) -> list[Strip]:
    """A long name shrinks to stay on one line, down to a size at which it wraps instead."""
    small = small or width < _NARROW
    name, indent, largest = one_line(name), 13 + _size(portrait, small=small)[0], 22 if small else TITLE.size
    fitting = TITLE.size * (width - indent - 1) / max(1, width_of(name, TITLE))
    title = TITLE.sized(max(_SMALLEST_NAME, min(largest, fitting)))
    parts = ((name, title, 0.88), (subtitle, SUBTITLE, 1), (motto.strip(), _MOTTO, 1))
    words = [
        row
        for text, style, close in parts
        for row in text_rows([(text, style)], width, indent=indent, size=style.size * close)
    ]
    return _framed(words, width, portrait, small=small)


def blank_masthead(labels: Sequence[Sequence[Text]], width: float) -> list[Strip]:
    rows = [row for line in labels for row in (space(5), blanks(line, width, indent=13 + 2 * _SEAL))]
    return _framed(rows, width, None, small=False)
