"""Running text that a player rewrites, such as notes and Steps."""

from collections.abc import Iterator

from sea_desktop.printing.acroform import Area
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, together
from sea_desktop.printing.styles import BODY, LEADING, PENCIL
from sea_desktop.printing.text import Span, wrap
from sea_desktop.rules.base.visible import cleaned
from sea_desktop.rules.fillable.targets import Target

_HEIGHT = BODY.size * LEADING


def _lines(text: str, width: float) -> Iterator[tuple[list[Span], str]]:
    """Each printed line with the part of the text that it shows, so that a field breaks only where the writer did."""
    for paragraph in cleaned(text).strip().splitlines(keepends=True):
        starts = [at for at, letter in enumerate(paragraph) if not letter.isspace()] + [len(paragraph)]
        start = shown = 0
        for line in list(wrap([(paragraph.rstrip(), BODY)], width)) or [[]]:
            shown += sum(not letter.isspace() for words, _ in line for letter in words)
            yield line, paragraph[start : starts[shown]]
            start = starts[shown]


class Passage:
    """It flows like any text, and becomes a field in each column that it reaches, so no length is too long."""

    def __init__(self, text: str, width: float, indent: float = 0, *, target: Target | None = None) -> None:
        self._target = target
        self._indent, self._width = indent, width - indent
        self.rows = together([self._row(*line) for line in _lines(text, self._width)])

    def _area(self, x: float, top: float, height: float) -> Area:
        return Area(x + self._indent - 1, top - 1, self._width + 2, height + 1.5)

    def _row(self, line: list[Span], source: str) -> Strip:
        def draw(pen: Pen, x: float, top: float) -> None:
            left, baseline = x + self._indent, top + BODY.size * 0.93
            area = self._area(x, top, _HEIGHT)
            pen.fields.passage(self, area, source, lambda: pen.spans(left, baseline, line), self._target)

        return Strip(_HEIGHT, draw)

    def spare_line(self) -> Strip:
        """Room for more. A field has no rules, because a viewer spaces typed lines in its own way."""

        def draw(pen: Pen, x: float, top: float) -> None:
            if pen.fields.live:
                pen.fields.passage(self, self._area(x, top, PENCIL), "", lambda: None, self._target)
            else:
                pen.rule(x + self._indent, x + self._indent + self._width, top + PENCIL - 1)

        return Strip(PENCIL, draw)
