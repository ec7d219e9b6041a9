"""Text in several inks and weights. It is never read as markup, so users' words stay words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QApplication

from sea_desktop.rules.links.mentions import OPENING
from sea_desktop.ui import theme
from sea_desktop.ui.canvas import mentions
from sea_desktop.ui.canvas.layout import Around, Beside, FirstToFit, Grow, Rule, Stack
from sea_desktop.ui.canvas.node import Align, Box, Brush, Node, offset
from sea_desktop.ui.theme import Ink

Face = Literal["body", "lead", "label", "heading", "title", "figure"]
_DISPLAY_SIZES: dict[Face, float] = {"lead": 1.22, "label": 1.2, "heading": 1.38, "title": 2.0, "figure": 2.2}
_ALIGNED = {
    "start": Qt.AlignmentFlag.AlignLeft,
    "centre": Qt.AlignmentFlag.AlignHCenter,
    "end": Qt.AlignmentFlag.AlignRight,
}
_ENDLESS = 100_000
_MOST_LETTERS = 3000


class Run(NamedTuple):
    text: str
    ink: Ink | None = None  # None is its paragraph's
    strong: bool = False
    italic: bool = False
    struck: bool = False
    explained: str = ""  # it is dotted, and this is its tooltip


Runs = tuple[Run, ...]


def runs_of(*parts: Run | str | None) -> Runs:
    return tuple(Run(part) if isinstance(part, str) else part for part in parts if part)


@cache
def face_font(face: Face) -> QFont:
    if face == "body":
        return QApplication.font()
    return theme.display_font(_DISPLAY_SIZES[face], light=face == "lead")


@cache
def line_step(face: Face) -> int:
    """The display face leaves more room above and below than a line of it needs."""
    height = QFontMetrics(face_font(face)).height()
    return height + 1 if face == "body" else round(height * 0.84)


def _units(text: str) -> int:
    """Its length as Qt counts, in which an emoji is two."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def _format(run: Run, ink: Ink | None) -> QTextCharFormat:
    look = QTextCharFormat()
    if ink:
        look.setForeground(theme.colour(ink))
    if run.strong:
        look.setFontWeight(QFont.Weight.DemiBold)
    look.setFontItalic(run.italic)
    look.setFontStrikeOut(run.struck)
    if run.explained:
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
    return look


class _Set(NamedTuple):
    layout: QTextLayout
    width: int
    lines: int


@lru_cache(maxsize=4096)
def _set(runs: Runs, face: Face, width: int, align: Align, *, inked: theme.Colours | None) -> _Set:
    """Text set in lines. Unless it is `inked`, it all takes the painter's pen."""
    layout = QTextLayout("".join(run.text for run in runs).replace("\n", "\u2028"), face_font(face))
    option = QTextOption(_ALIGNED[align])
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    ranges, start = [], 0
    for run in runs:
        length = _units(run.text)
        if run != Run(run.text):
            span = QTextLayout.FormatRange()
            span.start, span.length, span.format = start, length, _format(run, run.ink if inked else None)
            ranges.append(span)
        start += length
    layout.setFormats(ranges)
    step, metrics, widest = line_step(face), QFontMetrics(face_font(face)), 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        top = line.lineNumber() * step + (step - metrics.height()) // 2 + metrics.ascent() - line.ascent()
        line.setPosition(QPointF(0, top))
        widest = max(widest, line.naturalTextWidth())
    layout.endLayout()
    return _Set(layout, ceil(widest) + 1, layout.lineCount())


@lru_cache(maxsize=4096)
def _natural(runs: Runs, face: Face) -> _Set:
    return _set(runs, face, _ENDLESS, "start", inked=theme.colours)


@lru_cache(maxsize=2048)
def _cut(runs: Runs, face: Face, width: int) -> Runs:
    """As much as fits one line, and then an ellipsis."""
    room = width - QFontMetrics(face_font(face)).horizontalAdvance("…") - 2
    left = _natural(runs, face).layout.lineAt(0).xToCursor(room) - 1
    kept = []
    for run in runs:
        if left > 0:
            kept.append(run._replace(text=run.text[:left]))
        left -= _units(run.text)
    return (*kept, Run("…", kept[-1].ink if kept else None))


