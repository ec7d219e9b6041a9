"""Drawing on a page, with y measured down from its top edge."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal

from reportlab.pdfgen.canvas import Canvas

from sea_desktop.printing.fonts import STAND_IN, font_for, runs
from sea_desktop.printing.text import Span, width_of
from sea_desktop.printing.theme import INK, RULE, Colour, Style

Point = tuple[float, float]
_ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}


def _needs_shaping(letter: str) -> bool:
    """Letters are set one by one from the left, which is wrong for right-to-left and Indic scripts."""
    return unicodedata.bidirectional(letter) in ("R", "AL") or "\u0900" <= letter <= "\u0dff"


def _some(letters: Iterable[str]) -> str:
    found = sorted(letters)
    return " ".join(found[:12]) + (" …" if len(found) > 12 else "")


class Pen:
    def __init__(self, canvas: Canvas, paper_height: float) -> None:
        self.canvas = canvas
        self.height = paper_height
        self._missing: set[str] = set()
        self._unshaped: set[str] = set()

    def text(
        self, x: float, baseline: float, text: str, style: Style, align: Literal["left", "centre", "right"] = "left"
    ) -> float:
        """Draw one clean line, and return where it ends."""
        if not text:
            return x
        width = width_of(text, style)
        x -= width * _ANCHORS[align]
        self._note_trouble(text, style)
        self.canvas.setFillColorRGB(*style.colour)
        written = self.canvas.beginText(x, self.height - baseline)
        for font, part in runs(text, style.face):
            written.setFont(font.fontName, style.size)
            written.textOut(part)
        self.canvas.drawText(written)
        if style.struck:
            self.rule(x, x + width, baseline - style.size * 0.25, style.colour)
        return x + width

    def spans(self, x: float, baseline: float, spans: Iterable[Span]) -> float:
        for text, style in spans:
            x = self.text(x, baseline, text, style)
        return x

    def _note_trouble(self, text: str, style: Style) -> None:
        for letter in () if text.isascii() else set(text):
            if font_for(letter, style.face) is None:
                self._missing.add(letter)
            elif _needs_shaping(letter):
                self._unshaped.add(letter)

    def take_warnings(self) -> list[str]:
        """What could not be drawn properly since this was last asked."""
        warnings = []
        if self._missing:
            warnings.append(
                f"No installed font has the characters {_some(self._missing)}, so each is printed as “{STAND_IN}”. "
                "Install a TrueType font that has them."
            )
        if self._unshaped:
            warnings.append(f"The letters {_some(self._unshaped)} may be printed unjoined or in the wrong order.")
        self._missing, self._unshaped = set(), set()
        return warnings

    def _inks(self, fill: Colour | None, stroke: Colour | None, weight: float) -> tuple[int, int]:
        if fill:
            self.canvas.setFillColorRGB(*fill)
        if stroke:
            self.canvas.setStrokeColorRGB(*stroke)
            self.canvas.setLineWidth(weight)
        return int(stroke is not None), int(fill is not None)

    def rule(self, left: float, right: float, y: float, colour: Colour = RULE, weight: float = 0.45) -> None:
        self._inks(None, colour, weight)
        self.canvas.line(left, self.height - y, right, self.height - y)

    def circle(
        self, x: float, y: float, radius: float, fill: Colour | None, stroke: Colour | None = INK, weight: float = 0.6
    ) -> None:
        self.canvas.circle(x, self.height - y, radius, *self._inks(fill, stroke, weight))

    def box(
        self,
        x: float,
        top: float,
        width: float,
        height: float,
        fill: Colour | None,
        stroke: Colour | None = INK,
        weight: float = 0.6,
    ) -> None:
        self.canvas.rect(x, self.height - top - height, width, height, *self._inks(fill, stroke, weight))

    def shape(
        self,
        points: Sequence[Point],
        fill: Colour | None,
        stroke: Colour | None = INK,
        weight: float = 0.6,
        *,
        closed: bool = True,
    ) -> None:
        path = self.canvas.beginPath()
        for at, (x, y) in enumerate(points):
            (path.lineTo if at else path.moveTo)(x, self.height - y)
        if closed:
            path.close()
        self.canvas.drawPath(path, *self._inks(fill, stroke, weight))

    def curve(self, start: Point, bends: Iterable[tuple[Point, Point, Point]], colour: Colour, weight: float) -> None:
        """A chain of Béziers, each given as two control points and its end."""
        path = self.canvas.beginPath()
        path.moveTo(start[0], self.height - start[1])
        for (ax, ay), (bx, by), (x, y) in bends:
            path.curveTo(ax, self.height - ay, bx, self.height - by, x, self.height - y)
        self.canvas.drawPath(path, *self._inks(None, colour, weight))
