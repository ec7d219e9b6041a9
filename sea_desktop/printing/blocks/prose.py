"""Running text."""

from collections.abc import Iterable

from sea_desktop.printing.strips import Strip, spaced, together
from sea_desktop.printing.styles import ASIDE, BODY, LEADING, Style
from sea_desktop.printing.text import Span, widest_word, wrap
from sea_desktop.words import Text


def text_rows(spans: Iterable[Span], width: float, *, indent: float = 0, size: float = BODY.size) -> list[Strip]:
    """A row for each line, spaced for type of the given size."""

    def row(line: list[Span]) -> Strip:
        return Strip(size * LEADING, lambda pen, x, top: pen.spans(x + indent, top + size * 0.93, line))

    return together([row(line) for line in wrap(spans, width - indent)])


def paragraph(text: Text, width: float, style: Style = BODY, *, indent: float = 0) -> list[Strip]:
    return spaced(text_rows([(str(text).strip(), style)], width, indent=indent, size=style.size), 2.5)


def aside(text: Text, width: float) -> list[Strip]:
    return paragraph(text, width, ASIDE)


def hairline(width: float) -> Strip:
    return Strip(1.5, lambda pen, x, top: pen.rule(x, x + width, top + 1.5, weight=0.3))


def label_room(labels: Iterable[str], style: Style, width: float, share: float) -> float:
    """The width of a column of labels: its usual share, or somewhat more to keep a long word whole."""
    return min(max(width * share, widest_word(labels, style) + 5), width * 0.45)