@lru_cache(maxsize=2048)
def _shaped(runs: Runs, *, strong: bool, one_line: bool) -> Runs:
    texts = (run.text[:_MOST_LETTERS].replace("\n", " " if one_line else "\n") for run in runs)
    return tuple(run._replace(text=text, strong=strong or run.strong) for run, text in zip(runs, texts, strict=True))


@dataclass(slots=True, init=False)
class Words(Node):
    """A paragraph. One that is `one_line` is cut short where it does not fit, and whole in its tooltip."""

    runs: Runs
    ink: Ink
    face: Face
    align: Align
    one_line: bool

    def __init__(
        self,
        *parts: Run | str | None,
        ink: Ink = "text",
        face: Face = "body",
        align: Align = "start",
        strong: bool = False,
        one_line: bool = False,
    ) -> None:
        runs = runs_of(*parts)
        if any(OPENING in run.text for run in runs):
            runs = tuple(run._replace(text=mentions.shown(run.text)) for run in runs)
        if strong or one_line or any(len(run.text) > _MOST_LETTERS for run in runs):
            runs = _shaped(runs, strong=strong, one_line=one_line)
        self.runs, self.ink, self.face, self.align, self.one_line = runs, ink, face, align, one_line

    def natural_width(self) -> int:
        return _natural(self.runs, self.face).width

    def _set(self, width: int, *, inked: bool = True) -> _Set:
        runs = _cut(self.runs, self.face, width) if self.is_cut(width) else self.runs
        return _set(runs, self.face, max(width, 12), self.align, inked=theme.colours if inked else None)

    def is_cut(self, width: int) -> bool:
        return self.one_line and width < self.natural_width()

    def height(self, width: int) -> int:
        natural = _natural(self.runs, self.face)
        lines = natural.lines if self.one_line or width >= natural.width else self._set(width).lines
        return lines * line_step(self.face)

    def paint(self, brush: Brush, box: Box) -> None:
        brush.painter.setPen(brush.colour(self.ink))
        top = box.top + offset(box.height, self.height(box.width), "centre")
        # Most text fits, and can be drawn as it was measured.
        width = _ENDLESS if self.align == "start" and self.natural_width() <= box.width else box.width
        self._set(width, inked=brush.only is None).layout.draw(brush.painter, QPointF(box.left, top))

    def spoken(self) -> str:
        return "".join(run.text for run in self.runs)

    def explanations(self) -> list[str]:
        return [run.explained for run in self.runs if run.explained]

    def explanation_at(self, width: int, x: float, y: float) -> str:
        layout = self._set(width).layout
        if self.is_cut(width) or not 0 <= (number := int(y // line_step(self.face))) < layout.lineCount():
            return self.spoken() if self.is_cut(width) else ""
        at = layout.lineAt(number).xToCursor(x)
        for run in self.runs:
            if 0 <= at <= _units(run.text) and run.explained:
                return run.explained
            at -= _units(run.text)
        return ""


def quiet(*parts: Run | str | None, align: Align = "start", one_line: bool = False) -> Words:
    return Words(*parts, ink="quiet", align=align, one_line=one_line)


def noted(title: Words, note: str | Runs, tool: Node | None = None, *, room_for: Sequence[str] = ()) -> Node:
    """A title with a quiet note at the other end of its line, or under it where there is no room.

    `room_for` are the other notes that it may come to have, so that what is below does not move then.
    """
    runs = runs_of(note) if isinstance(note, str) else note
    widest = max(quiet(*one).natural_width() for one in (runs, *map(runs_of, room_for)))
    in_line = Beside(title, Grow(Around(quiet(*runs, align="end"), width=widest)), tool)
    apart = Stack(Beside(Grow(title), tool), quiet(*runs or " "), gap=0)
    return FirstToFit(in_line, apart) if runs or room_for else in_line


def heading(title: str, note: str | Runs = "", tool: Node | None = None, *, room_for: Sequence[str] = ()) -> Node:
    """A section's title over a line, with a quiet note or a small button at its other end."""
    return Stack(noted(Words(title, ink="accent", face="heading"), note, tool, room_for=room_for), Rule(), gap=3)
